"""Starting a new game, and going between those that are under way."""

from euchre.app.activities.own_game import OwnGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.app.table.switching import resumed
from euchre.game.errors import IllegalActionError
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number
from euchre.ui.dialogs import Question
from euchre.words.phrases import capitalised


def new_game(session: Session, request: Request) -> Answer:
    state = session.state
    if (state.own.playthrough.in_progress or state.side) and not request.is_confirmed:
        asked = Question("Start a new game?", _what_is_left(state), "New game", "Keep playing")
        return Answer(session, request.asking(asked))
    game = Game.start(draw_number(request.text("entropy")), state.next_rules)
    state = state.starting(OwnGame(Playthrough(game)))
    return Answer(session.at(state), events=(events.dealt(state),))


def leave(session: Session, request: Request) -> Answer:
    """One step back."""
    activity = session.state.activity
    if not session.state.side:
        return Answer(session)
    if activity.before_leaving and not request.is_confirmed:
        return Answer(session, request.asking(activity.before_leaving))
    state = session.state.leaving()
    back = events.jumped(state, f"Back to {state.activity.name}.")
    return Answer(session.at(state), activity.origin, (back,))


def go_home(session: Session, _: Request) -> Answer:
    return resumed(session, session.state.own)


def resume(session: Session, request: Request) -> Answer:
    if activity := session.state.find(session.kinds(request.text("kind_key"))):
        return resumed(session, activity)
    raise IllegalActionError("that game is no longer waiting")


def _what_is_left(state: State) -> str:
    """First of what the player sees, and then of the game that a new one replaces."""
    seen, own, lines = state.activity, state.own.playthrough, []
    if state.side and seen.is_under_way:
        score = state.voice.score(seen.playthrough.score)
        lines.append(f"{capitalised(seen.title)} will wait in Stats, under Past games: {score}.")
    elif state.side:
        lines.append(f"This leaves {seen.name}.")
    if own.in_progress:
        which = "Your own game, which is waiting," if state.side else "Your game"
        lines.append(f"{which} is not finished: {state.seating_at(own).voice.score(own.score)}.")
        lines.append("If you leave it, it counts as neither a win nor a loss.")
    return " ".join(lines)
