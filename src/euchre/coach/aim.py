"""What a card is played for: three tricks, or the march."""

from enum import Enum, auto

from euchre.bots.expert import Odds
from euchre.coach.claims import aims, score
from euchre.coach.facts import Facts, card_in, facts_of
from euchre.coach.inquiry import Inquiry
from euchre.coach.stakes import Stakes
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE

# With these chances the makers' point, or the stopping of a loner, looks after itself.
_SAFE, _LIKELY_STOPPED = 0.9, 0.8
# Makers with less chance of the point, and of the march, think first of the point.
_SOUND, _FAIR_MARCH = 0.85, 0.25
# With less chance of a euchre, defenders who have no trick think first of the march.
_LONG_SHOT = 0.1
_HOPELESS, _ALL_BUT_SURE = 0.01, 0.95
# A card that gives up more of the point's chances cannot be said to find it safe.
_RISKED = 0.04
# In points: a smaller gain says nothing of what a card is for.
_TELLING = 0.02


class Goal(Enum):
    """For either side: what the makers take, or are kept from."""

    THREE = auto()
    FIVE = auto()


def open_goals(f: Facts) -> list[Goal]:
    """Those that the tricks and the card picked up leave open, and the score leaves of use."""
    stakes = Stakes(f.view)
    made, lost = (f.our_tricks, f.their_tricks)[:: 1 if f.making else -1]
    pickup = f.their_pickup
    if (
        f.making
        and pickup
        and f.is_top(pickup)
        and all(f.height(own) < f.height(pickup) for own in f.trumps)
    ):
        lost = max(lost, 1)
    steps = {Goal.THREE: TRICKS_TO_MAKE, Goal.FIVE: HAND_SIZE}
    return [
        goal
        for goal, tricks in steps.items()
        if made < tricks <= HAND_SIZE - lost
        and stakes.tells_apart(stakes.net(tricks), stakes.net(tricks - 1))
    ]


def goal_of(q: Inquiry) -> Goal | None:
    """Where both are open, the one for which the choice gains more on its rival."""
    q = q.against(q.first_rival or q.rival)
    f, ours, theirs = facts_of(q.view), q.odds(q.choice), q.odds(q.rival)
    goals = open_goals(f)
    if len(goals) < len(Goal) or ours is None or theirs is None:
        return next(iter(goals), None)
    if f.table.tricks_to_make == HAND_SIZE:
        return Goal.FIVE
    net = Stakes(q.view).net
    for_three = (ours.made - theirs.made) * (net(TRICKS_TO_MAKE) - net(0))
    for_five = (ours.march - theirs.march) * (net(HAND_SIZE) - net(TRICKS_TO_MAKE))
    if f.against_a_loner and f.stopper(card_in(q.choice)):
        rival = card_in(q.rival)
        return Goal.THREE if f.stopper(rival) or f.sure_tricks(rival)[0] else Goal.FIVE
    if f.against_a_loner and ours.march > 1 - _LIKELY_STOPPED:
        return Goal.FIVE
    if plain := _plain_goal(q, f, ours):
        return plain
    if max(for_three, for_five) >= _TELLING:
        return Goal.FIVE if for_five > for_three else Goal.THREE
    is_decided = ours.made >= _SAFE if f.making else ours.euchred < _LONG_SHOT
    return Goal.FIVE if is_decided and ours.march else Goal.THREE


def _plain_goal(q: Inquiry, f: Facts, odds: Odds) -> Goal | None:
    """Where the chances say what to play for, whatever small gain a card may bring."""
    if f.making:
        is_remote = odds.march < _LONG_SHOT and odds.made < _ALL_BUT_SURE
        return (
            Goal.THREE if is_remote or (odds.made < _SOUND and odds.march < _FAIR_MARCH) else None
        )
    stakes = Stakes(q.view)
    is_vital = stakes.loses(-stakes.net(HAND_SIZE))
    if is_vital and odds.euchred < _LONG_SHOT:
        return Goal.FIVE
    is_remote = odds.euchred < _LONG_SHOT * (1 + is_vital)
    return Goal.FIVE if is_remote and odds.march >= _FAIR_MARCH and q.is_close else None


