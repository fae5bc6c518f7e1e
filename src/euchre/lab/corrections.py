"""Fitting the networks' odds to each level of opponents."""

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.calibration import CALLING, DEFENDING, MAKING, TRICKS_WITH_A_CHOICE, in_trick
from euchre.bots.inputs.stages import BIDDING, PLAY
from euchre.bots.levels import Level
from euchre.bots.model import Correction
from euchre.lab import company
from euchre.lab.compiled import DEVICE
from euchre.lab.dealing import PUPIL, STYLE, varied_tables
from euchre.lab.draws import below
from euchre.lab.examples import gather, ladders, tricks_done
from euchre.lab.simulator import Simulator

_KINDS = {Level.EASY: company.EASY, Level.NORMAL: company.NORMAL, Level.EXPERT: company.EXPERT}
_NEWTON_STEPS = 12
# Keeps a fit to a handful of hands near to no correction at all.
_PRIOR_CASES = 20


@torch.no_grad()
def fit(simulator: Simulator, opponents: Level, hands: int) -> dict[str, list[Correction]]:
    """For each part that the Expert's team can play: making it, then taking all five."""
    tables = varied_tables(hands)
    # A lone defence would add a step to some ladders.
    tables[:, p.RULES] &= ~p.LONE_DEFENCE
    tables[:, PUPIL] = below(4, hands)
    is_opponent = (torch.arange(4, device=DEVICE) - tables[:, PUPIL, None]) % 2
    tables[:, STYLE : STYLE + 4] = is_opponent * _KINDS[opponents]
    examples = gather(simulator, tables, slips=False)
    bids, cards = examples[BIDDING], examples[PLAY]
    calling = (bids.options >= p.FIRST_CALL) & (bids.tables[:, p.PHASE, None] == p.BIDDING)
    making = cards.tables[:, p.MAKER, None] % 2 == cards.tables[:, PUPIL, None] % 2
    tricks = tricks_done(cards.tables)[:, None]
    forecasts = {
        stage: ladders(examples[stage], stage, simulator.networks[stage], simulator.worths)
        for stage in (BIDDING, PLAY)
    }

    def corrections(stage: int, which: Tensor) -> list[Correction]:
        logits, gains, reached, _ = forecasts[stage]
        opens = [which & (gains[..., step] > 0) for step in (0, 1)]
        return [_line(logits[..., s][on], reached[..., s][on]) for s, on in enumerate(opens)]

    fitted = {CALLING: corrections(BIDDING, calling)}
    for played in range(TRICKS_WITH_A_CHOICE):
        fitted[in_trick(MAKING, played)] = corrections(PLAY, making & (tricks == played))
        # The defenders' steps are the makers', backwards and with the sign changed.
        backwards = corrections(PLAY, ~making & (tricks == played))[::-1]
        fitted[in_trick(DEFENDING, played)] = [Correction(x.slope, -x.shift) for x in backwards]
    return fitted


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
