"""What a hint may say about a card, and what must then be so."""

import re

from euchre.game.cards import right_bower, strength
from euchre.lab.coaching.clauses import (
    CARD_WORDS,
    Clauses,
    count_of,
    gets_up,
)
from euchre.lab.coaching.truth import Truth


def are_equals(t: Truth, *words: str) -> bool:
    """No card that another player holds lies between them, and the trick treats them alike."""
    suit = t.suit(t.mine(words[-1]))
    cards = [c for c in t.of_suit(t.me, suit) if any(t.is_called(c, word) for word in words)]
    others = [card for seat in t.others for card in t.holds[seat]]
    fates = {(t.takes_over(c), *(t.is_over(other, c) for other in others)) for c in cards}
    return len(cards) == len(words) and t.card in cards and len(fates) == 1


def _is_next(t: Truth, name: str) -> bool:
    return t.seat(name) in t.to_come


def _cannot_follow(t: Truth, name: str, suit: str) -> bool:
    return not t.of_suit(t.seat(name), t.suit_named(suit))


def _is_against(t: Truth, *cards: str) -> bool:
    suit = t.suit(t.named(cards[-1]))
    possible = {card for seat in t.foes for card in t.may_hold(seat) if t.suit(card) is suit}
    return all(any(t.is_called(card, words) for card in possible) for words in cards)


def _only_card(t: Truth, card: str, suit: str) -> bool:
    return t.of_suit(t.me, t.suit_named(suit)) == [t.mine(card)]


def _held(t: Truth, suit: str) -> int:
    return len(t.of_suit(t.me, t.suit_named(suit)))


def _could_be_trumped(t: Truth, card: str) -> bool:
    return t.suit(t.mine(card)) is not t.trump and any(map(t.may_trump, t.foes))


TRICK: Clauses = {
    "NAME's CARD is winning and only a trump can beat it": lambda t, name, card: (
        t.is_winning(name, card) and t.is_top(t.best)
    ),
    "NAME's CARD is winning with only NAME to come": lambda t, name, card, last: (
        t.is_winning(name, card) and t.to_come == [t.seat(last)]
    ),
    "NAME's CARD is winning": Truth.is_winning,
    "NAME's CARD is sure to win the trick": lambda t, name, card: (
        t.is_winning(name, card) and t.stands(t.best)
    ),
    "your CARD is sure to win the trick": lambda t, card: (
        t.is_called(t.card, card) and t.takes_over(t.card) and t.stands(t.card)
    ),
    "you can't beat NAME's CARD": lambda t, name, card: (
        t.is_winning(name, card)
        and not any(t.takes_over(action.card) for action in t.hand.view_on_turn.legal)
    ),
    "your CARD (?:is enough to beat|beats) NAME's CARD": lambda t, mine, name, card: (
        t.is_called(t.card, mine) and t.is_winning(name, card) and t.takes_over(t.card)
    ),
    "NAME (?:plays after you and could|may yet) (?:beat|trump) NAME's CARD": lambda t, by, *best: (
        _is_next(t, by) and t.is_winning(*best) and t.may_beat(t.seat(by), t.best)
    ),
    "NAME plays after you and could (?:beat|overtrump) your CARD": lambda t, by, card: (
        _is_next(t, by) and t.may_beat(t.seat(by), t.mine(card))
    ),
    "NAME has no SUIT left and could trump NAME's CARD": lambda t, by, suit, *best: (
        _cannot_follow(t, by, suit) and t.may_trump(t.seat(by)) and t.is_winning(*best)
    ),
    "you have to go over it": lambda t: all(
        t.takes_over(action.card) for action in t.hand.view_on_turn.legal
    ),
    "you play last": lambda t: not t.to_come,
    "your CARD would be no harder to beat": lambda t, card: (
        t.stands(t.mine(card)) == t.stands(t.best)
    ),
    "Walter would have to lead next if NAME's CARD won": lambda t, name, card: (
        name == "Walter" and t.is_winning(name, card) and len(t.held) > 1
    ),
    "if they take this trick (you are euchred|they have their point)": lambda t, loss: (
        t.won[1] == 2 and t.making == ("euchred" in loss)
    ),
    "one more trick makes your point": lambda t: t.won[0] == 2 and t.making,
    "one more trick euchres NAME": lambda t, name: (
        t.won[0] == 2 and t.table.made.maker == t.seat(name) != t.partner
    ),
    "one more trick stops the march": lambda t: t.won[0] == 0 and not t.making,
    "winning here would cost your CARD and leave you to lead": lambda t, card: t.takes_over(
        t.mine(card)
    ),
    "you can let this trick go": lambda t: not t.takes_over(t.card),
    "you must follow suit": lambda t: t.suit(t.card) is t.table.led,
}

