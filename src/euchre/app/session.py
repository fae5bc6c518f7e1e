"""One visit to the page: what is saved, what is not, and what a command can answer."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from euchre.app.model.activity import Kinds
from euchre.app.model.past import PastGame
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.storage.shelf import ASIDE, GAMES, PREFIX, Shelf
from euchre.app.storage.writer import write_save
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.ui.notes import Note
from euchre.ui.parts import Screen
from euchre.ui.reply import GameEvent, Needs, Tries, Writes

Memo = TypeVar("Memo")


class StorageNeededError(Exception):
    """The page must read or write storage, and then send the command again."""

    def __init__(self, errand: Needs | Tries) -> None:
        self.errand = errand


class Session(NamedTuple):
    state: State
    kinds: Kinds
    note: Note | None = None
    """On the table until it is closed, or the table changes."""
    may_save: bool = True
    """False while the stored save is from a newer version."""
    history: Shelf | None = None
    """None until something needs it."""
    stalled: object = None
    """What `chores` was when no more could be done about them."""
    memos: tuple[object, ...] = ()
    """What features keep for this visit, one of each type."""

    def at(self, state: State) -> "Session":
        return self._replace(state=state)

    def memo(self, kind: type[Memo]) -> Memo | None:
        return next((each for each in self.memos if isinstance(each, kind)), None)

    def keeping(self, memo: object) -> "Session":
        others = (each for each in self.memos if type(each) is not type(memo))
        return self._replace(memos=(*others, memo))

    @property
    def chores(self) -> tuple[object, ...]:
        return self.state.unfiled, self.state.unshelved, self.state.edition

    @property
    def has_filing(self) -> bool:
        return any(self.chores) and self.chores != self.stalled

    @property
    def shelf(self) -> Shelf:
        if self.history is None:
            raise StorageNeededError({"needs": [PREFIX, ASIDE]})
        return self.history

    @property
    def usable_shelf(self) -> Shelf:
        if not self.shelf.usable:
            raise IllegalActionError(
                "past games cannot be reached while the game is not being saved"
            )
        return self.shelf

    def storing(self, writes: Writes) -> "Session":
        return self._replace(history=self.shelf.storing(writes))

    def replaced(
        self, state: State, history: Mapping[str, str], request: Request
    ) -> "Session | None":
        """With the save and all of history replaced in one step, or None if storage refuses."""
        if not self.shelf.usable:
            return None
        shelf, staged = self.shelf.replaced_by(history)
        state = replace(state, rev=self.state.rev + 1, edition=shelf.edition)
        if not request.has("written"):
            raise StorageNeededError({"tries": staged, "save": write_save(state)})
        return Session(state, self.kinds, history=shelf) if request.flag("written") else None

    def past_game(self, key: str) -> PastGame:
        """Or a starred hand."""
        text = self.usable_shelf.texts.get(key)
        if text is None:
            raise IllegalActionError("that game is no longer kept")
        return PastGame.read(text)

    def first_try(self, key: str) -> PastGame | None:
        """A past game, if it is sound and tells of the player's skill."""
        with suppress(EuchreError):
            game = PastGame.read(self.shelf.texts[key])
            return game if self.kinds(game.kind).is_first_try else None
        return None

    def first_tries(self) -> Iterator[tuple[str, PastGame]]:
        """Newest first, each with its key."""
        return ((key, it) for key in self.shelf.newest_first(GAMES) if (it := self.first_try(key)))


class Download(NamedTuple):
    name: str
    text: str
    remark: str = ""


class Notice(NamedTuple):
    """News for the player, where there is no screen to carry it."""

    text: str
    title: str = "Done"
    sets_aside: bool = False
    """The stored save is damaged, and the page is to keep a copy."""


class Refusal(NamedTuple):
    cause: str


class Ignored(NamedTuple):
    """The command came too late."""


class Answer(NamedTuple):
    session: Session
    outcome: Screen | Download | Notice | Refusal | Ignored | None = None
    events: tuple[GameEvent, ...] = ()


Command = Callable[[Session, Request], Answer]
