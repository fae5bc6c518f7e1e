"""Starring a hand."""

from euchre.app.commands.past import starred
from euchre.app.commands.reviews import review
from euchre.app.history.kept import storing, usable_shelf
from euchre.app.history.shelf import STARS
from euchre.app.history.stars import as_starred
from euchre.app.request import Request
from euchre.app.session import Answer, Command, Session
from euchre.app.sources import source_of
from euchre.game.errors import IllegalActionError


def star(session: Session, request: Request) -> Answer:
    """Put a star on the hand under review, or take it off."""
    source, index = source_of(session, request), request.number("hand")
    source.hand(index)
    if source.playthrough is None:
        raise IllegalActionError("only a hand that was played here can be starred")
    shelf, hand = usable_shelf(session), as_starred(source.playthrough, index)
    key = shelf.next_key(STARS, hand.name)
    text = None if key in shelf.texts else str(hand._replace(day=hand.day or request.day("today")))
    answer = storing(session, {key: text})
    if source.name == key:
        # Its review has nothing left to show.
        return starred(answer.session, request)._replace(
            store=answer.store, notice="The star is off."
        )
    return review(answer.session, request)._replace(store=answer.store)


COMMANDS: dict[str, Command] = {"star": star}
