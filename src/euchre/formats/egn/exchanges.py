"""A deal's cardExchanges: going under, and partner's best.

The format says who received which cards, and not what went back to the kitty.
"""

from contextlib import suppress
from typing import NamedTuple

from euchre.formats.egn.fields import FaultError, listed, whole_number
from euchre.formats.egn.spelling import read_card, read_cards, spell_card
from euchre.formats.egn.written_deal import WrittenDeal
from euchre.game.actions import CARDS_UNDER
from euchre.game.cards import CLUBS, LOW_RANKS, Card, Cards
from euchre.game.errors import quoted
from euchre.game.record import Fault, HandRecord
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Seat, partner_of
from euchre.game.variant import HAND_SIZE


class Swap(NamedTuple):
    """With the kitty."""

    seat: Seat
    drawn: Cards
    shown: Cards
    """Empty unless the file shows which three nines or tens they were."""


class Gift(NamedTuple):
    receiver: Seat
    card: object
    """As it is written: a bower can be read only once trumps are known."""


class Exchanges(NamedTuple):
    swap: Swap | None = None
    gift: Gift | None = None


def spell_exchanges(hand: HandRecord) -> list[dict[str, object]]:
    table = hand.table
    exchanges: list[dict[str, object]] = []
    if table.went_under is not None:
        exchanges.append({"receiver": table.went_under, "cards": [*map(spell_card, hand.drawn)]})
    if hand.given:
        maker, cards = table.made.maker, [spell_card(hand.given)]
        exchanges.append({"sender": partner_of(maker), "receiver": maker, "cards": cards})
    return exchanges


def read_exchanges(deal: WrittenDeal, rules: Rules) -> Exchanges:
    swap, gift = None, None
    for exchange in listed(deal.bidding, "cardExchanges"):
        sender, receiver, cards = _parts(exchange)
        seat = receiver if sender is None else sender
        if receiver is not None and len(cards) == 1 and sender in (None, partner_of(receiver)):
            # A card passed back is the maker's discard, which the play gives away.
            gift = gift or Gift(receiver, cards[0])
        elif seat is not None and len(cards) in (0, CARDS_UNDER) and receiver in (None, seat):
            if swap and swap.seat != seat:
                raise FaultError(Fault.ILLEGAL_BID, "two seats go under, and only one a hand can")
            swap, three = swap or Swap(seat, (), ()), read_cards(cards, None)
            if receiver is None or _left_the_hand(three, deal, seat, rules):
                swap = swap._replace(shown=_three_low(three, rules))
            else:
                swap = swap._replace(drawn=three)
        else:
            why = "an exchange that is neither going under nor partner’s best (cardExchanges)"
            raise FaultError(Fault.UNSUPPORTED_RULE, f"it uses a rule not played here: {why}")
    if swap and not (rules.go_under or rules.farmers_hand):
        raise FaultError(Fault.ILLEGAL_BID, "a seat goes under, but the rule go_under is off")
    if swap:
        shown = swap.shown or _three_low(_unspent(deal, swap.seat, gift), rules)
        swap = swap._replace(shown=shown if rules.go_under else ())
    return Exchanges(swap, gift)


def goes_under_mixed(deal: object, rules: Rules) -> bool:
    """The format's go_under allows it, so other people's files do so without saying."""
    with suppress(FaultError):
        swap = read_exchanges(WrittenDeal.of(deal), rules).swap
        return swap is not None and len({card.rank for card in swap.shown}) > 1
    return False


def _parts(exchange: object) -> tuple[Seat | None, Seat | None, list[object]]:
    """The sender, the receiver and the cards. What is not a seat is the kitty."""
    if not isinstance(exchange, dict) or "receiver" not in exchange:
        why = f"an exchange has a receiver and cards, unlike {quoted(exchange)}"
        raise FaultError(Fault.MALFORMED, why)
    numbers = (whole_number(exchange.get(key)) for key in ("sender", "receiver"))
    sender, receiver = (number if number in SEATS else None for number in numbers)
    return sender, receiver, listed(exchange, "cards")


def _left_the_hand(cards: Cards, deal: WrittenDeal, seat: Seat, rules: Rules) -> bool:
    """Whether a file names the three cards put under, where those drawn would be expected."""
    dealt = _dealt(deal, seat)
    could_be_own = len(dealt) < HAND_SIZE or set(cards) <= set(dealt)
    return could_be_own and bool(_three_low(cards, rules)) and _spent(deal, None).isdisjoint(cards)


def _three_low(cards: Cards, rules: Rules) -> Cards:
    """The first three nines and tens. Three alike come before those, unless any are allowed."""
    low = tuple(card for card in cards if card.rank in LOW_RANKS)
    alike = (tuple(card for card in low if card.rank is rank) for rank in LOW_RANKS)
    choices = [low] if rules.mixed_under else [*alike, low]
    return next((each[:CARDS_UNDER] for each in choices if len(each) >= CARDS_UNDER), ())


def _unspent(deal: WrittenDeal, seat: Seat, gift: Gift | None) -> Cards:
    """The seat's listed cards that nothing shows it to have kept."""
    spent = _spent(deal, gift)
    return tuple(card for card in _dealt(deal, seat) if card not in spent)


def _dealt(deal: WrittenDeal, seat: Seat) -> Cards:
    # Any suit will do as trumps: only nines and tens matter here, and they are never bowers.
    return deal.dealt(seat, CLUBS)


def _spent(deal: WrittenDeal, gift: Gift | None) -> set[Card | None]:
    """The cards played, discarded or given. A fault among them is reported in its place."""
    played = (card for trick in deal.tricks if isinstance(trick, list) for card in trick)
    spent = set()
    for written in (*played, deal.bidding.get("discard"), gift and gift.card):
        with suppress(FaultError):
            spent.add(read_card(written, None))
    return spent
