"""Finds the browsers and their drivers."""

import os
import shutil

from tools import WORK

# Where .ci/run puts the programs that Debian lacks.
FETCHED = WORK / "programs" / "bin"


def find(*names: str) -> str | None:
    """The first of these programs that is installed."""
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(FETCHED)])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def chromium() -> str | None:
    return find("chromium", "google-chrome", "chromium-browser")


def lightest_chromium() -> str | None:
    """The headless shell builds no window for each profile, which is a third of a test's start."""
    return find("chromium-headless-shell") or chromium()
