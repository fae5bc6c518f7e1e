"""The first command of a visit: resume the save, mend it, or deal a first game."""

from euchre.app.history.shelf import UNUSABLE
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.preferences import Preferences
from euchre.app.request import Request
from euchre.app.saves.reader import NewerSaveError, read_save
from euchre.app.scene import events
from euchre.app.session import Answer, Session
from euchre.app.state import State
from euchre.game.errors import MalformedError
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number
from euchre.words.phrases import listed

_NEWER = (
    "Your saved game comes from a newer version of Euchre, so it has been left as it is. "
    "You can play here, but nothing will be saved until this page is up to date."
)
_UNREADABLE = (
    "Your saved game was damaged and could not be read, so you start afresh. "
    "The damaged copy has been set aside."
)


def open_save(request: Request) -> tuple[Answer, bool]:
    """The answer, and whether the stored text needs replacing."""
    answer, changed = _opened(request)
    # Only a page that tells the date keeps history.
    if answer.session.may_save and request.has("today"):
        return answer, changed
    session = answer.session._replace(shelf=UNUSABLE)
    return answer._replace(session=session), changed


def _opened(request: Request) -> tuple[Answer, bool]:
    number = draw_number(request.text("entropy"))
    if request.value("save") is None:
        return _first_game(number, _chosen(request), may_save=True), True
    try:
        state, damaged = read_save(request.text("save"), number)
    except NewerSaveError:
        return _first_game(number, Preferences(), may_save=False)._replace(notice=_NEWER), False
    except MalformedError:
        answer = _first_game(number, Preferences(), may_save=True)
        return answer._replace(set_aside=True, notice=_UNREADABLE), True
    answer = Answer(Session(state), (events.jumped(state.playthrough, "Welcome back."),))
    if not damaged:
        return answer, False
    return answer._replace(set_aside=True, notice=_damage_notice(damaged)), True


def _chosen(request: Request) -> Preferences:
    """The welcome offers a size of text before Python is up."""
    size = request.value("text_size")
    return Preferences() if size is None else Preferences().having("text_size", size)


def _first_game(number: int, preferences: Preferences, *, may_save: bool) -> Answer:
    playthrough = Playthrough(Kind.COUNTED, Game.start(number, STANDARD))
    state = State(playthrough, preferences=preferences)
    return Answer(Session(state, may_save=may_save), (events.dealt(playthrough),))


def _damage_notice(damaged: tuple[str, ...]) -> str:
    return (
        f"Your saved game was damaged. Part of {listed(damaged)} could not be read. "
        "Everything else has been kept, and the damaged copy has been set aside."
    )
