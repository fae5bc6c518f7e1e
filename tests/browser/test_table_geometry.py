"""Every phase fits every screen, with nothing clipped, covered or too small."""

import json
import re
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

from euchre.ui.parts import Button, Buttons, send, to_json
from support.comfort import small_sentences
from support.saves import PHASES, Player, passes, position, save_for, save_of, scene_of
from support.table import draw, wait_for_turn

AUDIT = Path(__file__).parents[1] / "support" / "geometry.js"
NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
NOTCHES = {
    (390, 844): {"top": 47, "bottom": 34},
    (844, 390): {"left": 47, "right": 47, "bottom": 21},
}
# 390 by 664 is what Safari's bars leave of 390 by 844.
PHONES = [(320, 568), (568, 320), (360, 640), (390, 664), (390, 844), (844, 390)]
LARGER = [(820, 1180), (1024, 768), (1280, 800), (2560, 1440)]
ZOOMED = [(180, 320), (195, 422), (422, 195), (410, 590), (640, 400)]
"""Phones, a tablet and a laptop at a page zoom of 200%."""
# Each with the game's own text size, and the browser's font size.
CASES = [
    *((screen, size, 16) for screen in PHONES + LARGER for size in ("normal", "largest")),
    *((screen, "normal", 16) for screen in ZOOMED),
    *((screen, "normal", font) for screen in [(360, 640), (844, 390)] for font in (24, 32)),
    ((390, 844), "large", 16),
    ((390, 844), "largest", 32),
    ((1280, 800), "normal", 32),
]
HINTED = ("bid_dealer", "bid_two", "stuck", "discard", "follow", "replay")
LONG_BUBBLES = {
    "walter_alone": lambda: position("alone H", dealer=1),
    "rosa_alone": lambda: position("alone H", dealer=0),
    "june_alone": lambda: position(f"{passes(7)}, alone D"),
}

LONG_NAMES = {"You": "W" * 12, "Rosa": "王" * 12, "Walter": "Christophers", "June": "عبدالرحمنمحم"}

NOTICE = """document.getElementById("notices").insertAdjacentHTML("beforeend", `
  <div class="runtime-notice"><p>A new version of Euchre is ready. Your game will carry over.</p>
  <button class="button">Update now</button><button class="button">Later</button></div>`)"""


@cache
def scenes():
    """Each phase, and some again with a note open."""
    saves = {name: save_for(name) for name in PHASES}
    saves |= {name: save_of(make()) for name, make in LONG_BUBBLES.items()}
    found = {}
    for name, save in saves.items():
        player = Player(save)
        found[name] = player.scene
        if name in HINTED:
            found[f"{name} with a hint"] = player.send("hint")["scene"]
    found["keeping one of four"] = Player(saves["farmers"]).send("choose_under")["scene"]
    gathered = Player(saves["gather"]).step()["scene"]
    found["last trick"] = gathered | {"note": gathered["lastTrick"]}
    student = Player(saves["lesson"])
    while not student.scene["result"]:
        student.follow_hint()
        if student.scene["pause"] is None or student.scene["rev"] % 12 == 6:
            found[f"lesson {student.scene['rev']}"] = student.scene
    return found | hard_cases(found)


def hard_cases(plain):
    """The longest words, the most buttons and the widest names that a Scene may carry."""
    found = dict(plain)
    refusal = "You must follow suit, and the jack of diamonds is a heart now."
    found["a long status"] = found["follow"] | {"status": refusal}
    found["the odds"] = json.loads(
        json.dumps(found["bid_two with a hint"]).replace('"open": false', '"open": true')
    )
    found["two ways back"] = deepcopy(found["replay"])
    way_home = Buttons([Button("Back to your game", send("go_home"))])
    found["two ways back"]["note"]["parts"].append(to_json(way_home))
    found["two ways back"]["note"]["corner"]["label"] = "Back to today’s deal"
    six = deepcopy(found["bid_two"])
    for buttons in (six["choices"]["buttons"], six["choices"]["tick"]["buttons"]):
        buttons.insert(3, buttons[0] | {"label": "No trumps", "suit": None})
    found["no trumps"] = six
    found["no trumps with a hint"] = six | {"note": found["bid_two with a hint"]["note"]}
    found["covered"] = found["follow"] | {
        "hand": found["blind"]["hand"],
        "cover": {"label": "Show Christopher’s cards", "look": "", "tap": {}},
    }
    for seat, name in [(1, "bid_one"), (2, "gather"), (3, "follow"), (2, "game_won")]:
        talk = {"seat": seat, "text": "Well, that was a hand to tell the grandchildren about."}
        found[f"{name} with talk"] = found[name] | {"talk": talk}
    for name in ("gather", "defended", "walter_alone", "last trick", "game_lost", "covered"):
        text = json.dumps(found[name])
        for usual, long in LONG_NAMES.items():
            text = re.sub(rf"\b{usual}\b", long, text)
        found[f"{name} with long names"] = json.loads(text)
    return found


