"""From trained networks to a whole model: rounded, and then measured as it will ship."""

from functools import partial

import torch

from euchre.bots.inputs.stages import STAGES
from euchre.bots.levels import Level, choose
from euchre.bots.model import Model
from euchre.lab import corrections, wins
from euchre.lab.choices import choices_met
from euchre.lab.examples import gather
from euchre.lab.networks import loaded, rounded
from euchre.lab.noise import measure_gaps
from euchre.lab.simulator import Simulator, all_rows, inputs_of
from euchre.lab.trainer import Trainer, mixed_tables

# The measurements are sized by the training, so that a trial run finishes as quickly as it trains.
_SHARE_OF_TRAINING = 400
_FEWEST_HANDS, _MOST_HANDS = 256, 1 << 18
# A judged hand costs hundreds of play-outs a choice.
_HANDS_PER_JUDGED_HAND = 100
_MOST_DEALS = 400


def finished(trainer: Trainer, hands_per_step: int) -> Model:
    trained = trainer.step * hands_per_step
    hands = max(_FEWEST_HANDS, min(trained // _SHARE_OF_TRAINING, _MOST_HANDS))
    torch.manual_seed(trainer.seed)
    examples = gather(trainer.simulator, mixed_tables(hands))
    networks = tuple(
        rounded(trainer.networks[stage], inputs_of(tables, all_rows(tables), stage))
        for stage, (tables, _, _) in enumerate(examples)
    )
    weights = list(map(loaded, networks))
    chances = wins.measure(Simulator(weights, trainer.wins), hands)
    simulator = Simulator(weights, chances)
    calibration = {level.value: corrections.fit(simulator, level, hands) for level in Level}
    # Review marks people's moves, so the positions are those that a plain player meets.
    person, judged = partial(choose, level=Level.NORMAL), hands // _HANDS_PER_JUDGED_HAND
    views = [choice.view for choice in choices_met(simulator, person, judged, "noise")]
    gaps = measure_gaps(simulator, views, min(judged, _MOST_DEALS))
    made_by = {"seed": trainer.seed, "steps": trainer.step, "hands": trained}
    return Model(networks, chances, calibration, tuple(map(gaps.threshold, STAGES)), made_by)
