"""How the fact check lists clauses: a pattern, and a test of the Truth and of what was matched.

In a pattern, CARD, NAME, SUIT, NUM, RANKS and OPTION each match, and capture, one such phrase.
"""

from collections.abc import Callable

from euchre.lab.coaching.truth import Truth

Clauses = dict[str, Callable[..., object]]
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
SUIT_WORDS = "(?:club|diamond|heart|spade)"
CARD_WORDS = f"(?:(?:right|left) bower|(?:9|10|jack|queen|king|ace)(?: of {SUIT_WORDS}s)?)"


def count_of(word: str) -> int:
    return 0 if word == "none" else NUMBERS.index(word)


def is_dealer(t: Truth, name: str) -> bool:
    return t.seat(name) == t.table.dealer


def gets_up(t: Truth, name: str, card: str) -> bool:
    return is_dealer(t, name) and t.table.round == 1 and t.is_called(t.table.up, card)
