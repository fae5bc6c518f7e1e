import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.model.names import LONGEST, distinct_names
from euchre.game.seats import NAMES
from support.saves import Player, save_for
from support.screens import look


def renamed(player, *names):
    return look(player, "names", **{f"name_{seat}": name for seat, name in enumerate(names)})


@pytest.mark.parametrize(
    ("given_names", "names"),
    [
        (("", " ", "\u200b", "\n"), NAMES),
        (("me", "You", "YOU.", "I"), NAMES),
        (("Ann", "ann", "Ann", "花子"), ("Ann", "ann 3", "Ann 2", "花子")),
        (("June", "", "", ""), ("June", "Rosa", "Walter", "June 2")),
        (("  Bartholomew  James ", "\u202e<b>{0}", "", ""), ("Bartholomew…", "<b>{0}", *NAMES[2:])),
    ],
)
def test_a_name_that_would_confuse_is_put_right(given_names, names):
    assert distinct_names(given_names) == names


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.text(max_size=20) | st.sampled_from([*NAMES, "x" * 12]), min_size=4, max_size=4))
def test_any_four_texts_give_four_short_names_that_differ_and_then_stay_as_they_are(texts):
    names = distinct_names(texts)
    assert len({name.casefold() for name in names}) == 4
    assert all(0 < len(name) <= LONGEST for name in names)
    assert distinct_names(names) == names


def test_names_are_set_from_settings_and_remembered():
    player = Player(save_for("lead"))
    boxes = look(player, "settings").press("Names").all("Box")
    assert [(box["label"], box["value"]) for box in boxes[:2]] == [
        ("Your name", ""),
        ("Your partner", ""),
    ]
    assert "Ann & Cy play against Bo & June." in renamed(player, "Ann", "Bo", "Cy", "").text
    player = Player(player.save)
    assert [seat["name"] for seat in player.scene["seats"]] == ["Ann", "Bo", "Cy", "June"]
    assert [box["value"] for box in look(player, "names").all("Box")] == ["Ann", "Cy", "Bo", ""]


def test_a_box_is_left_as_typed_so_that_a_passing_clash_does_not_stick():
    boxes = renamed(Player(), "Rosa", "", "", "").all("Box")
    assert [box["value"] for box in boxes] == ["Rosa", "", "", ""]


def test_damaged_names_are_reported_and_nothing_else_is_lost():
    player = Player(json.dumps(json.loads(save_for("lead")) | {"names": ["Ann"]}))
    assert "Part of the names could not be read" in player.opening["notice"]
    assert player.scene == Player(save_for("lead")).scene
