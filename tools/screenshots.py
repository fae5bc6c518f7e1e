"""Remakes the pictures in docs/images, from the built site in Chromium."""

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
# You, Rosa, Walter, June, and the kitty with its top card first.
DEAL = "JH JD QH AS KC  TH KS AD 9C QC  KH JC QD TC AC  AH TD JS KD QS  9H 9D 9S TS"
TO_TRUMP = "pass, call H, discard 9H, play AD, play QD, play KD"


class Picture(NamedTuple):
    name: str
    viewport: tuple[int, int]
    scale: float
    actions: str
    press: str | None = None


PICTURES = (
    Picture("table", (1280, 800), 1, TO_TRUMP),
    Picture("hint", (390, 844), 1.5, TO_TRUMP, "Hint"),
)


def main() -> None:
    # The tests already know how to put the game in a position and open it.
    sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]
    browser, saves, table = (
        import_module(f"support.{name}") for name in ("browser", "saves", "table")
    )
    IMAGES.mkdir(parents=True, exist_ok=True)
    with (
        sync_playwright() as playwright,
        browser.serving(Path(os.environ["EUCHRE_SITE"])) as server,
    ):
        visit = browser.Visitor(browser.launch(playwright), server.address)
        for name, viewport, scale, actions, press in PICTURES:
            save = saves.save_of(saves.position(actions, dealer=0, deal=DEAL))
            page = visit(save, viewport=viewport, device_scale_factor=scale)
            table.wait_for_turn(page)
            if press:
                table.button(page, press).click()
                page.get_by_role("region", name=press).wait_for()
            path = IMAGES / f"{name}.png"
            page.screenshot(path=path)
            print(path.relative_to(ROOT))
            visit.close()


if __name__ == "__main__":
    main()
