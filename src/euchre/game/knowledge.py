"""What a seat can deduce for certain about the cards that it has not seen."""

from dataclasses import dataclass

from euchre.game.cards import Card, Cards, Suit
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View


def shown_voids(table: Table) -> tuple[frozenset[Suit], ...]:
    """For each seat, the suits that it has failed to follow."""
    voids: list[set[Suit]] = [set() for _ in SEATS]
    for trick in filter(None, (*table.tricks, table.trick)):
        led = table.ranking.suit_of(trick[0].card)
        for seat, card in trick[1:]:
            if table.ranking.suit_of(card) is not led:
                voids[seat].add(led)
    return tuple(map(frozenset, voids))


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Where the unseen cards can lie. Those in no hand are buried: the kitty and discards."""

    unseen: Cards
    """Includes a card seen to go to another seat, until it is played: it may be a discard."""
    counts: tuple[int, ...]
    """How many of them each seat holds: none for this seat, unless it is calling blind."""
    possible: tuple[Cards, ...]
    """Which of them each seat may hold."""
    kept: Cards
    """Those that cannot be buried, such as a picked-up card that the dealer must keep."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        table = view.table
        played = table.played
        elsewhere = _gone_to_others(view)
        seen = {*view.dealt, *view.drawn, view.given, table.up, *table.put_under} - set(elsewhere)
        seen.update(card for _, card in played)
        unseen = tuple(card for card in table.variant.pack if card not in seen)
        voids = shown_voids(table)

        def count(seat: Seat) -> int:
            if seat == view.seat and not (table.blind and seat == table.dealer):
                return 0
            extra = table.phase is Phase.DISCARD and seat == table.turn
            gave = table.partner_gave and seat == table.variant.partner_of(table.made.maker)
            return HAND_SIZE + extra - gave - sum(who == seat for who, _ in played)

        def may_hold(seat: Seat, card: Card) -> bool:
            if elsewhere.get(card, seat) != seat:
                return False
            return not voids[seat] or table.ranking.suit_of(card) not in voids[seat]

        counts = tuple(map(count, SEATS))
        possible = tuple(
            tuple(card for card in unseen if counts[seat] and may_hold(seat, card))
            for seat in SEATS
        )
        kept = tuple(card for card in elsewhere if card in unseen and _is_kept(table, card))
        return cls(unseen, counts, possible, kept)


def _gone_to_others(view: View) -> dict[Card, Seat]:
    """The cards that this seat saw go into another's hand."""
    table = view.table
    holders = {table.up: table.dealer} if table.picked_up else {}
    if view.given:
        holders[view.given] = table.made.maker
    return {card: seat for card, seat in holders.items() if seat != view.seat}


def _is_kept(table: Table, card: Card) -> bool:
    """Whether the seat that took this card has had no chance to discard it."""
    discarding = table.phase is Phase.DISCARD
    if card != table.up:
        return discarding
    if not table.rules.keep_up_card:
        return discarding and not table.partner_gave
    return discarding or not (table.partner_gave and table.made.maker == table.dealer)
