"""Who held which card, worked out from what a file lists and what it shows being played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre.game.actions import Play
from euchre.game.cards import DECK, Card, Cards, Suit, in_suit, suit_of
from euchre.game.errors import quoted
from euchre.game.seats import SEATS, Seat
from euchre.game.table import HAND_SIZE, Table
from euchre.notation.course import WrittenDeal, listed
from euchre.notation.record import Fault, FaultError, HandRecord, Problem
from euchre.notation.spelling import read_card

# The cards under the turned-up one are a fifth place for a card to be.
_BURIED = len(SEATS)
_ROOM = (*(HAND_SIZE for _ in SEATS), 3)


class _Holdings:
    """Where each card but the turned-up one was dealt, as far as the file has shown."""

    def __init__(self, deal: WrittenDeal, table: Table, names: Sequence[str]) -> None:
        self._table = table
        self._names = names
        self._places: list[list[Card]] = [[] for _ in _ROOM]
        trump = table.contract.trump if table.contract else None
        written = deal.bidding.get("discard") if table.picked_up else None
        self.discard = read_card(written, trump)
        for place, card in _listed_cards(deal, trump):
            # Some files list the turned-up card with the kitty, or with the dealer who took it.
            if card != table.up or place not in (_BURIED, table.dealer):
                self._insist(place, card)
        if self.discard and self.discard != table.up:
            self._insist(table.dealer, self.discard)

    def played(self, seat: Seat, card: Card) -> str | None:
        """Note that a seat played a card, or say why it cannot have."""
        table = self._table
        if card == self.discard:
            return f"the {card.name} is played, but it was the dealer’s discard"
        if card != table.up:
            return self._place(seat, card)
        if not table.picked_up:
            return f"the {card.name} is played, but it was turned up and nobody took it"
        if seat != table.dealer:
            return f"the {card.name} is the turned-up card, which only the dealer can hold"
        return None

    def record(self, table: Table) -> HandRecord:
        """The hand up to this table, with all that follows from the cards noted so far."""
        places = [tuple(cards) for cards in self._places]
        short = [place for place, room in enumerate(_ROOM) if len(places[place]) < room]
        if len(short) == 1:
            known = {table.up}.union(*places)
            places[short[0]] += tuple(card for card in DECK if card not in known)
        discard = self.discard or _unplayed_by_dealer(table, places[table.dealer])
        kitty = (table.up, *places[_BURIED])
        discard = discard if table.picked_up else None
        return HandRecord(table, tuple(places[:_BURIED]), kitty, discard=discard)

    def _insist(self, place: int, card: Card) -> None:
        if card == self._table.up:
            why: str | None = f"the {card.name} is both turned up and in {self._whose(place)}"
        else:
            why = self._place(place, card)
        if why:
            raise FaultError(Fault.IMPOSSIBLE_CARD, why)

    def _place(self, place: int, card: Card) -> str | None:
        other = next((at for at, cards in enumerate(self._places) if card in cards), None)
        if other == place:
            return None
        if other is not None:
            return f"the {card.name} is both in {self._whose(other)} and in {self._whose(place)}"
        if len(self._places[place]) == _ROOM[place]:
            return f"the {card.name} is one card too many in {self._whose(place)}"
        self._places[place].append(card)
        return None

    def _whose(self, place: int) -> str:
        if place == _BURIED:
            return "the kitty"
        return "your hand" if self._names[place] == "You" else f"{self._names[place]}’s hand"


def audit(
    deal: WrittenDeal, table: Table, names: Sequence[str]
) -> tuple[HandRecord, list[Problem]]:
    """The hand up to its first illegal move, and what is wrong with it."""
    holdings = _Holdings(deal, table, names)
    faults = _first_impossible_card(holdings, table)
    whole = holdings.record(table)
    if faults:
        # One misplaced card makes others seem misplaced: go by the play alone.
        whole = replace(whole, dealt=((),) * len(SEATS))
    faults = dict(_reneges(whole, names)) | dict(_broken_house_rules(whole)) | faults
    if not faults:
        return whole, []
    # From the first fault on, even whose card is whose is in doubt.
    sound = whole.table_at(min(faults))
    holdings = _Holdings(deal, table, names)
    for seat, card in sound.played:
        holdings.played(seat, card)
    return holdings.record(sound), [faults[move] for move in sorted(faults)]


def _listed_cards(deal: WrittenDeal, trump: Suit | None) -> Iterator[tuple[int, Card]]:
    hands = listed(deal.state, "playerCards")
    if len(hands) > len(SEATS):
        raise FaultError(Fault.MALFORMED, f"playerCards lists {len(hands)} hands, not four")
    for place, written in (*enumerate(hands), (_BURIED, listed(deal.state, "kitty"))):
        if not isinstance(written, list | None):
            raise FaultError(Fault.MALFORMED, f"a hand is a list of cards, not {quoted(written)}")
        cards = [
            card for value in (written or ())[: len(DECK)] if (card := read_card(value, trump))
        ]
        yield from ((place, card) for card in cards)


def _unplayed_by_dealer(table: Table, dealt: Cards) -> Card | None:
    played = {card for seat, card in table.played if seat == table.dealer}
    left = [card for card in (*dealt, table.up) if card not in played]
    return left[0] if len(played) == HAND_SIZE and len(left) == 1 else None


def _plays(table: Table) -> Iterator[tuple[int, Seat, Card]]:
    for move, (seat, action) in enumerate(table.moves):
        if isinstance(action, Play):
            yield move, seat, action.card


def _at_card(table: Table, move: int, kind: Fault, why: str) -> tuple[int, Problem]:
    index = move - (len(table.moves) - len(table.played))
    trick, play = divmod(index, table.trick_size)
    seat, card = table.played[index]
    return move, Problem(kind, why, trick=trick + 1, play=play + 1, seat=seat, card=card)


def _first_impossible_card(holdings: _Holdings, table: Table) -> dict[int, Problem]:
    seen: set[Card] = set()
    for move, seat, card in _plays(table):
        why = f"the {card.name} is played twice" if card in seen else holdings.played(seat, card)
        seen.add(card)
        if why:
            return dict([_at_card(table, move, Fault.IMPOSSIBLE_CARD, why)])
    return {}


def _reneges(hand: HandRecord, names: Sequence[str]) -> Iterator[tuple[int, Problem]]:
    table = hand.table
    for index, (move, seat, card) in enumerate(_plays(table)):
        trump = table.made.trump
        led = suit_of(table.played[index - index % table.trick_size].card, trump)
        if suit_of(card, trump) is led:
            continue
        if could_follow := in_suit(_surely_held(hand, seat, index), led, trump):
            why = (
                f"{names[seat]} played the {card.name} when {led.plural} were led, "
                f"while holding the {could_follow[0].name}"
            )
            yield _at_card(table, move, Fault.RENEGE, why)


def _surely_held(hand: HandRecord, seat: Seat, cards_played: int) -> Cards:
    table = hand.table
    gone = {hand.discard, *(card for _, card in table.played[:cards_played])}
    later = [card for who, card in table.played[cards_played:] if who == seat]
    if seat != table.dealer or not table.picked_up:
        later += hand.dealt[seat]
    elif hand.discard:
        later += (*hand.dealt[seat], table.up)
    return tuple(card for card in later if card not in gone)


def _broken_house_rules(hand: HandRecord) -> Iterator[tuple[int, Problem]]:
    table = hand.table
    if table.contract is None:
        return
    maker, trump = table.contract.maker, table.contract.trump
    bidder = replace(hand.view_at(0, maker), table=table)
    if len(bidder.dealt) == HAND_SIZE and not bidder.may_name(trump):
        why = f"the caller held no card printed in {trump.plural}, as the house rules require"
        yield table.passes, Problem(Fault.ILLEGAL_BID, why, seat=maker)
    if table.rules.keep_up_card and hand.discard == table.up:
        why = "the dealer discarded the card just picked up, which the house rules forbid"
        yield table.passes, Problem(Fault.IMPOSSIBLE_CARD, why, seat=table.dealer, card=table.up)
