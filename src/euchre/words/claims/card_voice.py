"""The names for cards, once trumps are made."""

from euchre.game.cards import Card, Cards, Suit, suit_of
from euchre.game.seats import team_of
from euchre.game.table import winning
from euchre.words.voice import SeatVoice, card_name, rank_name, ranks


class CardVoice:
    def __init__(self, voice: SeatVoice) -> None:
        self.voice, self.table = voice, voice.table
        contract = voice.table.made
        self.trump, self.has_trumps = contract.trump, contract.has_trumps
        self.maker_seat = contract.maker
        self.maker = voice.whom(contract.maker)
        self.is_making = contract.makers == team_of(voice.view.seat)
        self.a_trump = "a trump" if self.has_trumps else "the Benny"

    def name(self, card: Card) -> str:
        return card_name(card, self.trump)

    def rank(self, card: Card) -> str:
        return rank_name(card, self.trump)

    def own(self, card: Card) -> str:
        return f"{self.voice.your} {self.name(card)}"

    def own_rank(self, card: Card) -> str:
        return f"{self.voice.your} {self.rank(card)}"

    def noun(self, card: Card) -> str:
        return self.singular(suit_of(card, self.trump))

    def singular(self, suit: Suit) -> str:
        return "trump" if suit is self.trump else suit.singular

    def is_trump(self, card: Card) -> bool:
        return suit_of(card, self.trump) is self.trump

    def any_of(self, cards: Cards) -> str:
        """Those that could beat a card."""
        if len(cards) > 2:
            return f"a higher {self.noun(cards[0])}"
        if len(cards) == 2 and all(self.rank(card).endswith("bower") for card in cards):
            return "a bower"
        return ranks(cards, self.trump, "or")

    @property
    def winner(self) -> str:
        """The card that holds the trick, and whose it is."""
        seat, card = winning(self.table.trick, self.trump)
        follows = suit_of(card, self.trump) is self.table.led
        return f"{self.voice.whose(seat)} {self.rank(card) if follows else self.name(card)}"
