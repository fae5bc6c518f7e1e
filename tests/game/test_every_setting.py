from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.game.actions import PASS, Call, Discard, Play, parse_action
from euchre.game.cards import DECK, SUITS
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.game.knowledge import Knowledge
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS
from support.hands import ALL_RULES, courses, random_course

EVERY_ACTION = [
    PASS,
    *(Call(suit, alone) for suit in SUITS for alone in (False, True)),
    *(kind(card) for kind in (Discard, Play) for card in DECK),
]


def check_ending(hand):
    table = hand.table
    if table.thrown_in:
        assert (table.rules.stick_the_dealer, table.points) == (False, (0, 0))
        return
    cards = [card for _, card in table.played]
    assert len(set(cards)) == len(cards) == (15 if table.made.alone else 20)
    assert hand.discard not in cards
    assert sum(table.tricks_won) == 5
    assert sorted(table.points) in ([0, 1], [0, 2], [0, 4])
    assert [len(hand.view(seat).held) for seat in SEATS] == [
        5 if table.sits_out(seat) else 0 for seat in SEATS
    ]


def test_every_combination_of_settings_plays_to_a_sound_end():
    random = Random(1)
    assert len(set(ALL_RULES)) == 160
    for rules in ALL_RULES:
        assert parse_rules(rules.to_json()) == rules
        for _ in range(8):
            check_ending(random_course(random, rules)[-1])


@given(courses)
def test_replaying_the_record_rebuilds_every_state(course):
    check_ending(course[-1])
    assert [course[-1].rewound(moves) for moves in range(len(course))] == course


@settings(max_examples=40)
@given(courses)
def test_every_action_that_is_not_listed_as_legal_is_refused(course):
    for hand in course:
        for action in set(EVERY_ACTION) - set(hand.view_on_turn.legal):
            with pytest.raises(IllegalActionError, match=f"cannot {action}: ."):
                hand.after(action)


@given(courses)
def test_what_a_seat_deduces_is_true(course):
    for hand in course:
        known = Knowledge.of(hand.view_on_turn)
        for seat in set(SEATS) - {hand.table.turn}:
            held = hand.view(seat).held
            assert set(held) <= set(known.possible[seat])
            assert len(held) == known.counts[seat]
        assert set(known.kept) <= set(hand.view(hand.table.dealer).held)


@given(st.sampled_from([str(action) for action in EVERY_ACTION]) | st.text())
def test_text_is_an_action_that_spells_the_same_or_is_refused(text):
    try:
        assert str(parse_action(text)) == text
    except MalformedError:
        assert text not in map(str, EVERY_ACTION)
