"""Batches of tables. A table is a row: a position, and after it the style of each seat."""

from collections.abc import Mapping

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import BENNY, LANE
from euchre.bots.stakes import MOST_HANDS, MOST_NEEDED, Standing
from euchre.lab.compiled import DEVICE, Array, for_each_row
from euchre.lab.draws import below, chances

STYLE = p.SLOTS
PUPIL = STYLE + 4
"""The seat whose choices are studied."""
TABLE_SLOTS = PUPIL + 1

PACK = (*(suit * LANE + rank for suit in range(4) for rank in range(6)), BENNY)

_STANDARD_RATE = 0.5
# Otherwise, how often each rule is on.
RULE_RATES = {
    "stick_the_dealer": 0.65,
    "canadian_loner": 0.2,
    "left_of_loner_leads": 0.15,
    "keep_up_card": 0.15,
    "must_hold_trump": 0.12,
    "defend_alone": 0.35,
    "euchred_loner_scores_four": 0.15,
    "farmers_hand": 0.12,
    "go_under": 0.25,
    "partners_best": 0.25,
    "benny": 0.35,
    "no_trump": 0.35,
    "loner_takes_five": 0.2,
    "ace_no_face": 0.12,
    "mixed_under": 0.5,
}
_EARLY_RATE = 0.25
_ENDGAME_RATE = 0.3
_BY_HANDS_RATE = 0.12
_LAST_HAND_RATE = 0.35


@for_each_row
def _deal(row: int, tables: Array, rules: Array, packs: Array) -> None:
    table, pack = tables[row], packs[row]
    p.begin(table, rules[row], 0, pack[20])
    for place in range(20):
        table[p.HELD + place // 5] |= 1 << pack[place]
    table[p.KITTY] = 1 << pack[21] | 1 << pack[22] | 1 << pack[23]


def _dealt(rules: Tensor) -> Tensor:
    """Seat 0 deals, and the Expert sits in every seat."""
    keys = chances(len(rules), len(PACK))
    keys[:, -1] += rules & p.WITH_BENNY == 0
    tables = torch.zeros((len(rules), TABLE_SLOTS), dtype=torch.int64, device=DEVICE)
    _deal(tables, rules, torch.tensor(PACK, device=DEVICE)[keys.argsort(1)])
    return tables


def standard_tables(count: int, dealers: Standing, rules: int = p.STICK) -> Tensor:
    tables = _dealt(torch.full((count,), rules, device=DEVICE))
    tables[:, p.NEED], tables[:, p.NEED + 1], tables[:, p.HANDS_LEFT], _ = dealers
    return tables


def varied_tables(
    count: int, rates: Mapping[str, float] = RULE_RATES, standard: float = _STANDARD_RATE
) -> Tensor:
    """Under any rules, and at any point of either kind of game."""
    rules = sum(
        (chances(count) < rates[name]).long() << bit for bit, name in enumerate(p.RULE_NAMES)
    )
    tables = _dealt(torch.where(chances(count) < standard, p.STICK, rules))
    phase = chances(count, 1)
    needs = 1 + torch.where(phase < _ENDGAME_RATE, below(5, count, 2), below(MOST_NEEDED, count, 2))
    needs = torch.where(phase > 1 - _EARLY_RATE, 7 + below(4, count, 2), needs)
    by_hands = chances(count) < _BY_HANDS_RATE
    left = torch.where(chances(count) < _LAST_HAND_RATE, 1, 1 + below(MOST_HANDS, count))
    points = below(8, count, 2) * (left < MOST_HANDS)[:, None]
    tables[:, p.NEED : p.NEED + 2] = torch.where(by_hands[:, None], p.NO_TARGET - points, needs)
    tables[:, p.HANDS_LEFT] = left * by_hands
    return tables
