import json

import pytest
from playwright.sync_api import expect

from support.browser import stored_save
from support.comfort import VIEWS, discomforts
from support.dialogs import close_dialogs, dialog, downloaded, menu_entry, open_recorded
from support.records import MADE, document_of
from support.saves import save_for
from support.table import button

MARKUP = "<img src=x onerror=alert(1)>"
WATCH_DOWNLOADS = """() => {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => ((window.downloadType = blob.type), create(blob));
}"""
FILE_IN_HAND = """text => {
  const carried = new DataTransfer();
  carried.items.add(new File([text], "game.egn"));
  return carried;
}"""


@pytest.fixture(scope="module")
def shared_page(module_visit):
    return module_visit(save_for("game_won"))


@pytest.fixture
def page(shared_page):
    """Whatever a test opens, nothing that is stored may change."""
    before = stored_save(shared_page)
    yield shared_page
    close_dialogs(shared_page)
    assert stored_save(shared_page) == before


def test_an_exported_game_opens_again_with_the_same_score_sheet(page):
    button(page, "Scores").click()
    rows = dialog(page, "Scores").locator("tbody td").all_text_contents()
    close_dialogs(page)
    page.evaluate(WATCH_DOWNLOADS)
    name, exported = downloaded(menu_entry(page, "Export this game"))
    assert page.evaluate("downloadType") == "application/octet-stream"
    assert name.endswith(".egn")
    close_dialogs(page)
    open_recorded(page, exported.decode().encode("utf-16"))
    expect(dialog(page, "Look back").locator("tbody td")).to_have_text(rows)
    expect(page.locator("body > input[type=file]")).to_have_count(1)


def test_a_dropped_file_opens_and_its_faulty_hand_is_named_while_the_other_opens(page):
    document = document_of(MADE, MADE)
    del document["deals"][1]["phases"][1]["tricks"][2:]
    carried = {"dataTransfer": page.evaluate_handle(FILE_IN_HAND, json.dumps(document))}
    page.dispatch_event("#table", "dragover", carried)
    expect(page.locator("html")).to_have_class("file-over")
    page.dispatch_event("#table", "drop", carried)
    sheet = dialog(page, "Look back")
    expect(sheet.get_by_role("listitem").first).to_contain_text("hand 2", ignore_case=True)
    button(sheet, "Open hand 1").click()
    expect(dialog(page, "Look back: Hand 1").locator(".grid .index")).to_have_count(20)


def test_words_in_a_file_stay_words_and_long_ones_stay_on_the_screen(page):
    document = document_of(MADE)
    players = [MARKUP, "W" * 60, "<b>Ann</b>", "&amp;"]
    document["metadata"] |= {"title": MARKUP, "description": "<script>x</script>" * 9}
    document["metadata"]["players"] = players
    document["deals"][0]["phases"][1]["playAnnotations"] = {"0": ["<i>Bold</i> lead"]}
    open_recorded(page, document)
    sheet = dialog(page, "Look back")
    expect(sheet.locator(".lead")).to_have_text(MARKUP)
    expect(sheet).to_contain_text("<script>x</script>")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert discomforts(sheet, VIEWS[:3]) == []
    button(sheet, "Open hand 1").click()
    review = dialog(page, "Look back: Hand 1")
    assert discomforts(review, VIEWS[:3]) == []
    review.get_by_role("button", name="leads").first.click()
    review = dialog(page, "Hand 1: trick 1")
    for words in (MARKUP, "<b>Ann</b>", "&amp;", "<i>Bold</i> lead"):
        expect(review).to_contain_text(words)
    assert discomforts(review, VIEWS[:3]) == []
    expect(page.locator("dialog :is(img[src=x], script)")).to_have_count(0)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [(b"\x89PNG\r\n", "neither a recorded game"), (b" " * 5_000_000, "2 MB")],
    ids=["a picture", "oversized"],
)
def test_a_wrong_file_is_refused_with_its_cause(page, contents, cause):
    open_recorded(page, contents)
    expect(dialog(page, "That file cannot be opened")).to_contain_text(cause)
