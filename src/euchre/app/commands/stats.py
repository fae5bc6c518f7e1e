"""Stats, the hands behind a habit, and starting afresh."""

from itertools import islice

from euchre.app.history.habits import Survey
from euchre.app.history.kept import first_tries, shelf_of, storing
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.screens.habits import habit_screen
from euchre.app.screens.stats import backups_screen, stats_screen
from euchre.app.session import Answer, Command, Session
from euchre.game.errors import IllegalActionError

_TREND_GAMES = 60


def stats(session: Session, _: Request) -> Answer:
    games = list(islice(first_tries(session), _TREND_GAMES))
    costs = [game.cost for _, game in reversed(games) if game.cost is not None]
    return Answer(session, screen=stats_screen(session.state.statistics, Survey.of(games), costs))


def habit(session: Session, request: Request) -> Answer:
    survey = Survey.of(first_tries(session))
    for each in survey.habits:
        if str(each.topic) == request.text("topic"):
            return Answer(session, screen=habit_screen(each, survey))
    raise IllegalActionError("your recent games no longer show that habit")


def reset_stats(session: Session, request: Request) -> Answer:
    before = session.state
    state = before.afresh()
    cleared = storing(session.at(state), dict.fromkeys(shelf_of(session).texts))
    moved = state.playthrough != before.playthrough
    return stats(cleared.session, request)._replace(
        events=(events.jumped(state.playthrough, ""),) * moved,
        store=cleared.store,
        notice="Your stats and past games are cleared.",
    )


def backups(session: Session, _: Request) -> Answer:
    return Answer(session, screen=backups_screen())


COMMANDS: dict[str, Command] = {
    "stats": stats,
    "habit": habit,
    "reset_stats": reset_stats,
    "backups": backups,
}
