"""Moving a finished game from the save into history, in steps that a kill may cut anywhere.

The game is stored at once, stored again when Walter has played its deals, and leaves the save
only when the page has taken that. Its key comes from the game, so it cannot be stored twice.
"""

from dataclasses import replace
from datetime import date

from euchre.app.features.keeping import room
from euchre.app.features.keeping.stand_in import StandIn
from euchre.app.model.past import PastGame
from euchre.app.request import Request
from euchre.app.session import Answer, Notice, Session
from euchre.app.storage.shelf import GAMES
from euchre.game.errors import EuchreError

# More wait only when history cannot be written, and then the save must not grow without end.
MOST_UNFILED = 50

_DAMAGED = "A finished game was damaged, so it could not be added to Past games."
_OVERFLOW = (
    f"Past games cannot be written, so only your last {MOST_UNFILED} finished games are being "
    "kept. Your statistics are safe."
)


def background(session: Session, request: Request) -> Answer:
    """One short step of whatever there is to do. The page asks for it when it is idle."""
    if session.has_filing:
        return further(session, request)
    state = session.state
    return Answer(
        session.at(state.having(state.activity.worked()) if state.activity.has_work else state)
    )


def further(session: Session, request: Request) -> Answer:
    """One step, for the oldest game that has one to take."""
    state, today = session.state, request.day("today")
    if state.edition and session.shelf.usable:
        # Strays are cleared away with the first reply after history is read.
        return Answer(session if session.shelf.strays else session.at(replace(state, edition=None)))
    if shelved := _shelving(session):
        return Answer(shelved)
    for text in state.unfiled:
        try:
            stepped = _step(session, text, today)
        except EuchreError:
            return Answer(_replacing(session, text, None), Notice(_DAMAGED))
        if stepped:
            return Answer(stepped)
    if len(state.unfiled) > MOST_UNFILED:
        return Answer(_replacing(session, state.unfiled[0], None), Notice(_OVERFLOW))
    return Answer(session._replace(stalled=session.chores))


def _shelving(session: Session) -> Session | None:
    """A try at a challenge, too, leaves the save only when the page has stored it."""
    state, shelf = session.state, session.shelf
    owed = tuple(each for each in state.unshelved if each not in shelf.texts.items())
    if owed != state.unshelved:
        return session.at(replace(state, unshelved=owed))
    writes = {key: text for key, text in owed if shelf.usable and text not in shelf.refused}
    return session.storing(writes) if writes else None


def _step(session: Session, text: str, today: date) -> Session | None:
    """None if all that is left is to store it, and there is nowhere to."""
    game, shelf = PastGame.read(text), session.shelf
    kind = session.kinds(game.kind)
    if game.day is None:
        return _replacing(session, text, game._replace(day=today))
    key = shelf.next_key(GAMES, game.name(is_first_try=kind.is_first_try))
    writes = {key: text, **kind.filed_with(game)}
    is_held = writes.items() <= shelf.texts.items()
    if not is_held and shelf.usable and text not in shelf.refused:
        return session.storing({**writes, **dict.fromkeys(room.surplus(shelf.after(writes)))})
    if game.walters is None and kind.is_compared:
        return _comparing(session, text, game)
    return _replacing(session, text, None) if is_held else None


def _comparing(session: Session, text: str, game: PastGame) -> Session:
    """The totals change in the same write that marks the game as compared."""
    stand_in = session.memo(StandIn)
    if stand_in is None or stand_in.of != text:
        return session.keeping(StandIn.start(game.playthrough(), text))
    if not stand_in.done:
        return session.keeping(stand_in.further())
    state, played = session.state, stand_in.played
    for each in state.activities:
        if each.playthrough.game == played.game:
            state = state.having(each.at(replace(each.playthrough, walters=stand_in.points)))
    if session.kinds(game.kind).is_first_try:
        totals = state.statistics.with_comparison(played.game.hands, stand_in.hands, played.eyes)
        state = replace(state, statistics=totals)
    return _replacing(session.at(state), text, game._replace(walters=stand_in.points))


def _replacing(session: Session, text: str, game: PastGame | None) -> Session:
    unfiled = (game if each == text else each for each in session.state.unfiled)
    return session.at(replace(session.state, unfiled=tuple(map(str, filter(None, unfiled)))))
