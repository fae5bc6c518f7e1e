"""The terms of the game, for a newcomer who taps one."""

import re
from typing import NamedTuple


class Term(NamedTuple):
    name: str
    spellings: str
    """A pattern for the forms that it takes in a sentence."""
    meaning: str


# Where two terms could match the same words, the longer comes first.
TERMS = {
    "right-bower": Term(
        "Right bower", "right bower", "The jack of trumps. Only the Benny, if in use, beats it."
    ),
    "left-bower": Term(
        "Left bower",
        "left bower",
        "The other jack of the same colour as trumps. It counts as a trump, not as its printed "
        "suit, and ranks just below the right bower.",
    ),
    "bower": Term(
        "Bower",
        "bowers?",
        "One of the two jacks of the trump colour. They are trumps, and rank above the ace.",
    ),
    "benny": Term("Benny", "Benny", "The joker, where it is played. It is the highest trump."),
    "no-trumps": Term(
        "No trumps",
        "(?<!have )no trumps",
        "A call that some tables allow in round two. There are no bowers, and the highest card of "
        "the suit led wins.",
    ),
    "trump": Term(
        "Trump",
        "(?:over)?trump(?:s|ed|ing)?",
        "The suit named in the bidding. Any trump beats any card of another suit. To trump is to "
        "play one when you have none of the suit led, and to overtrump is to beat it with another.",
    ),
    "trick": Term(
        "Trick",
        "tricks?",
        "One card from each player. The highest trump takes it, or else the highest card of the "
        "suit led. A hand has five tricks.",
    ),
    "euchre": Term(
        "Euchre",
        "euchre[ds]?",
        "The makers are euchred when they take fewer than three tricks. The defenders then score.",
    ),
    "march": Term(
        "March", "march", "All five tricks. It scores two points, or four for a player alone."
    ),
    "loner": Term(
        "Loner",
        "loners?|alone",
        "A hand played without a partner, or the player who plays it. All five tricks then score "
        "four points.",
    ),
    "maker": Term(
        "Maker", "makers?", "The player who chose trumps. That side needs three of the five tricks."
    ),
    "defence": Term(
        "Defence",
        "defen(?:ce|ders?|d|ding)",
        "Playing against the side that chose trumps. Three tricks euchre them.",
    ),
    "order": Term(
        "Order up",
        "order(?:s|ed|ing)?(?: it)? up",
        "To make the turned-up card’s suit trumps. The dealer takes that card and discards one.",
    ),
    "turn-down": Term(
        "Turn down",
        "turn(?:s|ed)? down",
        "When all four pass, the dealer turns the card face down. Its suit cannot then be trumps.",
    ),
    "next": Term(
        "Next",
        "(?<=call )next|(?<=for )next|(?<=reverse )next",
        "The other suit of the same colour as the card that was turned down.",
    ),
    "seat": Term(
        "Seat",
        "(?:first|second|third) seat",
        "A place in the bidding. First seat is on the dealer’s left, and the dealer is last.",
    ),
    "stuck": Term("Stuck", "stuck", "If everyone else passes twice, the dealer must name a suit."),
    "side": Term("Side suit", "side (?:suit|ace|card|winner)s?", "Any suit that is not trumps."),
    "lead": Term(
        "Lead",
        "lead(?:s|ing)?|led",
        "To play the first card of a trick. Whoever takes a trick leads to the next.",
    ),
    "follow": Term(
        "Follow suit",
        "follow(?: suit)?",
        "To play a card of the suit that was led. You must if you can.",
    ),
    "singleton": Term("Singleton", "singletons?", "Your only card of a suit."),
    "exit": Term("Exit", "exit", "To give up the lead on purpose, with a card that will lose."),
    "void": Term("Void", "voids?", "No cards in a suit, which leaves you free to trump it."),
    "draw": Term("Draw", "draws?|drawn", "To lead trumps, so that the others must play theirs."),
    "cash": Term("Cash", "cash(?:ed)?", "To lead a card that should win the trick."),
    "guard": Term(
        "Guard",
        "(?:un)?guard(?:s|ed)?",
        "A small card kept beside a high one, to play when a still higher card is led.",
    ),
    "stopper": Term(
        "Stopper",
        "stoppers?",
        "A card that is sure of a trick against a loner, or against a suit that is being run.",
    ),
    "loser": Term("Loser", "losers?", "A card that is unlikely to take a trick."),
    "donate": Term(
        "Donate",
        "donat(?:e|ions?)",
        "To call while expecting a euchre, so that the other side cannot go alone.",
    ),
    "out": Term(
        "Still out",
        "still out",
        "Not yet played, and not in your hand. Such a card may also be among those never dealt.",
    ),
    "discard": Term(
        "Discard", "discard(?:s|ed)?", "The card put away face down, to bring a hand back to five."
    ),
}

_KEYS = tuple(TERMS)
_SPELLINGS = "|".join(f"({term.spellings})" for term in TERMS.values())
# A line may break after a button, so a term takes its punctuation with it.
_ANY = rf"(?i)\b(?:{_SPELLINGS})\b[.,:;?!]?"


def with_terms(text: str) -> list[tuple[str, str | None]]:
    """The text in runs. The first use of each term is a run of its own, with the term's key."""
    runs: list[tuple[str, str | None]] = []
    done, seen = 0, set()
    for found in re.finditer(_ANY, text):
        key = _KEYS[(found.lastindex or 1) - 1]
        if key not in seen:
            seen.add(key)
            runs += [(text[done : found.start()], None), (found[0], key)]
            done = found.end()
    return [run for run in (*runs, (text[done:], None)) if run[0]]
