"""Reads a hint as a player would, and checks each clause against the cards.

Every word must belong to a listed clause, so a new phrase fails until it has a check.
"""

import re
from collections.abc import Callable

from euchre.game.actions import Action, Call
from euchre.game.hand import Hand
from euchre.lab.coaching.bid_clauses import BIDDING
from euchre.lab.coaching.card_clauses import ADVICE, CARDS, TRICK, are_equals
from euchre.lab.coaching.clauses import (
    CARD_WORDS,
    NUMBERS,
    SUIT_WORDS,
    Clauses,
)
from euchre.lab.coaching.truth import Truth

_SLOTS = {
    "CARD": f"({CARD_WORDS})",
    "NAME": "(Rosa|Walter|June)",
    "SUIT": f"({SUIT_WORDS}s?|trumps?)",
    "NUM": f"({'|'.join(NUMBERS)})",
    "RANKS": rf"((?:both bowers|the {CARD_WORDS})(?:(?:, | and )(?!the){CARD_WORDS})*)",
    "OPTION": rf"(the {CARD_WORDS}|passing|(?:(?:ordering|picking) it up|calling \w+|going alone"
    r"(?: in \w+)?)(?: with a partner)?)",
}
_JOINS = re.compile(r"\b(?:and|but|so|though|with|at this score|even|then)\b|[\s,.;:]")


def _is_option(t: Truth, words: str, action: Action | None) -> bool:
    if not isinstance(action, Call):
        card = getattr(action, "card", None)
        return words == (f"the {card.name}" if card else "passing")
    suit_fits = action.suit.plural in words or t.table.round == 1
    return suit_fits and words != "passing" and action.alone == ("alone" in words)


REMARKS: Clauses = {
    r"the score tips it: you need (\d+) more to win the game, and they need (\d+)": (
        lambda t, *needs: t.needs == list(map(int, needs))
    ),
    "it is close between OPTION and OPTION": lambda t, first, second: (
        _is_option(t, first, t.action) and _is_option(t, second, t.rival)
    ),
    "no simple rule settles this one, but the odds favour OPTION over OPTION": (
        lambda t, first, second: _is_option(t, first, t.action) and _is_option(t, second, t.rival)
    ),
    "OPTION is about as good": lambda t, words: any(
        _is_option(t, words, other) for other in t.hand.view_on_turn.legal if other != t.action
    ),
    "it is close(?:, though, and may well not matter)?": lambda t: t.rival,
    "the CARD would do just as well": lambda t, card: are_equals(t, card, t.card.name),
}


def _compiled(*groups: Clauses) -> list[tuple[re.Pattern[str], Callable[..., object]]]:
    def pattern(clause: str) -> re.Pattern[str]:
        filled = re.sub("|".join(_SLOTS), lambda slot: _SLOTS[slot[0]], clause)
        return re.compile(rf"\b(?:{filled})(?!\w| of )")

    return [(pattern(clause), test) for group in groups for clause, test in group.items()]


_OF_BIDS = _compiled(REMARKS, BIDDING)
_OF_CARDS = _compiled(REMARKS, TRICK, CARDS, ADVICE)
_IT = re.compile(r"\b(keep|play|lead|throw|discard|trump with) it(?: for later)?\b")
_OWN_CARD = re.compile(rf"(?:your|the(?= {CARD_WORDS} is your)) ({CARD_WORDS})")


def falsehoods(text: str, hand: Hand, action: Action, rival: Action | None) -> list[str]:
    """The clauses of a hint that are untrue or unknown. The seat on turn is "you"."""
    truth, faults = Truth(hand, action, rival), []
    text = text.replace("’", "'")
    text = rest = re.sub(r"(^|\. )(?!Rosa|Walter|June)\w", lambda start: start[0].lower(), text)
    for pattern, test in _OF_CARDS if hand.table.contract else _OF_BIDS:
        while found := pattern.search(rest):
            if not _holds(test, truth, found):
                faults.append(found[0])
            rest = f"{rest[: found.start()]},{rest[found.end() :]}"
    for order in _IT.finditer(rest):
        it = _OWN_CARD.search(text)
        if not (
            it and truth.is_called(truth.rival_card if order[1] == "keep" else truth.card, it[1])
        ):
            faults.append(order[0])
    if unread := _JOINS.sub(" ", _IT.sub("", rest)).split():
        faults.append(f"unchecked words: {' '.join(unread)}")
    return faults


def _holds(test: Callable[..., object], truth: Truth, found: re.Match[str]) -> bool:
    try:
        return bool(test(truth, *found.groups()))
    except StopIteration:
        # It speaks of a card that is not there.
        return False