CARDS: Clauses = {
    r"your CARD is the highest SUIT left(?: \(the CARD was turned down\))?": lambda t, c, s, up: (
        t.is_top(t.mine(c))
        and t.suit(t.mine(c)) is t.suit_named(s)
        and not any(t.is_over(other, t.mine(c)) for other in t.held)
        and (not up or (t.is_called(t.table.up, up) and t.table.round == 2))
    ),
    "nobody else has a SUIT above your CARD": lambda t, _, card: t.is_top(t.mine(card)),
    "only a trump can beat your CARD": lambda t, card: t.is_top(t.mine(card)),
    "nothing can beat your right bower": lambda t: right_bower(t.trump) in t.held,
    "your CARD will win a trick whenever you play it": lambda t, card: (
        t.suit(t.mine(card)) is t.trump and t.is_top(t.mine(card)) and t.takes_over(t.mine(card))
    ),
    "the other side cannot beat any card that you hold": lambda t: all(map(t.stands, t.held)),
    "the other side has no trumps left": lambda t: not any(t.of_suit(s, t.trump) for s in t.foes),
    "the other side may still have trumps to use on your side suits": lambda t: any(
        map(t.may_trump, t.foes)
    ),
    "your CARD could be trumped": _could_be_trumped,
    "NAME has no SUIT left and (?:may be able to trump|could trump that suit)": (
        lambda t, by, suit: _cannot_follow(t, by, suit) and t.may_trump(t.seat(by))
    ),
    "NAME has no SUIT left": _cannot_follow,
    "NAME picked up the CARD": lambda t, name, card: gets_up(t, name, card) and t.table.picked_up,
    "the CARD and CARD are still out": _is_against,
    "the CARD is still out": _is_against,
    "both bowers are still out": lambda t: _is_against(t, "right bower", "left bower"),
    "NUM higher SUIT are still out": lambda t, n, suit: any(
        t.suit(card) is t.suit_named(suit) and t.outranking(card) == count_of(n)
        for card in (t.card, t.rival_card)
    ),
    "you hold the top two SUIT": lambda t, suit: (
        sum(map(t.is_top, t.of_suit(t.me, t.suit_named(suit)))) >= 2
    ),
    "which puts your CARD at risk": lambda t, card: any(
        t.is_over(other, t.mine(card)) for seat in t.foes for other in t.may_hold(seat)
    ),
    "Walter may hold a higher SUIT": lambda t, _: t.may_beat(t.partner, t.card),
    "a trump lead could pull a trump from Walter too": lambda t: t.may_trump(t.partner),
    "Walter made trumps and none has been led yet": lambda t: (
        t.table.made.maker == t.partner
        and all(t.suit(trick[0].card) is not t.trump for trick in t.table.tricks)
    ),
    "NAME made trumps, and a trump lead usually helps the maker": lambda t, name: (
        t.table.made.maker == t.seat(name) != t.partner
    ),
    "your CARD may be the card that stops NAME's march at the end": lambda t, card, name: (
        t.is_top(t.mine(card)) and t.table.made.maker == t.seat(name) and not t.won[0]
    ),
    "SUIT have been led already and SUIT have not": lambda t, old, new: (
        {t.suit_named(old), t.suit_named(new)} & {t.suit(each[0].card) for each in t.table.tricks}
        == {t.suit_named(old)}
    ),
    "more SUIT than SUIT are still out": lambda t, more, fewer: (
        len(t.out(t.suit_named(more))) > len(t.out(t.suit_named(fewer)))
    ),
    "fewer cards outrank your CARD than your CARD": lambda t, better, worse: (
        t.outranking(t.mine(better)) < t.outranking(t.mine(worse))
    ),
    "your CARD is harder to beat than your CARD": lambda t, better, worse: (
        t.outranking(t.mine(better)) < t.outranking(t.mine(worse))
    ),
    "your CARD is lower than your CARD": lambda t, low, high: (
        strength(t.mine(low), t.trump) < strength(t.mine(high), t.trump)
    ),
    "your CARD is a trump": lambda t, card: t.suit(t.mine(card)) is t.trump,
    "your CARD (?:guards|may come good behind) your CARD": lambda t, low, high: any(
        t.is_called(card, high) and t.is_over(card, t.mine(low)) for card in t.held
    ),
    "your CARD will still look after SUIT": lambda t, top, suit: any(
        t.is_called(card, top) and t.is_top(card) and card != t.card
        for card in t.of_suit(t.me, t.suit_named(suit))
    ),
    "the CARD is your only SUIT": _only_card,
    "the CARD is your last card": lambda t, card: t.held == (t.mine(card),),
    "you have fewer SUIT than SUIT": lambda t, fewer, more: _held(t, fewer) < _held(t, more),
    "you have NUM SUIT but one SUIT": lambda t, n, suit, other: (
        (_held(t, suit), _held(t, other)) == (count_of(n), 1)
    ),
    "you (?:have|hold) NUM SUIT": lambda t, n, suit: _held(t, suit) == count_of(n),
    rf"your ((?:{CARD_WORDS}(?:, | and ))+{CARD_WORDS}) are equals here": lambda t, cards: (
        are_equals(t, *re.split(", | and ", cards))
    ),
    "it makes no difference which (?:card )?goes": lambda t: len(t.hand.view_on_turn.legal) > 1,
    "the euchre is certain": lambda t: t.results() == {-2 if t.making else 2},
    "(your|the other) side gets one point whatever happens": lambda t, side: (
        t.results() == {1 if side == "your" else -1}
    ),
    "the game is sure to be (won|lost)": lambda t, fate: (
        min(t.results()) >= t.needs[0] if fate == "won" else -max(t.results()) >= t.needs[1]
    ),
}

