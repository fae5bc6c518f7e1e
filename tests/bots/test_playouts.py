"""Many deals at once, against one at a time."""

from collections import Counter
from random import Random

from hypothesis import given, settings

from euchre.bots import position as p
from euchre.bots.bits import each
from euchre.bots.guessing import likely_hands
from euchre.bots.model import shipped_model
from euchre.bots.network import logits, logits_of_cases, packed
from euchre.bots.normal import normal_card
from euchre.bots.playouts import PlayOuts
from euchre.bots.results import is_decided, net_points
from euchre.bots.translate import position_of
from euchre.game.table import Phase
from support.hands import house_courses


def ending(position, card, team, free):
    after = position.copy()
    p.make_move(after, card)
    if is_decided(after):
        return net_points(after, team)
    cards = each(p.legal_moves(after)) if after[p.TURN] in free else [normal_card(after)]
    return max(ending(after, card, team, free) for card in cards)


@settings(max_examples=30)
@given(house_courses)
def test_each_deal_ends_as_it_does_when_played_alone(course):
    views = [hand.view_on_turn for hand in course[:-1] if hand.table.phase is Phase.PLAY]
    for view in views[::3]:
        position, deals = position_of(view), likely_hands(view, 40, 6)
        position[p.DISCARDED + view.seat] = 0
        sides = [(), (view.seat,), (view.seat, view.seat ^ 2)][: 6 - len(view.held)]
        for free in sides if deals else ():
            card = each(p.legal_moves(position))[-1]
            alone = (ending([*deal, *position[4:]], card, view.seat % 2, free) for deal in deals)
            assert PlayOuts(position, deals).endings(card, free) == Counter(alone)


def test_the_reader_answers_many_cases_as_it_does_each():
    reader, random = shipped_model().reader, Random(1)
    always, *groups = (range(start, start + 3) for start in (700, 10, 50, 300, 400))
    cases = [[random.randrange(2) for _ in groups] for _ in range(20)]
    sometimes = list(zip(map(packed, zip(*cases, strict=True)), groups, strict=True))
    for case, logit in zip(cases, logits_of_cases(reader, always, sometimes, 20), strict=True):
        on = {
            *always,
            *(place for group, is_on in zip(groups, case, strict=True) if is_on for place in group),
        }
        assert abs(logits(reader, bytearray(place in on for place in range(800)))[0] - logit) < 20
