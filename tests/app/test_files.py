"""Backups and recorded games, out and in."""

import json

import pytest

from support.saves import Player, save_for, upload


@pytest.fixture(scope="module")
def backup():
    return Player(save_for("game_won", felt="plum")).send("back_up")["file"]["text"]


@pytest.fixture
def exported():
    return json.loads(Player(save_for("game_won")).send("export")["file"]["text"])


def without_rev(save):
    return json.loads(save) | {"rev": 0}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_is_restored_elsewhere_once_the_player_has_seen_what_it_replaces(backup, encoding):
    player, data = Player(save_for("lead")), upload(backup.replace("\n", "\r\n").encode(encoding))
    asked = player.send("restore", data=data)
    assert asked["save"] is None
    assert ["Games won", "0", "1"] in asked["question"]["comparison"]["rows"]
    reply = player.send("restore", data=data, confirmed=True)
    assert without_rev(reply["save"]) == without_rev(backup)
    assert reply["scene"]["rev"] > asked["scene"]["rev"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "not a Euchre backup"),
        (lambda _: b"\x89PNG\r\n\x1a\n\xff\x00", "not a Euchre backup"),
        (lambda _: '{"fileType": "Euchre Game Notation"}', "not a Euchre backup"),
        (lambda text: text + " " * 2**20, "over 1 MB"),
        (lambda text: text[:-200], "damaged or cut short"),
        (lambda text: text.replace("call H", "call S"), "a fault in the game in play"),
        (lambda text: text.replace('"version": 2', '"version": 99'), "newer version"),
    ],
    ids=["empty", "picture", "record", "oversized", "cut", "edited", "newer"],
)
def test_a_wrong_backup_changes_nothing(backup, spoil, cause):
    player = Player(save_for("lead"))
    reply = player.send("restore", data=upload(spoil(backup)), confirmed=True)
    assert cause in reply["error"]
    assert (reply["save"], reply["scene"]) == (None, player.opening["scene"])


def test_an_exported_game_opens_again_with_the_same_sheet_and_review():
    player = Player(entropy="export")
    player.send("set", key="keep_up_card", value=True)
    player.play_game()
    file = player.send("export")["file"]
    reply = player.send("open_record", data=upload(file["text"]))
    assert file["name"].endswith(".egn")
    assert (reply["save"], reply["panel"]["problems"]) == (None, [])
    for ours, read in zip(
        player.send("scores")["panel"]["rows"], reply["panel"]["rows"], strict=True
    ):
        assert ours | {"review": None} == read | {"review": None}
        here, there = (player.send("judge", **row["review"])["panel"] for row in (ours, read))
        assert here["transcript"] == there["transcript"]
        assert [s["judgement"] for s in here["steps"]] == [s["judgement"] for s in there["steps"]]


def test_an_export_holds_only_finished_hands():
    assert "until a hand has been played" in Player(save_for("follow")).send("export")["error"]
    deals = json.loads(Player(save_for("last_card")).send("export")["file"]["text"])["deals"]
    assert len(deals) == 6


def test_a_faulty_hand_is_named_and_the_others_still_open(exported):
    exported["deals"][1] = "lost"
    player = Player()
    sheet = player.send("open_record", data=upload(json.dumps(exported)))["panel"]
    assert sheet["problems"][0].startswith("Hand 2")
    assert [row["review"] is None for row in sheet["rows"]][:3] == [False, True, False]
    assert player.send("review", source="file", hand=1)["error"]
    assert player.send("judge", source="file", hand=2)["panel"]["progress"]["done"] == 1


def test_in_other_peoples_games_every_seat_is_judged_and_a_deal_can_be_played(exported):
    exported["metadata"]["players"] = ["<b>Ann</b>", "Bo", "Cy", "Di"]
    player = Player()
    player.send("open_record", data=upload(json.dumps(exported)))
    review = player.send("review", source="file", hand=0)["panel"]
    assert review["names"][0] == "<b>Ann</b>"
    assert len({step["seat"] for step in review["steps"] if step["judged"]}) > 1
    assert player.send("replay", source="file", hand=0)["scene"]["practice"]
    assert Player(player.save).scene == player.scene


@pytest.mark.parametrize(
    ("data", "cause"),
    [(upload(b" " * (2 * 2**20 + 1)), "over 2 MB"), (upload("hello"), "JSON"), ("?", "whole")],
    ids=["oversized", "other", "garbled"],
)
def test_a_wrong_record_is_refused_and_changes_nothing(data, cause):
    reply = Player().send("open_record", data=data)
    assert cause in reply["error"]
    assert (reply["save"], reply["panel"]) == (None, None)
