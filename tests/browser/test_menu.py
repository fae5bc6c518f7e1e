import re

import pytest
from playwright.sync_api import expect

from support.browser import stored_save, wait_for_engine
from support.dialogs import (
    clipboard,
    close_dialogs,
    dialog,
    expect_no_dialog,
    from_menu,
    open_menu,
    sit_down,
    stored,
)
from support.saves import save_for
from support.table import button, hand, table_state, wait_for_turn


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(save_for("lead"), permissions=["clipboard-read", "clipboard-write"])


def number_of(page):
    return stored(page).send("share")["panel"]["number"]


def test_a_new_game_asks_first_and_only_yes_starts_it(page):
    sit_down(page, save_for("lead"))
    before = stored_save(page)
    menu = open_menu(page)
    button(menu, "New game").click()
    question = dialog(page, "Start a new game?")
    expect(question).to_have_accessible_description(re.compile("neither a win nor a loss"))
    expect(button(question, "Keep playing")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(menu, "New game")).to_be_focused()
    assert stored_save(page) == before

    old_number = number_of(page)
    button(menu, "New game").click()
    button(question, "New game").click()
    expect_no_dialog(page)
    assert number_of(page) != old_number


def test_take_back_undoes_a_call_and_says_when_there_is_nothing_to_undo(page):
    sit_down(page, save_for("lead"))
    button(open_menu(page), "Take back").click()
    expect(button(page, "Order it up")).to_be_visible()
    expect_no_dialog(page)

    take_back = button(open_menu(page), "Take back")
    expect(take_back).to_be_disabled()
    take_back.click(force=True)
    button(dialog(page, "Nothing to take back"), "OK").click()
    expect(take_back).to_be_focused()


def test_the_menu_says_when_the_game_is_ready_to_play_offline(page):
    close_dialogs(page)
    expect(open_menu(page)).to_contain_text("Ready to play offline")


def finish_double_tap(target):
    box = target.bounding_box()
    target.page.mouse.move(box["x"] + 20, box["y"] + box["height"] / 2)
    target.page.mouse.down(click_count=2)
    target.page.mouse.up(click_count=2)


def test_the_rest_of_a_double_tap_does_nothing_to_what_a_dialog_brings_or_uncovers(page):
    sit_down(page, save_for("lead"))
    before = stored_save(page)
    expert = from_menu(page, "Settings").get_by_role("radio", name="Expert")
    finish_double_tap(expert)
    expect(expert).not_to_be_checked()
    button(page, "Close").click()
    finish_double_tap(hand(page).first)
    from_menu(page, "Stats")  # Python answers in order, so any move has been made by now.
    assert stored_save(page) == before


def test_a_tap_outside_closes_the_menu(page):
    close_dialogs(page)
    open_menu(page)
    page.mouse.click(20, 20)
    expect_no_dialog(page)


def test_the_shared_link_deals_the_same_cards_but_asks_before_leaving_a_game(page, address):
    sit_down(page, save_for("lead"))
    share = from_menu(page, "Share this deal")
    expect(share).to_contain_text("31415-92653-58979")
    button(share, "Copy link").click()
    expect(share).to_contain_text("The link is copied.")
    link = clipboard(page)
    assert link.startswith(f"{address}#game=31415-92653-58979")

    before = stored_save(page)
    page.goto(link)
    button(dialog(page, "Open the shared game?"), "Keep playing").click()
    assert (stored_save(page), page.url) == (before, address)

    friend = stored(page)
    friend.send("open_link", link=link, confirmed=True)
    share.get_by_label("Their game number or link").fill(link)
    page.keyboard.press("Enter")
    button(dialog(page, "Open the shared game?"), "Open it").click()
    expect_no_dialog(page)
    assert stored(page).scene["upCard"]["card"]["id"] == friend.scene["upCard"]["card"]["id"]
    assert stored(page).scene["practice"]


def test_a_mistyped_game_number_is_refused_and_can_be_corrected(page):
    sit_down(page, save_for("lead"))
    before = stored_save(page)
    field = from_menu(page, "Share this deal").get_by_label("Their game number or link")
    field.press_sequentially("nm 12")  # Neither letter is a shortcut here.
    page.keyboard.press("Enter")
    button(dialog(page, "That deal cannot be opened"), "OK").click()
    expect(field).to_be_focused()
    expect(field).to_have_value("nm 12")
    assert stored_save(page) == before


def test_a_browser_that_will_not_copy_shows_the_text_selected(page):
    close_dialogs(page)
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error('no')))")
    button(from_menu(page, "Share this deal"), "Copy link").click()
    box = dialog(page, "Copy this text").get_by_role("textbox")
    assert "#game=" in box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


def test_a_dialog_opened_before_python_is_up_fills_in_when_it_is(visit):
    page = visit(save_for("lead"))
    page.add_init_script(
        """{
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (message) {
            if (window.startPython) post.call(this, message);
            else window.startPython = () => post.call(this, message);
          };
        }"""
    )
    page.reload()
    page.wait_for_function("() => 'startPython' in window")
    rev = table_state(page, "rev")
    button(page, "Scores").click()
    expect(page.get_by_role("dialog", name="Scores")).to_contain_text("One moment")
    page.evaluate("startPython()")
    wait_for_engine(page)
    expect(dialog(page, "Scores")).to_contain_text("Each hand is written here")
    close_dialogs(page)
    wait_for_turn(page)
    assert (table_state(page, "rev"), hand(page).count()) == (rev, 5)
