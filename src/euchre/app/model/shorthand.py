"""A hand in about 40 characters, so that a thousand games fit in a browser's storage.

docs/history.md gives the grammar.
"""

import re
from functools import cache
from typing import NamedTuple
from zlib import crc32

from euchre.app.model.playthrough import Mark, Notes
from euchre.bots.levels import Level
from euchre.coach.ideas import Idea
from euchre.game.actions import Action, parse_action
from euchre.game.cards import parse_cards
from euchre.game.errors import MalformedError
from euchre.game.hand import Deal, Hand
from euchre.game.seats import Seat

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_CARDS = (*(rank + suit for suit in "CDHS" for rank in "9TJQKA"), "B")
_LETTER_OF = dict(zip(_CARDS, _CAPITALS, strict=False))
_CARD_OF = {letter: card for card, letter in _LETTER_OF.items()}
_SIGN_OF = {
    "play": "", "pass": ".", "call": "+", "alone": "*", "discard": "-",
    "defend": "#", "redeal": "@", "under": "_", "give": ">",
}  # fmt: skip
_VERB_OF = {sign: verb for verb, sign in _SIGN_OF.items()}
_NAME_A_SUIT = ("call", "alone")

_ACTION = r"[.#@]|_[A-Y]{3}|[-+*>]?[A-Y]"
# Compiled when first used, since the list of past games reads no hand.
_MOVE = rf"({_ACTION})(\??)(?:([0-9]{{1,6}}),([0-9]{{1,4}})([a-z]{{3}})?({_ACTION}))?"
_HAND = r"([0-3])([0-2])([A-Y]*)/([^/]+)/([0-9]{0,2})/([0-9]{0,2})"


class WrittenHand(NamedTuple):
    dealer: Seat
    deal: Deal | None
    """None where the game's number deals it."""
    actions: tuple[Action, ...]
    notes: Notes


def write_hand(hand: Hand, notes: Notes, *, with_deal: bool) -> str:
    level = list(Level).index(notes.opponents)
    deal = "".join(_LETTER_OF[str(card)] for card in hand.deal.cards) if with_deal else ""
    marks = {mark.move: _write_mark(mark) for mark in notes.marks if mark.costly}
    moves = "".join(
        _write_action(action) + "?" * (move in notes.hinted) + marks.get(move, "")
        for move, action in enumerate(hand.actions)
    )
    places = ("" if move is None else str(move) for move in (notes.taken_back_to, notes.claim))
    return "/".join((f"{hand.table.dealer}{level}{deal}", moves, *places))


def read_hand(text: str) -> WrittenHand:
    """Only the spelling is checked here. The referee checks the play."""
    parts = re.fullmatch(_HAND, text)
    if not parts:
        raise MalformedError("a hand of it cannot be read")
    dealer, level, letters, moves, taken_back_to, claim = parts.groups()
    written = list(re.finditer(_MOVE, moves))
    if "".join(each[0] for each in written) != moves:
        raise MalformedError("a move of it cannot be read")
    notes = Notes(
        taken_back_to=int(taken_back_to) if taken_back_to else None,
        claim=int(claim) if claim else None,
        marks=tuple(_read_mark(move, each) for move, each in enumerate(written) if each[3]),
        hinted=tuple(move for move, each in enumerate(written) if each[2]),
        opponents=list(Level)[int(level)],
    )
    deal = Deal(parse_cards(" ".join(map(_CARD_OF.__getitem__, letters)))) if letters else None
    return WrittenHand(int(dealer), deal, tuple(_read_action(each[1]) for each in written), notes)


def has_marks(text: str) -> bool:
    """Far quicker than reading it."""
    return "," in text


def idea_code(idea: str) -> str:
    """Three letters that depend on the name alone, so that ideas can come and go."""
    number = crc32(idea.encode())
    return "".join(_CAPITALS[number // 26**place % 26] for place in range(3)).lower()


@cache
def _ideas_by_code() -> dict[str, Idea]:
    return {idea_code(idea): idea for idea in Idea}


def _write_action(action: Action) -> str:
    verb, *named = str(action).split()
    return _SIGN_OF[verb] + "".join(
        named if verb in _NAME_A_SUIT else map(_LETTER_OF.__getitem__, named)
    )


@cache
def _read_action(text: str) -> Action:
    sign = text.rstrip(_CAPITALS)
    verb, letters = _VERB_OF[sign], text.removeprefix(sign)
    named = letters if verb in _NAME_A_SUIT else map(_CARD_OF.__getitem__, letters)
    return parse_action(" ".join((verb, *named)))


def _write_mark(mark: Mark) -> str:
    idea = idea_code(mark.idea) if mark.idea else ""
    return f"{mark.cost},{mark.lost}{idea}{_write_action(mark.best)}" if mark.best else ""


def _read_mark(move: int, written: re.Match[str]) -> Mark:
    idea, best = _ideas_by_code().get(written[5]), _read_action(written[6])
    return Mark(move, int(written[3]), int(written[4]), costly=True, idea=idea, best=best)
