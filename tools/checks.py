"""The commands of build.py that run in the development environment."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools import DIST, ROOT, BuildError, browsers, prerequisites
from tools.prerequisites import NODE_MODULES, VENV_BIN

MOST_WORKERS = 4
# In their order, so that the long browser files begin early and short files fill in at the end.
PYTEST = ["-m", "pytest", "--dist=loadfile", "--no-loadscope-reorder"]
PYTEST += [f"-n{min(os.cpu_count() or 1, MOST_WORKERS)}"]


def test(site: Path, pytest_words: list[str]) -> int:
    """Run every check, even after one fails. Words for pytest mean that only it is wanted."""
    python = _set_up()
    node = prerequisites.node()
    checks: dict[str, Sequence[str | Path]] = {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "eslint": [node, NODE_MODULES / "eslint/bin/eslint.js", "--max-warnings=0"],
        "tsc": [node, NODE_MODULES / "typescript/bin/tsc"],
        "tsc, service worker": [node, NODE_MODULES / "typescript/bin/tsc", "-p", "web"],
        "import-linter": [VENV_BIN / "lint-imports", "--no-cache"],
        "mypy": [python, "-m", "mypy"],
    }
    if actionlint := browsers.find("actionlint"):
        checks["actionlint"] = [actionlint, *sorted(ROOT.glob(".github/workflows/*.yml"))]
    else:
        print("actionlint is not installed, so the workflows are not checked.")
    if pytest_words:
        checks.clear()
    checks["pytest"] = [python, *PYTEST, *pytest_words]

    failed = []
    for name, command in checks.items():
        print(f"── {name}", flush=True)
        if _run(command, site):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


def quick(pytest_words: list[str]) -> int:
    only_quick = ["--ignore=tests/browser", "-m", "not slow"]
    return _run([prerequisites.dev_environment(), *PYTEST, *only_quick, *pytest_words], DIST)


def bench(site: Path, parts: list[str]) -> int:
    return _run([_set_up(), "-m", "bench", *parts], site)


def screenshots(site: Path) -> int:
    return _run([_set_up(), "-m", "tools.screenshots"], site)


def _set_up() -> Path:
    prerequisites.node_packages(dev=True)
    python = prerequisites.dev_environment()
    if browsers.chromium() is None:
        print("No Chromium is on the PATH, so Playwright's own is used.", flush=True)
        if subprocess.call([python, "-m", "playwright", "install", "chromium"]):
            raise BuildError("Chromium is needed for the browser tests; install it, or Chrome")
    return python


def _run(command: Sequence[str | Path], site: Path) -> int:
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("src", "tests"))
    environment = os.environ | {"EUCHRE_SITE": str(site.resolve()), "PYTHONPATH": paths}
    return subprocess.call(command, cwd=ROOT, env=environment)
