"""The bots' quick form of the rules, and all that is built on it, against the real engine."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots import position as p
from euchre.bots import results
from euchre.bots.bits import each
from euchre.bots.claim import is_settled
from euchre.bots.inputs import stages
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.bots.translate import follow, move_of, open_opening, position_of
from euchre.bots.unseen_cards import Dealer
from euchre.game.cards import parse_cards
from euchre.game.chance import Chance
from euchre.game.knowledge import Knowledge
from euchre.game.rules import SWITCHES
from euchre.game.seats import SEATS
from euchre.game.table import winning
from support.hands import (
    courses,
    house_courses,
    random_course,
    random_house_course,
    sweep_of_rules,
    written,
)


def open_positions(course):
    """The position, with every hand in it, at each state of the course."""
    position = open_opening(course[0])
    yield position.copy()
    for hand, action in zip(course, course[-1].actions, strict=False):
        follow(position, action, hand.table)
        yield position.copy()


def net(hand, team):
    return hand.table.points[team] - hand.table.points[1 - team]


def told_to_the_networks(position):
    stage, order = stages.stage_of(position), stages.suit_order(position)
    inputs = bytearray(stages.INPUTS[stage])
    assert stages.describe(position, order, inputs) <= len(inputs)
    moves = each(p.distinct_moves(position) & ~(1 << p.REDEAL))
    rows = [stages.rows(position, order, move) for move in moves]
    # Two ways to go under can show the same suits and the same number of tens.
    assert len(set(rows)) == len(moves) or p.has_rule(position, p.MIXED_UNDER)
    assert all(0 <= row < stages.ROWS[stage] for four in rows for row in four)
    assert all(results.steps(position, move) <= stages.ROW_LENGTHS[stage] for move in moves)
    return inputs, rows


def test_it_knows_every_rule():
    assert p.RULE_NAMES == SWITCHES


@pytest.mark.slow
def test_it_follows_the_engine_move_by_move_under_every_pair_of_rules_and_random_sets():
    random = Random(1)
    for rules in sweep_of_rules(random, 600):
        course = random_course(random, rules)
        for hand, position in zip(course, open_positions(course), strict=True):
            assert (position[p.PHASE] == p.OVER) == hand.over
            if results.is_decided(position):
                assert results.net_points(position, 0) == net(course[-1], 0)
            if not hand.over:
                view = hand.view_on_turn
                moves = [move_of(action, hand.table, view.dealt) for action in view.legal]
                assert position[p.TURN] == hand.table.turn
                assert p.legal_moves(position) == sum(1 << move for move in moves)


@settings(max_examples=100)
@given(house_courses)
def test_every_hand_ends_on_the_ladder_of_every_move_made(course):
    steps = zip(course, open_positions(course), course[-1].actions, strict=False)
    for hand, position, action in steps:
        move = move_of(action, hand.table, hand.view_on_turn.dealt)
        ladder = [results.rung(position, move, n) for n in range(results.steps(position, move) + 1)]
        assert ladder == sorted(ladder)
        assert net(course[-1], hand.table.turn % 2) in ladder


@settings(max_examples=60)
@given(house_courses)
def test_the_networks_learn_from_just_what_a_view_holds(course):
    for hand, position in zip(course[:-1], open_positions(course), strict=False):
        seen = position_of(hand.view_on_turn)
        assert told_to_the_networks(position) == told_to_the_networks(seen)


@settings(max_examples=50)
@given(courses)
def test_guessed_hands_fit_what_the_seat_has_seen(course):
    for hand in course[:-1]:
        known = Knowledge.of(hand.view_on_turn)
        guess = Dealer(known).deal(Chance(str(hand.moves)))
        assert sorted(sum(guess, ())) == sorted(known.unseen)
        assert set(known.kept) <= set(guess[hand.table.dealer])
        for seat in SEATS:
            assert len(guess[seat]) == known.counts[seat]
            assert set(guess[seat]) <= set(known.possible[seat])


def test_every_deal_that_fits_is_guessed_as_often():
    cards = parse_cards("9C TC 9D TD")
    # Seat 1 holds a club, and seat 2 any one of the other three cards.
    dealer = Dealer(Knowledge(cards, (0, 1, 1, 0), ((), cards[:2], cards, ()), ()))
    chance = Chance("even")
    seen = Counter(dealer.deal(chance)[1:3] for _ in range(3000))
    assert dealer.deals == len(seen) == 6
    assert all(430 < count < 570 for count in seen.values())


def test_the_top_trumps_and_an_ace_settle_a_hand_but_a_king_does_not():
    bidding = "pass, pass, pass, pass, call H"
    assert is_settled(written("JH JD AH KH AS", "9C", bidding).view(0))
    assert not is_settled(written("JH JD AH KH KS", "9C", bidding).view(0))
    assert not is_settled(written("JH JD AH AD AS", "9C", bidding).view(0))


@pytest.mark.slow
def test_a_seat_that_could_claim_takes_every_trick_left():
    random, claims = Random(4), 0
    for _ in range(400):
        for hand in filter(lambda hand: is_settled(hand.view_on_turn), random_house_course(random)):
            seat, done, end = hand.table.turn, len(hand.table.tricks), hand
            while not end.over:
                view = end.view_on_turn
                own = view.seat == seat
                end = end.after(choose(view, Level.EXPERT) if own else random.choice(view.legal))
            trump = end.table.made.trump
            assert {winning(trick, trump).seat for trick in end.table.tricks[done:]} == {seat}
            claims += done < 4
    assert claims > 15
