"""Every dialog: axe, 44 px targets and large text of every kind, and the keyboard's focus."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.comfort import ENLARGED, VIEWS, discomforts
from support.dialogs import (
    close_dialogs,
    dialog,
    from_menu,
    open_menu,
    open_recorded,
    pick_file,
    stored,
    veterans_save,
)
from support.history import DAYS_PLAYED, history_of, store_history
from support.records import MADE, document_of
from support.table import button, wait_for_turn

FELTS = ("blue", "red", "slate", "plum", "green")
FOCUS = """() => {
  const focused = document.activeElement;
  if (focused === document.body) return "left";
  if (!focused.closest("dialog:not([data-covered])")) return "behind the dialog";
  const ringed = focused.matches(".setting input") ? focused.nextElementSibling : focused;
  const { top, bottom } = ringed.getBoundingClientRect();
  const isRinged = parseFloat(getComputedStyle(ringed).outlineWidth) >= 2;
  return isRinged && bottom > 0 && top < innerHeight ? "shown" : `unseen: ${focused.outerHTML}`;
}"""


@pytest.fixture(scope="module")
def shared_page(module_visit):
    page = module_visit(veterans_save("game_lost"))
    store_history(page, history_of(26) | DAYS_PLAYED)
    wait_for_turn(page)
    return page


@pytest.fixture
def page(shared_page):
    yield shared_page
    close_dialogs(shared_page)


def from_table(page, name):
    button(page, name).click()
    return dialog(page, name)


def stats_unfolded(page):
    stats = from_menu(page, "How am I playing?")
    stats.get_by_text("Where the points go").click()
    return stats


def names(page):
    button(from_menu(page, "Settings"), "Names").click()
    return dialog(page, "Names")


def settings_unfolded(page):
    settings = from_menu(page, "Settings")
    for title in ("House rules", "Choose rules one by one", "Playing the cards", "Colours"):
        settings.locator("summary", has_text=title).click()
    return settings


def looked_back(page, *taps):
    """The dialog that these taps lead to from the game's, once it is filled in."""
    from_table(page, "Look back")
    for name in taps:
        page.get_by_role("button", name=name).first.click()
        expect(page.locator("dialog[open]:not([data-covered])")).not_to_have_accessible_name(
            "Look back"
        )
    expect(page.get_by_role("progressbar")).to_have_count(0)
    return page.get_by_role("dialog")


def decision(page):
    looked_back(page, "Open hand 7", "it up")
    return dialog(page, "Hand 7: bidding")


def restore_question(page):
    backup = stored(page).send("back_up")["file"]["text"].encode()
    pick_file(button(from_menu(page, "Back up or restore"), "Restore"), backup)
    return dialog(page, "Restore this backup?")


def faulty_recorded_game(page):
    document = document_of(MADE, MADE)
    document["deals"][1]["phases"].pop()
    open_recorded(page, document)
    opened = dialog(page, "Look back")
    expect(opened).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    return opened


def refusal(page):
    open_recorded(page, b"")
    return dialog(page, "That file cannot be opened")


def enough_to_call(page):
    button(from_menu(page, "Learn"), "What is enough to call?").click()
    return dialog(page, "What is enough to call?")


def asked_about(page):
    page.evaluate("location.hash = 'ask=JS,KS,TS,QD,9H&up=9S&dealer=partner&moves=pass,call-S'")
    return dialog(page, "Ask about a hand")


DIALOGS = {
    "menu": open_menu,
    "more": lambda page: from_menu(page, "More"),
    "names": names,
    "figures": lambda page: from_menu(page, "Stats"),
    "scores": lambda page: from_table(page, "Scores"),
    "stats": stats_unfolded,
    "daily": lambda page: from_menu(page, "Today’s deal"),
    "learn": lambda page: from_menu(page, "Learn"),
    "enough to call": enough_to_call,
    "ask": asked_about,
    "past games": lambda page: from_menu(page, "Past games"),
    "settings": settings_unfolded,
    "share": lambda page: from_menu(page, "Share this deal"),
    "keys": lambda page: from_menu(page, "Keys"),
    "game": looked_back,
    "how did I play": lambda page: looked_back(page, "How did I play?"),
    "hand": lambda page: looked_back(page, "Open hand 7"),
    "decision": decision,
    "question": restore_question,
    "recorded game": faulty_recorded_game,
    "refusal": refusal,
}


@pytest.mark.parametrize("name", DIALOGS)
def test_everyone_can_use_it(page, name):
    opened = DIALOGS[name](page)
    assert violations(page) == []
    assert discomforts(opened, VIEWS + ENLARGED) == []

    stops = []
    while stops.count("left") < 2 and len(stops) < 60:
        page.keyboard.press("Tab")
        stops.append(page.evaluate(FOCUS))
    assert set(stops) - {"left"} == {"shown"}


@pytest.mark.parametrize("name", ["decision", "stats"])
def test_axe_finds_nothing_in_any_table_colour(page, name):
    DIALOGS[name](page)
    for felt in FELTS:
        page.evaluate("felt => void (document.documentElement.dataset.felt = felt)", felt)
        assert violations(page) == [], felt


def test_the_focus_goes_back_to_the_button_that_opened_the_menu(page):
    button(page, "Menu").focus()
    page.keyboard.press("Enter")
    button(dialog(page, "Menu"), "Settings").press("Enter")
    expect(button(dialog(page, "Settings"), "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()


def test_these_checks_notice_a_small_nameless_button_and_words_that_stick_out(page):
    menu = open_menu(page)
    # Beside the body, where a redraw of the menu does not take them away.
    menu.locator(".dialog-frame").evaluate(
        """frame => {
          const wide = document.createElement("pre");
          wide.textContent = "w".repeat(99);
          frame.append(document.createElement("button"), wide);
        }"""
    )
    assert any(line.startswith("button-name") for line in violations(page))
    found = "\n".join(discomforts(menu, VIEWS[:1]))
    assert ": BUTTON" in found
    assert "sticks out: www" in found
