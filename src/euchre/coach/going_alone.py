"""Why to go alone, or to take partner along."""

from collections.abc import Iterator

from euchre.coach.certainty import makers_tricks
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.odds import tenths
from euchre.coach.score import no_need_to_go_alone
from euchre.coach.stakes import Stakes
from euchre.game.actions import Call
from euchre.game.cards import NO_TRUMP, Rank
from euchre.game.seats import Role
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE

# In tenths: a loner that makes this often has little to lose.
_SAFE = 8


def odds_of(q: Inquiry, call: Call) -> Claim | None:
    (three, five), stakes = tenths(q, call), Stakes(q.view)
    is_idle = q.view.table.rules.loner_takes_five or not stakes.making_counts
    if stakes.wins(stakes.scoring.made) and not q.view.table.rules.loner_takes_five:
        return None if is_idle else making(q, call)
    sure = makers_tricks(q.view, call)[0]
    if sure == HAND_SIZE:
        return claim.SureTricks(call, sure)
    return claim.LoneOdds(call, five, None if is_idle else three, sure >= TRICKS_TO_MAKE)


def making(q: Inquiry, call: Call) -> Claim:
    if makers_tricks(q.view, call)[0] >= TRICKS_TO_MAKE:
        return claim.SureTricks(call, TRICKS_TO_MAKE)
    return claim.Makes(call, tenths(q, call)[0])


def for_it(q: Inquiry, call: Call, holds: Claim) -> Reason:
    odds, rules = odds_of(q, call), q.view.table.rules
    idea = None
    if rules.loner_takes_five:
        idea = Idea.MUST_TAKE_FIVE
    elif odds == claim.SureTricks(call, HAND_SIZE) or (
        isinstance(odds, claim.LoneOdds)
        and (odds.three or 0) >= _SAFE + rules.euchred_loner_scores_four
    ):
        idea = Idea.LITTLE_TO_LOSE
    return because(idea, holds, odds)


def staying_together(q: Inquiry, hand: Holding, alone: Call) -> Reason:
    table = q.view.table
    if enough := no_need_to_go_alone(q):
        return enough
    idea = Idea.MUST_TAKE_FIVE if table.rules.loner_takes_five else Idea.TAKE_PARTNER
    adds = claim.PartnerAdds(alone, *tenths(q, q.choice), *tenths(q, alone))
    doubt = next(_doubts(q, hand), None)
    return because(idea, doubt, adds)


def _doubts(q: Inquiry, hand: Holding) -> Iterator[Claim]:
    table = q.view.table
    if table.bids(Role.SECOND_SEAT, in_round=1) and table.up.rank in (Rank.JACK, Rank.ACE):
        yield claim.PartnerLosesTheCard(table.up)
    if len(hand.losers) > 1:
        yield claim.NeedsHelp(hand.suit, hand.losers[:2])
    if hand.suit is not NO_TRUMP:
        if 0 < len(hand.trumps) < 3:
            yield claim.TooFewToDraw(hand.suit, len(hand.trumps))
        missing = (card for card in hand.all_trumps[:2] if card in hand.missing_trumps)
        if (card := next(missing, None)) and not table.bids(Role.SECOND_SEAT, in_round=1):
            yield claim.Outranked(hand.suit, card)
    if hand.losers:
        yield claim.NeedsHelp(hand.suit, hand.losers)
