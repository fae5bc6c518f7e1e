import json
import math
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots.expert import appraise, winning_chance
from euchre.bots.levels import Level
from euchre.bots.natural_play import wary_of_oddities
from euchre.bots.network import ONE, SURE, chance_of
from euchre.bots.players import choose
from euchre.bots.translate import move_of, position_of
from euchre.cli.duplicate import Duel, interval
from euchre.coach.advice import advise
from euchre.formats.protocol import read_request
from euchre.game.relabelling import RELABELLINGS, mirror_images
from euchre.game.rules import STANDARD, Rules
from support.hands import house_courses, look_alike, random_course, written

POSITIONS = Path(__file__).with_name("positions.jsonl")


def experts_move(hand):
    return str(choose(hand.view_on_turn, Level.EXPERT))


@pytest.mark.slow
def test_deals_that_look_the_same_give_the_same_view_move_and_hint():
    random, different = Random(2), 0
    for _ in range(6):
        for hand in random_course(random)[:-1]:
            twin = look_alike(hand, random)
            ours, theirs = hand.view_on_turn, twin.view_on_turn
            assert ours == theirs
            assert [choose(ours, level) for level in Level] == [choose(theirs, x) for x in Level]
            assert advise(ours) == advise(theirs)
            different += twin.deal != hand.deal
    assert different > 100


@pytest.mark.slow
@settings(max_examples=20)
@given(house_courses)
def test_every_level_acts_legally_and_the_expert_rates_every_option(course):
    for view in (hand.view_on_turn for hand in course[:-1]):
        assert all(choose(view, level) in view.legal for level in Level)
        options = appraise(view)
        assert sorted(str(option.action) for option in options) == sorted(map(str, view.legal))
        assert all(first.worth >= second.worth for first, second in pairwise(options))
        for odds in filter(None, (option.odds for option in options)):
            assert 0 <= odds.march <= odds.made <= 1


def test_the_expert_avoids_the_reported_blunders():
    cases = [json.loads(line) for line in POSITIONS.read_text("utf-8").splitlines()]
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


@pytest.mark.parametrize(("up", "hidden"), [("KH", "QH"), ("QH", "KH")])
def test_between_equals_the_expert_plays_the_card_that_it_was_seen_to_pick_up(up, hidden):
    moves = "call H, discard 9S, play JH, play 9H, play TH"
    hand = written(f"JH / 9H / TH / {hidden} 9S AC KC AS", up, moves)
    assert experts_move(hand) == f"play {up}"


@pytest.mark.slow
@settings(max_examples=8)
@given(house_courses, st.sampled_from(RELABELLINGS[1:]))
def test_in_other_suits_every_figure_and_move_is_the_same_but_for_mirror_images(course, way):
    for view in (hand.view_on_turn for hand in course[:-1]):
        twin = way.view(replace(view, dealt=view.dealt[::-1]))
        expected = {replace(each, action=way.action(each.action)) for each in appraise(view)}
        assert set(appraise(twin)) == expected
        for level in Level:
            assert choose(twin, level) in mirror_images(twin)[way.action(choose(view, level))]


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
        ("AC / 9C / 9H 9S TS 9D TD / KS", "call H, discard KS, play AC, play 9C", {"play 9H"}),
        ("KC / 9C / AC TC TS 9D TD / KS", "call H, discard KS, play KC, play 9C", {"play AC"}),
        ("KC / 9C / 9H 9S TS 9D TD / KS", "call H, discard KS, play KC, play 9C", set()),
    ],
    ids=[
        "no trumps",
        "four trumps",
        "dealer",
        "thrown away",
        "overtaking",
        "saving an ace",
        "trumping partner's ace",
        "overtaking a top king",
        "trumping a king with the ace still out",
    ],
)
def test_the_expert_is_wary_of_moves_that_look_foolish(seats, actions, odd):
    view = written(seats, "TH", actions).view_on_turn
    moves = {move_of(action, view.table): str(action) for action in view.legal}
    wary = wary_of_oddities(position_of(view), dict.fromkeys(moves, 0))
    assert {moves[move] for move in moves if wary[move] < 0} == odd


def test_an_odd_card_needs_half_the_gain_once_the_search_has_tried_it():
    seats = "AC AS AD / 9C 9S 9D / 9H TS TD KD QS / QD JC JS"

    def marked_down(actions):
        view = written(seats, "TH", actions).view_on_turn
        moves = [move_of(action, view.table) for action in view.legal]
        return min(wary_of_oddities(position_of(view), dict.fromkeys(moves, 0)).values())

    start, ace = "call H, discard JC, ", "play AC, play 9C"
    tricks = "play AS, play 9S, play TS, play JS, play AD, play 9D, play TD, play QD, "
    assert marked_down(start + ace) == 2 * marked_down(start + tricks + ace) < 0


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


