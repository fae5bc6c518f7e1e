"""One deal of a file, followed bid by bid and card by card for as long as it makes sense."""

from collections.abc import Iterator
from dataclasses import dataclass

from euchre.formats.egn.fields import (
    FaultError,
    Fields,
    folded,
    listed,
    plain_text,
    whole_number,
    yes_or_no,
)
from euchre.formats.egn.ruleset import Ruleset
from euchre.formats.egn.spelling import is_blank, read_call, read_card
from euchre.game.actions import HIDDEN_DISCARD, Call, Play
from euchre.game.cards import DECK, Card, Cards, Suit
from euchre.game.errors import quoted
from euchre.game.record import Comment, Fault, HandRecord, Problem
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.words.refusals import cause_of

_MAX_COMMENTS = 100
_MAX_COMMENT_LENGTH = 1024
_LABELS = {
    "[??]": "Blunder",
    "[?]": "Mistake",
    "[?!]": "Dubious",
    "[!?]": "Interesting",
    "[!]": "Great play",
    "[!!]": "Brilliant",
}


@dataclass(frozen=True, slots=True)
class WrittenDeal:
    """The three parts of a deal in a file. A phase that is absent is empty."""

    state: Fields
    bidding: Fields
    play: Fields

    @classmethod
    def of(cls, deal: object) -> "WrittenDeal":
        if isinstance(deal, str):
            why = "it is in the compact form, which is not read here; save the game expanded"
            raise FaultError(Fault.MALFORMED, why)
        if not isinstance(deal, dict) or not isinstance(deal.get("initialstate"), dict):
            raise FaultError(Fault.MALFORMED, "it has no initialState with a dealer and an upCard")
        phases = listed(deal, "phases")
        return cls(
            deal["initialstate"], _phase(phases, "EUCHRE_BIDDING"), _phase(phases, "TRICK_PLAY")
        )

    @property
    def dealer(self) -> Seat:
        value = self.state.get("dealer")
        seat = whole_number(value)
        if seat is None or seat not in SEATS:
            raise FaultError(Fault.MALFORMED, f"the dealer must be 0 to 3, not {quoted(value)}")
        return seat

    @property
    def up(self) -> Card:
        card = read_card(self.state.get("upcard"), None)
        if card is None:
            raise FaultError(Fault.INCOMPLETE, "the file does not give the turned-up card")
        return card

    @property
    def alone(self) -> bool:
        values = [phase.get("isalone", False) for phase in (self.bidding, self.play)]
        for value in values:
            if yes_or_no(value) is None:
                why = f"isAlone must be true or false, not {quoted(value)}"
                raise FaultError(Fault.MALFORMED, why)
        return any(map(yes_or_no, values))


def written_hand(deal: WrittenDeal, table: Table) -> HandRecord:
    """The hand with the cards that the file lists, which have yet to be audited."""
    trump = table.contract.trump if table.contract else None
    discard = read_card(deal.bidding.get("discard"), trump) if table.picked_up else None
    hands = listed(deal.state, "playerCards")
    if len(hands) > len(SEATS):
        raise FaultError(Fault.MALFORMED, f"playerCards lists {len(hands)} hands, not four")
    dealt = [_cards(hands[seat] if seat < len(hands) else None, trump) for seat in SEATS]
    kitty = _cards(listed(deal.state, "kitty"), trump)
    # Some files list the turned-up card with the kitty, or with the dealer who took it.
    dealt[table.dealer] = tuple(card for card in dealt[table.dealer] if card != table.up)
    kitty = (table.up, *(card for card in kitty if card != table.up))
    return HandRecord(table, tuple(dealt), kitty, discard=discard)


def _cards(written: object, trump: Suit | None) -> Cards:
    if not isinstance(written, list | None):
        raise FaultError(Fault.MALFORMED, f"a hand is a list of cards, not {quoted(written)}")
    return tuple(filter(None, (read_card(value, trump) for value in (written or ())[: len(DECK)])))


def follow(deal: WrittenDeal, ruleset: Ruleset) -> tuple[Table, Problem | None]:
    """The last table that the deal reaches, and what stopped it there, if anything did."""
    table = Table.start(ruleset.rules, deal.dealer, deal.up)
    try:
        for call in listed(deal.bidding, "calls"):
            table = _after_call(table, call, alone=deal.alone)
        _check_bidding(deal, table, ruleset)
        if table.phase is Phase.DISCARD:
            table = table.after(HIDDEN_DISCARD)
        for card in _cards_played(deal, table):
            table = table.after(Play(card))
    except FaultError as error:
        return table, error.problem
    if table.phase is Phase.OVER:
        return table, None
    why = f"play stops after {len(table.played)} of {HAND_SIZE * table.trick_size} cards"
    return table, Problem(Fault.INCOMPLETE, why)


