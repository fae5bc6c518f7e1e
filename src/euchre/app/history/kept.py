"""Reading what history holds, and asking the page to change it."""

from collections.abc import Iterator
from contextlib import suppress

from euchre.app.history.past import FIRST_TRIES, PastGame
from euchre.app.history.shelf import GAMES, Shelf, ShelfUnreadError, Writes
from euchre.app.session import Answer, Session
from euchre.game.errors import EuchreError, IllegalActionError


def shelf_of(session: Session) -> Shelf:
    """The first time, this has the page send the command again with the stored keys."""
    if session.shelf is None:
        raise ShelfUnreadError
    return session.shelf


def usable_shelf(session: Session) -> Shelf:
    shelf = shelf_of(session)
    if not shelf.usable:
        raise IllegalActionError("past games cannot be reached while the game is not being saved")
    return shelf


def storing(session: Session, writes: Writes) -> Answer:
    """The session takes the writes as made, until the page says otherwise."""
    return Answer(session._replace(shelf=shelf_of(session).after(writes)), store=writes or None)


def kept_game(session: Session, key: str) -> PastGame:
    """A past game or a starred hand."""
    text = usable_shelf(session).texts.get(key)
    if text is None:
        raise IllegalActionError("that game is no longer kept")
    return PastGame.read(text)


def first_tries(session: Session) -> Iterator[tuple[str, PastGame]]:
    """The games that say something of the player's skill, newest first, each with its key."""
    shelf = shelf_of(session)
    for key in shelf.newest_first(GAMES):
        with suppress(EuchreError):
            game = PastGame.read(shelf.texts[key])
            if game.kind in FIRST_TRIES:
                yield key, game
