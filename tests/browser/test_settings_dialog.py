import re

import pytest
from playwright.sync_api import expect

from support.browser import wait_for_engine
from support.dialogs import close_dialogs, dialog, from_menu, sit_down, stored
from support.saves import save_for
from support.table import button

CHOICES = {"Finish sure hands": "Sure hands", "Table colour": "Plum", "Text size": "Large"}
SWITCHES = {
    "Four-colour deck": True,
    "Sound": False,
    "Tap twice to play": True,
    "Letter keys": False,
}


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit()


def option(page, group, name):
    return page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name, exact=True)


def switch(page, name):
    return page.get_by_role("switch", name=name, exact=True)


def unfolded(page, *titles):
    settings = from_menu(page, "Settings")
    for title in titles:
        settings.locator("summary", has_text=title).click()
    return settings


def test_every_preference_applies_at_once_and_is_remembered(page):
    sit_down(page, save_for("lead"))
    unfolded(page, "Playing the cards", "Colours")
    for name, on in SWITCHES.items():
        switch(page, name).set_checked(on)
    for group, name in CHOICES.items():
        option(page, group, name).check()
    for name, value in {"text": "large", "felt": "plum", "deck": "four"}.items():
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value)
    expect(option(page, "Text size", "Large")).to_be_in_viewport()

    page.reload()
    wait_for_engine(page)
    unfolded(page, "Playing the cards", "Colours")
    for name, on in SWITCHES.items():
        expect(switch(page, name)).to_be_checked(checked=on)
    for group, name in CHOICES.items():
        expect(option(page, group, name)).to_be_checked()

    close_dialogs(page)
    keys = from_menu(page, "Keys")
    expect(keys).to_contain_text("The letter keys are off")
    expect(keys).not_to_contain_text("New game")


def test_a_set_of_rules_is_one_tap_and_no_control_moves_when_it_is_tapped(page):
    sit_down(page, save_for("lead"))
    settings = unfolded(page, "House rules")
    expect(switch(page, "The Benny")).to_be_hidden()
    for name in ("British", "League night", "Canadian"):
        chosen = option(page, "Set of rules", name)
        chosen.scroll_into_view_if_needed()
        box = chosen.bounding_box()
        chosen.check()
        news = settings.locator(".dialog-news", has_text="These rules begin with your next game")
        expect(news).to_be_in_viewport()
        assert chosen.bounding_box() == pytest.approx(box, abs=1)
        assert news.bounding_box()["y"] + news.bounding_box()["height"] < box["y"]

    settings.get_by_text("Choose rules one by one").click()
    expect(switch(page, "Canadian loner")).to_be_checked()
    expect(switch(page, "The Benny")).to_have_accessible_description(re.compile("highest trump"))
    switch(page, "The Benny").check()
    expect(settings).to_contain_text("Your own mix")
    expect(option(page, "Set of rules", "Canadian")).not_to_be_checked()
    expect(switch(page, "The Benny")).to_be_focused()
    state = stored(page).state
    assert (state.own.playthrough.game.rules.benny, state.next_rules.benny) == (False, True)


def test_settings_work_by_keyboard_and_keep_the_focus(page):
    close_dialogs(page)
    unfolded(page, "Colours")
    option(page, "Table colour", "Green").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    expect(option(page, "Table colour", "Blue")).to_be_focused()
    page.keyboard.press("m")
    expect(switch(page, "Sound")).not_to_be_checked()


def test_a_name_is_kept_as_it_is_typed_and_stays_text(page):
    sit_down(page, save_for("lead"))
    button(from_menu(page, "Settings"), "Names").click()
    names = dialog(page, "Names")
    names.get_by_role("textbox", name="Your name").press_sequentially("Rosamund")
    names.get_by_role("textbox", name="Your partner").fill("<i>Jo</i>")
    expect(names).to_contain_text("Rosamund & <i>Jo</i> play against Rosa & June.")
    button(names, "Done").click()
    close_dialogs(page)
    expect(page.locator("#seat-2 .name")).to_have_text("<i>Jo</i>")
    assert stored(page).state.names == ("Rosamund", "Rosa", "<i>Jo</i>", "June")
