import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots.levels import Level
from euchre.cli.bot import answer
from euchre.coach.advice import advise
from euchre.formats.protocol import LONGEST_REQUEST, read_request, request_for
from euchre.game.rules import BASIC_SWITCHES
from euchre.words.ideas import name_of
from euchre.words.reasons import said
from support.hands import courses, house_courses

OPENING = [[0, "pass"], [1, "call S"], [3, "discard TD"]]
REQUEST = {
    "score": [6, 9],
    "dealer": 3,
    "seat": 3,
    "dealt": ["JS", "9S", "AH", "TD", "KD"],
    "up": "QS",
    "actions": [*OPENING, [0, "play AD"], [1, "play 9D"], [2, "play QD"]],
}


def line(**changes):
    return json.dumps(REQUEST | changes).encode()


def plays(text):
    return [[int(play[0]), f"play {play[1:]}"] for play in text.split()]


LOW = ["9C", "9D", "9H", "AS", "KS"]


def under(actions, **changes):
    return line(rules={"go_under": True}, actions=actions, **changes)


def best(gift, seat=0):
    """The dealer goes alone, and its partner hands over a card."""
    discard = "discard TD" if seat == 3 else "discard ?"
    actions = [[0, "pass"], [1, "pass"], [2, "pass"], [3, "alone S"], [3, discard], gift]
    return line(rules={"partners_best": True}, seat=seat, actions=actions)


@given(courses)
def test_under_the_basic_rules_a_request_has_only_the_basic_keys(course):
    for request in (request_for(hand.view_on_turn) for hand in course[:-1]):
        assert [*request] == ["rules", "score", "dealer", "seat", "dealt", "up", "actions", "legal"]
        assert [*request["rules"]] == ["target", *BASIC_SWITCHES]


@pytest.mark.parametrize("dealt", [[], REQUEST["dealt"]])
def test_a_dealer_who_must_call_blind_is_not_shown_its_cards(dealt):
    assert (
        read_request(line(rules={"benny": True}, up="B", dealt=dealt, actions=[])).view.held == ()
    )


def test_without_its_number_a_hand_is_the_first_that_could_have_the_score():
    assert read_request(line(rules={"hands": 8})).view.hands_played == 4


@pytest.mark.slow
@settings(max_examples=80)
@given(house_courses)
def test_every_real_position_reads_back_as_the_same_view(course):
    for view in (hand.view_on_turn for hand in course[:-1]):
        assert read_request(json.dumps(request_for(view))).view == view


