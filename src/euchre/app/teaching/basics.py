"""What a newcomer needs before any bid: one idea to a step, and a card to tap."""

from typing import NamedTuple

from euchre.game.cards import HEARTS, NO_TRUMP, SPADES, Card, Suit, parse_cards
from euchre.game.table import Played, winning


class Basic(NamedTuple):
    title: str
    text: str
    cards: str
    why: str
    """Said of the winning card."""
    trump: Suit = NO_TRUMP
    is_trick: bool = True
    """The cards are then those of the four seats, from the player's left."""

    @property
    def winner(self) -> Card:
        return winning(tuple(Played(0, card) for card in parse_cards(self.cards)), self.trump).card


BASICS = (
    Basic(
        "The pack",
        "Euchre uses 24 cards: these six in each suit, from lowest to highest. "
        "Tap the highest card.",
        "9S TS JS QS KS AS",
        "The ace is the highest, and the 9 is the lowest.",
        is_trick=False,
    ),
    Basic(
        "A trick",
        "Each player plays one card: that is a trick. The highest card wins it. Tap the winner.",
        "TC 9C KC QC",
        "The king is the highest, so {right} takes the trick.",
    ),
    Basic(
        "The first card",
        "Everyone must play the first card’s suit if they can. Another suit loses. "
        "Spades came first: tap the winner.",
        "TS 9S AD QS",
        "The queen is the highest spade. The ace is a diamond, so it loses.",
    ),
    Basic(
        "Three tricks",
        "You and {partner} are partners, and want three of the five tricks. "
        "You have two: tap the card that wins your third.",
        "QD AD KD 9D",
        "The ace wins, and a trick for {partner} is a trick for you.",
    ),
    Basic(
        "Trumps",
        "Each deal, one suit is chosen as trumps, and beats every other suit. "
        "Hearts are trumps: tap the winner.",
        "AC KC 9H QC",
        "Even the smallest trump beats an ace of another suit.",
        HEARTS,
    ),
    Basic(
        "The right bower",
        "The jack of trumps is the best card of all: the right bower. "
        "Hearts are trumps: tap the winner.",
        "KH 9H AH JH",
        "The jack of hearts is the right bower, and beats even the ace.",
        HEARTS,
    ),
    Basic(
        "The left bower",
        "The other jack of that colour is the second-best trump: the left bower. "
        "Hearts are trumps: tap the winner.",
        "AH JD KH TH",
        "The jack of diamonds is red, so it is the left bower and counts as a heart.",
        HEARTS,
    ),
    Basic(
        "Both bowers",
        "Now spades are trumps, so the two black jacks are the bowers. Tap the winner.",
        "AS JC JS JH",
        "The jack of spades is the right bower, and the jack of clubs comes second.",
        SPADES,
    ),
)
