"""The parts of the benchmark. Each yields its figures; docs/performance.md gives the methods."""

import json
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles

from tqdm import tqdm

from bench.smooth import NOTE_LONG_TASKS
from bench.stage import Figure, page_megabytes, worker_megabytes
from support.browser import store_save, stored_save, wait_for_offline
from support.engine import Recording, answers, bare_engine
from support.kills import AUTOPLAY, kill_repeatedly
from support.saves import Player, save_for
from tools.pages import WEB

STARTS = 11
EXPERT_GAMES = 8
KILLS = 200
FEW_GAMES, MANY_GAMES = 20, 200
SAVE_TIMINGS = 200

# The page reports for itself, as stock does: a driver that polled would slow the start down.
TIME_START = """let painted;
new PerformanceObserver((marks) => {
  if (marks.getEntriesByName("table-drawn").length) {
    requestAnimationFrame(() => setTimeout(() => (painted = performance.now())));
  }
  const [ready] = marks.getEntriesByName("engine-ready");
  if (ready) console.debug(JSON.stringify([ready.startTime, painted]));
}).observe({ type: "mark" });"""


def size(stage):
    yield Figure("The whole site, gzipped", stage.site_bytes / 1e6, "MB", 6.6)
    scripts = [file for file in WEB.rglob("*") if file.suffix in (".js", ".ts")]
    written = [file for file in scripts if "art" not in file.parts[len(WEB.parts) :]]
    total = sum(file.stat().st_size for file in written if not file.name.startswith("sound"))
    yield Figure("JavaScript in web/, art and sounds aside", total / 1e3, "KB", 163)


def start(stage):
    stocks, engines, tables = [], [], []
    with stage.profile() as profile, stage.stock() as (stock_page, start_stock):
        page = stage.visit.watched_page(profile)
        store_save(page, late_in_a_game(), stage.visit.address)
        page.add_init_script(TIME_START)
        page.goto(stage.visit.address)
        wait_for_offline(page)
        for _ in progress(range(STARTS), "starts"):
            rest(page)
            stocks.append(start_stock())
            rest(stock_page)
            with page.expect_console_message() as report:
                page.goto(stage.visit.address)
            engine, table = json.loads(report.value.text)
            engines.append(engine)
            tables.append(table)
    yield Figure("Page load to engine-ready", median(engines), "ms", 0.45, median(stocks))
    yield Figure(
        "Page load to the stored table on screen", median(tables), "ms", 0.1, median(stocks)
    )


def expert(stage):
    with stage.stock() as (_, start_stock):
        stock = median(start_stock() for _ in range(3))
    games = Recording(EXPERT_GAMES)
    times = [took for _, took in answers(bare_engine(stage.visit, stage.site), games.requests)]
    moves, hints = [], []
    for request, reply, took in zip(games.requests, games.replies, times, strict=True):
        command = json.loads(request)["command"]
        kinds = {event["type"] for event in reply["events"]}
        if command == "advance" and kinds & {"bid", "discard", "play"}:
            moves.append(took)
        elif command == "hint":
            hints.append(took)
    for name, taken in (("Expert moves", moves), ("hints", hints)):
        slow = quantiles(taken, n=100, method="inclusive")[-1]
        yield Figure(f"99% of {len(taken):,} {name}, beside stock's start", slow, "ms", 0.15, stock)


def game(stage):
    with stage.stock() as (stock_page, _):
        stock = worker_megabytes(stock_page)
    save = save_for("bid_one", opponents="expert", speed="fast")
    page = stage.visit(save, script=AUTOPLAY, reduced_motion="no-preference")
    wait_for_offline(page)
    page.evaluate(NOTE_LONG_TASKS)
    page.evaluate("autoplay({ study: true })")
    long_tasks = page.evaluate("longTasks")
    longest = f"(longest {max(long_tasks):.0f} ms)" if long_tasks else ""
    yield Figure("Main-thread tasks over 50 ms in a game", len(long_tasks), longest, 0)
    memory = worker_megabytes(page)
    yield Figure("Worker memory after it, with hints and reviews", memory, "MB", 1.5, stock)


def years(stage):
    page = stage.visit(script=Path(__file__).with_name("runtime.js").read_text("utf-8"))
    wait_for_offline(page)
    page.evaluate("startBench()")
    memory, saves = [], []
    for played in progress(range(1, MANY_GAMES + 1), "games"):
        page.evaluate("playGame()")
        if played in (FEW_GAMES, MANY_GAMES):
            page.evaluate("reachFixedPosition()")
            memory.append(worker_megabytes(page) + page_megabytes(page))
            saves.append(stored_save(page))
    # In turns, so that a change in the machine's pace falls on both alike.
    rounds = [[page.evaluate("timeSave", save) for save in saves] for _ in range(SAVE_TIMINGS)]
    after = f"after {MANY_GAMES} games, beside {FEW_GAMES}"
    yield Figure(f"Memory {after}", memory[1], "MB", 1.1, memory[0])
    for place, name in enumerate(("Resuming", "Saving")):
        few, many = (middle([each[which][place] for each in rounds]) for which in (0, 1))
        yield Figure(f"{name} {after}", many, "ms", 1.1, few)


def kills(stage):
    """A kill that loses anything stops the benchmark, with the check that failed."""
    lives = progress(range(KILLS), "kills")
    counted = kill_repeatedly(stage.visit, save_for("bid_one", speed="fast"), lives, Random(0))
    during = f"in {counted.hands} hands, {counted.played} games"
    yield Figure(f"Kills of {KILLS} that lost a card or a statistic", 0, during, 0)


def late_in_a_game():
    """A save with many hands to replay, and the player to move."""
    player = Player()
    while max(team["score"] for team in player.scene["teams"]) < 6 or not player.scene["choices"]:
        player.step()
    return player.save


def middle(times):
    """The mean of the middle half. A median would be as coarse as the browser's clock."""
    quarter = len(times) // 4
    return fmean(sorted(times)[quarter:-quarter])


def rest(page):
    """Close the page's workers, and let the machine go quiet before the next start."""
    page.goto("about:blank")
    page.wait_for_timeout(1000)


def progress(items, unit):
    return tqdm(items, desc=unit, leave=False, disable=None)
