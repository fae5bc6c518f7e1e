"""Finds or installs what the build and the tests need. Each is quick when already done."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tools import ROOT, WORK, BuildError

OLDEST_NODE = 20
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")

# Pyodide's npm package lacks micropip. The version is the one that Pyodide's lock file names.
MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


def project() -> dict[str, Any]:
    """The [project] table of pyproject.toml."""
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])


def run(doing: str, *command: str | Path, folder: Path = ROOT) -> str:
    """Run a command and give its output, which is shown only if it fails."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise BuildError(f"could not {doing}:\n{(done.stdout + done.stderr).strip()[-4000:]}")
    return done.stdout


def node() -> str:
    advice = f"install Node.js {OLDEST_NODE} or later from https://nodejs.org"
    found = shutil.which("node")
    if found is None:
        raise BuildError(f"Node.js is needed to build the site; {advice}")
    version = run("start Node.js", found, "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old; {advice}")
    return found


def node_packages(*, dev: bool) -> None:
    """Pyodide and esbuild, and with `dev` the checkers too."""
    manifest = json.loads((ROOT / "package.json").read_text("utf-8"))
    wanted = manifest["dependencies"] | (manifest["devDependencies"] if dev else {})
    if all(_installed_version(name) == version for name, version in wanted.items()):
        return
    node()
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("npm is needed to fetch Pyodide; install it with Node.js")
    print("Installing from npm…", flush=True)
    run("install from npm", npm, "ci", "--include=dev" if dev else "--omit=dev", "--no-audit")


def micropip_wheel() -> Path:
    wheel = WORK / f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
    if wheel.exists():
        return wheel
    if find_spec("pip") is None:
        raise BuildError("pip is needed to fetch micropip; install it (on Debian: python3-pip)")
    WORK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        only_it = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest", folder]
        pip = [sys.executable, "-m", "pip", "download", *only_it]
        run("download micropip", *pip, f"micropip=={MICROPIP_VERSION}")
        fetched = Path(folder, wheel.name)
        if hashlib.sha256(fetched.read_bytes()).hexdigest() != MICROPIP_SHA256:
            raise BuildError(f"{wheel.name} is not the file that was pinned")
        fetched.replace(wheel)
    return wheel


def dev_environment() -> Path:
    """A virtual environment with the `dev` extra. Gives its Python."""
    wanted = project()["dependencies"] + project()["optional-dependencies"]["dev"]
    python = VENV_BIN / "python"
    stamp = VENV / "requirements.txt"
    if stamp.exists() and stamp.read_text("utf-8").splitlines() == wanted:
        return python
    if find_spec("ensurepip") is None:
        raise BuildError("Python's venv module is needed; install it (on Debian: python3-venv)")
    print("Installing the test tools into .venv…", flush=True)
    run("make .venv", sys.executable, "-m", "venv", VENV)
    run("install the test tools", python, "-m", "pip", "install", "--no-compile", *wanted)
    stamp.write_text("\n".join(wanted), "utf-8")
    return python


def _installed_version(package: str) -> str | None:
    manifest = NODE_MODULES / package / "package.json"
    return json.loads(manifest.read_text("utf-8"))["version"] if manifest.exists() else None
