"""The first command of a visit: resume the save, mend it, or deal a first game."""

from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.saves.reader import NewerSaveError, read_save
from euchre.app.scene import events
from euchre.app.session import Answer, Session
from euchre.app.state import State
from euchre.coach.words import listed
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number

_NEWER = (
    "Your saved game comes from a newer version of Euchre, so it has been left as it is. "
    "You can play here, but nothing will be saved until this page is up to date."
)
_PARTS = {
    "statistics": "your statistics",
    "preferences": "your settings",
    "next_rules": "your settings",
    "game": "the game in play",
}


def open_save(request: Request) -> tuple[Answer, bool]:
    """The answer, and whether the stored text needs replacing."""
    number = draw_number(request.text("entropy"))
    if request.value("save") is None:
        return _first_game(number, may_save=True), True
    try:
        state, damaged = read_save(request.text("save"), number)
    except NewerSaveError:
        return _first_game(number, may_save=False)._replace(notice=_NEWER), False
    answer = Answer(Session(state), (events.jumped(state.playthrough, "Welcome back."),))
    if not damaged:
        return answer, False
    return answer._replace(set_aside=True, notice=_damage_notice(damaged)), True


def _first_game(number: int, *, may_save: bool) -> Answer:
    playthrough = Playthrough(Kind.COUNTED, Game.start(number, STANDARD))
    return Answer(Session(State(playthrough), may_save=may_save), (events.dealt(playthrough),))


def _damage_notice(damaged: tuple[str, ...]) -> str:
    hurt = list(dict.fromkeys(part for key, part in _PARTS.items() if key in damaged))
    if not hurt:
        kept = "Your game, statistics and settings are all safe."
    elif len(hurt) < len({*_PARTS.values()}):
        kept = f"Part of {listed(hurt)} could not be read. Everything else has been kept."
    else:
        kept = "Most of it could not be read, so you start afresh."
    return f"Your saved game was damaged. {kept} The damaged copy has been set aside."
