"""Today's deal."""

from euchre.app.commands.games import on_the_side
from euchre.app.history import filing
from euchre.app.history.daily import deal_of_the_day, first_try
from euchre.app.history.kept import shelf_of
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.screens.daily import daily_screen
from euchre.app.screens.parts import send
from euchre.app.session import Answer, Command, Session
from euchre.game.errors import IllegalActionError


def daily(session: Session, request: Request) -> Answer:
    """While Walter is still playing the cards, the screen asks for one step after another."""
    today = request.day("today")
    month = today if request.value("month") is None else request.day("month")
    answer = filing.further(session, request) if session.has_filing else Answer(session)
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
    "daily": daily,
    "play_daily": play_daily,
    "resume_daily": resume_daily,
}