@pytest.fixture(scope="module")
def page(module_visit):
    page = module_visit(save_for("lead"), script=AUDIT.read_text("utf-8"))
    wait_for_turn(page)
    return page


@contextmanager
def on_screen(page, screen, font=16):
    """Gives the function that lists the faults of what is drawn."""
    insets = NO_NOTCH | NOTCHES.get(screen, {})
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    yield f"() => layoutFaults({json.dumps(insets)})"
    devtools.detach()


@pytest.mark.parametrize(("screen", "size", "font"), CASES, ids=str)
def test_every_phase_fits(page, screen, size, font):
    named = scenes()
    preferences = named["lead"]["preferences"] | {"text_size": size}
    with on_screen(page, screen, font) as audit:
        found = draw(
            page, *(each | {"preferences": preferences} for each in named.values()), then=audit
        )
    faults = [f"{name}: {fault}" for name, each in zip(named, found, strict=True) for fault in each]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("screen", [(360, 640), (844, 390), (1280, 800)], ids=str)
def test_a_notice_covers_nothing_and_moves_no_control(page, screen):
    controls = page.locator(".bids > *, .held, .tools > *, .plaque")
    with on_screen(page, screen) as audit:
        draw(page, scenes()["bid_two"])
        places = [each.bounding_box() for each in controls.all()]
        page.evaluate(NOTICE)
        assert draw(page, scenes()["bid_two"], then=audit) == [[]]
        assert [each.bounding_box() for each in controls.all()] == places
        page.evaluate("document.getElementById('notices').replaceChildren()")


@pytest.mark.parametrize("screen", [(320, 568), (568, 320), (844, 390), (1024, 768)], ids=str)
def test_every_sentence_grows_by_half(page, screen):
    names = ("farmers", "the odds", "lesson", "game_won with talk", "hand_over")
    largest = scene_of(save_for("lead", text_size="largest"))["preferences"]
    with on_screen(page, screen):
        for name in names:
            draw(page, scenes()[name] | {"preferences": largest})
            assert small_sentences(page.locator("#table")) == []
        page.evaluate(NOTICE + "; document.getElementById('prompt').classList.add('answering')")
        assert small_sentences(page.locator("#table")) == []
        page.evaluate("document.getElementById('notices').replaceChildren()")
        page.evaluate("document.getElementById('prompt').classList.remove('answering')")


@pytest.mark.parametrize("screen", [(390, 844), (820, 1180), (1180, 820)], ids=str)
def test_talk_is_beside_the_face_and_moves_nothing_where_there_is_room(page, screen):
    read = """() => [...document.querySelectorAll(".played, .kitty, .held, .bids > *")]
      .map((each) => each.getBoundingClientRect().toJSON())"""
    with on_screen(page, screen):
        for seat, name in enumerate(("bid_one", "gather", "follow"), start=1):
            talk = {"talk": {"seat": seat, "text": "Fresh rose, fresh game. Hello, all!"}}
            before, after = draw(page, scenes()[name], scenes()[name] | talk, then=read)
            assert (page.locator("#middle .chat").count(), after) == (1, before)


@pytest.mark.parametrize(("size", "font"), [("largest", 16), ("normal", 32)])
def test_text_doubles_where_there_is_room(page, size, font):
    read = "() => parseFloat(getComputedStyle(document.getElementById('status')).fontSize)"
    with on_screen(page, (390, 844), font):
        assert draw(page, scene_of(save_for("lead", text_size=size)), then=read) == [2 * 17]


@pytest.mark.parametrize(
    ("width", "height", "card", "rank"),
    [(390, 844, 68, 24), (1280, 800, 130, 36), (2560, 1440, 230, 64)],
)
def test_cards_are_big_even_with_six_in_hand(page, width, height, card, rank):
    page.set_viewport_size({"width": width, "height": height})
    draw(page, scenes()["discard"])
    sizes = page.locator("#hand .card").evaluate_all(
        """cards => cards.map(card => {
          const glyph = card.querySelector(".rank");
          const stroke = parseFloat(getComputedStyle(glyph).strokeWidth);
          return [card.offsetWidth, (glyph.getBBox().height + stroke) * glyph.getScreenCTM().d];
        })"""
    )
    assert len(sizes) == 6
    assert min(wide for wide, _ in sizes) >= card
    assert min(high for _, high in sizes) >= rank
