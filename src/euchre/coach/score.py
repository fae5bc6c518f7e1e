"""When the score, and not the cards alone, is the reason."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import score as claim
from euchre.coach.holding import is_bidding
from euchre.coach.house_rules import takes_new_cards
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import SHARE_FOR_SCORE, Inquiry
from euchre.game.actions import PASS, Action, Call
from euchre.game.seats import team_of
from euchre.game.table import Phase
from euchre.game.view import View

_FAR = 3


class Stakes:
    """Which results of this hand would settle the game."""

    def __init__(self, view: View) -> None:
        self._view, self._team = view, team_of(view.seat)
        self._variant = view.table.variant
        self.scoring = self._variant.scoring
        self.lead = view.score[self._team] - view.score[1 - self._team]

    def wins(self, points: int) -> bool:
        return self._settles(self._team, points)

    def loses(self, points: int) -> bool:
        return self._settles(1 - self._team, points)

    def _settles(self, team: int, points: int) -> bool:
        score, variant = self._view.score, self._variant
        if not variant.hands:
            return score[team] + points >= variant.target
        hands_left = variant.hands - self._view.hands_played - 1
        return score[team] + points > score[1 - team] + hands_left * max(self.scoring)


def tipped_by_the_score(q: Inquiry) -> Action | None:
    """The option that would be right, or much nearer, at the start of a game."""
    if q.view.score == (0, 0) and not (q.view.table.variant.hands and q.view.hands_played):
        return None
    return q.tipped_by([changes.at_the_start(q.view)], SHARE_FOR_SCORE)


def by_the_score(q: Inquiry) -> Reason:
    stakes = Stakes(q.view)
    reasons = _in_bidding(q, stakes) if is_bidding(q.view) else _in_play(q, stakes)
    return next(reasons, because(Idea.PLAY_TO_THE_SCORE, claim.ScoreTips(q.rival)))


def no_need_to_go_alone(q: Inquiry) -> Reason | None:
    stakes = Stakes(q.view)
    if not (isinstance(q.rival, Call) and q.rival.alone):
        return None
    if q.view.table.phase is Phase.GO_ALONE or q.choice == Call(q.rival.suit):
        for points in (stakes.scoring.made, stakes.scoring.march):
            if stakes.wins(points):
                return because(Idea.ENOUGH_IS_ENOUGH, claim.PartnerIsEnough(points))
    return None


def _boldness(action: Action) -> int:
    return 1 + action.alone if isinstance(action, Call) else 0


def _in_bidding(q: Inquiry, stakes: Stakes) -> Iterator[Reason]:
    if enough := no_need_to_go_alone(q):
        yield enough
    bolder = _boldness(q.choice) - _boldness(q.rival)
    if takes_new_cards(q.choice) or takes_new_cards(q.rival):
        return
    if bolder < 0:
        yield from _holding_back(q, stakes)
    elif bolder and isinstance(q.choice, Call):
        yield from _going_alone(stakes) if q.choice.alone else _calling(q, stakes)


def _holding_back(q: Inquiry, stakes: Stakes) -> Iterator[Reason]:
    scoring, passes = stakes.scoring, q.choice == PASS and q.view.table.contract is None
    if stakes.loses(scoring.euchre) and not stakes.loses(scoring.made):
        yield because(Idea.THEY_NEED_TWO, claim.EuchreLoses())
    if passes and stakes.wins(scoring.euchre) and not stakes.wins(scoring.made):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.EuchreWins())
    if stakes.lead >= _FAR:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.Ahead(bold=False))


def _going_alone(stakes: Stakes) -> Iterator[Reason]:
    scoring = stakes.scoring
    if stakes.wins(scoring.lone_march) and not stakes.wins(scoring.march):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.MarchWins(alone=True))
    if stakes.lead <= -_FAR:
        yield because(Idea.FAR_BEHIND, claim.Behind())
    if stakes.loses(scoring.made):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointLoses())
    if stakes.lead < 0:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.Behind())


def _calling(q: Inquiry, stakes: Stakes) -> Iterator[Reason]:
    scoring, odds = stakes.scoring, q.odds(q.choice)
    is_sacrifice = odds is not None and odds.made < odds.euchred
    if stakes.loses(scoring.made):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointLoses())
    if stakes.wins(scoring.made) and not is_sacrifice:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointWins())
    idea = Idea.DONATE if is_sacrifice else Idea.PLAY_TO_THE_SCORE
    if stakes.loses(scoring.lone_march) and not stakes.loses(scoring.euchre):
        yield because(idea, claim.LonerLoses())
    if stakes.lead >= _FAR:
        yield because(idea, claim.Ahead(bold=True))


def _in_play(q: Inquiry, stakes: Stakes) -> Iterator[Reason]:
    """Whether the score asks for the third trick or the fifth."""
    table, ours, theirs = q.view.table, q.odds(q.choice), q.odds(q.rival)
    if ours is None or theirs is None or table.phase is Phase.DEFEND:
        return
    euchre, made, march = (table.variant.outcome(table.made, n).points for n in (0, 3, 5))
    cases: list[tuple[bool, claim.AtThisScore]]
    if table.made.makers == team_of(q.view.seat):
        safer, bolder = ours.made > theirs.made, ours.march > theirs.march
        cases = [
            (safer and stakes.wins(made), claim.PointWins()),
            (bolder and stakes.wins(march) > stakes.wins(made), claim.MarchWins(table.made.alone)),
            (safer and stakes.loses(euchre), claim.EuchreLoses()),
        ]
    else:
        bolder, safer = ours.made < theirs.made, ours.march < theirs.march
        cases = [
            (bolder and stakes.loses(made), claim.PointLoses()),
            (safer and stakes.loses(march) > stakes.loses(made), claim.MarchLoses()),
            (bolder and stakes.wins(euchre), claim.EuchreWins()),
        ]
    yield from (because(Idea.PLAY_TO_THE_SCORE, said) for holds, said in cases if holds)
