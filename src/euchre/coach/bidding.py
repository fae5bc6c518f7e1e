"""Why to pass, call or go alone, from the cards held and the seat."""

from collections.abc import Iterator

from euchre.coach import changes, going_alone, no_trumps
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.claims.no_trumps import TopTricks
from euchre.coach.holding import Holding, ranked
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry, advised, appraised
from euchre.coach.odds import tenths
from euchre.coach.passes import by_the_turned_down_suit
from euchre.coach.stakes import Stakes
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import BENNY, NO_TRUMP, Card, Rank, strength
from euchre.game.seats import Role, partner_of, team_of
from euchre.game.table import Phase
from euchre.game.view import View

# By `Holding.looks`.
_FAIR = 5
_STRONG = 7
# A call that makes less often than this, in tenths, is thin.
_SOUND = 7
_HIGH = (Rank.ACE, Rank.JACK, Rank.JOKER)
# In thousandths of a point: a pass that is worth less leaves them the likelier to score.
_LOSING = -200


def bidding(q: Inquiry) -> Iterator[Reason]:
    view, choice, rival = q.view, q.choice, q.rival
    subject = choice if isinstance(choice, Call) else rival
    if not isinstance(subject, Call):
        return
    hand = Holding(view, subject.suit)
    if view.table.phase is Phase.GO_ALONE and subject is rival:
        yield going_alone.staying_together(q, hand, subject)
        return
    if passes := by_the_turned_down_suit(q):
        yield passes.adding(*_beside_the_passes(q, hand, subject, passes))
    if subject is choice and subject.alone and not _is_another_suit(rival, subject):
        yield going_alone.for_it(q, subject, _holds(q, hand))
    elif isinstance(rival, Call) and choice == Call(rival.suit):
        yield going_alone.staying_together(q, hand, rival)
    elif subject is choice and subject.suit is NO_TRUMP:
        yield no_trumps.calling(q, subject).adding(_outlook(q, subject))
    elif isinstance(rival, Call) and rival.suit is NO_TRUMP:
        yield from no_trumps.not_calling(q, rival)
    elif subject is rival:
        yield from _passing(q, hand, subject)
    elif isinstance(rival, Call):
        yield from _which_suit(q, hand, Holding(view, rival.suit))
    else:
        yield from _calling(q, hand, subject)


def _is_another_suit(rival: Action, call: Call) -> bool:
    return isinstance(rival, Call) and rival.suit is not call.suit


def _beside_the_passes(q: Inquiry, hand: Holding, call: Call, passes: Reason) -> Iterator[Claim]:
    other = Holding(q.view, q.rival.suit) if isinstance(q.rival, Call) else hand
    if passes.having(claim.RiskyAlone):
        return
    if call is q.rival:
        yield _every_suit_stopped(q, hand) or _falls_short(hand)
    elif call.alone:
        yield going_alone.odds_of(q, call)
    elif len(other.trumps) > len(hand.trumps):
        yield claim.OverLonger(other.suit, len(other.trumps))
    else:
        yield _holds(q, hand)
        if q.rival == PASS and tenths(q, call)[0] < _SOUND - 1 and _lacks_defence(hand):
            yield claim.NoDefence(hand.suit)


def beside_the_score(q: Inquiry) -> list[Claim]:
    """What the cards add where the score turns a call into a pass, or a pass into a call."""
    choice, rival, table = q.choice, q.rival, q.view.table
    if choice == PASS and isinstance(rival, Call) and table.phase is Phase.BID:
        hand = Holding(q.view, rival.suit)
        fails = claim.Fails(rival, 10 - tenths(q, rival)[0], hand.trumps)
        instead = _in_place_of_a_call(q, hand) if fails.tenths <= 10 - _SOUND else None
        return [fails, *filter(None, [instead])]
    if rival == PASS and isinstance(choice, Call) and table.round == 1 and _their_deal(q.view):
        hand = Holding(q.view, choice.suit)
        if tenths(q, choice)[0] < _SOUND - 2 and not hand.stops_a_loner:
            return [claim.NoStopper(hand.suit)]
    return []


