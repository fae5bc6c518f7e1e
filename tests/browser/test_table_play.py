"""Whole games and hands of every kind, played in the built site."""

import pytest
from playwright.sync_api import expect

from support.browser import load_save, stored_save, wait_for_engine, wait_until
from support.dialogs import close_dialogs
from support.saves import (
    SURE_THING,
    Player,
    played_out,
    position,
    save_for,
    save_of,
    scene_of,
    turned,
)
from support.table import (
    HURRY,
    STOP_CLOCK,
    announcements,
    button,
    card,
    cards_in,
    hand,
    play_hand,
    restart_clock,
    sit_at,
    table_state,
    take_turn,
    wait_for_turn,
)

SEND = """async command => {
  const { runtime } = await import(document.querySelector("script[type=module]").src);
  await runtime.send(command);
}"""


@pytest.fixture(scope="module")
def shared_page(module_visit):
    return module_visit(script=HURRY)


@pytest.fixture
def at(shared_page):
    """`at("lead")` is the table in that position, once it is the player's turn."""

    def load(name, **preferences):
        sit_at(shared_page, save_for(name, **preferences))
        wait_for_turn(shared_page)
        return shared_page

    return load


def points(page):
    return [int(text) for text in page.locator(".points").all_text_contents()]


def test_a_first_visit_is_dealt_in_and_a_hand_and_the_end_of_a_game_are_played_by_clicks(visit):
    page = visit(script=HURRY)
    play_hand(page)
    sit_at(page, save_for("last_card"))
    play_hand(page)
    assert max(points(page)) >= 10 > min(points(page))
    assert points(page) == [team["score"] for team in scene_of(stored_save(page))["teams"]]
    expect(page.locator("#result .figure")).to_have_text([str(each) for each in points(page)])

    button(page, "Play again").click()
    expect(page.locator(".points")).to_have_text(["0", "0"])


def test_a_reload_in_each_phase_comes_back_to_the_same_table(visit):
    """It is one game, with motion on, and the clock stops so that a finished trick stays."""
    page = visit(save_for("bid_dealer"), script=HURRY + STOP_CLOCK, reduced_motion="no-preference")

    def reload_in(phase):
        expect(page.locator("#table")).to_have_attribute("data-phase", phase)
        before = page.locator(".scoreboard, .felt, .tray, .hand")
        seen = [part.aria_snapshot() for part in before.all()]
        page.reload()
        wait_for_engine(page)
        assert [part.aria_snapshot() for part in before.all()] == seen

    reload_in("bid")
    button(page, "Pick it up").click()
    reload_in("discard")
    expect(hand(page)).to_have_count(6)
    restart_clock(page)
    assert take_turn(page) == "play"
    reload_in("play")
    page.locator("#hand .playable").first.click()  # The dealer plays last.
    reload_in("gather")
    assert len(cards_in(page, "#trick")) == 4
    restart_clock(page)
    play_hand(page)
    reload_in("result")
    for name, phase in [("bid_two", "bid"), ("thrown_in", "result"), ("game_won", "result")]:
        load_save(page, save_for(name))
        reload_in(phase)


def test_play_goes_on_after_a_hand_is_thrown_in(at):
    page = at("thrown_in")
    assert points(page) == [0, 0]
    expect(page.locator("#seat-3")).to_contain_text("Dealer")
    take_turn(page)
    expect(page.locator("#seat-0")).to_contain_text("Dealer")


def test_going_alone_leaves_walter_out(at):
    page = at("bid_one")
    page.get_by_role("checkbox", name="Go alone").check()
    button(page, "Order it up alone").click()
    expect(page.locator("#seat-2")).to_contain_text("Out")
    expect(page.locator(".plaque")).to_contain_text("You, alone")
    play_hand(page)
    assert not any(
        line.startswith(("Walter plays", "Walter leads")) for line in announcements(page)
    )
    assert sum(map(int, page.locator(".pile").all_text_contents())) == 5


