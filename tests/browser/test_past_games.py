"""History in a real browser. What it holds and says is tested in tests/app."""

import json
import re

from playwright.sync_api import expect

from euchre.app.model.past import PastGame
from support.browser import stored_save, wait_for_engine, wait_for_offline
from support.dialogs import CLIPBOARD, clipboard, close_dialogs, dialog, from_menu
from support.history import history_of, store_history, stored_games
from support.saves import NUMBER, save_for
from support.storage import FILL_STORAGE
from support.table import HURRY, button, play_hand, wait_for_turn

SCORE = re.compile(r"\d to \d")


def test_a_game_is_kept_and_compared_in_full_storage_and_opens_in_a_second_tab(visit):
    page = visit(save_for("last_card"), script=HURRY)
    store_history(page, history_of(12))
    wait_for_turn(page)
    page.evaluate(FILL_STORAGE)
    play_hand(page)
    expect(page.get_by_text("oldest past games")).to_be_visible()
    button(page, "Play again").click()

    page = page.context.new_page()
    page.goto(visit.address)
    button(page, "Play here").click()
    wait_for_engine(page)
    games = stored_games(page)
    assert 6 < len(games) <= 12
    assert [PastGame.read(text).number for text in games].count(NUMBER) == 1
    assert json.loads(stored_save(page))["statistics"]["played"] == 1

    listed = from_menu(page, "Past games").get_by_role("list", name="Past games")
    expect(listed.get_by_role("listitem")).to_have_count(len(games))
    listed.get_by_role("button").first.click()
    button(page, "Open hand 7").click()
    star = dialog(page, "Look back: Hand 7").get_by_role("button", name="Star")
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    close_dialogs(page)
    button(from_menu(page, "Past games"), "Starred hands").click()
    expect(dialog(page, "Starred hands").get_by_role("listitem")).to_contain_text(["hand 7"])


def test_todays_deal_is_played_offline_and_gives_a_result_to_paste(visit):
    page = visit(save_for("lead", speed="fast"), script=HURRY, permissions=CLIPBOARD)
    wait_for_offline(page)
    page.context.set_offline(True)
    waiting = json.loads(stored_save(page))["game"]
    button(from_menu(page, "Today’s deal"), "Play today’s deal").click()
    expect(page.get_by_text("Deal of the day")).to_have_count(1)
    for _ in range(8):
        play_hand(page)
    button(page, "Your result").click()
    result = dialog(page, "Today’s deal")
    expect(result.get_by_role("definition")).to_contain_text([SCORE, SCORE])
    expect(result).to_contain_text("1 day in all")
    result.get_by_role("textbox", name="Your name").fill("Ann")
    button(result, "Use this name").click()
    result.get_by_role("button", name="Copy").click()
    expect(result).to_contain_text("is copied")
    assert "#challenge=" in clipboard(page)
    assert json.loads(stored_save(page))["game"] == waiting