def _holds(q: Inquiry, hand: Holding) -> Claim:
    """Names the side aces only if the call would be much worse without them."""
    if hand.suit is NO_TRUMP:
        return TopTricks((*hand.trumps, *hand.winners))
    count = hand.aces and q.hinges_on(changes.with_low_cards_for(q.view, hand.aces, hand.suit))
    return claim.Holds(hand.suit, hand.trumps, hand.aces if count else ())


def _looks_enough(hand: Holding) -> bool:
    return len(hand.trumps) > 2 or len(hand.bowers) > 1


def _falls_short(hand: Holding) -> Claim:
    if hand.suit is NO_TRUMP:
        return TopTricks((*hand.trumps, *hand.winners))
    if _looks_enough(hand):
        return claim.Holds(hand.suit, hand.trumps)
    return claim.HoldsOnly(hand.suit, hand.trumps, hand.aces if hand.aces[1:] else hand.winners)


def _outlook(q: Inquiry, call: Call) -> Claim | None:
    if call.alone:
        return going_alone.odds_of(q, call)
    return None if Stakes(q.view).point_is_no_use else claim.Makes(call, tenths(q, call)[0])


def _their_deal(view: View) -> bool:
    return team_of(view.table.dealer) != team_of(view.seat)


def _passing(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    table, made = q.view.table, tenths(q, call)[0]
    if table.round == 1 and not table.must_go_alone:
        yield from _passing_the_card(q, hand)
    elif table.round == 2:
        yield from _passing_again(q, hand)
    instead = _in_place_of_a_call(q, hand) if made >= _SOUND - 1 else None
    if made > _SOUND and not instead:
        return
    idea = Idea.COUNT_YOUR_TRICKS
    if made >= _SOUND and isinstance(instead, claim.Defends | claim.DefendsWell):
        idea = Idea.PASS_TO_EUCHRE
    if _looks_enough(hand) or instead:
        despite = () if isinstance(instead, claim.DefendsWell) else hand.trumps
        yield because(idea, claim.Fails(call, 10 - made, despite), instead)
    yield because(idea, _falls_short(hand), claim.Fails(call, 10 - made) if hand.trumps else None)


def _in_place_of_a_call(q: Inquiry, hand: Holding) -> Claim | None:
    """What a pass keeps in hand, where the call would usually make."""
    view, table = q.view, q.view.table
    if table.round == 1 and table.dealer == partner_of(view.seat):
        return claim.PartnerDeals()
    if table.round == 1 and _their_deal(view) and hand.looks >= _FAIR and hand.trumps:
        return claim.DefendsWell(hand.suit, hand.trumps)
    high = tuple(card for card in ranked(view.held, hand.suit) if card.rank in _HIGH)
    if len(high) > 1 and not table.bids(Role.DEALER, in_round=2):
        return claim.Defends(high)
    if table.round == 2 and table.bidder in (Role.FIRST_SEAT, Role.SECOND_SEAT):
        return claim.PartnerToSpeak()
    return None


def _passing_the_card(q: Inquiry, hand: Holding) -> Iterator[Reason]:
    view, table = q.view, q.view.table
    if _their_deal(view) and hand.stops_a_loner and _would_donate(q, hand):
        yield because(Idea.STOPPER, claim.Stopper(hand.suit, hand.trumps))
    later = _suit_to_wait_for(view, hand) if table.bidder is Role.FIRST_SEAT else None
    better = claim.BetterLater(later.suit, later.trumps) if later else None
    if _their_deal(view) and len(hand.bowers) > 1 and len(hand.trumps) > 2:
        yield because(Idea.PASS_TO_EUCHRE, claim.DefendsWell(hand.suit, hand.trumps))
    if later and later.suit is hand.suit.same_colour:
        defends = hand.looks >= _FAIR and hand.trumps
        yield because(
            Idea.WAIT_FOR_NEXT,
            better,
            claim.DefendsWell(hand.suit, hand.trumps) if defends else None,
        )
    if _their_deal(view) and hand.looks >= _FAIR:
        yield from _passing_to_their_dealer(q, hand)
    if better:
        yield because(None, better)
    if table.bidder is Role.SECOND_SEAT and hand.trumps and tenths(q, Call(hand.suit))[0] >= _SOUND:
        yield because(Idea.LEAVE_IT_TO_PARTNER, _falls_short(hand), claim.PartnerDeals())


def _passing_to_their_dealer(q: Inquiry, hand: Holding) -> Iterator[Reason]:
    view, table = q.view, q.view.table
    would_make = tenths(q, Call(hand.suit))[0] >= _SOUND and (hand.bowers or _looks_enough(hand))
    if would_make or len(hand.bowers) > 1:
        yield because(Idea.PASS_TO_EUCHRE, claim.DefendsWell(hand.suit, hand.trumps))
    is_third = table.bidder is Role.THIRD_SEAT and hand.looks >= _STRONG
    if is_third and q.hinges_on(changes.in_seat(view, Role.FIRST_SEAT)):
        yield because(Idea.THIRD_SEAT, claim.NoLead(), claim.DealerGets(table.up))
    if q.hinges_on(changes.in_seat(view, Role.SECOND_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), _falls_short(hand))


def _would_donate(q: Inquiry, hand: Holding) -> bool:
    """Whether the same hand without its stopper would order up."""
    if len(hand.trumps) > 2 or Stakes(q.view).lead < 2:
        return False
    weaker = changes.with_low_cards_for(q.view, hand.trumps[:1], hand.suit)
    return weaker is not None and advised(weaker) != PASS and q.hinges_on(weaker)


def _suit_to_wait_for(view: View, hand: Holding) -> Holding | None:
    """A plainly better suit, if the hint in round two would indeed be to call it."""
    others = (Holding(view, suit) for suit in view.table.variant.trumps if suit is not hand.suit)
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
    if may_stick and q.hinges_on(changes.without_rule(view, "stick_the_dealer")):
        yield because(Idea.STICK_THE_DEALER, claim.DealerIsStuck(), _falls_short(hand))


def _calling(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    view, table, holds = q.view, q.view.table, _holds(q, hand)
    makes, is_thin = _outlook(q, call), tenths(q, call)[0] < _SOUND
    is_marginal = hand.looks <= _STRONG
    assists = table.bids(Role.SECOND_SEAT, in_round=1) and is_marginal
    if assists and q.hinges_on(changes.in_seat(view, Role.THIRD_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), holds)
    if hand.takes_up and len(hand.voids) == 2 and is_marginal and _needs_its_voids(q, hand):
        yield because(Idea.SHORT_SUITS, holds, claim.TwoSuited(hand.voids))
    if is_thin and (table.round == 2 or hand.takes_up) and _lacks_defence(hand):
        yield because(Idea.CALL_IN_DEFENCE, holds, claim.NoDefence(hand.suit))
    if is_thin and next(o.points for o in appraised(view) if o.action == PASS) <= _LOSING:
        yield because(Idea.CALL_IN_DEFENCE, holds, makes, claim.PassLoses())
    if tenths(q, call)[0] >= _SOUND - 1:
        yield because(Idea.COUNT_YOUR_TRICKS, holds, makes)


def _needs_its_voids(q: Inquiry, hand: Holding) -> bool:
    stray = changes.lowest_unseen(q.view, hand.voids)
    return q.hinges_on(changes.with_swapped(q.view, hand.side[-1], stray))


def _lacks_defence(hand: Holding) -> bool:
    """Whether the hand would be of no use against a call of the other colour."""
    others = [card for card in hand.side if card.suit is not hand.suit.same_colour]
    has_tops = any(card == BENNY or card.rank is Rank.ACE for card in (*hand.trumps, *hand.side))
    is_long = any(sum(card.suit is other.suit for card in others) > 2 for other in others)
    return not (has_tops or is_long or any(card.rank is Rank.JACK for card in others))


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
