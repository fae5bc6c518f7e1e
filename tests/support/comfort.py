"""Measuring a dialog or the help page at each size of screen and of text."""

from pathlib import Path

SCREENS = ((320, 568), (390, 844), (844, 390), (820, 1180), (1280, 800))
_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_SET_TEXT = "size => void (document.documentElement.dataset.text = size)"


def discomforts(part):
    """Targets under 44 px or out of reach, and text that is cut off, plain and doubled."""
    page, found = part.page, []
    usual = page.viewport_size
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for size in ("largest", "normal"):
            page.evaluate(_SET_TEXT, size)
            found += [f"{width}×{height}, {size}: {fault}" for fault in part.evaluate(_MEASURE)]
    page.set_viewport_size(usual)
    return found
