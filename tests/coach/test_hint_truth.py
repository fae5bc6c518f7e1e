"""Every kind of reason, checked against the cards by code that shares nothing with the coach."""

import ast
import random
from itertools import permutations
from pathlib import Path

import pytest

from euchre import coach
from euchre.coach.explain import equals_of, no_choice, reason_for
from euchre.coach.score import by_the_score
from euchre.coach.words import Voice
from euchre.game.actions import PASS, parse_action
from euchre.game.chance import Chance
from euchre.game.table import Phase
from euchre.lab.coaching.calibration import ENOUGH_CASES, tenths
from euchre.lab.coaching.factcheck import falsehoods
from euchre.lab.coaching.hands import fresh_hands
from euchre.lab.coaching.reasons import MOST_CATCH_ALLS, audit_hints
from support.records import MADE


def kinds_in_the_source():
    return {
        node.args[0].value
        for path in Path(coach.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Reason", "Parting")
        and isinstance(node.args[0], ast.Constant)
    }


def reasons_at(view, chance):
    """For any pair of options, and not only the best two: a review sets any move beside another."""
    if reason := no_choice(view, view.legal[0]):
        yield reason, view.legal[0], None
        return
    pairs = list(permutations(view.legal, 2))
    for choice, rival in chance.sample(pairs, min(len(pairs), 4)):
        if rival not in equals_of(view, choice):
            reasons = [reason_for(view, choice, rival)]
            if view.table.phase is Phase.BID:
                reasons += by_the_score(view, choice, rival)
            yield from ((reason, choice, rival) for reason in reasons if reason)


def test_every_kind_of_reason_is_true_over_thousands_of_hands():
    chance, kinds = random.Random(1), set()
    for start in fresh_hands(Chance("every kind"), 2000):
        hand = start
        while not hand.over and len(hand.table.tricks) < 4:
            view = hand.view_on_turn
            legal = view.legal
            if chance.random() < (0.25 if len(legal) > 1 else 0.03):
                for reason, choice, rival in reasons_at(view, chance):
                    kinds.add(reason.kind)
                    text = Voice.to(view.seat).say(reason.draft)
                    assert not falsehoods(text, hand, choice, rival), (text, hand.actions)
            passes = PASS in legal and chance.random() < 0.7
            hand = hand.after(PASS if passes else chance.choice(legal))
    assert kinds == kinds_in_the_source()


def test_the_hints_given_are_true_and_seldom_a_catch_all():
    audit = audit_hints(fresh_hands(Chance("hints"), 120))
    assert not audit.false
    assert audit.catch_alls < MOST_CATCH_ALLS


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Your ace of hearts is the highest heart left, so lead it.", None),
        ("Your 10 of diamonds is the highest diamond left, so lead the ace of hearts.", "highest"),
        ("Only a trump can beat your ace of clubs, so lead the ace of hearts.", "ace of clubs"),
        ("Your ace of hearts is sure to win the trick, so lead it.", "sure"),
        ("The other side has no trumps left, so lead the ace of hearts.", "no trumps"),
        ("Rosa has no hearts left, so lead the ace of hearts.", "Rosa"),
        ("Your side gets one point whatever happens, so lead the ace of hearts.", "one point"),
        ("The 9 of clubs is your only club, so lead it.", "lead it"),
        ("You have two hearts, so lead the king of hearts.", "king"),
        ("It has the best expected value, so lead the ace of hearts.", "unchecked"),
    ],
)
def test_the_fact_check_tells_true_from_false(text, fault):
    faults = falsehoods(text, MADE.rewound(3), parse_action("play AH"), parse_action("play 9C"))
    assert [fault in clause for clause in faults] == [True] * bool(fault)


def test_calibration_flags_only_a_tenth_that_is_off_and_has_enough_cases():
    fair = [(0.75, case % 4 > 0) for case in range(ENOUGH_CASES)]
    off = [(0.35, case % 2 > 0) for case in range(ENOUGH_CASES)]
    table = tenths([*fair, *off, (1.0, False)])
    assert {tenth: row.is_off for tenth, row in table.items()} == {3: True, 7: False, 9: False}
