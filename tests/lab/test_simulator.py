"""The compiled simulator, against the real engine and the bots that ship."""

from random import Random

import numpy as np
import pytest

from euchre.bots import features as f
from euchre.bots import position as p
from euchre.bots.forecast import forecasts
from euchre.bots.levels import Level, choose
from euchre.bots.network import ONE, STORED_ZERO, WEIGHTS_FILE, learned, read_header
from euchre.bots.stakes import POINT, RESULTS
from euchre.bots.translate import mask_of, opening, position_of
from euchre.game.seats import SEATS
from euchre.lab.dealing import deal_standard, deal_varied, worth_table
from euchre.lab.export import weights_file
from euchre.lab.forward import Weights, aligned, new_scratch
from euchre.lab.selfplay import gather, new_lessons, seed_slips
from euchre.lab.simulator import BEGINNER, HABITUAL, Deals, Players, appraise_turn, play_all
from support.hands import random_course

pytestmark = pytest.mark.xdist_group("numba")


@pytest.fixture(scope="module")
def players():
    """The shipped weights, back in floating point."""
    header, planes = read_header(WEIGHTS_FILE.read_bytes())
    stored, layers = np.frombuffer(planes, np.uint8).astype(np.float32), []
    for shape in (*header["bidding"], *header["play"]):
        both, stored = np.split(stored, [2 * np.prod(shape)])
        low, high = both.reshape(2, *shape)
        layers.append((high * 256 + low - STORED_ZERO) / ONE)
    nets = (Weights(*map(aligned, (*net[:3], net[3].T))) for net in (layers[:4], layers[4:]))
    return Players(*nets, new_scratch())


def test_exporting_gives_back_the_shipped_file(players):
    data = WEIGHTS_FILE.read_bytes()
    assert weights_file(players, learned().wins, read_header(data)[0]["made_by"]) == data


def test_a_batch_ends_as_each_hand_does_in_the_real_engine(players):
    random, levels = Random(3), {HABITUAL: Level.NORMAL, BEGINNER: Level.EASY}
    hands = [random_course(random)[0] for _ in range(300)]
    positions = np.array([opening(hand.view(0)) for hand in hands])
    styles, expected = np.zeros((len(hands), 4, 3), np.int64), []
    for row, start in enumerate(hands):
        styles[row, :, 0] = random.choices(list(levels), k=4)
        positions[row, p.HELD : p.HELD + 4] = [mask_of(start.deal.dealt(s), None) for s in SEATS]
        hand = start
        while not hand.over:
            hand = hand.after(choose(hand.view_on_turn, levels[styles[row, hand.table.turn, 0]]))
        expected.append(hand.table.points[0] - hand.table.points[1])
    worths = np.zeros((len(hands), 2, len(RESULTS)), np.float32)
    assert play_all(Deals(positions, styles, worths), players).tolist() == expected


def test_whole_numbers_value_each_move_as_floating_point_does(players):
    random, worths = Random(5), np.tile(np.array(RESULTS, np.float32), (2, 1))
    points = {net: net * POINT for net in RESULTS}
    for hand in (hand for _ in range(40) for hand in random_course(random)[:6]):
        position = position_of(hand.view_on_turn)
        count = appraise_turn(np.array(position), p.distinct_moves(position), worths, players)
        values = [forecast.mean(points) / POINT for forecast in forecasts(position).values()]
        assert values == pytest.approx(players.scratch.values[:count], abs=0.03)


def test_the_shipped_networks_beat_the_normal_level(players):
    lead, worth = 0, worth_table(learned().wins)
    for team, sign in ((0, 1), (1, -1)):
        deals = deal_standard(np.random.default_rng(0), 10_000, (10, 10), worth)
        deals.styles[:, 1 - team :: 2, 0] = HABITUAL
        lead += sign * play_all(deals, players).mean() / 2
    assert lead > 0.1


def test_lessons_record_play_outs_that_climb_each_ladder_in_order(players):
    bids, cards = new_lessons(200, f.BID_STEPS), new_lessons(200, f.PLAY_STEPS)
    seed_slips(1)
    deals = deal_varied(np.random.default_rng(1), 200, worth_table(learned().wins))
    gather(deals, players, bids, cards, np.zeros(p.SLOTS, np.int64))
    for lessons in (bids, cards):
        reached = lessons.reached[: lessons.size[0]]
        assert len(reached) > 200
        assert (np.diff(reached, axis=2) <= 0).all()
        assert (reached[:, :, 0] >= 0).any(axis=1).all()
        assert (lessons.gains[: len(reached)][reached >= 0] > 0).all()
