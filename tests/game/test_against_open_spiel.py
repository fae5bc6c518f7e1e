"""OpenSpiel's euchre is a second implementation of the rules, written by other people."""

from random import Random

import pyspiel
import pytest

from euchre.game.actions import Call, Pass
from euchre.game.cards import SUITS, Rank
from euchre.game.rules import Rules
from support.hands import random_course

HANDS = 2500
PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30


def card_number(card):
    return list(Rank).index(card.rank) * 4 + SUITS.index(card.suit)


def number(action):
    if isinstance(action, Pass):
        return PASS
    if isinstance(action, Call):
        return FIRST_SUIT + SUITS.index(action.suit)
    return card_number(action.card)


def dealt(game, hand):
    state, dealer = game.new_initial_state(), hand.table.dealer
    state.apply_action(dealer)
    for place in range(20):
        state.apply_action(card_number(hand.deal.dealt((dealer + place) % 4)[place // 4]))
    state.apply_action(card_number(hand.deal.up))
    return state


@pytest.mark.parametrize("stick", [True, False])
def test_random_hands_match_move_by_move(stick):
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stick})
    random, rules = Random(stick), Rules(stick_the_dealer=stick, keep_up_card=True)
    for _ in range(HANDS):
        *course, end = random_course(random, rules)
        state = dealt(game, end)
        for hand, action in zip(course, end.actions, strict=True):
            assert state.current_player() == hand.table.turn
            assert set(state.legal_actions()) == set(map(number, hand.view_on_turn.legal))
            state.apply_action(number(action))
            if isinstance(action, Call) and end.table.round == 1 and not end.table.picked_up:
                # There, a dealer about to sit out still discards.
                state.apply_action(state.legal_actions()[0])
            if ALONE in state.legal_actions():
                state.apply_action(ALONE if end.table.made.alone else WITH_PARTNER)
        ours, theirs = end.table.points
        assert state.is_terminal()
        assert state.returns()[0] == ours - theirs
