"""Marks for a recorded hand's decisions, and "Why?" for any seat."""

import random
import re
from dataclasses import replace

import pytest

from euchre.bots.expert import Option
from euchre.bots.levels import Level, choose
from euchre.coach import review
from euchre.coach.advice import CLOSE, NOISE, advise
from euchre.coach.review import Judgement, Verdict, can_explain, decisions, judge, summary, why
from euchre.coach.story import ending, told, transcript
from euchre.formats.egn.reader import read_game
from euchre.game.actions import parse_action
from euchre.game.chance import Chance
from euchre.game.table import Phase
from euchre.lab.coaching.hands import fresh_hands
from support.records import MADE, document_of, file_of, hand_of, random_hand

RECORD = MADE
TRUMPS_PARTNERS_ACE = hand_of(
    "9C AH KH KS QS / 9D / AD / TD", "9H", "call H, discard QS, 9D, AD, TD, AH", dealer=0
)


def appraised_at(monkeypatch, cost):
    best = Option(parse_action("play 9C"), 1000, 1000, 0.6, None)
    trumps = [Option(parse_action(f"play {c}"), 1000 - cost, 0, 0.55, None) for c in ("AH", "KH")]
    monkeypatch.setattr(review, "appraise", lambda _: (best, *trumps))


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [
        (CLOSE[Phase.PLAY] - 1, Verdict.GOOD),
        (CLOSE[Phase.PLAY], Verdict.CLOSE),
        (NOISE[Phase.PLAY], Verdict.CLOSE),
        (NOISE[Phase.PLAY] + 1, Verdict.COSTLY),
    ],
)
def test_a_difference_within_the_noise_is_never_a_mistake(monkeypatch, cost, verdict):
    appraised_at(monkeypatch, cost)
    assert judge(TRUMPS_PARTNERS_ACE, 5).verdict is verdict


def test_a_costly_move_gets_its_cost_the_better_choice_and_the_reason(monkeypatch):
    appraised_at(monkeypatch, 420)
    judgement = judge(TRUMPS_PARTNERS_ACE, 5)
    assert (judgement.label, judgement.swing) == ("Costly: about 0.4 points", 50)
    assert str(judgement.better) == "play 9C"
    assert judgement.text == (
        "The 9 of clubs was better. Walter’s ace is winning and you play last, "
        "so keep your trumps and throw the 9 of clubs."
    )


def test_why_owns_up_to_a_move_that_was_not_the_best(monkeypatch):
    appraised_at(monkeypatch, 420)
    assert why(TRUMPS_PARTNERS_ACE, 5, ("Al", "Bo", "Cy", "Di")) == (
        "That was not the best choice: the 9 of clubs was better. The coach, in Al’s seat: "
        "“Cy’s ace is winning and I play last, so I keep my trumps "
        "and throw the 9 of clubs.”"
    )


def played_at(level, count):
    for start in fresh_hands(Chance(level), count):
        hand = start
        while not hand.over:
            hand = hand.after(choose(hand.view_on_turn, level))
        yield hand


def test_following_the_hint_is_always_good_and_for_the_hints_reason():
    for hand in played_at(Level.EXPERT, 8):
        for move in decisions(hand, 0):
            judgement = judge(hand, move)
            assert (judgement.verdict, judgement.cost) == (Verdict.GOOD, 0)
            assert judgement.text == advise(hand.rewound(move).view_on_turn).why


@pytest.mark.parametrize("level", Level)
def test_every_move_of_every_level_has_a_why_in_good_grammar(level):
    slips = re.compile(r"[<>{}]|\b(?:[Yy]ou(?:’s| is| has| plays)|I (?:is|are)|so (?!I )|[a-z] I,)")
    for hand in played_at(level, 8):
        record = hand
        for move in (move for move, (seat, _) in enumerate(record.moves) if seat):
            assert not slips.search(why(record, move))


def test_a_decision_is_judged_without_hindsight():
    for move in decisions(RECORD):
        seat = RECORD.moves[move].seat
        then = MADE.rewound(move + 1)
        alone = tuple(cards if other == seat else () for other, cards in enumerate(then.dealt))
        assert judge(replace(then, dealt=alone, kitty=then.kitty[:1]), move) == judge(RECORD, move)


def test_forced_cards_are_not_decisions():
    assert decisions(RECORD, 0) == (0, 3, 7, 14, 18)


def test_where_the_discard_is_unknown_the_dealers_play_is_judged_but_not_the_discard():
    document = document_of(MADE)
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    record = read_game(file_of(document)).hands[0]
    assert not can_explain(record, 2)
    assert "does not show enough" in why(record, 2)
    assert decisions(record) == tuple(move for move in decisions(RECORD) if move != 2)
    assert all(judge(record, move).text for move in decisions(record, 3))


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
    assert all(judge(record, move).text for move in decisions(record))


def test_the_summary_counts_only_mistakes_as_a_cost():
    marks = [Judgement(verdict, "", cost=300) for verdict in Verdict]
    assert summary(marks) == "Decisions: 1 good, 1 close and 1 costly, giving up about 0.3 points."
    assert summary(marks[:2]) == "No mistakes: 1 good and 1 close."
    assert summary([]) == "This hand has no decision to judge."


def test_a_hand_is_told_in_words():
    assert [told(RECORD, move) for move in (0, 1, 2, 3, 6)] == [
        "You pass.",
        "Rosa orders it up.",
        "June discards the 9 of diamonds.",
        "You lead the ace of hearts.",
        "June plays the queen of hearts. You take the trick.",
    ]
    assert ending(RECORD) == (
        "Rosa made spades trumps and the makers took four tricks. Rosa and June score 1."
    )
    assert "Rosa: J♠ J♣ A♠ A♣ 9♥" in transcript(RECORD)
    assert "Trick 1: You A♥, Rosa 9♥, Walter 10♥, June Q♥. You take it." in transcript(RECORD)
