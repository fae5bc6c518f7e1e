"""One deal of a file, followed bid by bid and card by card for as long as it makes sense."""

from collections.abc import Iterator

from euchre.formats.egn.exchanges import Exchanges, read_exchanges
from euchre.formats.egn.fields import (
    FaultError,
    listed,
    whole_number,
)
from euchre.formats.egn.spelling import is_blank, read_call, read_card
from euchre.formats.egn.written_deal import WrittenDeal
from euchre.game.actions import (
    DEFEND,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    PASS,
    REDEAL,
    Action,
    Call,
    GoUnder,
    Play,
)
from euchre.game.cards import CLUBS, LOW_RANKS, NO_TRUMP, Card, Rank
from euchre.game.errors import quoted
from euchre.game.record import Fault, HandRecord, Problem
from euchre.game.refusals import public_refusal
from euchre.game.rules import Rules
from euchre.game.seats import SEATS
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.words.refusals import cause_of

# In the format. Our own rule asks for five.
_FARMERS_LOW_CARDS = 3


def follow(deal: WrittenDeal, rules: Rules) -> tuple[HandRecord, Problem | None]:
    """The hand as far as it gets, not yet audited, and what stopped it there, if anything did."""
    table, exchanges, problem = Table.start(rules, deal.dealer, deal.up), Exchanges(), None
    try:
        exchanges = read_exchanges(deal, rules)
        for steps in (_bidding, _before_the_lead, _play):
            for step in steps(deal, table, exchanges):
                table = step
    except FaultError as error:
        problem = error.problem
    return _with_cards(deal, table, exchanges), problem


def _with_cards(deal: WrittenDeal, table: Table, exchanges: Exchanges) -> HandRecord:
    trump = table.contract.trump if table.contract else None
    swap, gift = exchanges
    dealt, kitty = [deal.dealt(seat, trump) for seat in SEATS], deal.kitty(trump)
    if swap and not swap.shown:
        # With the three cards unknown, the hand starts from what the seat held after the swap.
        dealt[swap.seat], kitty = swap.drawn, (table.up,)
    discarded = table.picked_up or table.partner_gave
    discard = read_card(deal.bidding.get("discard"), trump) if discarded else None
    hand = HandRecord(
        table,
        tuple(dealt),
        kitty,
        discard=discard,
        drawn=swap.drawn if swap else (),
        given=read_card(gift.card, trump) if gift and table.partner_gave else None,
        makers_discard=None if table.picked_up else discard,
    )
    return hand.at(table)


def _bidding(deal: WrittenDeal, table: Table, exchanges: Exchanges) -> Iterator[Table]:
    swap = exchanges.swap
    calls = [*enumerate(listed(deal.bidding, "calls"), start=1)]
    for number, written in calls[deal.blind_passes :]:
        if swap and swap.shown and table.turn == swap.seat and table.went_under is None:
            yield (table := _after(table, GoUnder(swap.shown), "going under"))
        call = _call(written, table, alone=deal.alone and not table.blind)
        place = f"call {number}, {quoted(written)},"
        if table.phase is not Phase.BID:
            raise FaultError(Fault.ILLEGAL_BID, f"{place} comes after the bidding was over")
        yield (table := _after(table, call, place))
    if swap and swap.shown and table.went_under is None and table.phase is not Phase.BID:
        raise FaultError(Fault.ILLEGAL_BID, "a seat goes under that never had a turn to bid")
    if table.phase is Phase.BID:
        if not _is_redeal(deal, table):
            raise FaultError(Fault.INCOMPLETE, "the bidding stops before anyone makes trumps")
        yield table.after(REDEAL)


def _call(written: object, table: Table, *, alone: bool) -> Action:
    call = read_call(written, alone=alone)
    if call is None and table.blind:
        why = "the Benny is turned up, and the file does not say which suit was named"
        raise FaultError(Fault.INCOMPLETE, why)
    if call == Call(NO_TRUMP, alone) and not table.rules.no_trump:
        raise FaultError(Fault.ILLEGAL_BID, "no trumps is called, but allow_no_trump is off")
    return call or Call(table.up.suit, alone)


def _after(table: Table, action: Action, place: str) -> Table:
    if refusal := public_refusal(table, action):
        raise FaultError(Fault.ILLEGAL_BID, f"{place} is not allowed: {cause_of(refusal)}")
    return table.after(action)


def _is_redeal(deal: WrittenDeal, table: Table) -> bool:
    """The format has no call for it: the bidding just stops at a seat that could claim one."""
    if deal.tricks or public_refusal(table, REDEAL):
        return False
    known = deal.dealt(table.turn, CLUBS)
    high = [card.rank for card in known if card.rank not in LOW_RANKS]
    is_farmer = table.rules.farmers_hand and HAND_SIZE - len(high) >= _FARMERS_LOW_CARDS
    is_ace_alone = high == [Rank.ACE] or (not high and len(known) < HAND_SIZE)
    return is_farmer or (table.rules.ace_no_face and is_ace_alone)


def _before_the_lead(deal: WrittenDeal, table: Table, exchanges: Exchanges) -> Iterator[Table]:
    """The format gives these moves as facts about the hand, and not in turn."""
    defender = whole_number(deal.bidding.get("alonedefender"))
    while table.phase not in (Phase.PLAY, Phase.OVER):
        moves: dict[Phase, Action] = {
            Phase.GO_ALONE: Call(table.made.trump, alone=True) if deal.alone else PASS,
            Phase.DISCARD: HIDDEN_DISCARD,
            Phase.GIVE: HIDDEN_GIFT,
            Phase.DEFEND: DEFEND if table.turn == defender else PASS,
        }
        yield (table := table.after(moves[table.phase]))
    if (gift := exchanges.gift) and not (table.partner_gave and gift.receiver == table.made.maker):
        why = "a card is handed over, which is allowed only to a lone maker, under partners_best"
        raise FaultError(Fault.ILLEGAL_BID, why)
    if defender in SEATS and table.contract and table.contract.alone:
        _check_lone_defender(deal, table)


def _check_lone_defender(deal: WrittenDeal, table: Table) -> None:
    """With the rule off, the field means nothing, unless the tricks are of two cards."""
    if table.rules.defend_alone and table.made.lone_defender is None:
        raise FaultError(Fault.ILLEGAL_BID, "the aloneDefender is one of the makers")
    pairs = (isinstance(trick, list) and len(trick) == 2 for trick in deal.tricks[:-1])
    if not table.rules.defend_alone and any(pairs):
        raise FaultError(
            Fault.ILLEGAL_BID, "a seat defends alone, but the rule defend_alone is off"
        )


def _play(deal: WrittenDeal, table: Table, _: Exchanges) -> Iterator[Table]:
    for card in _cards_played(deal, table):
        yield (table := table.after(Play(card)))
    if table.phase is not Phase.OVER:
        why = f"play stops after {len(table.played)} of {HAND_SIZE * table.trick_size} cards"
        raise FaultError(Fault.INCOMPLETE, why)


def _cards_played(deal: WrittenDeal, table: Table) -> Iterator[Card]:
    tricks = deal.tricks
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
