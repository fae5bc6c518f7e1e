"""Measuring a dialog or the help page at each size of screen and of text."""

from pathlib import Path

# The width and height, the game's own text size, and the browser's font in pixels.
VIEWS = (
    (320, 568, "normal", 16),
    (320, 568, "largest", 16),
    (844, 390, "normal", 16),
    (844, 390, "largest", 16),
    (820, 1180, "largest", 16),
    (1280, 800, "normal", 16),
    (1280, 800, "largest", 16),
)
# The browser's font at 150% and 200%, and then a phone zoomed to 200%, which halves the room.
ENLARGED = (
    (360, 640, "normal", 24),
    (360, 640, "normal", 32),
    (844, 390, "normal", 32),
    (180, 320, "normal", 16),
    (422, 195, "normal", 16),
)
_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
GROWTH = Path(__file__).with_name("growth.js").read_text(encoding="utf-8")
_SET_TEXT = """size => new Promise((drawn) => {
  document.documentElement.dataset.text = size;
  requestAnimationFrame(() => setTimeout(drawn));
})"""


def small_sentences(part):
    """At the largest text, those that have not grown by half."""
    return part.evaluate(GROWTH)


def discomforts(part, views=VIEWS):
    """Targets under 44 px or out of reach, and text that is cut off or scrolls without a sign."""
    page, found = part.page, []
    browser = page.context.new_cdp_session(page)

    def show(width, height, size, font):
        page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.evaluate(_SET_TEXT, size)

    usual = (*page.viewport_size.values(), "normal", 16)
    for view in views:
        show(*view)
        found += [f"{view}: {fault}" for fault in part.evaluate(_MEASURE)]
        if view[2] == "largest":
            found += [f"{view}: {fault}" for fault in small_sentences(part)]
    show(*usual)
    return found
