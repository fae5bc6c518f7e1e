"""A save brings back the very same table, and a damaged one gives up whatever is sound."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.saves.reader import read_save
from euchre.app.saves.upgrades import VERSION
from euchre.app.saves.writer import write_save
from euchre.game.rules import STANDARD
from support.history import Regular
from support.saves import PHASES, Player, played_out, position, save_for, save_of, upload
from support.screens import look

FIXTURES = Path(__file__).parent / "fixtures"
FIRST = (FIXTURES / "save-v1.json").read_text("utf-8")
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
    player.send("set", key="target", value=5)
    player.send("set", key="auto_finish", value=seed > 0)
    while not player.game_over:
        assert player.step(chance.choice)["save"]
        if chance.random() < 0.03 and player.state.main.last_decision is not None:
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
    old, (state, damaged) = json.loads(FIRST), read_save(FIRST, 0)
    new = json.loads(write_save(state))
    assert (new["version"], damaged) == (2, ())
    del old["preferences"]["welcome"]  # It was no setting: it noted that a greeting had been seen.
    for section in ("statistics", "preferences", "next_rules"):
        assert new[section].items() >= old[section].items()
    for was, hand, notes in zip(
        old["game"]["hands"], new["game"]["hands"], state.main.notes, strict=True
    ):
        assert (hand["deal"], hand["actions"]) == (was["deal"], was["actions"])
        assert (notes.taken_back, notes.claim) == (was["taken_back"], was["claim"])
        assert [[m.move, m.cost, m.lost, m.kept] for m in notes.marks] == was["marks"]
    assert [len(notes.unaided) for notes in state.main.notes[:2]] == [4, 0]


def test_a_real_backup_of_each_version_restores_whole():
    """One of version 1 is its save, indented."""
    player = Regular()
    player.send("restore", data=upload(json.dumps(json.loads(FIRST), indent=1)), confirmed=True)
    assert player.state.statistics == read_save(FIRST, 0).state.statistics
    assert player.state.main == read_save(FIRST, 0).state.main

    backup = (FIXTURES / "backup-v2.json").read_bytes()
    player.send("restore", data=upload(backup), confirmed=True)
    again, original = json.loads(player.send("back_up")["file"]["text"]), json.loads(backup)
    assert again | {"rev": 0} == original | {"rev": 0}
    for command, kept in (("past_games", 2), ("starred", 1)):
        listed = look(player, command)
        assert [listed.press(item).reply["error"] for item in listed.all("Item")] == [None] * kept


def test_a_save_from_a_newer_version_is_never_overwritten():
    text = edited(["version"], VERSION + 1)
    player = Player(text)
    assert "newer version" in player.opening["notice"]
    player.play_hand()
    player.send("set", key="sound", value=False)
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
    assert kept == json.loads(REAL)


@pytest.mark.parametrize(
    "section", [(), ("statistics",), ("preferences",), ("next_rules",), ("game", "hands", 0)]
)
def test_a_key_that_this_version_does_not_know_is_no_damage(section):
    player = Player(edited([*section, "added_later"], [1]))
    assert (player.opening["notice"], player.scene) == (None, Player(REAL).scene)


def test_a_missing_key_takes_its_default_and_is_no_damage():
    data = json.loads(REAL)
    del data["preferences"]["speed"], data["next_rules"], data["statistics"]["aces"]
    state, damaged = read_save(json.dumps(data), 0)
    assert damaged == ()
    assert (state.preferences.speed, state.preferences.felt) == ("normal", "blue")
    assert (state.next_rules, state.statistics.aces) == (STANDARD, (0, 0, 0, 0))


def test_a_change_of_rules_leaves_a_lead_that_was_won_before_the_players_first_move():
    lone_hand = played_out(position("alone H, discard 9C", dealer=1))
    assert not lone_hand.begun
    player = Player(save_of(lone_hand))
    before = player.scene
    player.send("set", key="target", value=5)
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
            for text in (FIRST, REAL)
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
