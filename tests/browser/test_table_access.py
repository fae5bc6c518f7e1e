"""The table by keyboard, by screen reader and under axe."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.browser import load_save, stored_save
from support.saves import Player, position, save_for, save_of, scene_of
from support.table import (
    HURRY,
    announcements,
    button,
    card,
    draw,
    hand,
    sit_at,
    table_state,
    wait_for_turn,
)

FELTS = ["green", "blue", "red", "slate", "plum"]
# A screen reader speaks what is added to a live region, so this is all that it would say.
LISTEN = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  const live = "[aria-live]:not([aria-live=off]), [role=log], [role=status]:not([aria-live=off])";
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.closest(live)) heard.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document.body, { childList: true, subtree: true });
});"""
FOCUS = """() => {
  const focused = document.activeElement;
  const ring = getComputedStyle(focused.querySelector(":scope > .card") ?? focused);
  const shows = ring.outlineStyle === "solid" && parseFloat(ring.outlineWidth) >= 2;
  return [focused.dataset.id ?? focused.textContent, shows];
}"""


@pytest.fixture(scope="module")
def page(module_visit):
    page = module_visit(save_for("lead"), script=HURRY + LISTEN)
    wait_for_turn(page)
    return page


def first_control(scene):
    if scene["result"]:
        return scene["result"]["buttons"]["buttons"][0]["label"]
    if scene["choices"]:
        return scene["choices"]["buttons"][0]["label"]
    return next(held["id"] for held in scene["hand"] if "playable" in held["look"])


def test_a_whole_game_by_keyboard_is_announced_once_and_in_order(page):
    """The same game is played under CPython, and gives the transcript that must be heard."""
    save = save_of(position(target=5))
    twin = Player(save)
    load_save(page, save)
    wait_for_turn(page)
    page.keyboard.press("ArrowRight")

    while not twin.game_over:
        assert page.evaluate(FOCUS) == [first_control(twin.scene), True]
        rev = table_state(page, "rev")
        if {"command": "pass"} in twin.choices():
            page.keyboard.press("End")
        page.keyboard.press("Enter")
        twin.step()
        while twin.scene["pause"] is not None:
            twin.step()
        wait_for_turn(page, after=rev)

    expect(button(page, "Play again")).to_be_focused()
    heard = page.evaluate("heard")
    assert heard == [event["say"] for event in twin.events if event["say"]]
    assert sum("takes the trick" in line or "take the trick" in line for line in heard) >= 10


def test_the_table_is_described_on_request(page):
    load_save(page, save_for("follow"))
    summary = scene_of(save_for("follow"))["summary"]
    page.keyboard.press("Tab")
    expect(button(page, "Describe the table")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("t")
    assert announcements(page)[-2:] == [summary, summary]


def test_letter_keys_bid_ask_and_play(page):
    sit_at(page, save_for("bid_dealer"))
    page.keyboard.press("h")
    expect(page.get_by_role("region", name="Hint")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Hint")).to_be_hidden()
    rev = table_state(page, "rev")
    page.keyboard.press("a")
    page.keyboard.press("o")
    assert wait_for_turn(page, after=rev) == "discard"
    expect(page.locator(".plaque")).to_contain_text("You, alone")
    expect(hand(page).first).to_be_focused()
    page.keyboard.press("End")
    expect(card(page, "Jack of Hearts")).to_be_focused()
    page.keyboard.press("6")
    expect(card(page, "Jack of Hearts")).to_have_count(0)


def test_letter_keys_can_be_turned_off(page):
    sit_at(page, save_for("lead", letter_keys=False))
    for key in "nm1s?":
        page.keyboard.press(key)
    button(page, "Hint").click()  # Its reply comes after any that the keys asked for.
    expect(page.get_by_role("region", name="Hint")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(hand(page)).to_have_count(5)
    assert scene_of(stored_save(page))["preferences"]["sound"]


def hinted(name, **preferences):
    return Player(save_for(name, **preferences)).send("hint")["scene"]


def test_axe_finds_nothing_in_any_phase(page):
    plain = ["barred", "canadian", "gather", "sitting_out", "game_won", "lesson", "replay"]
    scenes = [scene_of(save_for(name)) for name in plain]
    for scene in [*scenes, hinted("discard"), hinted("bid_two")]:
        draw(page, scene)
        assert violations(page) == []


def contrast(one, other):
    def luminance(colour):
        parts = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def colours(page, *names):
    read = "names => names.map(name => getComputedStyle(document.body).getPropertyValue(name))"
    return page.evaluate(read, names)


def test_every_felt_passes_axe_and_its_words_stand_out(page):
    """Axe cannot judge words on a gradient, so they are set against its lightest part here."""
    seen = set()
    for felt in FELTS:
        draw(page, scene_of(save_for("stuck", felt=felt)))
        assert violations(page) == []
        lightest, words = colours(page, "--felt-light", "--on-felt")
        assert contrast(lightest, words) >= 4.5
        seen.add(lightest)
    assert len(seen) == len(FELTS)


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_deck_has_two_colours_or_four(page, four_colour, inks):
    draw(page, scene_of(save_for("bid_two", four_colour=four_colour)))
    suits = page.locator("#hand .card > svg, #bidding .pip")
    assert len(set(suits.evaluate_all("all => all.map(s => getComputedStyle(s).fill)"))) == inks
