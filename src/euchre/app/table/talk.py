"""The line of talk that is on show."""

from euchre.app.model.state import State
from euchre.game.seats import NAMES, OWNER
from euchre.ui.scene import Talk
from euchre.words.talk.memory import Remark
from euchre.words.talk.moment import Moment


def has_talk(state: State) -> bool:
    """A lesson has enough to read, and one hand alone has no story."""
    return state.preferences.talk and not (state.activity.is_guided or state.playthrough.is_single)


def talk_of(state: State) -> Talk | None:
    """The last word of a game is in its result instead."""
    remark = None if state.playthrough.result else _remark(state)
    return remark and Talk(seat=state.seating.place_of(remark.speaker), text=_worded(remark, state))


def quoted_talk(state: State) -> str | None:
    remark = _remark(state)
    return remark and f"{state.seating.names[remark.speaker]}: “{_worded(remark, state)}”"


def last_word(state: State) -> str:
    return quoted_talk(state) or "Thank you for a good game."


def _remark(state: State) -> Remark | None:
    last = state.talk.last
    if last is None or last.speaker in state.seating.people or not has_talk(state):
        return None
    return last if last.lingers(Moment.of(state.playthrough.game.hands)) else None


def _worded(remark: Remark, state: State) -> str:
    name = state.seating.names[remark.to]
    return remark.worded(None if name == NAMES[OWNER] else name)
