"""The table in a review: every known card face up, just after one move."""

from euchre.app.scene.cards import card_json, sorted_hand, trump_of
from euchre.app.screens.parts import Board, Face, Holding, Span, Words
from euchre.game.cards import Cards, Suit
from euchre.game.record import HandRecord
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Table, winning

_PORTRAITS = (None, "rosa", "walter", "june")


def board_after(record: HandRecord, moves: int, names: tuple[str, ...], *, faces: bool) -> Board:
    """Without `faces` the players are strangers, as in a recorded game."""
    hand = record.rewound(moves)
    table, discard = hand.table, hand.discard
    trump = trump_of(table)
    mover = table.moves[-1].seat if table.moves else None

    def seat_holding(seat: Seat) -> Holding:
        held = sorted_hand(hand.view(seat))
        is_out = table.sits_out(seat)
        return _holding(names[seat], held, trump)._replace(
            tag="Sits out" if is_out else "Dealer" if seat == table.dealer else None,
            portrait=_PORTRAITS[seat] if faces else None,
            moved=seat == mover,
            out=is_out,
            played=_played(table, seat, names[seat]),
        )

    kitty = record.kitty[1:] if table.picked_up else record.kitty
    buried = _holding("Kitty", (*kitty, discard) if discard else kitty, trump)
    return Board([seat_holding(seat) for seat in SEATS], buried, "Played", _standing(table), trump)


def _holding(name: str, cards: Cards, trump: Suit | None) -> Holding:
    faces = [Face(**card_json(card, trump)) for card in cards]
    listing = "; ".join(face.label for face in faces) or "no cards to show"
    return Holding(name, f"{name}: {listing}", faces)


def _played(table: Table, seat: Seat, name: str) -> Face | None:
    trick = table.trick or (table.tricks[-1] if table.tricks else ())
    card = next((card for player, card in trick if player == seat), None)
    if card is None:
        return None
    face = Face(**card_json(card, table.made.trump))
    wins = not table.trick and winning(trick, table.made.trump).seat == seat
    label = f"{name} played {face.label}{', and took the trick' * wins}"
    return face._replace(label=label, chosen=wins)


def _standing(table: Table) -> Words:
    """The card on offer while they bid, and then trumps and each team's tricks."""
    if trump := trump_of(table):
        tricks = "Tricks {}–{}".format(*table.tricks_won)
        return [Span(trump.plural.title(), "strong", suit=trump), " ", tricks]
    return [Span(table.up.title, "unseen", card=str(table.up)), " ", "Turned up"]
