"""How well a guess at a seat's cards explains what that seat has bid, kept and played."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, compress, count
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.bits import LANE, each, highest, with_trumps
from euchre.bots.inputs.reading import (
    AS_A_BEGINNER,
    BY_MAXIMS,
    BY_NETWORK,
    MANNERS,
    READING_INPUTS,
    card_inputs,
    describe_move,
    is_read,
)
from euchre.bots.inputs.stages import stage_of
from euchre.bots.model import shipped_model
from euchre.bots.network import ONE, SURE, chance_of, logits_of_cases, packed
from euchre.bots.position import Position

Story = Sequence[tuple[Position, int]]
"""Each move so far, after the position in which it was made."""
Chances = Sequence[Sequence[int]]
"""Of one move, for each manner and then each guess. They are out of SURE."""

# A player keeps to one manner of bidding, and one with the cards. Per cent of the training company.
_PLAYERS = {
    (BY_NETWORK, BY_NETWORK): 60,
    (BY_NETWORK, BY_MAXIMS): 13,
    (BY_MAXIMS, BY_MAXIMS): 24,
    (AS_A_BEGINNER, AS_A_BEGINNER): 3,
}
# However odd a move would be with some hand, it is given this chance: people are not programs.
_ODD_CARD = SURE * 15 // 100
_ODD_BID = SURE // 300
# Logits are rounded to a sixteenth, so that their chances can be looked up.
_STEP = ONE // 16
_FINE = 1 << 40


class Other(NamedTuple):
    """What is certain of another seat that is playing. Cards are as printed."""

    seat: int
    played: int
    kept: int
    """The turned-up card, if it may still be here: hardly anyone discards that."""
    possible: int
    unknown: int
    """How many of the possible cards it holds."""
    discards: int
    """What it may have discarded, if it picked up."""


class Reading:
    """Of one other seat. Cards are as printed."""

    def __init__(self, story: Story, other: Other, trump: int, odd_card: int = _ODD_CARD) -> None:
        seat, played, kept, possible, _, discards = other
        known = played | kept
        self._odd_card = odd_card
        self._in_play = {
            card: highest(with_trumps(1 << card, trump))
            for card in each(known | possible | discards)
        }
        self._known, self._possible, self._discards = each(known), each(possible), each(discards)
        self._moves = [(at, move) for at, move in story if at[p.TURN] == seat and is_read(at, move)]

    def fits(self, guesses: Sequence[int]) -> list[int]:
        """For each guess at its other cards, how likely all its moves are, on some scale."""
        return list(map(sum, zip(*self.fits_by_discard(guesses).values(), strict=True)))

    def fits_by_discard(self, guesses: Sequence[int]) -> dict[int, list[int]]:
        """The same, under the bit of each card that it may have discarded, or else under 0."""
        held, ones = packed(guesses), packed([1] * len(guesses))
        holds = {card: held >> card & ones for card in self._possible}
        fits = {player: [share * _FINE] * len(guesses) for player, share in _PLAYERS.items()}
        discards: dict[int, Chances] = {}
        for position, move in self._moves:
            if position[p.PHASE] == p.DISCARDING:
                discards = self._of_discards(position, len(guesses), holds)
            elif chances := self._of_move(position, move, guesses, holds):
                with_cards = position[p.PHASE] == p.PLAYING
                fits = {who: _times(fit, chances[who[with_cards]]) for who, fit in fits.items()}
        by_manner = [_summed([fit for who, fit in fits.items() if who[1] == m]) for m in MANNERS]
        return {
            card: _unless_held(card, guesses, _summed(list(map(_times, by_manner, chances))))
            for card, chances in discards.items()
        } or {0: _summed(by_manner)}

    def _of_move(
        self, position: Position, move: int, guesses: Sequence[int], holds: dict[int, int]
    ) -> Chances:
        """There are none if it was forced whatever the guess."""
        is_following = position[p.PHASE] == p.PLAYING and move // LANE == position[p.LED]
        if not is_following or any(
            card // LANE == move // LANE for card in self._held(position, move)
        ):
            return self._asked(position, move, len(guesses), holds, MANNERS)
        others = sum(1 << card for card in holds if self._in_play[card] // LANE == move // LANE)
        return [
            [chance if guess & others else SURE for guess, chance in zip(guesses, row, strict=True)]
            for row in (self._asked(position, move, len(guesses), holds, MANNERS) if others else ())
        ]

    def _of_discards(
        self, position: Position, cases: int, holds: dict[int, int]
    ) -> dict[int, Chances]:
        size = len(MANNERS)
        outputs = [self._in_play[card] * size + m for card in self._discards for m in MANNERS]
        rows = self._asked(position, p.UNSEEN_CARD, cases, holds, outputs)
        return {1 << card: rows[at * size :][:size] for at, card in enumerate(self._discards)}

    def _number(self, position: Position, card: int) -> int:
        return card if position[p.PHASE] == p.BIDDING else self._in_play[card]

    def _held(self, position: Position, move: int) -> list[int]:
        """The known cards that it still had after the move."""
        gone = position[p.GONE] | (1 << move if position[p.PHASE] == p.PLAYING else 0)
        cards = (self._number(position, card) for card in self._known)
        return [card for card in cards if not gone >> card & 1]

    def _asked(
        self,
        position: Position,
        move: int,
        cases: int,
        holds: dict[int, int],
        outputs: Sequence[int],
    ) -> Chances:
        def inputs_for(card: int) -> list[int]:
            return [place for place in card_inputs(position, move, card) if place >= 0]

        stage = stage_of(position)
        inputs = bytearray(READING_INPUTS[stage])
        describe_move(position, move, inputs)
        always = chain(compress(count(), inputs), *map(inputs_for, self._held(position, move)))
        sometimes = [(holds[card], inputs_for(self._number(position, card))) for card in holds]
        reader = shipped_model().readers[stage]
        chance = _chance_by_step(self._odd_card if position[p.PHASE] == p.PLAYING else _ODD_BID)
        steps = logits_of_cases(reader, always, sometimes, cases, outputs, _STEP)
        return [list(map(chance, row)) for row in steps]


def _times(fits: Sequence[int], chances: Sequence[int]) -> list[int]:
    return [fit * chance // SURE for fit, chance in zip(fits, chances, strict=True)]


def _unless_held(card: int, guesses: Sequence[int], fits: Sequence[int]) -> list[int]:
    return [0 if guess & card else fit for guess, fit in zip(guesses, fits, strict=True)]


def _summed(rows: Sequence[Sequence[int]]) -> list[int]:
    return list(map(sum, zip(*rows, strict=True)))


@cache
def _chance_by_step(least: int) -> Callable[[int], int]:
    return cache(lambda step: least + (SURE - least) * chance_of(step * _STEP + _STEP // 2) // SURE)
