"""Every claim, held against the cards by code that shares only the rules with the coach."""

import json
import random
import re
from itertools import starmap
from pathlib import Path

import pytest

from euchre.bots.levels import Level
from euchre.coach import likely
from euchre.coach.advice import advise, why_not
from euchre.coach.claims import (
    Claim,
    aims,
    because,
    bids,
    cards,
    general,
    leads,
    score,
)
from euchre.coach.facts import facts_of
from euchre.coach.odds import chances
from euchre.coach.throwing import guard
from euchre.game.actions import PASS, parse_action
from euchre.game.cards import CLUBS, HEARTS, parse_card, parse_cards
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.outcome import Ending
from euchre.game.rules import parse_rules
from euchre.lab.coaching.calibration import ENOUGH_CASES, tenths
from euchre.lab.coaching.checks import false_claims
from euchre.lab.coaching.hands import fresh_hands
from euchre.lab.coaching.reasons import MOST_APPRAISALS, MOST_CATCH_ALLS, audit_hints
from euchre.lab.coaching.whole import faults_of
from euchre.words.reasons import said
from euchre.words.voice import Voice
from support.hands import written
from support.records import MADE

SLIPS = re.compile(r"[<>{}]|None|  |\b(?:[Yy]ou(?:’s| is| has| plays)|I (?:is|are|has)|make I)\b")


def kinds_of(claim):
    """Those that can be made: the others only group them."""
    kinds = claim.__subclasses__()
    return {leaf for kind in kinds for leaf in kinds_of(kind)} if kinds else {claim}


def whimsical(view):
    """Worths that any change upsets, so that every option is advised, for every reason."""
    chance = random.Random(
        f"{view.held} {view.table.up} {view.score} {view.table.dealer} {view.table.rules}"
    )
    spread = chance.choice((20, 900))
    return {str(action): chance.randrange(spread) - 400 for action in view.legal}


def agrees_with_the_odds(reason, rows):
    """What the text calls certain is certain in the table."""

    def agrees(claim):
        match claim:
            case general.Settled():
                return len({row[1:] for row in rows}) == 1 and {*rows[0][1:3]} <= {0, 1}
            case general.GameSettled(won):
                return all(row.winning == won for row in rows)
            case aims.EuchreInstead(stopper) if stopper:
                return rows[0].march == 1
        return True

    return all(map(agrees, reason.claims))


def checked(hand, other):
    """The kinds of claim in the hint, and in why not another move. Each must be sound."""
    view = hand.view_on_turn
    action, reason, *_ = advise(view)
    reasons = reason, why_not(view, other)
    for each in reasons:
        text = said(each, view, Voice())
        assert not false_claims(each, hand, action), (text, hand.actions)
        assert not faults_of(each, text, hand, action, deals=False), (text, hand.actions)
        assert not SLIPS.search(text)
    assert agrees_with_the_odds(reason, chances(view, Level.EASY))
    return {type(claim) for each in reasons for claim in each.claims}


def met_by_chance(hands):
    chance = random.Random(1)
    for start in fresh_hands(Chance("every kind"), hands, house_rules_in=2):
        hand = start
        while not hand.over:
            legal = hand.view_on_turn.legal
            if chance.random() < (0.4 if len(legal) > 1 else 0.05):
                yield hand, chance.choice(legal)
            passes = PASS in legal and chance.random() < 0.7
            hand = hand.after(PASS if passes else chance.choice(legal))


def too_rare_for_chance():
    for line in Path(__file__).with_name("rare_reasons.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        start = parse_rules(case["rules"]), case["dealer"], Deal(parse_cards(case["deal"]))
        hand = Hand.start(*start, tuple(case["score"]), case["hands_played"])
        yield hand.after_all(map(parse_action, case["actions"])), parse_action(case["why_not"])


@pytest.mark.slow
def test_every_claim_arises_and_is_true_and_well_worded_under_every_rule(expert_says, monkeypatch):
    expert_says(whimsical, made=None)
    monkeypatch.setattr(likely, "TRIES", 24)
    monkeypatch.setattr(likely, "DEALS", 40)
    cases = (*met_by_chance(150), *too_rare_for_chance())
    assert kinds_of(Claim) == set().union(*starmap(checked, cases))


@pytest.mark.slow
def test_the_hints_given_are_true_cheap_and_seldom_a_catch_all():
    audit = audit_hints(fresh_hands(Chance("hints"), 20), thorough=False)
    assert not audit.false
    assert audit.catch_all_share < MOST_CATCH_ALLS
    assert max(audit.appraisals) <= MOST_APPRAISALS
    assert audit.against_loners[True] == audit.against_loners.total() > 0


ACE = parse_card("AH")


@pytest.mark.parametrize(
    ("claim", "is_true"),
    [
        (leads.BestChance(ACE, None), True),
        (cards.KeepsTop(parse_card("TD")), False),
        (cards.SureTrick(ACE), False),
        (leads.NoTrumpsAgainst(), False),
        (leads.MayTrump(1, HEARTS), False),
        (cards.Voids(ACE, CLUBS), False),
        (aims.ThreeTricks(2), False),
        (general.Settled(Ending.MADE), False),
        (score.EuchreWins(), False),
        (bids.Holds(HEARTS, parse_cards("JH AH")), False),
        (aims.Aim(), False),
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


def test_two_cards_that_this_trick_makes_equals_are_no_honour_and_guard():
    view = written(
        "9D TS TC AC KC / QD KH AS AH AD / KD QH 9C QC JS / QS TH JC JD 9H",
        "KS",
        "pass, pass, pass, call S, discard JD, play 9D, play QD, play KD, play QS, "
        "play TH, play TS, play KH, play QH, play TC, play AS, play 9C",
    ).view_on_turn
    assert guard(facts_of(view), *parse_cards("KS 9H")) is None


def test_a_guarded_trump_is_not_sure_to_stop_two_opponents():
    view = written(
        "TS JC 9D KH QD / TC QH AD TD KD / QC TH JD QS JS / KS KC 9S JH AH",
        "AS",
        "pass, pass, pass, pass, pass, call H, play JS, play KS, play TS, play TC, "
        "play KC, play JC, play QH, play QC, play AD",
        dealer=1,
    ).view_on_turn
    stops = {str(row.actions[0]): row.march for row in chances(view, Level.EXPERT)}
    assert stops["play QS"] < 1
