"""Two to four people at one device."""

import json
import re
from random import Random

import pytest

from euchre.game.rules import SWITCHES
from support.history import Regular
from support.saves import Player, save_for
from support.screens import look, name_of

LINE_UPS = ["Two, as partners", "Two, as opponents", "Three", "Four"]


def seated(line_up, names=("Ann", "Bo", "Cy", "Di"), *, player=None, **settings):
    player = player or Regular(save_for("follow"))
    for key, value in settings.items():
        player.set(key, value)
    shown = look(player, "share_device").press(line_up)
    (form,) = shown.all("Form")
    shown.press(form, **{box["key"]: name for box, name in zip(form["boxes"], names, strict=False)})
    shown.press("Deal the cards")
    return player


def step(player, pick=lambda choices: choices[0]):
    if cover := player.scene["cover"]:
        return player.send(**cover["tap"]["command"], rev=player.scene["rev"])
    return player.step(pick)


def named(reply, cards):
    text = json.dumps([reply[key] for key in ("scene", "events", "screen")])
    return [it for it in cards if re.search(rf'"{it}"|\b{it.name}', text, re.IGNORECASE)]


def private(playthrough, but=None):
    """The cards that are still held or buried, and that the table has not been shown."""
    hand, table = playthrough.hand, playthrough.table
    public = {table.up, *table.put_under, *(card for _, card in table.played)}
    if but is not None:
        view = hand.view(but)
        public |= {*view.dealt, *view.drawn, view.given}
    return set(table.variant.pack) - public


@pytest.mark.parametrize("line_up", LINE_UPS)
def test_under_every_rule_the_page_gets_only_the_cards_of_whoever_has_uncovered_them(line_up):
    rules = dict.fromkeys(set(SWITCHES) - {"farmers_hand", "ace_no_face"}, True)
    player = seated(line_up, play_ahead=True, elbow_coach=True, **rules)
    player.waits, chance, seen_from = False, Random(line_up), set()
    while len(player.events) < 200 and not player.game_over:
        reply = step(player, chance.choice)
        playthrough, scene = player.state.playthrough, reply["scene"]
        if scene["is_covered"]:
            assert named(reply, private(playthrough)) == []
            assert named(player.send("hint"), private(playthrough)) == []
            told = [each["say"] for each in reply["events"] if each["type"] != "talk"]
            assert not re.search(r"\b[Yy]ou", " ".join([*told, scene["status"]]))
            continue
        seat = playthrough.names.index(scene["seats"][0]["name"])
        seen_from.add(seat)
        assert named(reply, private(playthrough, but=seat)) == []
        assert named(reply | {"scene": reply["resting"], "events": []}, private(playthrough)) == []
        assert Player(player.save).scene["is_covered"]
    assert seen_from == set(playthrough.people)


def until_uncovered(player):
    while player.scene["is_covered"]:
        step(player)


def test_the_cover_names_who_is_next_and_they_are_told_what_they_missed():
    player = seated("Four")
    first = player.scene["cover"]["label"].removesuffix(": show my cards")
    assert player.scene["status"] == f"Pass the game to {first}."
    assert player.send("pass")["error"]
    assert player.send("advance")["ignored"]
    step(player)
    assert player.scene["seats"][0]["name"] == first
    player.send("pass")
    step(player)
    assert f"{first} passes." in json.dumps(player.scene["note"])
    assert player.scene["seats"][3]["name"] == first


def test_take_back_stops_at_the_cover():
    player = seated("Four")
    for _ in range(3):
        step(player)
        player.send("pass")
        assert player.send("take_back")["error"]
    step(player)
    assert player.send("take_back")["error"]
    player.step(lambda choices: choices[1])
    assert player.scene["phase"] == "discard"
    assert player.send("take_back")["scene"]["choices"]


def test_a_hand_is_covered_again_after_a_visit_to_another_game():
    player = seated("Two, as partners")
    until_uncovered(player)
    player.send("open_link", link="#lesson")
    assert player.send("leave", confirmed=True)["scene"]["is_covered"]


def test_the_last_seating_is_offered_again_and_no_two_names_are_alike():
    player = seated("Three", ["you", "June", "JUNE"])
    names = player.state.playthrough.names
    assert names == ("Player 1", "JUNE 2", "June", "June 3")
    again = player.again()
    look(again, "share_device").press("Deal the cards")
    assert again.state.playthrough.names == names


@pytest.mark.slow
def test_a_game_is_kept_in_past_games_and_leaves_the_owners_figures_and_game_alone():
    player = seated("Two, as opponents", target=5)
    before = player.state
    while not player.game_over:
        step(player)
    assert re.fullmatch("(Ann and Walter|Bo and June) win", player.scene["result"]["title"])
    again, back, _ = player.scene["result"]["buttons"]["buttons"]
    assert (again["label"], again["act"]) == ("Play again", {"command": "deal_together"})
    player.send(**back["act"])
    after = player.again().state
    assert (after.own, after.statistics, after.side) == (before.own, before.statistics, ())
    past = look(player, "past_games")
    (item,) = past.all("Item")
    assert "Playing together" in name_of(item)
    assert "opponents" not in name_of(item)
    game = past.press(item)
    assert "Bo & June" in game.all("Table")[0]["columns"]
    assert game.one("Play it again with Ann’s cards")

    hand = game.press("Bo").press("Open hand 1")
    assert "Your friend plays Ann’s cards" in hand.press("Share").text
    hand.press("Star")
    starred = look(player, "starred")
    assert not re.search(r"\b(you|them)\b", starred.text, re.IGNORECASE)
    assert starred.press(starred.all("Item")[0]).press("Bo").all("Cards") == hand.all("Cards")


def test_only_public_events_are_read_aloud_no_person_talks_and_no_card_plays_itself():
    player = seated("Two, as opponents", read_aloud=True, auto_finish="forced")
    player.events.clear()
    while not player.scene["result"]:
        playthrough = player.state.playthrough
        assert not (playthrough.players_turn and player.scene["pause"])
        talk = player.scene["talk"]
        assert not talk or player.scene["seats"][talk["seat"]]["portrait"] != "person"
        if player.scene["choices"]:
            player.send("hint")
        step(player)
    kinds = {event["type"] for event in player.events if event["aloud"]}
    assert {"bid", "hand_over"} <= kinds <= {"bid", "turn_down", "hand_over"}
