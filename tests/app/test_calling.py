"""The page "What is enough to call?"."""

from itertools import product

import pytest

from euchre.app.teaching.calling import TRUMP, Occasion, enough
from euchre.coach.inquiry import advised
from euchre.formats.questions import read_question, view_of
from euchre.game.actions import Call
from euchre.game.seats import Role
from euchre.lab.calling import kind_of
from support.saves import Player
from support.screens import look


def test_the_expert_calls_on_every_example_and_each_is_of_its_kind_and_seat():
    for each in enough():
        view = view_of(read_question(each.link))
        assert advised(view) == Call(TRUMP, each.alone), "run python -m euchre.lab.calling"
        assert (kind_of(view.held), view.table.bidder) == (each.kind, each.role)
        assert (view.on_turn, view.table.up) == (True, each.occasion.up)


@pytest.mark.parametrize(("role", "occasion"), list(product(Role, Occasion)))
def test_each_seat_and_round_has_hands_to_call_and_to_go_alone_on(role, occasion):
    page = look(Player(), "enough_to_call", seat=role, round=occasion)
    assert all(section["parts"] for section in page.all("Section"))


def test_a_picture_opens_in_ask():
    page = look(Player(), "learn").press("What is enough to call?").press("Dealer")
    first, *_, last = page.all("Cards")
    assert "Pick it up." in page.press(first).text
    assert "Pick it up and go alone." in page.press(last).text


def test_an_unknown_seat_is_named():
    assert "called 'fifth'" in Player().send("enough_to_call", seat="fifth")["error"]
