"""Why to pass, call or go alone, from the cards held and the seat."""

from collections.abc import Iterator

from euchre.bots.calibration import calibrated
from euchre.coach import changes
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry, advised
from euchre.coach.passes import by_the_turned_down_suit
from euchre.game.actions import PASS, Call
from euchre.game.cards import SUITS, Card, Rank, right_bower, strength
from euchre.game.seats import Role, team_of
from euchre.game.table import Phase
from euchre.game.view import View

# By `Holding.looks`.
_FAIR = 5
_STRONG = 7
# A call that makes less often than this, in tenths, is thin.
_SOUND = 7


def bidding(q: Inquiry) -> Iterator[Reason]:
    view, choice, rival = q.view, q.choice, q.rival
    subject = choice if isinstance(choice, Call) else rival
    if not isinstance(subject, Call):
        return
    hand = Holding(view, subject.suit)
    if view.table.phase is Phase.GO_ALONE:
        yield from _alone_or_not(q, hand, subject, alone=subject is choice)
        return
    if passes := by_the_turned_down_suit(q):
        yield (
            passes
            if passes.having(claim.RiskyAlone)
            else passes.adding(*_beside_the_passes(q, hand))
        )
    if not isinstance(choice, Call):
        yield from _passing(q, hand, subject)
    elif not isinstance(rival, Call):
        yield from _calling(q, hand, choice)
    elif rival.suit is not choice.suit:
        yield from _which_suit(q, hand, Holding(view, rival.suit))
    else:
        yield from _alone_or_not(q, hand, choice, alone=choice.alone)


def _beside_the_passes(q: Inquiry, hand: Holding) -> Iterator[Claim]:
    choice, rival = q.choice, q.rival
    other = Holding(q.view, rival.suit) if isinstance(rival, Call) else hand
    if not isinstance(choice, Call):
        yield _every_suit_stopped(q, hand) or _falls_short(hand)
    elif choice.alone:
        yield _safe_alone(q, hand, choice)
    elif len(other.trumps) > len(hand.trumps):
        yield claim.OverLonger(other.suit, len(other.trumps))
    else:
        yield _holds(q, hand)
        if rival == PASS and _lacks_defence(q, hand):
            yield claim.NoDefence(hand.suit)


def _alone_or_not(q: Inquiry, hand: Holding, call: Call, *, alone: bool) -> Iterator[Reason]:
    if alone:
        yield because(Idea.LITTLE_TO_LOSE, _holds(q, hand), _safe_alone(q, hand, call))
    else:
        for doubt in _doubts_alone(q.view, hand):
            yield because(Idea.TAKE_PARTNER, claim.Holds(hand.suit, hand.trumps), doubt)


def _holds(q: Inquiry, hand: Holding) -> Claim:
    """Names the side aces only if the call would be much worse without them."""
    count = hand.aces and q.hinges_on(changes.with_low_cards_for(q.view, hand.aces, hand.suit))
    return claim.Holds(hand.suit, hand.trumps, hand.aces if count else ())


def _falls_short(hand: Holding) -> Claim:
    if len(hand.trumps) > 2 or len(hand.bowers) > 1:
        return claim.Holds(hand.suit, hand.trumps)
    winners = tuple(card for card in hand.side if card not in hand.losers)
    return claim.HoldsOnly(hand.suit, hand.trumps, hand.aces if len(hand.aces) > 1 else winners)


def _tenths(q: Inquiry, call: Call) -> int:
    """How often it makes, by the figure that the odds show."""
    odds = q.odds(call)
    return round(10 * calibrated(odds, q.view, q.opponents).made) if odds else 0


def _their_deal(view: View) -> bool:
    return team_of(view.table.dealer) != team_of(view.seat)


