"""A position with every card face up, for checking what the coach says about it.

It shares nothing with the coach but the rules, so that a slip there is not repeated here.
"""

from random import Random

from euchre.game.actions import Action, Call, Discard, Play
from euchre.game.cards import (
    DECK,
    SUITS,
    Card,
    Suit,
    beats,
    left_bower,
    playable,
    right_bower,
    strength,
    suit_of,
)
from euchre.game.hand import Hand
from euchre.game.seats import NAMES, SEATS, Seat
from euchre.game.table import Played, winning

_PLAY_OUTS = 30


class Truth:
    def __init__(self, hand: Hand, action: Action, rival: Action | None) -> None:
        self.hand, self.table, self.action, self.rival = hand, hand.table, action, rival
        table = hand.table
        self.me, self.partner = table.turn, (table.turn + 2) % 4
        calls = [a.suit for a in (action, rival) if isinstance(a, Call)]
        self.trump = table.made.trump if table.contract else (*calls, table.up.suit)[0]
        self.holds = [hand.view(seat).held for seat in SEATS]
        self.held = self.holds[self.me]
        self.others = [s for s in table.playing if s != self.me]
        self.foes = [s for s in self.others if s != self.partner]
        self.card, self.rival_card = (
            a.card if isinstance(a, Play | Discard) else None for a in (action, rival)
        )
        self.needs = [table.rules.target - hand.score[(self.me + i) % 2] for i in (0, 1)]
        self.won = [table.tricks_won[(self.me + i) % 2] for i in (0, 1)]
        self.making = table.contract is not None and table.made.maker not in self.foes
        played = [seat for seat, _ in table.trick]
        self.to_come = [s for s in self.others if s not in played]

    def seat(self, name: str) -> Seat:
        return (self.me + NAMES.index(name)) % 4

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def suit_named(self, word: str) -> Suit:
        names = {suit.singular: suit for suit in SUITS} | {"trump": self.trump}
        return names[word.removesuffix("s")]

    def is_called(self, card: Card | None, words: str) -> bool:
        bowers = {right_bower(self.trump): "right bower", left_bower(self.trump): "left bower"}
        return card is not None and words in (card.name, bowers.get(card, card.rank.word))

    def named(self, words: str) -> Card:
        """A card given by its full name."""
        return next(card for card in DECK if self.is_called(card, words))

    def mine(self, words: str) -> Card:
        """A card in hand. A bare rank means the runner-up, or else the choice."""
        cards = self.held if " " in words else (self.rival_card, self.card)
        return next(card for card in cards if card and self.is_called(card, words))

    def of_suit(self, seat: Seat, suit: Suit) -> list[Card]:
        return [card for card in self.holds[seat] if self.suit(card) is suit]

    def is_over(self, card: Card, other: Card) -> bool:
        return self.suit(card) is self.suit(other) and beats(card, other, self.trump)

    def is_top(self, card: Card) -> bool:
        return not any(self.is_over(c, card) for seat in self.others for c in self.holds[seat])

    def holding(self, trump: Suit) -> list[Card]:
        """What the bidder would have with this suit as trumps, best first."""
        takes = self.table.passes == 3 and trump is self.table.up.suit
        cards = [*self.held, *[self.table.up] * takes]
        return sorted(cards, key=lambda card: -strength(card, trump))

    def trumps_in(self, trump: Suit) -> list[Card]:
        return [card for card in self.holding(trump) if suit_of(card, trump) is trump]

    def may_hold(self, seat: Seat) -> list[Card]:
        """For all that the player has seen."""
        table = self.table
        seen = {*self.hand.deal.dealt(self.me), *(card for _, card in table.played)}
        if not (table.picked_up and seat == table.dealer):
            seen.add(table.up)
        lacks = {
            self.suit(trick[0].card)
            for trick in (*table.tricks, table.trick)
            for who, card in trick
            if who == seat and self.suit(card) is not self.suit(trick[0].card)
        }
        cards = (card for card in DECK if card not in seen and self.suit(card) not in lacks)
        return list(cards) if self.holds[seat] and seat in self.others else []

    def may_beat(self, seat: Seat, card: Card) -> bool:
        return any(beats(other, card, self.trump) for other in self.may_hold(seat))

    def may_trump(self, seat: Seat) -> bool:
        return any(self.suit(card) is self.trump for card in self.may_hold(seat))

    def out(self, suit: Suit) -> set[Card]:
        return {c for seat in self.others for c in self.may_hold(seat) if self.suit(c) is suit}

    def outranking(self, card: Card) -> int:
        return sum(self.is_over(other, card) for other in self.out(self.suit(card)))

    @property
    def best(self) -> Card:
        return winning(self.table.trick, self.trump).card

    def is_winning(self, name: str, words: str) -> bool:
        holder = winning(self.table.trick, self.trump).seat
        return holder == self.seat(name) and self.is_called(self.best, words)

    def takes_over(self, card: Card) -> bool:
        return not self.table.trick or beats(card, self.best, self.trump)

    def stands(self, card: Card) -> bool:
        """Whether no opponent still to play holds anything that beats it."""
        waiting = (seat for seat in self.foes if seat in self.to_come)
        return not any(beats(c, card, self.trump) for seat in waiting for c in self.holds[seat])

    def results(self) -> set[int]:
        """Our net points when the hand is played out at random, many times over."""
        chance, ours = Random(0), self.me % 2
        endings = (
            self.table.variant.outcome(self.table.made, self._makers_tricks(chance)).score
            for _ in range(_PLAY_OUTS)
        )
        return {points[ours] - points[1 - ours] for points in endings}

    def _makers_tricks(self, chance: Random) -> int:
        table, holds = self.table, [list(cards) for cards in self.holds]
        seat, trick, tricks = self.me, table.trick, self.won[not self.making]
        while holds[seat]:
            led = self.suit(trick[0].card) if trick else None
            card = chance.choice(playable(tuple(holds[seat]), led, self.trump))
            holds[seat].remove(card)
            trick, seat = (*trick, Played(seat, card)), table.next_to_play(seat)
            if len(trick) == table.trick_size:
                seat, trick = winning(trick, self.trump).seat, ()
                tricks += seat % 2 == table.made.maker % 2
        return tricks