@pytest.mark.parametrize(
    ("request_line", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff", "can't decode byte 0xff"),
        (b"[]", "must be a JSON object"),
        (b"[" * 60_000, "nested too deeply"),
        (b'{"seat": 0}', "no dealer and no dealt and no up"),
        (line(pad="x" * LONGEST_REQUEST), "longer than 64 KiB"),
        (line(up="B"), "B is turned up, but the rule benny is off"),
        (line(actions=OPENING + plays("0B")), "Benny is not in the pack"),
        (line(actions=[[0, "redeal"]]), "house rules do not allow"),
        (line(rules={"benny": True}, up="B", actions=[[3, "alone S"]]), "without looking"),
        (line(rules={"hands": 8}, hand=9), "hand must be 1 to 8"),
        (line(rules={"hands": 8}, hand=3), "score of [6, 9], after 2 hands"),
        (line(rules={"hands": 8}, score=[20, 9]), "in a game of 8 hands"),
        (under([[0, "under 9C 9D TC"]]), "three nines or three tens"),
        (under([[0, "under 9C 9D 9S"]]), "seat 0 cannot hold the 9 of spades"),
        (under([[0, "under 9C 9D 9H"], [0, "pass"], [1, "under TC TH TS"]]), "only one seat"),
        (under([[0, "under 9C 9D 9H"]], dealt=LOW, seat=0), "drawn holds three cards"),
        (under([], dealt=LOW, seat=0, drawn=["AC", "AD", "AH"]), "only then"),
        (under([], dealt=LOW, seat=0, drawn=["AC", "AD", "KS"]), "KS is both dealt and drawn"),
        (under([[0, "under 9C 9D 9H"], [0, "pass"], *OPENING[1:], *plays("09C")]), "put under"),
        (best([1, "give AC"]), "is ? to the others"),
        (best([1, "give ?"], seat=3), "a face-down card is named"),
        (best([1, "give AH"], seat=3), "seat 1 cannot hold the ace of hearts"),
        (line(seat=True), "seat must be 0, 1, 2 or 3"),
        (line(seat=1, actions=[]), "seat 0's turn"),
        (line(score=[10, 0]), "no hand is dealt at a score"),
        (line(score=[1.5, 0]), "two whole numbers"),
        (line(rules={"target": 12}), "target must be one of"),
        (line(explain="yes"), "explain must be true or false"),
        (line(up="JS"), "both dealt and turned up"),
        (line(up="1S"), "not a card"),
        (line(dealt=["JS"] * 5), "JS is dealt twice"),
        (line(actions=[[1, "pass"]]), "action 1: cannot pass: it is seat 0’s turn"),
        (line(actions=[[0, "call H"]]), "only spades can be trumps"),
        (line(actions=[*OPENING[:2], [3, "discard ?"]]), "named to those who saw it"),
        (line(actions=OPENING + plays("0AH")), "seat 0 cannot hold the ace of hearts"),
        (line(actions=OPENING + plays("0AD 1AD")), "ace of diamonds is played twice"),
        (line(actions=OPENING + plays("0AD 19D 2QD 3AH")), "diamonds were led"),
        (line(actions=OPENING + plays("0AD 19C 2QD 3KD 0JD 19D")), "failed to follow"),
        # All three others show out of hearts, but five hearts cannot fit in the kitty.
        (line(actions=OPENING + plays("0AC 19C 2TC 39S 3AH 0AD 19D 2QD")), "no deal"),
        (
            line(
                rules={"must_hold_trump": True},
                actions=OPENING + plays("0AC 19C 2TC 39S 3JS 0AS 19D 2KS"),
            ),
            "fits what the others bid",
        ),
        (
            line(rules={"stick_the_dealer": False}, actions=[[n % 4, "pass"] for n in range(8)]),
            "the hand is over",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_an_error_that_names_the_cause(request_line, cause):
    assert cause in answer(request_line, Level.EXPERT)["error"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 11) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.sampled_from([*REQUEST, "rules", "explain", "legal"]), JSON)
def test_any_value_in_any_field_gets_an_action_or_an_error(key, value):
    assert answer(line(**{key: value}), Level.EXPERT).keys() & {"action", "error"}


def test_explain_adds_the_text_of_the_hint_and_the_name_of_its_idea():
    lessons, passes = [], [[seat, "pass"] for seat in range(3)]
    # Whether to take the right bower with two more trumps, and then a card that is forced.
    for request in (
        line(explain=True, dealt=["AS", "KS", "AH", "9D", "TC"], up="JS", actions=passes),
        line(explain=True),
    ):
        view = read_request(request).view
        action, reason, *_ = advise(view)
        lessons.append(reason.idea and name_of(reason.idea))
        expected = {"action": str(action), "why": said(reason, view), "lesson": lessons[-1]}
        assert answer(request, Level.EXPERT) == expected
    assert [lesson is None for lesson in lessons] == [False, True]


def test_the_command_goes_on_after_errors_with_nothing_installed():
    longest = line().ljust(LONGEST_REQUEST)
    lines = [b"nonsense", b"x" * 300_000, longest + b" ", longest + b"\r", line(unknown=1)]
    run = subprocess.run(
        [sys.executable, "-S", "-m", "euchre", "bot", "--level", "easy"],
        input=b"\n".join(lines),
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONPATH": "src"},
    )
    replies = [json.loads(reply) for reply in run.stdout.splitlines()]
    assert [reply.get("action") for reply in replies] == [None, None, None, "play KD", "play KD"]
