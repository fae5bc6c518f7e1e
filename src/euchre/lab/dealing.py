"""Random hands to learn from: every score, house rule and mix of players."""

import numpy as np

from euchre.bots import position as p
from euchre.bots.stakes import MOST_NEEDED, POINT, RESULTS, WinTable, chances_after, worths
from euchre.bots.translate import card_numbers
from euchre.lab.compiled import compiled
from euchre.lab.forward import Array
from euchre.lab.simulator import LEARNER, Deals

_PRINTED = np.array(list(card_numbers(None).values()))
# How often each house rule is on, in the order of the bits of RULES.
_RULE_RATES = (0.82, 0.12, 0.12, 0.15, 0.12)
_ENDGAME_RATE = 0.3
_SELF_PLAY_RATE = 0.25
# Otherwise, how often a seat is each kind of player, from LEARNER to BEGINNER.
_PARTNERS = (0.5, 0.1, 0.12, 0.25, 0.03)
_OPPONENTS = (0.1, 0.12, 0.23, 0.5, 0.05)
# People lean to the timid side, above all about going alone.
_CAUTION = (-6, 15)
_LONE_CAUTION = (-4, 22)


def worth_table(wins: WinTable) -> Array:
    """Points' worth at [our need, their need, whether we deal, net result + 4]."""
    table = np.zeros((MOST_NEEDED + 1, MOST_NEEDED + 1, 2, len(RESULTS)), np.float32)
    for ours, theirs, dealing in np.ndindex(MOST_NEEDED, MOST_NEEDED, 2):
        chances = chances_after(wins, ours + 1, theirs + 1, dealing=bool(dealing))
        table[ours + 1, theirs + 1, dealing] = list(worths(chances).values())
    return table / POINT


@compiled
def _begin_all(positions: Array, rules: Array, packs: Array) -> None:
    for hand in range(len(positions)):
        p.begin(positions[hand], rules[hand], 0, packs[hand, 20])
        for place in range(20):
            positions[hand, p.HELD + place // 5] |= 1 << packs[hand, place]


def deal(random: np.random.Generator, needs: Array, rules: Array, worth: Array) -> Deals:
    """A hand for each row of `needs`, dealt by seat 0, with the learner in every seat."""
    count = len(needs)
    positions = np.zeros((count, p.SLOTS), np.int64)
    _begin_all(positions, rules, random.permuted(np.tile(_PRINTED, (count, 1)), axis=1))
    positions[:, p.NEED : p.NEED + 2] = needs
    dealers, others = needs.T
    stakes = np.stack([worth[dealers, others, 1], worth[others, dealers, 0]], axis=1)
    return Deals(positions, np.zeros((count, 4, 3), np.int64), stakes)


def deal_standard(random: np.random.Generator, count: int, needs: Array, worth: Array) -> Deals:
    return deal(random, np.tile(needs, (count, 1)), np.full(count, p.STICK), worth)


def deal_varied(random: np.random.Generator, count: int, worth: Array) -> Deals:
    most = np.where(random.random((count, 1)) < _ENDGAME_RATE, 5, MOST_NEEDED)
    needs = random.integers(1, most + 1, (count, 2))
    switches = random.random((count, len(_RULE_RATES))) < _RULE_RATES
    deals = deal(random, needs, switches @ (1 << np.arange(len(_RULE_RATES))), worth)

    kinds = np.zeros((count, 4), np.int64)
    for seat, rates in ((1, _OPPONENTS), (2, _PARTNERS), (3, _OPPONENTS)):
        kinds[:, seat] = random.choice(len(rates), count, p=rates)
    kinds[random.random(count) < _SELF_PLAY_RATE] = LEARNER
    seats = (np.arange(4) + random.integers(4, size=(count, 1))) % 4
    kinds = np.take_along_axis(kinds, seats, axis=1)
    deals.styles[..., 0] = kinds
    for column, bounds in ((1, _CAUTION), (2, _LONE_CAUTION)):
        deals.styles[..., column] = random.integers(*bounds, (count, 4)) * (kinds != LEARNER)
    return deals
