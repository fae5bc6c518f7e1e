"""Requests of the bot protocol (docs/bot-protocol.md), to and from a View."""

import json
from typing import NamedTuple

from euchre.bots.unseen_cards import can_be_dealt
from euchre.game.actions import CARDS_UNDER, parse_action
from euchre.game.audit import witnessed
from euchre.game.cards import Card, Cards, parse_card
from euchre.game.errors import ImpossibleError, MalformedError, quoted
from euchre.game.refusals import RefusedError
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS, Score, Seat
from euchre.game.table import Move, Phase, Table
from euchre.game.variant import HAND_SIZE, Variant
from euchre.game.view import View
from euchre.words.phrases import counted
from euchre.words.refusals import cause_of

LONGEST_REQUEST = 64 * 1024
"""In bytes, without the line ending."""


class BotRequest(NamedTuple):
    view: View
    explain: bool


def request_for(view: View) -> dict[str, object]:
    table = view.table
    request: dict[str, object] = {
        "rules": table.rules.to_json(),
        "score": list(view.score),
        "dealer": table.dealer,
        "seat": view.seat,
        "dealt": list(map(str, view.dealt)),
        "up": str(table.up),
        "actions": [[seat, str(action)] for seat, action in view.moves],
        "legal": list(map(str, view.legal)),
    }
    if table.rules.hands:
        request["hand"] = view.hands_played + 1
    if view.drawn:
        request["drawn"] = list(map(str, view.drawn))
    return request


def read_request(line: bytes | str) -> BotRequest:
    """Raises a EuchreError that names the cause, unless a real hand could ask this."""
    data = _decode(line.encode(errors="replace") if isinstance(line, str) else line)
    if missing := [key for key in ("dealer", "seat", "dealt", "up") if key not in data]:
        raise MalformedError(f"the request has no {' and no '.join(missing)}")
    explain = data.get("explain", False)
    if not isinstance(explain, bool):
        raise MalformedError(f"explain must be true or false, not {quoted(explain)}")
    view = _replay(_opening(data), data.get("actions", []))
    if bool(view.drawn) != (view.table.went_under == view.seat):
        raise ImpossibleError(
            "drawn holds three cards once this seat has gone under, and only then"
        )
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


def _opening(data: dict[str, object]) -> View:
    """The View before the first move, but with every card that the seat is to see."""
    rules = parse_rules(data.get("rules", {}))
    table = Table.start(rules, _seat(data["dealer"], "dealer"), parse_card(data["up"]))
    seat = _seat(data["seat"], "seat")
    score, hands_played = _standing(data, table.variant)
    blind = table.blind and seat == table.dealer and not data.get("actions")
    dealt = () if blind else _cards(data["dealt"], "dealt", HAND_SIZE)
    drew = rules.go_under and data.get("drawn")
    drawn = _cards(data["drawn"], "drawn", CARDS_UNDER) if drew else ()
    places: dict[Card, str] = {}
    for place, cards in (("dealt", dealt), ("drawn", drawn), ("turned up", (table.up,))):
        for card in cards:
            if card not in table.variant.pack:
                raise ImpossibleError(f"{card} is {place}, but the rule benny is off")
            if first := places.get(card):
                how = f"{place} twice" if first == place else f"both {first} and {place}"
                raise ImpossibleError(f"{card} is {how}")
            places[card] = place
    return View(table, seat, dealt, score, hands_played=hands_played, drawn=drawn)


def _seat(value: object, name: str) -> Seat:
    if type(value) is not int or value not in SEATS:
        raise MalformedError(f"the {name} must be 0, 1, 2 or 3, not {quoted(value)}")
    return value


def _standing(data: dict[str, object], variant: Variant) -> tuple[Score, int]:
    """The score, and the hands played. Left out, these are the fewest that could make it."""
    value = data.get("score", [0, 0])
    if not (isinstance(value, list) and len(value) == 2 and all(type(n) is int for n in value)):
        raise MalformedError(f"the score must be two whole numbers, not {quoted(value)}")
    score, hands = (value[0], value[1]), range(variant.hands or 1)
    length = (
        f"in a game of {variant.hands} hands" if variant.hands else f"going to {variant.target}"
    )
    if variant.hands and "hand" in data:
        number = data["hand"]
        if type(number) is not int or number - 1 not in hands:
            raise MalformedError(f"the hand must be 1 to {variant.hands}, not {quoted(number)}")
        hands, length = range(number - 1, number), f"after {counted(number - 1, 'hand')}"
    for played in hands:
        if variant.deals_at(score, played):
            return score, played
    raise ImpossibleError(f"no hand is dealt at a score of {quoted(value)}, {length}")


def _cards(value: object, key: str, count: int) -> Cards:
    if not isinstance(value, list) or len(value) != count:
        raise MalformedError(f"{key} must be a list of {count} cards, not {quoted(value)}")
    return tuple(map(parse_card, value))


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
