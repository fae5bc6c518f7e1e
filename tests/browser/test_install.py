"""Each way to install gives a `euchre` command that serves the playable game."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from support.browser import Visitor, stored_save, wait_until
from support.saves import save_for
from tools import ROOT
from tools.prerequisites import VENV_BIN

# Nothing of the checkout may be on the installed command's path.
CLEAN = {"env": os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"}, "encoding": "utf-8"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False, **CLEAN)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder):
    """Into a new environment, which it gives back."""
    environment = folder / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=folder)
    run(sys.executable, "-m", "pip", "--python", environment, "install", requirement, cwd=folder)
    return environment


@contextmanager
def started(environment, *words):
    command = [environment / VENV_BIN.name / "euchre", *words, "--port", "0"]
    with subprocess.Popen(command, cwd=environment, stdout=subprocess.PIPE, **CLEAN) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def play_a_card(browser, address):
    visit = Visitor(browser, address)
    try:
        page = visit(save_for("lead"))
        page.get_by_role("button", name="Ace of Spades").press("Enter")
        wait_until(page, "Object.values(localStorage).some((text) => text.includes('play AS'))")
        assert "play AS" in stored_save(page)
        assert visit.errors + visit.outside_requests == []
    finally:
        visit.close()


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """Installed from a repository of the working tree, so built elsewhere and from nothing."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    folder = tmp_path_factory.mktemp("git")
    repository = folder / "euchre"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (repository / Path(name).parent).mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "The working tree"]):
        run("git", *words, cwd=repository)
    return install(f"git+{repository.as_uri()}", folder)


def test_an_install_from_git_serves_the_game(browser, from_git):
    with started(from_git) as address:
        play_a_card(browser, address)


def test_the_same_sources_give_the_same_site_byte_for_byte(site, from_git):
    ours, theirs = contents(site), contents(next(from_git.glob("**/site-packages/euchre/site")))
    assert ours.keys() == theirs.keys()
    assert [path for path in ours if ours[path] != theirs[path]] == []


def test_a_wheel_serves_the_game(browser, tmp_path):
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        ROOT,
        cwd=tmp_path,
    )
    environment = install(next(tmp_path.glob("euchre-*.whl")), tmp_path)
    with started(environment, "serve") as address:
        play_a_card(browser, address)
