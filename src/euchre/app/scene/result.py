"""How a hand, or the game, came out."""

from euchre.app.playthrough import SINGLE_HANDS, Playthrough
from euchre.app.words import TEAMS, THEM, US, Json, counted
from euchre.game.seats import NAMES, Team, team_of
from euchre.game.table import HAND_SIZE, TRICKS_TO_MAKE, Table

BACK_TO_GAME: Json = {"label": "Back to your game", "command": {"command": "leave_practice"}}
_NEXT_HAND: Json = {"label": "Next hand", "command": {"command": "next_hand"}}
_PLAY_AGAIN: Json = {"label": "Play again", "command": {"command": "new_game"}}


def outcome(table: Table) -> str:
    """Of a hand that is over."""
    if table.contract is None:
        return "thrown_in"
    tricks = table.tricks_won[team_of(table.contract.maker)]
    if tricks < HAND_SIZE:
        return "made" if tricks >= TRICKS_TO_MAKE else "euchre"
    return "lone_march" if table.contract.alone else "march"


def scorer(table: Table) -> Team | None:
    points = table.points
    return points.index(max(points)) if any(points) else None


def hand_title(table: Table) -> str:
    ours = scorer(table) == US
    match outcome(table):
        case "made":
            return "You made it!" if ours else "They made it."
        case "march":
            return "A march!" if ours else "A march for them."
        case "lone_march":
            return "A lone sweep!" if ours else "A lone sweep for them."
        case "euchre":
            return "You euchred them!" if ours else "Euchred!"
    return "Thrown in."


def hand_text(table: Table) -> str:
    team = scorer(table)
    if team is None:
        return "Everyone passed twice, so nobody scores."
    contract = table.made
    makers = team_of(contract.maker)
    tricks = table.tricks_won[makers]
    who = f"{NAMES[contract.maker]} went alone and" if contract.alone else TEAMS[makers]
    points = counted(table.points[team], "point")
    if team == makers:
        took = "every trick" if tricks == HAND_SIZE else counted(tricks, "trick")
        return f"{who} took {took}, for {points}."
    took = f"only {counted(tricks, 'trick')}" if tricks else "no tricks"
    gainers = "your team gets" if team == US else f"{TEAMS[THEM]} get"
    return f"{who} took {took}, so {gainers} {points}."


def game_line(playthrough: Playthrough) -> str:
    ours, theirs = playthrough.score
    if playthrough.winner == US:
        return f"You and Walter win the game, {ours} to {theirs}."
    return f"Rosa and June win the game, {theirs} to {ours}."


def headline(playthrough: Playthrough) -> str:
    return hand_title(playthrough.table) if playthrough.winner is None else game_line(playthrough)


def result_json(playthrough: Playthrough) -> Json:
    table = playthrough.table
    is_single = playthrough.kind in SINGLE_HANDS
    source = "practice" if is_single else "game"
    result = {
        "outcome": outcome(table),
        "team": scorer(table),
        "title": hand_title(table).removesuffix("."),
        "text": hand_text(table),
        "next": BACK_TO_GAME if is_single else _NEXT_HAND,
        "review": {"source": source, "hand": len(playthrough.game.hands) - 1},
        "ending": None,
    }
    if playthrough.winner is None:
        return result
    from euchre.app.scene.ending import ending_json

    title = "You win!" if playthrough.winner == US else "Rosa and June win"
    return result | {"title": title, "next": _PLAY_AGAIN, "ending": ending_json(playthrough)}
