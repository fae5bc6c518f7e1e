"""One visit to the page: what is saved, what is not, and what a command can answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from euchre.app.history.shelf import Shelf, Writes
from euchre.app.json_data import Json
from euchre.app.playthrough import Kind
from euchre.app.request import Request
from euchre.app.scene.note import Note
from euchre.app.state import State

if TYPE_CHECKING:
    from euchre.app.history.stand_in import StandIn
    from euchre.app.learn.problems import Search
    from euchre.app.screens.parts import Screen
    from euchre.app.study import Study
    from euchre.game.record import GameRecord


class Session(NamedTuple):
    state: State
    note: Note | None = None
    """On the table until it is closed, or the table changes."""
    recorded: "GameRecord | None" = None
    """The file opened last."""
    study: "Study | None" = None
    """The review opened last, as far as it has been worked out."""
    came_from: "Screen | None" = None
    """What to go back to when the hand played on the side is left."""
    may_save: bool = True
    """False while the stored save is from a newer version."""
    shelf: Shelf | None = None
    """None until something needs history."""
    comparing: "tuple[str, StandIn] | None" = None
    """An unfiled game, and how far Walter has got with its deals."""
    stalled: tuple[str, ...] = ()
    """The unfiled games as they were when no more could be done for them."""
    search: "Search | None" = None
    """For the next problem of a drill."""

    @property
    def is_searching(self) -> bool:
        is_drilling = self.state.playthrough.kind is Kind.DRILL
        return is_drilling and self.search is not None and not self.search.is_over

    @property
    def has_filing(self) -> bool:
        return self.state.unfiled not in ((), self.stalled)

    def at(self, state: State) -> "Session":
        return self._replace(state=state)


class Answer(NamedTuple):
    """The session after a command, and what else the Reply is to carry."""

    session: Session
    events: tuple[Json, ...] = ()
    ignored: bool = False
    set_aside: bool = False
    error: str | None = None
    notice: str | None = None
    question: Json | None = None
    file: Json | None = None
    screen: "Screen | None" = None
    """A question, a refusal or a notice gets a plain one of its own, unless it is given one."""
    store: Writes | None = None


Command = Callable[[Session, Request], Answer]


def question(title: str, text: str, yes: str, no: str) -> Json:
    """Nothing has been done yet. On yes, the same command comes again with `confirmed`."""
    return {"title": title, "text": text, "yes": yes, "no": no}


def downloading(session: Session, name: str, text: str) -> Answer:
    notice = f"Look for {name} in your downloads."
    return Answer(session, file={"name": name, "text": text}, notice=notice)
