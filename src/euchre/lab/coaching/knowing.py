"""Is all that "What could I know?" calls certain true, and do its chances come true as often?"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach import knowing as k
from euchre.coach.whereabouts import WHOLE
from euchre.game.cards import Card, Cards, in_suit, strength, suit_of
from euchre.game.hand import Hand
from euchre.game.seats import Seat, team_of
from euchre.lab.coaching.calibration import ENOUGH_CASES, tenths


def _held_by_others(hand: Hand) -> dict[Seat, Cards]:
    table = hand.table
    return {seat: hand.view(seat).held for seat in table.playing if seat != table.turn}


def _holder(hand: Hand, card: Card) -> Seat | None:
    return next((seat for seat, held in _held_by_others(hand).items() if card in held), None)


def is_true(fact: k.Certain, hand: Hand) -> bool:
    """With every card face up, for the seat on turn."""
    table, others = hand.table, _held_by_others(hand)
    in_play, played = sum(others.values(), ()), [card for _, card in table.played]
    match fact:
        case k.OnOffer(card):
            return card == table.up and table.contract is None and table.round == 1
        case k.OutOfPlay(cards):
            return not {*in_play, *played, *hand.view_on_turn.held} & set(cards)
        case k.PickedUp(card):
            is_discarded = card in (hand.discard, hand.given, hand.makers_discard)
            return card in others[table.dealer] or is_discarded
        case k.TrumpsOut(cards):
            is_unseen = not set(cards) & {*played, *hand.view_on_turn.held}
            trump = table.made.trump
            return is_unseen and set(in_suit(in_play, trump, trump)) <= set(cards)
        case k.ShownOut(seat, suit):
            return not in_suit(others[seat], suit, table.made.trump)
        case k.Highest(cards):
            trump = table.made.trump
            return all(
                strength(card, trump) > strength(other, trump)
                for card in cards
                for other in in_suit(in_play, suit_of(card, trump), trump)
            )


def forecasts(hand: Hand) -> Iterator[tuple[str, float, bool]]:
    """Each chance shown to the seat on turn: its kind, its size, and whether it was so."""
    for fact in k.likely(hand.view_on_turn):
        if isinstance(fact, k.Lies):
            for place, chance in fact.chances:
                yield "Where a card lies", chance / WHOLE, _holder(hand, fact.card) == place
        else:
            held = in_suit(hand.view(fact.seat).held, fact.suit, hand.table.made.trump)
            yield "Who is out of a suit", fact.chance / WHOLE, not held


def choices(hand: Hand, opponents: Level) -> Iterator[Hand]:
    """As at the table, the Expert is seat 0's partner, and seat 0 follows the hints."""
    while not hand.over:
        view = hand.view_on_turn
        if view.seat == 0 and len(view.legal) > 1:
            yield hand
        hand = hand.after(choose(view, opponents if team_of(view.seat) else Level.EXPERT))


def report_knowing(hands: Iterable[Hand], opponents: Level) -> bool:
    cases: defaultdict[str, list[tuple[float, bool]]] = defaultdict(list)
    truths: list[bool] = []
    for hand in (choice for dealt in hands for choice in choices(dealt, opponents)):
        truths += (is_true(fact, hand) for fact in k.certain(hand.view_on_turn))
        for kind, chance, happened in forecasts(hand):
            cases[kind].append((chance, happened))
    print(f"{truths.count(False)} of {len(truths):,} certain facts were false")
    good = all(truths)
    for kind, seen in sorted(cases.items()):
        print(f"\n{kind}, against {opponents}\n  cases  given  happened")
        for row in tenths(seen).values():
            note = "  OFF" if row.is_off else "  (too few)" * (row.cases < ENOUGH_CASES)
            print(f"{row.cases:7,} {row.given:6.1%} {row.happened:9.1%}{note}")
            good &= not row.is_off
    return good
