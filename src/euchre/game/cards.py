"""The cards, and how they rank once trumps are made."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from euchre.game.errors import MalformedError, quoted


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NONE = ""
    """The Benny's: it is printed in no suit. Loop over SUITS to leave this out."""
    NO_TRUMP = "N"
    """Only ever called. No card is printed in it, so its one trump is the Benny, if in use."""

    @property
    def plural(self) -> str:
        return "no trumps" if self is Suit.NO_TRUMP else self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def same_colour(self) -> "Suit":
        """The other suit of this colour, which players call "next"."""
        return _SAME_COLOUR[self]


class Rank(StrEnum):
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    JOKER = "B"
    """The Benny's. Loop over RANKS to leave this out."""

    @property
    def word(self) -> str:
        """As a player writes it: "9", "10", "jack"."""
        return {Rank.NINE: "9", Rank.TEN: "10"}.get(self) or self.name.lower()


class Card(NamedTuple):
    """A card as printed. Its text is a rank and a suit, such as "TD"."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def name(self) -> str:
        """For the middle of a sentence: "jack of diamonds"."""
        return f"{self.rank.word} of {self.suit.plural}" if self.suit else "Benny"

    @property
    def title(self) -> str:
        """For a label: "Jack of Diamonds"."""
        return self.name.title().replace(" Of ", " of ")


Cards = tuple[Card, ...]

SUITS: tuple[Suit, ...] = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS
NO_TRUMP = Suit.NO_TRUMP
RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
LOW_RANKS = (Rank.NINE, Rank.TEN)
"""Those of a farmer's hand, and of going under."""
DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
BENNY = Card(Rank.JOKER, Suit.NONE)
DECK_WITH_BENNY: Cards = (*DECK, BENNY)

_SAME_COLOUR = {CLUBS: SPADES, SPADES: CLUBS, DIAMONDS: HEARTS, HEARTS: DIAMONDS}
_SAME_COLOUR |= {Suit.NONE: Suit.NONE, NO_TRUMP: NO_TRUMP}
_BY_TEXT = {str(card): card for card in DECK_WITH_BENNY}
_HEIGHT = {rank: height for height, rank in enumerate(Rank)}
_LOWEST_TRUMP = 10
_LEFT_BOWER = 20
_RIGHT_BOWER = 21
_BENNY = 22


def parse_card(text: object) -> Card:
    if isinstance(text, str) and text in _BY_TEXT:
        return _BY_TEXT[text]
    raise MalformedError(
        f"{quoted(text)} is not a card: write a rank (9 T J Q K A) and a suit (C D H S), as in TD"
    )


def parse_suit(text: object) -> Suit:
    if isinstance(text, str) and text in SUITS:
        return Suit(text)
    raise MalformedError(f"{quoted(text)} is not a suit: write C, D, H or S")


def parse_trump(text: object) -> Suit:
    """What a call names: a suit, or N for no trumps."""
    return NO_TRUMP if text == NO_TRUMP else parse_suit(text)


def parse_cards(text: str) -> Cards:
    """Read cards separated by spaces, such as "JD AD 9C"."""
    return tuple(map(parse_card, text.split()))


def right_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, trump)


def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, _SAME_COLOUR[trump])


def bowers(trump: Suit) -> Cards:
    """The right and the left. With no trumps there are none."""
    return () if trump is NO_TRUMP else (right_bower(trump), left_bower(trump))


def suit_of(card: Card, trump: Suit) -> Suit:
    """The suit that a card follows: the left bower and the Benny are trumps."""
    if card.rank is Rank.JACK and card.suit is _SAME_COLOUR[trump]:
        return trump
    return card.suit or trump


def strength(card: Card, trump: Suit) -> int:
    """Orders the cards of a suit, and puts every trump above every other card."""
    if suit_of(card, trump) is not trump:
        return _HEIGHT[card.rank]
    if card.rank is Rank.JACK:
        return _RIGHT_BOWER if card.suit is trump else _LEFT_BOWER
    return _LOWEST_TRUMP + _HEIGHT[card.rank] if card.suit else _BENNY


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """Whether `card` takes a trick from the card that is winning it."""
    contends = suit_of(card, trump) in (trump, suit_of(winning, trump))
    return contends and strength(card, trump) > strength(winning, trump)


def in_suit(cards: Iterable[Card], suit: Suit | None, trump: Suit) -> Cards:
    return tuple(card for card in cards if suit_of(card, trump) is suit)


def playable(held: Cards, led: Suit | None, trump: Suit) -> Cards:
    """Follow suit if you can; otherwise play anything."""
    return in_suit(held, led, trump) or held