def _passing(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    table, short = q.view.table, _falls_short(hand)
    if table.must_go_alone:
        yield because(Idea.COUNT_YOUR_TRICKS, claim.MustGoAlone(), short)
    if table.round == 1:
        yield from _passing_the_card(q, hand)
    else:
        yield from _passing_again(q, hand)
    fails = claim.Fails(call, 10 - _tenths(q, call))
    yield because(Idea.COUNT_YOUR_TRICKS, short, fails if hand.trumps else None)


def _passing_the_card(q: Inquiry, hand: Holding) -> Iterator[Reason]:
    view, table = q.view, q.view.table
    if _their_deal(view) and hand.stops_a_loner and _would_donate(q, hand):
        yield because(Idea.STOPPER, claim.Stopper(hand.suit, hand.trumps))
    later = _suit_to_wait_for(view, hand) if table.bidder is Role.FIRST_SEAT else None
    better = claim.BetterLater(later.suit, later.trumps) if later else None
    if _their_deal(view) and len(hand.bowers) > 1 and len(hand.trumps) > 2:
        yield because(Idea.PASS_TO_EUCHRE, claim.DefendsWell(hand.suit, hand.trumps))
    if later and later.suit is hand.suit.same_colour:
        yield because(Idea.WAIT_FOR_NEXT, better)
    if _their_deal(view) and hand.looks >= _FAIR:
        yield from _passing_to_their_dealer(q, hand)
    if better:
        yield because(None, better)
    if table.bidder is Role.SECOND_SEAT and hand.trumps and _tenths(q, Call(hand.suit)) >= _SOUND:
        yield because(Idea.LEAVE_IT_TO_PARTNER, _falls_short(hand), claim.PartnerDeals())


def _passing_to_their_dealer(q: Inquiry, hand: Holding) -> Iterator[Reason]:
    view, table = q.view, q.view.table
    if len(hand.bowers) > 1 or (hand.bowers and len(hand.trumps) > 2 and hand.aces):
        yield because(Idea.PASS_TO_EUCHRE, claim.DefendsWell(hand.suit, hand.trumps))
    is_third = table.bidder is Role.THIRD_SEAT and hand.looks >= _STRONG
    if is_third and q.hinges_on(changes.in_seat(view, Role.FIRST_SEAT)):
        yield because(Idea.THIRD_SEAT, claim.NoLead(), claim.DealerGets(table.up))
    if q.hinges_on(changes.in_seat(view, Role.SECOND_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), _falls_short(hand))


def _would_donate(q: Inquiry, hand: Holding) -> bool:
    """Whether the same hand without its stopper would order up."""
    if len(hand.trumps) > 2 or q.view.score[team_of(q.view.seat)] <= min(q.view.score):
        return False
    weaker = changes.with_low_cards_for(q.view, hand.trumps[:1], hand.suit)
    return weaker is not None and advised(weaker) != PASS and q.hinges_on(weaker)


def _suit_to_wait_for(view: View, hand: Holding) -> Holding | None:
    """A plainly better suit, if the hint in round two would indeed be to call it."""
    others = (Holding(view, suit) for suit in SUITS if suit is not hand.suit)
    better = {other.suit: other for other in others if other.looks >= max(hand.looks, _STRONG - 1)}
    if not better:
        return None
    while view.table.round == 1 or not view.on_turn:
        view = view.after(PASS)
    later = advised(view)
    return better.get(later.suit) if isinstance(later, Call) else None


def _every_suit_stopped(q: Inquiry, hand: Holding) -> Claim | None:
    view = q.view
    jacks = tuple(sorted(card for card in view.held if card.rank is Rank.JACK))
    off_colour = [jack for jack in jacks if jack not in hand.trumps]
    if 0 < len(off_colour) < len(jacks):
        low = changes.lowest_unseen(view, [off_colour[0].suit])
        if q.hinges_on(changes.with_swapped(view, off_colour[0], low)):
            return claim.EverySuitStopped(jacks)
    return None


def _passing_again(q: Inquiry, hand: Holding) -> Iterator[Reason]:
    view = q.view
    if stopped := _every_suit_stopped(q, hand):
        yield because(Idea.PASS_TO_EUCHRE, stopped)
    may_stick = view.table.rules.stick_the_dealer and _their_deal(view) and hand.looks >= _FAIR
    if may_stick and q.hinges_on(changes.with_dealer_free_to_pass(view)):
        yield because(Idea.STICK_THE_DEALER, claim.DealerIsStuck(), _falls_short(hand))


def _calling(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    view, table, holds = q.view, q.view.table, _holds(q, hand)
    makes = claim.Makes(call, _tenths(q, call))
    if table.must_go_alone:
        yield because(Idea.LITTLE_TO_LOSE, holds, makes)
    is_marginal = hand.looks <= _STRONG
    assists = table.bids(Role.SECOND_SEAT, in_round=1) and not call.alone and is_marginal
    if assists and q.hinges_on(changes.in_seat(view, Role.THIRD_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), holds)
    if hand.takes_up and len(hand.voids) == 2 and is_marginal and _needs_its_voids(q, hand):
        yield because(Idea.SHORT_SUITS, holds, claim.TwoSuited(hand.voids))
    if not hand.takes_up and _lacks_defence(q, hand):
        yield because(Idea.CALL_IN_DEFENCE, holds, claim.NoDefence(hand.suit))
    yield because(Idea.COUNT_YOUR_TRICKS if makes.tenths >= _SOUND - 1 else None, holds, makes)


def _needs_its_voids(q: Inquiry, hand: Holding) -> bool:
    stray = changes.lowest_unseen(q.view, hand.voids)
    return q.hinges_on(changes.with_swapped(q.view, hand.side[-1], stray))


def _lacks_defence(q: Inquiry, hand: Holding) -> bool:
    """Whether a bower of the other colour, useless in this call, would make a pass much better."""
    view = q.view
    if hand.looks > _STRONG or any(card.rank in (Rank.ACE, Rank.JACK) for card in hand.side):
        return False
    others = (card for card in reversed(hand.side) if card.suit is not hand.suit.same_colour)
    low = next((card for card in others if right_bower(card.suit) != view.table.up), None)
    return low is not None and q.hinges_on(changes.with_swapped(view, low, right_bower(low.suit)))


def _which_suit(q: Inquiry, hand: Holding, other: Holding) -> Iterator[Reason]:
    must = claim.MustCall() if q.view.table.stuck and hand.looks < _STRONG else None
    if len(hand.trumps) > len(other.trumps):
        longer = claim.Longer(hand.suit, len(hand.trumps), other.suit, len(other.trumps))
        yield because(Idea.BEST_SUIT, must, longer)
    if len(hand.aces) > len(other.aces):
        ace = claim.AceOnTheSide(hand.suit, Card(Rank.ACE, other.suit))
        if q.hinges_on(changes.with_low_cards_for(q.view, [ace.ace], hand.suit)):
            yield because(Idea.BEST_SUIT, must, ace)
    if hand.trumps and other.trumps and _heights(hand) > _heights(other):
        higher = claim.Higher(hand.suit, hand.trumps, other.suit, other.trumps)
        yield because(Idea.BEST_SUIT, must, higher)


def _heights(hand: Holding) -> list[int]:
    return [strength(card, hand.suit) for card in hand.trumps]


def _safe_alone(q: Inquiry, hand: Holding, call: Call) -> Claim:
    """Why little is lost by leaving partner out."""
    makes = claim.Makes(call, _tenths(q, call))
    if makes.tenths < _SOUND:
        return makes
    if len(hand.aces) > 1 and (not hand.bowers or len(hand.trumps) < 3):
        return claim.AcesNeedNoHelp(hand.suit)
    if not hand.losers:
        return claim.NoSideLoser(hand.suit)
    if len(hand.losers) == 1:
        return claim.OneLoser(hand.suit, hand.losers[0])
    if len(hand.voids) == 2:
        return claim.LongSideSuit(hand.suit, hand.side[0].suit)
    return makes


def _doubts_alone(view: View, hand: Holding) -> Iterator[Claim]:
    table = view.table
    if table.bids(Role.SECOND_SEAT, in_round=1) and table.up.rank in (Rank.JACK, Rank.ACE):
        yield claim.PartnerLosesTheCard(table.up)
    if len(hand.losers) > 1:
        yield claim.NeedsHelp(hand.suit, hand.losers[:2])
    if 0 < len(hand.trumps) < 3:
        yield claim.TooFewToDraw(hand.suit, len(hand.trumps))
    buried = table.up if table.round == 2 else None
    missing = (card for card in hand.all_trumps[:3] if card not in (*hand.trumps, buried))
    if (card := next(missing, None)) and not table.bids(Role.SECOND_SEAT, in_round=1):
        yield claim.Outranked(hand.suit, card)
    if hand.losers:
        yield claim.NeedsHelp(hand.suit, hand.losers)
