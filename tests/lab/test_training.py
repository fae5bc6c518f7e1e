"""The compiled simulator against the real engine, a few steps of training, and the audit."""

from functools import partial
from random import Random

import pytest

pytest.importorskip("torch", reason="training needs the lab extra")

import torch

from euchre.bots.expert import appraise
from euchre.bots.inputs.stages import PLAY
from euchre.bots.levels import Level, choose
from euchre.bots.model import Model, shipped_model
from euchre.bots.stakes import POINT
from euchre.bots.translate import open_opening
from euchre.game.actions import REDEAL, parse_action
from euchre.lab import company
from euchre.lab.__main__ import main as train
from euchre.lab.audit import find_errors
from euchre.lab.choices import Choice, seen_values
from euchre.lab.compiled import DEVICE
from euchre.lab.simulator import Simulator, all_rows
from euchre.lab.trainer import Trainer
from support.hands import random_house_course, written

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def simulator():
    torch.set_num_threads(1)
    return Simulator.of(shipped_model())


def seated(levels, view):
    return choose(view, levels[view.seat])


def test_a_batch_ends_as_each_hand_does_in_the_real_engine(simulator):
    random, kinds = Random(3), {Level.NORMAL: company.NORMAL, Level.EASY: company.EASY}
    tables, expected = [], []
    for _ in range(200):
        hand, levels = random_house_course(random)[0], random.choices(list(kinds), k=4)
        tables.append([*open_opening(hand), *(kinds[level] for level in levels), 0])
        ours, theirs = hand.played_out(partial(seated, levels)).table.points
        expected.append(ours - theirs)
    batch = torch.tensor(tables, device=DEVICE)
    assert simulator.play_out(batch, all_rows(batch))[0].tolist() == expected


def test_whole_numbers_value_each_move_as_floating_point_does(simulator):
    random = Random(5)
    views = [hand.view_on_turn for _ in range(40) for hand in random_house_course(random)[:-1][:6]]
    views = [view for view in views if REDEAL not in view.legal and not view.table.tricks]
    for view, values in zip(views, seen_values(simulator, views)[0].tolist(), strict=True):
        for option in appraise(view):
            value = values[Choice(view, option.action).column(option.action)]
            assert option.worth / POINT == pytest.approx(value, abs=0.03, rel=0.02)


def test_one_command_trains_a_few_steps_and_writes_a_whole_model(tmp_path):
    out = tmp_path / "model.bin"
    train(["--steps", "3", "--hands", "64", "--checkpoints", str(tmp_path), "--out", str(out)])
    model = Model.from_bytes(out.read_bytes())
    assert model.made_by == {"seed": 1, "steps": 3, "hands": 192}
    assert model.calibration.keys() == set(Level)

    resumed, fresh = Trainer(1), Trainer(1)
    resumed.resume(next(tmp_path.glob("*.pt")))
    assert resumed.step == 3
    assert not resumed.networks[PLAY][0].equal(fresh.networks[PLAY][0])


def test_the_audit_finds_a_blunder_and_clears_the_right_move(simulator):
    torch.manual_seed(0)
    view = written("///JH JD AH KH AS", "9H", "pass, pass, pass").view_on_turn
    choices = [Choice(view, parse_action(text)) for text in ("pass", "alone H")]
    judged, errors = find_errors(simulator, choices, deals=(100, 100))
    assert judged == choices
    assert [(error.choice, str(error.better)) for error in errors] == [(choices[0], "alone H")]
    assert errors[0].loss > 2
