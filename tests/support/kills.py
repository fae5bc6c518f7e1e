"""Kills a page in play again and again, and checks each time that nothing was lost."""

import json
import os
import signal
from pathlib import Path

from euchre.app.model.past import PastGame
from support.browser import stored_save, wait_for_engine, wait_until
from support.history import stored_games
from support.saves import loaded
from support.table import HURRY, button

AUTOPLAY = Path(__file__).with_name("autoplay.js").read_text("utf-8")
LONGEST_LIFE_MS = 1500
# Tells the driver of every table that is drawn, at once.
_WITNESS = """new MutationObserver(([{ target }]) => console.debug(target.dataset.rev))
  .observe(document, { subtree: true, attributeFilter: ["data-rev"] });"""


def kill_repeatedly(visit, save, lives, chance):
    """Gives the final statistics. Half the lives are hurried, to reach the ends of games."""
    page = visit(save, reduced_motion="no-preference", script=AUTOPLAY + _WITNESS)
    context, ledger, seen = page.context, Ledger(save), [0]
    context.on("console", lambda said: said.type == "debug" and seen.append(int(said.text)))
    for life in lives:
        process = _process_of(page) if chance.random() < 0.5 else None
        if life % 2 == 0:
            page.evaluate(HURRY)
        if button(page, "Play again").is_visible():
            button(page, "Play again").click()
        page.evaluate("void autoplay({ study: false })")
        page.wait_for_timeout(chance.uniform(0, LONGEST_LIFE_MS))
        _kill(page, process)
        last_seen = max(seen)
        seen.clear()

        page = context.new_page()
        page.goto(visit.address)
        wait_for_engine(page)
        wait_until(page, "document.querySelector('#table').dataset.state !== 'loading'")
        alerts = page.get_by_role("alert").all_text_contents()
        assert not alerts, alerts
        assert min(seen) >= last_seen, f"came back at table {min(seen)}, after {last_seen}"
        # In this order, since a game leaves the save only once history holds it.
        ledger.check(stored_save(page), stored_games(page))
    return ledger.statistics


def _process_of(page):
    """Only a trace tells which renderer is the page's. The driver can hang if others are killed."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate("console.timeStamp()")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return next(event["pid"] for event in events if event["name"] == "TimeStamp")


def _kill(page, process):
    """Close the tab, or first end its process, as a phone that is short of memory does."""
    if process:
        with page.expect_event("crash"):
            os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))  # Windows has only this.
    page.close()


class Ledger:
    """Counts hands and games from their records, apart from the statistics in the save."""

    def __init__(self, save):
        self._games = {}
        self._moves = {}
        self.statistics = None
        self.check(save)

    def check(self, save, past_games=()):
        state, damaged, _ = loaded(save)
        assert not damaged
        number = state.own.playthrough.game.number
        hands = json.loads(save)["game"]["hands"]
        moves = [(hand["deal"], action) for hand in hands for action in hand["actions"]]
        earlier = self._moves.get(number, [])
        assert moves[: len(earlier)] == earlier
        self._games[number], self._moves[number] = state.own.playthrough, moves

        games = self._games.values()
        self.statistics = state.statistics
        assert state.statistics.hands == sum(len(game.scored_hands) for game in games)
        assert state.statistics.played == sum(game.winner is not None for game in games)
        assert state.statistics.won == sum(game.winner == 0 for game in games)

        kept = [PastGame.read(text).number for text in past_games]
        waiting = {PastGame.read(text).number for text in state.unfiled}
        assert len(kept) == len({*kept})
        assert {*kept} | waiting == {game.game.number for game in games if game.result}
