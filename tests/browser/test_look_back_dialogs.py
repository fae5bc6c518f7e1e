import re

import pytest
from playwright.sync_api import expect

from support.browser import wait_until
from support.dialogs import (
    CLIPBOARD,
    clipboard,
    close_dialogs,
    dialog,
    expect_no_dialog,
    sit_down,
    stored,
)
from support.saves import DEAL, played_out, position, save_for, save_of
from support.screens import look
from support.table import button, cards_in

# Lets a test hand Python the background's requests one at a time.
GATE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (window.held && /"further"/.test(message)) held.push(() => post.call(this, message));
    else post.call(this, message);
  };
}"""


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(script=GATE, permissions=CLIPBOARD)


def test_from_a_hand_to_a_decision_through_the_moves_and_on_from_there(page):
    sit_down(page, save_for("hand_over"))
    button(page, "Look back").click()
    hand = dialog(page, "Look back: Hand 1")
    expect(hand.get_by_role("button", name="takes the trick")).to_have_count(5)
    button(hand, "Copy as text").click()
    expect(hand).to_contain_text("The hand is copied.")
    assert "Trick 5" in clipboard(page)

    hand.get_by_role("button", name="You order it up.").click()
    decision = dialog(page, "Hand 1: bidding")
    holders = [f".board-holding[data-seat='{seat}']" for seat in (*range(4), "kitty")]
    for holder, dealt in zip(holders, DEAL.split("  "), strict=True):
        assert sorted(cards_in(page, holder)) == sorted(dealt.split())
    expect(decision.get_by_role("table", name="Choices").get_by_role("rowheader")).to_have_count(3)
    expect(button(decision, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(decision).to_contain_text("June discards the queen of spades")
    page.keyboard.press("ArrowRight")
    button(dialog(page, "Hand 1: trick 1"), "Play from here").click()

    expect_no_dialog(page)
    assert sorted(cards_in(page, "#hand")) == sorted(DEAL.split()[:5])
    page.get_by_role("button", name=re.compile("^(Back to|Leave)")).click()
    expect(dialog(page, "Hand 1: trick 1")).to_contain_text("You lead")


def test_the_background_never_undoes_a_tap_and_stops_when_the_screen_is_closed(page):
    sit_down(page, save_of(played_out(position("call H, discard QS"))))
    page.evaluate("void (window.held = [])")
    button(page, "Scores").click()
    button(dialog(page, "Scores"), "Look back").click()
    button(dialog(page, "Look back"), "How did I play?").click()
    expect(dialog(page, "How did I play?").get_by_role("progressbar")).to_be_visible()
    wait_until(page, "held.length === 1")
    close_dialogs(page)
    page.evaluate("held.pop()()")
    button(page, "Next hand").click()
    expect(button(page, "Next hand")).to_be_hidden()
    expect_no_dialog(page)
    assert page.evaluate("held.length") == 0
    page.evaluate("delete window.held")


def test_a_game_has_its_chart_and_decisions_that_open(page):
    sit_down(page, save_for("game_lost"))
    button(page, "Look back").click()
    game = dialog(page, "Look back")
    dots = game.get_by_role("img", name="Your chance of winning").locator(".chart-plot span")
    heights = [-dot.bounding_box()["y"] for dot in dots.all()]
    chances = [it["place"] for it in look(stored(page), "look_back").all("Chart")[0]["points"]]
    assert sorted(range(8), key=heights.__getitem__) == sorted(range(8), key=chances.__getitem__)

    first = game.get_by_role("list", name="Decisions that mattered").get_by_role("button").first
    first.click()
    expect(page.get_by_role("table", name="Choices")).to_be_visible()
    page.keyboard.press("Escape")
    expect(first).to_be_focused()
