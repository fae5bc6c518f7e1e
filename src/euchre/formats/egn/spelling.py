"""Cards and calls, as the format spells them and as people type them."""

import re

from euchre.formats.egn.fields import FaultError, folded
from euchre.game.actions import PASS, Call, Pass
from euchre.game.cards import (
    BENNY,
    DECK,
    NO_TRUMP,
    RANKS,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    left_bower,
    right_bower,
)
from euchre.game.errors import quoted
from euchre.game.record import Fault

BLIND_PASSES = 3
"""The format's own engine finds the maker by a call's place, so a blind one comes fourth."""

_RANKS = {rank.lower(): rank for rank in RANKS} | {"10": Rank.TEN, "n": Rank.NINE}
_SUITS = {
    spelling: suit
    for suit, symbols in zip(SUITS, ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True)
    for spelling in (suit.lower(), suit.singular, suit.plural, *symbols)
}
_BOWERS = {"r": right_bower, "l": left_bower}
_EMOJI_STYLE = "\ufe0f"


def spell_card(card: Card) -> str:
    return card.rank + card.suit.lower()


def read_card(value: object, trump: Suit | None) -> Card | None:
    """The card that is written, or None where the file says that it is not known."""
    text = folded(value).replace(_EMOJI_STYLE, "")
    rank, suit = text[:-1], text[-1:]
    if rank in _RANKS and suit in _SUITS:
        return Card(_RANKS[rank], _SUITS[suit])
    if text in ("b", "benny", "joker"):
        return BENNY
    if text in _BOWERS and trump is NO_TRUMP:
        raise FaultError(Fault.MALFORMED, f"{quoted(value)} is a bower, and no trumps has none")
    if text in _BOWERS and trump:
        return _BOWERS[text](trump)
    if is_blank(value) or re.fullmatch(r"x.?|(10|.)x|\?\??", text):
        return None
    if rank in ("7", "8") and suit in _SUITS:
        raise FaultError(Fault.UNSUPPORTED_RULE, f"it has {quoted(value)}; our pack starts at 9")
    if text in _BOWERS or (rank in _RANKS and suit in "tng"):
        why = f"{quoted(value)} is written relative to trumps; write the suit itself, as in Td"
    else:
        why = f"{quoted(value)} is not a card; write a rank and a suit, as in Td"
    raise FaultError(Fault.MALFORMED, why)


def read_cards(written: object, trump: Suit | None) -> Cards:
    """Those of a list that are known."""
    if not isinstance(written, list | None):
        raise FaultError(Fault.MALFORMED, f"a hand is a list of cards, not {quoted(written)}")
    return tuple(filter(None, (read_card(value, trump) for value in (written or ())[: len(DECK)])))


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not folded(value))


def read_call(value: object, *, alone: bool) -> Pass | Call | None:
    """A pass or a named suit; None for "Order", whose suit is that of the turned-up card."""
    text = folded(value).replace(_EMOJI_STYLE, "")
    if text == "pass":
        return PASS
    if text in ("order", "orderup", "orderitup", "pickup", "pickitup"):
        return None
    if text in _SUITS:
        return Call(_SUITS[text], alone)
    if text in ("n", "nt", "notrump", "notrumps"):
        return Call(NO_TRUMP, alone)
    if text == "x":
        raise FaultError(Fault.INCOMPLETE, "the file does not say which suit was named")
    why = f"{quoted(value)} is not a call; write Pass, Order, a suit (c, d, h, s) or n"
    raise FaultError(Fault.MALFORMED, why)
