"""A first visit, and those who skip its welcome."""

import json
from threading import Event

from playwright.sync_api import expect

from support.axe import violations
from support.browser import stored_save, wait_for_engine, wait_until
from support.comfort import small_sentences
from support.saves import save_for
from support.table import button, hand, wait_for_turn

SCREENS = [(360, 640), (844, 390), (820, 1180), (1280, 800)]
CONTROLS = "#welcome .button"
PLACES = "(controls) => controls.map((control) => control.getBoundingClientRect().toJSON())"
OUT_OF_REACH = """(controls) => controls.filter((control) => {
  const { left, right, top, bottom, height } = control.getBoundingClientRect();
  const isOnTop = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
  const fits = control.scrollWidth <= control.clientWidth && left >= 0 && right <= innerWidth;
  return !(fits && height >= 44 && isOnTop(top + 2) && isOnTop(bottom - 2));
}).map((control) => control.textContent)"""
NOTE_CARDS = """window.drawn = new Set();
new MutationObserver(() => {
  for (const card of document.querySelectorAll("#hand [data-card]")) drawn.add(card.dataset.card);
}).observe(document, { subtree: true, childList: true });"""


def test_the_welcome_needs_no_python_and_no_game_begins_until_the_newcomer_chooses(host):
    arrived = Event()
    host.faults = {"*.wasm": arrived}
    page = host.visit(wait=False)
    controls = page.locator(CONTROLS)
    for size in ("Largest", "Normal", "Large"):
        page.get_by_role("radio", name=size, exact=True).check()
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert controls.evaluate_all(OUT_OF_REACH) == [], (size, width)
    assert 0 < wait_until(page, "document.querySelector('progress').value") < 1
    assert violations(page) == []
    places = controls.evaluate_all(PLACES)
    page.keyboard.press("m")

    arrived.set()
    wait_for_engine(page)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert controls.evaluate_all(PLACES) == places
    assert (stored_save(page), page.get_by_role("dialog").count()) == (None, 0)

    button(page, "Deal the cards").click()
    expect(hand(page)).to_have_count(5)
    assert json.loads(stored_save(page))["preferences"]["text_size"] == "large"
    page.reload()
    expect(hand(page)).to_have_count(5)
    expect(button(page, "Deal the cards")).to_have_count(0)


def test_the_lesson_starts_with_no_other_game_shown_or_moved(visit):
    page = visit(script=NOTE_CARDS, wait=False)
    button(page, "Teach me").click()
    wait_for_turn(page)
    lesson = page.evaluate("[...drawn]")
    assert len(lesson) == 5
    assert json.loads(stored_save(page))["game"]["hands"][0]["actions"] == []

    save = save_for("computer")
    page = visit(save, hash="#lesson", script=NOTE_CARDS)
    wait_for_turn(page)
    assert page.evaluate("[...drawn]") == lesson
    assert json.loads(stored_save(page))["game"] == json.loads(save)["game"]


def test_the_size_chosen_on_the_welcome_outlasts_a_visit_to_how_to_play(visit):
    page = visit(wait=False)
    page.get_by_role("radio", name="Largest").check()
    for width, height in [(320, 568), *SCREENS]:
        page.set_viewport_size({"width": width, "height": height})
        assert small_sentences(page.locator("#welcome")) == []
    page.get_by_role("link", name="How to play").click()
    page.wait_for_url("**/help.html")
    expect(page.locator("html")).to_have_attribute("data-text", "largest")
    page.locator("#back").click()
    expect(page.get_by_role("radio", name="Largest")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-text", "largest")


def test_a_link_to_a_game_skips_the_welcome(visit):
    page = visit(hash="#game=31415-92653-58979")
    expect(hand(page)).to_have_count(5)
    assert json.loads(stored_save(page))["side"][0]["number"] == 314159265358979
