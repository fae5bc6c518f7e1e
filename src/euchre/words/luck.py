"""The player's points beside Walter's, over many games."""

from math import sqrt

from euchre.words.phrases import counted

# With fewer, the games' own scatter is too unsure a guide to luck.
_FEWEST_GAMES = 10


def over_many(
    games: int, own_lead: int, walters_lead: int, gap_squares: int, name: str
) -> tuple[str, str]:
    """What happened, and how much of it luck can explain."""
    totals = (
        f"Over {counted(games, 'game')} your team finished {_ahead_or_behind(own_lead)}. "
        f"With {name} in your seat it would have finished {_ahead_or_behind(walters_lead)}."
    )
    if games < _FEWEST_GAMES:
        return totals, f"That is too few to tell luck from skill. It takes {_FEWEST_GAMES} or more."
    if gap_squares == 0:
        return totals, f"You have matched {name} in every game."
    gap = own_lead - walters_lead
    by_luck = round(2 * sqrt(max(gap_squares - gap**2 / games, 0) * games / (games - 1)))
    swing = f"Luck alone could open a gap of about {counted(by_luck, 'point')}"
    if abs(gap) <= by_luck:
        return totals, f"{swing}, so these games do not show that either of you plays better."
    side = "ahead of" if gap > 0 else "behind"
    each = f"about {abs(gap) / games:.1f} points a game {side} {name}"
    return totals, f"{swing}, so yours is more than luck: you are {each}."


def _ahead_or_behind(lead: int) -> str:
    return f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
