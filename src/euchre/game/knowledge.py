"""What a seat can deduce for certain about the cards that it has not seen."""

from dataclasses import dataclass

from euchre.game.cards import DECK, Card, Cards, Suit, suit_of
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View


def shown_voids(table: Table) -> tuple[frozenset[Suit], ...]:
    """For each seat, the suits that it has failed to follow."""
    voids: list[set[Suit]] = [set() for _ in SEATS]
    for trick in filter(None, (*table.tricks, table.trick)):
        led = suit_of(trick[0].card, table.made.trump)
        for seat, card in trick[1:]:
            if suit_of(card, table.made.trump) is not led:
                voids[seat].add(led)
    return tuple(map(frozenset, voids))


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Where the unseen cards can lie. Those in no hand are buried: the kitty and the discard."""

    unseen: Cards
    """Includes a picked-up card that another seat has not played: it may be the discard."""
    counts: tuple[int, ...]
    """How many of them each seat holds: none for the seat that is looking."""
    possible: tuple[Cards, ...]
    """Which of them each seat may hold."""
    kept: Cards
    """Those that cannot be buried, such as a picked-up card that the dealer must keep."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        table = view.table
        played = table.played
        seen = {*view.dealt, *(card for _, card in played)}
        if not table.picked_up or view.seat == table.dealer:
            seen.add(table.up)
        unseen = tuple(card for card in DECK if card not in seen)
        voids = shown_voids(table)
        discarding = table.phase is Phase.DISCARD

        def count(seat: Seat) -> int:
            extra = discarding and seat == table.dealer
            return HAND_SIZE + extra - sum(who == seat for who, _ in played)

        def may_hold(seat: Seat, card: Card) -> bool:
            if card == table.up and seat != table.dealer:
                return False
            return not voids[seat] or suit_of(card, table.made.trump) not in voids[seat]

        counts = tuple(0 if seat == view.seat else count(seat) for seat in SEATS)
        possible = tuple(
            tuple(card for card in unseen if counts[seat] and may_hold(seat, card))
            for seat in SEATS
        )
        is_kept = table.up in unseen and (table.rules.keep_up_card or discarding)
        return cls(unseen, counts, possible, (table.up,) if is_kept else ())
