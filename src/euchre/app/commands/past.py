"""Past games, starred hands and today's deal."""

from euchre.app.commands.games import on_the_side
from euchre.app.commands.reviews import review
from euchre.app.history import filing
from euchre.app.history.daily import deal_of_the_day, first_try
from euchre.app.history.kept import kept_game, shelf_of, storing, usable_shelf
from euchre.app.history.shelf import STARS
from euchre.app.history.stars import as_starred
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.screens.daily import daily_screen
from euchre.app.screens.parts import send
from euchre.app.screens.past import past_games_screen, starred_screen
from euchre.app.session import Answer, Command, Session
from euchre.app.sources import source_of
from euchre.game.errors import IllegalActionError


def past_games(session: Session, request: Request) -> Answer:
    screen = past_games_screen(usable_shelf(session), _first(request))
    return Answer(session, screen=screen._replace(afresh=request.flag("turned")))


def starred(session: Session, request: Request) -> Answer:
    screen = starred_screen(usable_shelf(session), _first(request))
    return Answer(session, screen=screen._replace(afresh=request.flag("turned")))


def _first(request: Request) -> int:
    return 0 if request.value("first") is None else request.number("first")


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


def play_again(session: Session, request: Request) -> Answer:
    """A past game's cards, rules and opponents, beside the waiting game."""
    past = kept_game(session, request.text("source"))
    game = past.playthrough().game.restarted(past.rules)
    return on_the_side(session, Playthrough(Kind.AGAIN, game, opponents=past.opponents))


def daily(session: Session, request: Request) -> Answer:
    """While Walter is still playing the cards, the screen asks for one step after another."""
    today = request.day("today")
    month = today if request.value("month") is None else request.day("month")
    answer = filing.background(session, request) if session.has_filing else Answer(session)
    session = answer.session
    screen = daily_screen(session.state, shelf_of(session), today, month, request.page)
    more = send("daily", month=month.isoformat()) if session.has_filing else None
    return answer._replace(screen=screen._replace(more=more))


def play_daily(session: Session, request: Request) -> Answer:
    today, begun = request.day("today"), session.state.daily
    deal = deal_of_the_day(today)
    if first_try(session.state, shelf_of(session), today):
        return on_the_side(session, Playthrough(Kind.AGAIN, deal.game, opponents=deal.opponents))
    if begun and begun.day == today:
        return resume_daily(session, request)
    return on_the_side(session, deal)


def resume_daily(session: Session, _: Request) -> Answer:
    begun = session.state.daily
    if begun is None:
        raise IllegalActionError("no day’s deal has been begun")
    state = session.state.beside(begun)
    moved = state.playthrough != session.state.playthrough
    return Answer(session.at(state), (events.jumped(begun, "Back to the day’s deal."),) * moved)


COMMANDS: dict[str, Command] = {
    "past_games": past_games,
    "starred": starred,
    "star": star,
    "play_again": play_again,
    "daily": daily,
    "play_daily": play_daily,
    "resume_daily": resume_daily,
}
