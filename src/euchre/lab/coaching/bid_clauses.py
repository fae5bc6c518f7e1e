"""What a hint may say about a bid, and what must then be so."""

import re

from euchre.game.actions import PASS, Call
from euchre.game.cards import Rank, Suit, left_bower, right_bower, strength
from euchre.lab.coaching.clauses import (
    Clauses,
    count_of,
    gets_up,
    is_dealer,
)
from euchre.lab.coaching.truth import Truth


def _are_trumps(t: Truth, ranks: str, trump: Suit) -> bool:
    words = re.split(", | and ", ranks.removeprefix("the "))
    if words[0] == "both bowers":
        words[:1] = ["right bower", "left bower"]
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return words == [bowers.get(card, card.rank.word) for card in t.trumps_in(trump)]


def _side_aces(t: Truth) -> int:
    return sum(c.rank is Rank.ACE and c.suit is not t.trump for c in t.holding(t.trump))


def _rival_suit(t: Truth, word: str) -> list[int]:
    suit = t.suit_named(word)
    named = isinstance(t.rival, Call) and t.rival.suit is suit
    return [strength(card, suit) for card in t.trumps_in(suit)] if named else [99] * 9


def _turned_down(t: Truth, name: str, suit: str) -> bool:
    return is_dealer(t, name) and t.table.round == 2 and t.suit_named(suit) is t.table.up.suit


def _is_call(t: Truth, *, alone: bool, passes: range, suit: str = "") -> bool:
    call = Call(t.suit_named(suit) if suit else t.table.up.suit, alone)
    return t.action == call and t.table.passes in passes


BIDDING: Clauses = {
    "in SUIT you have": lambda t, suit: t.suit_named(suit) is t.trump,
    "counting the turned-up card you have": lambda t: t.table.passes == 3,
    "you have no SUIT at all": lambda t, suit: not t.trumps_in(t.suit_named(suit)),
    "SUIT would give you RANKS": lambda t, suit, ranks: _are_trumps(t, ranks, t.suit_named(suit)),
    r"(?:only )?NUM trumps? \(RANKS\)": lambda t, n, ranks: (
        _are_trumps(t, ranks, t.trump) and len(t.trumps_in(t.trump)) == count_of(n)
    ),
    "(?:only )?NUM trumps?(?=[,; ])": lambda t, n: len(t.trumps_in(t.trump)) == count_of(n),
    "against (none|one|two|three|four) in SUIT": lambda t, n, suit: (
        len(_rival_suit(t, suit)) == count_of(n) < len(t.trumps_in(t.trump))
    ),
    "headed higher than your SUIT": lambda t, suit: (
        [strength(card, t.trump) for card in t.trumps_in(t.trump)] > _rival_suit(t, suit)
    ),
    "the ace of SUIT to lead, which would be just a trump in SUIT": lambda t, ace, suit: (
        ace == suit and t.named(f"ace of {ace}") in t.held
    ),
    "NUM side aces?": lambda t, n: _side_aces(t) == count_of(n),
    "a void in SUIT": lambda t, s: all(
        t.suit(c) is not t.suit_named(s) for c in t.holding(t.trump)
    ),
    "no bower": lambda t: all(card.rank is not Rank.JACK for card in t.trumps_in(t.trump)),
    "not the CARD": lambda t, card: t.named(card) not in t.holding(t.trump),
    "your CARD may need help": lambda t, card: (
        t.named(card) in t.holding(t.trump) and t.named(card) not in t.trumps_in(t.trump)
    ),
    "ordering it up gives NAME the CARD": gets_up,
    "NAME picks up the CARD(?: only if you don't go alone)?": gets_up,
    "the ace of SUIT": lambda t, suit: t.named(f"ace of {suit}") in t.held,
    "you would not have the first lead": lambda t: t.table.passes == 2,
    "NAME turned down SUIT, which hints at no (red|black) jack": lambda t, name, suit, colour: (
        _turned_down(t, name, suit)
        and (colour == "red") == (t.trump in "DH") == (t.table.up.suit in "DH")
    ),
    "NAME turned down SUIT and may like the other colour": lambda t, name, suit: (
        _turned_down(t, name, suit) and (t.trump in "DH") != (t.table.up.suit in "DH")
    ),
    "NAME is stuck if (you pass and may be euchred|everyone passes)": lambda t, name, when: (
        is_dealer(t, name)
        and t.table.rules.stick_the_dealer
        and (t.table.passes == 6 or "everyone" in when)
    ),
    "you must name a suit": lambda t: PASS not in t.hand.view_on_turn.legal,
    "the house rule (?:would make you go alone|allows only a lone call)": lambda t: (
        Call(t.trump) not in t.hand.view_on_turn.legal
    ),
    "the house rule lets you call only a suit that you hold": lambda t: (
        t.hand.view_on_turn.legal == (PASS,)
    ),
    "which is thin, but a pass may let the other side make trumps": lambda t: (
        len(t.trumps_in(t.trump)) < 3 and t.table.passes < 7
    ),
    "a pass may let in a loner": lambda t: t.table.passes < 7,
    "which is short for a lone hand": lambda t: len(t.trumps_in(t.trump)) < 3,
    "those cards can win tricks on defence too": _side_aces,
    "all five tricks alone would score four points": lambda t: t.action.alone,
    "you need only NUM points? to win the game": lambda t, n: t.needs[0] == count_of(n),
    "a lone march wins the game": lambda t: 2 < t.needs[0] <= 4,
    "one point wins them the game, and a euchre costs no more": lambda t: t.needs[1] == 1,
    "a lone march would win them the game and a euchre would not": lambda t: 2 < t.needs[1] <= 4,
    "a euchre loses the game": lambda t: t.needs[1] <= 2,
    "euchring them wins the game": lambda t: t.needs[0] <= 2,
    "(order|pick) it up( and go alone)?(?: to block one)?": lambda t, verb, alone: _is_call(
        t, alone=bool(alone), passes=range(3) if verb == "order" else range(3, 4)
    ),
    "(call|go alone in) SUIT(?: to block one)?": lambda t, verb, suit: _is_call(
        t, alone=verb != "call", passes=range(4, 8), suit=suit
    ),
    "take Walter along": lambda t: not t.action.alone,
    "pass and hope to call them first in round two": lambda t: t.table.passes == 0,
    "pass(?: and defend| and hope to call them in round two)?": lambda t: t.action == PASS,
}
