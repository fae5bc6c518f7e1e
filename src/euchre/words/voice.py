"""Who is speaking, and to whom: the pronouns and names that a claim is worded with."""

from collections.abc import Iterable, Sequence

from euchre.game.cards import DECK, Card, Cards, Suit, left_bower, right_bower
from euchre.game.seats import NAMES, SEATS, Seat, partner_of
from euchre.game.view import View
from euchre.words.phrases import listed

READER = NAMES[0]
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_THIRD_PERSON = {"are": "is", "have": "has"}


class Voice:
    """The coach speaking to the reader's seat. Any other seat speaks for itself."""

    def __init__(self, view: View, names: Sequence[str] | None = None) -> None:
        """Without names it is a hint, and whoever asks has Walter for a partner."""
        self.view, self.table = view, view.table
        self._names = names or [NAMES[(seat - view.seat) % len(SEATS)] for seat in SEATS]
        self.is_own = self._names[view.seat] != READER
        self.you, self.to_you, self.your, self.you_are = (
            ("I", "me", "my", "I am") if self.is_own else ("you", "you", "your", "you are")
        )
        self.partner_seat = partner_of(view.seat)
        self.partner = self.name(self.partner_seat)
        self.dealer = self.name(view.table.dealer)

    def name(self, seat: Seat) -> str:
        if seat == self.view.seat:
            return self.you
        return "you" if self._names[seat] == READER else self._names[seat]

    def whose(self, seat: Seat) -> str:
        if seat == self.view.seat:
            return self.your
        return "your" if self._names[seat] == READER else f"{self._names[seat]}’s"

    def does(self, seat: Seat, verb: str) -> str:
        """Another seat and its verb: "Rosa plays", "Rosa has", "you have"."""
        is_reader = self._names[seat] == READER
        return f"{self.name(seat)} {verb if is_reader else _THIRD_PERSON.get(verb, f'{verb}s')}"


def number(count: int) -> str:
    return _NUMBERS[count]


def so_many(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def colour(suit: Suit) -> str:
    return "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"


def other_colour(suit: Suit) -> str:
    return "black" if colour(suit) == "red" else "red"


def card_name(card: Card, trump: Suit) -> str:
    """ "9 of clubs", or "left bower"."""
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return bowers.get(card, card.name)


def rank_name(card: Card, trump: Suit) -> str:
    """For when the suit is plain: "9", or "left bower"."""
    return card_name(card, trump).partition(" of ")[0]


def ranks(cards: Cards, trump: Suit, conjunction: str = "and") -> str:
    """Cards of one suit, highest first: "both bowers and the 9", "the ace, 10 and 9"."""
    bowers = right_bower(trump), left_bower(trump)
    if conjunction == "and" and all(bower in cards for bower in bowers):
        benny = [f"the {card.name}" for card in cards if card not in DECK]
        rest = [f"the {card.rank.word}" for card in cards if card in DECK and card not in bowers]
        return listed([*benny, "both bowers", *rest])
    return "the " + listed((rank_name(card, trump) for card in cards), conjunction)


def side_cards(cards: Iterable[Card]) -> str:
    """ "king and 9 of clubs and 10 of hearts"."""
    suits: dict[Suit, list[str]] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card.rank.word)
    return listed(f"{listed(words)} of {suit.plural}" for suit, words in suits.items())
