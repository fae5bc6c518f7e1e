"""The house rules in recorded games: as we write them, and as others might."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.cli.main import main
from euchre.coach.review import decisions, view_of
from euchre.formats.egn.reader import read_game
from euchre.formats.egn.writer import write_game
from euchre.game.actions import HIDDEN_DISCARD
from euchre.game.cards import parse_card, parse_cards
from euchre.game.record import Fault, GameRecord
from euchre.game.rules import RULE_SETS, STANDARD, Rules
from euchre.game.table import Move
from support.hands import house_courses, random_house_rules
from support.records import document_of, file_of, hand_of, random_game


def played(*args, **kwargs):
    return hand_of(*args, **kwargs).played_out(lambda view: view.legal[0])


UNDER = played("9C 9D 9H 9S AH", "QS", "under 9D 9H 9S, call S", rules=Rules(go_under=True))
BEST = played("AH / / JS", "QS", "alone S", rules=Rules(partners_best=True))
DUEL = played("///AH", "QS", "alone S, discard AH, pass, defend", rules=Rules(defend_alone=True))


def bidding(document):
    return document["deals"][0]["phases"][0]


def read(document):
    return read_game(file_of(document))


def essentials(hand):
    cards = [set(cards) for cards in (*hand.dealt, hand.kitty)]
    return hand.moves, cards, hand.drawn, hand.score, hand.hands_played


@pytest.mark.parametrize("seed", range(30))
def test_a_game_reads_back_as_it_was_written_under_any_rules(seed):
    rules = random_house_rules(Random(seed))
    game = random_game(seed, replace(rules, target=10) if rules.hands else rules)
    copy = read_game(write_game(game).encode())
    assert (copy.rules, copy.score, copy.problems) == (game.rules, game.score, ())
    counted = [hand for hand in game.hands if not hand.table.redealt]
    assert [*map(essentials, copy.hands)] == [*map(essentials, counted)]


@pytest.mark.slow
@settings(max_examples=80)
@given(house_courses)
def test_from_the_play_alone_a_hand_scores_the_same_and_no_card_is_put_in_a_wrong_hand(course):
    hand = course[-1]
    document = json.loads(write_game(GameRecord(hand.table.rules, (hand,))))
    for deal in document["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
        if hand.table.went_under is None:
            deal["phases"][0].pop("cardExchanges", None)
    del document["metadata"]["finalScore"]
    game = read(document)
    assert game.problems == ()
    for copy in game.hands:
        assert copy.points == hand.points
        assert all(
            {*known} <= {*own, *hand.drawn}
            for known, own in zip(copy.dealt, hand.dealt, strict=True)
        )
        assert copy.given in (None, hand.given)
        # What is judged must be a whole position, with a stand-in for any unknown discard.
        for view in (view_of(copy, move) for move in decisions(copy)):
            assert Move(view.seat, HIDDEN_DISCARD) not in view.moves
            assert choose(view, Level.NORMAL) in view.legal


@pytest.mark.parametrize(
    ("rules", "keys"),
    [
        (STANDARD, {"winning_score": 10}),
        (RULE_SETS["league_night"], {"num_deals": 8}),
        (RULE_SETS["british"], {"winning_score": 11, "defend_alone": True, "joker": True}),
        (
            Rules(euchred_loner_scores_four=True, farmers_hand=True),
            {"winning_score": 10, "loner_euchred_score": 4, "farmers": True},
        ),
        (Rules(21, no_trump=True), {"winning_score": 21, "allow_no_trump": True}),
    ],
)
def test_each_rule_is_written_under_the_formats_own_key(rules, keys):
    ruleset = json.loads(write_game(GameRecord(rules, ())))["metadata"]["ruleset"]
    always = ("std", "canadian", "loner_lead")
    assert {key: value for key, value in ruleset.items() if key not in always} == keys


def test_the_three_put_under_are_read_from_either_side_of_the_swap():
    document = document_of(UNDER)
    assert read(document).hands[0].table.put_under == parse_cards("9D 9H 9S")
    del document["deals"][0]["initialState"]["playerCards"]
    for seats in ({"sender": 0, "receiver": 4}, {"receiver": 0}):
        bidding(document)["cardExchanges"] = [seats | {"cards": ["9d", "9h", "9s"]}]
        game = read(document)
        assert (game.problems, game.hands[0].table) == ((), UNDER.table)


def test_with_every_hand_listed_the_cards_drawn_are_the_kitty():
    thrown_in = played(
        "9C 9D 9H", "QS", "under 9C 9D 9H", rules=Rules(stick_the_dealer=False, go_under=True)
    )
    document = document_of(thrown_in)
    bidding(document)["cardExchanges"][0]["cards"] = ["Xx"] * 3
    assert set(read(document).hands[0].drawn) == set(thrown_in.drawn)


def test_a_card_put_under_cannot_be_played():
    document = document_of(UNDER)
    bidding(document)["cardExchanges"] = [{"sender": 0, "receiver": 4, "cards": ["9d", "9h", "9s"]}]
    document["deals"][0]["phases"][1]["tricks"][0][1] = "9d"
    assert "9 of diamonds was put under" in read(document).problems[0].why


def test_a_card_handed_over_unrecorded_is_found_from_the_play():
    document = document_of(BEST)
    del bidding(document)["cardExchanges"]
    hand = read(document).hands[0]
    assert (hand.given, hand.makers_discard) == (parse_card("JS"), parse_card("AH"))


def test_a_comment_stays_on_its_call_after_a_seat_has_gone_under():
    document = document_of(UNDER)
    bidding(document)["callAnnotations"] = {"0": ["Bold"]}
    hand = read(document).hands[0]
    assert str(hand.actions[hand.comments[0].move]) == "call S"


def test_a_lone_defender_must_be_a_defender_and_allowed_by_the_rules():
    document = document_of(DUEL)
    assert bidding(document)["aloneDefender"] == 3
    bidding(document)["aloneDefender"] = 2
    assert "one of the makers" in read(document).problems[0].why
    del document["metadata"]["ruleset"]["defend_alone"]
    assert "defend_alone is off" in read(document).problems[0].why


def test_a_deal_that_stops_at_a_farmers_hand_is_a_redeal_and_not_one_of_the_eight():
    rules = Rules(farmers_hand=True, stick_the_dealer=False, hands=8)
    thrown_in = hand_of("", "QS", "pass, " * 8, rules=rules)
    document = document_of(hand_of("/ 9C 9D 9H TC TD", "QS", "pass", rules=rules), *[thrown_in] * 9)
    game = read(document)
    assert game.hands[0].table.redealt
    assert [(p.hand, p.kind) for p in game.problems] == [(10, Fault.AFTER_GAME_OVER)]


@pytest.mark.parametrize(
    ("cards", "faults"), [("9C 9D TH AC KC", []), ("9C 9D QH AC KC", [Fault.INCOMPLETE])]
)
def test_the_formats_farmer_needs_only_three_nines_and_tens(cards, faults):
    stopped = hand_of(f"/ {cards}", "QS", "pass", rules=Rules(farmers_hand=True))
    game = read(document_of(stopped))
    assert [problem.kind for problem in game.problems] == faults
    assert (game.hands[0].table.redealt, game.hands[0].dealt) == (not faults, stopped.dealt)


@pytest.mark.parametrize(
    ("cards", "is_redeal"),
    [("9C 9D TH TC AC", True), ("9C 9D TH TC 9H", False), ("9C 9D TH AH AC", False)],
)
def test_a_deal_that_stops_at_an_ace_and_no_face_is_a_redeal(cards, is_redeal):
    stopped = hand_of(f"/ {cards}", "QS", "pass", rules=Rules(ace_no_face=True))
    assert read(document_of(stopped)).hands[0].table.redealt == is_redeal


def test_no_trumps_is_the_call_n_and_has_no_bowers():
    hand = played("JS", "QS", "pass, " * 4 + "call N", rules=Rules(no_trump=True))
    document = document_of(hand)
    assert bidding(document)["calls"][4:] == ["n"]
    game = read(document)
    assert (game.problems, game.hands[0].moves, game.score) == ((), hand.moves, hand.points)
    document["deals"][0]["phases"][1]["tricks"][0][0] = "R"
    assert "no trumps has none" in read(document).problems[0].why
    del document["metadata"]["ruleset"]["allow_no_trump"]
    assert read(document).problems[0].kind is Fault.ILLEGAL_BID


def test_a_loner_short_of_five_costs_two_even_where_a_euchred_one_costs_four():
    rules = Rules(loner_takes_five=True, euchred_loner_scores_four=True)
    hand = played("JS JC AS KS 9H / AH KH QH JH TH", "9S", "alone S", rules=rules)
    game = read(document_of(hand))
    assert (hand.table.tricks_won, game.score, game.problems) == ((4, 1), (0, 2), ())


def test_a_file_that_goes_under_with_mixed_cards_is_read_so_without_saying_it():
    rules = Rules(go_under=True, mixed_under=True)
    hand = played("9C TD 9H AS AH", "QS", "under 9C TD 9H, call S", rules=rules)
    document = document_of(hand)
    del document["metadata"]["description"]
    game = read(document)
    assert (game.rules, game.problems, game.hands[0].moves) == (rules, (), hand.moves)


def test_a_blind_call_is_written_in_the_dealers_place_and_read_in_either():
    hand = played("", "B", "call H", rules=Rules(benny=True))
    document = document_of(hand)
    assert bidding(document)["calls"] == ["Pass", "Pass", "Pass", "h"]
    for calls in (bidding(document)["calls"], ["h"]):
        bidding(document).update(calls=calls, callAnnotations={str(len(calls) - 1): ["Brave"]})
        game = read(document)
        assert (game.problems, game.hands[0].moves) == ((), hand.moves)
        assert game.hands[0].comments == ((0, "Brave"),)


def test_the_review_command_tells_and_judges_the_new_moves(tmp_path, capsys):
    rules = Rules(go_under=True, partners_best=True, defend_alone=True, benny=True)
    moves = "under 9C 9D 9H, alone S, discard AD, give B, discard AH, defend"
    path = tmp_path / "game.egn"
    hand = played("9C 9D 9H AH / / B / AD", "QS", moves, rules=rules)
    path.write_bytes(file_of(document_of(hand)))
    assert main(["review", str(path), "--json"]) == 0
    review = json.loads(capsys.readouterr().out)
    opening = review["hands"][0]["moves"][:6]
    assert (review["problems"], review["score"]) == ([], [*hand.points])
    assert ", ".join(move["action"] for move in opening) == moves
    assert all(move["judgement"]["why"] for move in opening)
    assert main(["review", str(path)]) == 0
    assert "Walter hands over the Benny." in capsys.readouterr().out
