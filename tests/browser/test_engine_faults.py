"""Python raises, or its worker dies."""

import re

from playwright.sync_api import expect

from support.browser import ENGINE_STARTS, WINDABLE_CLOCK, stored_save, wait_for_engine
from support.saves import save_for
from support.table import HURRY, button, card, hand, take_turn, wait_for_turn

BREAK_PYTHON = "pyodide.runPython('from euchre.app import entry; entry.write_save = None')"
# Python raises if the first command is not a sound one.
SPOIL_OPENING = """{
  const post = Worker.prototype.postMessage;
  window.spoils = true;
  Worker.prototype.postMessage = function (request) {
    post.call(this, request && spoils ? "spoiled" : request);
  };
}"""


def details(page):
    page.get_by_text("Details", exact=True).click()
    return page.get_by_role("textbox", name="Details")


def test_when_python_raises_it_restarts_from_the_save_and_offers_the_details(visit):
    save = save_for("lead")
    page = visit(save, script=HURRY, permissions=["clipboard-read", "clipboard-write"])
    page.workers[-1].evaluate(BREAK_PYTHON)
    card(page, "Ace of Spades").click()
    expect(page.get_by_role("alert")).to_contain_text("restarted where you left it")
    expect(details(page)).to_have_value(re.compile(r"play.*entry\.py.*TypeError", re.DOTALL))
    button(page, "Copy details").click()
    expect(button(page, "Copied")).to_be_visible()
    assert "TypeError" in page.evaluate("navigator.clipboard.readText()")

    button(page, "OK").click()
    wait_for_engine(page, starts=2)
    assert stored_save(page) == save
    take_turn(page)
    expect(hand(page)).to_have_count(4)


def test_a_worker_that_dies_in_silence_is_noticed_and_replaced(visit):
    page = visit(save_for("lead"), script=HURRY + WINDABLE_CLOCK)
    wait_for_turn(page)
    with page.workers[-1].expect_event("close"):
        page.workers[-1].evaluate("void setTimeout(close)")
    card(page, "Ace of Spades").click()
    page.evaluate("() => { for (const due = tick; tick === due; ) due(); }")
    expect(details(page)).to_have_value(re.compile("No answer came"))
    button(page, "OK").click()
    wait_for_engine(page, starts=2)
    take_turn(page)
    expect(hand(page)).to_have_count(4)


def test_a_fault_that_keeps_coming_back_stops_and_asks(visit):
    save = save_for("lead")
    page = visit(save, script=SPOIL_OPENING, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("keeps stopping")
    assert (page.evaluate(ENGINE_STARTS), stored_save(page)) == (0, save)
    page.evaluate("spoils = false")
    button(page, "Try again").click()
    wait_for_turn(page)
    expect(hand(page)).to_have_count(5)
