"""The compiled simulator against the real engine, a few steps of training, and the audit."""

from collections import Counter
from functools import partial
from random import Random

import pytest

pytest.importorskip("torch", reason="training needs the lab extra")

import torch

from euchre.bots import position as p
from euchre.bots.bits import NO_TRUMP, each
from euchre.bots.easy import easy_move
from euchre.bots.expert import appraise
from euchre.bots.inputs.stages import PLAY
from euchre.bots.levels import Level
from euchre.bots.model import MODEL_FILE, Model, shipped_model
from euchre.bots.normal import normal_move
from euchre.bots.stakes import POINT
from euchre.bots.translate import action_of, mask_of, move_of, open_opening, position_of
from euchre.game.actions import REDEAL, parse_action
from euchre.game.cards import Suit, parse_cards
from euchre.game.relabelling import canonical, mirror_images
from euchre.lab import company
from euchre.lab.__main__ import main as train
from euchre.lab.audit import find_errors
from euchre.lab.choices import Choice, questions_about, seen_values
from euchre.lab.compiled import DEVICE
from euchre.lab.examples import gather
from euchre.lab.fitting import try_deals
from euchre.lab.frozen import as_bytes, frozen, in_bytes
from euchre.lab.networks import forward, loaded
from euchre.lab.simulator import Simulator, all_rows, inputs_of
from euchre.lab.slips import with_slips
from euchre.lab.trainer import Trainer, mixed_tables
from support.hands import random_house_course, written

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def simulator():
    torch.set_num_threads(1)
    return Simulator.of(shipped_model())


def seated(levels, view):
    """In the real suits, by whose order the simulator's players break a tie."""
    position = position_of(view)
    is_easy = levels[view.seat] is Level.EASY
    return action_of(easy_move(position) if is_easy else normal_move(position, 0, 0), view)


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
    views = [canonical(v)[0] for v in views if REDEAL not in v.legal and not v.table.tricks]
    for view, values in zip(views, seen_values(simulator, views).tolist(), strict=True):
        for option in appraise(view):
            images = mirror_images(view)[option.action]
            value = values[min(Choice(view, image).column(image) for image in images)]
            assert option.worth / POINT == pytest.approx(value, abs=0.03, rel=0.02)


def test_a_frozen_network_answers_nearly_as_the_one_that_learns(simulator):
    torch.manual_seed(0)
    for stage, (tables, *_) in enumerate(gather(simulator, mixed_tables(300))):
        weights, inputs = simulator.networks[stage], inputs_of(tables, all_rows(tables), stage)
        outputs = forward(weights, inputs)
        assert (frozen(weights)(inputs) - outputs).std() < 0.03 * outputs.std()
        # Only some processors are given the bytes, but any can check them.
        layers = [as_bytes(matrix.detach()) for matrix in weights]
        if DEVICE == "cpu":
            assert (in_bytes(layers, inputs) - outputs).std() < 0.03 * outputs.std()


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


def test_training_one_network_further_leaves_the_rest_as_it_was(tmp_path):
    out = tmp_path / "model.bin"
    further = ["--start", str(MODEL_FILE), "--only", "play", "--out", str(out)]
    train(["--steps", "2", "--hands", "64", "--checkpoints", str(tmp_path), *further])
    before, after = shipped_model(), Model.from_bytes(out.read_bytes())
    pairs = zip(before.networks, after.networks, strict=True)
    assert [old[0].stored == new[0].stored for old, new in pairs] == [True, True, False]
    assert after.wins == before.wins


def test_only_the_choices_that_a_new_rule_bears_on_are_played_out(simulator):
    torch.manual_seed(0)
    new = p.WITH_NO_TRUMP
    bids, _, cards = gather(simulator, mixed_tables(2000, new), new=new)
    for examples, is_new in (
        (bids, bids.tables[:, p.RULES] & new > 0),
        (cards, cards.tables[:, p.TRUMP] == NO_TRUMP),
    ):
        assert examples.points[is_new].any()
        assert not examples.points[~is_new].any()


def test_learning_a_new_rule_leaves_the_old_weights_of_card_play_as_they_were():
    trainer, old = Trainer(1, shipped_model(), p.WITH_NO_TRUMP), shipped_model().networks[PLAY]
    trainer.learn(500, 2, stages=[PLAY])
    assert all(map(torch.equal, trainer.networks[PLAY][1:], loaded(old)[1:]))
    is_old = loaded(old)[0].any(1)
    assert trainer.networks[PLAY][0][is_old].equal(loaded(old)[0][is_old])


def test_a_seed_fixes_the_training_however_its_threads_take_turns():
    def trained():
        trainer = Trainer(1, shipped_model())
        for _ in range(2):
            trainer.learn(4200, 2, stages=[PLAY])
        return trainer.networks[PLAY][0]

    assert trained().equal(trained())


def test_a_slip_is_any_legal_card_and_equals_are_played_alike():
    torch.manual_seed(0)
    view = written("KC QC 9C 9D TD / / / AS", "9H", "call H, discard AS").view_on_turn
    tables = torch.tensor([[*position_of(view), 0, 0, 0, 0, 0]] * 6000, device=DEVICE)
    king, queen = (move_of(parse_action(f"play {card}"), view.table) for card in ("KC", "QC"))
    made, weights = with_slips(tables, all_rows(tables), torch.full_like(tables[:, 0], queen))
    counts = Counter(made.tolist())
    assert sorted(counts) == each(p.legal_moves(position_of(view)))
    assert (counts[king], counts[queen]) == pytest.approx([6000 / 2.3] * 2, rel=0.05)
    assert weights.square().tolist() == pytest.approx([2.3] * 6000)


def test_the_judges_deals_fit_the_cards_played_and_the_call(simulator):
    torch.manual_seed(0)
    moves = "pass, alone H, play AS, play 9D, play TS"
    view = written("AS KS 9C TC QD / JH JD AH 9D AD / TS", "9H", moves).view(0)
    owners = torch.zeros(120_000, dtype=torch.int64, device=DEVICE)
    tables, _ = try_deals(simulator, questions_about([view]), owners)
    spades, bowers = (mask_of(parse_cards(x), Suit.HEARTS) for x in ("9S JS QS", "JH JD"))
    loners = tables[:, p.HELD + 1].tolist()
    assert len(loners) > 100
    assert all(cards.bit_count() == 4 and not cards & spades for cards in loners)
    assert sum(cards & bowers > 0 for cards in loners) > 0.9 * len(loners)


def test_the_audit_finds_a_blunder_and_clears_the_right_move(simulator):
    torch.manual_seed(0)
    view = written("///JH JD AH KH AS", "9H", "pass, pass, pass").view_on_turn
    choices = [Choice(view, parse_action(text)) for text in ("pass", "alone H")]
    judged, errors = find_errors(simulator, choices, deals=(100, 100))
    assert judged == choices
    assert [(error.choice, str(error.better)) for error in errors] == [(choices[0], "alone H")]
    assert errors[0].loss > 2
