"""A check for each claim about a bid or the score. Each returns None for any other claim."""

from euchre.coach.claims import Claim, score
from euchre.coach.claims import bids as c
from euchre.coach.inquiry import advised, appraised
from euchre.game.actions import PASS, Call
from euchre.game.cards import SUITS, Card, Cards, Rank, Suit, bowers, in_suit, strength, suit_of
from euchre.game.knowledge import Knowledge
from euchre.game.variant import HAND_SIZE
from euchre.lab.coaching.truth import Truth


def of_the_call(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    table = t.table
    match claim:
        case c.Holds(suit, trumps, aces):
            return _has(t, suit, trumps) and set(aces) <= t.aces(suit)
        case c.HoldsOnly(suit, trumps, winners):
            is_held = t.aces(suit) <= set(winners) <= t.tops(suit)
            would_make = Call(suit) in t.view.legal and t.tenths(Call(suit))[0] > 8.5
            return _has(t, suit, trumps) and is_held and len(trumps) < 3 and not would_make
        case c.Makes(call, tenths):
            return call == t.action and is_about(t.tenths(call)[0], tenths)
        case c.SureTricks(call, tricks):
            return call == t.action and t.tenths(call)[tricks == HAND_SIZE] == 10
        case c.Fails(call, tenths, despite):
            is_held = not despite or _has(t, call.suit, despite)
            return t.action != call and is_held and is_about(10 - t.tenths(call)[0], tenths)
        case c.PassLoses():
            return next(one.points for one in appraised(t.view) if one.action == PASS) < 0
        case c.Defends(cards):
            is_high = all(card.rank in (Rank.ACE, Rank.JACK, Rank.JOKER) for card in cards)
            return t.action == PASS and is_high and set(cards) <= set(t.held)
        case c.PartnerToSpeak():
            return table.round == 2 and table.moves.count((t.partner, PASS)) == 1
        case c.NoStopper(suit):
            return not takes_a_trick(t, suit, tuple(t.with_trumps(suit)[0]), gone=table.put_under)
        case c.MustCall():
            return PASS not in t.view.legal
        case c.CannotCall():
            return t.view.legal == (PASS,) and table.rules.must_hold_trump
        case c.DealerGets(card):
            return card == table.up and table.round == 1 and t.me != table.dealer
        case c.PartnerDeals():
            return table.round == 1 and table.dealer == t.partner
        case c.NoSuit(most):
            suits = set(table.open_suits) & set(SUITS)
            return most == max(len(t.with_trumps(suit)[0]) for suit in suits)
        case c.NoLead():
            ordered = table.after(Call(table.up.suit))
            return (t.partner, PASS) in table.moves and ordered.first_leader != t.me
        case c.TwoSuited(voids):
            hands = t.side_hands(table.up.suit)
            return any(all(card.suit not in voids for card in side) for side in hands)
        case c.BetterLater(suit, trumps):
            later = t.hand.after_all([PASS] * 4).view_on_turn
            bid = advised(later)
            is_called = isinstance(bid, Call) and bid.suit is suit
            return later.seat == t.me and is_called and _has(t, suit, trumps)
        case c.DefendsWell(suit, trumps):
            return t.is_their_deal and suit is table.up.suit and _has(t, suit, trumps)
        case c.Stopper(suit, trumps):
            return _has(t, suit, trumps) and takes_a_trick(t, suit, trumps, gone=table.put_under)
        case c.EverySuitStopped(jacks):
            stopped = all(in_suit(jacks, suit, suit) for suit in SUITS)
            return stopped and all(jack in t.held and jack.rank is Rank.JACK for jack in jacks)
        case c.NoDefence(suit):
            theirs = {Card(Rank.JACK, other) for other in SUITS} - set(bowers(suit))
            return all(card.rank is not Rank.ACE and card not in theirs for card in t.held)
        case c.DealerIsStuck():
            return table.rules.stick_the_dealer and table.round == 2 and t.is_their_deal
    return None


def _has(t: Truth, suit: Suit, trumps: Cards) -> bool:
    return t.with_trumps(suit)[0] == list(trumps)


def is_about(figure: float, said: int) -> bool:
    return abs(figure - said) <= 0.5


def takes_a_trick(t: Truth, trump: Suit, trumps: Cards, gone: Cards = ()) -> bool:
    """Whether one outlasts every other trump, led from the top."""
    others = [
        card for card in in_suit(t.table.variant.pack, trump, trump) if card not in (*trumps, *gone)
    ]
    leads = sorted((strength(card, trump) for card in others), reverse=True)
    own = sorted(strength(card, trump) for card in trumps)
    for lead in leads:
        if own and own[-1] < lead:
            own.pop(0)
    return bool(own)


def of_the_turned_down_suit(claim: Claim, t: Truth) -> bool | None:
    down, action = t.table.up, t.action
    called = action.suit if isinstance(action, Call) else None
    next_suit, is_alone = down.suit.same_colour, isinstance(action, Call) and action.alone
    match claim:
        case c.TurnedDown() if t.table.round == 1:
            return False
        case c.HelpInOtherColour() | c.NoHelpInNext() | c.PartnerDeclined() if is_alone:
            return False
        case c.JacksNotAgainst(jacks):
            both = {Card(Rank.JACK, down.suit), Card(Rank.JACK, next_suit)}
            return t.is_their_deal and called is next_suit and set(jacks) == both - {down, *t.held}
        case c.HelpInOtherColour():
            return not t.is_their_deal and called not in (None, next_suit)
        case c.TheirColour(suit):
            return t.is_their_deal and suit not in (down.suit, next_suit)
        case c.NoHelpInNext():
            return not t.is_their_deal
        case c.PartnerMayHelp(suit):
            return suit is called and (suit is next_suit) == t.is_their_deal
        case c.PartnerDeclined():
            return t.table.moves.count((t.partner, PASS)) == 2
    return None


def of_the_turned_down_card(claim: Claim, t: Truth) -> bool | None:
    down, called = t.table.up, t.action.suit if isinstance(t.action, Call) else None
    match claim:
        case c.LeftBowerIsGone():
            return down.rank is Rank.JACK and called is down.suit.same_colour
        case c.Promoted(card) if called is not None:
            is_under = strength(card, called) < strength(down, called)
            return is_under and suit_of(down, called) is card.suit and card in t.tops(called)
    return None


def of_the_suit_and_the_loner(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    match claim:
        case c.RiskyAlone():
            return isinstance(t.action, Call) and not t.action.alone
        case c.Longer(suit, count, other, fewer):
            return count == len(t.with_trumps(suit)[0]) > len(t.with_trumps(other)[0]) == fewer
        case c.Higher(suit, trumps, other, others):
            ours, theirs = (
                [strength(x, s) for x in xs] for xs, s in ((trumps, suit), (others, other))
            )
            return _has(t, suit, trumps) and _has(t, other, others) and ours > theirs
        case c.OverLonger(other, count):
            called = t.action.suit if isinstance(t.action, Call) else other
            return count == len(t.with_trumps(other)[0]) > len(t.with_trumps(called)[0])
        case c.AceOnTheSide(suit, ace):
            return ace in t.aces(suit)
        case c.LoneOdds(call, five, three, is_safe):
            made, march = t.tenths(call)
            is_right = is_about(march, five) and (three is None or is_about(made, three))
            is_right &= made == 10 or not is_safe or three is None
            return call == t.action and call.alone and is_right
        case c.PartnerAdds(call, together, march, alone, five):
            figures = (*t.tenths(t.action), *t.tenths(call))
            return call.alone and all(map(is_about, figures, (together, march, alone, five)))
        case c.NeedsHelp(suit, losers):
            return set(losers) <= set(t.with_trumps(suit)[1]) - t.tops(suit)
        case c.TooFewToDraw(suit, count):
            return len(t.with_trumps(suit)[0]) == count < 3
        case c.Outranked(suit, missing):
            is_loose = missing in Knowledge.of(t.view).unseen
            is_gift = missing == t.table.up and t.is_their_deal and t.table.round == 1
            return suit_of(missing, suit) is suit and (is_loose or is_gift)
        case c.PartnerLosesTheCard(card):
            lone = t.table.after(Call(card.suit, alone=True))
            return card == t.table.up and t.table.dealer == t.partner and not lone.picked_up
    return None


def of_the_score(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    table, us, them = t.table, t.team, 1 - t.team
    scoring, lead = table.variant.scoring, t.hand.score[us] - t.hand.score[them]
    euchre, march = scoring.euchre, scoring.march
    if table.contract:
        euchre, march = (table.variant.outcome(table.made, tricks).points for tricks in (0, 5))
    match claim:
        case score.PointWins():
            return t.wins_game(us, scoring.made) and not t.must_take_five
        case score.PartnerIsEnough(points):
            return points <= scoring.march and t.wins_game(us, points)
        case score.MarchWins(alone):
            return t.wins_game(us, scoring.lone_march if alone else scoring.march)
        case score.EuchreWins():
            return t.wins_game(us, euchre)
        case score.PointLoses():
            return t.wins_game(them, scoring.made)
        case score.MarchLoses():
            return t.wins_game(them, march)
        case score.EuchreLoses():
            return t.wins_game(them, euchre)
        case score.LonerLoses():
            return t.wins_game(them, scoring.lone_march) and not t.wins_game(them, euchre)
        case score.Behind():
            return lead < 0
        case score.Ahead():
            return lead > 0
        case score.PointIsNoUse():
            return t.winner_after((0, scoring.made) if us else (scoring.made, 0)) == them
        case score.EuchreWouldHurt():
            return t.wins_game(them, euchre + 1) and not t.wins_game(them, euchre)
        case score.PointIsNearly():
            return t.wins_game(us, scoring.march + 1)
    return None
