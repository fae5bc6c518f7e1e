"""Is every hint true, short and to the point?"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import median

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach import inquiry
from euchre.coach.advice import advise
from euchre.coach.claims.general import CatchAll
from euchre.game.hand import Hand
from euchre.game.seats import team_of
from euchre.lab.coaching.checks import false_claims
from euchre.lab.coaching.factors import FACTORS, SCORE, TURNED_DOWN, Finding, findings
from euchre.words.reasons import said

MOST_CATCH_ALLS = 0.05
MOST_WORDS = 25
MOST_APPRAISALS = 15
LEAST_AGREEMENT = 0.9


@dataclass
class Audit:
    """Counts beyond the first four are of real choices: not forced, equal or settled."""

    hints: int = 0
    false: list[str] = field(default_factory=list)
    against_loners: Counter[bool] = field(default_factory=Counter)
    """By whether the text speaks of the march."""
    appraisals: Counter[int] = field(default_factory=Counter)
    words: list[int] = field(default_factory=list)
    ideas: Counter[str | None] = field(default_factory=Counter)
    catch_alls: int = 0
    factors: Counter[Finding] = field(default_factory=Counter)

    def check(self, hand: Hand, *, with_factors: bool) -> None:
        view, contract = hand.view_on_turn, hand.table.contract
        inquiry.appraised.cache_clear()
        inquiry.advised.cache_clear()
        advice = advise(view)
        self.appraisals[inquiry.appraised.cache_info().misses] += 1
        text = said(advice.reason, view)
        self.hints += 1
        if faults := false_claims(advice.reason, hand, advice.action):
            self.false.append(f"{text} {faults} after {', '.join(map(str, hand.actions))}")
        if contract and contract.alone and contract.makers != team_of(view.seat):
            self.against_loners["march" in text] += 1
        if advice.rival:
            self.words.append(len(text.split()))
            self.ideas[advice.reason.idea] += 1
            self.catch_alls += bool(advice.reason.having(CatchAll))
            self.factors.update(findings(hand, advice, text) if with_factors else ())

    @property
    def catch_all_share(self) -> float:
        return self.catch_alls / len(self.words)

    def agreements(self) -> Iterator[tuple[str, int, int]]:
        """Each direction of each factor: how many cases agree, and of how many."""
        for factor in FACTORS:
            both = self.factors[Finding(factor, is_named=True, decides=True)]
            idle = self.factors[Finding(factor, is_named=True, decides=False)]
            missed = self.factors[Finding(factor, is_named=False, decides=True)]
            yield f"The {factor} decides, where it is named", both, both + idle
            if factor in (SCORE, TURNED_DOWN):
                yield f"The {factor} is named, where it decides", both, both + missed


def positions(hands: Iterable[Hand]) -> Iterator[Hand]:
    """Every turn of every seat, in hands played at each level in turn."""
    levels = list(Level)
    for number, start in enumerate(hands):
        hand = start
        while not hand.over:
            yield hand
            view, level = hand.view_on_turn, levels[number % len(levels)]
            hand = hand.after(
                inquiry.advised(view) if level is Level.EXPERT else choose(view, level)
            )


def audit_hints(hands: Iterable[Hand], *, with_factors: bool = True) -> Audit:
    audit = Audit()
    for hand in positions(hands):
        audit.check(hand, with_factors=with_factors)
    return audit


def report_reasons(hands: Iterable[Hand]) -> bool:
    audit = audit_hints(hands)
    choices, loners, most = len(audit.words), audit.against_loners, max(audit.appraisals)
    print(*audit.false[:20], sep="\n")
    print(f"Hints: {audit.hints:,}. False: {len(audit.false)}. Most appraisals for one: {most}")
    print(f"Against a loner, speak of the march: {loners[True]:,} of {loners.total():,}")
    print(f"Real choices: {choices:,}. Median words: {median(audit.words):g}")
    print(f"Catch-all: {audit.catch_all_share:.1%}")
    print(f"Name an idea: {1 - audit.ideas[None] / choices:.1%}, of {len(audit.ideas) - 1} ideas")
    met = [
        not audit.false and not loners[False] and most <= MOST_APPRAISALS,
        audit.catch_all_share < MOST_CATCH_ALLS and median(audit.words) <= MOST_WORDS,
    ]
    for direction, agree, cases in audit.agreements():
        print(f"{direction}: {agree / max(cases, 1):.1%} of {cases:,}")
        met.append(agree >= LEAST_AGREEMENT * cases)
    return all(met)
