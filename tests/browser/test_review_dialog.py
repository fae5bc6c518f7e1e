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
from support.screens import detail_of, look
from support.table import button, cards_in

# Lets a test hand Python the review's requests one at a time.
GATE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (window.held && /"judge"/.test(message)) held.push(() => post.call(this, message));
    else post.call(this, message);
  };
}"""
HELD = ".board-holding:not([data-seat=kitty]) .card"
HAND_OVER = save_for("hand_over")


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(script=GATE, permissions=CLIPBOARD)


def open_review(page, save):
    sit_down(page, save)
    button(page, "Review").click()
    return dialog(page, "Review")


def current(review):
    return review.locator(".item[aria-current]")


def let_one_through(page):
    wait_until(page, "held.length === 1")
    page.evaluate("held.pop()()")


def test_every_card_is_face_up_and_the_hand_steps_by_move_and_by_trick(page):
    review = open_review(page, HAND_OVER)
    page.keyboard.press("Home")
    expect(current(review)).to_contain_text("June dealt")
    holders = [f".board-holding[data-seat='{seat}']" for seat in (*range(4), "kitty")]
    for holder, dealt in zip(holders, DEAL.split("  "), strict=True):
        assert sorted(cards_in(page, holder)) == sorted(dealt.split())
    expect(review.locator(".board-standing")).to_have_text(re.compile("9 of Hearts ?Turned up"))
    expect(button(review, "Previous")).to_be_disabled()

    expect(button(review, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(current(review)).to_contain_text("You order it up")
    page.keyboard.press("ArrowRight")
    expect(current(review)).to_contain_text("June discards the queen of spades")
    expect(review.get_by_role("img", name="Kitty")).to_have_accessible_name(re.compile("Queen"))

    button(review, "Next trick").click()
    expect(review.locator(".board-played .card")).to_have_count(4)
    expect(review.get_by_role("img", name="took the trick")).to_have_count(1)
    page.keyboard.press("End")
    expect(button(review, "Next")).to_be_disabled()
    expect(review.locator(HELD)).to_have_count(0)
    button(review, "Previous trick").click()
    expect(review.locator(HELD)).to_have_count(4)


def test_why_gives_another_seats_reason_and_the_hand_copies_as_text(page):
    review = open_review(page, HAND_OVER)
    told = look(stored(page), "why", hand=0, step=2)
    discard = review.get_by_role("button", name="June discards")
    discard.click()
    button(review, "Why?").click()
    expect(review.locator("[data-current] .parts")).to_have_text(detail_of(told))
    expect(discard).to_be_focused()

    button(review, "Copy as text").click()
    expect(review).to_contain_text("The hand is copied.")
    assert clipboard(page) == told.one("Copy as text")["act"]["text"]

    button(review, "Play this deal again").press("Enter")
    expect_no_dialog(page)
    expect(button(page, "Order it up")).to_be_focused()
    assert sorted(cards_in(page, "#hand")) == sorted(DEAL.split()[:5])


def test_the_review_opens_at_a_blunder_with_its_cost_in_view(page):
    five_best_trumps = "JH JD AH KH QH  9C TC QC KC AC  9D TD QD KD AD  9S TS QS KS AS  9H TH JC JS"
    thrown_away = position("pass, pass, pass, pass, call C", deal=five_best_trumps)
    review = open_review(page, save_of(played_out(thrown_away)))
    expect(current(review)).to_have_text(re.compile("^You .* Costly$"))
    expect(current(review)).to_be_in_viewport(ratio=1)
    expect(review.locator("[data-current] .parts")).to_have_text(re.compile(r"^Costly: about \d"))


def test_the_review_opens_before_any_judgement_fills_in_and_stops_when_closed(page):
    sit_down(page, HAND_OVER)
    page.evaluate("void (window.held = [])")
    button(page, "Review").click()
    review = dialog(page, "Review")
    waiting = review.get_by_role("button", name="Judging")
    total = waiting.count()
    assert total >= 3
    for done in range(2):
        expect(review.get_by_role("progressbar")).to_have_attribute("value", str(done))
        let_one_through(page)
        expect(waiting).to_have_count(total - done - 1)

    # Taps made while Python is busy all count, and its answer to an older question undoes none.
    wait_until(page, "held.length === 1")
    for key in ("Home", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    let_one_through(page)
    expect(current(review)).to_contain_text("June discards")

    close_dialogs(page)
    let_one_through(page)
    button(page, "Next hand").click()
    expect(button(page, "Next hand")).to_be_hidden()
    assert page.evaluate("held.length") == 0
    page.evaluate("delete window.held")


def test_scores_lists_every_hand_and_opens_any_of_them(page):
    sit_down(page, save_for("game_won"))
    button(page, "Scores").click()
    scores = dialog(page, "Scores")
    second = scores.locator("tbody tr").nth(1)
    second.get_by_role("rowheader").click()
    button(dialog(page, "Review: Hand 2"), "Back").click()
    expect(button(scores, "Review hand 2")).to_be_focused()


def test_the_end_of_a_game_has_its_graph_and_decisions_that_open_in_the_review(page):
    sit_down(page, save_for("game_lost"))
    button(page, "How the game went").click()
    summary = dialog(page, "How the game went")
    dots = summary.get_by_role("img", name="Your chance of winning").locator(".chart-plot span")
    heights = [-dot.bounding_box()["y"] for dot in dots.all()]
    chances = [point["place"] for point in look(stored(page), "summary").all("Chart")[0]["points"]]
    assert sorted(range(8), key=heights.__getitem__) == sorted(range(8), key=chances.__getitem__)

    summary.get_by_role("button", name="Hand 2").first.click()
    expect(current(dialog(page, "Review: Hand 2"))).to_be_in_viewport()
