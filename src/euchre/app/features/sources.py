"""The games that can be looked back on. Commands name one by its `source`."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from euchre.app.features.keeping.contests import friend_at
from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Notes, Playthrough
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Session
from euchre.app.storage.shelf import PREFIX, STARS
from euchre.bots.levels import Level
from euchre.game.errors import IllegalActionError
from euchre.game.record import GameRecord, HandRecord
from euchre.game.seats import OWNER, SEATS, Seat
from euchre.words.dates import long_date
from euchre.words.voice import Voice

_FILE = "file"


class Source(NamedTuple):
    """A game whose scored hands can be listed, looked back on, replayed, shared and exported."""

    name: str
    """An activity's key, a key of history, or "file"."""
    title: str
    record: GameRecord
    voice: Voice
    activity: Activity | None = None
    """For a game that was played here."""
    remark: str = ""
    """Said first on its score sheet, and when it is shared."""
    people: tuple[Seat, ...] = SEATS
    opponents: Level = Level.NORMAL
    """With `people`, for a game that was played elsewhere."""

    @property
    def playthrough(self) -> Playthrough | None:
        return self.activity.playthrough if self.activity else None

    @property
    def is_one_hand(self) -> bool:
        """Whether it stands alone, with no score sheet."""
        return bool(self.activity and self.activity.is_single) or self.name.startswith(STARS)

    def hand(self, index: int) -> HandRecord:
        hands = self.record.hands
        if index < len(hands) and (hand := hands[index]):
            return hand
        raise IllegalActionError(f"there is no finished hand {index + 1} to go over")

    def notes(self, index: int) -> Notes:
        return (
            self.playthrough.notes[index] if self.playthrough else Notes(opponents=self.opponents)
        )


def recorded(game: GameRecord) -> Source:
    return Source(_FILE, "Recorded game", game, Voice.for_file(game.names))


def source_of(session: Session, request: Request) -> Source:
    """The game that a request names, or else the one on the table."""
    is_named = request.value("source") is not None
    return source_called(
        request.text("source") if is_named else session.state.activity.key, session
    )


def source_called(name: str, session: Session) -> Source:
    state = session.state
    if name == _FILE:
        if game := session.memo(GameRecord):
            return recorded(game)
        raise IllegalActionError("the recorded game is no longer open: open its file again")
    if friend := friend_at(session, name):
        (terms, _, theirs, _), voice = friend.result.replayed(), friend.voice(state.names)
        record = GameRecord(theirs.rules, theirs.hands, voice.names)
        return Source(
            name,
            f"{friend.label}’s game",
            record,
            voice,
            people=(OWNER,),
            opponents=terms.opponents,
        )
    if name.startswith(PREFIX):
        past = session.past_game(name)
        kind = session.kinds(past.kind)
        played = kind(replace(_replayed(past), is_single=kind.is_single))
        title = "Starred hand" if name.startswith(STARS) else long_date(past.day)
        level = f"The opponents were {past.opponents.title()}." * past.has_computer_opponents
        return _played(state, name, title, played, level)
    activity = state.find(session.kinds(name))
    if activity is None:
        raise IllegalActionError("that game is no longer at hand")
    title = "Practice hand" if activity.is_single else "Scores"
    which = f"This is {activity.title}. " * bool(state.side)
    return _played(state, name, title, activity, (which + activity.remark).strip())


@lru_cache(maxsize=1)
def _replayed(past: PastGame) -> Playthrough:
    """Look back asks for the same game at every step."""
    return past.playthrough()


def _played(state: State, name: str, title: str, activity: Activity, remark: str) -> Source:
    """Only a scored hand is ever laid open."""
    playthrough = activity.playthrough
    game, seating = playthrough.game, state.seating_at(playthrough)
    record = GameRecord(game.rules, playthrough.scored_hands, seating.names, game.hands[0].score)
    return Source(name, title, record, seating.voice, activity, remark)
