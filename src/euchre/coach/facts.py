"""What a seat can be sure of in the play of a hand. All of it comes from its View."""

from functools import cached_property, lru_cache

from euchre.coach.words import card_name, rank_name, who
from euchre.game.cards import (
    Card,
    Cards,
    Rank,
    Suit,
    beats,
    in_suit,
    playable,
    right_bower,
    strength,
    suit_of,
)
from euchre.game.knowledge import Knowledge, shown_voids
from euchre.game.seats import Seat, partner_of, team_of
from euchre.game.table import Played, winning
from euchre.game.variant import TRICKS_TO_MAKE
from euchre.game.view import View


class Facts:
    def __init__(self, view: View) -> None:
        self.view = view
        self.table = table = view.table
        self.trump = table.made.trump
        self.maker = table.made.maker
        self.held = view.held
        self.trumps = in_suit(self.held, self.trump, self.trump)
        self.partner = partner_of(view.seat)
        self.making = team_of(self.maker) == team_of(view.seat)
        self.opponents = tuple(s for s in table.playing if not self.is_ours(s))
        self._knowledge = Knowledge.of(view)
        self._voids = shown_voids(table)
        playing = table.playing
        self._in_play = {card for seat in playing for card in self._knowledge.possible[seat]}

    def is_ours(self, seat: Seat) -> bool:
        return team_of(seat) == team_of(self.view.seat)

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) is self.trump

    def height(self, card: Card) -> int:
        return strength(card, self.trump)

    def mine(self, card: Card) -> Cards:
        """This seat's cards in the suit of `card`, highest first."""
        cards = in_suit(self.held, self.suit(card), self.trump)
        return tuple(sorted(cards, key=self.height, reverse=True))

    def out(self, suit: Suit) -> Cards:
        """The cards of a suit that another player may still play, highest first."""
        cards = in_suit(self._in_play, suit, self.trump)
        return tuple(sorted(cards, key=self.height, reverse=True))

    def above(self, card: Card) -> Cards:
        """Those of its suit that beat it."""
        return tuple(c for c in self.out(self.suit(card)) if self.height(c) > self.height(card))

    def against(self, card: Card) -> Cards:
        """Those of them that an opponent may hold."""
        possible = self._knowledge.possible
        return tuple(c for c in self.above(card) if any(c in possible[s] for s in self.opponents))

    @property
    def playable(self) -> Cards:
        return playable(self.held, self.table.led, self.trump)

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether no card that still matters, unseen or winning this trick, lies between them."""
        if self.suit(card) is not self.suit(other) or self.above(card) != self.above(other):
            return False
        return not self.table.trick or self.wins(card) == self.wins(other)

    def has_shown_out(self, seat: Seat, suit: Suit) -> bool:
        return suit in self._voids[seat]

    def may_trump(self, seat: Seat) -> bool:
        """Whether the seat is in the hand and may hold a trump."""
        possible = self._knowledge.possible[seat]
        return not self.table.sits_out(seat) and bool(in_suit(possible, self.trump, self.trump))

    def may_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to lack a side suit, and may hold a trump."""
        return suit is not self.trump and self.has_shown_out(seat, suit) and self.may_trump(seat)

    def beaters(self, seat: Seat, card: Card) -> Cards:
        """What the seat may hold that would take a trick from `card`."""
        return tuple(c for c in self._knowledge.possible[seat] if beats(c, card, self.trump))

    def was_led(self, suit: Suit) -> bool:
        return any(self.suit(trick[0].card) is suit for trick in self.table.tricks)

    @property
    def trumps_against(self) -> bool:
        return any(map(self.may_trump, self.opponents))

    @cached_property
    def to_come(self) -> tuple[Seat, ...]:
        """The seats that play to this trick after this one."""
        seats = [self.view.seat]
        for _ in range(self.table.trick_size - len(self.table.trick) - 1):
            seats.append(self.table.next_to_play(seats[-1]))
        return tuple(seats[1:])

    def threat(self, card: Card) -> Seat | None:
        """An opponent still to play who may be able to beat `card`."""
        seats = (s for s in self.to_come if not self.is_ours(s) and self.beaters(s, card))
        return next(seats, None)

    @cached_property
    def best(self) -> Played:
        return winning(self.table.trick, self.trump)

    def wins(self, card: Card) -> bool:
        """Whether it beats what is on the table so far."""
        return beats(card, self.best.card, self.trump)

    @cached_property
    def tricks(self) -> tuple[int, int]:
        """Ours, then theirs."""
        won, team = self.table.tricks_won, team_of(self.view.seat)
        return won[team], won[1 - team]

    @property
    def prize(self) -> str | None:
        """What one more trick would settle."""
        ours, theirs = self.tricks
        if ours == TRICKS_TO_MAKE - 1:
            return "makes your point" if self.making else f"euchres {who(self.maker)}"
        if not self.making and not ours and theirs >= TRICKS_TO_MAKE:
            return "stops the march"
        return None

    def name(self, card: Card) -> str:
        return card_name(card, self.trump)

    def rank(self, card: Card) -> str:
        return rank_name(card, self.trump)

    def noun(self, card: Card) -> str:
        """ "club", or "trump"."""
        return "trump" if self.is_trump(card) else card.suit.singular

    @property
    def trump_noun(self) -> str:
        return "trump" if len(self.trumps) == 1 else "trumps"

    def top(self, card: Card) -> str:
        """That a top card is one, and why, if it is thanks to the turned-up card."""
        up, noun = self.table.up, self.noun(card)
        if card != self.mine(card)[0]:
            return f"nobody else has a {noun} above your {self.name(card)}"
        buried = self.table.round == 2 and self.suit(up) is self.suit(card)
        note = f" (the {self.rank(up)} was turned down)"
        note *= buried and self.height(up) > self.height(card)
        return f"your {self.name(card)} is the highest {noun} left{note}"

    def unbeatable(self, card: Card) -> str:
        """The same, for a card that is about to be played."""
        if card.rank is Rank.ACE and not self.is_trump(card) and self.trumps_against:
            return f"only a trump can beat your {card.name}"
        if card == right_bower(self.trump):
            return "nothing can beat your right bower"
        return self.top(card)

    def can_wait(self, trump: Card) -> str:
        return f"your {self.name(trump)} will win a trick whenever you play it"

    def more_out(self, card: Card, other: Card) -> str:
        return f"more {card.suit.plural} than {other.suit.plural} are still out"

    @property
    def winner(self) -> str:
        """The card that holds the trick: "Walter's ace"."""
        seat, card = self.best
        words = self.rank(card) if self.suit(card) is self.table.led else self.name(card)
        return f"{who(seat)}'s {words}"


@lru_cache(maxsize=1)
def facts_of(view: View) -> Facts:
    """One hint asks about the same position several times."""
    return Facts(view)
