"""What a seat can be sure of once trumps are made. All of it comes from its View."""

from functools import cached_property, lru_cache

from euchre.coach.holding import ranked, sure_trump_tricks
from euchre.game.actions import Action
from euchre.game.cards import Card, Cards, Suit, beats, in_suit, strength, suit_of
from euchre.game.knowledge import Knowledge, shown_voids
from euchre.game.seats import Seat, partner_of, team_of
from euchre.game.table import Phase, Played, winning
from euchre.game.view import View


class Facts:
    def __init__(self, view: View) -> None:
        self.view = view
        self.table = table = view.table
        self.trump = table.made.trump
        self.has_trumps = table.made.has_trumps
        self.maker = table.made.maker
        self.held = ranked(view.held, self.trump)
        self.trumps = in_suit(self.held, self.trump, self.trump)
        self.side = self.held[len(self.trumps) :]
        self.partner = partner_of(view.seat)
        self.making = self.is_ours(self.maker)
        self.opponents = tuple(seat for seat in table.playing if not self.is_ours(seat))
        won, team = table.tricks_won, team_of(view.seat)
        self.our_tricks, self.their_tricks = won[team], won[1 - team]
        self._voids = shown_voids(table)
        possible = Knowledge.of(view).possible
        self._possible = [() if table.sits_out(s) else cards for s, cards in enumerate(possible)]
        self._in_play = ranked(tuple(set().union(*self._possible)), self.trump)

    def is_ours(self, seat: Seat) -> bool:
        return team_of(seat) == team_of(self.view.seat)

    @property
    def against_a_loner(self) -> bool:
        return self.table.made.alone and not self.making

    @property
    def maker_was_stuck(self) -> bool:
        table = self.table
        return table.rules.stick_the_dealer and table.round == 2 and self.maker == table.dealer

    @property
    def is_late(self) -> bool:
        """Whether so few cards are left that one layout of them can decide the matter."""
        return len(self.held) <= 3

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) is self.trump

    def height(self, card: Card) -> int:
        return strength(card, self.trump)

    def mine(self, card: Card) -> Cards:
        """This seat's cards in the suit of `card`, highest first."""
        return in_suit(self.held, self.suit(card), self.trump)

    def out(self, suit: Suit) -> Cards:
        """The cards of a suit that another player may still play, highest first."""
        return in_suit(self._in_play, suit, self.trump)

    def above(self, card: Card) -> Cards:
        """Those of its suit that beat it."""
        return tuple(c for c in self.out(self.suit(card)) if self.height(c) > self.height(card))

    def below(self, card: Card) -> Cards:
        return self.out(self.suit(card))[len(self.above(card)) :]

    def against(self, card: Card) -> Cards:
        """Those above it that an opponent may hold."""
        return tuple(
            c for c in self.above(card) if any(self.may_hold(s, c) for s in self.opponents)
        )

    @property
    def their_pickup(self) -> Card | None:
        """The turned-up card, while an opponent may still hold it. Hardly anyone discards that."""
        up, dealer = self.table.up, self.table.dealer
        return up if dealer in self.opponents and self.may_hold(dealer, up) else None

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether no card that still matters, unseen or winning this trick, lies between them."""
        if self.suit(card) is not self.suit(other) or self.above(card) != self.above(other):
            return False
        return not self.table.trick or self.wins(card) == self.wins(other)

    def may_hold(self, seat: Seat, card: Card) -> bool:
        return card in self._possible[seat]

    def possible(self, seat: Seat) -> Cards:
        return self._possible[seat]

    def has_shown_out(self, seat: Seat, suit: Suit) -> bool:
        return suit in self._voids[seat]

    def may_trump(self, seat: Seat) -> bool:
        return any(map(self.is_trump, self._possible[seat]))

    def may_trump_in(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to lack a side suit, and may hold a trump."""
        is_side = self.has_trumps and suit is not self.trump
        return is_side and self.has_shown_out(seat, suit) and self.may_trump(seat)

    def let_a_trick_go(self, seat: Seat) -> bool:
        """Whether it has thrown a side card on an opponent's, where any trump would have won."""
        return any(
            self.suit(card) not in (self.suit(trick[0].card), self.trump)
            and not self.is_trump((best := winning(trick[:place], self.trump)).card)
            and team_of(best.seat) != team_of(seat)
            for trick in self.table.tricks
            for place, (player, card) in enumerate(trick)
            if player == seat
        )

    def beaters(self, seat: Seat, card: Card) -> Cards:
        """What the seat may hold that would take a trick from `card`."""
        return tuple(other for other in self._possible[seat] if beats(other, card, self.trump))

    def was_led(self, suit: Suit) -> bool:
        return any(self.suit(trick[0].card) is suit for trick in self.table.tricks)

    @cached_property
    def their_trumps(self) -> Cards:
        """Those that an opponent may hold."""
        out = self.out(self.trump)
        return tuple(c for c in out if any(self.may_hold(seat, c) for seat in self.opponents))

    @property
    def trumps_against(self) -> bool:
        return bool(self.their_trumps)

    @cached_property
    def to_come(self) -> tuple[Seat, ...]:
        """The seats that play to this trick after this one."""
        seats = [self.view.seat]
        for _ in range(self.table.trick_size - len(self.table.trick) - 1):
            seats.append(self.table.next_to_play(seats[-1]))
        return tuple(seats[1:])

    @property
    def leads_through_the_maker(self) -> bool:
        return not self.making and self.to_come[:2] == (self.maker, self.partner)

    def threat(self, card: Card) -> Seat | None:
        """An opponent still to play who may be able to beat `card`."""
        seats = (s for s in self.to_come if not self.is_ours(s) and self.beaters(s, card))
        return next(seats, None)

    @cached_property
    def best(self) -> Played:
        return winning(self.table.trick, self.trump)

    def wins(self, card: Card) -> bool:
        """Whether it beats what is on the table so far."""
        return not self.table.trick or beats(card, self.best.card, self.trump)

    @property
    def partner_may_win(self) -> bool:
        return self.partner in self.to_come and bool(self.beaters(self.partner, self.best.card))

    def is_sure_after(self, card: Card) -> bool:
        """Whether playing it leaves this trick certain to be our side's."""
        if self.wins(card):
            return self.threat(card) is None
        return self.is_ours(self.best.seat) and self.threat(self.best.card) is None

    def stopper(self, gone: Card | None) -> Card | None:
        """A trump that still has a guard for each one that an opponent may hold above it."""
        trumps = [own for own in self.trumps if own != gone]
        guarded = (
            own for at, own in enumerate(trumps) if len(self.against(own)) < len(trumps) - at
        )
        return next(guarded, None)

    def sure_tricks(self, card: Card | None) -> tuple[int, int]:
        """The least that our side and theirs will take, once this card has gone."""
        ours, theirs = self.our_tricks, self.their_tricks
        kept = tuple(trump for trump in self.trumps if trump != card)
        ours += sure_trump_tricks(kept, self.their_trumps, self.trump)
        if card and self.table.phase is Phase.PLAY:
            ours += self.is_sure_after(card)
            is_lost = not self.wins(card) and not self.is_ours(self.best.seat)
            theirs += is_lost and not self.partner_may_win
        return ours, theirs


@lru_cache(maxsize=1)
def facts_of(view: View) -> Facts:
    """One hint asks about the same position several times."""
    return Facts(view)


def card_in(action: Action) -> Card | None:
    """The card that an action plays, discards or gives."""
    card: Card | None = getattr(action, "card", None)
    return card


def equals_of(view: View, action: Action) -> list[Action]:
    """The legal actions that cannot turn out differently from this one, highest first."""
    card = card_in(action)
    if card is None:
        return [action]
    facts = facts_of(view)
    by_card = {card_in(other): other for other in view.legal}
    return [by_card[own] for own in facts.held if own in by_card and facts.are_equals(card, own)]
