"""How the player's chance of winning ran through a finished game."""

from euchre.app.model.playthrough import Playthrough
from euchre.bots.expert import winning_chance
from euchre.game.seats import team_of
from euchre.ui.charts import Reading


def chances_of(playthrough: Playthrough) -> tuple[str, list[Reading]]:
    """A sentence on its turning point, and the chance at the start and after each hand."""
    team = team_of(playthrough.eyes)
    hands = [hand for hand in playthrough.game.hands if not hand.table.redealt]
    # Until the game is over, nothing is certain enough to round to 0 or 100.
    before = [min(max(round(100 * winning_chance(hand, team)), 1), 99) for hand in hands]
    final = {team: 100, None: 50}.get(playthrough.winner, 0)
    readings = [Reading("Start", before[0], f"At the start: {before[0]}%")]
    for number, value in enumerate([*before[1:], final], start=1):
        score = hands[number - 1].score_after
        text = f"After hand {number}, at {score[team]} to {score[1 - team]}: {value}%"
        readings.append(Reading(str(number), value, text))
    word, turning = ("lowest", min(before)) if playthrough.winner == team else ("best", max(before))
    when = f"after hand {place}" if (place := before.index(turning)) else "at the start"
    return f"Your chance was at its {word} {when}: {turning}%.", readings
