"""How well a guess at a seat's cards explains what that seat has bid, kept and played."""

from collections.abc import Sequence
from itertools import compress, count
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.bits import LANE, each, highest, in_lane, with_trumps
from euchre.bots.inputs.reading import READING_INPUTS, card_inputs, describe_move, is_read
from euchre.bots.model import shipped_model
from euchre.bots.network import SURE, chance_of, from_first_layer
from euchre.bots.position import Position

Story = Sequence[tuple[Position, int]]
"""Each move so far, after the position in which it was made."""

# However odd a move would be with some hand, it is given this chance: people are not programs.
_ODD_CARD = SURE * 15 // 100
_ODD_BID = SURE // 300


class _Move(NamedTuple):
    """A move that is read. The integers are shares of the network's first layer, packed."""

    known: int
    by_card: dict[int, int]
    """For each printed card that may be guessed."""
    needs: int
    """The move was forced unless the guess has one of these printed cards."""
    least: int


class Reading:
    """Of one other seat. Cards are as printed."""

    def __init__(
        self, story: Story, seat: int, known: int, possible: int, trump: int, odd: int = _ODD_CARD
    ) -> None:
        """`known` are the cards that it surely had when the play began."""
        self._odd_card = odd
        self._network = shipped_model().reader
        self._in_play = {
            card: highest(with_trumps(1 << card, trump)) for card in each(known | possible)
        }
        self._known, self._possible = each(known), each(possible)
        self._moves = [
            self._read(position, move)
            for position, move in story
            if position[p.TURN] == seat and is_read(position, move)
        ]
        self._fits: dict[int, int] = {}

    def fit(self, guess: int) -> int:
        """The chance of all its moves, were these its other cards. Each move is out of SURE."""
        if guess not in self._fits:
            cards, fit = [card for card in self._possible if guess >> card & 1], 1
            for known, by_card, needs, least in self._moves:
                chance = SURE
                if guess & needs:
                    packed = sum([by_card[card] for card in cards], known)
                    chance = chance_of(from_first_layer(self._network, packed)[0])
                fit *= least + (SURE - least) * chance // SURE
            self._fits[guess] = fit
        return self._fits[guess]

    def _read(self, position: Position, move: int) -> _Move:
        first, phase = self._network[0], position[p.PHASE]
        inputs = bytearray(READING_INPUTS)
        describe_move(position, move, inputs)

        def number(card: int) -> int:
            return card if phase == p.BIDDING else self._in_play[card]

        def share(card: int) -> int:
            return first.packed(card_inputs(position, move, number(card)))

        gone = position[p.GONE] | (1 << move if phase == p.PLAYING else 0)
        held = [card for card in self._known if not gone >> number(card) & 1]
        needs = -1
        if phase == p.PLAYING and move // LANE == position[p.LED]:
            suit = in_lane(p.pack(position), move // LANE)
            if not any(suit >> number(card) & 1 for card in held):
                needs = sum(1 << card for card in self._possible if suit >> number(card) & 1)
        return _Move(
            sum(map(share, held), first.packed(compress(count(), inputs))),
            {card: share(card) for card in self._possible},
            needs,
            self._odd_card if phase == p.PLAYING else _ODD_BID,
        )