def comments(deal: WrittenDeal, table: Table) -> tuple[Comment, ...]:
    """The file's remarks, each on its move, or on the nearest one that is on record."""
    first_card = len(table.moves) - len(table.played)
    on_calls = _remarks(deal.bidding, "callannotations", "callsannotations")
    on_cards = _remarks(deal.play, "playannotations", "tricksannotations")
    placed = [(min(index, first_card - 1), text) for index, text in on_calls]
    placed += [(min(first_card + index, len(table.moves) - 1), text) for index, text in on_cards]
    placed.sort(key=lambda remark: remark[0])
    return tuple(Comment(move, text) for move, text in placed[:_MAX_COMMENTS] if move >= 0)


def _phase(phases: list[object], kind: str) -> Fields:
    wanted = folded(kind)
    found = [p for p in phases if isinstance(p, dict) and folded(p.get("type")) == wanted]
    if len(found) > 1:
        raise FaultError(Fault.MALFORMED, f"it has {len(found)} {kind} phases")
    return found[0] if found else {}


def _after_call(table: Table, written: object, *, alone: bool) -> Table:
    call = read_call(written, alone=alone) or Call(table.up.suit, alone)
    place = f"call {len(table.moves) + 1}, {quoted(written)},"
    if table.phase is not Phase.BID:
        raise FaultError(Fault.ILLEGAL_BID, f"{place} comes after the bidding was over")
    if refusal := table.refusal(call):
        raise FaultError(Fault.ILLEGAL_BID, f"{place} is not allowed: {cause_of(refusal)}")
    return table.after(call)


def _check_bidding(deal: WrittenDeal, table: Table, ruleset: Ruleset) -> None:
    if table.phase is Phase.BID:
        raise FaultError(Fault.INCOMPLETE, "the bidding stops before anyone makes trumps")
    if deal.bidding.get("cardexchanges"):
        lacking = "exchanging cards (cardExchanges)"
    elif deal.alone and whole_number(deal.bidding.get("alonedefender")) in SEATS:
        lacking = "defending alone (aloneDefender)"
    elif deal.alone and ruleset.partners_best:
        lacking = "taking the partner’s best card (partners_best)"
    else:
        return
    raise FaultError(Fault.UNSUPPORTED_RULE, f"it uses a rule not played here: {lacking}")


def _cards_played(deal: WrittenDeal, table: Table) -> Iterator[Card]:
    tricks = [trick for trick in listed(deal.play, "tricks") if trick != []]
    if tricks and table.thrown_in:
        raise FaultError(Fault.ILLEGAL_BID, "everyone passed twice, yet cards were played")
    if len(tricks) > HAND_SIZE:
        raise FaultError(Fault.MALFORMED, f"it has {len(tricks)} tricks, and a hand has five")
    leader = whole_number(deal.play.get("initiallead"))
    if tricks and leader in SEATS and leader != table.turn:
        why = f"the file gives the first lead to player {leader}, and the rules to {table.turn}"
        raise FaultError(Fault.UNSUPPORTED_RULE, why)
    for number, trick in enumerate(tricks, start=1):
        try:
            yield from _trick(trick, table, last=number == len(tricks))
        except FaultError as error:
            raise FaultError(error.problem.kind, error.problem.why, number) from None


def _trick(written: object, table: Table, *, last: bool) -> Iterator[Card]:
    if not isinstance(written, list):
        raise FaultError(Fault.MALFORMED, f"a trick is a list of cards, not {quoted(written)}")
    values = [value for value in written if not is_blank(value)]
    count = f"it should have {table.trick_size} cards, and has {len(values)}"
    if len(values) > table.trick_size:
        raise FaultError(Fault.MALFORMED, count)
    # Nothing tells whose card is missing, unless the record simply ends here.
    if len(values) < table.trick_size and not last:
        raise FaultError(Fault.INCOMPLETE, count)
    for value in values:
        card = read_card(value, table.made.trump)
        if card is None:
            raise FaultError(Fault.INCOMPLETE, f"a card is given as unknown, {quoted(value)}")
        yield card


def _remarks(phase: Fields, key: str, older_key: str) -> Iterator[tuple[int, str]]:
    annotations = phase.get(key, phase.get(older_key))
    if not isinstance(annotations, dict):
        return
    for place, remarks in annotations.items():
        index = whole_number(place)
        for remark in remarks[:_MAX_COMMENTS] if isinstance(remarks, list) else [remarks]:
            text = plain_text(remark, _MAX_COMMENT_LENGTH)
            if text and index is not None:
                yield index, _with_label_in_words(text)


def _with_label_in_words(text: str) -> str:
    label, bracket, rest = text.partition("]")
    word = _LABELS.get(label + bracket)
    return f"{word}. {rest.strip()}".strip() if word else text
