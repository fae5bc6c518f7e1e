"""Today's deal."""

import json
from datetime import date

import pytest

from euchre.app.activities.daily import Daily
from euchre.formats.any_link import read_link
from support.history import DAYS_PLAYED, Regular, Storage
from support.saves import save_for
from support.screens import look


@pytest.fixture(scope="module")
def after_a_first_try():
    """What is stored once the day's deal has been played beside a game, with one hint."""
    player = Regular(save_for("follow", opponents="easy"))
    look(player, "menu").press("Today’s deal").press("Play today’s deal")
    while player.scene["pause"] is not None:
        player.step()
    player.follow_hint()
    player.play_game()
    return player.storage


def test_the_date_alone_settles_the_game():
    game = Daily.of(date(2026, 12, 25)).playthrough.game
    assert (game.number, game.rules.hands) == (574_702_283_978_746, 8)
    assert Daily.of(date(2026, 12, 26)).playthrough.game.hand.deal != game.hand.deal


def test_it_is_eight_hands_against_normal_and_leaves_the_game_and_its_figures(after_a_first_try):
    data, before = json.loads(after_a_first_try["save"]), json.loads(save_for("follow"))
    assert [hand["opponents"] for hand in data["side"][0]["hands"]] == ["normal"] * 8
    assert (data["game"], data["statistics"]["played"]) == (before["game"], 0)


def test_the_result_stands_beside_walters_and_is_sent_as_a_link(after_a_first_try):
    shown = look(Regular(storage=Storage(after_a_first_try)), "daily")
    assert [figure["label"] for figure in shown.all("Figure")] == ["You", "Walter"]
    link = shown.press("Your name", name="Al").one("Copy link")["act"]["text"]
    terms, name, game, helped = read_link(link)
    assert (terms.day, name, helped) == (date(2026, 12, 25), "Al", {0})
    assert "{} to {}".format(*game.score) == shown.all("Figure")[0]["value"]
    assert len(shown.press("Look back").rows) == 8


def test_only_the_first_try_counts(after_a_first_try):
    player = Regular(storage=Storage(after_a_first_try))
    first = look(player, "daily")
    first.press("Try again for practice")
    player.play_game(pick=lambda choices: choices[-1])
    assert look(player, "daily")["parts"] == first["parts"]
    assert json.loads(player.save)["statistics"]["compared"] == 1


def test_leaving_it_does_not_give_a_second_first_try():
    player = Regular(save_for("hand_over"))
    player.send("play_daily")
    player.play_hand()
    left = player.scene | {"rev": 0}
    player.send("replay", source="counted", hand=0)
    player.send("new_game", confirmed=True)
    player = player.again()
    look(player, "daily").press("Carry on")
    assert player.again().scene | {"rev": 0} == left

    player.send("leave")
    player.today = "2026-12-26"
    look(player, "daily").press("Finish 25 December 2026 first")
    assert player.scene | {"rev": 0} == left


def test_the_calendar_marks_the_days_played():
    storage = Storage(DAYS_PLAYED)
    december = look(Regular(storage=storage), "daily")
    assert "3 days in all, and 2 in a row." in december.text
    assert december.rows[0] == ["", "1", "2", "3", "4", "5", "6"]
    assert december.rows[3][2:5] == ["23 : Won 12 to 3, +9", "24 : Lost 2 to 8, −6", "25 , today"]
    november = december.press("Earlier")
    assert november.rows[-1][0] == "30 : Drew 4 to 4, 0"
    assert [november.one(turn)["disabled"] for turn in ("Earlier", "Later")] == [True, False]
