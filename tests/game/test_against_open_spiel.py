"""OpenSpiel's euchre is a second implementation of the rules, written by other people."""

from itertools import pairwise
from random import Random

import pyspiel
import pytest

from euchre.game.actions import DEFEND, Call, Pass
from euchre.game.cards import RANKS, SUITS
from euchre.game.rules import Rules
from euchre.game.table import Phase
from support.hands import random_course

HANDS = 1700
PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30
BIDDING = (Phase.BID, Phase.DISCARD)


def card_number(card):
    return RANKS.index(card.rank) * 4 + SUITS.index(card.suit)


def number(action, table):
    if table.phase is Phase.DEFEND:
        return ALONE if action == DEFEND else WITH_PARTNER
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


def answer_what_only_it_asks(state, hand, end):
    """It has a dealer discard before sitting out, and asks of every call whether it is alone."""
    if hand.table.round == 1 and not hand.table.picked_up:
        state.apply_action(state.legal_actions()[0])
    state.apply_action(ALONE if end.table.made.alone else WITH_PARTNER)
    # Its defenders may also play alone against a pair.
    while not end.table.made.alone and ALONE in state.legal_actions():
        state.apply_action(WITH_PARTNER)


@pytest.mark.slow
@pytest.mark.parametrize(("stick", "defend"), [(True, False), (False, False), (True, True)])
def test_random_hands_match_move_by_move(stick, defend):
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stick, "allow_lone_defender": defend})
    rules = Rules(stick_the_dealer=stick, keep_up_card=True, defend_alone=defend)
    random = Random(f"{stick}{defend}")
    for _ in range(HANDS):
        course = random_course(random, rules)
        end = course[-1]
        state = dealt(game, end)
        for (hand, following), action in zip(pairwise(course), end.actions, strict=True):
            table = hand.table
            assert state.current_player() == table.turn
            assert set(state.legal_actions()) == {number(a, table) for a in hand.view_on_turn.legal}
            state.apply_action(number(action, table))
            if table.phase in BIDDING and following.table.phase in (Phase.DEFEND, Phase.PLAY):
                answer_what_only_it_asks(state, following, end)
        ours, theirs = end.table.points
        assert state.is_terminal()
        assert state.returns()[0] == ours - theirs
