"""A challenge goes from one browser profile to another, and an answer comes back."""

from playwright.sync_api import expect

from euchre.formats.any_link import read_link
from support.axe import violations
from support.challenges import link_of
from support.dialogs import CLIPBOARD, clipboard, close_dialogs, dialog, from_menu
from support.history import Regular
from support.table import button


def test_a_link_is_sent_opened_and_answered(visit):
    played = Regular(waits=False)
    played.send("deal_challenge")
    played.play_game()
    ann = visit(played.save, permissions=CLIPBOARD)
    button(ann, "Send and compare").click()
    ann.get_by_role("textbox", name="Your name").fill("<i>Zoë</i>")
    button(ann, "Use this name").click()
    button(ann, "Copy link").click()
    expect(dialog(ann, "Challenge")).to_contain_text("The link is copied.")
    link = clipboard(ann)

    friend = visit(hash=link.removeprefix(visit.address) + ").")
    expect(dialog(friend, "Challenge")).to_contain_text("<i>Zoë</i> challenges you.")
    button(friend, "Play the challenge").click()
    expect(friend.get_by_role("button", name="Back to")).to_be_visible()

    close_dialogs(ann)
    answer = link_of(1, "Bo", read_link(link).terms)
    from_menu(ann, "Play together").get_by_role("textbox").fill(f"Here is mine: {answer} Love, Bo")
    button(ann, "Open").click()
    expect(ann.get_by_role("table", name="Standings")).to_contain_text("Bo")
    assert violations(ann) == []
    button(ann, "Open hand 1").click()
    expect(button(dialog(ann, "Hand 1"), "Look back at Bo’s play")).to_be_visible()
