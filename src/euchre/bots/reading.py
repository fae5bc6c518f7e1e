"""How well a guess at a seat's cards explains what that seat has bid, kept and played."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, compress, count
from operator import mul

from euchre.bots import position as p
from euchre.bots.bits import LANE, each, highest, with_trumps
from euchre.bots.inputs.reading import READING_INPUTS, card_inputs, describe_move, is_read
from euchre.bots.model import shipped_model
from euchre.bots.network import ONE, SURE, chance_of, logits_of_cases, packed
from euchre.bots.position import Position

Story = Sequence[tuple[Position, int]]
"""Each move so far, after the position in which it was made."""

# However odd a move would be with some hand, it is given this chance: people are not programs.
_ODD_CARD = SURE * 15 // 100
_ODD_BID = SURE // 300
# Logits are rounded to a sixteenth, so that their chances can be looked up.
_STEP = ONE // 16


class Reading:
    """Of one other seat. Cards are as printed."""

    def __init__(
        self,
        story: Story,
        seat: int,
        known: int,
        possible: int,
        trump: int,
        odd_card: int = _ODD_CARD,
    ) -> None:
        """`known` are the cards that it surely had when the play began."""
        self._odd_card = odd_card
        self._in_play = {
            card: highest(with_trumps(1 << card, trump)) for card in each(known | possible)
        }
        self._known, self._possible = each(known), each(possible)
        self._moves = [(at, move) for at, move in story if at[p.TURN] == seat and is_read(at, move)]

    def fits(self, guesses: Sequence[int]) -> list[int]:
        """For each guess at its other cards, the chance of all its moves. Each is out of SURE."""
        fits, held, ones = [1] * len(guesses), packed(guesses), packed([1] * len(guesses))
        holds = {card: held >> card & ones for card in self._possible}
        for position, move in self._moves:
            fits = list(map(mul, fits, self._chances(position, move, guesses, holds)))
        return fits

    def _chances(
        self, position: Position, move: int, guesses: Sequence[int], holds: dict[int, int]
    ) -> list[int]:
        phase = position[p.PHASE]
        number = {card: card if phase == p.BIDDING else n for card, n in self._in_play.items()}
        gone = position[p.GONE] | (1 << move if phase == p.PLAYING else 0)
        held = [number[card] for card in self._known if not gone >> number[card] & 1]
        # The move was forced unless the guess has one of these.
        needs = -1
        is_following = phase == p.PLAYING and move // LANE == position[p.LED]
        if is_following and all(card // LANE != move // LANE for card in held):
            needs = sum(1 << card for card in holds if number[card] // LANE == move // LANE)
        if not needs:
            return [SURE] * len(guesses)
        inputs = bytearray(READING_INPUTS)
        describe_move(position, move, inputs)
        always = chain(compress(count(), inputs), *(card_inputs(position, move, c) for c in held))
        sometimes = [(holds[card], card_inputs(position, move, number[card])) for card in holds]
        logits = logits_of_cases(shipped_model().reader, always, sometimes, len(guesses))
        chance = _chance_by_step(self._odd_card if phase == p.PLAYING else _ODD_BID)
        return [
            chance(logit // _STEP) if guess & needs or needs < 0 else SURE
            for guess, logit in zip(guesses, logits, strict=True)
        ]


@cache
def _chance_by_step(least: int) -> Callable[[int], int]:
    return cache(lambda step: least + (SURE - least) * chance_of(step * _STEP + _STEP // 2) // SURE)
