"""The table in Look back: every known card face up, at one move."""

from dataclasses import replace

from euchre.game.actions import Play
from euchre.game.cards import SUITS, Cards, Suit
from euchre.game.record import HandRecord
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Table, winning
from euchre.ui.cards import face_of, sorted_hand, trump_of
from euchre.ui.parts import Board, Face, Holding, Span, Words

_PORTRAITS = (None, "rosa", "walter", "june")


def board_at(record: HandRecord, move: int, names: tuple[str, ...], *, faces: bool) -> Board:
    """As the mover found it, but that a card played is already in the trick.

    Without `faces` the players are strangers, as in a recorded game.
    """
    mover, action = record.moves[move]
    hand = record.rewound(move + isinstance(action, Play))
    table = hand.table
    trump = trump_of(table)

    def seat_holding(seat: Seat) -> Holding:
        # A dealer who names trumps blind has yet to look, but here every card is face up.
        held = sorted_hand(replace(hand.view(seat), dealt=hand.dealt[seat]))
        is_out = table.sits_out(seat)
        return _holding(names[seat], held, trump)._replace(
            tag="Sits out" if is_out else "Dealer" if seat == table.dealer else None,
            portrait=_PORTRAITS[seat] if faces else None,
            moved=seat == mover,
            out=is_out,
            played=_played(table, seat, names[seat]),
        )

    buried = _holding("Kitty", _kitty(hand), trump)
    return Board([seat_holding(seat) for seat in SEATS], buried, "Played", _standing(table), trump)


def _kitty(hand: HandRecord) -> Cards:
    """Those left from the deal, and then those put under or discarded."""
    table = hand.table
    taken = (*hand.drawn, table.up) if table.picked_up else hand.drawn
    added = (*table.put_under, *filter(None, (hand.discard, hand.makers_discard)))
    return (*(card for card in hand.kitty if card not in taken), *added)


def _holding(name: str, cards: Cards, trump: Suit | None) -> Holding:
    faces = [face_of(card, trump) for card in cards]
    listing = "; ".join(face.label for face in faces) or "no cards to show"
    return Holding(name, f"{name}: {listing}", faces)


def _played(table: Table, seat: Seat, name: str) -> Face | None:
    trick = table.trick or (table.tricks[-1] if table.tricks else ())
    card = next((card for player, card in trick if player == seat), None)
    if card is None:
        return None
    face = face_of(card, table.made.trump)
    wins = not table.trick and winning(trick, table.made.trump).seat == seat
    label = f"{name} played {face.label}{', and took the trick' * wins}"
    return face._replace(label=label, chosen=wins)


def trumps_span(trump: Suit) -> Span:
    return Span(trump.plural.capitalize(), "strong", suit=trump if trump in SUITS else None)


def _standing(table: Table) -> Words:
    """The card on offer while they bid, and then trumps and each team's tricks."""
    if trump := trump_of(table):
        tricks = "Tricks {}–{}".format(*table.tricks_won)
        return [trumps_span(trump), " ", tricks]
    return [Span(table.up.title, "unseen", card=str(table.up)), " ", "Turned up"]
