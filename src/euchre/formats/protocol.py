"""Requests of the bot protocol (docs/bot-protocol.md), to and from a View."""

import json
from typing import NamedTuple

from euchre.bots.unseen_cards import can_be_dealt
from euchre.game.actions import parse_action
from euchre.game.audit import witnessed
from euchre.game.cards import Cards, parse_card
from euchre.game.errors import ImpossibleError, MalformedError, quoted
from euchre.game.refusals import RefusedError
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS, Score, Seat
from euchre.game.table import Move, Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.words.refusals import cause_of

LONGEST_REQUEST = 64 * 1024
"""In bytes, without the line ending."""


class BotRequest(NamedTuple):
    view: View
    explain: bool


def request_for(view: View) -> dict[str, object]:
    table = view.table
    return {
        "rules": table.rules.to_json(),
        "score": list(view.score),
        "dealer": table.dealer,
        "seat": view.seat,
        "dealt": list(map(str, view.dealt)),
        "up": str(table.up),
        "actions": [[seat, str(action)] for seat, action in view.moves],
        "legal": list(map(str, view.legal)),
    }


def read_request(line: bytes | str) -> BotRequest:
    """Raises a EuchreError that names the cause, unless a real hand could ask this."""
    data = _decode(line.encode(errors="replace") if isinstance(line, str) else line)
    if missing := [key for key in ("dealer", "seat", "dealt", "up") if key not in data]:
        raise MalformedError(f"the request has no {' and no '.join(missing)}")
    explain = data.get("explain", False)
    if not isinstance(explain, bool):
        raise MalformedError(f"explain must be true or false, not {quoted(explain)}")
    rules = parse_rules(data.get("rules", {}))
    table = Table.start(rules, _seat(data["dealer"], "dealer"), parse_card(data["up"]))
    score = _score(data.get("score", [0, 0]), rules.target)
    view = View(table, _seat(data["seat"], "seat"), _dealt(data["dealt"]), score)
    if table.up in view.dealt:
        raise ImpossibleError(f"{table.up} is both dealt and turned up")
    view = _replay(view, data.get("actions", []))
    if view.table.phase is Phase.OVER:
        raise ImpossibleError("the hand is over")
    if not view.on_turn:
        raise ImpossibleError(f"it is seat {view.table.turn}'s turn, not seat {view.seat}'s")
    if not can_be_dealt(view):
        raise ImpossibleError("no deal of the unseen cards fits what the others bid and played")
    return BotRequest(view, explain)


def _decode(line: bytes) -> dict[str, object]:
    if len(line.rstrip(b"\r\n")) > LONGEST_REQUEST or len(line) > LONGEST_REQUEST + len(b"\r\n"):
        raise MalformedError(f"the request is longer than {LONGEST_REQUEST // 1024} KiB")
    try:
        data = json.loads(line.decode("utf-8").removeprefix("\ufeff"))
    except RecursionError:
        raise MalformedError("the request is nested too deeply") from None
    except ValueError as error:
        raise MalformedError(f"the request is not JSON: {error}") from None
    if not isinstance(data, dict):
        raise MalformedError(f"the request must be a JSON object, not {quoted(data)}")
    return data


def _seat(value: object, name: str) -> Seat:
    if type(value) is not int or value not in SEATS:
        raise MalformedError(f"the {name} must be 0, 1, 2 or 3, not {quoted(value)}")
    return value


def _score(value: object, target: int) -> Score:
    if not (isinstance(value, list) and len(value) == 2 and all(type(n) is int for n in value)):
        raise MalformedError(f"the score must be two whole numbers, not {quoted(value)}")
    if not all(0 <= points < target for points in value):
        raise ImpossibleError(f"no hand is dealt at a score of {quoted(value)}, going to {target}")
    return value[0], value[1]


def _dealt(value: object) -> Cards:
    if not isinstance(value, list) or len(value) != HAND_SIZE:
        raise MalformedError(f"dealt must be a list of five cards, not {quoted(value)}")
    cards = tuple(map(parse_card, value))
    for card in cards:
        if cards.count(card) > 1:
            raise ImpossibleError(f"{card} is dealt twice")
    return cards


def _replay(view: View, moves: object) -> View:
    if not isinstance(moves, list):
        raise MalformedError(f"actions must be a list, not {quoted(moves)}")
    for number, move in enumerate(moves, start=1):
        try:
            if not isinstance(move, list) or len(move) != 2:
                raise MalformedError(f"{quoted(move)} is not a pair of seat and action")
            view = witnessed(view, Move(_seat(move[0], "seat"), parse_action(move[1])))
        except RefusedError as error:
            cause = f"cannot {error.refusal.action}: {cause_of(error.refusal)}"
            raise ImpossibleError(f"action {number}: {cause}") from None
        except MalformedError as error:
            raise MalformedError(f"action {number}: {error}") from None
    return view
