"""The benchmark's part for an old phone: how long the main thread stalls, beside another build."""

import os
from pathlib import Path

from bench.stage import Figure
from support.browser import Visitor, serving, wait_for_offline
from support.kills import AUTOPLAY

LONG_MS = 50
SLOWDOWN = 4
SECONDS = 100
ROUNDS = 2

# Every release opens it: the first bid of a game against the Expert, at the fast speed.
_SAVE = Path(__file__).with_name("released_save.json").read_text("utf-8")
NOTE_LONG_TASKS = """() => {
  window.longTasks = [];
  new PerformanceObserver((tasks) => longTasks.push(...tasks.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
}"""


def slowed(stage):
    if not (baseline := os.environ.get("EUCHRE_BASELINE")):
        print("slowed: set EUCHRE_BASELINE to the folder of a site to compare with.")
        return
    ours, theirs = [], []
    with serving(Path(baseline)) as server:
        # In turns, so that a change in the machine's pace falls on both alike.
        for _ in range(ROUNDS):
            ours += _long_tasks(stage.visit)
            theirs += _long_tasks(Visitor(stage.browser, server.address))
    name = f"Time past {LONG_MS} ms, slowed: {len(ours)} tasks, beside {len(theirs)}"
    stalled, before = (sum(tasks) - LONG_MS * len(tasks) for tasks in (ours, theirs))
    yield Figure(name, stalled, "ms", 0.333, before)


def _long_tasks(visit):
    page = visit(_SAVE, script=AUTOPLAY, reduced_motion="no-preference")
    wait_for_offline(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(NOTE_LONG_TASKS)
    page.evaluate("seconds => autoplay({ study: true, seconds })", SECONDS)
    tasks = page.evaluate("longTasks")
    visit.close()
    return tasks
