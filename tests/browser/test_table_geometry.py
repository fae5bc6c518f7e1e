"""Every phase fits every screen, with nothing clipped, covered or too small."""

import json
from functools import cache
from pathlib import Path

import pytest

from support.saves import PHASES, Player, passes, position, save_for, save_of
from support.table import draw, wait_for_turn

AUDIT = Path(__file__).parents[1] / "support" / "geometry.js"
NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
SCREENS = [
    (320, 568, {}),
    (568, 320, {}),
    (360, 640, {}),
    (390, 664, {}),  # What Safari's bars leave of the next one.
    (390, 844, {}),
    (390, 844, {"top": 47, "bottom": 34}),
    (844, 390, {"left": 47, "right": 47, "bottom": 21}),
    (640, 400, {}),  # A laptop, zoomed to 200%.
    (820, 1180, {}),
    (1024, 768, {}),
    (1280, 800, {}),
    (2560, 1440, {}),
]
LONG_BUBBLES = {
    "walter_alone": lambda: position("alone H", dealer=1),
    "rosa_alone": lambda: position("alone H", dealer=0),
    "june_alone": lambda: position(f"{passes(7)}, alone D"),
}


@cache
def scenes(**preferences):
    """Each phase, and each again with its hint open."""
    saves = {name: save_for(name, **preferences) for name in PHASES}
    saves |= {name: save_of(make(), **preferences) for name, make in LONG_BUBBLES.items()}
    found = {}
    for name, save in saves.items():
        player = Player(save)
        found[name] = player.scene
        if player.scene["pause"] is None and not player.scene["result"]:
            found[f"{name} with a hint"] = player.send("hint")["scene"]
    student = Player(saves["lesson"])
    while not student.scene["result"]:
        student.follow_hint()
        if student.scene["phase"] in ("gather", "result") or not student.scene["pause"]:
            found[f"lesson {student.scene['rev']}"] = student.scene
    return found


@pytest.fixture(scope="module")
def page(module_visit):
    page = module_visit(save_for("lead"), script=AUDIT.read_text())
    wait_for_turn(page)
    return page


def faults_on(page, width, height, notches, **preferences):
    insets = NO_NOTCH | notches
    page.set_viewport_size({"width": width, "height": height})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    named = scenes(**preferences)
    found = draw(page, *named.values(), then=f"() => layoutFaults({json.dumps(insets)})")
    devtools.detach()
    return [f"{name}: {fault}" for name, each in zip(named, found, strict=True) for fault in each]


@pytest.mark.parametrize(("width", "height", "notches"), SCREENS)
def test_every_phase_fits(page, width, height, notches):
    assert faults_on(page, width, height, notches) == []


@pytest.mark.parametrize("size", ["large", "largest"])
@pytest.mark.parametrize(("width", "height", "notches"), SCREENS)
def test_every_phase_fits_with_larger_text(page, width, height, notches, size):
    assert faults_on(page, width, height, notches, text_size=size) == []


def test_the_largest_text_is_twice_the_size(page):
    size = "parseFloat(getComputedStyle(document.getElementById('status')).fontSize)"
    draw(page, scenes()["lead"])
    usual = page.evaluate(size)
    draw(page, scenes(text_size="largest")["lead"])
    assert page.evaluate(size) == pytest.approx(2 * usual, rel=0.01)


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
