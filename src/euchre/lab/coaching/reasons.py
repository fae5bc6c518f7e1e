"""Is every hint true, short and to the point?"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import median

from euchre.coach import inquiry
from euchre.coach.advice import advise
from euchre.coach.aim import Goal, open_goals
from euchre.coach.claims.gains import GainsIf
from euchre.coach.claims.general import ByTheOdds
from euchre.coach.facts import facts_of
from euchre.game.hand import Hand
from euchre.game.table import Phase
from euchre.lab.coaching.checks import false_claims
from euchre.lab.coaching.factors import FACTORS, SCORE, TAKES_FIVE, TURNED_DOWN, Finding, findings
from euchre.lab.coaching.hands import positions
from euchre.lab.coaching.whole import faults_of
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
    """Where the march is at stake, by whether the text speaks of it."""
    appraisals: Counter[int] = field(default_factory=Counter)
    words: list[int] = field(default_factory=list)
    ideas: Counter[str | None] = field(default_factory=Counter)
    catch_alls: int = 0
    gains: int = 0
    factors: Counter[Finding] = field(default_factory=Counter)

    def check(self, hand: Hand, *, thorough: bool) -> None:
        view = hand.view_on_turn
        inquiry.appraised.cache_clear()
        inquiry.advised.cache_clear()
        advice = advise(view)
        self.appraisals[inquiry.appraised.cache_info().misses] += 1
        text = said(advice.reason, view)
        self.hints += 1
        whole = faults_of(advice.reason, text, hand, advice.action, deals=thorough)
        if faults := [*false_claims(advice.reason, hand, advice.action), *whole]:
            self.false.append(f"{text} {faults} after {', '.join(map(str, hand.actions))}")
        is_playing = advice.rival and view.table.phase is Phase.PLAY
        if is_playing and (f := facts_of(view)).against_a_loner and Goal.FIVE in open_goals(f):
            self.against_loners["march" in text] += 1
        if advice.rival:
            self.words.append(len(text.split()))
            self.ideas[advice.reason.idea] += 1
            self.catch_alls += bool(advice.reason.having(ByTheOdds))
            self.gains += bool(advice.reason.having(GainsIf))
            self.factors.update(findings(hand, advice, text) if thorough else ())

    @property
    def catch_all_share(self) -> float:
        return self.catch_alls / len(self.words)

    def agreements(self) -> Iterator[tuple[str, int, int]]:
        """Each direction of each factor: how many cases agree, and of how many."""
        for factor in FACTORS:
            both = self.factors[Finding(factor, is_named=True, decides=True)]
            idle = self.factors[Finding(factor, is_named=True, decides=False)]
            missed = self.factors[Finding(factor, is_named=False, decides=True)]
            if factor != TAKES_FIVE:
                yield f"The {factor} decides, where it is named", both, both + idle
            if factor in (SCORE, TURNED_DOWN, TAKES_FIVE):
                yield f"The {factor} is named, where it decides", both, both + missed


def audit_hints(hands: Iterable[Hand], *, thorough: bool = True) -> Audit:
    audit = Audit()
    for hand in positions(hands):
        audit.check(hand, thorough=thorough)
    return audit


def report_reasons(hands: Iterable[Hand]) -> bool:
    audit = audit_hints(hands)
    choices, loners, most = len(audit.words), audit.against_loners, max(audit.appraisals)
    print(*audit.false[:20], sep="\n")
    print(f"Hints: {audit.hints:,}. False: {len(audit.false)}. Most appraisals for one: {most}")
    print(f"Against a loner, speak of the march: {loners[True]:,} of {loners.total():,}")
    print(f"Real choices: {choices:,}. Median words: {median(audit.words):g}")
    print(f"Say when it gains: {audit.gains / choices:.1%}. Odds only: {audit.catch_all_share:.1%}")
    print(f"Name an idea: {1 - audit.ideas[None] / choices:.1%}, of {len(audit.ideas) - 1} ideas")
    met = [
        not audit.false and not loners[False] and most <= MOST_APPRAISALS,
        audit.catch_all_share < MOST_CATCH_ALLS and median(audit.words) <= MOST_WORDS,
    ]
    for direction, agree, cases in audit.agreements():
        print(f"{direction}: {agree / max(cases, 1):.1%} of {cases:,}")
        met.append(agree >= LEAST_AGREEMENT * cases)
    return all(met)
