"""Learn in the browser, by keyboard where a note or a screen takes the focus."""

from playwright.sync_api import expect

from support.axe import violations
from support.comfort import ENLARGED, VIEWS, discomforts
from support.dialogs import close_dialogs, dialog, from_menu
from support.saves import save_for
from support.table import HURRY, button, card, cards_in, wait_for_turn


def test_a_lesson_a_drill_and_a_question_leave_the_game_as_it_was(visit):
    page = visit(save_for("lead"), script=HURRY)
    held = cards_in(page, "#hand")

    page.evaluate("location.hash = 'lesson'")
    button(dialog(page, "The pack"), "Ace of Spades").click()
    expect(dialog(page, "The pack")).to_contain_text("Yes.")
    button(dialog(page, "The pack"), "Next").click()
    assert discomforts(dialog(page, "A trick"), VIEWS + ENLARGED) == []
    assert violations(page) == []
    close_dialogs(page)

    lessons = from_menu(page, "Learn").get_by_role("list", name="Lessons")
    lessons.get_by_role("button", name="When to call").click()
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("Count your tricks")
    page.keyboard.press("o")
    expect(lesson).to_contain_text("Try again")
    page.keyboard.press("p")
    expect(button(lesson, "Next hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(lesson).to_contain_text("Who gets the card")

    button(from_menu(page, "Learn"), "Drills").click()
    dialog(page, "Drills").get_by_role("button", name="Leading").click()
    drill = page.get_by_role("region", name="Drill")
    expect(drill).to_contain_text("1 of 10")
    page.locator("#hand button[aria-disabled=false]").first.click()
    button(drill, "Next").click()
    expect(drill).to_contain_text("2 of 10")
    button(drill, "Leave").click()
    button(lesson, "Leave").click()
    button(dialog(page, "Leave the lesson?"), "Leave").click()
    expect(lesson).to_be_hidden()

    page.evaluate("location.hash = 'ask=JS,KS,TS,QD,9H&up=9S&dealer=partner&moves=pass'")
    expect(dialog(page, "Ask about a hand")).to_contain_text("Order it up.")
    assert cards_in(page, "#hand") == held

    page.evaluate("location.hash = 'ask=JS,KS,TS,QD,9H&up=9S&dealer=partner&moves=pass,call-S'")
    pack = page.get_by_role("group", name="The pack")
    expect(pack.get_by_role("button", disabled=True)).to_have_count(6)
    expect(pack.get_by_role("button", name="Jack of Spades")).to_have_css("opacity", "0.3")


def test_the_coach_at_your_elbow_holds_play_and_gives_a_costly_card_back(visit):
    page = visit(save_for("discard", elbow_coach=True), script=HURRY)
    wait_for_turn(page)
    held = cards_in(page, "#hand")

    card(page, "Jack of Hearts").click()
    coach = page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("That was costly.")
    expect(card(page, "Jack of Hearts")).to_have_count(0)
    button(coach, "Take it back").click()
    expect(coach).to_be_hidden()
    expect(card(page, "Jack of Hearts")).to_be_visible()
    assert cards_in(page, "#hand") == held
