"""How far is the gap that the coach sees between two options from the true one?

The true gap comes from playing both out on many deals: those on which the other three players
would have done just what they did. Opponents are Normal, and the partner is the network.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from euchre.bots import position as p
from euchre.bots.expert import appraise
from euchre.bots.network import ONE, STORED_ZERO, WEIGHTS_FILE, learned
from euchre.bots.stakes import MOST_POINTS, POINT
from euchre.bots.translate import action_of, card_numbers, mask_of, opening
from euchre.bots.translate import move_of as number_of
from euchre.coach.advice import NOISE
from euchre.coach.explain import equals_of, no_choice
from euchre.game.cards import DECK
from euchre.game.hand import Hand
from euchre.game.seats import SEATS
from euchre.game.table import HAND_SIZE, Phase
from euchre.lab.compiled import compiled
from euchre.lab.dealing import worth_table
from euchre.lab.forward import Array, Weights, aligned, new_scratch
from euchre.lab.selfplay import seed_slips
from euchre.lab.simulator import HABITUAL, LEARNER, Players, copy_position, play_out, styled_move

_STYLES = np.array([[LEARNER, 0, 0], [HABITUAL, 0, 0]] * 2)
_DEALS = 1500
_FEWEST_DEALS = 500
_TRIES = 60_000
_BANDS = (0, 25, 50, 75, 100, 150, 200, 300, 500)
# The error is taken where the threshold lies, among gaps smaller than this.
_NEAR = 300
# At most this share of the options called costly may, in truth, be the better one.
_MOST_WRONG = 0.01


class Gap(NamedTuple):
    """Between the advised option and another, in thousandths of a point."""

    phase: Phase
    seen: int
    true: float
    error: float
    """The standard error of `true`."""


class Trial(NamedTuple):
    """One decision, and room to work on it: compiled code cannot allocate."""

    start: Array
    """The position before the first bid, holding only the cards that seat 0 has seen since."""
    position: Array
    branch: Array
    pool: Array
    """The other cards."""
    moves: Array
    options: Array
    results: Array
    """[deal, option]"""


def _shipped_players() -> Players:
    line, _, planes = WEIGHTS_FILE.read_bytes().partition(b"\n")
    header, stored, nets = json.loads(line), np.frombuffer(planes, np.uint8).astype(int), []
    for name in ("bidding", "play"):
        layers = []
        for rows, units in header[name]:
            low, high, stored = np.split(stored, [rows * units, 2 * rows * units])
            layers.append(np.float32((256 * high + low - STORED_ZERO) / ONE).reshape(rows, units))
        nets.append(Weights(*map(aligned, (*layers[:-1], layers[-1].T))))
    return Players(nets[0], nets[1], new_scratch())


@compiled
def _fits(position: Array, moves: Array, worths: Array, players: Players) -> bool:
    """Replay the moves, unless another seat would have chosen otherwise."""
    for recorded in moves:
        move = recorded
        if position[p.TURN]:
            move = styled_move(position, _STYLES, worths, players)
            if move != recorded and position[p.PHASE] != p.DISCARDING:
                return False
        p.make_move(position, move)
    return True


@compiled
def _play_options(trial: Trial, worths: Array, players: Players) -> int:
    """Fill in the results. Returns how many fitting deals were found."""
    start, position, branch, pool, moves, options, results = trial
    found = 0
    for _ in range(_TRIES):
        np.random.shuffle(pool)
        copy_position(start, position)
        seat = 1
        for card in pool:
            while seat < 4 and position[p.HELD + seat].bit_count() == HAND_SIZE:
                seat += 1
            if seat < 4:
                position[p.HELD + seat] |= 1 << card
        if _fits(position, moves, worths, players):
            for column, option in enumerate(options):
                copy_position(position, branch)
                p.make_move(branch, option)
                net = play_out(branch, _STYLES, worths, players)
                results[found, column] = worths[0, MOST_POINTS + net] * POINT
            found += 1
            if found == _DEALS:
                break
    return found


def _gaps_at(hand: Hand, moves: list[int], worths: Array, players: Players) -> Iterator[Gap]:
    view, table = hand.view(0), hand.table
    options = appraise(view)
    if no_choice(view, options[0].action):
        return
    equals = equals_of(view, options[0].action)
    best, rest = options[0], [o for o in options if o.action not in equals][:3]
    start = opening(view)
    for seat, card in table.played:
        start[p.HELD + seat] |= mask_of({card} - {table.up}, None)
    known = {table.up, *view.dealt, *(card for _, card in table.played)}
    pool = [card_numbers(None)[card] for card in DECK if card not in known]
    numbers = [number_of(option.action, table) for option in (best, *rest)]
    lists = (start, start, start, pool, moves, numbers)
    trial = Trial._make([*(np.array(v, np.int64) for v in lists), np.zeros((_DEALS, len(numbers)))])
    results = trial.results[: _play_options(trial, worths, players)]
    if len(results) >= _FEWEST_DEALS:
        for column, option in enumerate(rest, start=1):
            losses = results[:, 0] - results[:, column]
            error = losses.std() / np.sqrt(len(losses))
            yield Gap(table.phase, best.worth - option.worth, losses.mean(), error)


def _gaps(hand: Hand, worth: Array, players: Players) -> Iterator[Gap]:
    """At each decision of seat 0, which plays as Normal does, as a person might."""
    position = opening(hand.view(0))
    for seat in SEATS:
        position[p.HELD + seat] = mask_of(hand.deal.dealt(seat), None)
    needs, dealing = position[p.NEED : p.NEED + 2], hand.table.dealer % 2
    worths = np.stack([worth[(*needs, 1 - dealing)], worth[(*needs[::-1], dealing)]])
    styles = np.vstack([_STYLES[1], _STYLES[1:]])
    moves: list[int] = []
    while not hand.over:
        if hand.table.turn == 0:
            yield from _gaps_at(hand, moves, worths, players)
        moves.append(int(styled_move(np.array(position), styles, worths, players)))
        hand = hand.after(action_of(moves[-1], hand.view_on_turn))
        p.make_move(position, moves[-1])


def report_noise(hands: Iterable[Hand]) -> bool:
    seed_slips(0)
    players, worth = _shipped_players(), worth_table(learned().wins)
    gaps = [gap for hand in hands for gap in _gaps(hand, worth, players)]
    passed = [_report(phase, [gap for gap in gaps if gap.phase is phase]) for phase in NOISE]
    return all(passed)


def _report(phase: Phase, gaps: list[Gap]) -> bool:
    print(
        f"\n{phase.title()}, in thousandths of a point\n gap seen  cases  true gap  in fact better"
    )
    for low, high in zip(_BANDS, (*_BANDS[1:], np.inf), strict=True):
        if band := [gap for gap in gaps if low <= gap.seen < high]:
            true = np.mean([gap.true for gap in band])
            print(f"{low:5} up {len(band):7} {true:9.0f} {_share_better(band):15.1%}")
    near = [gap for gap in gaps if gap.seen < _NEAR]
    error = np.sqrt(np.mean([(gap.true - gap.seen) ** 2 - gap.error**2 for gap in near]))
    costly = [gap for gap in gaps if gap.seen > NOISE[phase]]
    print(f"Root-mean-square error under {_NEAR}: {error:.0f}. Threshold: {NOISE[phase]}")
    print(f"Called costly: {len(costly)}, of which in fact better: {_share_better(costly):.1%}")
    return _share_better(costly) <= _MOST_WRONG


def _share_better(gaps: list[Gap]) -> float:
    return sum(gap.true < 0 for gap in gaps) / len(gaps)
