"""Which question a bid answers, and why to call."""

from collections.abc import Iterator

from euchre.coach import changes, going_alone, no_trumps
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.claims.no_trumps import TopTricks
from euchre.coach.holding import STRONG, Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry, appraised
from euchre.coach.odds import SOUND, tenths
from euchre.coach.passes import by_the_turned_down_suit
from euchre.coach.passing import every_suit_stopped, in_place_of_a_call, is_their_deal, passing
from euchre.coach.stakes import Stakes
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import BENNY, NO_TRUMP, Card, Cards, Rank, Suit, strength
from euchre.game.seats import Role
from euchre.game.table import Phase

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
        yield _with_the_cards(passes, q, hand, subject)
    if subject is choice and subject.alone and not _is_another_suit(rival, subject):
        yield going_alone.for_it(q, subject, _holds(q, hand))
    elif isinstance(rival, Call) and choice == Call(rival.suit):
        yield going_alone.staying_together(q, hand, rival)
    elif subject is choice and subject.suit is NO_TRUMP:
        yield no_trumps.calling(q, subject).adding(_outlook(q, subject))
    elif isinstance(rival, Call) and rival.suit is NO_TRUMP:
        yield from no_trumps.not_calling(q, rival)
    elif subject is rival:
        yield from passing(q, hand, subject)
    elif isinstance(rival, Call):
        yield from _which_suit(q, hand, Holding(view, rival.suit))
    else:
        yield from _calling(q, hand, subject)


def _is_another_suit(rival: Action, call: Call) -> bool:
    return isinstance(rival, Call) and rival.suit is not call.suit


def _with_the_cards(passes: Reason, q: Inquiry, hand: Holding, call: Call) -> Reason:
    if passes.having(claim.RiskyAlone):
        return because(passes.idea, _holds(q, hand), *passes.claims)
    return passes.adding(*_beside_the_passes(q, hand, call))


def _beside_the_passes(q: Inquiry, hand: Holding, call: Call) -> Iterator[Claim | None]:
    other = Holding(q.view, q.rival.suit) if isinstance(q.rival, Call) else hand
    if call is q.rival:
        # The best call may not be in the suit that the passes speak of.
        yield claim.Fails(call, 10 - tenths(q, call)[0], hand.trumps)
        yield every_suit_stopped(q, hand)
    elif call.alone:
        yield going_alone.odds_of(q, call)
    elif len(other.trumps) > len(hand.trumps):
        yield claim.OverLonger(other.suit, len(other.trumps))
    else:
        yield _holds(q, hand)
        if (
            q.rival == PASS
            and tenths(q, call)[0] < SOUND - 1
            and _lacks_defence(q.view.held, hand.suit)
        ):
            yield claim.NoDefence(hand.suit)


def beside_the_score(q: Inquiry) -> list[Claim]:
    """What the cards add where the score turns a call into a pass, or a pass into a call."""
    choice, rival, table = q.choice, q.rival, q.view.table
    if choice == PASS and isinstance(rival, Call) and table.phase is Phase.BID:
        hand = Holding(q.view, rival.suit)
        fails = claim.Fails(rival, 10 - tenths(q, rival)[0], hand.trumps)
        instead = in_place_of_a_call(q, hand, rival) if fails.tenths <= 10 - SOUND else None
        is_idle = isinstance(instead, claim.PartnerDeals) and instead.would_make
        return [*[fails] * (not is_idle), *filter(None, [instead])]
    is_sound = isinstance(choice, Call) and not choice.alone and tenths(q, choice)[0] >= SOUND
    if rival == PASS and isinstance(choice, Call) and is_sound and Stakes(q.view).making_counts:
        return [going_alone.making(q, choice)]
    if rival == PASS and isinstance(choice, Call) and table.round == 1 and is_their_deal(q.view):
        hand = Holding(q.view, choice.suit)
        is_sacrifice = tenths(q, choice)[0] < SOUND - 2 and Stakes(q.view).their_loner_counts
        if is_sacrifice and not hand.stops_a_loner:
            return [claim.NoStopper(hand.suit)]
    return []


def _holds(q: Inquiry, hand: Holding) -> Claim:
    """With the side aces, if the call would be much worse without them."""
    if hand.suit is NO_TRUMP:
        return TopTricks((*hand.trumps, *hand.winners))
    without = changes.with_low_cards_for(q.view, hand.aces, hand.suit)
    count = hand.aces and q.hinges_on(without)
    return claim.Holds(hand.suit, hand.trumps, hand.aces if count else ())


def _outlook(q: Inquiry, call: Call) -> Claim | None:
    if call.alone:
        return going_alone.odds_of(q, call)
    return going_alone.making(q, call) if Stakes(q.view).making_counts else None


def _calling(q: Inquiry, hand: Holding, call: Call) -> Iterator[Reason]:
    view, table, holds = q.view, q.view.table, _holds(q, hand)
    makes, is_thin = _outlook(q, call), tenths(q, call)[0] < SOUND
    is_marginal = hand.looks <= STRONG
    assists = table.bids(Role.SECOND_SEAT, in_round=1) and is_marginal
    if assists and q.hinges_on(changes.in_seat(view, Role.THIRD_SEAT)):
        yield because(Idea.WHO_GETS_THE_CARD, claim.DealerGets(table.up), holds)
    if hand.takes_up and len(hand.voids) == 2 and is_marginal and _needs_its_voids(q, hand):
        yield because(Idea.SHORT_SUITS, holds, claim.TwoSuited(hand.voids))
    if is_thin and (table.round == 2 or hand.takes_up) and _lacks_defence(q.view.held, hand.suit):
        yield because(Idea.CALL_IN_DEFENCE, holds, claim.NoDefence(hand.suit))
    if is_thin and next(o.points for o in appraised(view) if o.action == PASS) <= _LOSING:
        yield because(Idea.CALL_IN_DEFENCE, holds, makes, claim.PassLoses())
    if tenths(q, call)[0] >= SOUND - 1:
        yield because(Idea.COUNT_YOUR_TRICKS, holds, makes)


def _needs_its_voids(q: Inquiry, hand: Holding) -> bool:
    stray = changes.lowest_unseen(q.view, hand.voids)
    return q.hinges_on(changes.with_swapped(q.view, hand.side[-1], stray))


def _lacks_defence(held: Cards, suit: Suit) -> bool:
    """Whether the hand would be of no use against a call of the other colour."""
    others = [card for card in held if card.suit not in (suit, suit.same_colour)]
    has_tops = any(card == BENNY or card.rank is Rank.ACE for card in held)
    is_long = any(sum(card.suit is other.suit for card in others) > 2 for other in others)
    return not (has_tops or is_long or any(card.rank is Rank.JACK for card in others))


def _which_suit(q: Inquiry, hand: Holding, other: Holding) -> Iterator[Reason]:
    must = claim.MustCall() if q.view.table.stuck and hand.looks < STRONG else None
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
