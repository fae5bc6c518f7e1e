"""The same decision with one thing changed. None where no such position could arise."""

from collections.abc import Iterable
from dataclasses import replace

from euchre.game.actions import PASS
from euchre.game.cards import Card, Rank, Suit, suit_of
from euchre.game.knowledge import Knowledge
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS, Role, role_of
from euchre.game.table import Table
from euchre.game.view import View


def at_the_start(view: View) -> View:
    """At 0 to 0. Only a game of so many hands counts those that have been played."""
    return replace(view, score=(0, 0), hands_played=0)


def with_turned_down(view: View, suit: Suit) -> list[View]:
    """With a card of another suit turned down: a jack for a jack, or else a high and a low."""
    unseen = [card for card in Knowledge.of(view).unseen if card.suit is suit]
    is_jack = view.table.up.rank is Rank.JACK
    alike = [card for card in unseen if (card.rank is Rank.JACK) == is_jack] or unseen
    cards = dict.fromkeys(alike[:1] + alike[-1:])
    return [replace(view, table=replace(view.table, up=card)) for card in cards]


def in_seat(view: View, role: Role) -> View | None:
    """With the deal moved, and passes all the way to this seat in the same round."""
    table = view.table
    if any(action != PASS for _, action in table.moves):
        return None
    dealer = next(seat for seat in SEATS if role_of(view.seat, seat) is role)
    moved = Table.start(table.rules, dealer, table.up)
    while not moved.bids(role, table.round):
        moved = moved.after(PASS)
    return replace(view, table=moved)


def without_rule(view: View, rule: str) -> View:
    rules = parse_rules(view.table.rules.to_json() | {rule: False})
    return replace(view, table=replace(view.table, rules=rules))


def with_swapped(view: View, card: Card, substitute: Card | None) -> View | None:
    if substitute is None or card not in view.dealt:
        return None
    return replace(view, dealt=tuple(substitute if own == card else own for own in view.dealt))


def with_low_cards_for(view: View, cards: Iterable[Card], trump: Suit) -> View | None:
    """With each card swapped for the lowest unseen card of its suit."""
    changed: View | None = view
    for card in cards:
        if changed:
            low = lowest_unseen(changed, [suit_of(card, trump)])
            changed = with_swapped(changed, card, low)
    return changed


def lowest_unseen(view: View, suits: Iterable[Suit]) -> Card | None:
    """A 9, 10 or queen of one of these suits."""
    unseen, wanted = Knowledge.of(view).unseen, tuple(suits)
    low = (Card(rank, suit) for rank in (Rank.NINE, Rank.TEN, Rank.QUEEN) for suit in wanted)
    return next((card for card in low if card in unseen and card != view.table.up), None)
