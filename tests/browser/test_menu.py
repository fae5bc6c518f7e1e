import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import BLANK_PAGE, stored_save, wait_for_engine, wait_until
from support.dialogs import (
    CLIPBOARD,
    clipboard,
    close_dialogs,
    dialog,
    expect_no_dialog,
    from_menu,
    menu_entry,
    open_menu,
    settled_save,
    sit_down,
    stored,
    unsteady,
)
from support.saves import save_for
from support.table import HURRY, button, hand, table_state, wait_for_turn


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(save_for("lead"), script=HURRY, permissions=CLIPBOARD)


def number_of(page):
    return json.loads(stored_save(page))["game"]["number"]


def test_a_new_game_asks_first_and_only_yes_starts_it(page):
    sit_down(page, save_for("lead"))
    before = settled_save(page)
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


def test_the_rest_of_a_double_tap_does_nothing_to_what_a_dialog_brings(page):
    sit_down(page, save_for("lead"))
    fold = from_menu(page, "Settings").locator("summary", has_text="Playing the").bounding_box()
    spot = fold["x"] + 20, fold["y"] + fold["height"] / 2
    close_dialogs(page)
    open_menu(page)
    page.mouse.click(*spot)
    with unsteady(page):
        settings = dialog(page, "Settings")
        page.mouse.click(*spot)
    expect(settings.locator("details[open]")).to_have_count(0)
    page.mouse.click(*spot)
    expect(settings.locator("details[open]")).to_have_count(1)


def test_back_closes_one_dialog_at_a_time_and_then_leaves(page, address):
    sit_down(page, save_for("hand_over"))
    at_the_table = "history.state === null"
    for leave in (page.go_back, lambda: page.keyboard.press("Escape")):
        button(page, "Scores").click()
        button(dialog(page, "Scores"), "Open hand 1").click()
        dialog(page, "Look back")
        leave()
        dialog(page, "Scores")
        wait_until(page, "history.state.open === 1")
        page.go_back()
        expect_no_dialog(page)
        wait_until(page, at_the_table)

    button(page, "Scores").click()
    button(dialog(page, "Scores"), "Open hand 1").click()
    button(dialog(page, "Look back"), "Close").click()
    expect_no_dialog(page)
    wait_until(page, at_the_table)

    open_menu(page).get_by_role("link", name="How to play").click()
    page.wait_for_url("**/help.html")
    page.go_back()
    wait_for_engine(page)
    open_menu(page)
    page.reload()
    wait_until(page, at_the_table)
    page.go_back()
    assert page.url == address + BLANK_PAGE
    page.goto(address)
    wait_for_engine(page)


def test_play_here_closes_the_dialogs_that_the_other_tab_has_outdated(page, address):
    sit_down(page, save_for("lead"))
    from_menu(page, "Stats")
    other = page.context.new_page()
    other.goto(address)
    button(other, "Play here").click()
    wait_for_engine(other)
    button(page, "Play here").click()
    expect_no_dialog(page)
    other.close()


def test_a_tap_outside_closes_the_menu(page):
    close_dialogs(page)
    open_menu(page)
    page.mouse.click(20, 20)
    expect_no_dialog(page)


def test_the_shared_link_deals_the_same_cards_while_the_game_waits(page, address):
    sit_down(page, save_for("lead"))
    share = from_menu(page, "Share this deal")
    expect(share).to_contain_text("31415-92653-58979")
    button(share, "Copy link to the game").click()
    expect(share).to_contain_text("The link to the game is copied.")
    link = clipboard(page)
    assert link.startswith(f"{address}#game=31415-92653-58979")

    waiting, friend = stored(page).main, stored(page)
    page.goto(link)
    button(page, "Back to your game").click()
    assert (stored(page).main, page.url) == (waiting, address)

    friend.send("open_link", link=link)
    from_menu(page, "Share this deal").get_by_label("Their game number or link").fill(link)
    page.keyboard.press("Enter")
    expect_no_dialog(page)
    assert stored(page).scene["upCard"]["id"] == friend.scene["upCard"]["id"]
    assert stored(page).scene["note"]["name"] == "Practice"


def test_a_mistyped_game_number_is_refused_and_can_be_corrected(page):
    sit_down(page, save_for("lead"))
    before = settled_save(page)
    field = from_menu(page, "Share this deal").get_by_label("Their game number or link")
    field.press_sequentially("nm 12")  # Neither letter is a shortcut here.
    page.keyboard.press("Enter")
    button(dialog(page, "That link cannot be opened"), "OK").click()
    expect(field).to_be_focused()
    expect(field).to_have_value("nm 12")
    assert stored_save(page) == before


def test_a_browser_that_will_not_copy_shows_the_text_selected(page):
    close_dialogs(page)
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error('no')))")
    button(from_menu(page, "Share this deal"), "Copy link to the game").click()
    box = dialog(page, "Copy this text").get_by_role("textbox")
    assert "#game=" in box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


def test_a_phones_menu_opens_before_python_is_up_and_offers_keys_once_one_is_pressed(visit):
    page = visit(save_for("lead"), has_touch=True, is_mobile=True)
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
    button(page, "Menu").tap()
    expect(page.get_by_role("dialog", name="Menu")).to_contain_text("One moment")
    page.evaluate("startPython()")
    wait_for_engine(page)
    expect(dialog(page, "Menu")).to_contain_text("New game")
    button(dialog(page, "Menu"), "More").tap()
    expect(button(dialog(page, "More"), "Keys")).to_have_count(0)
    close_dialogs(page)
    expect(menu_entry(page, "Keys")).to_be_visible()
    close_dialogs(page)
    wait_for_turn(page)
    assert (table_state(page, "rev"), hand(page).count()) == (rev, 5)


def test_an_ios_home_screen_app_backs_up_through_the_share_sheet_within_a_tap(visit):
    ios = """navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = [file.name, window.event?.type, JSON.parse(await file.text()) !== null];
    };"""
    page = visit(save_for("lead"), script=ios)
    from_menu(page, "Back up or restore").get_by_role("button", name="Back up", exact=True).click()
    page.get_by_role("button", name="Save the file").click()
    assert wait_until(page, "window.shared") == ["euchre-backup.json", "click", True]
    expect(page.get_by_role("dialog")).to_contain_text("handed over")
