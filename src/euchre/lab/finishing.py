"""From trained networks to a whole model: rounded, and then measured as it will ship."""

from collections.abc import Sequence
from functools import partial

import torch

from euchre.bots.inputs.stages import PLAY, STAGES
from euchre.bots.levels import Level
from euchre.bots.model import Model
from euchre.bots.network import Network
from euchre.bots.players import choose
from euchre.lab import corrections, wins
from euchre.lab.choices import choices_met, seen_values
from euchre.lab.examples import gather
from euchre.lab.networks import loaded, rounded, with_first_layer
from euchre.lab.noise import measure_gaps
from euchre.lab.reader import trained_readers
from euchre.lab.simulator import Simulator, all_rows, inputs_of
from euchre.lab.trainer import Trainer, mixed_tables

# The measurements are sized by the training, so that a trial run finishes as quickly as it trains.
_SHARE_OF_TRAINING = 200
_FEWEST_HANDS, _MOST_HANDS = 256, 1 << 18
_READERS_HANDS = 32
"""Times as many."""
# A judged hand costs hundreds of play-outs a choice.
_HANDS_PER_JUDGED_HAND = 100
_MOST_DEALS = 400


def finished(
    trainer: Trainer, hands_per_step: int, stages: Sequence[int], start: Model | None
) -> Model:
    """A model that is trained further keeps its winning chances and its noise: they hardly move."""
    trained = trainer.step * hands_per_step
    share = _SHARE_OF_TRAINING * (2 if trainer.new else 1)
    hands = max(_FEWEST_HANDS, min(trained // share, _MOST_HANDS))
    torch.manual_seed(trainer.seed)
    examples = gather(trainer.simulator, mixed_tables(hands, trainer.new), stages, new=trainer.new)

    def network(stage: int) -> Network:
        weights, tables = trainer.networks[stage], examples[stage].tables
        if start and stage not in stages:
            return start.networks[stage]
        if start and trainer.new and stage == PLAY:
            return with_first_layer(start.networks[stage], weights[0])
        if start and not trainer.new:
            # Halfway back keeps what a short run has learned, and sheds much of its luck.
            pairs = zip(weights, loaded(start.networks[stage]), strict=True)
            weights = [(new + old) / 2 for new, old in pairs]
        return rounded(weights, inputs_of(tables, all_rows(tables), stage))

    networks = tuple(map(network, STAGES))
    weights = list(map(loaded, networks))
    chances = start.wins if start else wins.measure(Simulator(weights, trainer.wins), hands)
    simulator = Simulator(weights, chances)

    def calibration(level: Level) -> corrections.Fits:
        kept = start.calibration[level] if start and trainer.new else None
        usual = kept or corrections.fit(simulator, level, hands)
        return usual | corrections.fit_apart(simulator, level, hands)

    return Model(
        networks,
        trained_readers(simulator, _READERS_HANDS * hands),
        chances,
        {level.value: calibration(level) for level in Level},
        start.noise if start else _noise(simulator, hands // _HANDS_PER_JUDGED_HAND),
        {"seed": trainer.seed, "steps": trainer.step, "hands": trained},
    )


def _noise(simulator: Simulator, hands: int) -> tuple[int, ...]:
    # Review marks people's moves, so the positions are those that a plain player meets.
    person = partial(choose, level=Level.NORMAL)
    views = [choice.view for choice in choices_met(simulator, person, hands, "noise")]
    gaps = measure_gaps(simulator, views, seen_values(simulator, views), min(hands, _MOST_DEALS))
    return tuple(map(gaps.threshold, STAGES))
