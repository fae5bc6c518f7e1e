"""A bidder's cards, as they would be with one suit as trumps."""

from euchre.game.cards import SUITS, Card, Cards, Rank, Suit, in_suit, strength, suit_of
from euchre.game.table import Phase
from euchre.game.view import View


def ranked(cards: Cards, trump: Suit) -> Cards:
    return tuple(sorted(cards, key=lambda card: (-strength(card, trump), str(card))))


def is_bidding(view: View) -> bool:
    """Counting the dealer's choice of going alone, after naming trumps blind."""
    return view.table.phase in (Phase.BID, Phase.GO_ALONE)


class Holding:
    def __init__(self, view: View, trump: Suit) -> None:
        table = view.table
        self.suit = trump
        self.takes_up = is_bidding(view) and table.round == 1 and view.seat == table.dealer
        cards = ranked((*view.held, *[table.up] * self.takes_up), trump)
        self.trumps = in_suit(cards, trump, trump)
        self.side = cards[len(self.trumps) :]
        if self.takes_up and self.side:
            discard = min(reversed(self.side), key=self._use)
            self.side = tuple(card for card in self.side if card != discard)
        self.aces = tuple(card for card in self.side if card.rank is Rank.ACE)
        self.all_trumps = ranked(in_suit(table.variant.pack, trump, trump), trump)
        above_the_ace = self.all_trumps[: self.all_trumps.index(Card(Rank.ACE, trump))]
        self.bowers = tuple(card for card in self.trumps if card in above_the_ace)
        """With the Benny, where there is one."""

    def _use(self, card: Card) -> tuple[bool, int]:
        return card.rank is Rank.ACE, sum(other.suit is card.suit for other in self.side)

    @property
    def voids(self) -> tuple[Suit, ...]:
        held = {self.suit, *(suit_of(card, self.suit) for card in self.side)}
        return tuple(suit for suit in SUITS if suit not in held)

    @property
    def losers(self) -> Cards:
        """The side cards that are neither aces nor kings behind their aces."""
        winners = {*self.aces, *(Card(Rank.KING, ace.suit) for ace in self.aces)}
        return tuple(card for card in self.side if card not in winners)

    @property
    def looks(self) -> int:
        """How good it looks at the kitchen table: 6 is worth a thought, 8 a call, 11 a loner."""
        return 2 * len(self.trumps) + len(self.bowers) + len(self.aces)

    @property
    def stops_a_loner(self) -> bool:
        """Whether some trump has a guard for each trump above it."""
        missing = [card for card in self.all_trumps if card not in self.trumps]
        return any(
            sum(strength(other, self.suit) > strength(card, self.suit) for other in missing)
            <= len(self.trumps) - place
            for place, card in enumerate(self.trumps, start=1)
        )
