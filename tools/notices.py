"""The licences of all that the site ships, as one text."""

from tools import ROOT


def text() -> str:
    return (ROOT / "LICENSE").read_text("utf-8")
