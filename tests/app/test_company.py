"""Talk at the table, reading aloud, and a table that judges nobody who has not asked."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from euchre.app.storage.writer import write_save
from support.history import Regular
from support.saves import Player, position, save_for, save_of, words_of
from support.screens import look, nodes, plain

JUDGING = re.compile(
    r"costl?y?\b|mistake|would have|luck|\brat(e|ing)\b|better|should|Chart|Scale|out of",
    re.IGNORECASE,
)


def shown_words(value):
    texts = (it.get(key, "") for it in nodes(value) for key in ("words", "label", "value", "note"))
    return " ".join(map(plain, texts)).split()


def reckless(choices):
    return choices[-1]


@cache
def bad_game():
    """The player who has just lost by going alone at every chance, and every reply on the way."""
    player, replies = Regular(save_of(position(target=7), read_aloud=True, opponents="easy")), []
    while not player.game_over:
        replies.append(player.step(reckless))
    return player, replies


def test_a_game_played_badly_is_never_judged_on_the_table_in_scores_or_on_the_first_of_stats():
    player, replies = bad_game()
    assert any(mark.costly for note in player.main.notes for mark in note.marks)
    assert player.main.winner == 1
    screens = [look(player, command).screen for command in ("scores", "stats", "menu")]
    scenes = [reply["scene"] | {"talk": None} for reply in replies]
    for shown in (*scenes, player.again().scene, *screens):
        assert not JUDGING.search(json.dumps(shown, ensure_ascii=False))


def test_a_game_ends_with_the_score_one_warm_line_and_two_buttons():
    result = bad_game()[1][-1]["scene"]["result"]
    (line,) = words_of(result)
    assert re.fullmatch("(Walter|Rosa|June): “.+”", line)
    assert [it["label"] for it in result["buttons"]["buttons"]] == ["Play again", "Look back"]
    assert len(shown_words(list(result.values())) + result["title"].split()) <= 30


def test_stats_is_seven_figures_and_three_buttons_and_the_menu_has_nine_entries_at_most():
    player, _ = bad_game()
    stats = look(player, "stats")
    assert len(stats.all("Figure")) == 7
    buttons = [button["label"] for button in stats.all("Button")]
    assert buttons == ["Past games", "How am I playing?", "Reset progress"]
    assert len(shown_words(stats.screen)) < 50
    assert len(look(player, "menu").all("Button")) <= 9


def test_each_line_of_talk_is_announced_once_and_holds_nothing_up():
    _, replies = bad_game()
    talk = [(it, reply) for reply in replies for it in reply["events"] if it["type"] == "talk"]
    assert 2 <= len(talk) <= len(bad_game()[0].main.notes) + 1
    for event, reply in talk[:-1]:
        scene = reply["scene"]
        speaker = scene["seats"][scene["talk"]["seat"]]["name"]
        assert event == {
            "type": "talk",
            "say": f"{speaker}: “{scene['talk']['text']}”",
            "aloud": False,
        }


def test_a_greeting_outlasts_a_reload_and_gives_way_to_the_bidding():
    player = Player()
    assert (greeting := player.scene["talk"])
    assert Player(player.save).scene["talk"] == greeting
    for _ in range(4):
        player.step()
    assert player.scene["talk"] is None


def test_one_switch_silences_the_table_and_a_lesson_has_no_talk():
    player = Player()
    assert player.send("open_link", link="#lesson")["scene"]["talk"] is None
    player.send("leave", confirmed=True)
    look(player, "settings").press("Table talk")
    assert player.scene["talk"] is None
    assert player.send("new_game", confirmed=True)["scene"]["talk"] is None
    ending = Player(save_for("last_card", talk=False))
    ending.play_hand()
    assert words_of(ending.scene["result"])[0] == "Thank you for a good game."


def test_a_line_goes_for_good_with_the_move_that_it_spoke_of():
    player = Player(save_for("lead"))
    player.step()
    state = Player().state
    moment = {"hand": f"1 0-0 3 {player.main.table.up}", "move": len(player.main.table.moves)}
    said = state.talk._replace(last=state.talk.last._replace(**moment))
    player = Player(write_save(replace(player.state, talk=said)))
    assert player.scene["talk"]
    player.send("take_back")
    assert player.step()["scene"]["talk"] is None


@pytest.mark.parametrize("talk", [7, {"heard": [], "last": {"speaker": 9, "line": None}}])
def test_damaged_talk_is_forgotten_without_a_word(talk):
    player = Player(json.dumps(json.loads(Player().save) | {"talk": talk}))
    assert (player.opening["notice"], player.scene["talk"]) == (None, None)


def spoken(events):
    return [event["say"] for event in events if event.get("aloud")]


def test_bids_results_hints_and_lessons_are_read_aloud_and_cards_and_turns_are_not():
    events = [event for reply in bad_game()[1] for event in reply["events"]]
    kinds = {event["type"] for event in events if event["aloud"]}
    assert kinds - {"turn_down"} == {"bid", "hand_over", "game_over", "talk"}
    player = Player(save_for("lead", read_aloud=True))
    assert spoken(player.send("hint")["events"])[0].startswith("Hint: ")
    lesson = player.send("open_link", link="#lesson")
    assert spoken(lesson["events"])[0].startswith("Euchre uses 24 cards")
    assert not spoken(Player(save_for("lead")).send("hint")["events"])


def test_read_aloud_is_off_at_first_and_offered_only_where_there_is_a_voice():
    player = Player()
    assert "Read aloud" not in str(look(player, "settings").screen)
    offered = look(player, "settings", page={"voice": True})
    assert not offered.one("Read aloud")["on"]
    assert spoken(offered.press("Read aloud").reply["events"]) == ["Read aloud is on."]
