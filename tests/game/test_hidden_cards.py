"""A View is the same however the cards lie that its seat has not seen."""

from random import Random

import pytest

from euchre.bots.unseen_cards import Dealer
from euchre.game.actions import PASS, REDEAL, GoUnder
from euchre.game.cards import parse_card
from euchre.game.knowledge import Knowledge
from euchre.game.rules import Rules
from euchre.game.seats import SEATS
from support.hands import look_alike, random_house_course, with_swapped, written

SECRETS = ("discard", "drawn", "given", "makers_discard")


def test_redealing_the_hidden_cards_changes_no_view():
    random, changed = Random(1), dict.fromkeys(SECRETS, 0)
    for _ in range(150):
        course = random_house_course(random)
        opening = [hand for hand in course if not hand.table.played]
        for hand in (random.choice(course), opening[-1]):
            seat = random.choice(SEATS)
            twin = look_alike(hand, random, seat)
            assert twin.view(seat) == hand.view(seat)
            for secret in SECRETS:
                changed[secret] += getattr(twin, secret) != getattr(hand, secret)
    assert min(changed.values()) >= 5


def test_a_seat_that_could_have_changed_its_cards_and_passed_leaves_no_trace():
    rules = Rules(farmers_hand=True, go_under=True)
    could = written("9C 9D 9S TC TD / / AS KS QS", "AH", rules=rules)
    pairs = [tuple(map(parse_card, pair)) for pair in (("9C", "AS"), ("9D", "KS"))]
    could_not = with_swapped(could, dict(pairs) | {b: a for a, b in pairs})

    def may_change(hand):
        return [a for a in hand.view_on_turn.legal if a == REDEAL or isinstance(a, GoUnder)]

    assert (len(may_change(could)), may_change(could_not)) == (2, [])
    for seat in (1, 3):
        assert could.view(seat) == could_not.view(seat)
        assert could.after(PASS).view(seat) == could_not.after(PASS).view(seat)


def test_each_face_down_card_is_known_to_those_who_handled_it():
    rules = Rules(go_under=True, partners_best=True)
    moves = "pass, under 9C 9D 9S, pass, alone H, discard AS, give JH, discard KS"
    hand = written("JH / 9C 9D 9S / KS / AS", "9H", moves, rules=rules)
    knowing = [[seat for seat in SEATS if getattr(hand.view(seat), key)] for key in SECRETS]
    assert knowing == [[3], [1], [0, 2], [2]]
    assert [str(action) for _, action in hand.table.moves[-3:]] == [
        "discard ?",
        "give ?",
        "discard ?",
    ]


@pytest.mark.parametrize(
    ("rules", "seats", "up", "moves", "deals"),
    [
        # 18! / (5! 5! 5! 3!): three hands, and the kitty.
        (Rules(), "", "9H", "", 617_512_896),
        # 19! / (5! 5! 5! 4!)
        (Rules(benny=True), "", "9H", "", 2_933_186_256),
        # 24! / (5! 5! 5! 5! 4!): the dealer has not seen its own five.
        (Rules(benny=True), "", "B", "", 124_672_148_625_024),
        # 15! / (5! 5! 5!): all of the kitty is known, to the seat that drew it and to the others.
        (Rules(go_under=True), "9C 9D 9S", "9H", "under 9C 9D 9S", 756_756),
        (Rules(go_under=True), "9C 9D 9S", "9H", "under 9C 9D 9S, pass", 756_756),
        # 17! / (5! 5! 4! 3!): the giver is a card short.
        (Rules(partners_best=True), "///AS", "9H", "pass, alone H, give AS", 171_531_360),
    ],
)
def test_the_deals_that_fit_a_view_are_counted_exactly(rules, seats, up, moves, deals):
    view = written(seats, up, moves, rules=rules).view_on_turn
    assert Dealer(Knowledge.of(view)).deals == deals
