"""The likely deals of the unseen cards, and how the hand would go on each after a given card."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.bits import highest
from euchre.bots.guessing import TRIES, likely_deals
from euchre.bots.playouts import PlayOuts
from euchre.bots.position import Position
from euchre.bots.translate import card_numbers, mask_of, position_of
from euchre.coach.claims.gains import Layout, Lie
from euchre.game.cards import Card, Suit, in_suit, suit_of
from euchre.game.seats import SEATS, Seat, partner_of, team_of
from euchre.game.view import View

DEALS = 160
# On the likely deals, a winner takes the trick at least this often, and a loser at most this.
LIKELY, UNLIKELY = 0.6, 0.2
# A chance that is worth playing for, and one that is so only for want of a better.
FAIR, WORTH_A_TRY = 0.25, 0.12


class Taken(NamedTuple):
    """A trick: who won it and with what, what was led, and what the seat played."""

    seat: Seat
    card: Card
    lead: Card
    own: Card


class Course(NamedTuple):
    """The rest of a hand, played by the maxims. The first trick is the one on the table."""

    net: int
    tricks: tuple[Taken, ...]


class Likely:
    def __init__(self, view: View) -> None:
        self._view, self._trump = view, view.table.made.trump
        deals = likely_deals(view, TRIES, DEALS)
        self._deals = [deal for deal, _ in deals]
        self.shares = [share for _, share in deals]
        self._numbers = card_numbers(self._trump)
        self._cards = {number: card for card, number in self._numbers.items()}
        self._courses: dict[Card, list[Course]] = {}

    def chance(self, happens: Iterable[bool]) -> float:
        """Of something that is so or not on each deal."""
        shares = (share for share, is_so in zip(self.shares, happens, strict=True) if is_so)
        return sum(shares) / max(sum(self.shares), 1)

    def where(self, layout: Layout) -> list[bool]:
        """On which deals the cards lie so."""
        test = self._test(layout)
        slots = [p.HELD + seat for seat in layout.seats]
        among = all if layout.lie in (Lie.LACKS, Lie.CANNOT_TRUMP) else any
        return [among(test(deal[slot]) for slot in slots) for deal in self._deals]

    def can_trump(self, seat: Seat, suit: Suit) -> float:
        return self.chance(self.where(Layout(Lie.CAN_TRUMP, (seat,), suit)))

    def has(self, seat: Seat, what: Card | Suit) -> float:
        return self.chance(self.where(Layout(Lie.HAS, (seat,), what)))

    def courses(self, card: Card) -> list[Course]:
        if card not in self._courses:
            on_table = mask_of((played for _, played in self._view.table.trick), self._trump)
            nets, tricks = self._play_outs.courses(self._numbers[card], on_table)
            self._courses[card] = list(map(self._course, self._deals, nets, tricks))
        return self._courses[card]

    def this_trick(self, card: Card, test: Callable[[Taken], bool]) -> float:
        return self.chance(test(course.tricks[0]) for course in self.courses(card))

    def holds(self, card: Card) -> float:
        """That no opponent takes the trick, once this card is played to it."""
        team = team_of(self._view.seat)
        return self.this_trick(card, lambda trick: team_of(trick.seat) == team)

    def wins(self, card: Card) -> float:
        return self.this_trick(card, lambda trick: trick.card == card)

    def partner_wins(self, card: Card) -> float:
        partner = partner_of(self._view.seat)
        return self.this_trick(card, lambda trick: trick.seat == partner)

    def trumped_by(self, seats: Iterable[Seat], card: Card) -> float:
        """That one of these takes the trick by trumping."""
        among = tuple(seats)
        return self.this_trick(card, lambda trick: trick.seat in among and self.was_trumped(trick))

    def wins_later(self, kept: Card, card: Card) -> float:
        courses = self.courses(card)
        return self.chance(any(t.card == kept for t in course.tricks) for course in courses)

    def trumps_later(self, card: Card) -> float:
        """That the seat takes some later trick by trumping."""
        return self.chance(
            any(t.card == t.own and self.was_trumped(t) for t in course.tricks[1:])
            for course in self.courses(card)
        )

    def was_trumped(self, trick: Taken) -> bool:
        return suit_of(trick.card, self._trump) is not suit_of(trick.lead, self._trump)

    @cached_property
    def _play_outs(self) -> PlayOuts:
        return PlayOuts(position_of(self._view), self._deals)

    def _mask(self, what: Card | Suit) -> int:
        pack, trump = self._view.table.variant.pack, self._trump
        return mask_of(in_suit(pack, what, trump) if isinstance(what, Suit) else [what], trump)

    def _test(self, layout: Layout) -> Callable[[int], bool]:
        cards, trumps = self._mask(layout.what), self._mask(self._trump)
        tests: dict[Lie, Callable[[int], bool]] = {
            Lie.HAS: lambda held: held & cards > 0,
            Lie.LACKS: lambda held: not held & cards,
            Lie.HAS_ONE: lambda held: (held & cards).bit_count() == 1,
            Lie.HAS_SEVERAL: lambda held: (held & cards).bit_count() > 1,
            Lie.CAN_TRUMP: lambda held: not held & cards and held & trumps > 0,
            Lie.CANNOT_TRUMP: lambda held: held & cards > 0 or not held & trumps,
        }
        return tests[layout.lie]

    def _course(self, deal: Position, net: int, tricks: Sequence[tuple[int, Seat]]) -> Course:
        me, taken = self._view.seat, []
        hands = [deal[p.HELD + seat] | deal[p.PLAYED + seat] for seat in SEATS]
        leader = next((seat for seat, _ in self._view.table.trick), me)
        for cards, winner in tricks:
            played = [self._cards[highest(cards & hands[seat])] for seat in (winner, leader, me)]
            taken.append(Taken(winner, *played))
            leader = winner
        return Course(net, tuple(taken))


@lru_cache(maxsize=1)
def likely_in(view: View) -> Likely:
    """A hint and each "Why not?" ask about the same deals."""
    return Likely(view)
