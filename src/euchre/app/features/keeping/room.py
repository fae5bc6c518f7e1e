"""What goes when there are too many games, or the browser's storage is full."""

from euchre.app.request import Request
from euchre.app.session import Answer, Notice, Session
from euchre.app.storage.shelf import GAMES, UNUSABLE, Shelf, edition_and_key
from euchre.app.storage.stars import number_in, starred_numbers
from euchre.app.storage.writer import write_save

GAMES_KEPT = 1000
_SAVE = "save"

_FULL = "This browser’s storage is full"
_REMOVED = f"{_FULL}, so your oldest past games are making way. Your statistics are safe."
_REFUSED = f"{_FULL}, so Past games could not take anything new. Your statistics are safe."


def surplus(shelf: Shelf) -> list[str]:
    """The games beyond the newest thousand that have no star."""
    starred = starred_numbers(shelf)
    return [key for key in shelf.newest_first(GAMES)[GAMES_KEPT:] if number_in(key) not in starred]


def stored(session: Session, request: Request) -> Answer:
    """The page's word on the last writes. Each failure costs one old game, and is tried again."""
    wanted, keys = session.shelf, request.texts("failed")
    failed, replaced = [edition_and_key(key)[1] for key in keys], wanted.replaced
    if any(key != _SAVE and edition_and_key(key)[0] != wanted.edition for key in keys):
        # Storage that cannot even delete a stray is blocked.
        return Answer(session._replace(history=UNUSABLE))
    owed = {key: wanted.texts.get(key) for key in failed if key in replaced}
    shelf = wanted.after({key: replaced[key] for key in owed})._replace(replaced={})
    if not failed:
        return Answer(session._replace(history=shelf._replace(freed=0)))

    save_size = len(write_save(session.state)) if _SAVE in failed else 0
    needed = save_size + sum(len(key) + len(text) for key, text in owed.items() if text)
    spare = _spare(wanted, for_the_save=_SAVE in failed)
    oldest = next((key for key in spare if key not in owed), None)
    # A game never takes the place of a newer one.
    too_old = spare[: spare.index(oldest)] if oldest else []
    retried = {key: text for key, text in owed.items() if key not in too_old}
    # Once as much has gone as was to be written, room is not the trouble: keep the rest.
    if oldest and (retried or save_size) and shelf.freed < needed:
        shelf = shelf._replace(freed=shelf.freed + len(oldest) + len(shelf.texts[oldest]))
        return _telling(
            session._replace(history=shelf.storing({oldest: None, **retried})), _REMOVED
        )
    shelf = shelf._replace(refused=(*shelf.refused, *filter(None, owed.values())))
    session = session._replace(history=shelf)
    # Where the save has failed, the page says so itself, and keeps trying.
    return Answer(session) if save_size else _telling(session, _REFUSED if retried else _REMOVED)


def _spare(shelf: Shelf, *, for_the_save: bool) -> list[str]:
    """In the order in which they go. A starred hand outlives its game."""
    starred, games = starred_numbers(shelf), shelf.newest_first(GAMES)[::-1]
    unstarred = [key for key in games if number_in(key) not in starred]
    return unstarred + [key for key in games if for_the_save and number_in(key) in starred]


def _telling(session: Session, notice: str) -> Answer:
    """Once a visit is enough."""
    shelf = session.shelf
    if notice in shelf.told:
        return Answer(session)
    return Answer(
        session._replace(history=shelf._replace(told=(*shelf.told, notice))), Notice(notice)
    )
