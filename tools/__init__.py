"""The steps behind build.py. Those that build the site need only the standard library."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
WORK = ROOT / "build"
"""Downloads, and results that are slow to make. It can be deleted at any time."""

# The steps use the package where it lies, with nothing installed.
if str(ROOT / "src") not in sys.path:
    sys.path.insert(0, str(ROOT / "src"))


class BuildError(Exception):
    """A step cannot go on. The message says why, and what to do."""
