"""Every claim, held against the cards by code that shares only the rules with the coach."""

import pytest

from euchre.coach.claims import because, bids, cards, general, score
from euchre.game.actions import parse_action
from euchre.game.cards import CLUBS, HEARTS, parse_card, parse_cards
from euchre.game.chance import Chance
from euchre.game.outcome import Ending
from euchre.lab.coaching.calibration import ENOUGH_CASES, tenths
from euchre.lab.coaching.checks import false_claims
from euchre.lab.coaching.hands import fresh_hands
from euchre.lab.coaching.reasons import MOST_APPRAISALS, MOST_CATCH_ALLS, audit_hints
from support.records import MADE


def test_the_hints_given_are_true_cheap_and_seldom_a_catch_all():
    audit = audit_hints(fresh_hands(Chance("hints"), 60), with_factors=False)
    assert not audit.false
    assert audit.catch_all_share < MOST_CATCH_ALLS
    assert max(audit.appraisals) <= MOST_APPRAISALS
    assert audit.against_loners[True] == audit.against_loners.total() > 0


ACE = parse_card("AH")


@pytest.mark.parametrize(
    ("claim", "is_true"),
    [
        (cards.Top(ACE), True),
        (cards.KeepsTop(parse_card("TD")), False),
        (cards.SureTrick(ACE), False),
        (cards.NoTrumpsAgainst(), False),
        (cards.MayRuff(1, HEARTS), False),
        (cards.Voids(CLUBS), False),
        (cards.StopsMarch(), False),
        (general.Settled(Ending.MADE), False),
        (score.EuchreWins(), False),
        (bids.Holds(HEARTS, parse_cards("JH AH")), False),
        (cards.March(), False),
    ],
)
def test_the_check_tells_true_from_false(claim, is_true):
    faults = false_claims(because(None, claim), MADE.rewound(3), parse_action("play AH"))
    assert faults == ([] if is_true else [claim])


def test_calibration_flags_only_a_tenth_that_is_off_and_has_enough_cases():
    fair = [(0.75, case % 4 > 0) for case in range(ENOUGH_CASES)]
    off = [(0.35, case % 2 > 0) for case in range(ENOUGH_CASES)]
    table = tenths([*fair, *off, (1.0, False)])
    assert {tenth: row.is_off for tenth, row in table.items()} == {3: True, 7: False, 9: False}
