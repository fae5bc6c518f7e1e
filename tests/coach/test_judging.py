"""Marks for a recorded hand's decisions, and "Why?" for any seat."""

import random
import re
from dataclasses import replace

import pytest

from euchre.bots.calibration import noise
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.advice import advise
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import closeness
from euchre.coach.judging import Verdict, judge
from euchre.coach.review import decisions, view_of
from euchre.formats.egn.reader import read_game
from euchre.game.actions import parse_action
from euchre.game.chance import Chance
from euchre.lab.coaching.hands import fresh_hands
from euchre.words.reasons import said
from euchre.words.review import Remark, remark_on, summary
from euchre.words.story import ending, told, transcript
from euchre.words.voice import Voice
from support.records import MADE, document_of, file_of, hand_of, random_hand

RECORD = MADE
TRUMPS_PARTNERS_ACE = hand_of(
    "9C AH KH KS QS / 9D / AD / TD", "9H", "call H, discard QS, 9D, AD, TD, AH", dealer=0
)
VIEW = TRUMPS_PARTNERS_ACE.view_at(5, 0)


def costing(cost):
    return {"play 9C": 1000, "play KS": 990, "play AH": 1000 - cost, "play KH": 1000 - cost}


def test_a_difference_within_the_noise_is_never_a_mistake(expert_says):
    verdicts = {
        closeness(VIEW) - 1: Verdict.GOOD,
        closeness(VIEW): Verdict.CLOSE,
        noise(VIEW): Verdict.CLOSE,
        noise(VIEW) + 1: Verdict.COSTLY,
    }
    for cost, verdict in verdicts.items():
        expert_says(costing(cost))
        assert remark_on(TRUMPS_PARTNERS_ACE, 5, Voice()).verdict is verdict


def test_a_costly_move_gets_its_cost_the_better_choice_and_the_reason(expert_says):
    expert_says(costing(420))
    remark = remark_on(TRUMPS_PARTNERS_ACE, 5, Voice())
    assert (remark.label, str(remark.better)) == ("Costly: about 0.4 points", "play 9C")
    assert remark.idea is Idea.LEAVE_PARTNERS_WINNER
    assert remark.text == (
        "The 9 of clubs was better. Play for the euchre. Leave partner’s winner. "
        "Walter’s ace already has the trick. That saves your ace of hearts for another trick."
    )


def test_the_figures_of_a_judgement_take_one_appraisal(expert_says):
    asked = expert_says(costing(420))
    judgement = judge(VIEW, parse_action("play AH"))
    assert (judgement.cost, judgement.swing, len(asked)) == (420, 42, 1)


def test_only_a_choice_that_a_club_player_would_miss_is_praised(expert_says):
    assert str(choose(VIEW, Level.NORMAL)) == "play 9C"
    expert_says(costing(420))
    assert judge(VIEW, parse_action("play 9C")).stake == 0
    expert_says(costing(-420))
    assert judge(VIEW, parse_action("play AH")).stake == 42


def test_another_seats_mistake_is_explained_from_that_seat(expert_says):
    expert_says(costing(420))
    assert remark_on(TRUMPS_PARTNERS_ACE, 5, Voice(("Al", "Bo", "Cy", "Di"), None)).text == (
        "The 9 of clubs was better. The coach, in Al’s seat: "
        "“Play for the euchre. Leave partner’s winner. Cy’s ace already has the trick. "
        "That saves my ace of hearts for another trick.”"
    )


def played_at(level, count):
    for start in fresh_hands(Chance(level), count):
        yield start.played_out(lambda view: choose(view, level))


def test_following_the_hint_is_always_good_and_for_the_hints_reason():
    for hand in played_at(Level.EXPERT, 5):
        for move in decisions(hand, 0):
            remark, view = remark_on(hand, move, Voice()), hand.view_at(move, 0)
            assert (remark.verdict, remark.cost) == (Verdict.GOOD, 0)
            assert remark.text == said(advise(view).reason, view)


@pytest.mark.parametrize("level", Level)
def test_every_move_of_every_level_has_a_why_in_good_grammar(level):
    slips = re.compile(r"[<>{}]|\b(?:[Yy]ou(?:’s| is| has| plays)|I (?:is|are|has)|[a-z] I[,.])")
    for hand in played_at(level, 4):
        for move in (move for move, (seat, _) in enumerate(hand.moves) if seat):
            assert not slips.search(remark_on(hand, move, Voice()).text)


def test_a_decision_is_judged_without_hindsight():
    for move in decisions(RECORD):
        seat = RECORD.moves[move].seat
        then = MADE.rewound(move + 1)
        alone = tuple(cards if other == seat else () for other, cards in enumerate(then.dealt))
        assert remark_on(
            replace(then, dealt=alone, kitty=then.kitty[:1]), move, Voice()
        ) == remark_on(RECORD, move, Voice())


def test_forced_cards_are_not_decisions():
    assert decisions(RECORD, 0) == (0, 3, 7, 14, 18)


def test_where_the_discard_is_unknown_the_dealers_play_is_judged_but_not_the_discard():
    document = document_of(MADE)
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    record = read_game(file_of(document)).hands[0]
    assert view_of(record, 2) is None
    assert decisions(record) == tuple(move for move in decisions(RECORD) if move != 2)
    assert all(remark_on(record, move, Voice()).text for move in decisions(record, 3))


def test_a_dealer_who_may_hold_an_unknown_card_is_not_judged():
    document = document_of(MADE.rewound(19))
    document["deals"][0]["initialState"]["playerCards"] = [[], [], [], ["9s", "Ad", "Kd", "Qh"]]
    del document["deals"][0]["phases"][0]["discard"]
    assert decisions(read_game(file_of(document)).hands[0], 3) == ()


@pytest.mark.parametrize(
    ("target", "score"), [(0, (3, 4)), (21, (20, 0)), (500, (1, 2)), (10, (12, 3)), (10, (-9, 9))]
)
def test_a_hand_is_judged_at_any_target_and_score(target, score):
    record = random_hand(random.Random(target))
    table = replace(record.table, rules=replace(record.table.rules, target=target))
    record = replace(record, table=table, score=score)
    assert all(remark_on(record, move, Voice()).text for move in decisions(record))


def test_the_summary_counts_only_mistakes_as_a_cost():
    marks = [Remark(verdict, "", cost=300) for verdict in Verdict]
    assert summary(marks) == "Decisions: 1 good, 1 close and 1 costly, giving up about 0.3 points."
    assert summary(marks[:2]) == "No mistakes: 1 good and 1 close."
    assert summary([]) == "There was no decision to judge."


def test_a_hand_is_told_in_words():
    assert [told(RECORD, move, Voice()) for move in (0, 1, 2, 3, 6)] == [
        "You pass.",
        "Rosa orders it up.",
        "June discards the 9 of diamonds.",
        "You lead the ace of hearts.",
        "June plays the queen of hearts. You take the trick.",
    ]
    assert ending(RECORD, Voice()) == (
        "Rosa made spades trumps and the makers took four tricks. Rosa and June score 1."
    )
    assert "Rosa: J♠ J♣ A♠ A♣ 9♥" in transcript(RECORD, Voice())
    assert "Trick 1: You A♥, Rosa 9♥, Walter 10♥, June Q♥. You take it." in transcript(
        RECORD, Voice()
    )
