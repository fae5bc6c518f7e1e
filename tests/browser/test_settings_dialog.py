import re

import pytest
from playwright.sync_api import expect

from support.browser import wait_for_engine
from support.dialogs import close_dialogs, from_menu, sit_down, stored
from support.saves import save_for
from support.table import button

CHOICES = {"Opponents": "Expert", "Speed": "Slow", "Table colour": "Plum", "Text size": "Large"}
SWITCHES = {
    "Finish sure hands": True,
    "Four-colour deck": True,
    "Sound": False,
    "Tap twice to play": True,
    "Letter keys": False,
}
HOUSE_RULES = {
    "Stick the dealer": True,
    "Canadian loner": False,
    "Left of the loner leads": False,
    "Dealer keeps the card": False,
    "Must hold a trump": False,
}


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit()


def option(page, group, name):
    return page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name, exact=True)


def switch(page, name):
    return page.get_by_role("switch", name=name, exact=True)


def test_every_preference_applies_at_once_and_is_remembered(page):
    sit_down(page, save_for("lead"))
    from_menu(page, "Settings")
    for name, on in SWITCHES.items():
        switch(page, name).set_checked(on)
    for group, name in CHOICES.items():
        option(page, group, name).check()
    for name, value in {"text": "large", "felt": "plum", "deck": "four"}.items():
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value)
    expect(option(page, "Text size", "Large")).to_be_in_viewport()

    page.reload()
    wait_for_engine(page)
    from_menu(page, "Settings")
    for name, on in SWITCHES.items():
        expect(switch(page, name)).to_be_checked(checked=on)
    for group, name in CHOICES.items():
        expect(option(page, group, name)).to_be_checked()

    close_dialogs(page)
    keys = from_menu(page, "Keys")
    expect(keys).to_contain_text("The letter keys are off")
    expect(keys).not_to_contain_text("New game")


def test_house_rules_are_explained_wait_for_the_next_game_and_go_back_to_standard(page):
    sit_down(page, save_for("lead"))
    settings = from_menu(page, "Settings")
    standard = button(settings, "Back to standard rules")
    expect(standard).to_be_disabled()
    option(page, "Points to win", "7").check()
    for name, on in HOUSE_RULES.items():
        expect(switch(page, name)).to_have_accessible_description(re.compile(r"\w.{20,}\.$"))
        switch(page, name).set_checked(not on)
    news = settings.locator("[aria-live]", has_text="These rules begin with your next game")
    expect(news).to_be_in_viewport()
    player = stored(page)
    assert player.state.main.game.rules.target == 10
    assert player.send("new_game", confirmed=True)["scene"]["plaque"]["text"] == "Game to 7"

    standard.click()
    expect(standard).to_be_disabled()
    expect(standard).to_be_focused()
    expect(option(page, "Points to win", "10")).to_be_checked()
    for name, on in HOUSE_RULES.items():
        expect(switch(page, name)).to_be_checked(checked=on)


def test_settings_work_by_keyboard_and_keep_the_focus(page):
    close_dialogs(page)
    from_menu(page, "Settings")
    option(page, "Table colour", "Green").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    expect(option(page, "Table colour", "Blue")).to_be_focused()
    page.keyboard.press("m")
    expect(switch(page, "Sound")).not_to_be_checked()
