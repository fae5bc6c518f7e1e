"""Real Firefox and real WebKit, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import BLANK_PAGE, PATIENCE_MS, PREFIX, STEADY, seeded, serving
from support.host import OneShotHandler
from support.saves import SURE_THING, position, save_of
from support.table import HURRY, YOURS
from tools import browsers

NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));"""
SHOWN = """[document.body.innerText, window.errors, document.visibilityState,
  { ...document.documentElement.dataset }, { ...document.querySelector("#table")?.dataset }]"""
STILL = """document.getAnimations().filter((motion) => motion.playState === "running")
  .map((motion) => motion.finish()).length === 0"""
CHOICES = {
    "result": "#result .primary",
    "bid": "#bidding button[aria-disabled=false], #bidding .pass",
    "discard": "#hand button[aria-disabled=false]",
    "play": "#hand button[aria-disabled=false]",
}


def installed(*names):
    return browsers.find(*names) or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # As in Chromium, optimising Pyodide at each start costs more than a test gains by it.
    options.set_preference("javascript.options.wasm_optimizingjit", value=False)
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(home):
    program = installed("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit*/MiniBrowser")))
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(home)}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        environment["JSC_useOMGJIT"] = "false"
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen():
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="ascii") as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Sitter:
    """Plays by clicks, as support.table does under Playwright."""

    def __init__(self, driver):
        self._driver = driver

    def read(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def until(self, expression):
        wait = WebDriverWait(self._driver, PATIENCE_MS / 1000, poll_frequency=0.1)
        try:
            return wait.until(lambda _: self.read(expression), expression)
        except TimeoutException as timeout:
            timeout.add_note(f"The page shows {self.read(SHOWN)}")
            raise

    def arrive(self, address, *, is_first=False):
        """Open the game, and give the save and the cards in hand once it is our turn."""
        self._driver.get("about:blank")
        self._driver.get(address)
        self._driver.execute_script(HURRY + STEADY + seeded() + NOTE_ERRORS)
        if is_first:
            self._driver.find_element(By.ID, "deal").click()
        return self.position()

    def store(self, save, address):
        self._driver.get(address + BLANK_PAGE)
        self._driver.execute_script(f"localStorage[{PREFIX} + 'save'] = arguments[0]", save)

    def position(self):
        self.until(f"document.querySelector('{YOURS}')")
        cards = "[...document.querySelectorAll('#hand [data-card]')].map((c) => c.dataset.card)"
        return self.read(f"[localStorage[{PREFIX} + 'save'], {cards}]")

    def take_turn(self):
        """Gives the next phase."""
        phase, rev = self._table()
        self._click(self._driver.find_elements(By.CSS_SELECTOR, CHOICES[phase])[-1])
        self.until(f"document.querySelector('#table').dataset.rev !== '{rev}'")
        assert self.read("errors") == []
        return self._table()[0]

    def press(self, name):
        """Click a button in the top dialog, or else on the table, once it is there."""
        found = self.until(f"""[...document.querySelectorAll("button")].findLast((button) =>
          button.offsetParent && (button.ariaLabel ?? button.textContent) === "{name}")""")
        self._click(found)

    def _click(self, control):
        # Unlike Playwright, Selenium would click where a moving card is passing.
        self.until(STILL)
        self.read("skipTime()")
        control.click()

    def sees_dialogs(self, *titles):
        shown = "[...document.querySelectorAll('dialog:not(.waiting) h2')].map(h => h.textContent)"
        self.until(f"{shown}.join() === '{','.join(titles)}'")
        self.until(f"(history.state?.open ?? 0) === {len(titles)}")

    def _table(self):
        table = f"document.querySelector('{YOURS}')"
        return self.until(f"{table} && [{table}.dataset.phase, {table}.dataset.rev]")


@pytest.mark.parametrize("launched", [firefox, webkit])
def test_a_whole_game_with_a_reload_and_an_offline_restart(launched, site, tmp_path):
    with launched(tmp_path) as driver:
        driver.set_window_size(500, 800)
        player = Sitter(driver)
        with serving(site, OneShotHandler) as server:
            player.arrive(server.address, is_first=True)
            player.take_turn()
            # Without a graphics card, WebKit takes minutes over a game to 10.
            player.store(save_of(position(target=5, deal=SURE_THING)), server.address)
            player.arrive(server.address)
            while player.take_turn() != "play":
                pass
            player.take_turn()
            assert player.position() == player.arrive(server.address)
            player.until("navigator.serviceWorker.controller?.state === 'activated'")

        player.take_turn()
        assert player.position() == player.arrive(server.address)
        while (
            player.read("document.querySelector('#result .primary')?.textContent") != "Play again"
        ):
            player.take_turn()
        assert '"played":1' in player.position()[0]
        player.press("Scores")
        player.press("Open hand 1")
        player.sees_dialogs("Scores", "Look back: Hand 1")
        driver.back()
        player.sees_dialogs("Scores")
        player.press("Close")
        player.sees_dialogs()
        assert player.read("errors") == []
        assert player.read("document.querySelector('#notices').textContent") == ""
