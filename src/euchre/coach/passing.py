"""Why to pass, from the cards held and the seat."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.claims.no_trumps import TopTricks
from euchre.coach.holding import FAIR, STRONG, Holding, ranked
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry, advised
from euchre.coach.odds import SOUND, tenths
from euchre.coach.stakes import Stakes
from euchre.game.actions import PASS, Call
from euchre.game.cards import NO_TRUMP, SUITS, Rank
from euchre.game.seats import Role, partner_of, team_of
from euchre.game.view import View

_HIGH = (Rank.ACE, Rank.JACK, Rank.JOKER)


def is_their_deal(view: View) -> bool:
    return team_of(view.table.dealer) != team_of(view.seat)


def passing(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    table, made = q.view.table, tenths(q, call)[0]
    if table.round == 1 and not table.must_go_alone:
        yield from _passing_the_card(q, hand, call)
    elif table.round == 2:
        yield from _passing_again(q, hand, call)
    instead = in_place_of_a_call(q, hand, call) if made >= SOUND - 1 else None
    short, idea = falls_short(q, hand, call), Idea.COUNT_YOUR_TRICKS
    if instead and made >= SOUND:
        is_defence = isinstance(instead, claim.Defends | claim.DefendsWell)
        yield because(Idea.PASS_TO_EUCHRE if is_defence else idea, short, instead)
    if made <= SOUND:
        fails = claim.Fails(call, 10 - made) if hand.trumps or table.round == 2 else None
        yield because(idea, short, instead if isinstance(short, claim.Fails) else fails)


def falls_short(q: Inquiry, hand: Holding, call: Call) -> Claim:
    """What the hand lacks. One that looks enough gets its odds instead."""
    view = q.view
    if hand.suit is NO_TRUMP:
        return TopTricks((*hand.trumps, *hand.winners))
    together = Call(call.suit) if Call(call.suit) in view.legal else call
    if hand.looks_enough or tenths(q, together)[0] > SOUND:
        return claim.Fails(call, 10 - tenths(q, call)[0], hand.trumps)
    if view.table.round == 2:
        suits = (suit for suit in view.table.open_suits if suit in SUITS)
        most = max(len(Holding(view, suit).trumps) for suit in suits)
        if most > len(hand.trumps) or not hand.bowers:
            return (
                claim.NoSuit(most)
                if most < 3
                else claim.Fails(call, 10 - tenths(q, call)[0], hand.trumps)
            )
    return claim.HoldsOnly(hand.suit, hand.trumps, hand.aces if hand.aces[1:] else hand.winners)


def in_place_of_a_call(q: Inquiry, hand: Holding, call: Call) -> Claim | None:
    """What a pass keeps in hand, where the call would usually make."""
    view, table = q.view, q.view.table
    if table.round == 1 and table.dealer == partner_of(view.seat):
        return _partner_deals(q, call)
    if table.round == 1 and is_their_deal(view) and hand.looks >= FAIR and hand.trumps:
        return _defends(q, hand)
    high = tuple(card for card in ranked(view.held, hand.suit) if card.rank in _HIGH)
    if len(high) > 1 and not table.bids(Role.DEALER, in_round=2):
        return claim.Defends(high, Stakes(view).euchre_beats_a_point)
    if table.round == 2 and table.bidder in (Role.FIRST_SEAT, Role.SECOND_SEAT):
        return claim.PartnerToSpeak()
    return None


def _defends(q: Inquiry, hand: Holding) -> Claim:
    return claim.DefendsWell(hand.suit, hand.trumps, Stakes(q.view).euchre_beats_a_point)


def _partner_deals(q: Inquiry, call: Call) -> Claim:
    return claim.PartnerDeals(tenths(q, call)[0] > SOUND, Stakes(q.view).our_loner_counts)


def _passing_the_card(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    view, table, theirs = q.view, q.view.table, is_their_deal(q.view)
    is_first, is_fair = table.bidder is Role.FIRST_SEAT, hand.looks >= FAIR and bool(hand.trumps)
    defends = _defends(q, hand) if theirs and is_fair else None
    if theirs and hand.stops_a_loner and _would_donate(q, hand):
        yield because(Idea.STOPPER, claim.Stopper(hand.suit, hand.trumps))
    if len(hand.bowers) > 1 and len(hand.trumps) > 2 and defends:
        yield because(Idea.PASS_TO_EUCHRE, defends)
    later = _suit_to_wait_for(view, hand, STRONG - 1 if is_first else STRONG + 1)
    better = claim.BetterLater(later.suit, later.trumps) if later else None
    made = tenths(q, call)[0]
    short = falls_short(q, hand, call) if made <= SOUND else None
    # A call that would usually fail is the first reason, and a better suit only the second.
    lack = short if made < SOUND - 2 or not is_fair else None
    if later and is_first and later.suit is hand.suit.same_colour:
        yield because(Idea.WAIT_FOR_NEXT, lack, better, None if lack else defends)
    if defends:
        yield from _passing_to_their_dealer(q, hand, call, better)
    if better and (short or table.bidder is not Role.SECOND_SEAT):
        yield because(None, lack if is_first else short, better)
    if table.bidder is Role.SECOND_SEAT and made >= SOUND - 1:
        yield because(Idea.LEAVE_IT_TO_PARTNER, short, _partner_deals(q, call))


def _passing_to_their_dealer(
    q: Inquiry, hand: Holding, call: Call, better: Claim | None
) -> Iterator[Reason]:
    view, table, short = q.view, q.view.table, falls_short(q, hand, call)
    would_make = tenths(q, call)[0] >= SOUND and (hand.bowers or hand.looks_enough)
    if would_make or len(hand.bowers) > 1:
        yield because(Idea.PASS_TO_EUCHRE, _defends(q, hand), better)
    is_third = table.bidder is Role.THIRD_SEAT and hand.looks >= STRONG - 1
    if is_third and q.hinges_on(changes.in_seat(view, Role.FIRST_SEAT)):
        yield because(Idea.THIRD_SEAT, claim.NoLead(), short)
    if not better and q.hinges_on(changes.in_seat(view, Role.SECOND_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), short)


def _would_donate(q: Inquiry, hand: Holding) -> bool:
    """Whether the same hand without its stopper would order up."""
    stakes = Stakes(q.view)
    if len(hand.trumps) > 2 or stakes.lead < 2 or not stakes.their_loner_counts:
        return False
    weaker = changes.with_low_cards_for(q.view, hand.trumps[:1], hand.suit)
    return weaker is not None and advised(weaker) != PASS and q.hinges_on(weaker)


def _suit_to_wait_for(view: View, hand: Holding, least: int) -> Holding | None:
    """A plainly better suit, if the hint in round two would indeed be to call it."""
    others = (Holding(view, suit) for suit in view.table.variant.trumps if suit is not hand.suit)
    better = {other.suit: other for other in others if other.looks >= max(hand.looks, least)}
    if not better:
        return None
    while view.table.round == 1 or not view.on_turn:
        view = view.after(PASS)
    later = advised(view)
    return better.get(later.suit) if isinstance(later, Call) else None


def every_suit_stopped(q: Inquiry, hand: Holding) -> Claim | None:
    view = q.view
    jacks = tuple(sorted(card for card in view.held if card.rank is Rank.JACK))
    off_colour = [jack for jack in jacks if jack not in hand.trumps]
    if 0 < len(off_colour) < len(jacks):
        low = changes.lowest_unseen(view, [off_colour[0].suit])
        if q.hinges_on(changes.with_swapped(view, off_colour[0], low)):
            return claim.EverySuitStopped(jacks)
    return None


def _passing_again(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    view = q.view
    if stopped := every_suit_stopped(q, hand):
        yield because(Idea.PASS_TO_EUCHRE, stopped)
    may_stick = view.table.rules.stick_the_dealer and is_their_deal(view) and hand.looks >= FAIR
    if may_stick and q.hinges_on(changes.without_rule(view, "stick_the_dealer")):
        yield because(Idea.STICK_THE_DEALER, claim.DealerIsStuck(), falls_short(q, hand, call))
