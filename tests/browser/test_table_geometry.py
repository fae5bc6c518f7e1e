"""Every phase fits every screen, with nothing clipped, covered or too small."""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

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
        page.evaluate("document.querySelector('.runtime-notice').remove()")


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
