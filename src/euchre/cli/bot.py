"""`euchre bot`: a computer player that speaks the bot protocol on standard input and output."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.formats.protocol import LONGEST_REQUEST, read_request
from euchre.game.errors import EuchreError
from euchre.game.view import View

_LONGEST_LINE = LONGEST_REQUEST + len(b"\r\n")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        choices=[level.value for level in Level],
        default=Level.EXPERT.value,
        help="how well it plays (default: expert)",
    )


def run(args: argparse.Namespace) -> int:
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(answer(line, Level(args.level))), flush=True)
    return 0


def answer(line: bytes, level: Level) -> dict[str, str | None]:
    try:
        view, explain = read_request(line)
    except EuchreError as error:
        return {"error": str(error)}
    reply: dict[str, str | None] = {"action": str(choose(view, level))}
    if explain:
        reply |= _explanation(view)
    return reply


def _explanation(view: View) -> dict[str, str | None]:
    from euchre.coach.advice import advise
    from euchre.words.ideas import name_of
    from euchre.words.reasons import said

    reason = advise(view).reason
    return {"why": said(reason, view), "lesson": name_of(reason.idea) if reason.idea else None}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, with one that is too long cut just past the limit, so it cannot fill memory."""
    while line := stream.readline(_LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line
