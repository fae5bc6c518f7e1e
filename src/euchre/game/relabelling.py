"""The same position in other suits. Suits of one colour stay so, since they share their bowers."""

from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from euchre.game.actions import Action, Call, Discard, Give, GoUnder, Play
from euchre.game.cards import SUITS, Card, Cards, Suit
from euchre.game.table import Move, Played, Table, Trick
from euchre.game.view import View


class Relabelling(NamedTuple):
    """What clubs, diamonds, hearts and spades become."""

    suits: tuple[Suit, ...]

    @property
    def inverse(self) -> "Relabelling":
        return Relabelling(tuple(SUITS[self.suits.index(suit)] for suit in SUITS))

    def suit(self, suit: Suit) -> Suit:
        return self.suits[SUITS.index(suit)] if suit in SUITS else suit

    def card(self, card: Card) -> Card:
        return Card(card.rank, self.suit(card.suit))

    def cards(self, cards: Cards) -> Cards:
        return tuple(map(self.card, cards))

    def action(self, action: Action) -> Action:
        match action:
            case Play(card) | Discard(Card() as card) | Give(Card() as card):
                return type(action)(self.card(card))
            case Call(suit, alone):
                return Call(self.suit(suit), alone)
            case GoUnder(cards):
                return GoUnder(self.cards(cards))
        return action

    def table(self, table: Table) -> Table:
        contract = table.contract
        return replace(
            table,
            up=self.card(table.up),
            moves=tuple(Move(seat, self.action(action)) for seat, action in table.moves),
            contract=contract and replace(contract, trump=self.suit(contract.trump)),
            tricks=tuple(map(self._trick, table.tricks)),
            trick=self._trick(table.trick),
            put_under=tuple(sorted(self.cards(table.put_under))),
        )

    def view(self, view: View) -> View:
        return replace(
            view,
            table=self.table(view.table),
            dealt=self.cards(view.dealt),
            drawn=self.cards(view.drawn),
            discard=view.discard and self.card(view.discard),
            given=view.given and self.card(view.given),
            makers_discard=view.makers_discard and self.card(view.makers_discard),
        )

    def _trick(self, trick: Trick) -> Trick:
        return tuple(Played(seat, self.card(card)) for seat, card in trick)


RELABELLINGS = tuple(
    each
    for each in map(Relabelling, permutations(SUITS))
    if all(each.suit(suit.same_colour) is each.suit(suit).same_colour for suit in SUITS)
)
"""All eight. The first changes nothing."""


def canonical(view: View) -> tuple[View, Relabelling]:
    """The one View that stands for this position in any suits and any order of dealing.

    With it comes the relabelling that leads back to the real suits.
    """
    there = _to_canonical(view)[0]
    same = there.view(view)
    dealt, drawn = tuple(sorted(same.dealt)), tuple(sorted(same.drawn))
    return replace(same, dealt=dealt, drawn=drawn), there.inverse


def mirror_images(view: View) -> dict[Action, set[Action]]:
    """For each legal action, those that nothing in the View tells from it, itself among them."""
    ways = _to_canonical(view)
    back = ways[0].inverse
    return {action: {back.action(way.action(action)) for way in ways} for action in view.legal}


def _to_canonical(view: View) -> list[Relabelling]:
    """There is more than one where two suits are just alike."""
    up = min(way.card(view.table.up) for way in RELABELLINGS)
    moves = view.moves

    def spelling(way: Relabelling) -> tuple[object, ...]:
        actions = [str(way.action(action)) for _, action in moves]
        return actions, sorted(way.cards(view.dealt)), sorted(way.cards(view.drawn))

    spellings = {way: spelling(way) for way in RELABELLINGS if way.card(view.table.up) == up}
    first = min(spellings.values())
    return [way for way in spellings if spellings[way] == first]
