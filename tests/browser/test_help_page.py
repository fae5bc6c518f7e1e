import json
import re
import struct

import pytest
from playwright.sync_api import expect

from euchre.app.features.keys import KEYS, LETTER_KEYS
from euchre.game.cards import left_bower, parse_suit, right_bower
from euchre.words.rules import GROUPS, RULES
from support.axe import violations
from support.browser import wait_for_engine
from support.comfort import discomforts
from support.dialogs import open_menu, stored
from support.saves import save_for, scene_of
from support.table import button

SAVE = save_for("lead", felt="red", four_colour=True)


@pytest.fixture(scope="module")
def page(module_visit):
    page = module_visit(SAVE)
    menu = open_menu(page)
    expect(menu).to_contain_text("Ready to play offline")
    page.context.set_offline(True)
    menu.get_by_role("link", name="How to play").click()
    expect(page.locator(".key-list dd")).to_have_text([*KEYS.values(), *LETTER_KEYS.values()])
    return page


def test_it_opens_offline_in_the_players_colours_with_every_section_in_its_contents(page):
    expect(page.locator("html")).to_have_attribute("data-felt", "red")
    links = page.get_by_role("navigation", name="Contents").get_by_role("link").all()
    assert len(links) == page.locator("main section").count() == 13
    for link in links:
        expect(page.locator(f"{link.get_attribute('href')} h2")).to_contain_text(
            link.inner_text(), ignore_case=True
        )
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")


def test_the_table_of_bowers_agrees_with_the_engine(page):
    rows = page.get_by_role("table", name="The bowers for each suit").locator("tbody tr").all()
    for suit, row in zip(map(parse_suit, "CDHS"), rows, strict=True):
        bowers = right_bower(suit), left_bower(suit)
        expect(row.get_by_role("rowheader")).to_have_text(suit.plural, ignore_case=True)
        expect(row.get_by_role("cell")).to_have_text([b.name for b in bowers], ignore_case=True)
        drawn = [card.get_attribute("data-card") for card in row.locator(".card").all()]
        assert drawn == list(map(str, bowers))


def test_the_house_rules_have_the_names_that_settings_gives_them(page):
    names = [RULES[key].name for keys in GROUPS.values() for key in keys]
    expect(page.locator("#house-rules dt")).to_have_text(names)
    expect(page.locator("#house-rules h3")).to_have_text(list(GROUPS))


def test_everyone_can_read_it(page):
    assert violations(page) == []
    assert discomforts(page.locator("body")) == []


def test_back_never_walks_through_it_once_it_is_left(page):
    for section in ("Bidding", "Tips"):
        page.get_by_role("link", name="Contents").click()
        page.get_by_role("link", name=section, exact=True).click()
        expect(page.get_by_role("heading", name=section, exact=True)).to_be_in_viewport()
    page.get_by_role("link", name="Back to the game").click()
    expect(button(page, "Menu")).to_be_visible()
    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")
    behind = history["entries"][: history["currentIndex"] + 1]
    assert [entry["url"] for entry in behind if "help" in entry["url"]] == []
    open_menu(page).get_by_role("link", name="How to play").click()


def test_the_guided_hand_starts_from_it_and_leaves_the_game_alone(page):
    page.get_by_role("link", name="Play a guided first hand").click()
    wait_for_engine(page)
    expect(page.get_by_role("dialog", name="The pack")).to_be_visible()
    player = stored(page)
    assert player.scene["note"]["name"] == "Lesson"
    player.send("leave", confirmed=True)
    assert player.scene["hand"] == scene_of(SAVE)["hand"]


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(site):
    manifest = json.loads((site / "manifest.webmanifest").read_text(encoding="utf-8"))
    assert (manifest["start_url"], manifest["display"]) == ("index.html", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} >= {"192x192", "512x512"}
    assert any(icon.get("purpose") == "maskable" for icon in manifest["icons"])
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    for name in ("index.html", "help.html"):
        assert re.search('rel="manifest"', (site / name).read_text(encoding="utf-8"))
