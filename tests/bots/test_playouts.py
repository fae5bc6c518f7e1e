"""Many deals at once, against one at a time."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots import position as p
from euchre.bots.bits import each
from euchre.bots.guessing import likely_hands
from euchre.bots.inputs.stages import STAGES
from euchre.bots.model import shipped_model
from euchre.bots.network import logits, logits_of_cases, packed
from euchre.bots.normal import normal_card
from euchre.bots.playouts import FREE_TRICKS, PlayOuts
from euchre.bots.results import is_decided, net_points
from euchre.bots.translate import mask_of, position_of
from euchre.game.rules import Rules
from euchre.game.table import Phase
from support.hands import house_courses, written


def turns_of(course):
    views = [hand.view_on_turn for hand in course[:-1] if hand.table.phase is Phase.PLAY]
    for view in views[::3]:
        position, deals = position_of(view), likely_hands(view, 40, 6)
        position[p.DISCARDED + view.seat] = 0
        yield view, position, deals


def ending(position, card, team, free):
    after = position.copy()
    p.make_move(after, card)
    if is_decided(after):
        return net_points(after, team)
    is_free = after[p.TURN] in free and p.own_cards(after).bit_count() <= FREE_TRICKS
    cards = each(p.legal_moves(after)) if is_free else [normal_card(after)]
    best = max if after[p.TURN] % 2 == team else min
    return best(ending(after, card, team, free) for card in cards)


@settings(max_examples=30)
@given(house_courses)
def test_each_deal_ends_as_it_does_when_played_alone(course):
    for view, position, deals in turns_of(course):
        sides = [(), (view.seat,), (view.seat ^ 1,), (view.seat, view.seat ^ 2)]
        for free in sides if deals else ():
            card = each(p.legal_moves(position))[-1]
            alone = (ending([*deal, *position[4:]], card, view.seat % 2, free) for deal in deals)
            assert PlayOuts(position, deals).endings(card, free) == Counter(alone)


def course_alone(position, card, on_table):
    after, tricks = position.copy(), []
    while after[p.PHASE] != p.OVER:
        p.make_move(after, card)
        on_table |= 1 << card
        if not after[p.ON_TABLE]:
            tricks.append((on_table, after[p.TURN]))
            on_table = 0
        card = normal_card(after) if len(tricks) + p.tricks_done(position) < 5 else None
    return net_points(after, position[p.TURN] % 2), tuple(tricks)


@settings(max_examples=20)
@given(house_courses)
def test_each_deal_has_the_tricks_that_it_has_when_played_alone(course):
    for view, position, deals in turns_of(course):
        card = each(p.legal_moves(position))[-1]
        on_table = mask_of((played for _, played in view.table.trick), view.table.made.trump)
        alone = [course_alone([*deal, *position[4:]], card, on_table) for deal in deals]
        assert list(zip(*PlayOuts(position, deals).courses(card, on_table), strict=True)) == alone


def test_with_no_trumps_the_benny_is_led_no_sooner_than_when_played_alone():
    played = "AH KH 9H JH AC 9S JC 9C".replace(" ", ", play ")
    seats = "JH 9C / AH AC TS QH AD / KH 9S / 9H JC"
    bids, rules = "pass, pass, pass, pass, call N", Rules(benny=True, no_trump=True)
    view = written(seats, "TD", f"{bids}, play {played}", dealer=0, rules=rules).view_on_turn
    position, deals = position_of(view), likely_hands(view, 400, 200)
    for card in each(p.legal_moves(position)):
        alone = [course_alone([*deal, *position[4:]], card, 0) for deal in deals]
        assert list(zip(*PlayOuts(position, deals).courses(card, 0), strict=True)) == alone


@pytest.mark.parametrize("stage", STAGES)
def test_a_reader_answers_many_cases_as_it_does_each(stage):
    reader, random = shipped_model().readers[stage], Random(1)
    always, *groups = (range(start, start + 3) for start in (80, 3, 10, 18, 50))
    cases = [[random.randrange(2) for _ in groups] for _ in range(20)]
    sometimes = list(zip(map(packed, zip(*cases, strict=True)), groups, strict=True))
    (answers,) = logits_of_cases(reader, always, sometimes, 20, [1], step=1)
    for case, logit in zip(cases, answers, strict=True):
        on = {
            *always,
            *(place for group, is_on in zip(groups, case, strict=True) if is_on for place in group),
        }
        assert abs(logits(reader, bytearray(place in on for place in range(100)))[1] - logit) < 20
