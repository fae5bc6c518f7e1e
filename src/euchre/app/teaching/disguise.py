"""The same hand from another seat, or in other suits."""

from euchre.game.cards import SUITS
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.relabelling import RELABELLINGS
from euchre.game.seats import SEATS, Seat, team_of

_ALL_CHANGED = [way for way in RELABELLINGS if all(way.suit(suit) is not suit for suit in SUITS)]


def from_seat(hand: Hand, seat: Seat) -> Hand:
    """With the table turned until this seat is the player's."""
    dealt = hand.dealt[seat:] + hand.dealt[:seat]
    dealer, team = (hand.table.dealer - seat) % len(SEATS), team_of(seat)
    deal, score = Deal(sum((*dealt, hand.kitty), ())), (hand.score[team], hand.score[1 - team])
    start = Hand.start(hand.table.rules, dealer, deal, score, hand.hands_played)
    return start.after_all(hand.actions)


def in_other_suits(hand: Hand, chance: Chance) -> Hand:
    way, table = _ALL_CHANGED[chance.below(len(_ALL_CHANGED))], hand.table
    deal = Deal(way.cards(hand.deal.cards))
    start = Hand.start(table.rules, table.dealer, deal, hand.score, hand.hands_played)
    return start.after_all(map(way.action, hand.actions))