@pytest.mark.slow
def test_normal_beats_easy():
    normal, easy = partial(choose, level=Level.NORMAL), partial(choose, level=Level.EASY)
    duel = Duel(normal, normal, easy, STANDARD, "levels")
    mean, margin = interval([duel.hand(number) for number in range(200)])
    assert mean > margin


def chance_at(rules, score, hands_played=0, dealer=0):
    hand = written("", "9H", rules=rules, score=score, dealer=dealer)
    return winning_chance(replace(hand, hands_played=hands_played), 0)


@pytest.mark.parametrize("target", [5, 10, 21])
def test_the_chance_to_win_rises_with_the_score_and_with_the_deal(target):
    rules = Rules(target)
    chances = [chance_at(rules, (points, 3)) for points in range(target)]
    assert all(low < high for low, high in pairwise(chances))
    assert chance_at(rules, (0, 0)) > 0.5 > chance_at(rules, (0, 0), dealer=1)


def test_in_eight_hands_a_lead_is_worth_more_the_fewer_are_left():
    chances = [chance_at(Rules(hands=8), (5, 0), played) for played in (1, 3, 5, 7)]
    assert all(low < high for low, high in pairwise(chances))
    assert chances[-1] == 1


def test_in_the_last_of_eight_hands_the_expert_plays_for_the_result():
    def move_at(score):
        hand = written("///JH KH QH AS 9C", "9H", "pass, pass, pass", rules=Rules(hands=8))
        return experts_move(replace(hand, score=score, hands_played=7))

    assert move_at((6, 3)) == "alone H"
    assert {move_at((6, 6)), move_at((6, 5))} == {"call H"}


@pytest.mark.parametrize("level", Level)
def test_every_level_uses_the_house_rules_sensibly(level):
    def move(seats, up, actions="", **rules):
        return str(choose(written(seats, up, actions, rules=Rules(**rules)).view_on_turn, level))

    assert move("9C 9D TD TS TC", "AH", farmers_hand=True) == "redeal"
    assert move("9C 9D 9S QS KC", "AH", go_under=True) == "under 9C 9D 9S"
    lone = "pass, pass, pass, pass, alone H"
    assert move("// JH 9H AS 9C TD", "9S", lone, partners_best=True) == "give JH"
    assert move("// AC 9D QS 9C TD", "9S", lone, partners_best=True) == "give AC"
    assert move("/ AH 9H AS KC TD", "9S", lone, defend_alone=True) == "pass"
    assert move("/ JH JD AH KH AS", "9S", lone, defend_alone=True) == "defend"
    assert move("/// JH JD AH KH AS", "B", "call H", benny=True) == "alone H"
    assert move("/// 9C TC QS KD 9D", "B", "call H", benny=True) == "pass"


@pytest.mark.parametrize("level", Level)
def test_every_level_uses_the_family_rules_sensibly(level):
    def move(seats, up, actions="", **rules):
        return str(choose(written(seats, up, actions, rules=Rules(**rules)).view_on_turn, level))

    round_one = "pass, pass, pass, pass"
    assert move("AC KC AD AH AS", "9H", round_one, no_trump=True).endswith(" N")
    assert move("JC JS AC KC 9D", "9H", round_one, no_trump=True).endswith(" C")
    assert move("9C TC QD 9S TH", "9H", round_one, no_trump=True) == "pass"
    assert move("AC KC QC 9D TS", "9H", f"{round_one}, call N", no_trump=True) == "play AC"
    assert move("JC JS AC KC 9D", "9H", round_one) == "alone C"
    assert move("JC JS AC KC 9D", "9H", round_one, loner_takes_five=True) == "call C"
    assert move("JC JS AC KC QC", "9H", round_one, loner_takes_five=True) == "alone C"
    assert move("AC 9D TD TS 9S", "JH", ace_no_face=True) == "redeal"
    assert move("9C TD 9S TH QS", "AH", go_under=True, mixed_under=True) == "under 9C 9S TD"


def test_the_whole_number_logistic_is_the_real_one():
    for logit in [*range(-6000, 6000, 37), -(10**9), 10**9]:
        assert chance_of(logit) / SURE == pytest.approx(
            (1 + math.tanh(logit / ONE / 2)) / 2, abs=1e-4
        )
