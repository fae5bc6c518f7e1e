"""Presses that are slow, doubled or quick, on a phone with the largest text."""

import pytest
from playwright.sync_api import expect

from support.browser import wait_until
from support.dialogs import open_menu, unsteady
from support.pointers import Finger, middle_of
from support.saves import FARMERS, SURE_THING, position, save_for, save_of
from support.table import HURRY, button, card, cards_in, hand, sit_at, table_state, wait_for_turn

SLOW = {"hold": 0.3, "then": 0.35}
COUNT_CLICKS = """addEventListener("click", ({ target }) => {
  if (target.closest("button, input")) window.clicks += 1;
});"""
THREE_NINES = FARMERS.replace("9H TC", "KH JS").replace("KD KH JC JS", "KD 9H JC TC")


@pytest.fixture(scope="module")
def phone(module_visit):
    script = HURRY + COUNT_CLICKS
    return module_visit(save_for("lead"), script=script, has_touch=True, viewport=(320, 568))


@pytest.fixture
def page(phone):
    with unsteady(phone):
        yield phone
    phone.keyboard.press("Escape")


def sit(page, name, **preferences):
    preferences["text_size"] = "largest"
    if name == "under":
        sit_at(page, save_of(position(deal=THREE_NINES, go_under=True), **preferences))
    else:
        sit_at(page, save_for(name, **preferences))
    wait_for_turn(page)
    page.keyboard.press("Shift")  # So that no tap of the test before lingers.
    page.evaluate("window.clicks = 0")
    return Finger(page)


def clicks(page):
    return page.evaluate("new Promise((read) => setTimeout(() => read(clicks), 30))")


@pytest.mark.parametrize(
    ("phase", "name"), [("under", "Go under"), ("blind", "Diamonds"), ("bid_one", "Hint")]
)
def test_two_slow_presses_are_one_tap_whatever_comes_under_the_second(page, phase, name):
    finger = sit(page, phase)
    spot = middle_of(button(page, name))
    before = page.locator("#tray").inner_text()
    finger.tap(spot, **SLOW)
    wait_until(page, "(before) => tray.innerText !== before", before)
    finger.tap(spot, **SLOW)
    assert clicks(page) == 1


@pytest.mark.parametrize(("hold", "pause"), [(0.3, 0.35), (0.6, 0.1)])
def test_whoever_keeps_tapping_gets_through_in_a_second_and_a_half(page, hold, pause):
    finger = sit(page, "bid_one")
    tick = page.get_by_role("checkbox", name="Go alone")
    spot = middle_of(tick)
    for _ in range(2):
        finger.tap(spot, hold=hold, then=pause)
        assert clicks(page)
        assert tick.is_checked()
    for _ in range(int(1.5 / (hold + pause)) - 1):
        finger.tap(spot, hold=hold, then=pause)
    expect(tick).not_to_be_checked()


def test_a_quick_player_loses_no_tap(page):
    finger = sit(page, "bid_two")
    for control in (page.locator(".alone"), page.locator(".bids > .call").first):
        finger.tap(middle_of(control), then=0.1)
    expect(page.locator(".plaque")).to_contain_text("alone")


@pytest.mark.parametrize(("pause", "left"), [(0.03, 5), (0.3, 4)])
def test_tap_twice_plays_at_any_pace_but_a_bounce(page, pause, left):
    finger = sit(page, "follow", tap_to_lift=True)
    spot = middle_of(card(page, "King of Diamonds"))
    finger.tap(spot, then=pause)
    wait_until(page, "document.querySelector('.lifted')")
    finger.tap(spot)
    assert clicks(page) == 6 - left
    expect(hand(page)).to_have_count(left)


def test_a_control_that_comes_under_a_finger_already_down_does_not_take_the_tap(page):
    finger = sit(page, "bid_two")
    finger.press(*middle_of(button(page, "Diamonds")))
    sit_at(page, save_for("farmers", text_size="largest"))
    finger.release(0.2)
    assert clicks(page) == 0


def test_a_doubled_key_is_one_press(page):
    sit(page, "bid_one")
    page.keyboard.type("aa")
    expect(page.get_by_role("checkbox", name="Go alone")).to_be_checked()


