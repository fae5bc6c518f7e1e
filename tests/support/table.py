"""Playing at the table in a browser, by the roles and names that a player's tools see."""

import json
import re

from support.browser import wait_until

# Shortens the page's pauses, and leaves the driver's timers and the watchdog alone.
HURRY = """{
  const setTimeoutAsUsual = window.setTimeout;
  window.setTimeout = (act, delay = 0) => {
    const isOurs = new Error().stack.includes("/js/main.js");
    if (!delay || delay > 5000 || !isOurs) return setTimeoutAsUsual(act, delay);
    if (!window.stoppedTimers) return setTimeoutAsUsual(act, delay / 50);
    const id = setTimeoutAsUsual(() => {});
    stoppedTimers.set(id, act);
    return id;
  };
  const clearTimeoutAsUsual = window.clearTimeout;
  window.clearTimeout = (id) => (window.stoppedTimers?.delete(id), clearTimeoutAsUsual(id));
}"""
# After HURRY: no pause ends until `restart_clock`.
STOP_CLOCK = "void (window.stoppedTimers = new Map());"
YOURS = "#table[data-state=yours]"
_MODULE = "document.querySelector('script[src$=\"main.js\"]').src"


def restart_clock(page):
    page.evaluate("""() => {
      const timers = window.stoppedTimers ?? new Map();
      window.stoppedTimers = null;
      for (const act of timers.values()) act();
    }""")


def sit_at(page, save, *, stop_clock=False):
    """Open another save without starting Python again, which is far quicker than a reload."""
    restart_clock(page)
    page.evaluate(
        f"""async ([save, stopClock]) => {{
          const {{ runtime }} = await import({_MODULE});
          if (stopClock) {STOP_CLOCK}
          document.activeElement.blur();
          document.getElementById("announcer").replaceChildren();
          const rev = Number(document.getElementById("table").dataset.rev) + 100;
          await runtime.send({{ command: "open", save: JSON.stringify({{ ...save, rev }}) }});
        }}""",
        [json.loads(save), stop_clock],
    )


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def card(page, name):
    """The button for a card in the hand, such as "Jack of Diamonds"."""
    group = page.get_by_role("group", name="Your hand")
    return group.get_by_role("button", name=re.compile(f"^{name}"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cards_in(page, selector):
    """The cards drawn face up in a part of the page, such as ["9D", "JH"] in "#hand"."""
    cards = page.locator(f"{selector} [data-card]")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def table_state(page, name):
    """The "phase" or the "rev" of the Scene on screen."""
    return page.locator("#table").get_attribute(f"data-{name}")


def wait_for_turn(page, after=None):
    """Wait until the table waits for the player, and give the phase. `after` is an old rev."""
    return wait_until(
        page,
        """([yours, after]) => {
          const table = document.querySelector(yours);
          return table && table.dataset.rev !== after && table.dataset.phase;
        }""",
        [YOURS, after],
    )


def take_turn(page):
    """Click Pass, else the first call or card allowed, else Next hand. Gives the next phase."""
    phase = wait_for_turn(page)
    rev = table_state(page, "rev")
    if phase == "result":
        page.locator("#result .primary").click()
    elif page.locator("#bidding").is_visible():
        page.locator("#bidding button[aria-disabled=false]").last.click()
    else:
        page.locator("#hand button[aria-disabled=false]").first.click()
    return wait_for_turn(page, after=rev)


def play_hand(page):
    while take_turn(page) != "result":
        pass


def announcements(page):
    return page.get_by_role("log").locator("p").all_text_contents()


def draw(page, *scenes, then="() => null"):
    """Draw Scenes with the page's own code, and give what the function `then` says of each.

    It is for looks alone: Python knows nothing of them.
    """
    return page.evaluate(
        f"""async scenes => {{
          const view = await import({_MODULE});
          await document.fonts.ready;
          return JSON.parse(scenes).map((scene) => (view.drawScene(scene), ({then})()));
        }}""",
        json.dumps(scenes),
    )
