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
from euchre.bots.translate import position_of
from euchre.game.table import Phase
from support.hands import house_courses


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
    views = [hand.view_on_turn for hand in course[:-1] if hand.table.phase is Phase.PLAY]
    for view in views[::3]:
        position, deals = position_of(view), likely_hands(view, 40, 6)
        position[p.DISCARDED + view.seat] = 0
        sides = [(), (view.seat,), (view.seat ^ 1,), (view.seat, view.seat ^ 2)]
        for free in sides if deals else ():
            card = each(p.legal_moves(position))[-1]
            alone = (ending([*deal, *position[4:]], card, view.seat % 2, free) for deal in deals)
            assert PlayOuts(position, deals).endings(card, free) == Counter(alone)


@pytest.mark.parametrize("stage", STAGES)
def test_a_reader_answers_many_cases_as_it_does_each(stage):
    reader, random = shipped_model().readers[stage], Random(1)
    always, *groups = (range(start, start + 3) for start in (80, 3, 10, 18, 50))
    cases = [[random.randrange(2) for _ in groups] for _ in range(20)]
    sometimes = list(zip(map(packed, zip(*cases, strict=True)), groups, strict=True))
    (answers,) = logits_of_cases(reader, always, sometimes, 20, [1], step=16)
    for case, steps in zip(cases, answers, strict=True):
        on = {
            *always,
            *(place for group, is_on in zip(groups, case, strict=True) if is_on for place in group),
        }
        assert (
            abs(logits(reader, bytearray(place in on for place in range(100)))[1] - 16 * steps) < 40
        )
