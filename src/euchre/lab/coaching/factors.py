"""Does a hint name the factors that decide, and only those?

This shares only the Expert's appraisals with the coach. Where the coach edits a View and tries a
card or two, this swaps cards in the real deal and averages over more of them. It learns whether
the score or the turned-down suit was named by reading the text, as a player would.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from euchre.coach.advice import Advice
from euchre.coach.claims import bids
from euchre.coach.inquiry import appraised
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import DECK, SUITS, Card, Cards, Rank, suit_of
from euchre.game.hand import Deal, Hand
from euchre.game.seats import SEATS, partner_of
from euchre.game.table import Phase

FACTORS = ("score", "turned-down suit", "seat", "key card", "rule of five")
SCORE, TURNED_DOWN, SEAT, KEY_CARD, TAKES_FIVE = FACTORS
# docs/coach.md defines "decides" by these, in thousandths of a point and as shares of the gap.
_CHANGES_ADVICE, _MUCH = 30, 100
_SHARE, _SHARE_FOR_SCORE = 1 / 3, 2 / 3
_LOW = (Rank.NINE, Rank.TEN, Rank.QUEEN)


class Finding(NamedTuple):
    factor: str
    is_named: bool
    decides: bool


def findings(hand: Hand, advice: Advice, text: str) -> Iterator[Finding]:
    """The score and the turned-down suit are always tried; a seat or card, when it is named."""
    level = replace(hand, score=(0, 0), hands_played=0)
    names_score = re.search(r"\d+ to \d+", text) is not None
    yield Finding(SCORE, names_score, _decides(hand, advice, [level], _SHARE_FOR_SCORE))
    if hand.table.phase is Phase.BID and hand.table.round == 2:
        decides = any(_decides(hand, advice, hands) for hands in _other_turned_down(hand))
        yield Finding(TURNED_DOWN, "turned down" in text, decides)
    is_alone = isinstance(advice.action, Call) and advice.action.alone
    if hand.table.phase is Phase.BID and hand.table.rules.loner_takes_five and not is_alone:
        rules = replace(hand.table.rules, loner_takes_five=False)
        then = _worths(replace(hand, table=replace(hand.table, rules=rules)))
        decides = max(then.values()) - then[advice.action] >= _MUCH
        yield Finding(TAKES_FIVE, re.search("house rule|take five", text) is not None, decides)
    if advice.reason.having((bids.NoLead, bids.DealerGets)):
        moved = (_decides(hand, advice, [other]) for other in _other_seats(hand))
        yield Finding(SEAT, is_named=True, decides=any(moved))
    if key := _key_cards(advice):
        yield Finding(KEY_CARD, is_named=True, decides=_decides(hand, advice, _without(hand, key)))


def _worths(hand: Hand) -> dict[Action, int]:
    return {option.action: option.worth for option in appraised(hand.view_on_turn)}


def _decides(hand: Hand, advice: Advice, changed: Sequence[Hand], share: float = _SHARE) -> bool:
    now, samples = _worths(hand), [_worths(other) for other in changed]
    then = {
        action: fmean(sample[action] for sample in samples)
        for action in now
        if samples and all(action in sample for sample in samples)
    }
    if advice.action not in then:
        return False
    for other, worth in then.items():
        lead, lead_then = now[advice.action] - now[other], then[advice.action] - worth
        if lead_then < 0 and lead - lead_then >= _CHANGES_ADVICE:
            return True
        if other == advice.rival and lead - lead_then >= max(_MUCH, share * lead):
            return True
    return False


def _swapped(hand: Hand, card: Card, other: Card) -> Hand:
    """The same moves on a deal where two unplayed cards have changed places."""
    swap = {card: other, other: card}
    deal = Deal(tuple(swap.get(each, each) for each in hand.deal.cards))
    drawn = tuple(swap.get(each, each) for each in hand.drawn)
    dealt = tuple(map(deal.dealt, SEATS))
    return replace(
        hand, table=replace(hand.table, up=deal.up), dealt=dealt, kitty=deal.kitty, drawn=drawn
    )


def _unseen(hand: Hand) -> list[Card]:
    view = hand.view_on_turn
    seen = {*view.dealt, *view.held, view.table.up, *(card for _, card in view.table.played)}
    seen.update(view.drawn, view.table.put_under, filter(None, [view.given]))
    return [card for card in DECK if card not in seen]


def _other_turned_down(hand: Hand) -> Iterator[list[Hand]]:
    """For each suit of the other colour, every deal with a like card of it turned down."""
    up = hand.table.up
    for suit in set(SUITS) - {up.suit, up.suit.same_colour}:
        others = [card for card in _unseen(hand) if card.suit is suit]
        alike = [card for card in others if (card.rank is Rank.JACK) == (up.rank is Rank.JACK)]
        yield [_swapped(hand, up, card) for card in alike or others]


def _other_seats(hand: Hand) -> Iterator[Hand]:
    seat, table = hand.table.turn, hand.table
    for dealer in (partner_of(seat), (seat + 1) % 4, (seat - 1) % 4):
        moved = Hand.start(table.rules, dealer, hand.deal, hand.score, hand.hands_played)
        while moved.table.turn != seat:
            moved = moved.after(PASS)
        yield moved


def _key_cards(advice: Advice) -> Cards:
    """The cards, other than the options themselves, that a claim gives as the reason."""
    for claim in advice.reason.claims:
        match claim:
            case bids.Holds(aces=aces) if aces:
                return aces
            case bids.Stopper(trumps=trumps):
                return trumps[:1]
            case bids.AceOnTheSide(ace=card):
                return (card,)
    return ()


def _without(hand: Hand, key: Cards) -> list[Hand]:
    """Deals with a low card of the same suit in place of each: the lowest, and the next."""
    table = hand.table
    trump = table.made.trump if table.contract else table.up.suit
    hands = []
    for pick in (0, 1):
        changed = hand
        for card in key:
            suit = suit_of(card, trump) if card.rank is not Rank.ACE else card.suit
            low = [other for other in _unseen(changed) if other.suit is suit and other.rank in _LOW]
            changed = _swapped(changed, card, low[min(pick, len(low) - 1)]) if low else changed
        hands.append(changed)
    return hands
