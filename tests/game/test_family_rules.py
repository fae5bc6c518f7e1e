"""No trumps, a loner who must take five, ace no face, mixed going under, and 21 points."""

from dataclasses import replace

import pytest

from euchre.game.actions import parse_action
from euchre.game.cards import BENNY, HEARTS, NO_TRUMP, bowers, parse_card, parse_cards
from euchre.game.outcome import Contract, Ending, Result
from euchre.game.refusals import Cause
from euchre.game.rules import RULE_KEYS, Rules, parse_rules
from euchre.game.variant import variant_of
from euchre.words.refusals import cause_of, told_to_player
from euchre.words.rules import GROUPS, RULES, redeal_name, rules_line
from euchre.words.voice import Voice
from support.hands import written

NO_TRUMPS = Rules(no_trump=True)
ROUND_ONE = "pass, pass, pass, pass"


def legal(hand):
    return ", ".join(map(str, hand.view_on_turn.legal))


def refusal(hand, action):
    return hand.view_on_turn.refusal(parse_action(action))


def test_no_trumps_is_called_only_in_round_two_and_only_under_the_rule():
    second = written("", "9H", ROUND_ONE, rules=NO_TRUMPS)
    assert legal(second).endswith("alone S, call N, alone N")
    assert refusal(second.rewound(0), "call N").cause is Cause.NO_TRUMP_TOO_EARLY
    assert refusal(written("", "9H", ROUND_ONE), "call N").cause is Cause.RULE_IS_OFF


def test_a_stuck_dealer_may_call_no_trumps():
    hand = written("", "9H", f"{ROUND_ONE}, pass, pass, pass, alone N", rules=NO_TRUMPS)
    assert hand.table.made == Contract(3, NO_TRUMP, alone=True)
    assert not hand.table.picked_up


def test_must_hold_trump_does_not_bind_a_call_of_no_trumps():
    rules = replace(NO_TRUMPS, must_hold_trump=True)
    assert legal(written("AH KH QH JH TH", "9H", ROUND_ONE, rules=rules)) == "pass, call N, alone N"


def test_with_no_trumps_each_jack_is_in_its_printed_suit_and_the_suit_led_wins():
    seats = "QH / JH JD / JC AS KS QS TS / TH"
    hand = written(seats, "9H", f"{ROUND_ONE}, call N, play QH", rules=NO_TRUMPS)
    assert refusal(hand, "play JD").cause is Cause.MUST_FOLLOW
    hand = hand.after_all(map(parse_action, ("play JH", "play JC", "play TH")))
    assert (hand.table.turn, bowers(NO_TRUMP)) == (0, ())


def test_with_no_trumps_the_benny_is_a_trump_suit_of_one_card():
    rules, called = replace(NO_TRUMPS, benny=True), f"{ROUND_ONE}, call N"
    led = written("B", "9H", f"{called}, play B", rules=rules)
    assert len(led.view_on_turn.legal) == 5
    void = written("AH / B AS KS QS TS", "9H", f"{called}, play AH, play B", rules=rules).table
    assert void.winning(void.trick).card == BENNY
    following = written("AH / B TH", "9H", f"{called}, play AH", rules=rules)
    assert "trump" not in told_to_player(refusal(following, "play B"), Voice())


def test_a_dealer_who_turns_up_the_benny_must_name_a_suit():
    hand = written("", "B", rules=replace(NO_TRUMPS, benny=True))
    assert refusal(hand, "call N").cause is Cause.BLIND_CALL


@pytest.mark.parametrize(
    ("four", "defender", "by_tricks"),
    [
        (False, None, [-2, -2, -2, -2, -2, 4]),
        (True, None, [-4, -4, -4, -2, -2, 4]),
        (False, 1, [-4, -4, -4, -2, -2, 4]),
    ],
)
def test_a_loner_short_of_five_is_euchred_for_two_whatever_else_is_on(four, defender, by_tricks):
    rules = Rules(loner_takes_five=True, euchred_loner_scores_four=four, defend_alone=True)
    ends = [variant_of(rules).outcome(Contract(0, HEARTS, True, defender), n) for n in range(6)]
    assert [end.score[0] - end.score[1] for end in ends] == by_tricks
    assert [end.ending for end in ends] == [Ending.EUCHRE] * 5 + [Ending.LONE_MARCH]
    assert variant_of(rules).outcome(Contract(0, HEARTS), 3).score == (1, 0)


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [("AS 9C 9D TC TD", True), ("AS AD 9D TC TD", False), ("AS JC 9D TC TD", False)],
)
def test_ace_no_face_is_exactly_one_ace_with_nines_and_tens(cards, allowed):
    assert ("redeal" in legal(written(cards, "AH", rules=Rules(ace_no_face=True)))) is allowed
    assert "redeal" not in legal(written(cards, "AH", rules=Rules(farmers_hand=True)))


def test_ace_no_face_does_not_bring_the_farmers_hand_with_it():
    hand = written("9S 9C 9D TC TD", "AH", rules=Rules(ace_no_face=True))
    assert cause_of(refusal(hand, "redeal")) == "a new deal takes one ace with only nines and tens"
    assert redeal_name(hand.dealt[0]) == "Farmer’s hand"
    assert redeal_name(parse_cards("AS 9C 9D TC TD")) == "Ace no face"


def test_with_mixed_under_the_seat_chooses_any_three_of_its_nines_and_tens():
    hand = written("9C 9D TC TD AS", "AH", rules=Rules(go_under=True, mixed_under=True))
    assert legal(hand).count("under") == 4
    assert refusal(hand, "under 9C 9D AS").cause is Cause.NOT_THREE_LOW
    assert parse_card("TD") in hand.after(parse_action("under 9C 9D TC")).view(0).held


def test_mixed_under_does_nothing_without_going_under():
    rules = Rules(mixed_under=True)
    assert "under" not in legal(written("9C 9D TC TD AS", "AH", rules=rules))
    assert rules_line(rules) == rules_line(Rules())


def test_a_game_can_go_to_21():
    variant = variant_of(parse_rules({"target": 21}))
    assert (variant.result((20, 15), 30), variant.result((20, 21), 30)) == (None, Result(1))


def test_every_rule_has_its_words_and_one_group():
    assert sorted(sum(GROUPS.values(), ())) == sorted(RULES) == sorted(RULE_KEYS)
