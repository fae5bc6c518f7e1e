"""A check for each claim about a bid or the score. Each returns None for any other claim."""

from euchre.bots.levels import Level
from euchre.coach.claims import Claim, score
from euchre.coach.claims import bids as c
from euchre.coach.inquiry import advised
from euchre.coach.odds import chances
from euchre.game.actions import PASS, Call
from euchre.game.cards import SUITS, Card, Cards, Rank, Suit, in_suit, strength, suit_of
from euchre.game.knowledge import Knowledge
from euchre.lab.coaching.truth import Truth


def of_the_call(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    table = t.table
    match claim:
        case c.Holds(suit, trumps, aces):
            return _has(t, suit, trumps) and set(aces) <= t.aces(suit)
        case c.HoldsOnly(suit, trumps, winners):
            is_held = t.aces(suit) <= set(winners) <= set(t.with_trumps(suit)[1])
            return _has(t, suit, trumps) and is_held and len(trumps) < 3
        case c.Makes(call, tenths):
            return call == t.action and abs(10 * _shown(t, call) - tenths) <= 0.5
        case c.Fails(call, tenths):
            return t.action == PASS and abs(10 * (1 - _shown(t, call)) - tenths) <= 0.5
        case c.MustGoAlone():
            return all(action.alone for action in t.view.legal if isinstance(action, Call))
        case c.MustCall():
            return PASS not in t.view.legal
        case c.CannotCall():
            return t.view.legal == (PASS,) and table.rules.must_hold_trump
        case c.DealerGets(card):
            return card == table.up and table.round == 1 and t.me != table.dealer
        case c.PartnerDeals():
            return table.round == 1 and table.dealer == t.partner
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
            return _has(t, suit, trumps) and takes_a_trick(t, suit, trumps)
        case c.EverySuitStopped(jacks):
            stopped = all(in_suit(jacks, suit, suit) for suit in SUITS)
            return stopped and all(jack in t.held and jack.rank is Rank.JACK for jack in jacks)
        case c.NoDefence(suit):
            return all(card.rank not in (Rank.ACE, Rank.JACK) for card in t.with_trumps(suit)[1])
        case c.DealerIsStuck():
            return table.rules.stick_the_dealer and table.round == 2 and t.is_their_deal
    return None


def _has(t: Truth, suit: Suit, trumps: Cards) -> bool:
    return t.with_trumps(suit)[0] == list(trumps)


def _shown(t: Truth, call: Call) -> float:
    return next(row.three or 0 for row in chances(t.view, Level.NORMAL) if call in row.actions)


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
    next_suit = down.suit.same_colour
    match claim:
        case c.TurnedDown() if t.table.round == 1:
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
        case c.PartnerDeclined():
            return t.table.moves.count((t.partner, PASS)) == 2
        case c.OtherTurnedDown(suit, rival):
            return suit is not down.suit and rival in t.view.legal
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
        case c.NoSideLoser(suit):
            return any(not _losers(side) for side in t.side_hands(suit))
        case c.OneLoser(suit, card):
            return any(_losers(side) == {card} for side in t.side_hands(suit))
        case c.AcesNeedNoHelp(suit):
            return len(t.aces(suit)) > 1 and _shown(t, Call(suit, alone=True)) > 0.5
        case c.LongSideSuit(suit, long):
            return any(
                len(side) > 1 and {x.suit for x in side} == {long} for side in t.side_hands(suit)
            )
        case c.NeedsHelp(suit, losers):
            return any(set(losers) <= _losers(side) for side in t.side_hands(suit))
        case c.TooFewToDraw(suit, count):
            return len(t.with_trumps(suit)[0]) == count < 3
        case c.Outranked(suit, missing):
            is_loose = missing in Knowledge.of(t.view).unseen
            is_gift = missing == t.table.up and t.is_their_deal and t.table.round == 1
            return suit_of(missing, suit) is suit and (is_loose or is_gift)
        case c.PartnerLosesTheCard(card):
            alone = t.table.after(Call(card.suit, alone=True))
            return card == t.table.up and t.table.dealer == t.partner and not alone.picked_up
    return None


def _losers(side: list[Card]) -> set[Card]:
    def is_good(card: Card) -> bool:
        return card.rank in (Rank.ACE, Rank.KING) and Card(Rank.ACE, card.suit) in side

    return {card for card in side if not is_good(card)}


def of_the_score(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    table, us, them = t.table, t.team, 1 - t.team
    scoring, lead = table.variant.scoring, t.hand.score[us] - t.hand.score[them]
    euchre, march = scoring.euchre, scoring.march
    if table.contract:
        euchre, march = (table.variant.outcome(table.made, tricks).points for tricks in (0, 5))
    match claim:
        case score.PointWins():
            return t.wins_game(us, scoring.made)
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
        case score.ScoreTips(rival):
            return rival in t.view.legal and rival != t.action
    return None
