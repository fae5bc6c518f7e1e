"""The same hand from another seat, or in other suits."""

from collections.abc import Callable
from itertools import permutations

from euchre.game.actions import Action, Call, Discard, Give, GoUnder, Play
from euchre.game.cards import SUITS, Card
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.seats import SEATS, Seat, team_of

# Every suit changes, and suits of one colour stay so, since they share their bowers.
_SWAPS = [
    swap
    for swap in (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
    if all(new is not old and swap[old.same_colour] is new.same_colour for old, new in swap.items())
]


def from_seat(hand: Hand, seat: Seat) -> Hand:
    """With the table turned until this seat is the player's."""
    dealt = hand.dealt[seat:] + hand.dealt[:seat]
    dealer, team = (hand.table.dealer - seat) % len(SEATS), team_of(seat)
    deal, score = Deal(sum((*dealt, hand.kitty), ())), (hand.score[team], hand.score[1 - team])
    start = Hand.start(hand.table.rules, dealer, deal, score, hand.hands_played)
    return start.after_all(hand.actions)


def in_other_suits(hand: Hand, chance: Chance) -> Hand:
    swap, table = _SWAPS[chance.below(len(_SWAPS))], hand.table

    def changed(card: Card) -> Card:
        return Card(card.rank, swap.get(card.suit, card.suit))

    deal = Deal(tuple(map(changed, hand.deal.cards)))
    start = Hand.start(table.rules, table.dealer, deal, hand.score, hand.hands_played)
    return start.after_all(
        Call(swap[move.suit], move.alone)
        if isinstance(move, Call)
        else action_with_cards(move, changed)
        for move in hand.actions
    )


def action_with_cards(action: Action, changed: Callable[[Card], Card]) -> Action:
    match action:
        case Play(card) | Discard(Card() as card) | Give(Card() as card):
            return type(action)(changed(card))
        case GoUnder(cards):
            return GoUnder(tuple(map(changed, cards)))
    return action
