"""Between the values of `game` and the integers of `position`."""

from collections.abc import Iterable
from functools import cache

from euchre.bots import position as p
from euchre.bots.bits import LANE, highest, with_trumps
from euchre.bots.position import Position
from euchre.game.actions import Action, Call, Discard, Pass, Play
from euchre.game.cards import DECK, SUITS, Card, Rank, Suit
from euchre.game.rules import SWITCHES
from euchre.game.table import Table
from euchre.game.view import View


@cache
def card_numbers(trump: Suit | None) -> dict[Card, int]:
    """Each card's number: as printed, or once trumps are made."""
    ranks = tuple(Rank)
    printed = {card: SUITS.index(card.suit) * LANE + ranks.index(card.rank) for card in DECK}
    if trump is None:
        return printed
    suit = SUITS.index(trump)
    return {card: highest(with_trumps(1 << number, suit)) for card, number in printed.items()}


def mask_of(cards: Iterable[Card], trump: Suit | None) -> int:
    numbers = card_numbers(trump)
    return sum(1 << numbers[card] for card in cards)


def move_of(action: Action, table: Table) -> int:
    match action:
        case Pass():
            return p.PASS
        case Call(suit, alone):
            return p.call(SUITS.index(suit), alone)
        case Play(card) | Discard(card) if card:
            return card_numbers(table.made.trump)[card]
    raise ValueError("a hidden discard has no number")


def action_of(move: int, view: View) -> Action:
    return next(action for action in view.legal if move_of(action, view.table) == move)


def opening(view: View) -> Position:
    """The position before the first bid, with only this seat's cards in it."""
    table = view.table
    position = [0] * p.SLOTS
    rules = sum(getattr(table.rules, key) << bit for bit, key in enumerate(SWITCHES))
    p.begin(position, rules, table.dealer, card_numbers(None)[table.up])
    position[p.HELD + view.seat] = mask_of(view.dealt, None)
    for team, points in enumerate(view.score):
        position[p.NEED + team] = table.rules.target - points
    return position


def position_of(view: View) -> Position:
    """The position now, with only this seat's cards in it."""
    position = opening(view)
    for _, action in view.table.moves:
        if not isinstance(action, Discard):
            p.make_move(position, move_of(action, view.table))
        elif view.discard:
            p.make_move(position, move_of(Discard(view.discard), view.table))
        else:
            position[p.HELD + view.table.dealer] = 0
            p.open_play(position)
    return position
