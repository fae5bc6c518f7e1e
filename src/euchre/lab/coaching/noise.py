"""How far is the gap that the coach sees between two options from the true one?

The true gap comes from playing both out on many deals: those on which the other three players
would have done just what they did. They play in the mix of styles that the network trains with.
"""

import json
from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np

from euchre.bots import position as p
from euchre.bots.expert import appraise
from euchre.bots.network import ONE, STORED_ZERO, WEIGHTS_FILE, learned
from euchre.bots.stakes import MOST_POINTS, POINT
from euchre.bots.translate import action_of, card_numbers, mask_of, opening
from euchre.bots.translate import move_of as number_of
from euchre.coach.explain import no_choice
from euchre.coach.facts import equals_of
from euchre.coach.inquiry import NOISE
from euchre.game.cards import DECK
from euchre.game.hand import Hand
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.game.variant import HAND_SIZE
from euchre.lab.compiled import compiled
from euchre.lab.dealing import deal_varied, worth_table
from euchre.lab.forward import Array, Weights, aligned, new_scratch
from euchre.lab.selfplay import seed_slips
from euchre.lab.simulator import HABITUAL, LEARNER, Players, copy_position, play_out, styled_move

_DEALS = 2000
_FEWEST_DEALS = 500
_TRIES = 40_000
_BANDS = (0, 25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 600)
# Of the options that are only just called costly, up to twice the threshold, at most this share
# may in truth be the better one.
_MOST_WRONG = 0.05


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


class Company(NamedTuple):
    players: Players
    tables: Array
    """The styles of the four seats, for many tables, with the network in seat 0."""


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
def _fits(position: Array, moves: Array, styles: Array, worths: Array, players: Players) -> bool:
    """Replay the moves, unless another seat would have chosen otherwise."""
    for recorded in moves:
        move = recorded
        if position[p.TURN]:
            move = styled_move(position, styles, worths, players)
            if move != recorded and position[p.PHASE] != p.DISCARDING:
                return False
        p.make_move(position, move)
    return True


@compiled
def _play_options(trial: Trial, worths: Array, company: Company) -> int:
    """Fill in the results. Returns how many fitting deals were found."""
    start, position, branch, pool, moves, options, results = trial
    found, players = 0, company.players
    for attempt in range(_TRIES):
        styles = company.tables[attempt % len(company.tables)]
        np.random.shuffle(pool)
        copy_position(start, position)
        seat = 1
        for card in pool:
            while seat < 4 and position[p.HELD + seat].bit_count() == HAND_SIZE:
                seat += 1
            if seat < 4:
                position[p.HELD + seat] |= 1 << card
        if _fits(position, moves, styles, worths, players):
            for column, option in enumerate(options):
                copy_position(position, branch)
                p.make_move(branch, option)
                net = play_out(branch, styles, worths, players)
                results[found, column] = worths[0, MOST_POINTS + net] * POINT
            found += 1
            if found == _DEALS:
                break
    return found


def _gaps_at(hand: Hand, moves: list[int], worths: Array, company: Company) -> Iterator[Gap]:
    view, table = hand.view(0), hand.table
    options = appraise(view)
    if no_choice(view, options[0].action):
        return
    equals = equals_of(view, options[0].action)
    best, rest = options[0], [o for o in options if o.action not in equals]
    rest = [option for option in rest if best.worth - option.worth < _BANDS[-1]]
    if not rest:
        return
    start = opening(view)
    for seat, card in table.played:
        start[p.HELD + seat] |= mask_of({card} - {table.up}, None)
    known = {table.up, *view.dealt, *(card for _, card in table.played)}
    pool = [card_numbers(None)[card] for card in DECK if card not in known]
    numbers = [number_of(option.action, table) for option in (best, *rest)]
    lists = (start, start, start, pool, moves, numbers)
    trial = Trial._make([*(np.array(v, np.int64) for v in lists), np.zeros((_DEALS, len(numbers)))])
    results = trial.results[: _play_options(trial, worths, company)]
    if len(results) >= _FEWEST_DEALS:
        for column, option in enumerate(rest, start=1):
            losses = results[:, 0] - results[:, column]
            error = losses.std() / np.sqrt(len(losses))
            yield Gap(table.phase, best.worth - option.worth, losses.mean(), error)


def _gaps(hand: Hand, table: Array, worth: Array, company: Company) -> Iterator[Gap]:
    """At each decision of seat 0, which plays as Normal does, as a person might."""
    position = opening(hand.view(0))
    for seat in SEATS:
        position[p.HELD + seat] = mask_of(hand.deal.dealt(seat), None)
    needs, dealing = position[p.NEED : p.NEED + 2], hand.table.dealer % 2
    worths = np.stack([worth[(*needs, 1 - dealing)], worth[(*needs[::-1], dealing)]])
    styles = np.vstack([[HABITUAL, 0, 0], table[1:]])
    moves: list[int] = []
    while not hand.over:
        if hand.table.turn == 0:
            yield from _gaps_at(hand, moves, worths, company)
        moves.append(int(styled_move(np.array(position), styles, worths, company.players)))
        hand = hand.after(action_of(moves[-1], hand.view_on_turn))
        p.make_move(position, moves[-1])


def report_noise(hands: Iterable[Hand]) -> bool:
    seed_slips(0)
    worth = worth_table(learned().wins)
    tables = deal_varied(np.random.default_rng(0), _TRIES, worth).styles
    company = Company(_shipped_players(), tables[tables[:, 0, 0] == LEARNER])
    sittings = zip(hands, cycle(company.tables), strict=False)
    gaps = [gap for hand, table in sittings for gap in _gaps(hand, table, worth, company)]
    passed = [_report(phase, [gap for gap in gaps if gap.phase is phase]) for phase in NOISE]
    return all(passed)


def _report(phase: Phase, gaps: list[Gap]) -> bool:
    print(
        f"\n{phase.title()}, in thousandths of a point\n gap seen  cases  true gap  in fact better"
    )
    for low, high in pairwise(_BANDS):
        if band := [gap for gap in gaps if low <= gap.seen < high]:
            true = np.mean([gap.true for gap in band])
            print(f"{low:4}-{high:<4} {len(band):6} {true:9.0f} {_share_better(band):15.1%}")
    near = [gap for gap in gaps if gap.seen <= 2 * NOISE[phase]]
    error = np.sqrt(np.mean([(gap.true - gap.seen) ** 2 - gap.error**2 for gap in near]))
    costly = [gap for gap in near if gap.seen > NOISE[phase]]
    print(f"Threshold: {NOISE[phase]}. Root-mean-square error up to twice that: {error:.0f}")
    print(f"Only just costly: {len(costly)}, of which in fact better: {_share_better(costly):.1%}")
    return _share_better(costly) <= _MOST_WRONG


def _share_better(gaps: list[Gap]) -> float:
    return sum(gap.true < 0 for gap in gaps) / max(len(gaps), 1)
