"""Whether an account of a hand can be true, and what follows from it about who held what."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from euchre.game.actions import Call, Discard, Play
from euchre.game.cards import Card, Cards
from euchre.game.errors import ImpossibleError
from euchre.game.knowledge import Knowledge
from euchre.game.record import HandRecord
from euchre.game.refusals import KITTY, TURNED_UP, Cause, Misplaced, Place, Refusal, RefusedError
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Move, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View, refusal_holding


class MisdealError(ImpossibleError):
    """The cards that a record lists are no deal."""

    def __init__(self, misplaced: Misplaced) -> None:
        super().__init__(f"{misplaced.card} cannot have been dealt as listed")
        self.misplaced = misplaced


class Finding(NamedTuple):
    """A move on record that cannot have been made."""

    move: int
    why: Refusal | Misplaced


def audit(written: HandRecord) -> tuple[HandRecord, list[Finding]]:
    """The hand up to its first impossible move, and each such move. Raises MisdealError.

    The hand that comes back also has every card that its play gives away.
    """
    whole, impossible = _traced(written)
    if impossible:
        # One misplaced card makes others seem misplaced: go by the play alone.
        whole = replace(whole, dealt=((),) * len(SEATS))
    findings = dict(_broken_rules(whole)) | dict([impossible] if impossible else [])
    if not findings:
        return whole, []
    # From the first fault on, even whose card is whose is in doubt.
    sound, _ = _traced(written, min(findings))
    return sound, [Finding(move, findings[move]) for move in sorted(findings)]


def witnessed(view: View, move: Move) -> View:
    """The View after a reported move. Raises RefusedError if this seat can tell it is false."""
    table, action = view.table, move.action
    refusal = table.refusal(action)
    if not refusal and (cause := _doubt(view, move)):
        refusal = Refusal(cause, table, action)
    if refusal:
        raise RefusedError(refusal)
    return view.after(action)


def _doubt(view: View, move: Move) -> Cause | None:
    table = view.table
    if move.seat != table.turn:
        return Cause.OUT_OF_TURN
    match move.action:
        case Discard(card) if (card is None) == view.on_turn:
            return Cause.FACE_DOWN
        case Play(card) if not view.on_turn:
            known = Knowledge.of(view)
            if card not in known.unseen:
                return Cause.LIES_ELSEWHERE
            if card not in known.possible[move.seat]:
                return _not_theirs(table, card) or Cause.SHOWED_OUT
    return None


def _not_theirs(table: Table, card: Card) -> Cause | None:
    """Why the seat on turn cannot hold this card, if it is the one turned up."""
    if card != table.up:
        return None
    if not table.picked_up:
        return Cause.NOT_PICKED_UP
    return None if table.turn == table.dealer else Cause.DEALERS_CARD


class _Places:
    """Where each card was dealt, as far as the record has shown."""

    def __init__(self, table: Table) -> None:
        self._pack = table.variant.pack
        self._room = (*(HAND_SIZE for _ in SEATS), table.variant.kitty_size - 1, 1)
        self._cards: list[list[Card]] = [[] for _ in self._room]
        self._cards[TURNED_UP].append(table.up)

    def put(self, place: Place, card: Card) -> Misplaced | None:
        already = next((at for at, cards in enumerate(self._cards) if card in cards), None)
        if already == place:
            return None
        if already is not None or len(self._cards[place]) == self._room[place]:
            return Misplaced(card, place, already)
        self._cards[place].append(card)
        return None

    def filled(self) -> list[Cards]:
        """Each place's cards. If only one has room, the cards left over must be there."""
        places = [tuple(cards) for cards in self._cards]
        short = [place for place, room in enumerate(self._room) if len(places[place]) < room]
        if len(short) == 1:
            known = set().union(*places)
            places[short[0]] += tuple(card for card in self._pack if card not in known)
        return places


def _traced(written: HandRecord, moves: int | None = None) -> tuple[HandRecord, Finding | None]:
    """The first `moves` moves, with each card traced to its place until one cannot be."""
    table = written.table if moves is None else written.table_at(moves)
    places = _listed(written)
    impossible = None
    for move, (before, action) in enumerate(table.history()):
        if isinstance(action, Play) and (why := _trace(written, before, action, places)):
            impossible = Finding(move, why)
            break
    *dealt, buried, _ = places.filled()
    discard = written.discard or _unplayed_by_dealer(table, dealt[table.dealer])
    record = replace(written, table=table, dealt=tuple(dealt), kitty=(table.up, *buried))
    return replace(record, discard=discard if table.picked_up else None), impossible


def _listed(written: HandRecord) -> _Places:
    table, places = written.table, _Places(written.table)
    listed = [*enumerate(written.dealt), (KITTY, written.kitty[1:])]
    if written.discard and written.discard != table.up:
        listed.append((table.dealer, (written.discard,)))
    for place, cards in listed:
        for card in cards:
            if misplaced := places.put(place, card):
                raise MisdealError(misplaced)
    return places


def _trace(
    written: HandRecord, table: Table, play: Play, places: _Places
) -> Refusal | Misplaced | None:
    """Note that the seat on turn played a card, or say why it cannot have."""
    card = play.card
    cause = _not_theirs(table, card)
    if card == written.discard:
        cause = Cause.DISCARDED
    if any(card == earlier for _, earlier in table.played):
        cause = Cause.PLAYED_TWICE
    if cause:
        return Refusal(cause, table, play)
    return None if card == table.up else places.put(table.turn, card)


def _unplayed_by_dealer(table: Table, dealt: Cards) -> Card | None:
    played = {card for seat, card in table.played if seat == table.dealer}
    left = [card for card in (*dealt, table.up) if card not in played]
    return left[0] if len(played) == HAND_SIZE and len(left) == 1 else None


def _broken_rules(hand: HandRecord) -> Iterator[tuple[int, Refusal | Misplaced]]:
    """The rules' own refusals, where the record shows enough of the mover's cards."""
    for move, ((table, _), (seat, action)) in enumerate(
        zip(hand.table.history(), hand.moves, strict=True)
    ):
        refusal = table.refusal(action)
        if isinstance(action, Call) and len(hand.dealt[seat]) == HAND_SIZE:
            refusal = refusal_holding(hand.dealt[seat], table, action)
        elif isinstance(action, Play):
            held = (*_surely_held(hand, seat, len(table.played)), action.card)
            refusal = refusal_holding(held, table, action)
        if refusal:
            yield move, refusal


def _surely_held(hand: HandRecord, seat: Seat, cards_played: int) -> Cards:
    table = hand.table
    gone = {hand.discard, *(card for _, card in table.played[:cards_played])}
    later = [card for who, card in table.played[cards_played:] if who == seat]
    if seat != table.dealer or not table.picked_up:
        later += hand.dealt[seat]
    elif hand.discard:
        later += (*hand.dealt[seat], table.up)
    return tuple(card for card in later if card not in gone)
