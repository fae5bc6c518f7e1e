"""What holds whatever the rules."""

from contextlib import suppress
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots.claim import is_settled
from euchre.bots.unseen_cards import Dealer, can_be_dealt
from euchre.game.actions import (
    DEFEND,
    PASS,
    REDEAL,
    Call,
    Discard,
    Give,
    GoUnder,
    Play,
    parse_action,
)
from euchre.game.audit import audit
from euchre.game.cards import DECK_WITH_BENNY, NO_TRUMP, SUITS, parse_cards, strength
from euchre.game.chance import Chance
from euchre.game.errors import MalformedError
from euchre.game.hand import Hand
from euchre.game.knowledge import Knowledge
from euchre.game.outcome import Ending
from euchre.game.refusals import RefusedError
from euchre.game.rules import parse_rules
from euchre.game.seats import SEATS, team_of
from euchre.game.table import winning
from euchre.words.refusals import cause_of, told_to_player
from euchre.words.story import ending, transcript
from euchre.words.voice import Voice
from support.hands import house_courses, random_course, random_house_course, sweep_of_rules

EVERY_ACTION = [
    PASS,
    DEFEND,
    REDEAL,
    *(Call(suit, alone) for suit in (*SUITS, NO_TRUMP) for alone in (False, True)),
    *(kind(card) for kind in (Discard, Give, Play) for card in DECK_WITH_BENNY),
    *map(GoUnder, combinations(parse_cards("9C 9D 9H 9S TC TD TH"), 3)),
]


def check_ending(hand):
    table, outcome = hand.table, hand.table.outcome
    if table.contract is None:
        assert table.points == (0, 0)
        assert table.variant.redeal_aces if table.redealt else not table.rules.stick_the_dealer
        return
    cards = [card for _, card in table.played]
    assert len(set(cards)) == len(cards) == 5 * len(table.playing)
    assert not {hand.discard, hand.makers_discard, *table.put_under} & set(cards)
    assert sum(table.tricks_won) == 5
    assert sorted(table.points) in ([0, 1], [0, 2], [0, 4])
    assert (outcome.scorer != table.made.makers) == (outcome.ending is Ending.EUCHRE)
    for seat in SEATS:
        gave = table.partner_gave and team_of(seat) == table.made.makers
        assert len(hand.view(seat).held) == (5 - gave if table.sits_out(seat) else 0)


def test_every_pair_of_rules_and_random_sets_play_to_a_sound_end():
    random = Random(1)
    for rules in sweep_of_rules(random):
        assert parse_rules(rules.to_json()) == rules
        check_ending(random_course(random, rules)[-1])


@given(house_courses)
def test_replaying_the_record_rebuilds_every_state(course):
    end = course[-1]
    check_ending(end)
    assert [end.rewound(moves) for moves in range(len(course))] == course
    assert course[0].after_all(map(parse_action, map(str, end.actions))) == end


@pytest.mark.slow
@settings(max_examples=25)
@given(house_courses)
def test_every_action_that_is_not_listed_as_legal_is_refused_in_words(course):
    for hand in course:
        for action in set(EVERY_ACTION) - set(hand.view_on_turn.legal):
            with pytest.raises(RefusedError) as refused:
                hand.after(action)
            assert cause_of(refused.value.refusal)
            assert told_to_player(refused.value.refusal, Voice()).endswith(".")


@given(house_courses)
def test_what_any_seat_deduces_is_true(course):
    for hand, looker in product(course, SEATS):
        known = Knowledge.of(hand.view(looker))
        held = {seat: hand.view(seat).held or hand.dealt[seat] for seat in SEATS}
        others = [seat for seat in SEATS if known.counts[seat]]
        for seat in others:
            assert set(held[seat]) <= set(known.possible[seat])
            assert len(held[seat]) == known.counts[seat]
        assert all(seat == looker or not hand.view(seat).held for seat in set(SEATS) - {*others})
        assert set(known.kept) <= {card for seat in others for card in held[seat]}


@settings(max_examples=40)
@given(house_courses)
def test_the_unseen_cards_can_always_be_dealt_to_fit(course):
    for view in (hand.view_on_turn for hand in course[:-1]):
        known = Knowledge.of(view)
        *hands, buried = Dealer(known).deal(Chance("fit"))
        assert can_be_dealt(view)
        assert tuple(map(len, hands)) == known.counts
        assert not {*view.held, *view.table.put_under} & {*sum(hands, buried)}
        assert not set(known.kept) & set(buried)


@pytest.mark.slow
def test_a_settled_hand_takes_every_trick_left():
    random = Random(1)
    hands = (hand for _ in range(300) for hand in random_house_course(random))
    settled = [hand for hand in hands if is_settled(hand.view_on_turn)]
    assert {hand.table.trick_size for hand in settled if len(hand.table.tricks) < 4} == {2, 3, 4}
    for hand in settled:
        leader, trump = hand.table.turn, hand.table.made.trump

        def play(view, leader=leader, trump=trump):
            if view.seat != leader:
                return random.choice(view.legal)
            return max(view.legal, key=lambda action: strength(action.card, trump))

        tricks = hand.played_out(play).table.tricks[len(hand.table.tricks) :]
        assert {winning(trick, trump).seat for trick in tricks} == {leader}


@given(house_courses)
def test_a_hand_that_was_played_passes_the_audit(course):
    assert audit(course[-1]) == (course[-1], [])


@given(house_courses)
def test_a_hand_can_be_told_and_dealt_again(course):
    assert transcript(course[-1], Voice()).endswith(ending(course[-1], Voice()))
    assert Hand.dealt_again(course[-1]) == course[0]


@given(st.sampled_from([str(action) for action in EVERY_ACTION]) | st.text())
def test_text_is_an_action_that_spells_the_same_or_is_refused(text):
    with suppress(MalformedError):
        assert str(parse_action(text)) == text
        return
    assert text not in map(str, EVERY_ACTION)
