"""Cards as the page shows them: labelled, marked and in order."""

from itertools import pairwise, permutations

from euchre.game.cards import (
    BENNY,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    left_bower,
    right_bower,
    strength,
    suit_of,
)
from euchre.game.record import HandRecord
from euchre.game.seats import Seat, partner_of
from euchre.game.table import Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.ui import scene
from euchre.ui.parts import Act, Face

_MARK_NAMES = {
    "right": "right bower",
    "left": "left bower",
    "top": "highest trump",
    "trump": "trump",
}


def trump_of(table: Table) -> Suit | None:
    return table.contract.trump if table.contract and table.contract.has_trumps else None


def cards_left(hand: HandRecord, seat: Seat) -> int:
    """Anyone can count them."""
    return HAND_SIZE if hand.table.blind else len(hand.view(seat).held)


def has_laid_down(table: Table, seat: Seat) -> bool:
    """A partner who owes the maker a card keeps hold of the hand until it is given."""
    if not table.sits_out(seat):
        return False
    is_giver = table.rules.partners_best and seat == partner_of(table.made.maker)
    return table.partner_gave or not is_giver


def shown_card(card: Card, trump: Suit | None) -> scene.Card:
    mark = None
    if trump in SUITS and trump and suit_of(card, trump) is trump:
        marks = {right_bower(trump): "right", left_bower(trump): "left", BENNY: "top"}
        mark = marks.get(card, "trump")
    label = f"{card.title}, {_MARK_NAMES[mark]}" if mark else card.title
    return {"id": str(card), "label": label, "mark": mark}


def face_of(
    card: Card, trump: Suit | None = None, act: Act | None = None, *, chosen: bool = False
) -> Face:
    return Face(**shown_card(card, trump), act=act, chosen=chosen)


def sorted_hand(view: View) -> Cards:
    """Low to high within each suit, red and black in turn, with trumps on the right."""
    trump = trump_of(view.table)

    def suit(card: Card) -> Suit:
        return suit_of(card, trump) if trump else card.suit

    def height(card: Card) -> int:
        return strength(card, trump) if trump else list(Rank).index(card.rank)

    # Played cards keep their suit's place, so that the rest never shuffle about.
    held = view.held
    suits = {suit(card) for card in (*view.dealt, *view.drawn, *held)}
    order = (*_suit_order(suits, trump), BENNY.suit)
    return tuple(sorted(held, key=lambda card: (order.index(suit(card)), height(card))))


def _suit_order(suits: set[Suit], trump: Suit | None) -> tuple[Suit, ...]:
    last = (trump,) if trump in suits and trump else ()
    plain = [suit for suit in SUITS if suit in suits and suit is not trump]
    orders = ((*order, *last) for order in permutations(plain))
    return min(orders, key=lambda order: sum(a.same_colour is b for a, b in pairwise(order)))
