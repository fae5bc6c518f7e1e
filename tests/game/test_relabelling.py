"""A position in other suits is the same position."""

from dataclasses import replace

from hypothesis import given, settings

from euchre.game.actions import parse_action
from euchre.game.hand import Deal, Hand
from euchre.game.relabelling import RELABELLINGS, canonical, mirror_images
from support.hands import house_courses, written


@settings(max_examples=20)
@given(house_courses)
def test_a_relabelled_view_is_the_view_of_the_relabelled_hand(course):
    first, last = course[0], course[-1]
    for way in RELABELLINGS:
        deal = Deal(way.cards(first.deal.cards))
        twin = Hand.start(
            first.table.rules, first.table.dealer, deal, first.score, first.hands_played
        )
        twin = twin.after_all(map(way.action, last.actions))
        assert [twin.view(seat) for seat in range(4)] == [way.view(last.view(s)) for s in range(4)]


@settings(max_examples=20)
@given(house_courses)
def test_all_eight_have_one_canonical_form_which_leads_back(course):
    for view in (hand.view_on_turn for hand in course[:-1:3]):
        same, back = canonical(view)
        assert set(map(back.action, same.legal)) == set(view.legal)
        shuffled = replace(view, dealt=view.dealt[::-1])
        assert [canonical(way.view(shuffled))[0] for way in RELABELLINGS] == [same] * 8


def test_suits_that_are_just_alike_are_mirror_images():
    view = written("AC AS 9C 9S JD", "9H", "pass, pass, pass, pass").view_on_turn
    clubs, spades, diamonds = (parse_action(f"call {suit}") for suit in "CSD")
    assert mirror_images(view)[clubs] == {clubs, spades}
    assert mirror_images(view)[diamonds] == {diamonds}
