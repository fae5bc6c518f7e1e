"""Between the values of `game` and the integers of `position`."""

from collections.abc import Iterable
from functools import cache

from euchre.bots import bits
from euchre.bots import position as p
from euchre.bots.bits import LANE, highest, with_trumps
from euchre.bots.position import Position
from euchre.bots.stakes import Standing
from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Pass, Play, Redeal
from euchre.game.cards import BENNY, DECK, NO_TRUMP, RANKS, SUITS, Card, Cards, Suit
from euchre.game.hand import Hand
from euchre.game.rules import SWITCHES, Rules
from euchre.game.seats import SEATS, Team, team_of
from euchre.game.table import Table
from euchre.game.view import View

_CALLS = (*SUITS, NO_TRUMP)


@cache
def card_numbers(trump: Suit | None) -> dict[Card, int]:
    """Each card's number: as printed, or once trumps are made."""
    printed = {card: SUITS.index(card.suit) * LANE + RANKS.index(card.rank) for card in DECK}
    printed[BENNY] = bits.BENNY
    if trump is None:
        return printed
    suit = _CALLS.index(trump)
    return {card: highest(with_trumps(1 << number, suit)) for card, number in printed.items()}


def mask_of(cards: Iterable[Card], trump: Suit | None) -> int:
    numbers = card_numbers(trump)
    return sum(1 << numbers[card] for card in cards)


def rule_bits(rules: Rules) -> int:
    """Raises ValueError for a rule that is on, and that the fast engine lacks."""
    return sum(1 << p.RULE_NAMES.index(key) for key in SWITCHES if getattr(rules, key))


def move_of(action: Action, table: Table, dealt: Cards = ()) -> int:
    """Only going under depends on the cards that the mover was dealt."""
    match action:
        case Play(card) | Discard(card) | Give(card):
            return card_numbers(table.made.trump)[card] if card else p.UNSEEN_CARD
        case Pass():
            return p.PASS
        case Call(suit, alone):
            return p.call(_CALLS.index(suit), alone)
        case Defend():
            return p.DEFEND
        case Redeal():
            return p.REDEAL
        case GoUnder(cards):
            return _under(mask_of(dealt or cards, None), mask_of(cards, None))


def _under(held: int, shown: int) -> int:
    ways = range(p.FIRST_UNDER, p.FIRST_CALL)
    return next(move for move in ways if p.cards_shown(held, move) == shown)


def follow(position: Position, action: Action, table: Table) -> int:
    """Make the action, whether or not the mover's cards are known. Returns its move."""
    if isinstance(action, GoUnder):
        mover, shown = p.HELD + position[p.TURN], mask_of(action.cards, None)
        position[mover] |= shown
        move = _under(position[mover], shown)
    else:
        move = move_of(action, table)
    p.make_move(position, move)
    return move


def action_of(move: int, view: View) -> Action:
    return next(a for a in view.legal if move_of(a, view.table, view.dealt) == move)


def standing_of(view: View, team: Team) -> Standing:
    variant = view.table.variant
    goal = variant.target or p.NO_TARGET
    # A recorded game can run on past its end.
    ours, theirs = (max(goal - view.score[side], 1) for side in (team, 1 - team))
    hands_left = max(variant.hands - view.hands_played, 1) if variant.hands else 0
    return Standing(ours, theirs, hands_left, team_of(view.table.dealer) == team)


def opening(view: View) -> Position:
    """The position before the first bid, with only this seat's cards in it."""
    table = view.table
    position = [0] * p.SLOTS
    p.begin(position, rule_bits(table.rules), table.dealer, card_numbers(None)[table.up])
    position[p.HELD + view.seat] = mask_of(view.dealt, None)
    position[p.KITTY] = mask_of(view.drawn, None)
    position[p.NEED], position[p.NEED + 1], position[p.HANDS_LEFT], _ = standing_of(view, 0)
    return position


def open_opening(hand: Hand) -> Position:
    """The position before the first bid, with every card in it."""
    position = opening(hand.view(0))
    position[p.HELD : p.HELD + len(SEATS)] = [mask_of(cards, None) for cards in hand.dealt]
    position[p.KITTY] = mask_of(hand.kitty[1:4], None)
    return position


def position_of(view: View) -> Position:
    """The position now, with only this seat's cards in it."""
    position = opening(view)
    for _, action in view.moves:
        follow(position, action, view.table)
    return position
