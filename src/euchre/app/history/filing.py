"""Moving a finished game from the save into history, in steps that a kill may cut anywhere.

The game is stored at once, stored again when Walter has played its deals, and leaves the save
only when the page has taken that. Its key comes from the game, so it cannot be stored twice.
"""

from dataclasses import replace
from datetime import date

from euchre.app.history import room
from euchre.app.history.daily import DayResult, day_key
from euchre.app.history.kept import shelf_of, storing
from euchre.app.history.past import FIRST_TRIES, PastGame
from euchre.app.history.shelf import GAMES
from euchre.app.history.stand_in import StandIn
from euchre.app.playthrough import Kind
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.game.errors import EuchreError

_DAMAGED = "A finished game was damaged, so it could not be added to Past games."


def further(session: Session, request: Request) -> Answer:
    """One step, for the oldest game that has one to take."""
    today = request.day("today")
    for text in session.state.unfiled:
        try:
            answer = _step(session, text, today)
        except EuchreError:
            return Answer(_replacing(session, text, None), notice=_DAMAGED)
        if answer:
            return answer
    return Answer(session._replace(stalled=session.state.unfiled))


def _step(session: Session, text: str, today: date) -> Answer | None:
    """None if all that is left is to store it, and there is nowhere to."""
    game, shelf = PastGame.read(text), shelf_of(session)
    if game.day is None:
        return Answer(_replacing(session, text, game._replace(day=today)))
    key = shelf.next_key(GAMES, game.name)
    writes = {key: text}
    if game.kind is Kind.DAILY:
        writes[day_key(game.day)] = str(DayResult.of(game))
    is_held = writes.items() <= shelf.texts.items()
    if not is_held and shelf.usable and text not in shelf.refused:
        surplus = room.surplus(shelf.after(writes))
        return storing(session, {**writes, **dict.fromkeys(surplus)})
    if game.walters is None:
        return _comparing(session, text, game)
    return Answer(_replacing(session, text, None)) if is_held else None


def _comparing(session: Session, text: str, game: PastGame) -> Answer:
    compared, stand_in = session.comparing or (None, None)
    if compared != text or stand_in is None:
        stand_in = StandIn.start(game.playthrough())
    elif not stand_in.done:
        stand_in = stand_in.further()
    else:
        return _compared(session._replace(comparing=None), text, game, stand_in)
    return Answer(session._replace(comparing=(text, stand_in)))


def _compared(session: Session, text: str, game: PastGame, stand_in: StandIn) -> Answer:
    """The totals change in the same write that marks the game as compared."""
    state = session.state.compared(stand_in.played.game, stand_in.points)
    if game.kind in FIRST_TRIES:
        statistics = state.statistics.with_comparison(stand_in.played.game.hands, stand_in.hands)
        state = replace(state, statistics=statistics)
    return Answer(_replacing(session.at(state), text, game._replace(walters=stand_in.points)))


def _replacing(session: Session, text: str, game: PastGame | None) -> Session:
    unfiled = (game if each == text else each for each in session.state.unfiled)
    return session.at(replace(session.state, unfiled=tuple(map(str, filter(None, unfiled)))))
