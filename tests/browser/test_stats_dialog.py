import pytest
from playwright.sync_api import expect

from support.browser import stored_save
from support.dialogs import (
    close_dialogs,
    dialog,
    downloaded,
    expect_no_dialog,
    from_menu,
    pick_file,
    settled_save,
    sit_down,
    stored,
    veterans_save,
)
from support.saves import save_for, scene_of
from support.table import HURRY, button

SAVE = veterans_save("lead", felt="blue")


@pytest.fixture(scope="module")
def page(module_visit):
    return module_visit(script=HURRY)


def figure(stats, label):
    return stats.locator(f"dt:text-is('{label}') + dd")


def test_stats_shows_the_figures_and_more_has_the_deals_beside_the_odds(page):
    sit_down(page, SAVE)
    stats = from_menu(page, "Stats")
    expect(stats.locator(".figure")).to_have_text(["12", "9", "3", "5", "14", "6", "4"])
    expect(stats).to_contain_text("2 sweeps")
    close_dialogs(page)
    stats = from_menu(page, "Is the deal fair?")
    expect(stats.get_by_role("row", name="Rosa").get_by_role("cell")).to_have_text(["60", "109"])
    odds = stats.get_by_role("row", name="By the odds").get_by_role("cell")
    expect(odds).to_have_text(["55.0", "115.0"])


def test_reset_asks_first_and_keeps_the_settings_and_the_game(page):
    sit_down(page, SAVE)
    before = settled_save(page)
    stats = from_menu(page, "Stats")
    button(stats, "Reset progress").click()
    question = dialog(page, "Reset your progress?")
    assert stored_save(page) == before
    button(question, "Clear it all").click()
    expect(stats.locator(".figure")).to_have_text(["0"] * 7)
    expect(stats).to_contain_text("Your stats and past games are cleared")
    player = stored(page)
    assert player.scene["hand"] == scene_of(SAVE)["hand"]
    assert player.scene["preferences"]["felt"] == "blue"


def test_a_backup_restores_in_another_browser_after_showing_what_it_replaces(page, visit):
    sit_down(page, SAVE)
    name, backup = downloaded(button(from_menu(page, "Back up or restore"), "Back up"))
    assert name == "euchre-backup.json"

    other = visit(save_for("bid_one"))
    before = stored_save(other)
    restore = button(from_menu(other, "Back up or restore"), "Restore")
    pick_file(restore, backup[:-40])
    refusal = dialog(other, "That file cannot be opened")
    expect(refusal).to_contain_text("cut short")
    button(refusal, "OK").click()
    pick_file(restore, backup)
    question = dialog(other, "Restore this backup?")
    played = question.get_by_role("row", name="Games played").get_by_role("cell")
    expect(played).to_have_text(["0", "12"])
    button(question, "Keep what I have").click()
    assert stored_save(other) == before

    pick_file(restore, backup)
    button(question, "Restore").click()
    button(dialog(other, "Done"), "OK").click()
    expect_no_dialog(other)
    expect(other.locator("html")).to_have_attribute("data-felt", "blue")
    expect(figure(from_menu(other, "Stats"), "Games played")).to_have_text("12")
    assert stored(other).scene["hand"] == scene_of(SAVE)["hand"]
