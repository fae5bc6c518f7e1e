from pathlib import Path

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
