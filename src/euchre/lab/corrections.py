"""Fitting the networks' odds to each level of opponents."""

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import NO_TRUMP
from euchre.bots.calibration import (
    CALLING,
    DEFENDING,
    MAKING,
    TRICKS_WITH_A_CHOICE,
    in_trick,
    under_rule,
)
from euchre.bots.inputs.stages import BIDDING, PLAY
from euchre.bots.levels import Level
from euchre.bots.model import Correction
from euchre.lab import company
from euchre.lab.compiled import DEVICE
from euchre.lab.dealing import PUPIL, STYLE, varied_tables
from euchre.lab.draws import below
from euchre.lab.examples import gather, ladders, tricks_done
from euchre.lab.new_rules import HANDS_WORTH_ONE, rule_rates
from euchre.lab.simulator import Simulator

_KINDS = {Level.EASY: company.EASY, Level.NORMAL: company.NORMAL, Level.EXPERT: company.EXPERT}
_APART = p.WITH_NO_TRUMP | p.TAKES_FIVE
_NEWTON_STEPS = 12
# Keeps a fit to a handful of hands near to no correction at all.
_PRIOR_CASES = 20


Fits = dict[str, list[Correction]]
"""For each part that the Expert's team can play: making it, then taking all five."""


class _Sample:
    """Calls and cards against one level, with what was forecast and what happened."""

    @torch.no_grad()
    def __init__(self, simulator: Simulator, opponents: Level, tables: Tensor, new: int) -> None:
        # A lone defence would add a step to some ladders.
        tables[:, p.RULES] &= ~p.LONE_DEFENCE
        tables[:, PUPIL] = below(4, len(tables))
        is_opponent = (torch.arange(4, device=DEVICE) - tables[:, PUPIL, None]) % 2
        tables[:, STYLE : STYLE + 4] = is_opponent * _KINDS[opponents]
        examples = gather(simulator, tables, slips=False, new=new)
        self.bids, self.cards = examples[BIDDING], examples[PLAY]
        self._forecasts = {
            stage: ladders(examples[stage], stage, simulator.networks[stage], simulator.worths)
            for stage in (BIDDING, PLAY)
        }
        cards = self.cards.tables
        self._making = cards[:, p.MAKER, None] % 2 == cards[:, PUPIL, None] % 2

    def calling(self, which: Tensor) -> list[Correction]:
        is_bid = self.bids.tables[:, p.PHASE, None] == p.BIDDING
        return self._corrections(BIDDING, which & is_bid & (self.bids.options >= p.FIRST_CALL))

    def playing(self, which: Tensor) -> Fits:
        # The defenders' steps are the makers', backwards and with the sign changed.
        backwards = self._corrections(PLAY, ~self._making & which[:, None])[::-1]
        return {
            MAKING: self._corrections(PLAY, self._making & which[:, None]),
            DEFENDING: [Correction(x.slope, -x.shift) for x in backwards],
        }

    def _corrections(self, stage: int, which: Tensor) -> list[Correction]:
        logits, gains, reached, _ = self._forecasts[stage]
        opens = [which & (gains[..., step] > 0) for step in (0, 1)]
        return [_line(logits[..., s][on], reached[..., s][on]) for s, on in enumerate(opens)]


def fit(simulator: Simulator, opponents: Level, hands: int) -> Fits:
    """For the usual contracts."""
    tables = varied_tables(hands)
    tables[:, p.RULES] &= ~_APART
    sample = _Sample(simulator, opponents, tables, 0)
    fitted = {CALLING: sample.calling(sample.bids.options >= 0)}
    for played in range(TRICKS_WITH_A_CHOICE):
        parts = sample.playing(tricks_done(sample.cards.tables) == played)
        fitted |= {in_trick(part, played): pair for part, pair in parts.items()}
    return fitted


def fit_apart(simulator: Simulator, opponents: Level, hands: int) -> Fits:
    """For no trumps, and for a loner who must take five."""
    tables = varied_tables(hands * HANDS_WORTH_ONE, rule_rates(_APART), 0)
    sample = _Sample(simulator, opponents, tables, _APART)
    bids, calls, cards = sample.bids.tables, sample.bids.options, sample.cards.tables
    lone_five = (bids[:, p.RULES, None] & p.TAKES_FIVE > 0) & ((calls - p.FIRST_CALL) % 2 == 1)
    at_five = (cards[:, p.RULES] & p.TAKES_FIVE > 0) & (cards[:, p.SITTING_OUT] > 0)
    five = {CALLING: sample.calling(lone_five), **sample.playing(at_five)}
    no_trump = {
        CALLING: sample.calling((calls >= p.call(NO_TRUMP, 0)) & ~lone_five),
        **sample.playing((cards[:, p.TRUMP] == NO_TRUMP) & ~at_five),
    }
    fitted = {under_rule(part, "no_trump"): pair for part, pair in no_trump.items()}
    # To make it is to take all five.
    return fitted | {under_rule(part, "loner_takes_five"): [five[part][1]] * 2 for part in five}


def _line(logits: Tensor, happened: Tensor) -> Correction:
    """Logistic regression of what happened on the log-odds that were given."""
    terms = torch.stack([logits, torch.ones_like(logits)], 1).double()
    line = unchanged = terms.new_tensor([1, 0])
    for _ in range(_NEWTON_STEPS):
        given = (terms @ line).sigmoid()
        slope = terms.T @ (happened - given) + _PRIOR_CASES * (unchanged - line)
        curve = terms.T * (given * (1 - given)) @ terms
        curve.diagonal().add_(_PRIOR_CASES)
        line = line + torch.linalg.solve(curve, slope)
    return Correction(*(round(value, 3) for value in line.tolist()))
