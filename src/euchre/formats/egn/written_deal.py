"""One deal of a file, as it is written."""

from dataclasses import dataclass

from euchre.formats.egn.fields import (
    FaultError,
    Fields,
    folded,
    listed,
    whole_number,
    yes_or_no,
)
from euchre.formats.egn.spelling import BLIND_PASSES, read_card, read_cards
from euchre.game.cards import BENNY, Card, Cards, Suit
from euchre.game.errors import quoted
from euchre.game.record import Fault
from euchre.game.seats import SEATS, Seat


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

    @property
    def blind_passes(self) -> int:
        """The passes that only bring the call round to a dealer who turned up the Benny."""
        calls = self.bidding.get("calls")
        opening = [*map(folded, calls[:BLIND_PASSES])] if isinstance(calls, list) else []
        return BLIND_PASSES if self.up == BENNY and opening == ["pass"] * BLIND_PASSES else 0

    @property
    def tricks(self) -> list[object]:
        return [trick for trick in listed(self.play, "tricks") if trick != []]

    def dealt(self, seat: Seat, trump: Suit | None) -> Cards:
        """The cards listed for a seat. Some files give the dealer the turned-up card too."""
        hands = listed(self.state, "playerCards")
        if len(hands) > len(SEATS):
            raise FaultError(Fault.MALFORMED, f"playerCards lists {len(hands)} hands, not four")
        cards = read_cards(hands[seat] if seat < len(hands) else None, trump)
        return tuple(card for card in cards if (seat, card) != (self.dealer, self.up))

    def kitty(self, trump: Suit | None) -> Cards:
        cards = read_cards(listed(self.state, "kitty"), trump)
        return self.up, *(card for card in cards if card != self.up)


def _phase(phases: list[object], kind: str) -> Fields:
    wanted = folded(kind)
    found = [p for p in phases if isinstance(p, dict) and folded(p.get("type")) == wanted]
    if len(found) > 1:
        raise FaultError(Fault.MALFORMED, f"it has {len(found)} {kind} phases")
    return found[0] if found else {}
