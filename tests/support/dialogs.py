"""Using the dialogs in a browser, by role and name."""

import json
from contextlib import contextmanager
from dataclasses import replace

from playwright.sync_api import expect

from euchre.app.model.statistics import Statistics
from euchre.app.storage.writer import write_save
from support.browser import PREFIX, stored_save, wait_until
from support.saves import Player, loaded, save_for, upload
from support.table import button, wait_for_turn

CLIPBOARD = ["clipboard-read", "clipboard-write"]
VETERAN = Statistics(
    played=12,
    won=9,
    streak=3,
    longest_streak=5,
    euchres_made=14,
    euchres_suffered=6,
    lone_hands_won=4,
    lone_sweeps=2,
    hands=138,
    bowers=(51, 60, 55, 54),
    aces=(118, 109, 115, 121),
    costs=(90, 80, 85, 40, 50, 30),
)
_FURTHER_IN = {
    "Stats": ("Past games", "How am I playing?"),
    "More": (
        "Back up or restore", "Share this deal", "Export this game", "Open a recorded game",
        "Is the deal fair?", "Keys",
    ),
}  # fmt: skip
_RESTORE = """async data => {
  const { runtime } = await import(document.querySelector("script[type=module]").src);
  // With `page`, the screens leave the answer to whoever sent it.
  const command = { command: "open_file", data, confirmed: true, page: {} };
  const { scene, error } = await runtime.send(command);
  if (error) throw new Error(error);
  return scene.rev;
}"""


def veterans_save(phase, **preferences):
    """`save_for`, with a dozen games behind it."""
    state = loaded(save_for(phase, **preferences)).state
    return write_save(replace(state, statistics=VETERAN))


def sit_down(page, save):
    """Swap the game for another, stored too. Restoring it is far quicker than a reload."""
    close_dialogs(page)
    rev = page.evaluate(_RESTORE, upload(save))
    expect(page.locator("#table")).to_have_attribute("data-rev", str(rev))
    wait_for_turn(page)


def settled_save(page):
    """Once a restore has been tidied away, after which only the player changes it."""
    wait_until(page, f"!JSON.parse(localStorage.getItem({PREFIX} + 'save')).edition")
    return stored_save(page)


@contextmanager
def unsteady(page):
    """Meanwhile no time passes, so a second tap in one place is the rest of a double tap."""
    page.evaluate("window.unsteady = true")
    yield
    page.evaluate("window.unsteady = false")


def stored(page):
    """The app as it would resume from what the page has stored."""
    return Player(stored_save(page))


def dialog(page, name):
    """The dialog of this name, once it is open and has its contents."""
    found = page.get_by_role("dialog", name=name)
    expect(found).to_be_visible()
    expect(found).not_to_contain_class("waiting")
    return found


def expect_no_dialog(page):
    expect(page.locator("dialog")).to_have_count(0)


def close_dialogs(page):
    while count := page.locator("dialog").count():
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(count - 1)


def open_menu(page):
    button(page, "Menu").click()
    return dialog(page, "Menu")


def menu_entry(page, name):
    """The button, wherever under the menu it is."""
    within = next((parent for parent, names in _FURTHER_IN.items() if name in names), None)
    return button(from_menu(page, within) if within else open_menu(page), name)


def from_menu(page, name):
    menu_entry(page, name).click()
    return dialog(page, name)


def pick_file(opener, contents):
    """Answer the picker that a button opens with bytes, or with data as JSON."""
    buffer = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    with opener.page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files({"name": "picked", "mimeType": "text/plain", "buffer": buffer})


def open_recorded(page, contents):
    pick_file(menu_entry(page, "Open a recorded game"), contents)


def downloaded(opener):
    """The name and the bytes of the file that a button saves."""
    with opener.page.expect_download() as download:
        opener.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")
