"""A hand that someone asks about, and its link: "#ask=JH,JD,KD,9D,AS&up=9H&dealer=left"."""

from dataclasses import replace
from typing import NamedTuple

from euchre.bots.unseen_cards import can_be_dealt
from euchre.formats.fragments import ASK, LinkFields, read_fragment, write_fragment
from euchre.formats.links import read_rule_fields, read_standing, rule_fields
from euchre.game.actions import (
    CARDS_UNDER,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    Action,
    GoUnder,
    parse_action,
)
from euchre.game.audit import witnessed
from euchre.game.cards import Card, Cards, parse_card
from euchre.game.errors import ImpossibleError, MalformedError, quoted
from euchre.game.refusals import RefusedError
from euchre.game.rules import Rules
from euchre.game.seats import NAMES, OWNER, Score, Seat
from euchre.game.table import Move, Phase, Table
from euchre.game.variant import HAND_SIZE, variant_of
from euchre.game.view import View
from euchre.words.refusals import cause_of, told_to_player
from euchre.words.voice import Voice

_DEALERS = ("you", "left", "partner", "right")


class Question(NamedTuple):
    """As much of it as has been told, in the order of its fields."""

    rules: Rules
    cards: Cards = ()
    up: Card | None = None
    dealer: Seat | None = None
    moves: tuple[Action, ...] | None = None
    """All but those that the asker could not see."""
    drawn: Cards = ()
    """By the asker, on going under."""
    score: Score = (0, 0)
    hands_played: int = 0


def write_question(question: Question) -> str:
    fields = {
        ASK: _joined(question.cards),
        "up": question.up and str(question.up),
        "dealer": None if question.dealer is None else _DEALERS[question.dealer],
        "moves": None if question.moves is None else _joined(question.moves),
        "drawn": _joined(question.drawn) or None,
        "score": "{}-{}".format(*question.score) if any(question.score) else None,
        "hand": str(question.hands_played + 1) if question.hands_played else None,
    }
    told = {key: text for key, text in fields.items() if text is not None}
    return write_fragment(told | rule_fields(question.rules))


def read_question(link: str) -> Question:
    return read_fragment(link, question_in)


def question_in(fields: LinkFields) -> Question:
    """Raises a EuchreError that names the cause, unless some deal could have led to it."""
    if fields.get("dealer", _DEALERS[0]) not in _DEALERS:
        raise MalformedError(
            f"the link’s dealer must be you, left, partner or right, not {quoted(fields['dealer'])}"
        )
    rules = read_rule_fields(fields)
    question = Question(
        rules,
        _cards(fields, ASK),
        parse_card(fields["up"].upper()) if "up" in fields else None,
        _DEALERS.index(fields["dealer"]) if "dealer" in fields else None,
        tuple(map(_action, _items(fields, "moves"))) if "moves" in fields else None,
        _cards(fields, "drawn"),
        *read_standing(fields, rules),
    )
    view_of(question)
    return question


def view_of(question: Question) -> View | None:
    """What the asker saw, once enough has been told. Raises ImpossibleError."""
    _check_cards(question)
    rules, cards, up, dealer, moves, drawn, score, hands_played = question
    if len(cards) < HAND_SIZE or up is None or dealer is None:
        if moves:
            raise ImpossibleError(
                "moves need five cards, a turned-up card and a dealer before them"
            )
        return None
    view = View(Table.start(rules, dealer, up), OWNER, cards, score, hands_played=hands_played)
    for number, action in enumerate(moves or (), start=1):
        if needs_drawn(view):
            raise ImpossibleError(
                "you go under, but the three cards that you drew are not all named"
            )
        is_own_swap = isinstance(action, GoUnder) and view.on_turn
        try:
            view = after(replace(view, drawn=drawn) if is_own_swap else view, action)
        except RefusedError as error:
            why = error.refusal
            cause = told_to_player(why, Voice()) if view.on_turn else cause_of(why, NAMES)
            raise ImpossibleError(f"move {number} cannot have been made: {cause}") from None
    if drawn != view.drawn:
        raise ImpossibleError("cards are named as drawn, but you do not go under")
    if not (needs_drawn(view) or can_be_dealt(_as_seen(view))):
        raise ImpossibleError("no deal of the other cards fits those moves")
    return _as_seen(view)


def after(view: View, action: Action) -> View:
    """Once this move is made, and any that follow face down. Raises RefusedError."""
    view = witnessed(view, Move(view.table.turn, action))
    while not view.on_turn:
        if view.table.phase is Phase.DISCARD:
            view = view.after(HIDDEN_DISCARD)
        elif view.table.phase is Phase.GIVE and view.table.made.maker != view.seat:
            view = view.after(HIDDEN_GIFT)
        else:
            break
    return view


def needs_drawn(view: View) -> bool:
    return view.table.went_under == view.seat and len(view.drawn) < CARDS_UNDER


def _as_seen(view: View) -> View:
    is_blind = view.table.blind and view.table.dealer == view.seat
    return replace(view, dealt=()) if is_blind else view


def _check_cards(question: Question) -> None:
    if len(question.cards) > HAND_SIZE:
        raise ImpossibleError(f"a hand has five cards, not {len(question.cards)}")
    if len(question.drawn) > CARDS_UNDER:
        raise ImpossibleError(f"going under draws three cards, not {len(question.drawn)}")
    named = [*question.cards, *filter(None, [question.up]), *question.drawn]
    for card in named:
        if named.count(card) > 1:
            raise ImpossibleError(f"the {card.name} is named twice")
        if card not in variant_of(question.rules).pack:
            raise ImpossibleError(f"the {card.name} is not in the pack under these rules")


def _joined(items: Cards | tuple[Action, ...]) -> str:
    return ",".join(str(item).replace(" ", "-") for item in items)


def _items(fields: LinkFields, key: str) -> list[str]:
    return list(filter(None, fields.get(key, "").split(",")))


def _cards(fields: LinkFields, key: str) -> Cards:
    return tuple(parse_card(item.upper()) for item in _items(fields, key))


def _action(text: str) -> Action:
    verb, *named = text.split("-")
    return parse_action(" ".join([verb, *map(str.upper, named)]))