def needs_every_trick(q: Inquiry) -> bool:
    f, goal = facts_of(q.view), goal_of(q)
    return f.making if goal is Goal.FIVE else f.their_tricks == TRICKS_TO_MAKE - 1


def one_trick_will_do(q: Inquiry) -> bool:
    f, goal = facts_of(q.view), goal_of(q)
    return not f.making if goal is Goal.FIVE else f.our_tricks == TRICKS_TO_MAKE - 1


def _is_hopeless(f: Facts, goal: Goal | None, odds: Odds) -> bool:
    """As when their dealer has picked up the right bower. A loner's march is always fought."""
    theirs = odds.march if goal is Goal.FIVE else odds.made
    is_fought = f.against_a_loner and Goal.FIVE in open_goals(f)
    return not is_fought and (theirs if f.making else 1 - theirs) < _HOPELESS


def aim_of(q: Inquiry) -> aims.Aim | None:
    f, odds, goal = facts_of(q.view), q.odds(q.choice), goal_of(q)
    if odds and _is_hopeless(f, goal, odds):
        return None
    match goal:
        case Goal.FIVE if f.making and f.table.tricks_to_make == HAND_SIZE:
            return aims.AllFive(aims.Point.AT_RISK)
        case Goal.FIVE if f.making and f.sure_tricks(card_in(q.choice))[0] >= TRICKS_TO_MAKE:
            return aims.AllFive(aims.Point.SURE)
        case Goal.FIVE if f.making:
            safest = max(each.made for each in (odds, q.odds(q.rival)) if each)
            is_likely = odds is not None and odds.made >= max(_SAFE, safest - _RISKED)
            return aims.AllFive(aims.Point.LIKELY if is_likely else aims.Point.AT_RISK)
        case Goal.FIVE:
            return aims.OneTrick()
        case Goal.THREE if f.against_a_loner and Goal.FIVE in open_goals(f):
            card = card_in(q.choice)
            return aims.EuchreInstead(f.stopper(card), bool(card and f.is_sure_after(card)))
        case Goal.THREE:
            stakes = Stakes(q.view)
            is_vital = not f.making and not f.our_tricks and stakes.loses(stakes.scoring.made)
            is_vital &= f.table.tricks_to_make == TRICKS_TO_MAKE
            return aims.ThreeTricks(TRICKS_TO_MAKE - f.our_tricks, is_vital)
    return None


def aim_by_the_score(q: Inquiry) -> score.AtThisScore | None:
    """Why the score asks for the third trick, or the fifth."""
    f, stakes, goal = facts_of(q.view), Stakes(q.view), goal_of(q)
    euchre, made, march = (abs(stakes.net(tricks)) for tricks in (0, TRICKS_TO_MAKE, HAND_SIZE))
    is_plain = f.table.tricks_to_make == TRICKS_TO_MAKE
    cases: list[tuple[bool, score.AtThisScore]]
    if goal is Goal.THREE and is_plain and f.making:
        cases = [
            (stakes.wins(made), score.PointWins()),
            (stakes.loses(euchre), score.EuchreLoses()),
        ]
    elif goal is Goal.THREE and is_plain:
        cases = [
            (stakes.loses(made), score.PointLoses()),
            (stakes.wins(euchre), score.EuchreWins()),
        ]
    elif goal is Goal.FIVE and f.making:
        cases = [
            (stakes.wins(march), score.MarchWins(f.table.made.alone)),
            (stakes.lead < 0, score.Behind()),
        ]
    else:
        cases = [(goal is Goal.FIVE and stakes.loses(march), score.MarchLoses())]
    return next((claim for holds, claim in cases if holds), None)
