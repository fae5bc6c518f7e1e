"""A save brings back the very same table, and a damaged one gives up whatever is sound."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.storage.upgrades import VERSION
from euchre.app.storage.writer import write_save
from euchre.game.rules import STANDARD
from support.history import Regular
from support.saves import PHASES, Player, loaded, played_out, position, save_for, save_of, upload
from support.screens import look

FIXTURES = Path(__file__).parent / "fixtures"
FIRST = (FIXTURES / "save-v1.json").read_text("utf-8")
SECOND = (FIXTURES / "save-v2.json").read_text("utf-8")
REAL = (FIXTURES / f"save-v{VERSION}.json").read_text("utf-8")
FUZZ = settings(max_examples=80)


def opened(text):
    """The reply to opening a text, and the data that is stored afterwards."""
    player = Player(text)
    return player.opening, json.loads(player.save)


def edited(path, value, text=REAL):
    data = json.loads(text)
    place = data
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return json.dumps(data)


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from paths(child, (*path, key))


def assert_mended(text):
    """Whatever the text, play goes on from a save that is itself sound."""
    player = Player(text)
    if player.save == text and player.opening["notice"]:
        assert "newer version" in player.opening["notice"]
        return
    assert player.opening["setAside"] == bool(player.opening["notice"])
    again = Player(player.save)
    assert (again.opening["notice"], again.scene) == (None, player.scene)
    for command in ("stats", "scores", "settings"):
        assert not player.send(command)["error"]
    for _ in range(3):
        player.follow_hint()


@pytest.mark.parametrize("phase", PHASES)
def test_a_sound_save_is_neither_set_aside_nor_rewritten(phase):
    reply = Player(save_for(phase)).opening
    assert (reply["setAside"], reply["notice"], reply["save"]) == (False, None, None)


@pytest.mark.parametrize("seed", range(3))
def test_every_step_is_saved_and_a_reload_comes_back_to_it(seed):
    player, chance = Player(entropy=seed), Random(seed)
    player.set("target", 5)
    player.set("auto_finish", "sure" if seed else "never")
    while not player.game_over:
        assert player.step(chance.choice)["save"]
        if chance.random() < 0.03 and player.main.last_decision is not None:
            assert player.send("take_back")["save"]
        scene, player = player.scene, Player(player.save)
        assert (player.opening["notice"], player.scene) == (None, scene)
    assert json.loads(player.save)["statistics"]["played"] == 1


def test_there_is_a_real_save_of_every_version_and_each_opens_undamaged():
    for version in range(1, VERSION + 1):
        text = (FIXTURES / f"save-v{version}.json").read_text("utf-8")
        player = Player(text)
        assert json.loads(text)["version"] == version
        assert player.opening["notice"] is None
        player.play_game()


def test_a_save_of_version_1_opens_whole():
    old, (state, damaged, _) = json.loads(FIRST), loaded(FIRST)
    new = json.loads(write_save(state))
    assert (new["version"], damaged) == (VERSION, ())
    del old["preferences"]["welcome"]  # It was no setting: it noted that a greeting had been seen.
    old["preferences"]["auto_finish"] = "sure"
    for section in ("statistics", "preferences", "next_rules"):
        assert new[section].items() >= old[section].items()
    for was, hand, notes in zip(
        old["game"]["hands"], new["game"]["hands"], state.own.playthrough.notes, strict=True
    ):
        assert (hand["deal"], hand["actions"]) == (was["deal"], was["actions"])
        assert (notes.taken_back, notes.claim) == (was["taken_back"], was["claim"])
        assert [[m.move, m.cost, m.lost, m.kept] for m in notes.marks] == was["marks"]
    assert [len(notes.unaided) for notes in state.own.playthrough.notes[:2]] == [4, 0]


def assert_upgraded_whole(old, new):
    """From version 2."""
    for key in ("statistics", "next_rules"):
        assert new[key].items() >= old[key].items()
    finishing = {"auto_finish": "sure" if old["preferences"]["auto_finish"] else "never"}
    assert new["preferences"].items() >= (old["preferences"] | finishing).items()
    learning = json.loads(old["learning"])
    del learning["round"]  # It belongs to a drill, and none is on the table.
    assert new["learning"].items() >= learning.items()
    assert new["game"].items() >= old["game"].items()
    (daily,) = new["left"]
    assert daily.items() >= {k: v for k, v in old["daily"].items() if "counted" not in k}.items()


def test_a_save_of_version_2_opens_whole():
    assert_upgraded_whole(json.loads(SECOND), opened(SECOND)[1])


@pytest.mark.parametrize("kind", ["numbered", "daily", "again", "replay", "lesson", "drill"])
def test_whatever_was_on_the_table_in_version_2_is_on_the_table_still(kind):
    text = (FIXTURES / f"save-v2-{kind}.json").read_text("utf-8")
    old, (reply, new) = json.loads(text), opened(text)
    seen = {"numbered": old["game"], "daily": old["daily"]}.get(kind, old["practice"])
    assert (reply["notice"], new["side"][-1]["kind"]) == (None, kind)
    assert new["side"][-1]["hands"] == seen["hands"]
    assert kind == "numbered" or new["game"]["hands"] == old["game"]["hands"]
    assert kind != "drill" or new["side"][-1]["round"] == json.loads(old["learning"])["round"]
    Player(text).step()


@pytest.mark.parametrize("learning", ["{cut", '{"lessons": 3}', '{"recalls": {"a": "b"}}'])
def test_damaged_progress_in_learn_is_told_and_set_aside(learning):
    reply, _ = opened(edited(["learning"], learning, SECOND))
    assert "the progress in Learn" in reply["notice"]
    assert reply["setAside"]


def test_a_real_backup_of_each_version_restores_whole():
    """One of version 1 is its save, indented."""
    player = Regular()
    player.send("open_file", data=upload(json.dumps(json.loads(FIRST), indent=1)), confirmed=True)
    assert player.state.statistics == loaded(FIRST).state.statistics
    assert player.main == loaded(FIRST).state.own.playthrough

    backup = (FIXTURES / "backup-v2.json").read_bytes()
    player.send("open_file", data=upload(backup), confirmed=True)
    again, original = json.loads(player.send("back_up")["file"]["text"]), json.loads(backup)
    assert_upgraded_whole(original, again)
    assert again["history"] == original["history"]
    for command, kept in (("past_games", 2), ("starred", 1)):
        listed = look(player, command)
        assert [listed.press(item).reply["error"] for item in listed.all("Item")] == [None] * kept


def test_a_real_backup_of_version_3_restores_whole():
    player, backup = Regular(), (FIXTURES / "backup-v3.json").read_bytes()
    player.send("open_file", data=upload(backup), confirmed=True)
    again = json.loads(player.send("back_up")["file"]["text"])
    assert again | {"rev": 0} == json.loads(backup) | {"rev": 0}
    assert [each.key for each in player.state.left] == ["challenge", "together"]


def test_a_save_from_a_newer_version_is_never_overwritten():
    text = edited(["version"], VERSION + 1)
    player = Player(text)
    assert "newer version" in player.opening["notice"]
    player.play_hand()
    player.set("sound", False)
    assert player.save == text
    assert not player.opening["setAside"]


def test_an_illegal_move_ends_the_record_there_and_no_hand_is_counted_twice():
    whole = json.loads(REAL)
    hands = whole["game"]["hands"]
    player = Player(edited(["game", "hands", 1, "actions", 9], "call H"))
    kept = json.loads(player.save)["game"]["hands"]
    assert player.opening["setAside"]
    assert [hand["actions"] for hand in kept] == [hands[0]["actions"], hands[1]["actions"][:9]]
    player.play_hand()
    assert json.loads(player.save)["statistics"] == whole["statistics"]


def test_unreadable_cards_are_dealt_again_from_the_games_number():
    reply, kept = opened(edited(["game", "hands", 1, "deal"], "JH JH"))
    assert reply["setAside"]
    assert kept == json.loads(write_save(loaded(REAL).state))


@pytest.mark.parametrize(
    "section", [(), ("statistics",), ("preferences",), ("next_rules",), ("game", "hands", 0)]
)
def test_a_key_that_this_version_does_not_know_is_no_damage(section):
    player = Player(edited([*section, "added_later"], [1]))
    assert (player.opening["notice"], player.scene) == (None, Player(REAL).scene)


def test_a_missing_key_takes_its_default_and_is_no_damage():
    data = json.loads(REAL)
    del data["preferences"]["speed"], data["next_rules"], data["statistics"]["aces"]
    state, damaged, _ = loaded(json.dumps(data))
    assert damaged == ()
    assert (state.preferences.speed, state.preferences.felt) == ("normal", "blue")
    assert (state.next_rules, state.statistics.aces) == (STANDARD, (0, 0, 0, 0))


def test_a_change_of_rules_leaves_a_lead_that_was_won_before_the_players_first_move():
    lone_hand = played_out(position("alone H, discard 9C", dealer=1))
    assert not lone_hand.begun
    player = Player(save_of(lone_hand))
    before = player.scene
    player.set("target", 5)
    assert player.scene == before
    assert player.send("new_game", confirmed=True)["scene"]["plaque"]["text"] == "Game to 5"


def test_one_bad_setting_leaves_the_others():
    reply, kept = opened(edited(["preferences", "speed"], "ludicrous"))
    assert "the settings" in reply["notice"]
    assert kept["preferences"] == {**json.loads(REAL)["preferences"], "speed": "normal"}


@pytest.mark.parametrize(
    "text",
    ["", "null", "[]", "{}", "hello", "[" * 100_000, '{"rev":' + "9" * 5_000, "\ud800", REAL[:-9]],
    ids=lambda text: ascii(text[:8]),
)
def test_text_that_is_no_save_is_set_aside_and_a_game_is_dealt(text):
    reply, _ = opened(text)
    assert reply["setAside"]
    assert "could not be read" in reply["notice"]
    assert len(reply["scene"]["hand"]) == 5


@FUZZ
@given(st.integers(0, len(REAL)), st.integers(0, len(REAL)), st.text('{}[]",:-0.e\\x', max_size=3))
def test_any_stretch_of_the_text_may_be_lost_or_garbled(start, length, noise):
    assert_mended(REAL[:start] + noise + REAL[start + length :])


@pytest.mark.slow
@FUZZ
@given(
    st.sampled_from(
        [
            (path, text)
            for text in (FIRST, SECOND, REAL)
            for path in paths(json.loads(text))
            if all(step in (0, 1) for step in path if isinstance(step, int))
        ]
    ),
    st.recursive(
        st.none()
        | st.booleans()
        | st.integers(-2, 40)
        | st.integers()
        | st.floats()
        | st.sampled_from(["pass", "discard ?", "play JH", "lesson", "replay", "numbered", ""]),
        lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "hands"]), inner),
        max_leaves=4,
    ),
)
def test_any_value_may_be_edited(place, value):
    path, text = place
    assert_mended(edited(path, value, text))


@pytest.mark.parametrize(("was", "now"), [(False, "never"), (True, "sure")])
def test_the_switch_for_sure_hands_becomes_the_choice_that_does_the_same(was, now):
    old = json.loads((FIXTURES / "save-v2.json").read_text(encoding="utf-8"))
    old["preferences"]["auto_finish"] = was
    player = Player(json.dumps(old))
    assert (player.opening["notice"], player.state.preferences.auto_finish) == (None, now)
