"""Two people at one tablet, from the first tap to the last trick."""

import re

from playwright.sync_api import expect

from euchre.game.cards import DECK
from support.browser import wait_for_engine
from support.dialogs import dialog, from_menu, stored
from support.saves import position, save_of
from support.table import HURRY, button, cards_in, table_state, wait_for_turn

COVER = re.compile("^(Ann|Bo): show my cards$")


def held_in_the_page(page):
    """Any card that the table has not been shown, and that the page names or draws."""
    table, html = stored(page).state.playthrough.table, page.content().lower()
    unseen = set(DECK) - {table.up, *(card for _, card in table.played)}
    return [it for it in unseen if it.name in html or f'data-card="{str(it).lower()}"' in html]


def apart(one, other):
    return any(
        first[start] + first[size] <= second[start]
        for first, second in ((one, other), (other, one))
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_each_sees_only_their_own_cards_and_a_reload_starts_covered(visit):
    page = visit(save_of(position(), speed="fast"), script=HURRY, viewport=(820, 1180))
    button(from_menu(page, "Play together"), "Share this device").click()
    seats = dialog(page, "Share this device")
    seats.get_by_role("radio", name="Two, as opponents").click()
    seats.get_by_role("textbox", name="First player").fill("Ann")
    seats.get_by_role("textbox", name="Opponent on the left").fill("Bo")
    button(seats, "Deal the cards").click()

    cover, last_tap, seen_by = page.get_by_role("button", name=COVER), None, []
    expect(cover).to_be_visible()
    while wait_for_turn(page) != "result":
        rev = table_state(page, "rev")
        if cover.is_visible():
            assert held_in_the_page(page) == []
            assert last_tap is None or apart(cover.bounding_box(), last_tap)
            seen_by.append(cover.text_content())
            cover.click()
        elif len(seen_by) == 3:
            assert cards_in(page, "#hand")
            page.reload()
            expect(cover).to_be_visible()
            assert held_in_the_page(page) == []
            wait_for_engine(page)
            continue
        else:
            allowed = page.locator(":is(#hand, #bidding) button[aria-disabled=false]:visible").last
            last_tap = allowed.bounding_box()
            allowed.click()
        wait_for_turn(page, after=rev)
    assert len(set(seen_by)) == 2
    expect(page.locator("#result")).not_to_contain_text("You")
