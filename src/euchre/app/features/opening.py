"""The first command of a visit: resume the save, mend it, or deal a first game."""

from euchre.app.activities.own_game import OwnGame
from euchre.app.model.activity import Kinds
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.preferences import Preferences
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Notice, Session
from euchre.app.storage.reader import NewerSaveError, read_save
from euchre.app.storage.shelf import UNUSABLE
from euchre.app.table import events
from euchre.game.errors import MalformedError
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number
from euchre.words.phrases import listed

_TITLE = "About your saved game"
_NEWER = (
    "Your saved game comes from a newer version of Euchre, so it has been left as it is. "
    "You can play here, but nothing will be saved until this page is up to date."
)
_UNREADABLE = "Your saved game was damaged and could not be read, so you start afresh."
_SET_ASIDE = "The damaged copy has been set aside: Menu, More, Back up or restore has it."


def open_save(request: Request, kinds: Kinds) -> tuple[Answer, bool]:
    """The answer, and whether the stored text needs replacing."""
    answer, has_changed = _opened(request, kinds)
    # Only a page that tells the date keeps history.
    if answer.session.may_save and request.has("today"):
        return answer, has_changed
    return answer._replace(session=answer.session._replace(history=UNUSABLE)), has_changed


def _opened(request: Request, kinds: Kinds) -> tuple[Answer, bool]:
    number = draw_number(request.text("entropy"))

    def first_game(notice: Notice | None, *, may_save: bool = True) -> Answer:
        state = State(
            OwnGame(Playthrough(Game.start(number, STANDARD))), preferences=_chosen(request)
        )
        return Answer(Session(state, kinds, may_save=may_save), notice, (events.dealt(state),))

    if request.value("save") is None:
        return first_game(None), True
    try:
        state, damaged, is_upgraded = read_save(request.text("save"), kinds, number)
    except NewerSaveError:
        return first_game(Notice(_NEWER, _TITLE), may_save=False), False
    except MalformedError:
        return first_game(_mended(_UNREADABLE)), True
    answer = Answer(Session(state, kinds), events=(events.jumped(state, "Welcome back."),))
    if not damaged:
        return answer, is_upgraded
    lost = f"Part of {listed(damaged)} could not be read, and everything else has been kept."
    return answer._replace(outcome=_mended(f"Your saved game was damaged. {lost}")), True


def _chosen(request: Request) -> Preferences:
    """The welcome offers a size of text before Python is up."""
    size = request.value("text_size")
    return Preferences() if size is None else Preferences().having("text_size", size)


def _mended(text: str) -> Notice:
    return Notice(f"{text} {_SET_ASIDE}", _TITLE, sets_aside=True)
