"""The house rules at the table: what is offered, said and shown, and what is not."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

from euchre.app.model.playthrough import Playthrough
from euchre.app.table import events
from euchre.app.table.choices import command_for
from euchre.app.table.scene import scene_of as drawn
from euchre.game.rules import SWITCHES, Rules
from euchre.referee.game import Game
from support.hands import random_course, seen_by
from support.saves import (
    DEAL,
    FARMERS,
    SURE_THING,
    Player,
    played_out,
    position,
    save_for,
    save_of,
    scene_of,
    state_at,
    turned,
    words_of,
)

EVERY_RULE = Rules(**dict.fromkeys(SWITCHES[5:], True))
DECISIONS = ("farmers", "blind", "looked", "give", "given", "defend")


def told(phase, action):
    reply = Player(save_for(phase)).send("move", action=action)
    return [event["say"] for event in reply["events"] if event["type"] != "prompt"]


@pytest.mark.parametrize(
    ("phase", "status", "labels"),
    [
        ("farmers", "order up diamonds", ["Order it up", "Pass", "Go under", "New deal"]),
        ("mixed", "order up diamonds", ["Order it up", "Pass", "Go under", "New deal"]),
        ("no_trump_bid", "or no trumps", ["Clubs", "Diamonds", "Spades", "No trumps", "Pass"]),
        ("blind", "before you look", ["Clubs", "Diamonds", "Hearts", "Spades"]),
        ("looked", "alone or with Walter", ["Pick it up"]),
        ("give", "hand over your best card", []),
        ("given", "Walter gave you the queen of hearts", []),
        ("defend", "defend alone", ["Defend alone", "Pass"]),
    ],
)
def test_each_decision_has_its_prompt_and_offers_every_legal_move(phase, status, labels):
    player = Player(save_for(phase))
    choices = player.scene["choices"] or {"buttons": []}
    assert status in player.scene["status"]
    assert [button["label"] for button in choices["buttons"]] == labels
    legal = [command_for(action) for action in player.main.hand.view_on_turn.legal]
    assert sorted(map(str, player.choices())) == sorted(map(str, json.loads(json.dumps(legal))))


@pytest.mark.parametrize("phase", DECISIONS)
def test_each_decision_has_a_hint_survives_a_reload_and_can_be_taken_back(phase):
    before = Player(save_for(phase))
    assert before.hinted() in before.choices()
    for command in before.choices():
        player = Player(save_for(phase))
        player.send(**command)
        assert scene_of(player.save) == player.scene
        if not player.scene["result"]:
            assert player.send("take_back")["scene"] | {"rev": 0} == before.opening["scene"]


@pytest.mark.parametrize(
    ("phase", "action", "lines"),
    [
        (
            "farmers",
            "under 9C 9D 9S",
            [
                (
                    "You go under with the 9 of clubs, the 9 of diamonds and the 9 of spades. "
                    "You draw the king of hearts, the jack of clubs and the jack of spades."
                )
            ],
        ),
        ("looked", "pass", ["You play with a partner.", "You take the Benny."]),
        ("looked", "alone D", ["You go alone.", "Walter sits out.", "You take the Benny."]),
        ("give", "give JH", ["You give Walter the jack of hearts.", "You sit out."]),
        ("defend", "pass", ["You pass."]),
        ("defend", "defend", ["You defend alone.", "Walter sits out."]),
    ],
)
def test_each_move_is_announced(phase, action, lines):
    assert told(phase, action) == lines


def test_a_dealer_names_trumps_over_the_benny_with_the_cards_face_down():
    assert [card["id"] for card in scene_of(save_for("blind"))["hand"]] == [None] * 5
    assert told("blind", "call D")[1].startswith("You look at your cards: the ")


def test_the_benny_is_the_top_trump():
    card = scene_of(save_for("benny_held"))["hand"][-1]
    assert (card["id"], card["label"]) == ("B", "Benny, highest trump")


def test_cards_that_a_seat_shows_stay_long_enough_to_be_read():
    scene = scene_of(save_for("gone_under"))
    assert [face["id"] for face in scene["note"]["parts"][1]["faces"]] == ["9C", "9D", "9S"]
    assert scene["pause"] > scene_of(save_for("gather"))["pause"]


def test_a_farmers_hand_is_shown_and_the_same_dealer_deals_the_same_hand_number():
    farmer = position("redeal", deal=turned(FARMERS), dealer=0, farmers_hand=True, hands=8)
    player = Player(save_of(farmer))
    result = player.scene["result"]
    assert words_of(result) == ["Rosa shows only nines and tens, so you deal again."]
    assert {face["id"] for face in result["parts"][1]["faces"]} == set(FARMERS.split()[:5])
    scene = player.step()["scene"]
    assert (scene["seats"][0]["tag"], scene["plaque"]["text"]) == ("Dealer", "Hand 1 of 8")


@pytest.mark.parametrize(
    ("actions", "rule", "title", "text"),
    [
        ("defend", "defend_alone", "A lone euchre!", "Alone against you, Rosa took"),
        ("", "euchred_loner_scores_four", "You euchred them!", "Rosa went alone and took"),
    ],
)
def test_a_euchre_worth_four_says_so(actions, rule, title, text):
    lone = position(f"pass, alone H, {actions}", deal=SURE_THING, **{rule: True})
    result = scene_of(save_of(played_out(lone)))["result"]
    assert result["title"] == title
    assert words_of(result) == [f"{text} no tricks, so your team gets 4 points."]


def test_eight_hands_can_end_in_a_draw():
    player = Player(save_for("drawn"))
    assert player.scene["plaque"]["heading"] == "Hand 8 of 8"
    assert player.scene["status"] == "The game is a draw, at 8 each."
    assert player.choices() == [{"command": "new_game"}]


def test_a_rule_that_is_off_leaves_no_trace():
    text = json.dumps(Player(save_of(position(deal=FARMERS))).opening["scene"]).lower()
    assert not re.search("under|new deal|house rule|benny|defend| of 8", text)


@pytest.mark.parametrize("actions", ["", "pass"])
def test_a_seat_that_could_have_new_cards_looks_and_pauses_like_one_that_could_not(actions):
    """Rosa has a farmer's hand, or swaps three cards with Walter and has none."""
    rules = {"farmers_hand": True, "go_under": True}
    could = turned(FARMERS).split()
    could_not = [*could[:5], *could[10:13], *could[8:10], *could[5:8], *could[13:]]
    one, other = (
        Player(save_of(position(actions, deal=" ".join(deal), dealer=0, **rules)))
        for deal in (could, could_not)
    )
    assert (one.scene, one.events) == (other.scene, other.events)
    assert one.scene["pause"] == scene_of(save_of(position(deal=DEAL, dealer=0)))["pause"]


def test_no_move_under_any_rule_names_or_carries_a_card_that_the_player_has_not_seen():
    kinds = set()
    for seed in range(40):
        course = random_course(Random(seed), EVERY_RULE)
        for before, hand in pairwise(course):
            if hand.table.played or hand.over:
                break
            state = state_at(Playthrough(Game(0, (hand,))))
            happened = events.moved(before.table, hand.view(0), state.seating)
            text = json.dumps([happened, drawn(state, None)])
            for card in set(hand.table.variant.pack) - seen_by(0, hand):
                assert not re.search(rf'"{card}"|\b{card.name}', text, re.IGNORECASE)
            kinds |= {event["type"] for event in happened}
    assert kinds >= {"under", "give", "look", "discard"}
