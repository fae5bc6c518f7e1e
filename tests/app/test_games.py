"""New games, settings, shared deals and the guided hand."""

import json
from dataclasses import asdict
from random import Random

import pytest

from euchre.formats.any_link import read_link
from euchre.formats.links import write_link
from euchre.game.rules import RULE_KEYS, RULE_SETS, STANDARD, SWITCHES, Rules
from euchre.words.rules import SETS
from support.hands import sweep_of_rules
from support.saves import NUMBER, Player, loaded, save_for
from support.screens import look, settings_of


def game(player):
    """The one on the table."""
    data = json.loads(player.save)
    return [data["game"], *data["side"]][-1]


def test_a_new_game_asks_first_in_mid_game():
    player = Player(save_for("lead"))
    reply = player.send("new_game")
    assert (reply["screen"]["title"], reply["save"]) == ("Start a new game?", None)
    assert player.send("new_game", confirmed=True)["events"][0]["type"] == "deal"
    assert game(player)["number"] != NUMBER


@pytest.mark.parametrize("phase", ["bid_one", "game_won"])
def test_a_new_game_starts_at_once_when_nothing_would_be_lost(phase):
    reply = Player(save_for(phase)).send("new_game")
    assert (reply["screen"], reply["events"][0]["type"]) == (None, "deal")


def test_every_setting_can_be_changed_and_is_remembered():
    player, wanted = Player(save_for("farmers")), {}
    settings = look(player, "settings", page={"voice": True})
    last_options = (choice["options"][-1] for choice in settings.all("Choice"))
    for control in (*settings.all("Switch"), *(o for o in last_options if "key" in o["act"])):
        wanted[control["act"]["key"]] = control["act"]["value"]
        assert not settings.press(control).reply["error"]
    again = look(Player(player.save), "settings", key="go_under", value=True, page={"voice": True})
    assert settings_of(again) == wanted | {"hands": True, "go_under": True}
    assert set(wanted) == {*RULE_KEYS, *asdict(player.state.preferences)}
    assert all(s.get("help") for s in settings.all("Switch") if s["act"]["key"] in SWITCHES)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("target", 9, "must be one of 5, 7, 10, 11, 15"),
        ("speed", "warp", "slow or normal or fast"),
        ("sound", 1, "true or false"),
        ("colour", "red", "no setting called 'colour'"),
    ],
)
def test_a_bad_setting_is_refused_with_the_cause(key, value, cause):
    reply = Player().set(key, value)
    assert cause in reply["error"]
    assert reply["save"] is None


def test_a_new_rule_waits_for_the_next_game_and_the_page_says_so():
    player = Player(save_for("lead"))
    assert "next game" in look(player, "settings").press("5")["news"]
    assert player.main.game.rules.target == 10
    assert player.send("new_game", confirmed=True)["scene"]["plaque"]["text"] == "Game to 5"


def test_before_the_players_first_action_the_game_restarts_on_the_same_cards():
    player = Player(save_for("bid_dealer"))
    before = game(player)
    player.set("target", 5)
    after = game(player)
    assert (after["rules"]["target"], after["hands"][0]["actions"]) == (5, [])
    assert (after["number"], after["dealer"]) == (before["number"], before["dealer"])
    assert after["hands"][0]["deal"] == before["hands"][0]["deal"]


@pytest.mark.parametrize("name", RULE_SETS)
def test_one_tap_swaps_any_mix_of_rules_for_a_set(name):
    player = Player(save_for("canadian"))
    mixed = look(player, "settings").press("Going under").press("Eight hands")
    assert "Your own mix" in mixed.text
    assert mixed.one("Choose rules one by one", "Fold")["open"]
    settings = mixed.press(SETS[name].name)
    assert player.main.game.rules == player.state.next_rules == RULE_SETS[name]
    assert settings.one(SETS[name].name)["chosen"]
    assert f"{SETS[name].name} rules." in look(player, "scores").text


def test_a_link_carries_any_combination_of_rules():
    for rules in sweep_of_rules(Random(1)):
        assert read_link(write_link(NUMBER, rules)) == (NUMBER, rules, None)


