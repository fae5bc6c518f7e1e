"""The house rules on the smallest phone, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.browser import wait_for_engine
from support.saves import Player, save_for, scene_of
from support.table import (
    HURRY,
    STOP_CLOCK,
    announcements,
    button,
    cards_in,
    draw,
    hand,
    sit_at,
    table_state,
)

# Python answers in order.
ANSWERED = """async () => {
  const { runtime } = await import(document.querySelector("script[type=module]").src);
  await runtime.send({ command: "keys", page: {} });
}"""
# A phase, the buttons tapped in turn, the keys that do the same, and the move that they make.
MOVES = [
    ("farmers", ["New deal"], ["r"], "redeal"),
    (
        "mixed",
        ["Go under", "9 of Clubs", "10 of Clubs", "9 of Diamonds", "Go under"],
        ["u", "1", "2", "3", "u"],
        "under 9C TC 9D",
    ),
    ("no_trump_bid", ["No trumps"], ["ArrowLeft", "End", "ArrowLeft", "Enter"], "call N"),
    ("blind", ["Diamonds"], ["ArrowRight", "ArrowRight", "Enter"], "call D"),
    ("looked", ["Go alone", "Pick it up alone"], ["a", "o"], "alone D"),
    ("give", ["Jack of Hearts, right bower"], ["5"], "give JH"),
    ("given", ["9 of Diamonds"], ["1"], "discard 9D"),
    ("defend", ["Defend alone"], ["d"], "defend"),
]


@pytest.fixture(scope="module")
def page(module_visit):
    options = {"viewport": (320, 568), "has_touch": True, "reduced_motion": "no-preference"}
    return module_visit(save_for("lead"), script=HURRY + STOP_CLOCK, **options)


@pytest.mark.parametrize(("phase", "taps", "keys", "action"), MOVES, ids=[m[3] for m in MOVES])
def test_each_new_move_is_made_by_tap_and_by_key_and_is_announced(page, phase, taps, keys, action):
    said = [each["say"] for each in Player(save_for(phase)).send("move", action=action)["events"]]

    def tap(name):
        place = page.locator("#table")
        place.get_by_role("checkbox" if name == "Go alone" else "button", name=name).first.tap()

    for press, steps in ((tap, taps), (page.keyboard.press, keys)):
        sit_at(page, save_for(phase), stop_clock=True)
        rev = table_state(page, "rev")
        for step in steps:
            press(step)
            page.evaluate(ANSWERED)
        expect(page.locator("#table")).not_to_have_attribute("data-rev", rev)
        assert announcements(page)[-len(said) :] == said


def test_a_reload_keeps_the_cards_face_down_until_trumps_are_named(page):
    sit_at(page, save_for("blind"), stop_clock=True)
    button(page, "Spades").tap()
    expect(button(page, "Pick it up")).to_be_visible()
    button(page, "Menu").tap()
    page.get_by_role("button", name="Take back").click()
    expect(button(page, "Spades")).to_be_visible()
    page.reload()
    wait_for_engine(page)
    expect(button(page, "Spades")).to_be_visible()
    expect(hand(page)).to_have_count(5)
    assert (cards_in(page, "#hand"), cards_in(page, "#middle")) == ([], ["B"])


def test_axe_finds_nothing_in_the_new_phases(page):
    page.emulate_media(reduced_motion="reduce")
    for name in ("blind", "redealt", "gone_under"):
        draw(page, scene_of(save_for(name)))
        assert violations(page) == []
