"""Backups and recorded games, out and in."""

import json

import pytest

from support.history import Regular
from support.saves import Player, save_for, upload
from support.screens import look, moves_of


@pytest.fixture(scope="module")
def backup():
    return Player(save_for("game_won", felt="plum")).send("back_up")["file"]["text"]


@pytest.fixture
def exported():
    return json.loads(Player(save_for("game_won")).send("export")["file"]["text"])


def without_rev(save):
    return json.loads(save) | {"rev": 0, "history": {}, "edition": None}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_is_restored_elsewhere_once_the_player_has_seen_what_it_replaces(backup, encoding):
    player, data = Regular(save_for("lead")), upload(backup.replace("\n", "\r\n").encode(encoding))
    asked = look(player, "open_file", data=data)
    assert asked.reply["save"] is None
    assert ["Games won", "0", "1"] in asked.rows
    reply = asked.press("Restore").reply
    assert without_rev(reply["save"]) == without_rev(backup)
    assert reply["scene"]["rev"] > asked.reply["scene"]["rev"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "empty"),
        (lambda _: b"\x89PNG\r\n\x1a\n\xff\x00", "nor a Euchre backup"),
        (lambda text: text + " " * 8 * 2**20, "over 8 MB"),
        (lambda text: text[:-200], "damaged or cut short"),
        (lambda text: text.replace('"version": 3', '"version": 99'), "newer version"),
    ],
    ids=["empty", "picture", "oversized", "cut", "newer"],
)
def test_a_wrong_backup_changes_nothing(backup, spoil, cause):
    player = Player(save_for("lead"))
    reply = player.send("open_file", data=upload(spoil(backup)), confirmed=True)
    assert cause in reply["error"]
    assert (reply["save"], reply["scene"]) == (None, player.opening["scene"])


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ('"speed": "normal"', '"speed": "warp"', "the settings"),
        ("call H", "call S", "the game in play"),
        ('"lessons": []', '"lessons": 7', "the progress in Learn"),
        ('"history": {}', '"history": [1]', "the past games"),
    ],
)
def test_a_damaged_backup_is_mended_like_a_save_once_the_player_is_told(backup, old, new, part):
    player = Regular(save_for("lead"))
    asked = look(player, "open_file", data=upload(backup.replace(old, new)))
    assert f"Part of {part} cannot be read" in asked.text
    asked.press("Restore")
    assert (player.state.statistics.won, player.state.preferences.felt) == (1, "plum")


def test_an_exported_game_opens_again_with_the_same_sheet_and_marks():
    player = Player(entropy="export")
    player.set("keep_up_card", True)
    player.play_game()
    file = player.send("export")["file"]
    ours, read = look(player, "scores"), look(player, "open_file", data=upload(file["text"]))
    assert file["name"].endswith(".egn")
    assert read.reply["save"] is None
    assert "Problems" not in json.dumps(read.screen)
    assert [row[1:] for row in read.rows] == [row[1:] for row in ours.rows]
    for rows in zip(ours.all("Row"), read.all("Row"), strict=True):
        here, there = (ours.press(row).filled_in() for row in rows)
        assert here.one("Copy as text") == there.one("Copy as text")
        assert [it["label"] for it in moves_of(here)] == [it["label"] for it in moves_of(there)]


def test_an_export_holds_only_finished_hands():
    assert "until a hand has been played" in Player(save_for("follow")).send("export")["error"]
    deals = json.loads(Player(save_for("last_card")).send("export")["file"]["text"])["deals"]
    assert len(deals) == 6


def test_a_faulty_hand_is_named_and_the_others_still_open(exported):
    exported["deals"][1] = "lost"
    player = Player()
    sheet = look(player, "open_file", data=upload(json.dumps(exported)))
    assert sheet.all("Item")[0]["words"].startswith("Hand 2")
    assert ["act" in row for row in sheet.all("Row")][:3] == [True, False, True]
    assert player.send("look_back", source="file", hand=1)["error"]
    assert sheet.press("Open hand 3").all("Grid")


def test_in_other_peoples_games_each_seat_can_be_chosen_and_a_replay_comes_back(exported):
    exported["metadata"]["players"] = ["<b>Ann</b>", "Bo", "Cy", "Di"]
    player = Player()
    sheet = look(player, "open_file", data=upload(json.dumps(exported)))
    review = sheet.press("Open hand 1")
    assert [each["label"] for each in sheet.all("Option")] == exported["metadata"]["players"]
    review.press("Replay")
    assert player.state.side
    assert Player(player.save).scene == player.scene
    assert player.send("leave")["screen"]["parts"] == review["parts"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (upload(b" " * (2 * 2**20 + 1)), "over 2 MB"),
        (upload("hello"), "neither a recorded game"),
        ("?", "whole"),
    ],
    ids=["oversized", "other", "garbled"],
)
def test_a_wrong_record_is_refused_and_changes_nothing(data, cause):
    reply = Player().send("open_file", data=data)
    assert cause in reply["error"]
    assert (reply["save"], reply["screen"]) == (None, None)


def test_a_home_screen_app_is_given_a_file_to_share_and_no_word_of_downloads():
    player = Player(save_for("hand_over"))
    file = player.send("back_up", stored={})["file"]
    reply = player.send("back_up", stored={}, page={"shares_files": True})
    [save] = reply["screen"]["foot"]["buttons"]
    assert {key: save["act"][key] for key in ("kind", *file)} == {"kind": "ShareFile", **file}
    assert (reply["file"], reply["notice"]) == (None, None)
