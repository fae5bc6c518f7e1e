"""The score sheet, of the game in play or of a recorded one."""

from collections.abc import Sequence

from euchre.app.json_data import Json
from euchre.app.panels.settings import rules_line
from euchre.app.playthrough import Kind
from euchre.app.scene.result import game_line
from euchre.app.state import State
from euchre.game.record import GameRecord, HandRecord
from euchre.game.seats import NAMES, team_of
from euchre.words.names import TEAM_LABELS, score_line
from euchre.words.phrases import counted

_NOTES = {"euchre": "Euchred", "march": "March", "lone_march": "March", "thrown_in": "Thrown in"}


def about_main_game(state: State, text: str) -> str:
    """During practice another hand is on the table, so say which game is meant."""
    return f"This is the game that waits while you practise. {text}" if state.side else text


def game_sheet(state: State) -> Json:
    playthrough = state.main
    rows = [
        _row(hand, "game", index, NAMES, "Take-back used" * note.taken_back)
        for index, (hand, note) in enumerate(
            zip(playthrough.scored_hands, playthrough.notes, strict=False)
        )
    ]
    standing = (
        f"{score_line(playthrough.score)}."
        if playthrough.winner is None
        else game_line(playthrough)
    )
    practice = (
        "" if playthrough.kind is Kind.COUNTED else " It is practice, and is not counted in Stats."
    )
    text = about_main_game(state, f"{standing} {rules_line(playthrough.game.rules)}{practice}")
    return {"title": "Scores", "text": text, "teams": TEAM_LABELS, "rows": rows, "problems": []}


def recorded_sheet(game: GameRecord) -> Json:
    names = game.names
    rows = [
        _row(hand, "file", index, names, "Has a fault" if game.problems_of(index + 1) else "")
        if hand
        else _unreadable_row(index)
        for index, hand in enumerate(game.hands)
    ]
    teams = [f"{names[team]} & {names[team + 2]}" for team in (0, 1)]
    standing = "A fault leaves the score unknown."
    if game.score:
        standing = f"{teams[0]} {game.score[0]}, {teams[1]} {game.score[1]}."
    return {
        "title": game.title or "Recorded game",
        "text": f"{standing} {game.description}".strip(),
        "teams": teams,
        "rows": rows,
        "problems": list(map(str, game.problems)),
    }


def _row(hand: HandRecord, source: str, index: int, names: Sequence[str], remark: str) -> Json:
    table = hand.table
    how = _NOTES.get(table.outcome.ending, "") if table.outcome else ""
    note = ". ".join(filter(None, (how, remark)))
    parts = [f"Hand {index + 1}"]
    contract = None
    if made := table.contract:
        maker, suit = names[made.maker], made.trump
        contract = {
            "maker": maker,
            "suit": suit,
            "suitName": suit.plural.title(),
            "alone": made.alone,
        }
        took = counted(table.tricks_won[team_of(made.maker)], "trick")
        way = "alone, and" if made.alone else "and the team"
        parts.append(f"{maker} made {suit.plural} trumps, {way} took {took}")
    score = "Score {} to {}".format(*hand.score_after) if hand.score_after else ""
    return {
        "number": index + 1,
        "contract": contract,
        "tricks": table.tricks_won,
        "points": hand.points or (0, 0),
        "score": hand.score_after,
        "note": note,
        "label": ". ".join(filter(None, (*parts, note, score))) + ".",
        "review": {"source": source, "hand": index},
    }


def _unreadable_row(index: int) -> Json:
    return {
        "number": index + 1,
        "contract": None,
        "tricks": (0, 0),
        "points": (0, 0),
        "score": None,
        "note": "Cannot be shown",
        "label": f"Hand {index + 1} cannot be shown.",
        "review": None,
    }
