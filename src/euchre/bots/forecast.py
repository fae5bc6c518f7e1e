"""How the networks expect the hand to end after each move."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from euchre.bots import position as p
from euchre.bots import results
from euchre.bots.bits import each
from euchre.bots.inputs import stages
from euchre.bots.model import shipped_model
from euchre.bots.network import SURE, chance_of, logits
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
    """One for each distinct move but a redeal, which no network is needed to value."""
    stage, order = stages.stage_of(position), stages.suit_order(position)
    inputs, length = bytearray(stages.INPUTS[stage]), stages.ROW_LENGTHS[stage]
    stages.describe(position, order, inputs)
    outputs = logits(shipped_model().networks[stage], inputs)

    def forecast(move: int) -> Forecast:
        rows, steps = stages.rows(position, order, move), results.steps(position, move)
        ladder = tuple(results.rung(position, move, step) for step in range(steps + 1))
        least, most = _bounds_after(position, move)
        chances = [SURE]
        for step, result in enumerate(ladder[1:]):
            guess = chance_of(sum(outputs[row * length + step] for row in rows))
            chances.append(SURE if result <= least else 0 if result > most else guess)
        return Forecast(ladder, tuple(chances))

    return {move: forecast(move) for move in each(p.distinct_moves(position) & ~(1 << p.REDEAL))}


def _bounds_after(position: Position, move: int) -> tuple[int, int]:
    if position[p.PHASE] != p.PLAYING:
        return results.open_bounds(position)
    after = position.copy()
    p.make_move(after, move)
    return results.bounds(after, position[p.TURN] % 2)
