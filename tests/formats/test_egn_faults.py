"""A faulty hand is named with its cause, and the other hands still open."""

import pytest

from euchre.formats.egn.reader import read_game
from euchre.game.cards import parse_card, parse_cards
from euchre.game.record import Fault
from support.records import MADE, document_of, file_of

STATE, BIDDING, TRICKS = ("initialState",), ("phases", 0), ("phases", 1, "tricks")
EXCHANGES = (*BIDDING, "cardExchanges")


def middle_hand_with(path, value):
    document = document_of(MADE, MADE, MADE)
    node = document["deals"][1]
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return read_game(file_of(document))


@pytest.mark.parametrize(
    ("path", "value", "kind", "cause"),
    [
        (TRICKS, [["Ah", "9h", "Th", "Ad"]], Fault.RENEGE, "while holding the queen of hearts"),
        ((*TRICKS, 1, 0), "Ah", Fault.IMPOSSIBLE_CARD, "ace of hearts is played twice"),
        ((*TRICKS, 1, 3), "9d", Fault.IMPOSSIBLE_CARD, "had already been discarded"),
        ((*TRICKS, 0, 0), "Qs", Fault.IMPOSSIBLE_CARD, "only the dealer can hold"),
        ((*TRICKS, 1), ["Kh", "As", "Jd"], Fault.INCOMPLETE, "should have 4 cards, and has 3"),
        ((*TRICKS, 4), [], Fault.INCOMPLETE, "play stops after 16 of 20 cards"),
        ((*TRICKS, 2, 1), "Xx", Fault.INCOMPLETE, "given as unknown"),
        ((*TRICKS, 2, 1), "B", Fault.IMPOSSIBLE_CARD, "Benny is not in the pack"),
        ((*TRICKS, 2, 1), "Zz", Fault.MALFORMED, "'Zz' is not a card"),
        ((*BIDDING, "calls"), ["h"], Fault.ILLEGAL_BID, "only spades can be trumps"),
        ((*BIDDING, "calls"), ["Pass"] * 8, Fault.ILLEGAL_BID, "the dealer is stuck"),
        ((*BIDDING, "calls"), ["Order", "Pass"], Fault.ILLEGAL_BID, "after the bidding was over"),
        ((*BIDDING, "calls"), ["Pass"] * 4 + ["n"], Fault.ILLEGAL_BID, "allow_no_trump is off"),
        (EXCHANGES, [{}], Fault.MALFORMED, "has a receiver and cards"),
        (EXCHANGES, [{"receiver": 1, "cards": ["Ah"]}], Fault.ILLEGAL_BID, "under partners_best"),
        (EXCHANGES, [{"receiver": 1, "cards": []}], Fault.ILLEGAL_BID, "go_under is off"),
        (EXCHANGES, [{"sender": 0, "receiver": 1}], Fault.UNSUPPORTED_RULE, "neither going under"),
        ((*STATE, "upCard"), "B", Fault.IMPOSSIBLE_CARD, "not in the pack under these rules"),
        ((*STATE, "dealer"), 7, Fault.MALFORMED, "the dealer must be 0 to 3"),
        ((*STATE, "upCard"), "Ah", Fault.IMPOSSIBLE_CARD, "both turned up and in your hand"),
    ],
)
def test_a_faulty_hand_is_named_and_the_others_open(path, value, kind, cause):
    game = middle_hand_with(path, value)
    assert {problem.hand for problem in game.problems} == {2}
    assert game.problems[0].kind is kind
    assert cause in str(game.problems[0])
    assert game.score is None
    assert game.hands[0].points == game.hands[2].points == (0, 1)


def with_metadata(**fields):
    document = document_of(MADE, MADE)
    document["metadata"] |= fields
    return read_game(file_of(document))


def test_a_hand_after_the_game_was_won_is_named_and_still_opens():
    game = with_metadata(initialScore=[3, 9])
    assert [(p.hand, p.kind) for p in game.problems] == [(2, Fault.AFTER_GAME_OVER)]
    assert game.hands[1].table == MADE.table
    assert game.score is None


def test_a_final_score_that_the_hands_do_not_make_is_named():
    game = with_metadata(finalScore=[0, 5])
    assert [problem.kind for problem in game.problems] == [Fault.WRONG_SCORE]
    assert game.score == (0, 2)


@pytest.mark.parametrize(
    ("rule", "value", "matters"),
    [
        ("num_players", 3, True),
        ("min_rank", 7, True),
        ("four_trick_tokens", True, True),
        ("loner_euchred_score", 3, False),
        ("loner_march_score", 5, False),
    ],
)
def test_a_rule_that_we_lack_is_a_problem_only_where_it_bites(rule, value, matters):
    game = with_metadata(ruleset={rule: value})
    assert [rule in problem.why for problem in game.problems] == [True, True] * matters
    assert game.score == (None if matters else (0, 2))


def test_hands_that_a_file_does_not_list_are_worked_out_from_the_play():
    document = document_of(MADE)
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    hand = read_game(file_of(document)).hands[0]
    assert set(hand.dealt[1]) == set(MADE.deal.dealt(1))
    assert set(hand.dealt[3]) == set(parse_cards("9S AD KD QH"))
    assert (hand.discard, hand.kitty) == (None, (parse_card("QS"),))


def test_a_card_played_twice_does_not_make_a_renege_of_the_tricks_between():
    document = document_of(MADE)
    document["deals"][0]["phases"][1]["tricks"][4][0] = "9h"
    assert [problem.kind for problem in read_game(file_of(document)).problems] == [
        Fault.IMPOSSIBLE_CARD
    ]
