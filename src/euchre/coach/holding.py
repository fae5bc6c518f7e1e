"""A bidder's cards, as they would be with one suit as trumps."""

from euchre.game.cards import (
    BENNY,
    NO_TRUMP,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    in_suit,
    strength,
    suit_of,
)
from euchre.game.table import Phase
from euchre.game.view import View

# By `Holding.looks`.
FAIR, STRONG = 5, 7


def ranked(cards: Cards, trump: Suit) -> Cards:
    return tuple(sorted(cards, key=lambda card: (-strength(card, trump), str(card))))


def sure_trump_tricks(trumps: Cards, missing: Cards, trump: Suit) -> int:
    """However they are played, each missing trump beats at most one. `trumps` are highest first."""
    over = (sum(strength(c, trump) > strength(own, trump) for c in missing) for own in trumps)
    return max([0, *(count - beaten for count, beaten in enumerate(over, start=1))])


def is_bidding(view: View) -> bool:
    """Counting the dealer's choice of going alone, after naming trumps blind."""
    return view.table.phase in (Phase.BID, Phase.GO_ALONE)


class Holding:
    def __init__(self, view: View, trump: Suit) -> None:
        table = view.table
        self.suit = trump
        is_offered = table.round == 1 and (table.up.suit is trump or table.up == BENNY)
        self.takes_up = is_bidding(view) and is_offered and view.seat == table.dealer
        cards = ranked((*view.held, *[table.up] * self.takes_up), trump)
        self.trumps = in_suit(cards, trump, trump)
        self.side = cards[len(self.trumps) :]
        if self.takes_up and self.side:
            discard = min(reversed(self.side), key=self._use)
            self.side = tuple(card for card in self.side if card != discard)
        self.aces = tuple(card for card in self.side if card.rank is Rank.ACE)
        self.all_trumps = ranked(in_suit(table.variant.pack, trump, trump), trump)
        self.bowers = tuple(card for card in self.trumps if card.rank in (Rank.JACK, Rank.JOKER))
        """With the Benny, where there is one."""
        buried = {*table.put_under, *[table.up] * (table.round == 2)}
        self._missing = ranked(tuple(set(table.variant.pack) - {*cards, *buried}), trump)
        self.missing_trumps = in_suit(self._missing, trump, trump)

    def _use(self, card: Card) -> tuple[bool, int]:
        return card.rank is Rank.ACE, sum(other.suit is card.suit for other in self.side)

    @property
    def voids(self) -> tuple[Suit, ...]:
        held = {self.suit, *(suit_of(card, self.suit) for card in self.side)}
        return tuple(suit for suit in SUITS if suit not in held)

    def _over(self, card: Card) -> int:
        """How many cards of its suit that others may hold would beat it."""
        others = in_suit(self._missing, suit_of(card, self.suit), self.suit)
        return sum(strength(other, self.suit) > strength(card, self.suit) for other in others)

    def _is_guarded(self, cards: Cards) -> bool:
        """Whether one of a suit has a guard for each card over it."""
        return any(self._over(card) < len(cards) - place for place, card in enumerate(cards))

    @property
    def winners(self) -> Cards:
        """The side cards that are top of their suits, as the queen is behind the ace and king."""
        return tuple(card for card in self.side if not self._over(card))

    @property
    def losers(self) -> Cards:
        return tuple(card for card in self.side if self._over(card))

    @property
    def unstopped(self) -> tuple[Suit, ...]:
        """With no trumps, the suits in which others could take every trick."""
        return tuple(s for s in SUITS if not self._is_guarded(in_suit(self.side, s, self.suit)))

    @property
    def looks(self) -> int:
        """How good it looks at the kitchen table: 6 is worth a thought, 8 a call, 11 a loner."""
        if self.suit is NO_TRUMP:
            return 3 * len(self.trumps) + 2 * len(self.winners) + len(self.aces)
        return 2 * len(self.trumps) + len(self.bowers) + len(self.aces)

    @property
    def looks_enough(self) -> bool:
        return len(self.trumps) > 2 or len(self.bowers) > 1

    @property
    def stops_a_loner(self) -> bool:
        return self._is_guarded(self.trumps)
