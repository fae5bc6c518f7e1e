"""The coach's phrases, and the voice that says them.

A reason is drafted to the seat that must choose ("you"), with a token for each other seat.
`Voice` then fills in the names, and can turn it into that seat's own words ("I").
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from euchre.game.actions import Action, Call, Discard, Play
from euchre.game.cards import Card, Suit, left_bower, right_bower
from euchre.game.seats import NAMES, SEATS, Seat
from euchre.game.view import View
from euchre.words.phrases import capitalised, listed

READER = NAMES[0]
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_SECOND_PERSON = {
    "’s": "r",
    " is": " are",
    " was": " were",
    " has": " have",
    " plays": " play",
    " picks": " pick",
    " holds": " hold",
}
_SEAT = re.compile(rf"<(\d)>((?:{'|'.join(_SECOND_PERSON)})\b)?")
_FIRST_PERSON = (
    (r"\b(after|against|gives?|leave|lets|make) you\b", r"\1 me"),
    (r"\b[Yy]ou are\b", "I am"),
    (r"\b[Yy]ou\b", "I"),
    (r"\byour(self)?\b", r"my\1"),
    (r"\bYour\b", "My"),
    (r", so ", ", so I "),
)


class Reason(NamedTuple):
    """One sentence, drafted as "<facts>, so <what to do>"."""

    kind: str
    draft: str


class Voice(NamedTuple):
    names: Sequence[str]
    first_person: bool = False

    @classmethod
    def to(cls, seat: Seat) -> "Voice":
        """For a hint: whoever asks has Walter for a partner."""
        return cls([NAMES[(other - seat) % len(SEATS)] for other in SEATS])

    @classmethod
    def of(cls, seat: Seat, names: Sequence[str]) -> "Voice":
        """For a review: to the reader, and for anyone else in their own words."""
        return cls(names, first_person=names[seat] != READER)

    def say(self, *drafts: str) -> str:
        return " ".join(self._sentence(draft) for draft in drafts if draft)

    def _sentence(self, draft: str) -> str:
        for pattern, replacement in _FIRST_PERSON if self.first_person else ():
            draft = re.sub(pattern, replacement, draft)
        # Names go in last, so that no name is ever taken for one of our words.
        return _SEAT.sub(self._name, capitalised(draft).replace("'", "’")) + "."

    def _name(self, token: re.Match[str]) -> str:
        name, ending = self.names[int(token[1])], token[2] or ""
        if name != READER:
            return name + ending
        return ("you" if token.start() else "You") + _SECOND_PERSON.get(ending, "")


def who(*seats: Seat) -> str:
    return listed(f"<{seat}>" for seat in seats)


def number(count: int) -> str:
    return _NUMBERS[count]


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def card_name(card: Card, trump: Suit) -> str:
    """ "9 of clubs", or "left bower"."""
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return bowers.get(card, card.name)


def rank_name(card: Card, trump: Suit) -> str:
    """For when the suit is plain: "9", or "left bower"."""
    return card_name(card, trump).partition(" of ")[0]


def deed(action: Action, view: View) -> str:
    """What to do, as an order: "play the 9 of clubs", "pick it up and go alone"."""
    match action:
        case Play(card):
            return f"{'play' if view.table.trick else 'lead'} the {card.name}"
        case Discard(Card() as card):
            return f"discard the {card.name}"
        case Call(suit, alone):
            if view.table.round == 2:
                return f"{'go alone in' if alone else 'call'} {suit.plural}"
            call = "pick it up" if view.seat == view.table.dealer else "order it up"
            return f"{call} and go alone" if alone else call
    return "pass"


def choice_name(action: Action, view: View) -> str:
    """An option as a noun: "the 9 of clubs", "passing", "going alone in hearts"."""
    match action:
        case Play(card) | Discard(Card() as card):
            return f"the {card.name}"
        case Call(suit, True):
            return f"going alone in {suit.plural}" if view.table.round == 2 else "going alone"
    verb, space, rest = deed(action, view).partition(" ")
    return f"{verb}ing{space}{rest}"


def partner_note(choice: Action, rival: Action) -> str:
    """Sets a plain call apart from the lone one that it is being compared with."""
    lone = isinstance(choice, Call) and choice.alone
    return " with a partner" if lone and isinstance(rival, Call) and not rival.alone else ""
