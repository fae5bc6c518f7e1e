"""When the score, and not the cards alone, is the reason for a bid."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import score as claim
from euchre.coach.house_rules import takes_new_cards
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import SHARE_FOR_SCORE, Inquiry
from euchre.coach.stakes import Stakes
from euchre.game.actions import PASS, Action, Call
from euchre.game.seats import Role
from euchre.game.table import Phase

_FAR = 3
# A call that makes less often than this is thin.
_THIN = 0.7


def tipped_by_the_score(q: Inquiry) -> Action | None:
    """The option that would be right, or much nearer, at the start of a game."""
    if q.view.score == (0, 0) and not (q.view.table.variant.hands and q.view.hands_played):
        return None
    return q.tipped_by([changes.at_the_start(q.view)], SHARE_FOR_SCORE)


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


def by_the_score(q: Inquiry) -> Iterator[Reason]:
    stakes = Stakes(q.view)
    if enough := no_need_to_go_alone(q):
        yield enough
    bolder = _boldness(q.choice) - _boldness(q.rival)
    if takes_new_cards(q.choice) or takes_new_cards(q.rival):
        return
    if stakes.point_is_no_use:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointIsNoUse())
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
    if not passes and stakes.wins(scoring.march + 1) and not stakes.wins(scoring.march):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointIsNearly())
    if stakes.lead >= _FAR:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.Ahead(bold=False))
    if passes and stakes.lead < 0 and q.view.table.bids(Role.SECOND_SEAT, in_round=1):
        yield because(Idea.LEAVE_IT_TO_PARTNER, claim.Behind())
    if stakes.loses(scoring.euchre + 1) and not stakes.loses(scoring.euchre):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.EuchreWouldHurt())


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
    made = odds.made if odds else 1
    if stakes.loses(scoring.made):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointLoses())
    if stakes.wins(scoring.made) and made >= _THIN:
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointWins())
    idea = Idea.DONATE if made < 1 - made else Idea.FAR_AHEAD if stakes.lead >= _FAR else None
    if stakes.loses(scoring.lone_march) and not stakes.loses(scoring.euchre):
        yield because(idea or Idea.PLAY_TO_THE_SCORE, claim.LonerLoses())
    if stakes.lead >= _FAR and not stakes.loses(scoring.euchre):
        yield because(Idea.FAR_AHEAD, claim.Ahead(bold=True))
    if stakes.wins(scoring.made):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.PointWins())
    if stakes.wins(scoring.march):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.MarchWins(alone=False))
