"""Whether an account of a hand can be true, and what follows from it about who held what."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from euchre.game.actions import (
    CARDS_UNDER,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    Action,
    Call,
    Discard,
    Give,
    cards_of,
)
from euchre.game.cards import Card, Cards
from euchre.game.errors import ImpossibleError
from euchre.game.knowledge import Knowledge
from euchre.game.record import HandRecord
from euchre.game.refusals import (
    KITTY,
    OUT_OF_THE_PACK,
    TURNED_UP,
    Cause,
    Misplaced,
    Place,
    Refusal,
    RefusedError,
    public_refusal,
    refusal_holding,
)
from euchre.game.seats import SEATS
from euchre.game.table import Move, Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View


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
    if refusal := public_refusal(view.table, move.action) or _doubt(view, move):
        raise RefusedError(refusal)
    return view.after(move.action)


def _doubt(view: View, move: Move) -> Refusal | None:
    table, action = view.table, move.action
    if move.seat != table.turn:
        return Refusal(Cause.OUT_OF_TURN, table, action)
    if isinstance(action, Discard | Give):
        receives = isinstance(action, Give) and view.seat == table.made.maker
        if (action.card is not None) != (view.on_turn or receives):
            return Refusal(Cause.FACE_DOWN, table, action)
    for card in () if view.on_turn else cards_of(action):
        known = Knowledge.of(view)
        if card not in known.possible[move.seat]:
            cause = Cause.SHOWED_OUT if card in known.unseen else Cause.LIES_ELSEWHERE
            return Refusal(_not_theirs(table, card) or cause, table, action, card=card)
    return None


def _not_theirs(table: Table, card: Card) -> Cause | None:
    """Why the seat on turn cannot hold this card, from what lies on the table."""
    if any(card == earlier for _, earlier in table.played):
        return Cause.PLAYED_TWICE
    if card not in table.variant.pack:
        return Cause.NOT_IN_THE_PACK
    if card in table.put_under:
        return Cause.PUT_UNDER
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

    def of(self, card: Card) -> Place | None:
        if card not in self._pack:
            return OUT_OF_THE_PACK
        return next((at for at, cards in enumerate(self._cards) if card in cards), None)

    def has_room(self, place: Place) -> bool:
        return len(self._cards[place]) < self._room[place]

    def put(self, place: Place, card: Card) -> Misplaced | None:
        already = self.of(card)
        if already == place:
            return None
        if already is not None or not self.has_room(place):
            return Misplaced(card, place, already)
        self._cards[place].append(card)
        return None

    def filled(self) -> list[Cards]:
        """Each place's cards. If only one has room, the cards left over must be there."""
        places = [tuple(cards) for cards in self._cards]
        short = list(filter(self.has_room, range(len(places))))
        if len(short) == 1:
            known = set().union(*places)
            places[short[0]] += tuple(card for card in self._pack if card not in known)
        return places


class _Tracer:
    """Follows each card that leaves a hand back to the place where it was dealt."""

    def __init__(self, written: HandRecord) -> None:
        self._hand = written
        self._places = _Places(written.table)
        up, buried = (written.table.up,), written.kitty[1:] + written.drawn
        for place, cards in ((TURNED_UP, up), *enumerate(written.dealt), (KITTY, buried)):
            for card in cards:
                if misplaced := self._places.put(place, card):
                    raise MisdealError(misplaced)

    def trace(self, table: Table, action: Action) -> Refusal | Misplaced | None:
        """Note the cards that the seat on turn parts with, or say why it cannot have held one."""
        for card in cards_of(action):
            so_far = self._hand.at(table)
            cause = _not_theirs(table, card)
            if card in (so_far.discard, so_far.makers_discard):
                cause = Cause.DISCARDED
            if cause:
                return Refusal(cause, table, action, card=card)
            taken = card == table.up or card in so_far.view(table.turn).held
            if not taken and (misplaced := self._place(table, card)):
                return misplaced
        return None

    def record(self, table: Table) -> HandRecord:
        *dealt, buried, _ = self._places.filled()
        hand = replace(self._hand, dealt=tuple(dealt), kitty=(table.up, *buried)).at(table)
        if table.put_under and len(buried) == CARDS_UNDER == table.variant.kitty_size - 1:
            hand = replace(hand, drawn=tuple(dict.fromkeys((*hand.drawn, *buried))))
        return _with_discard(hand)

    def _place(self, table: Table, card: Card) -> Misplaced | None:
        """A card was dealt to its holder, unless it may be one drawn or given unrecorded."""
        seat, hand, places = table.turn, self._hand, self._places
        holders = [seat]
        if table.partner_gave and seat == table.made.maker and hand.given is None:
            holders.append(table.variant.partner_of(seat))
        drew = table.went_under in holders and (len(hand.drawn) < CARDS_UNDER or card in hand.drawn)
        sources = [*holders, KITTY] if drew else holders
        known = places.of(card)
        possible = [at for at in sources if at == known or (known is None and places.has_room(at))]
        if len(possible) > 1:
            return None
        source = possible[0] if possible else seat
        if source == KITTY and card not in hand.drawn:
            self._hand = hand = replace(hand, drawn=(*hand.drawn, card))
        if (table.went_under if source == KITTY else source) != seat:
            self._hand = replace(hand, given=card)
        return places.put(source, card)


def _traced(written: HandRecord, moves: int | None = None) -> tuple[HandRecord, Finding | None]:
    """The first `moves` moves, with each card traced to its place until one cannot be."""
    end = written.table if moves is None else written.table_at(moves)
    tracer = _Tracer(written)
    for move, ((table, _), action) in enumerate(zip(end.history(), written.actions, strict=False)):
        if why := tracer.trace(table, action):
            return tracer.record(end), Finding(move, why)
    return tracer.record(end), None


def _with_discard(hand: HandRecord) -> HandRecord:
    """A seat that played five cards, and seems to have one left, discarded that one."""
    table = hand.table
    unnamed = [seat for seat, action in hand.moves if action == HIDDEN_DISCARD]
    for seat in unnamed:
        left = hand.view(seat).held
        played = sum(who == seat for who, _ in table.played)
        if (played, len(left), unnamed.count(seat)) != (HAND_SIZE, 1, 1):
            continue
        if seat == table.dealer and table.picked_up and hand.discard is None:
            hand = replace(hand, discard=left[0])
        else:
            hand = replace(hand, makers_discard=left[0])
    return hand


def _broken_rules(hand: HandRecord) -> Iterator[tuple[int, Refusal | Misplaced]]:
    """The rules' own refusals, where the record shows enough of the mover's cards."""
    history = zip(hand.table.history(), hand.actions, strict=True)
    for move, ((table, _), action) in enumerate(history):
        held = (*_surely_held(hand, table), *cards_of(action))
        unsure = isinstance(action, Call) and len(set(held)) < HAND_SIZE
        if unsure or action in (HIDDEN_DISCARD, HIDDEN_GIFT):
            continue
        if refusal := refusal_holding(held, table, action):
            yield move, refusal


def _surely_held(hand: HandRecord, table: Table) -> Cards:
    """By the seat on turn, at one of the hand's earlier tables."""
    view = hand.at(table).view(table.turn)
    held = () if Move(table.turn, HIDDEN_DISCARD) in view.moves else view.held
    if table.phase is not Phase.PLAY:
        return held
    gone = {view.discard, view.makers_discard, *table.put_under, *(c for _, c in table.played)}
    own = (card for seat, card in hand.table.played if seat == table.turn)
    return (*(card for card in own if card not in gone), *held)
