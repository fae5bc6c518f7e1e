import gzip
import json
import math
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots.expert import appraise
from euchre.bots.levels import Level, choose
from euchre.bots.manners import wary_of_oddities
from euchre.bots.network import ONE, SURE, WEIGHTS_FILE, chance_of
from euchre.bots.stakes import winning_chance
from euchre.bots.translate import move_of, position_of
from euchre.cli.duplicate import Duel, interval
from euchre.coach.advice import advise
from euchre.formats.protocol import read_request
from euchre.game.rules import STANDARD, Rules
from support.hands import courses, look_alike, random_course, written

POSITIONS = Path(__file__).with_name("positions.jsonl")


def experts_move(hand):
    return str(choose(hand.view_on_turn, Level.EXPERT))


def test_deals_that_look_the_same_give_the_same_view_move_and_hint():
    random, different = Random(2), 0
    for _ in range(15):
        for hand in random_course(random)[:-1]:
            twin = look_alike(hand, random)
            ours, theirs = hand.view_on_turn, twin.view_on_turn
            assert ours == theirs
            assert [choose(ours, level) for level in Level] == [choose(theirs, x) for x in Level]
            assert advise(ours) == advise(theirs)
            different += twin.deal != hand.deal
    assert different > 250


@settings(max_examples=60)
@given(courses)
def test_every_level_acts_legally_and_the_expert_rates_every_option(course):
    for view in (hand.view_on_turn for hand in course[:-1]):
        assert all(choose(view, level) in view.legal for level in (Level.EASY, Level.NORMAL))
        options = appraise(view)
        assert sorted(str(option.action) for option in options) == sorted(map(str, view.legal))
        assert all(first.worth >= second.worth for first, second in pairwise(options))
        for odds in filter(None, (option.odds for option in options)):
            assert 0 <= odds.march <= odds.made <= 1


def test_the_expert_avoids_the_reported_blunders():
    cases = [json.loads(line) for line in POSITIONS.read_text().splitlines()]
    missed = [
        case["name"]
        for case in cases
        if str(choose(read_request(json.dumps(case["request"])).view, Level.EXPERT))
        not in case["good"]
    ]
    assert len(cases) == 74
    assert len(missed) <= 1, missed


def test_the_expert_goes_alone_for_four_points_but_not_when_one_will_do():
    cards, bidding = "///JH AH KH AS QS", "pass, pass, pass"
    assert experts_move(written(cards, "9H", bidding)) == "alone H"
    assert experts_move(written(cards, "9H", bidding, score=(5, 9))) == "call H"
    thin = written("AH AC JC KS QS", "AD", "pass, pass, pass, pass", score=(9, 8))
    assert not experts_move(thin).startswith("alone")


def test_the_expert_follows_with_the_lowest_of_equals():
    hand = written("AC / KC QC 9D TD QD // AS", "9H", "call H, discard AS, play AC")
    assert experts_move(hand) == "play QC"


def test_the_expert_leads_the_right_bower_from_both():
    hand = written("JH JD AH KH AS", "9C", "pass, pass, pass, pass, call H")
    assert experts_move(hand) == "play JH"


@pytest.mark.parametrize(
    ("seats", "actions", "odd"),
    [
        ("9C TC AS KS 9D", "", {"call H", "alone H"}),
        ("JH AH KH QH 9C", "", {"pass"}),
        ("/ / / 9C TC AS KS 9D", "pass, pass, pass", set()),
        (
            "9C / JH / 9H AS 9S TD QD / KS",
            "call H, discard KS, play 9C, play JH",
            {"play 9H", "play AS"},
        ),
        (
            "9C / AC / TC / KS QH 9S 9D QD",
            "call H, discard KS, play 9C, play AC, play TC",
            {"play QH", "play TH"},
        ),
        ("9C / AC / TC / KS QH AS AD KH", "call H, discard KS, play 9C, play AC, play TC", set()),
    ],
    ids=["no trumps", "four trumps", "dealer", "thrown away", "overtaking", "saving an ace"],
)
def test_the_expert_is_wary_of_moves_that_look_foolish(seats, actions, odd):
    view = written(seats, "TH", actions).view_on_turn
    moves = {move_of(action, view.table): str(action) for action in view.legal}
    wary = wary_of_oddities(position_of(view), dict.fromkeys(moves, 0))
    assert {moves[move] for move in moves if wary[move] < 0} == odd


def test_the_expert_keeps_its_last_trump_under_its_partners_winner():
    hand = written(
        "QS AC TH 9C JC / AD TS JH 9D KH / AH KD QH QC 9S / JD KC KS QD TD",
        "AS",
        "pass, pass, pass, call S, discard 9C, play AD, play KD, play JD, play QS, play AC, "
        "play TS, play QC, play KC, play JH, play AH, play KS, play TH, play QD, play AS, play 9D",
        dealer=0,
        score=(7, 3),
    )
    assert experts_move(hand) == "play QH"


def test_normal_beats_easy():
    normal, easy = partial(choose, level=Level.NORMAL), partial(choose, level=Level.EASY)
    duel = Duel(normal, normal, easy, STANDARD, "levels")
    mean, margin = interval([duel.hand(number) for number in range(200)])
    assert mean > margin


@pytest.mark.parametrize("target", [5, 10, 15])
def test_the_chance_to_win_rises_with_the_score_and_with_the_deal(target):
    rules = Rules(target)
    chances = [winning_chance(rules, (points, 3), 0, 0) for points in range(target + 1)]
    assert all(low < high for low, high in pairwise(chances))
    assert chances[-1] == 1
    assert winning_chance(rules, (0, 0), 0, 0) > 0.5 > winning_chance(rules, (0, 0), 0, 1)


def test_the_whole_number_logistic_is_the_real_one():
    for logit in [*range(-6000, 6000, 37), -(10**9), 10**9]:
        assert chance_of(logit) / SURE == pytest.approx(
            (1 + math.tanh(logit / ONE / 2)) / 2, abs=1e-4
        )


def test_the_weights_fit_in_500_kb():
    assert len(gzip.compress(WEIGHTS_FILE.read_bytes())) <= 500_000
