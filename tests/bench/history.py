"""The benchmark's part for history: a thousand past games beside none."""

import json
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench.parts import STARTS, TIME_START, late_in_a_game, middle, progress, rest
from bench.stage import Figure
from euchre.app.features.keeping.room import GAMES_KEPT
from support.browser import store_save, wait_for_engine, wait_for_offline
from support.dialogs import menu_entry
from support.history import history_of, store_history
from support.saves import save_for
from support.table import wait_for_turn

DIFFERENT_GAMES = 20
WRITES = 200
OPENINGS = 5

_SCRIPT = Path(__file__).with_name("history.js").read_text("utf-8")


def history(stage):
    texts = history_of(GAMES_KEPT, DIFFERENT_GAMES)
    with stage.stock() as (_, start_stock):
        stock = median(start_stock() for _ in range(3))
    with ExitStack() as stack:
        pages = [_page(stage, stack.enter_context(stage.profile()), each) for each in ({}, texts)]
        many = f"with {GAMES_KEPT:,} games"
        size = pages[1].evaluate("historySize()")
        yield Figure(f"History {many}", size / 1e6, "million characters", 1.5)

        # In turns, so that a change in the machine's pace falls on both alike.
        starts = [_starts(stage, pages) for _ in progress(range(STARTS), "starts")]
        without, with_many = map(median, zip(*starts, strict=True))
        yield Figure(f"The start {many}, beside none", with_many, "ms", 1.1, without)

        for name in ("Past games", "Stats"):
            took = median(_first_opening(stage, pages[1], name) for _ in range(OPENINGS))
            yield Figure(f"{name} {many}, beside stock's start", took, "ms", 0.1, stock)

        for page in pages:
            _load(stage, page)
        save = save_for("lead")
        writes = [[page.evaluate("timeCard", save) for page in pages] for _ in range(WRITES)]
        without, with_many = map(middle, zip(*writes, strict=True))
        yield Figure(f"A card and its write {many}, beside none", with_many, "ms", 1.1, without)


def _page(stage, profile, texts):
    page = stage.visit.watched_page(profile)
    store_save(page, late_in_a_game(), stage.visit.address)
    page.add_init_script(TIME_START + _SCRIPT)
    _load(stage, page)
    store_history(page, texts)
    wait_for_offline(page)
    return page


def _load(stage, page):
    page.goto(stage.visit.address)
    wait_for_engine(page)


def _starts(stage, pages):
    times = []
    for page in pages:
        for each in pages:
            rest(each)
        with page.expect_console_message() as report:
            page.goto(stage.visit.address)
        times.append(json.loads(report.value.text)[0])
    return times


def _first_opening(stage, page, name):
    """The first of a visit, which must import the screen and read all of history."""
    _load(stage, page)
    wait_for_turn(page)
    return menu_entry(page, name).evaluate("(button, name) => timeOpening(button, name)", name)
