"""Pictures of figures, put together from the parts."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from euchre.ui.parts import Chart, Fold, Item, Items, Part, Point

_MOST_LABELS = 6


class Reading(NamedTuple):
    label: str
    value: float
    text: str
    """The same in words."""


def line_chart(
    name: str, readings: Sequence[Reading], top: float, unit: str = "", across: str | None = None
) -> list[Part]:
    """A graph from 0 to `top`, with its figures folded beneath it."""
    every = ceil(len(readings) / _MOST_LABELS)
    points = [
        Point("" if place % every else reading.label, min(reading.value / top, 1))
        for place, reading in enumerate(readings)
    ]
    ticks = [Point(f"{top * share:g}{unit}", share) for share in (0, 0.5, 1)]
    figures = Items("Figures", [Item(reading.text) for reading in readings], "bullets")
    return [Chart(name, points, ticks, across), Fold("Show the figures", [figures])]