@pytest.mark.parametrize(
    "link",
    [
        "#game=31415-92653-58979&to=7&rules=canadian_loner,keep_up_card",
        " https://example.org/euchre/?from=mail#game=314159265358979&to=7&rules=keep_up_card,canadian_loner. ",  # noqa: E501
        "#GAME=31415%2092653%2058979&amp;to=7&amp;rules=canadian_loner%2Ckeep_up_card&seen=1",
    ],
)
def test_a_link_survives_being_sent(link):
    rules = Rules(7, stick_the_dealer=False, canadian_loner=True, keep_up_card=True)
    assert read_link(link) == (NUMBER, rules, None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#game=31415-926", "15 digits"),
        ("hello", "15 digits"),
        ("#to=5", "no game number"),
        ("#game=31415-92653-58979&to=1000", "target must be one of"),
        ("#game=31415-92653-58979&rules=wild", "wild"),
    ],
)
def test_a_bad_link_is_refused_with_the_cause(link, cause):
    reply = Player(save_for("lead")).send("open_link", link=link)
    assert cause in reply["error"]
    assert reply["save"] is None


def test_a_link_to_a_place_on_the_page_does_nothing():
    reply = Player().send("open_link", link="#hand")
    assert (reply["error"], reply["save"], reply["events"]) == (None, None, [])


def test_a_friend_gets_the_same_cards_and_rules_however_they_play():
    player, friend = Player(entropy="mine"), Player(entropy="theirs")
    player.set("target", 15)
    friend.send("open_link", link=look(player, "share").one("Copy link to the game")["act"]["text"])
    for _ in range(3):
        player.play_hand()
        friend.play_hand(pick=lambda choices: choices[-1])
    ours, theirs = game(player), game(friend)
    assert [hand["deal"] for hand in ours["hands"]] == [hand["deal"] for hand in theirs["hands"]]
    assert (ours["dealer"], ours["rules"]) == (theirs["dealer"], theirs["rules"])
    assert friend.send("new_game", confirmed=True)["scene"]["plaque"]["text"] == "Game to 10"


def test_a_link_leaves_the_game_waiting_and_leads_back_to_its_own_when_opened_again():
    player = Player(save_for("lead"))
    waiting = player.main
    player.send("open_link", link="00000 00000 00007")
    player.play_hand()
    begun = game(player)
    player.send("leave")
    assert player.state.playthrough == waiting
    assert player.send("open_link", link="00000 00000 00007")["screen"] is None
    assert (game(player), begun["number"]) == (begun, 7)


def test_a_change_of_pack_does_not_promise_the_same_cards():
    settings = look(Player(), "settings")
    assert "same cards" not in settings.text
    assert "on the same cards" in settings.press("Canadian")["news"]
    assert "on other cards" in settings.press("British")["news"]


def test_a_rule_changed_before_a_shared_game_begins_leaves_its_other_rules_alone():
    player = Player()
    player.send("open_link", link="#game=31415-92653-58979&to=7&rules=canadian_loner")
    shown = settings_of(look(player, "settings").press("Dealer keeps the card"))
    saved = json.loads(player.save)
    assert shown.items() >= game(player)["rules"].items()
    assert (shown["target"], shown["canadian_loner"], shown["keep_up_card"]) == (7, True, True)
    assert saved["next_rules"] == STANDARD.to_json() | {"keep_up_card": True}


def test_any_hand_can_be_shared_from_the_menu_or_its_review():
    player, friend = Player(entropy="mine"), Player(entropy="theirs")
    for _ in range(3):
        player.play_hand()
    player.step()
    from_review = look(player, "scores").press("Open hand 2").press("Share")
    for number, share in ((4, look(player, "more").press("Share this deal")), (2, from_review)):
        friend.send("open_link", link=share.one(f"Copy link to hand {number}")["act"]["text"])
        shared = loaded(friend.save).state.playthrough.hand
        assert shared == loaded(player.save).state.own.playthrough.game.hands[number - 1].rewound()
