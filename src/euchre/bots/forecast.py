"""How the networks expect the hand to end after each move."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from euchre.bots import features as f
from euchre.bots import position as p
from euchre.bots.bits import each
from euchre.bots.network import SURE, chance_of, learned, logits
from euchre.bots.position import Position


@dataclass(frozen=True, slots=True)
class Forecast:
    """The mover's possible net points, worst first, and the chance to do at least that well."""

    results: tuple[int, ...]
    at_least: tuple[int, ...]
    """Out of SURE."""

    def mean(self, values: Mapping[int, int]) -> int:
        """What to expect, when each result has this value."""
        steps = zip(pairwise(self.results), self.at_least[1:], strict=True)
        gains = sum((values[high] - values[low]) * chance for (low, high), chance in steps)
        return values[self.results[0]] + gains // SURE


def forecasts(position: Position) -> dict[int, Forecast]:
    """One for each distinct move."""
    bidding = position[p.PHASE] == p.BIDDING
    inputs = [0] * f.INPUT_SLOTS
    order = f.describe(position, inputs)
    active = inputs[f.FIRST_INPUT : f.FIRST_INPUT + inputs[f.COUNT]]
    outputs = logits(learned().bidding if bidding else learned().play, active)
    stride = f.BID_STEPS if bidding else f.PLAY_STEPS

    def forecast(move: int) -> Forecast:
        rows, steps = f.rows(position, order, move), f.steps(move)
        results = tuple(f.rung(position, move, step) for step in range(steps + 1))
        least, most = (results[0], results[-1]) if bidding else p.bounds(position, team)
        chances = [SURE]
        for step, result in enumerate(results[1:]):
            guess = chance_of(sum(outputs[row * stride + step] for row in rows))
            chances.append(SURE if result <= least else 0 if result > most else guess)
        return Forecast(results, tuple(chances))

    team = position[p.TURN] % 2
    return {move: forecast(move) for move in each(p.distinct_moves(position))}
