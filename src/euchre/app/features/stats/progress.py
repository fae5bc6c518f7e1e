"""How am I playing? A teacher's opinion and one thing to practise, with the figures folded."""

from itertools import islice

from euchre.app.features.stats.habits import habit_screen, habits_folds, practise_next
from euchre.app.features.stats.skill import (
    levels_fold,
    luck_fold,
    method_fold,
    standing,
    trend_fold,
)
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.teaching.habits import Survey
from euchre.game.errors import IllegalActionError
from euchre.game.seats import OWNER, partner_of
from euchre.ui.parts import Screen, send

_TREND_GAMES = 60


def how_am_i_playing(session: Session, _: Request) -> Answer:
    statistics, survey = session.state.statistics, Survey.of(session.first_tries())
    latest = islice(survey.games.values(), _TREND_GAMES)
    past_costs = [game.cost for game in latest if game.cost is not None][::-1]
    parts = [
        *standing(statistics.costs),
        practise_next(survey),
        *habits_folds(survey),
        # History reaches further back, unless it began lately or has had to make room.
        trend_fold(max(statistics.costs, past_costs, key=len)),
        luck_fold(statistics, session.state.names[partner_of(OWNER)]),
        levels_fold(statistics),
        method_fold(),
    ]
    again = send("how_am_i_playing")
    return Answer(session, Screen("how_am_i_playing", "How am I playing?", parts, refresh=again))


def habit(session: Session, request: Request) -> Answer:
    survey = Survey.of(session.first_tries())
    for each in survey.habits:
        if str(each.topic) == request.text("topic"):
            return Answer(session, habit_screen(each, survey))
    raise IllegalActionError("your recent games no longer show that habit")
