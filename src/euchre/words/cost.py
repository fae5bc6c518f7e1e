"""The one unit of cost: points, weighed for the score so that they read alike in any hand."""

_THOUSAND = 1000

MEANING = (
    "A cost is what a choice gives up on average, in points, judged on what could be seen at the "
    "time and weighed for the score."
)


def points(cost: float) -> str:
    """Thousandths of a point, as "0.4 points" or "1 point"."""
    figure = f"{cost / _THOUSAND:.1f}"
    if figure == "0.0":
        return "under 0.1 points"
    return "1 point" if figure == "1.0" else f"{figure} points"
