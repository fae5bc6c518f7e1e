"""Of the calls given 70%, are about 70% made?"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from euchre.bots import expert
from euchre.bots.calibration import calibrated
from euchre.bots.expert import Odds, appraise
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.actions import Call
from euchre.game.chance import Chance
from euchre.game.hand import Hand
from euchre.game.seats import team_of
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE

# With this many cases, chance alone moves a share by 4 points at most, 19 times in 20.
ENOUGH_CASES = 600
TOLERANCE = 0.05


class Prediction(NamedTuple):
    group: str
    odds: Odds
    end: Table
    """Once the hand was decided."""

    @property
    def tricks(self) -> int:
        return self.end.tricks_won[self.end.made.makers]

    @property
    def groups(self) -> list[str]:
        """A contract that only a house rule brings is also counted by itself."""
        kinds = {
            "no trumps": not self.end.made.has_trumps,
            "a loner who must take five": self.end.tricks_to_make == HAND_SIZE,
        }
        return [self.group, *(f"All options, {kind}" for kind in kinds if kinds[kind])]


class Tenth(NamedTuple):
    cases: int
    given: float
    happened: float

    @property
    def is_off(self) -> bool:
        return self.cases >= ENOUGH_CASES and abs(self.given - self.happened) > TOLERANCE


def tenths(cases: Iterable[tuple[float, bool]]) -> dict[int, Tenth]:
    """Chances and what came of them, grouped by the tenth that the chance lies in."""
    groups: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for chance, happened in cases:
        groups[min(int(chance * 10), 9)].append((chance, happened))
    return {
        tenth: Tenth(len(group), *(sum(column) / len(group) for column in zip(*group, strict=True)))
        for tenth, group in sorted(groups.items())
    }


def predictions(hand: Hand, opponents: Level, chance: Chance) -> Iterator[Prediction]:
    """Team 0 follows the hints. At each of its bids, one call that they reject is also tried."""
    shown: list[tuple[str, Odds]] = []
    while not _is_decided(hand):
        view = hand.view_on_turn
        if team_of(view.seat) or len(view.legal) == 1:
            hand = hand.after(choose(view, opponents))
            continue
        options = appraise(view)
        advised = expert.choose(view, options)
        best, *rest = (
            replace(option, odds=option.odds and calibrated(option.odds, view, opponents))
            for option in sorted(options, key=lambda option: option.action != advised)
        )
        bidding = view.table.phase is Phase.BID
        if best.odds:
            shown.append(("Advised calls" if bidding else "Advised cards", best.odds))
        if calls := [option for option in rest if isinstance(option.action, Call)]:
            other = calls[chance.below(len(calls))]
            if other.odds:
                end = _played_out(hand.after(other.action), opponents)
                yield Prediction("Other calls", other.odds, end)
        hand = hand.after(best.action)
    yield from (Prediction(group, odds, hand.table) for group, odds in shown)


def _is_decided(hand: Hand) -> bool:
    """Whether further tricks can no longer change whether it is made, or a march."""
    if hand.over or hand.table.contract is None:
        return hand.over
    won, makers = hand.table.tricks_won, team_of(hand.table.contract.maker)
    needs_all = won[makers] >= TRICKS_TO_MAKE or hand.table.tricks_to_make == HAND_SIZE
    return won[1 - makers] >= (1 if needs_all else TRICKS_TO_MAKE)


def _played_out(hand: Hand, opponents: Level) -> Table:
    while not _is_decided(hand):
        level = opponents if team_of(hand.table.turn) else Level.EXPERT
        hand = hand.after(choose(hand.view_on_turn, level))
    return hand.table


def report_odds(hands: Iterable[Hand], opponents: Level) -> bool:
    chance = Chance("other calls")
    seen = [prediction for hand in hands for prediction in predictions(hand, opponents, chance)]
    good = True
    for group in sorted({group for prediction in seen for group in prediction.groups}):
        ours = [prediction for prediction in seen if group in prediction.groups]
        tables = {
            "make it": tenths((f.odds.made, f.tricks >= f.end.tricks_to_make) for f in ours),
            "all five": tenths((f.odds.march, f.tricks == HAND_SIZE) for f in ours),
        }
        for event, table in tables.items():
            print(f"\n{group}, {event}, against {opponents}\n  cases  given  happened")
            for row in table.values():
                note = "  OFF" if row.is_off else "  (too few)" * (row.cases < ENOUGH_CASES)
                print(f"{row.cases:7,} {row.given:6.1%} {row.happened:9.1%}{note}")
                good &= not row.is_off
    return good
