"""Is every hint true, and how often is there only a catch-all to say?"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import process_time

from euchre.bots.expert import appraise
from euchre.bots.levels import Level, choose
from euchre.coach.advice import CATCH_ALL, case_for
from euchre.coach.words import Voice
from euchre.game.hand import Hand
from euchre.lab.coaching.factcheck import falsehoods

MOST_CATCH_ALLS = 0.05


@dataclass
class Audit:
    hints: int = 0
    kinds: Counter[str] = field(default_factory=Counter)
    """Of the hints at a real choice: not a forced card, equal cards or a settled hand."""
    false: list[str] = field(default_factory=list)
    move_seconds: float = 0
    hint_seconds: float = 0

    @property
    def catch_alls(self) -> float:
        return self.kinds[CATCH_ALL] / self.kinds.total()

    def check_hint(self, hand: Hand) -> None:
        view = hand.view_on_turn
        start = process_time()
        options = appraise(view)
        appraised = process_time()
        case = case_for(view, options)
        text = Voice.to(view.seat).say(case.reason.draft, case.remark)
        if len(view.legal) > 1:
            self.move_seconds += appraised - start
            self.hint_seconds += process_time() - start
        self.hints += 1
        if case.rival:
            self.kinds[case.reason.kind] += 1
        if faults := falsehoods(text, hand, options[0].action, case.rival):
            self.false.append(f"{text} {faults} after {', '.join(map(str, hand.actions))}")


def audit_hints(hands: Iterable[Hand]) -> Audit:
    """Check the hint at every turn of every seat, in hands played at each level in turn."""
    audit, levels = Audit(), list(Level)
    for number, start in enumerate(hands):
        hand = start
        while not hand.over:
            audit.check_hint(hand)
            hand = hand.after(choose(hand.view_on_turn, levels[number % len(levels)]))
    return audit


def report_reasons(hands: Iterable[Hand]) -> bool:
    audit = audit_hints(hands)
    print(*audit.false[:20], sep="\n")
    print(f"Hints checked: {audit.hints:,}, in {len(audit.kinds)} kinds. False: {len(audit.false)}")
    print(f"Catch-all: {audit.catch_alls:.1%} of {audit.kinds.total():,} real choices")
    print(f"A hint takes {audit.hint_seconds / audit.move_seconds:.2f} times an Expert move")
    return not audit.false and audit.catch_alls < MOST_CATCH_ALLS
