"""Requests of the bot protocol (docs/bot-protocol.md), to and from a View."""

import json
from typing import NamedTuple

from euchre.bots.guesses import can_be_dealt
from euchre.game.actions import HIDDEN_DISCARD, Action, Discard, Play, parse_action
from euchre.game.cards import Cards, parse_card
from euchre.game.errors import EuchreError, ImpossibleError, MalformedError, quoted
from euchre.game.knowledge import Knowledge
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS, Score, Seat
from euchre.game.table import HAND_SIZE, Phase, Table
from euchre.game.view import View

LONGEST_REQUEST = 64 * 1024
"""In bytes, without the line ending."""


class Request(NamedTuple):
    view: View
    explain: bool


def request_for(view: View) -> dict[str, object]:
    table = view.table
    own_discard = Discard(view.discard)
    return {
        "rules": table.rules.to_json(),
        "score": list(view.score),
        "dealer": table.dealer,
        "seat": view.seat,
        "dealt": list(map(str, view.dealt)),
        "up": str(table.up),
        "actions": [
            [seat, str(own_discard if action == HIDDEN_DISCARD else action)]
            for seat, action in table.moves
        ],
        "legal": list(map(str, view.legal)),
    }


def read_request(line: bytes | str) -> Request:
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
    return Request(view, explain)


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
            action = parse_action(move[1])
            _check_move(view, _seat(move[0], "seat"), action)
            view = view.after(action)
        except EuchreError as error:
            raise type(error)(f"action {number}: {error}") from None
    return view


def _check_move(view: View, seat: Seat, action: Action) -> None:
    """What View.after cannot check: the turn, and another seat's cards."""
    view.table.check(action)
    if seat != view.table.turn:
        raise ImpossibleError(f"it is seat {view.table.turn}'s turn, not seat {seat}'s")
    if isinstance(action, Discard) and (action == HIDDEN_DISCARD) == view.on_turn:
        raise ImpossibleError("the dealer sees which card is discarded, and others see ?")
    if isinstance(action, Play) and not view.on_turn:
        known = Knowledge.of(view)
        if action.card not in known.unseen:
            raise ImpossibleError(f"seat {seat} cannot hold {action.card}: it lies elsewhere")
        if action.card not in known.possible[seat]:
            dealers = action.card == view.table.up and seat != view.table.dealer
            cause = "the dealer picked it up" if dealers else "it failed to follow that suit"
            raise ImpossibleError(f"seat {seat} cannot hold {action.card}: {cause}")
