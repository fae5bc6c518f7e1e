"""`python -m euchre.lab.calling`: asks the Expert what is enough to call, and to go alone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from euchre.app.teaching.calling import (
    CALLING_FILE,
    TRUMP,
    Bowers,
    Enough,
    Kind,
    Occasion,
    written,
)
from euchre.coach.inquiry import advised
from euchre.coach.judging import margin
from euchre.formats.questions import Question, write_question
from euchre.game.actions import PASS, Action, Call
from euchre.game.audit import witnessed
from euchre.game.cards import DECK, SUITS, Cards, Rank, Suit, in_suit, left_bower, right_bower
from euchre.game.chance import Chance
from euchre.game.rules import STANDARD
from euchre.game.seats import OWNER, SEATS, Role, role_of
from euchre.game.table import Move, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View

_TRIES = 60
"""Hands of each kind."""
_USUALLY = 2 / 3
_MOST_SHOWN = 4


class Tried(NamedTuple):
    question: Question
    action: Action
    lead: int


def kind_of(cards: Cards) -> Kind:
    bowers = Bowers((left_bower(TRUMP) in cards) + 2 * (right_bower(TRUMP) in cards))
    aces = sum(card.rank is Rank.ACE and card.suit is not TRUMP for card in cards)
    return Kind(len(in_suit(cards, TRUMP, TRUMP)), bowers, aces)


def _hands(occasion: Occasion) -> dict[Kind, list[Cards]]:
    """The commonest kind first. In round two, only hands with no better suit to name."""
    up, hands = occasion.up, defaultdict(list)
    rivals = [] if up.suit is TRUMP else [it for it in SUITS if it not in (TRUMP, up.suit)]

    def worth(cards: Cards, suit: Suit) -> tuple[int, int]:
        trumps = in_suit(cards, suit, suit)
        return len(trumps), sum(card.rank is Rank.JACK for card in trumps)

    for cards in combinations([card for card in DECK if card != up], HAND_SIZE):
        if all(worth(cards, TRUMP) > worth(cards, suit) for suit in rivals):
            hands[kind_of(cards)].append(cards)
    return {
        kind: Chance(f"calling/{occasion}/{list(map(int, kind))}").shuffled(hands[kind])[:_TRIES]
        for kind in sorted(hands, key=lambda kind: -len(hands[kind]))
    }


def _tried(role: Role, occasion: Occasion, cards: Cards) -> Tried:
    """A dealer who is stuck calls on anything, so this one is free to pass."""
    dealer = next(seat for seat in SEATS if role_of(OWNER, seat) is role)
    is_later = occasion is not Occasion.ROUND_ONE
    rules = replace(STANDARD, stick_the_dealer=not (is_later and role is Role.DEALER))
    passes = (PASS,) * (list(Role).index(role) + len(SEATS) * is_later)
    view = View(Table.start(rules, dealer, occasion.up), OWNER, cards, (0, 0))
    for action in passes:
        view = witnessed(view, Move(view.table.turn, action))
    return Tried(Question(rules, cards, occasion.up, dealer, passes), advised(view), margin(view))


def _weakest(tried: dict[Kind, list[Tried]], *, alone: bool) -> Iterator[tuple[Kind, Question]]:
    """Each kind that is usually enough while no weaker one is, with its middling example."""
    counted = {Call(TRUMP, alone=True), Call(TRUMP, alone)}
    usual = [
        kind
        for kind, hands in tried.items()
        if sum(each.action in counted for each in hands) >= _USUALLY * len(hands)
    ]
    for kind in usual:
        examples = [each for each in tried[kind] if each.action == Call(TRUMP, alone)]
        if examples and not any(map(kind.is_above, usual)):
            yield kind, sorted(examples, key=lambda each: each.lead)[len(examples) // 2].question


def found() -> Iterator[Enough]:
    for occasion in Occasion:
        hands = _hands(occasion)
        for role in Role:
            tried = {kind: [_tried(role, occasion, it) for it in hands[kind]] for kind in hands}
            for alone in (False, True):
                for kind, question in sorted(islice(_weakest(tried, alone=alone), _MOST_SHOWN)):
                    yield Enough(role, occasion, alone, kind, write_question(question))


if __name__ == "__main__":
    CALLING_FILE.write_text(written(found()), "utf-8", newline="\n")
