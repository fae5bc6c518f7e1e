"""Drags, taps that come early or twice, and the pace and motion of the table."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from support.browser import PREFIX, stored_save, wait_until
from support.dialogs import unsteady
from support.pointers import Finger, Mouse, middle_of
from support.saves import position, save_for, save_of, scene_of
from support.table import (
    HURRY,
    STOP_CLOCK,
    button,
    card,
    cards_in,
    hand,
    restart_clock,
    sit_at,
    table_state,
    wait_for_turn,
)

# Notes what each scripted animation moves: "confetti", "kitty", a card's id or "back".
WATCH_MOTION = """{
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const card = this.matches(".card") ? this : this.querySelector(".held > .card");
    const what = this.id || (card ? (card.dataset.card ?? "back") : this.className);
    moved.push([what, timing.duration]);
    return animate.call(this, frames, timing);
  };
}"""
# Rosa leads the ace of diamonds, and Walter and June are still to play.
BEFORE_TURN = position("call H, discard 9H, play AD", dealer=0)


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(script=HURRY + WATCH_MOTION, has_touch=True, reduced_motion="no-preference")


def wait_at(page, save):
    """Open a save with the clock stopped, once the cards have come to rest."""
    sit_at(page, save, stop_clock=True)
    wait_until(page, "document.getAnimations().length === 0")
    moved(page)


@pytest.mark.parametrize("kind", [Mouse, Finger])
def test_a_dragged_card_goes_back_unless_it_is_allowed_and_dropped_on_the_table(page, kind):
    wait_at(page, save_for("follow"))
    pointer = kind(page)
    table = middle_of(page.locator("#middle"))

    def drag(name, *path):
        pointer.press(*middle_of(card(page, name)))
        for point in path:
            pointer.move(*point)

    drag("King of Diamonds", table)
    expect(page.locator("#landing")).to_have_css("opacity", "1")
    under_pointer = "([x, y]) => document.elementFromPoint(x, y).closest('.held')?.dataset.id"
    assert wait_until(page, under_pointer, table) == "KD"
    pointer.move(*middle_of(card(page, "King of Diamonds")))
    pointer.release()
    expect(page.locator(".dragged")).to_have_count(0)

    drag("Ace of Spades", table)
    pointer.release()
    expect(page.get_by_role("status")).to_contain_text("must")
    expect(hand(page)).to_have_count(5)

    drag("9 of Diamonds", table)
    pointer.release()
    expect(page.get_by_role("img", name="You: 9 of Diamonds")).to_be_visible()
    assert cards_in(page, "#hand") == ["KD", "AS", "JD", "JH"]
    assert page.evaluate("[scrollY, visualViewport.scale, table.scrollTop]") == [0, 1, 0]


@pytest.mark.parametrize("kind", [Mouse, Finger])
@pytest.mark.parametrize("slide", [(14, 0), (0, -18), (-15, 15)])
def test_a_tap_that_slides_is_one_tap_on_what_it_began_on(page, kind, slide):
    def tap(control):
        box, pointer = control.bounding_box(), kind(page)
        x, y = box["x"] + 8, box["y"] + box["height"] / 2
        pointer.press(x, y)
        pointer.move(x + slide[0], y + slide[1])
        pointer.release()

    wait_at(page, save_for("bid_one"))
    tap(page.locator("label", has_text="Go alone"))
    expect(page.get_by_role("checkbox", name="Go alone")).to_be_checked()
    tap(button(page, "Hint"))
    expect(page.get_by_role("region", name="Hint")).to_be_visible()
    wait_at(page, save_for("follow"))
    tap(card(page, "King of Diamonds"))
    expect(page.get_by_role("img", name="You: King of Diamonds")).to_be_visible()


@pytest.mark.parametrize(("name", "left"), [("9 of Diamonds", 4), ("Ace of Spades", 5)])
def test_with_play_ahead_an_early_tap_is_kept_and_played_if_it_is_legal(page, name, left):
    wait_at(page, save_of(BEFORE_TURN, play_ahead=True))
    card(page, name).tap(force=True)
    expect(page.locator(".lifted")).to_have_count(1)
    restart_clock(page)
    wait_for_turn(page)
    expect(hand(page)).to_have_count(left)
    expect(page.locator(".lifted")).to_have_count(0)


def test_a_tap_out_of_turn_is_not_kept(page):
    """The player is last to play, and taps again once the next card has slid under the finger."""
    wait_at(page, save_for("follow"))
    spot = middle_of(card(page, "King of Diamonds"))
    page.touchscreen.tap(*spot)
    expect(hand(page)).to_have_count(4)
    page.touchscreen.tap(*spot)
    expect(page.get_by_role("status")).to_have_text("It is not your turn.")
    restart_clock(page)
    assert wait_for_turn(page) == "play"
    expect(hand(page)).to_have_count(4)


def test_taking_back_puts_back_a_kept_card(page):
    wait_at(page, save_for("gather", play_ahead=True))
    card(page, "King of Diamonds").tap(force=True)
    expect(page.locator(".lifted")).to_have_count(1)
    button(page, "Menu").click()
    page.get_by_role("button", name="Take back").click()
    expect(hand(page)).to_have_count(5)
    restart_clock(page)
    assert wait_for_turn(page) == "play"
    assert cards_in(page, "#trick") == ["AD", "QD", "TD"]


@pytest.mark.parametrize("way", ["finger", "keyboard"])
def test_a_double_tap_does_not_discard_the_card_that_comes_under_it(page, way):
    wait_at(page, save_for("bid_dealer"))
    pick_up = button(page, "Pick it up")
    x, y = middle_of(pick_up)
    low = y + pick_up.bounding_box()["height"] / 2 - 2
    pick_up.focus()
    for drop in (0, 30):
        with unsteady(page) if drop else nullcontext():
            page.touchscreen.tap(x, low + drop) if way == "finger" else page.keyboard.press("Enter")
        expect(hand(page)).to_have_count(6)
    restart_clock(page)
    assert wait_for_turn(page) == "discard"
    assert len(scene_of(stored_save(page))["hand"]) == 6


def test_with_tap_to_lift_the_first_tap_only_lifts(page):
    wait_at(page, save_for("follow", tap_to_lift=True))
    for name, lifted in [("King of Diamonds", "KD"), ("9 of Diamonds", "9D")]:
        card(page, name).tap()
        assert cards_in(page, ".lifted") == [lifted]
    card(page, "9 of Diamonds").tap()
    expect(page.get_by_role("img", name="You: 9 of Diamonds")).to_be_visible()


def test_a_lesson_is_left_only_on_purpose(page):
    wait_at(page, save_for("lesson"))
    lesson = page.get_by_role("region", name="Lesson")
    button(page, "Hint").tap()
    spot = middle_of(button(page, "Close the hint"))
    page.touchscreen.tap(*spot)
    expect(lesson).to_be_visible()
    with unsteady(page):
        page.touchscreen.tap(*spot)
    restart_clock(page)
    page.keyboard.press("Escape")
    button(lesson, "Leave").tap()
    button(page, "Carry on").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(lesson, "Leave").tap()
    button(page.get_by_role("dialog"), "Leave").tap()
    expect(lesson).to_be_hidden()


def test_go_alone_comes_first_changes_the_calls_in_place_and_is_never_carried_over(page):
    tick, bids = page.get_by_role("checkbox", name="Go alone"), page.locator(".bids > *")
    wait_at(page, save_for("bid_two"))
    expect(bids.first).to_have_text("Go alone")
    places = [each.bounding_box() for each in bids.all()]
    tick.tap()
    expect(button(page, "Diamonds alone")).to_be_visible()
    assert [each.bounding_box() for each in bids.all()] == places
    wait_at(page, save_for("bid_two"))
    expect(tick).not_to_be_checked()


def test_a_computer_thinks_during_the_pause_and_a_dialog_holds_play(page):
    wait_at(page, save_of(BEFORE_TURN))
    next_rev = int(table_state(page, "rev")) + 1
    wait_until(page, f"JSON.parse(localStorage[{PREFIX} + 'save']).rev === {next_rev}")
    assert cards_in(page, "#trick") == ["AD"]
    button(page, "Scores").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("#status")).to_have_text("The game is paused.")
    restart_clock(page)
    assert cards_in(page, "#trick") == ["AD"]
    page.keyboard.press("Escape")
    wait_for_turn(page)
    assert len(cards_in(page, "#trick")) == 3


def moved(page):
    return [what for what, _ in page.evaluate("moved.splice(0)")]


def wait_to_see_move(page, what):
    wait_until(page, "(wanted) => moved.some(([what]) => what === wanted)", what)


def test_each_move_is_acted_out(page):
    wait_at(page, save_for("bid_one"))
    page.get_by_role("checkbox", name="Go alone").check()
    button(page, "Order it up alone").click()
    expect(page.locator("#seat-2")).to_contain_text("Out")
    assert {"9H", "back"} <= set(moved(page))  # June picks up, and Walter lays his cards down.

    wait_at(page, save_for("last_card"))
    [last] = cards_in(page, "#hand")
    hand(page).click()
    expect(hand(page)).to_have_count(0)
    assert moved(page) == [last]
    restart_clock(page)
    wait_for_turn(page)
    wait_to_see_move(page, "confetti")
    assert last in moved(page)

    # Pauses are hurried and motion is not, so a bid could take the kitty before it was dealt.
    page.evaluate(STOP_CLOCK)
    button(page, "Play again").click()
    expect(page.locator("#result")).to_be_hidden()
    wait_to_see_move(page, "kitty")


def test_motion_follows_the_speed_setting_and_the_wish_for_less(page):
    def flights(speed):
        wait_at(page, save_for("follow", speed=speed))
        card(page, "9 of Diamonds").click()
        expect(hand(page)).to_have_count(4)
        return [duration for what, duration in page.evaluate("moved") if what == "9D"]

    assert flights("slow") > flights("fast") > []
    page.emulate_media(reduced_motion="reduce")
    assert flights("slow") == []
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
