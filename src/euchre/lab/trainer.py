"""The training loop: play a batch of hands, learn from each lesson once, and repeat."""

from pathlib import Path

import numpy as np
import torch
from pytorch_optimizer import SOAP

from euchre.bots import features as f
from euchre.bots import position as p
from euchre.lab import wins
from euchre.lab.dealing import deal_standard, deal_varied, worth_table
from euchre.lab.forward import new_scratch
from euchre.lab.model import Model
from euchre.lab.selfplay import gather, new_lessons, seed_slips
from euchre.lab.simulator import HABITUAL, Players, play_all

HANDS_PER_STEP = 1024
_RATE = 0.005
_WARM_UP_STEPS = 50
_DECAY = 0.02


def _input_width(*, bidding: bool) -> int:
    position, inputs = [0] * p.SLOTS, [0] * f.INPUT_SLOTS
    p.begin(position, p.STICK, 0, 0)
    if not bidding:
        p.make_move(position, p.call(0, 0))
    f.describe(position, inputs)
    return inputs[f.WIDTH]


class Trainer:
    """Both networks and all else that a checkpoint holds. Each step draws on its own seed."""

    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self.seed = seed
        self.step = 0
        self.bidding = Model(_input_width(bidding=True), f.BID_ROWS * f.BID_STEPS)
        self.play = Model(_input_width(bidding=False), f.PLAY_ROWS * f.PLAY_STEPS)
        self.models = torch.nn.ModuleList([self.bidding, self.play])
        self.optimiser = SOAP(
            self.models.parameters(),
            betas=(0.95, 0.99),
            weight_decay=_DECAY,
            precondition_frequency=40,
        )
        self.wins = wins.first_guess()
        self._worth = worth_table(self.wins)
        self._bids = new_lessons(HANDS_PER_STEP, f.BID_STEPS)
        self._cards = new_lessons(HANDS_PER_STEP, f.PLAY_STEPS)

    def players(self) -> Players:
        return Players(self.bidding.weights(), self.play.weights(), new_scratch())

    def learn(self, steps: int) -> None:
        """Take one of `steps` steps, at a rate that falls to nothing by the last."""
        random = self._random()
        seed_slips(int(random.integers(1 << 31)))
        deals = deal_varied(random, HANDS_PER_STEP, self._worth)
        gather(deals, self.players(), self._bids, self._cards, np.zeros(p.SLOTS, np.int64))
        self.bidding.study(self._bids)
        self.play.study(self._cards)
        rate = _RATE * min((self.step + 1) / _WARM_UP_STEPS, 1 - self.step / steps)
        for group in self.optimiser.param_groups:
            group["lr"] = rate
        self.optimiser.step()
        self.step += 1

    def measure_wins(self, hands: int) -> None:
        self.wins = wins.measure(self._random(), self.players(), self._worth, hands)
        self._worth = worth_table(self.wins)

    def lead_over_habits(self, hands: int) -> float:
        """Net points a hand against the Normal level, on the same duplicate deals each time."""
        lead = 0.0
        for team, sign in ((0, 1), (1, -1)):
            deals = deal_standard(np.random.default_rng(0), hands, (10, 10), self._worth)
            deals.styles[:, 1 - team :: 2, 0] = HABITUAL
            lead += sign * play_all(deals, self.players()).mean() / 2
        return lead

    def save(self, path: Path) -> None:
        state = {
            "seed": self.seed,
            "step": self.step,
            "wins": self.wins,
            "models": self.models.state_dict(),
            "optimiser": self.optimiser.state_dict(),
        }
        # Written aside first, so that being stopped cannot spoil the last checkpoint.
        draft = path.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Trainer":
        state = torch.load(path)
        trainer = cls(state["seed"])
        trainer.step, trainer.wins = state["step"], state["wins"]
        trainer._worth = worth_table(trainer.wins)
        trainer.models.load_state_dict(state["models"])
        trainer.optimiser.load_state_dict(state["optimiser"])
        return trainer

    def _random(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.step])
