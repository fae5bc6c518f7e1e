"""The model file says what it was made for, and is refused by code that it does not fit."""

import zlib

import pytest

from euchre.bots import model
from euchre.bots.calibration import calibrated, noise
from euchre.bots.expert import Odds, appraise
from euchre.bots.inputs import bidding, play, reading
from euchre.bots.levels import Level
from euchre.bots.model import MODEL_FILE, Model, ModelMismatchError, shipped_model
from euchre.game.rules import Rules
from support.hands import written


def test_the_model_is_written_as_it_is_read_and_fits_in_840_kb():
    data = MODEL_FILE.read_bytes()
    assert zlib.decompress(shipped_model().to_bytes()) == zlib.decompress(data)
    assert len(data) <= 840_000


def test_a_rule_that_the_model_never_met_is_refused(monkeypatch):
    monkeypatch.setattr(model, "RULE_NAMES", (*model.RULE_NAMES, "three_players"))
    with pytest.raises(ModelMismatchError, match="these rules and no others"):
        Model.from_bytes(MODEL_FILE.read_bytes())


@pytest.mark.parametrize(
    ("module", "name"), [(bidding, "lanes_held"), (play, "_role"), (reading, "_from_top")]
)
def test_inputs_or_outputs_with_another_meaning_are_refused(monkeypatch, module, name):
    monkeypatch.setattr(module, name, lambda *_: 0)
    with pytest.raises(ModelMismatchError, match="other inputs"):
        Model.from_bytes(MODEL_FILE.read_bytes())


def test_a_model_cut_short_is_refused():
    with pytest.raises(ModelMismatchError, match="damaged"):
        Model.from_bytes(MODEL_FILE.read_bytes()[:-1])


def test_a_call_is_likelier_against_weaker_opponents_and_certainty_stays_certain():
    view = written("", "9H").view_on_turn
    easy, expert = (calibrated(Odds(0.6, 0.1), view, x) for x in (Level.EASY, Level.EXPERT))
    assert easy.made > expert.made
    assert calibrated(Odds(1, 0), view, Level.EASY) == Odds(1, 0)
    assert noise(view) == shipped_model().noise[0] > 0


def test_easy_marches_less_often_than_foreseen_at_first_and_more_often_at_the_end():
    first = fourth = written("/ / / 9S", "9H", "call H, discard 9S")
    while len(fourth.table.tricks) < 3:
        fourth = fourth.after(fourth.view_on_turn.legal[0])

    def feared(hand):
        while hand.table.turn % 2 == 0:
            hand = hand.after(hand.view_on_turn.legal[0])
        return calibrated(Odds(0.9, 0.5), hand.view_on_turn, Level.EASY).march

    assert feared(first) < 0.5 < feared(fourth)


def test_a_loner_who_must_take_five_makes_it_only_by_a_march():
    rules = Rules(loner_takes_five=True)
    for actions in ("pass, pass, pass, pass", "pass, pass, pass, pass, alone C"):
        view = written("JC JS AC KC QD", "9H", actions, rules=rules).view_on_turn
        lone = [each.odds for each in appraise(view) if each.odds and each.odds.rule]
        shown = [calibrated(odds, view, level) for odds in lone for level in Level]
        assert shown
        assert all(odds.made == odds.march < 1 for odds in shown)