@pytest.mark.parametrize("height", [260, 400, 540])
def test_a_question_keeps_its_other_answers_from_under_the_finger(page, height):
    finger = sit(page, "lead")
    page.evaluate(_BUTTON_AT, height)
    finger.tap((160, height))
    question = page.get_by_role("dialog")
    expect(question.locator("[data-focus]")).to_be_visible()
    for answer in question.locator(".dialog-frame .button:not([data-focus])").all():
        box = answer.bounding_box()
        assert max(box["y"] - height, height - box["y"] - box["height"]) > 44


_BUTTON_AT = """(top) => {
  const button = document.body.appendChild(document.createElement("button"));
  button.style.cssText = `position: fixed; z-index: 9; inset: ${top - 20}px 0 auto; height: 40px`;
  button.dataset.do = JSON.stringify({ command: "new_game" });
  button.onclick = () => setTimeout(() => button.remove(), 500);
}"""


def test_a_hint_points_at_the_tick_and_never_changes_it(phone):
    tick = phone.get_by_role("checkbox", name="Go alone")
    pointed = phone.locator(".bids .suggested")
    sit_at(phone, save_of(position(deal=SURE_THING)))
    button(phone, "Hint").tap()
    expect(pointed).to_have_text("Go alone")
    expect(tick).not_to_be_checked()
    tick.tap()
    expect(pointed).to_contain_text("Order it up")
    button(phone, "Close the hint").tap()
    expect(pointed).to_have_count(0)
    expect(tick).to_be_checked()


def test_back_closes_a_dialog_and_then_the_hint_and_never_runs_out_of_history(phone):
    sit(phone, "follow")
    hint = phone.get_by_role("region", name="Hint")
    button(phone, "Hint").tap()
    expect(hint).to_be_visible()
    open_menu(phone)
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(hint).to_be_visible()
    phone.go_back()
    expect(hint).to_be_hidden()
    assert cards_in(phone, "#hand")

    sit_at(phone, save_for("last_card"))
    assert 20 < phone.evaluate(_OPEN_AND_CLOSE) < 70
    phone.go_back()
    expect(phone.get_by_role("region", name="Last trick")).to_be_hidden()
    expect(hand(phone)).to_have_count(1)


# Shows the last trick fifty times, leaves it open, and gives the number of history calls.
_OPEN_AND_CLOSE = """async () => {
  let [calls, arrival] = [0, null];
  const { pushState, go } = history;
  history.pushState = (...given) => (calls++, pushState.apply(history, given));
  history.go = (steps) => {
    arrival = new Promise((arrive) => addEventListener("popstate", arrive, { once: true }));
    calls++, go.call(history, steps);
  };
  for (let time = 0; time < 99; time++) {
    document.querySelector(".pile").click();
    await arrival;
  }
  return calls;
}"""


def test_a_whole_game_plays_with_large_text_and_slow_presses_that_come_twice(page):
    sit_at(page, save_of(position(target=5), text_size="largest"))
    finger, rev = Finger(page), None
    next_control = page.locator(
        "#result .primary, .bids > .button[aria-disabled=false]:last-child, .held.playable"
    ).first
    while wait_for_turn(page, after=rev) and not button(page, "Play again").is_visible():
        rev, spot = table_state(page, "rev"), middle_of(next_control)
        finger.tap(spot, hold=0.8, then=0.35)
        wait_for_turn(page, after=rev)
        settled = table_state(page, "rev")
        finger.tap(spot, hold=0.3, then=2)
        clicks(page)
        assert table_state(page, "rev") == settled


def test_a_slow_hint_says_that_it_is_coming(phone):
    sit(phone, "follow")
    phone.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        window.letGo = () => (Worker.prototype.postMessage = post).call(this, message);
      };
    }""")
    button(phone, "Hint").tap()
    expect(phone.get_by_role("status")).to_have_text("A hint is on its way…")
    phone.evaluate("letGo()")
    expect(phone.get_by_role("region", name="Hint")).to_be_visible()
    expect(phone.locator("#status")).to_contain_text("Your turn")
