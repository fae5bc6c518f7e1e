from pathlib import Path

from playwright.sync_api import expect

from support.browser import wait_until
from support.dialogs import close_dialogs, from_menu
from support.saves import save_for
from support.table import button
from tools.pages import esbuild

MOCK = (Path(__file__).parents[1] / "support/voices.js").read_text(encoding="utf-8")
FAR = {"name": "Cloud", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "Marie", "lang": "fr-FR", "localService": True, "default": True}
JOKE = {"name": "Bubbles", "lang": "en-US", "localService": True, "default": False}
PLAIN = {"name": "Daniel", "lang": "en-GB", "localService": True, "default": False}


def test_only_a_local_english_voice_speaks_and_only_when_wanted(visit):
    page = visit.blank_page()
    speech = esbuild("js/speech.js", "--global-name=speech")
    page.evaluate(f"() => {{ {MOCK}; {speech}; Object.assign(window, speech); }}")
    page.evaluate("found => voices.push(...found)", [FAR, FRENCH])
    page.evaluate("setSpeech(true), speak('Nobody can say this.')")
    page.mouse.click(9, 9)
    assert not page.evaluate("hasVoice()")
    assert page.evaluate("spoken") == []

    page.evaluate("found => voices.push(...found)", [JOKE, PLAIN])
    assert page.evaluate("hasVoice()"), "with no voiceschanged event"
    page.mouse.dblclick(9, 9)
    page.evaluate("speak('Rosa passes.'), setSpeech(false), speak('June passes.')")
    assert page.evaluate("spoken") == ["Daniel: ", "Daniel: Rosa passes.", "(hush)"]


def test_the_setting_comes_with_a_voice_and_then_a_bid_is_spoken(visit):
    page = visit(save_for("bid_one"), script=MOCK)
    expect(from_menu(page, "Settings").get_by_role("switch", name="Read aloud")).to_have_count(0)
    close_dialogs(page)
    page.evaluate("found => voices.push(found)", PLAIN)
    from_menu(page, "Settings").get_by_role("switch", name="Read aloud").check()
    close_dialogs(page)
    button(page, "Pass").click()
    wait_until(page, "spoken.includes('Daniel: You pass.')")
