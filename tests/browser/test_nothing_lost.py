"""Kills, storage that fails, damaged saves and second tabs."""

import json
from random import Random

from playwright.sync_api import expect

from support.browser import (
    ENGINE_STARTS,
    PREFIX,
    load_save,
    stored_save,
    wait_for_engine,
    wait_until,
)
from support.dialogs import VETERAN, veterans_save
from support.kills import kill_repeatedly
from support.saves import save_for
from support.storage import BLOCK_STORAGE, FILL_STORAGE
from support.table import HURRY, button, card, hand, sit_at, table_state, take_turn, wait_for_turn

NO_LOCKS = "Object.defineProperty(navigator, 'locks', { value: undefined });"


def not_saving(page):
    return page.get_by_role("alert").filter(has_text="not being saved")


def set_aside(page):
    keys = f"Object.keys(localStorage).filter((key) => key.startsWith({PREFIX} + 'aside')).sort()"
    return page.evaluate(f"{keys}.map((key) => localStorage[key])")


def expect_saved(page):
    rev = int(table_state(page, "rev"))
    wait_until(page, f"JSON.parse(localStorage[{PREFIX} + 'save'] ?? '{{}}').rev === {rev}")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_page_killed_at_random_comes_back_at_the_last_card_seen_or_later(visit):
    counted = kill_repeatedly(visit, save_for("last_card", speed="fast"), range(4), Random(1))
    assert counted.hands > 0


def test_a_tap_made_before_python_is_up_is_kept(visit):
    page = visit(save_for("lead"))
    page.add_init_script("""{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        window.letPythonSpeak = () => post.call(this, message);
        Worker.prototype.postMessage = post;
      };
    }""")
    page.reload()
    card(page, "Ace of Spades").click()
    assert page.evaluate(ENGINE_STARTS) == 0
    wait_until(page, "Boolean(window.letPythonSpeak)")
    page.evaluate("letPythonSpeak()")
    expect(hand(page)).to_have_count(4)
    assert "play AS" in stored_save(page)


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit):
    page = visit(save_for("lead"), script=HURRY)
    before = stored_save(page)
    page.evaluate(FILL_STORAGE)
    take_turn(page)
    expect(not_saving(page)).to_be_visible()
    assert stored_save(page) == before
    page.evaluate("""localStorage.removeItem("another site's")""")
    expect_saved(page)


def test_with_storage_blocked_play_goes_on_and_is_saved_once_it_is_allowed(visit):
    page = visit(script=HURRY + BLOCK_STORAGE)
    expect(not_saving(page)).to_be_visible()
    button(page, "OK").click()
    take_turn(page)
    page.evaluate("unblock()")
    expect_saved(page)


def test_a_game_that_blocked_storage_hid_is_not_overwritten(visit):
    save = veterans_save("lead")
    page = visit(save, script=HURRY + BLOCK_STORAGE)
    button(page, "Deal the cards").click()
    wait_for_turn(page)
    page.evaluate("unblock()")
    button(page, "Go back to the earlier one").click()
    expect(card(page, "Jack of Hearts, right bower")).to_be_visible()
    assert stored_save(page) == save


def test_what_is_sound_in_a_damaged_save_is_kept_and_the_original_is_set_aside(visit):
    save = veterans_save("game_won", felt="blue")
    before, _, after = save.rpartition('"play ')
    damaged = [
        save.replace('"sound":true', '"sound":"loud"'),
        f'{before}"play 9H{after[2:]}',
    ]
    hands = json.loads(save)["game"]["hands"]
    page = visit(save)
    for count, text in enumerate(damaged, start=1):
        load_save(page, text)
        expect(page.get_by_role("dialog")).to_contain_text("set aside")
        kept = json.loads(stored_save(page))
        assert (kept["statistics"]["won"], kept["preferences"]["felt"]) == (VETERAN.won, "blue")
        assert kept["game"]["hands"][: len(hands) - 1] == hands[:-1]
        assert set_aside(page) == damaged[:count]


def test_a_save_from_a_newer_version_is_never_overwritten(visit):
    save = json.dumps(json.loads(save_for("lead")) | {"version": 99})
    page = visit(save, script=HURRY)
    expect(page.get_by_role("dialog")).to_contain_text("newer version")
    button(page, "OK").click()
    take_turn(page)
    assert stored_save(page) == save


def test_of_two_tabs_one_plays_and_the_other_can_take_over(visit):
    first = visit(save_for("lead"), script=HURRY)
    second = first.context.new_page()
    second.goto(visit.address)
    expect(button(second, "Play here")).to_be_visible()
    take_turn(first)

    button(second, "Play here").click()
    expect(button(first, "Play here")).to_be_visible()
    wait_for_turn(second)
    assert table_state(second, "rev") == table_state(first, "rev")
    take_turn(second)
    newest = stored_save(second)

    second.close()  # The message goes by itself.
    wait_for_engine(first, starts=2)
    expect(hand(first)).to_have_count(3)
    assert stored_save(first) == newest


def test_without_locks_a_tab_that_is_behind_still_stands_aside(visit):
    first = visit(save_for("lead"), script=HURRY + NO_LOCKS)
    second = first.context.new_page()
    second.goto(visit.address)
    take_turn(second)
    expect(button(first, "Play here")).to_be_visible()
    expect_saved(second)


def test_the_browser_is_asked_again_to_keep_the_storage_unless_it_would_ask_the_player(visit):
    note_asking = "navigator.storage.persist = async () => void (window.asked += 1); asked = 0;"
    page = visit(save_for("hand_over"), script=note_asking)
    assert page.evaluate("asked") == 1
    sit_at(page, save_for("game_won"))
    assert page.evaluate("asked") == 2
    page.evaluate("Object.defineProperty(navigator, 'userAgent', { value: 'Firefox/140.0' })")
    for phase in ("hand_over", "game_won"):
        sit_at(page, save_for(phase))
    assert page.evaluate("asked") == 3


def test_a_page_kept_for_the_back_button_lets_another_play(visit):
    kept = visit(save_for("lead"))
    kept.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    other = kept.context.new_page()
    other.goto(visit.address)
    wait_for_engine(other)
    expect(button(other, "Play here")).to_have_count(0)
