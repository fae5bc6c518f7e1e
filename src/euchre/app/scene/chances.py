"""How the player's chance of winning ran through a finished game."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Playthrough
from euchre.bots.expert import winning_chance
from euchre.words.names import THEM, US

_FINAL = {US: 100, None: 50, THEM: 0}


def chances_json(playthrough: Playthrough) -> Json:
    hands = [hand for hand in playthrough.game.hands if not hand.table.redealt]
    chances = [winning_chance(hand, US) for hand in hands]
    # Until the game is over, nothing is certain enough to round to 0 or 100.
    before = [min(max(round(100 * chance), 1), 99) for chance in chances]
    points = [{"label": "Start", "value": before[0], "text": f"At the start: {before[0]}%"}]
    for number, value in enumerate([*before[1:], _FINAL[playthrough.winner]], start=1):
        ours, theirs = hands[number - 1].score_after
        text = f"After hand {number}, at {ours} to {theirs}: {value}%"
        points.append({"label": str(number), "value": value, "text": text})
    turning = min(before) if playthrough.winner == US else max(before)
    place = before.index(turning)
    when = f"after hand {place}" if place else "at the start"
    word = "lowest" if playthrough.winner == US else "best"
    text = f"Your chance was at its {word} {when}: {turning}%."
    return {"title": "Your chance of winning", "text": text, "max": 100, "points": points}
