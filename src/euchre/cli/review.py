"""Replay a game in Euchre Game Notation, and review every player's decisions."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from euchre.coach.judging import Verdict
from euchre.coach.review import decisions
from euchre.formats.egn.reader import MAX_BYTES, read_game
from euchre.game.errors import MalformedError
from euchre.game.record import GameRecord, HandRecord, Problem
from euchre.game.seats import SEATS
from euchre.words.review import Remark, remark_on, summary
from euchre.words.story import ending, told, transcript
from euchre.words.voice import Voice

# For a terminal that cannot show them.
_PLAIN = str.maketrans("♣♦♥♠“”’", 'CDHS""\'')


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a recorded game (.egn)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    try:
        with args.file.open("rb") as file:
            game = read_game(file.read(MAX_BYTES + 1))
    except (OSError, MalformedError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        print(f"euchre review: cannot read {args.file}: {cause}", file=sys.stderr)
        return 1
    if args.json:
        print(json.dumps(_as_json(game), indent=2))
        return 0
    for line in _as_text(game):
        _print(line)
    return 0


def _print(line: str) -> None:
    try:
        print(line)
    except UnicodeEncodeError:
        print(line.translate(_PLAIN).encode("ascii", "replace").decode())


def _judged(game: GameRecord, hand: HandRecord) -> dict[int, Remark]:
    return {move: remark_on(hand, move, Voice.for_file(game.names)) for move in decisions(hand)}


def _as_text(game: GameRecord) -> Iterator[str]:
    yield from filter(None, (game.title, game.date, game.description))
    by_seat: list[list[Remark]] = [[] for _ in SEATS]
    for number, hand in enumerate(game.hands, start=1):
        yield f"\n=== Hand {number} ==="
        if hand:
            judged = _judged(game, hand)
            for move, judgement in judged.items():
                by_seat[hand.moves[move].seat].append(judgement)
            yield transcript(hand, Voice.for_file(game.names))
            yield from _notes(game, hand, judged)
        yield from (f"Problem. {problem}" for problem in game.problems_of(number))
    yield "\n=== The game ==="
    for name, judgements in zip(game.names, by_seat, strict=True):
        if judgements:
            yield f"{name}. {summary(judgements)}"
    yield from (f"Problem. {problem}" for problem in game.problems)
    if game.score is None:
        yield "Score: unknown, because of the problems above."
    else:
        yield f"Score: {Voice.for_file(game.names).score(game.score)}."


def _notes(game: GameRecord, hand: HandRecord, judged: dict[int, Remark]) -> Iterator[str]:
    """The moves that were not good, and those that the file comments on."""
    for move in range(len(hand.moves)):
        notes = [f"Comment: {comment.text}" for comment in hand.comments if comment.move == move]
        if move in judged and judged[move].verdict is not Verdict.GOOD:
            notes.insert(0, f"{judged[move].label}. {judged[move].text}")
        if notes:
            yield f"\n* {told(hand, move, Voice.for_file(game.names))}"
            yield from (f"  {note}" for note in notes)


def _as_json(game: GameRecord) -> dict[str, object]:
    return {
        "score": game.score,
        "problems": [_problem(problem) for problem in game.problems],
        "title": game.title,
        "players": game.names,
        "rules": game.rules.to_json(),
        "hands": [_hand(game, number, hand) for number, hand in enumerate(game.hands, start=1)],
    }


def _problem(problem: Problem) -> dict[str, object]:
    return {
        "hand": problem.hand,
        "kind": problem.kind,
        "why": problem.why,
        "trick": problem.trick,
        "play": problem.play,
        "seat": problem.seat,
        "card": problem.card and str(problem.card),
    }


def _hand(game: GameRecord, number: int, hand: HandRecord | None) -> dict[str, object]:
    if hand is None:
        return {"hand": number, "points": None, "score": None, "result": None, "moves": []}
    judged = _judged(game, hand)
    moves = [
        {
            "seat": seat,
            "action": str(action),
            "judgement": _judgement(judged[move]) if move in judged else None,
            "comments": [comment.text for comment in hand.comments if comment.move == move],
        }
        for move, (seat, action) in enumerate(hand.moves)
    ]
    return {
        "hand": number,
        "points": hand.points,
        "score": hand.score_after,
        "result": ending(hand, Voice.for_file(game.names)),
        "moves": moves,
    }


def _judgement(judgement: Remark) -> dict[str, object]:
    return {
        "grade": judgement.verdict,
        "cost": judgement.cost / 1000,
        "better": judgement.better and str(judgement.better),
        "why": judgement.text,
    }