# What to do must be the move itself, and what is to be kept must be another card in the hand.
ADVICE: Clauses = {
    "(?:overtrump|trump|trump high) with the CARD": lambda t, card: (
        t.is_called(t.card, card) and t.takes_over(t.card) and t.suit(t.card) is t.trump
    ),
    "(?:go up|take it|overtake|take over from Walter) with the CARD(?: to get the lead)?": (
        lambda t, card: t.is_called(t.card, card) and t.takes_over(t.card)
    ),
    "(?:draw trumps first with the|help to draw theirs with your) CARD": lambda t, card: (
        t.is_called(t.card, card) and t.suit(t.card) is t.trump
    ),
    "throw the CARD": lambda t, card: (
        t.is_called(t.card, card) and t.suit(t.card) is not t.table.led
    ),
    "(?:play|lead|lead low with|discard|run them, starting with) the CARD(?: first)?": (
        lambda t, card: t.is_called(t.card, card)
    ),
    "(?:throw|lead|discard) the SUIT": lambda t, suit: t.suit(t.card) is t.suit_named(suit),
    "(?:before|ahead of) the CARD": lambda t, card: t.is_called(t.rival_card, card),
    "keep your CARD(?: in case one is led|, which has fewer rivals)?": lambda t, card: t.is_called(
        t.rival_card, card
    ),
    "(?:keep|save) (?:your|the) SUIT(?: for later)?": lambda t, suit: (
        t.suit(t.rival_card) is t.suit_named(suit) is not t.suit(t.card)
    ),
    "keep a card in each suit": lambda t: len(t.of_suit(t.me, t.suit(t.card))) > 1,
    "be ready to trump SUIT": lambda t, suit: (
        t.of_suit(t.me, t.suit_named(suit)) == [t.card] and _held(t, "trumps")
    ),
    "work towards trumping them|wait for a chance to trump": lambda t: _held(t, "trumps"),
    "hope that Walter can trump": lambda t: t.may_trump(t.partner),
    "which is less likely to be trumped": lambda t: (
        len(t.out(t.suit(t.card))) > len(t.out(t.suit(t.rival_card)))
    ),
    "to (?:draw|flush out) (?:them|their trumps|a trump from the makers)": lambda t: (
        t.suit(t.card) is t.trump and any(map(t.may_trump, t.foes))
    ),
    "make NAME find a better card": _is_next,
    "make NAME spend a trump to win it": lambda t, name: (
        not t.of_suit(t.seat(name), t.suit(t.card))
    ),
    "still have a winner behind it": lambda t: len(t.of_suit(t.me, t.suit(t.card))) > 1,
    "make them (?:spend a good card|throw a card that they may need"
    "|choose what to keep for the last trick)": lambda t: not t.table.trick,
}
