"""All that opens from a hint, on one page: axe, 44 px targets and large text."""

from playwright.sync_api import expect

from support.axe import violations
from support.comfort import ENLARGED, VIEWS, discomforts
from support.dialogs import dialog
from support.saves import save_for
from support.table import button, wait_for_turn


def test_everyone_can_tap_from_a_hint_to_its_idea_a_term_the_odds_and_why_not(visit):
    page = visit(save_for("bid_one"))
    wait_for_turn(page)
    button(page, "Hint").click()
    hint = page.get_by_role("region", name="Hint")

    def check(opened):
        expect(opened).to_be_visible()
        assert violations(page) == []
        assert discomforts(opened, VIEWS + ENLARGED) == []

    hint.locator("[data-do*=idea]").click()
    check(page.get_by_role("dialog").filter(has_text="An example"))
    page.keyboard.press("Escape")
    hint.get_by_role("button", name="bowers").click()
    check(dialog(page, "Bower"))
    page.keyboard.press("Escape")
    button(hint, "Show the odds").click()
    check(dialog(page, "The odds"))
    button(page, "What could I know?").click()
    check(dialog(page, "What could I know?"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Why not").first.click()
    check(page.get_by_role("dialog", name="Why not"))