def test_the_hand_plays_itself_while_the_player_sits_out(at):
    page = at("sitting_out")
    assert table_state(page, "phase") == "result"
    expect(page.locator("#seat-0")).to_contain_text("Out")
    assert sum(points(page)) > 0
    button(page, "Look back").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_forced_or_barred_call_is_shown_with_its_reason(at):
    page = at("stuck")
    bids = page.get_by_role("group", name="Your bid")
    expect(bids.get_by_role("button")).to_have_text(["Clubs", "Diamonds", "Spades"])
    expect(page.locator("#prompt")).to_contain_text("stuck")

    at("canadian")
    expect(page.get_by_role("checkbox", name="Go alone")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Go alone")).to_be_disabled()
    expect(page.locator("#prompt")).to_contain_text("you must go alone")

    at("barred")
    expect(button(page, "Clubs")).to_have_attribute("aria-disabled", "true")
    button(page, "Clubs").click(force=True)
    expect(page.get_by_role("status")).to_contain_text("you have no clubs")


def test_a_card_that_may_not_be_played_is_darker_and_says_why(at):
    page = at("follow")
    assert cards_in(page, "#hand") == ["9D", "KD", "AS", "JD", "JH"]
    expect(page.locator("#hand .card-mark")).to_have_text(["left", "right"])
    expect(page.get_by_role("img", name="Turned up: 9 of Hearts")).to_be_visible()
    left_bower = card(page, "Jack of Diamonds")
    expect(left_bower.locator(".card")).to_have_css("filter", "brightness(0.72)")
    left_bower.click(force=True)
    expect(page.get_by_role("status")).to_contain_text("left bower")
    expect(hand(page)).to_have_count(5)


def test_a_hint_marks_its_choice_and_shows_the_odds(at):
    page = at("bid_two")
    hint = page.get_by_role("region", name="Hint")
    button(page, "Hint").click()
    expect(page.locator("#bidding .suggested")).to_have_count(1)
    button(hint, "Show the odds").click()
    odds = page.get_by_role("dialog", name="The odds")
    odds.get_by_role("button", name="Why not").first.click()
    button(page.get_by_role("dialog", name="Why not"), "OK").click()
    expect(odds.get_by_role("table")).to_contain_text("%")
    page.keyboard.press("Escape")
    button(page, "Close the hint").click()
    expect(page.locator(".suggested")).to_have_count(0)

    at("follow")
    button(page, "Hint").click()
    expect(page.locator("#hand .suggested.playable")).to_have_count(1)
    page.locator("#hand .suggested").click()
    expect(hint).to_be_hidden()


def test_a_tap_on_a_pile_shows_the_last_trick(at):
    page = at("gather")
    page.get_by_role("button", name="Show the last trick").click()
    assert cards_in(page, "#note") == ["AD", "QD", "TD", "9D"]
    expect(page.locator("#note [data-chosen]")).to_have_text("Rosa")
    button(page, "Close the last trick").click()
    expect(page.get_by_role("region", name="Last trick")).to_be_hidden()


def test_n_asks_in_mid_game_and_only_the_answer_starts_afresh_without_a_reload(at):
    page = at("lead")
    page.evaluate("window.isSamePage = true")
    rev = table_state(page, "rev")
    page.keyboard.press("n")
    expect(page.locator("dialog[open]")).to_be_visible()
    page.keyboard.press("n")
    assert table_state(page, "rev") == rev
    page.locator("dialog[open] .primary").click()
    wait_for_turn(page, after=rev)
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.evaluate("window.isSamePage")


def test_a_rule_changed_before_the_first_move_keeps_a_lead_that_walter_has_won(shared_page):
    page, deal = shared_page, turned(SURE_THING, 2)
    sit_at(page, save_of(played_out(position("pass, alone H", deal=deal, dealer=0))))
    page.evaluate(SEND, {"command": "settings", "key": "keep_up_card", "value": True})
    assert points(page) == [4, 0]
    close_dialogs(page)


def test_new_game_in_the_last_trick_of_a_decided_game_counts_it_unasked(shared_page):
    page, decided = shared_page, position("call H, discard 9S", deal=SURE_THING, score=(9, 0))
    while len(decided.table.tricks) < 4:
        decided = decided.after(decided.hand.view_on_turn.legal[0])
    sit_at(page, save_of(decided))
    assert wait_for_turn(page) == "play"
    page.keyboard.press("n")
    expect(page.locator(".points")).to_have_text(["0", "0"])
    assert Player(stored_save(page)).state.statistics.won == 1


def test_m_turns_the_sound_off_and_on(visit):
    count_sounds = """{
      window.sounds = 0;
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...when) {
        sounds += 1;
        start.apply(this, when);
      };
    }"""
    page = visit(save_for("lead"), script=HURRY + count_sounds)
    page.keyboard.press("m")
    expect(page.get_by_role("status")).to_have_text("Sound is off.")
    assert scene_of(stored_save(page))["preferences"]["sound"] is False
    take_turn(page)
    assert page.evaluate("sounds") == 0
    page.keyboard.press("m")
    expect(page.get_by_role("status")).to_have_text("Sound is on.")
    take_turn(page)
    assert wait_until(page, "sounds") > 0


def test_the_guided_hand_is_played_and_leaves_the_game_alone(at):
    page = at("lead")
    held = cards_in(page, "#hand")
    page.evaluate("location.hash = 'lesson'")
    button(page.get_by_role("dialog", name="The pack"), "Close").click()
    button(page, "Skip them").click()
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("Choosing trumps")
    button(page, "Pass").click()
    expect(lesson).to_contain_text("Try again")
    wait_for_turn(page)
    rev = table_state(page, "rev")
    button(page, "Order it up").click()
    answers = iter(("9 of Dia", "10 of Hearts", "Jack of Hearts", "Jack of Dia", "9 of Spades"))
    while wait_for_turn(page, after=rev) != "result":
        rev = table_state(page, "rev")
        page.locator(f"#hand [aria-label^='{next(answers)}']").click()
    expect(page.locator("#result")).to_contain_text("all five score 2")
    button(page, "Finish").click()
    button(page, "Play a game").click()
    expect(page.locator("#result")).to_be_hidden()
    assert cards_in(page, "#hand") == held
