"""`python3 build.py bench`: measures the site in Chromium, beside stock Pyodide in the same run."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench import drills, first_visit, history, look_back, parts, smooth
from bench.stage import Stage
from support.browser import launch, serving

IN_THE_BROWSER = {
    "size": parts.size,
    "first": first_visit.first,
    "start": parts.start,
    "expert": parts.expert,
    "game": parts.game,
    "slowed": smooth.slowed,
    "years": parts.years,
    "history": history.history,
    "drills": drills.drills,
    "look_back": look_back.look_back,
    "kills": parts.kills,
}
NAMES = [*IN_THE_BROWSER, "coach"]


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(NAMES)} (default: all)")
    chosen = parser.parse_args().parts or NAMES
    if unknown := set(chosen) - set(NAMES):
        parser.error(f"there is no part called {' or '.join(sorted(unknown))}")

    met = []
    site = Path(os.environ["EUCHRE_SITE"])
    with sync_playwright() as playwright, serving(site) as server:
        stage = Stage(launch(playwright), site, server.address)
        print(f"Chromium {stage.browser.version}, {os.cpu_count()} cores", flush=True)
        for name in filter(chosen.__contains__, IN_THE_BROWSER):
            for figure in IN_THE_BROWSER[name](stage):
                print(figure, flush=True)
                met.append(figure.is_met)
            stage.clear()
    if "coach" in chosen:
        met.append(subprocess.call([sys.executable, "-m", "euchre.lab.coaching"]) == 0)
    return 0 if all(met) else 1


sys.exit(main())
