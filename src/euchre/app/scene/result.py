"""How a hand, or the game, came out."""

from euchre.app.json_data import Json
from euchre.app.playthrough import SINGLE_HANDS, Playthrough
from euchre.game.outcome import Ending
from euchre.game.seats import NAMES
from euchre.game.table import Table
from euchre.game.variant import HAND_SIZE
from euchre.words.names import TEAMS, THEM, US
from euchre.words.phrases import counted

BACK_TO_GAME: Json = {"label": "Back to your game", "command": {"command": "leave_practice"}}
_NEXT_HAND: Json = {"label": "Next hand", "command": {"command": "next_hand"}}
_PLAY_AGAIN: Json = {"label": "Play again", "command": {"command": "new_game"}}


def hand_title(table: Table) -> str:
    ours = table.ended.scorer == US
    match table.ended.ending:
        case Ending.MADE:
            return "You made it!" if ours else "They made it."
        case Ending.MARCH:
            return "A march!" if ours else "A march for them."
        case Ending.LONE_MARCH:
            return "A lone sweep!" if ours else "A lone sweep for them."
        case Ending.EUCHRE:
            return "You euchred them!" if ours else "Euchred!"
    return "Thrown in."


def hand_text(table: Table) -> str:
    ending, team, scored, tricks = table.ended
    if team is None:
        return "Everyone passed twice, so nobody scores."
    contract = table.made
    who = f"{NAMES[contract.maker]} went alone and" if contract.alone else TEAMS[contract.makers]
    points = counted(scored, "point")
    if ending is not Ending.EUCHRE:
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
        "outcome": table.ended.ending,
        "team": table.ended.scorer,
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
