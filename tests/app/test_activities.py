"""One of each kind can wait, and every screen speaks of what is on the table."""

import pytest

from support.history import Regular, Storage, history_of
from support.saves import FARMERS, Player, position, save_for, save_of
from support.screens import look, nodes

A_HAND = "#game=31415-92653-58979&hand=2"


def table(player):
    return player.scene | {"rev": 0}


def ways_back(player):
    """Each control on the table that leaves what is being played."""
    slip = player.scene["note"] or player.scene["result"]
    acts = [(each["label"], each["act"]) for each in nodes([*slip.values()]) if "label" in each]
    corner = [(it["label"], it["tap"]["command"]) for it in [slip.get("corner")] if it]
    return {label: act for label, act in corner + acts if label.startswith(("Back", "Leave"))}


@pytest.fixture
def playing_again():
    """A hand of a past game has been played again, while the player's own game waits."""
    player = Regular(save_for("follow"), Storage(history_of(2, kinds=2)))
    past = look(player, "past_games")
    past.press(past.all("Item")[0]).press("Play it again")
    player.play_hand()
    return player


@pytest.mark.parametrize(
    "command",
    [
        {"command": "replay", "hand": 0},
        {"command": "open_link", "link": A_HAND},
        {"command": "open_link", "link": "00000 00000 00007"},
        {"command": "open_link", "link": "#lesson"},
        {"command": "play_daily"},
        {"command": "drill", "on": "calling"},
    ],
    ids=lambda command: " ".join(map(str, command.values())),
)
def test_starting_another_kind_destroys_nothing_and_leaving_goes_back_one_step(
    playing_again, command
):
    player, left = playing_again, table(playing_again)
    player.waits, rev = False, player.scene["rev"]
    assert player.send(**command)["scene"]["rev"] > rev
    player = player.again()
    step, home = ways_back(player).values()
    player.send(**step, confirmed=True)
    assert table(player) == left

    player.send(**command)
    player.send(**home)
    assert table(player) == table(Player(save_for("follow")))
    waiting = look(player, "past_games")
    waiting.press(waiting.one("Not finished", "Items")["items"][0])
    assert table(player) == left


def test_a_second_of_a_kind_asks_only_if_the_first_has_a_finished_hand(playing_again):
    player, left = playing_again, table(playing_again)
    other = look(player, "past_games").all("Item")[-1]["act"]["source"]
    player.send("leave")
    asked = look(player, "play_again", source=other)
    assert ("is not finished" in asked.text, asked.reply["save"]) == (True, None)
    asked.press("Carry on with that game")
    assert table(player) == left
    asked.press("Give it up")
    assert player.state.playthrough.scored_hands == ()
    assert player.send("play_again", source=other)["screen"] is None


def test_todays_deal_does_not_erase_yesterdays_try_unasked():
    player = Regular()
    player.send("play_daily")
    player.play_hand()
    yesterdays = player.state.playthrough
    player.today = "2026-12-26"
    asked = look(player, "daily").press("Play today’s deal")
    assert "The deal of 25 December 2026 is not finished" in asked.text
    assert player.state.playthrough == yesterdays


def test_share_scores_and_new_game_speak_of_what_is_on_the_table(playing_again):
    player = playing_again
    number = str(player.state.playthrough.game.number)[-5:]
    assert number in look(player, "share").text
    assert len(look(player, "scores").rows) == 1
    asked = look(player, "new_game").text
    assert asked.startswith("The past game that you were playing again will wait")
    assert "Your own game, which is waiting, is not finished" in asked

    player.send("replay", hand=0)
    assert "has no link" in look(player, "share").text
    assert "This is the practice deal" in look(player, "scores").text
    assert look(player, "new_game").text.startswith("This leaves the practice deal.")
    player.send("new_game", confirmed=True)
    assert [each.key for each in player.state.activities] == ["again", "counted"]


def test_no_key_agrees_to_a_new_game():
    assert look(Player(save_for("lead")), "new_game")["keys"] is None


def test_a_new_deal_that_was_claimed_can_be_taken_back_and_shows_no_card_meanwhile():
    player = Player(save_of(position(deal=FARMERS, farmers_hand=True)))
    before = table(player)
    player.send("move", action="redeal")
    player = Player(player.save)
    assert player.send("look_back", hand=0)["error"]
    player.send(**player.scene["result"]["buttons"]["buttons"][1]["act"])
    assert table(player) == before
    player.play_hand()
    assert player.state.statistics.hands == 1
