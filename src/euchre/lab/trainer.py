"""The training loop: play a batch of hands, learn from each example once, and repeat."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from os import cpu_count
from pathlib import Path
from zlib import crc32

import torch
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.nn import functional

from euchre.bots.inputs.stages import PLAY, STAGES
from euchre.bots.model import Model
from euchre.bots.stakes import Standing, WinningChances
from euchre.lab import new_rules, wins
from euchre.lab.company import NORMAL, mixed_teams
from euchre.lab.compiled import DEVICE
from euchre.lab.dealing import PUPIL, STYLE, standard_tables, varied_tables
from euchre.lab.draws import below, own_stream
from euchre.lab.examples import Examples, Ladders, gather, ladders
from euchre.lab.networks import loaded, untrained
from euchre.lab.simulator import Simulator, all_rows

_RATES = (0.003, 0.003, 0.002)
_WARM_UP_STEPS = 10
_DECAY = 0.03
# For each stage, the hands whose examples go into one update.
_HANDS_PER_UPDATE = (1 << 15, 1 << 15, 1 << 13)
# A processor works on pieces that fit its cache, a thread for each core. A card takes all at once.
_HANDS_AT_ONCE, _EXAMPLES_AT_ONCE = (1 << 12, 1 << 11) if DEVICE == "cpu" else (1 << 30, 1 << 30)
# The gaps between options decide the play, but the odds must be true as well.
_ODDS_WEIGHT = 0.15
# An option this many points behind the best is seldom in question, and counts for less.
_OUT_OF_THE_RUNNING = 0.3
_LEAST_ATTENTION = 0.25
# In a game's last hand one step can be worth far more, which would drown the other examples.
_LARGEST_GAIN = 4


def mixed_tables(count: int, new: int = 0) -> Tensor:
    mix = (new_rules.rule_rates(new), new_rules.STANDARD_RATE) if new else ()
    tables = varied_tables(count, *mix)
    tables[:, PUPIL] = below(4, count)
    tables[:, STYLE : STYLE + 4] = mixed_teams(tables[:, PUPIL])
    return tables


def _loss(forecast: Ladders, examples: Examples) -> Tensor:
    """The squared error of each option's value beside the others', plus that of the odds."""
    logits, gains, reached, _ = forecast
    real, weights = examples.options >= 0, examples.weights[:, None]
    with torch.no_grad():
        values = forecast.values().masked_fill(~real, -torch.inf)
        nearness = ((values - values.amax(1, keepdim=True)) / _OUT_OF_THE_RUNNING).exp()
        attention = real * (_LEAST_ATTENTION + (1 - _LEAST_ATTENTION) * nearness)
        gains = gains / (gains.amax((1, 2), keepdim=True) / _LARGEST_GAIN).clamp(min=1)
    errors = ((logits.sigmoid() - reached) * gains).sum(2)
    mean = (errors * attention).sum(1, keepdim=True) / attention.sum(1, keepdim=True)
    gaps = ((errors - mean).square() * attention * weights).sum()
    odds = functional.binary_cross_entropy_with_logits(
        logits, reached, (gains > 0) * weights[..., None], reduction="sum"
    )
    return gaps + _ODDS_WEIGHT * odds


def _one_core() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


class Trainer:
    """The networks and all else that a checkpoint holds. Each step draws on its own seed."""

    def __init__(self, seed: int, start: Model | None = None, new: int = 0) -> None:
        torch.manual_seed(seed)
        self.seed = seed
        self.step = 0
        self.new = new
        """The bits of the rules that `start` has yet to learn."""
        self._old = [loaded(network) for network in start.networks] if start and new else []
        self.networks = [
            [matrix.requires_grad_() for matrix in weights]
            for weights in (map(loaded, start.networks) if start else map(untrained, STAGES))
        ]
        self.optimisers = [
            SOAP(weights, betas=(0.95, 0.99), weight_decay=_DECAY, precondition_frequency=100)
            for weights in self.networks
        ]
        if new:
            # Even held to its old answers, the whole of this network would drift, and play worse.
            first = self.networks[PLAY][0]
            is_blank = ~self._old[PLAY][0].any(1, keepdim=True)
            first.register_hook(lambda slope: slope * is_blank)
            self.optimisers[PLAY] = torch.optim.Adam([first])
        self._threads = ThreadPoolExecutor(
            cpu_count() if DEVICE == "cpu" else 1, initializer=_one_core
        )
        self.wins = start.wins if start else wins.first_guess()
        self.simulator = Simulator(self.networks, self.wins)

    def learn(
        self, hands: int, steps: int, rate: float = 1, stages: Sequence[int] = STAGES
    ) -> None:
        """Take one of `steps` steps, at a rate that falls to nothing by the last."""
        pace = rate * min((self.step + 1) / _WARM_UP_STEPS, 1 - self.step / steps)
        # Under new rules most hands are only bid.
        worth = new_rules.HANDS_WORTH_ONE if self.new else 1
        piece = _HANDS_AT_ONCE * worth
        gather_from = partial(self._gather, hands, piece, stages)
        pieces = list(self._threads.map(gather_from, range(0, hands, piece)))
        for stage in stages:
            columns = map(torch.cat, zip(*(piece[stage] for piece in pieces), strict=True))
            updates = max(hands // worth // _HANDS_PER_UPDATE[stage], 1)
            self.optimisers[stage].param_groups[0]["lr"] = _RATES[stage] * pace
            for batch in zip(*(column.chunk(updates) for column in columns), strict=True):
                self._update(stage, Examples(*batch))
        self.simulator.use(self.networks)
        self.step += 1

    def _gather(self, hands: int, piece: int, stages: Sequence[int], first: int) -> list[Examples]:
        with own_stream(crc32(f"{self.seed}/{self.step}/{first}".encode())):
            tables = mixed_tables(min(hands - first, piece), self.new)
            return gather(self.simulator, tables, stages, new=self.new)

    def _update(self, stage: int, batch: Examples) -> None:
        weights = self.networks[stage]

        def slopes(*columns: Tensor) -> tuple[Tensor, ...]:
            part = Examples(*columns)
            forecast = ladders(part, stage, weights, self.simulator.worths)
            if self.new:
                forecast, part = self._held_to_old(stage, forecast, part)
            return torch.autograd.grad(_loss(forecast, part) / len(batch.tables), weights)

        parts = self._threads.map(slopes, *(column.split(_EXAMPLES_AT_ONCE) for column in batch))
        for matrix, shares in zip(weights, zip(*parts, strict=True), strict=True):
            matrix.grad = sum(shares)
        self.optimisers[stage].step()

    @torch.no_grad()
    def _held_to_old(
        self, stage: int, forecast: Ladders, part: Examples
    ) -> tuple[Ladders, Examples]:
        is_old = ~new_rules.is_new(part.tables, self.new)
        if is_old.any():
            old = Examples(*(column[is_old] for column in part))
            answers = ladders(old, stage, self._old[stage], self.simulator.worths)
            forecast.reached[is_old] = answers.logits.sigmoid()
        emphasis = torch.where(is_old, new_rules.OLD_ANSWERS_WEIGHT, 1)
        return forecast, part._replace(weights=part.weights * emphasis)

    def measure_wins(self, hands: int) -> None:
        self.wins = wins.measure(self.simulator, hands)
        self.simulator = Simulator(self.networks, self.wins)

    def save(self, path: Path) -> None:
        state = {
            "step": self.step,
            "wins": list(self.wins),
            "networks": self.networks,
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        # Written aside first, so that being stopped cannot spoil the last checkpoint.
        draft = path.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, map_location=DEVICE)
        self.step, self.wins = state["step"], WinningChances(*state["wins"])
        for stage in STAGES:
            for matrix, saved in zip(self.networks[stage], state["networks"][stage], strict=True):
                matrix.data.copy_(saved)
            self.optimisers[stage].load_state_dict(state["optimisers"][stage])
        self.simulator = Simulator(self.networks, self.wins)


def lead_over_normal(simulator: Simulator, hands: int, rules: int) -> float:
    """Net points a hand against the Normal level, on the same duplicate deals each time."""
    lead = 0.0
    for team in (0, 1):
        torch.manual_seed(0)
        tables = standard_tables(hands, Standing(10, 10, 0, dealing=True), rules)
        tables[:, PUPIL] = team
        tables[:, STYLE + 1 - team : STYLE + 4 : 2] = NORMAL
        points, _ = simulator.play_out(tables, all_rows(tables))
        lead += float(points.float().mean()) / 2
    return lead
