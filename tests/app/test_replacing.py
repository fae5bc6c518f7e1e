"""Restore and Reset leave the old or the new, whole, wherever storage dies or fills up."""

import json
from functools import cache
from itertools import count

import pytest

from euchre.app.storage.shelf import GAMES, STARS
from support.history import DAYS_PLAYED, KilledError, Regular, Storage, history_of
from support.saves import Player, save_for, upload
from support.screens import look

HERE = {f"{GAMES}0005000:5": "one of its own", f"{STARS}0000001:1-ab": "…"}


def before():
    return Regular(save_for("hand_over"), Storage(history_of(3) | HERE))


@cache
def backup():
    """Its save is longer than the one that it replaces."""
    there = Regular(save_for("game_won"), Storage(history_of(5, kinds=2) | DAYS_PLAYED))
    there.send("lesson", lesson="score", hand=3)
    there.follow_hint()
    return upload(there.send("back_up")["file"]["text"])


def restore(player):
    return player.send("open_file", data=backup(), confirmed=True)


def reset(player):
    return player.send("reset_stats", confirmed=True)


def found(storage):
    """By the next visit."""
    visit = Regular(storage=storage)
    everything = json.loads(visit.send("back_up")["file"]["text"]) | {"rev": 0}
    assert len(storage) == len(everything["history"]) + 1, "something is left lying about"
    return everything


def outcomes(change):
    player = before()
    old = found(player.storage)
    change(player)
    new = found(player.storage)
    assert old["history"] != new["history"]
    assert old["statistics"] != new["statistics"]
    return old, new


@pytest.mark.parametrize("earlier", [False, True], ids=["first", "after another"])
@pytest.mark.parametrize("change", [restore, reset])
def test_a_kill_at_any_write_leaves_the_old_or_the_new(change, earlier):
    old, new = outcomes(change)
    same = upload(json.dumps(old))
    are_new = []
    for writes in count():
        player = before()
        if earlier:
            player.send("open_file", data=same, confirmed=True)
        player.storage.writes_to_live = writes
        try:
            change(player)
            break
        except KilledError:
            after = found(player.storage)
            assert after in (old, new)
            are_new.append(after == new)
    assert are_new == sorted(are_new)
    assert set(are_new) == {False, True}


@pytest.mark.parametrize("change", [restore, reset])
def test_storage_that_fills_at_any_write_leaves_the_old_or_the_new_and_says_which(change):
    old, new = outcomes(change)
    refusals = 0
    for spare in range(0, 12_000, 400):
        player = before()
        stored, player.storage.room = dict(player.storage), player.storage.size + spare
        if error := change(player)["error"]:
            assert "too full for that backup" in error
            assert player.storage == stored
            refusals += 1
        assert found(player.storage) == (old if error else new)
    assert 0 < refusals < 30 if change is restore else refusals == 0


def test_a_kill_while_a_restore_that_does_not_fit_is_undone_leaves_the_old():
    old = found(before().storage)
    for writes in range(12):
        player = before()
        player.storage.room, player.storage.writes_to_live = player.storage.size + 2_000, writes
        try:
            restore(player)
        except KilledError:
            assert found(player.storage) == old


def test_restored_history_outlives_a_save_that_is_later_lost():
    player = before()
    restore(player)
    restored = player.storage.history
    player.storage["save"] = "damaged"
    assert player.again().storage.history == restored


def test_the_question_counts_all_that_a_restore_would_replace():
    asked = look(before(), "open_file", data=backup())
    assert {"Past games|4|5", "Days played|0|3", "Lessons done|0|1"} <= set(
        map("|".join, asked.rows)
    )


def test_a_full_history_is_restored_from_any_encoding_and_no_other_key_with_it():
    there = Regular(storage=Storage(history_of(1000)))
    data = json.loads(there.send("back_up")["file"]["text"])
    data["history"] |= {"save": "not history’s", "past:7:game:1": "another edition’s"}
    here = before()
    here.send("open_file", data=upload(json.dumps(data).encode("utf-16")), confirmed=True)
    assert found(here.storage)["history"] == there.storage.history


def test_a_backup_made_while_storage_is_blocked_says_what_it_lacks():
    assert "lacks your past games" in Regular().send("back_up", stored=None)["notice"]
    assert "lacks" not in Regular().send("back_up")["notice"]


def test_nothing_is_restored_where_it_could_not_be_saved():
    assert "nothing has been changed" in restore(Player())["error"]


def test_reset_asks_first_and_says_what_it_clears():
    player = before()
    asked = look(player, "stats").press("Reset progress")
    assert "all your past games, starred hands" in asked.text
    assert asked.reply["save"] is None
    asked.press("Clear it all")
    assert list(player.storage) == ["save"]


def test_a_save_that_was_set_aside_can_be_had_as_a_file_and_restored():
    damaged = save_for("game_won").replace('"speed":"normal"', '"speed":7')
    player = Regular(damaged)
    assert "Back up or restore" in player.opening["notice"]
    reset(player)
    copy = look(player, "backups").press("Save copy 1").reply["file"]["text"]
    assert copy == damaged
    look(player, "open_file", data=upload(copy)).press("Restore")
    assert player.state.statistics.won == 1
