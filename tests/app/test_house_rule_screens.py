"""Scores, Look back, replay and export under the house rules."""

import re
from dataclasses import replace
from random import Random

import pytest

from euchre.app.model.playthrough import Playthrough
from euchre.game.actions import Defend, Give, GoUnder, Redeal
from euchre.game.rules import SWITCHES, Rules
from euchre.referee.game import Game
from support.hands import random_course
from support.saves import NUMBER, Player, played_out, position, save_of, upload
from support.screens import cards_on_board, look, moves_of

EVERY_RULE = Rules(**dict.fromkeys(SWITCHES, True), hands=8)


def has(kind):
    return lambda hand: any(isinstance(action, kind) for action in hand.actions)


HANDS = {
    "a lone defender": (has(Defend), "defended alone", "defends? alone"),
    "a redeal": (
        lambda hand: has(Redeal)(hand) and hand.table.turn,
        "dealt again",
        "(Farmer’s hand|Ace no face): \\w+ claimed a new deal",
    ),
    "going under": (has(GoUnder), "trick", "under"),
    "partner's best": (has(Give), "alone", "over the"),
    "the Benny turned up": (lambda hand: str(hand.deal.up) == "B", "trick", "Benny"),
    "no trumps": (
        lambda hand: hand.table.contract and not hand.table.made.has_trumps,
        "No trumps",
        "called no trumps",
    ),
    "a loner short of five": (
        lambda hand: (
            hand.table.contract and hand.table.made.alone and hand.table.ended.makers_tricks == 4
        ),
        "Euchred",
        "took four tricks, but needed five: euchred",
    ),
}


def after_a_hand(is_wanted):
    courses = (random_course(Random(seed), EVERY_RULE) for seed in range(5000))
    hand = next(replace(c[-1], hands_played=0, score=(0, 0)) for c in courses if is_wanted(c[-1]))
    return hand, Player(save_of(Playthrough(Game(NUMBER, (hand,)))))


@pytest.mark.parametrize("name", HANDS)
def test_a_hand_is_listed_reviewed_exported_and_replayed(name):
    is_wanted, on_the_sheet, in_the_review = HANDS[name]
    hand, player = after_a_hand(is_wanted)
    sheet = look(player, "scores")
    assert on_the_sheet in " ".join(sheet.rows[0])
    assert f"with {7 + hand.table.redealt} hands to play" in sheet.text
    assert "“The Benny”" in sheet.text

    gone, review = set(), sheet.press(sheet.all("Row")[0]).filled_in()
    assert re.search(in_the_review, review.one("Copy as text")["act"]["text"])
    assert len(moves_of(review)) == len(hand.moves)
    for move in moves_of(review)[: len(hand.moves) - len(hand.table.played) + 1]:
        lying, played = cards_on_board(review.press(move))
        gone |= played
        assert len(lying) + len(gone) == len({*lying, *gone}) == 25

    sheets, exported = [sheet], player.send("export")
    if hand.table.redealt:  # The notation has no place for cards that were never played.
        assert "until a hand has been played" in exported["error"]
    else:
        sheets.append(look(player, "open_file", data=upload(exported["file"]["text"])))
    for each in sheets:
        assert each.rows == sheet.rows
        each.press(each.all("Row")[0]).press("Replay")
        again = player.state.playthrough.hand
        assert (again.table, *map(set, again.dealt)) == (hand.table_at(0), *map(set, hand.dealt))


def test_a_drawn_game_has_its_sheet_and_its_chart():
    game = played_out(position(stick_the_dealer=False, hands=8))
    while not game.result:
        game = played_out(game.next_hand())
    player = Player(save_of(game))
    assert "draw" in look(player, "scores").text
    assert look(player, "look_back").all("Chart")[0]["points"][-1]["place"] == 0.5


def test_keys_lists_a_rules_key_only_under_that_rule():
    assert ["D", "Defend alone"] not in look(Player(), "keys").rows
    assert ["D", "Defend alone"] in look(Player(save_of(position(defend_alone=True))), "keys").rows
