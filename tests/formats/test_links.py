from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.formats.any_link import read_link
from euchre.formats.links import GameLink, write_hand_link, write_link
from euchre.formats.questions import view_of, write_question
from euchre.game.actions import REDEAL
from euchre.game.cards import NO_TRUMP
from euchre.game.errors import EuchreError
from euchre.game.outcome import Contract
from euchre.game.rules import RULE_SETS, STANDARD, Rules
from euchre.referee.game import Game
from support.hands import FARMERS_GAME, random_house_rules

GAME = "#game=31415-92653-58979"
NUMBER = 314159265358979


@pytest.mark.parametrize(
    ("rules", "fields"),
    [
        (STANDARD, ""),
        (Rules(7, canadian_loner=True), "&to=7&rules=stick_the_dealer,canadian_loner"),
        (Rules(stick_the_dealer=False), "&to=10&rules=none"),
        (RULE_SETS["british"], "&to=11&rules=defend_alone,benny"),
        (RULE_SETS["league_night"], "&to=10&rules=stick_the_dealer&hands=8"),
        (Rules(21, no_trump=True), "&to=21&rules=stick_the_dealer,no_trump"),
    ],
)
def test_a_link_to_a_game_is_spelled_as_documented(rules, fields):
    assert write_link(NUMBER, rules) == GAME + fields
    assert read_link(GAME + fields) == GameLink(NUMBER, rules, hand=None)


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_a_link_to_a_hand_brings_its_cards_dealer_score_and_rules(random):
    game = Game.start(NUMBER, random_house_rules(random))
    game = game.played_out(lambda view: random.choice(view.legal))
    for index, hand in enumerate(game.hands):
        assert read_link(write_hand_link(game, index)).hand == hand.rewound()


def test_a_hand_that_was_dealt_again_has_a_link_of_its_own():
    game = Game.start(FARMERS_GAME, Rules(farmers_hand=True)).after(REDEAL).next_hand()
    assert read_link(write_hand_link(game, 0)).hand == game.hands[0].rewound()
    assert read_link(write_hand_link(game, 1)).hand == game.hand


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("&hand=0", "cannot have a hand 0"),
        ("&hand=four", "hand must be a number"),
        ("&hand=4&score=3", "score must be a number"),
        ("&hand=4&score=10-2", "at a score of 10 to 2"),
        ("&hand=9&hands=8", "cannot have a hand 9"),
        ("&hand=2&redeal=1", "rules do not allow"),
        ("&hands=7", "number of hands must be one of 0, 8"),
    ],
)
def test_an_impossible_link_names_its_cause(fields, cause):
    with pytest.raises(EuchreError, match=cause):
        read_link(GAME + fields)


def test_a_question_carries_the_call_of_no_trumps_and_mixed_cards_put_under():
    link = (
        "#ask=9C,TD,9H,JS,JC&up=QS&dealer=right&moves=under-9C-9H-TD,pass,pass,pass,pass,alone-N"
        "&drawn=AC,AD,AH&to=10&rules=go_under,no_trump,loner_takes_five,mixed_under"
    )
    question = read_link(link)
    assert view_of(question).table.made == Contract(0, NO_TRUMP, alone=True)
    assert write_question(question) == link
    with pytest.raises(EuchreError, match="move 6 cannot have been made"):
        read_link(link.replace("no_trump,", ""))


KEYS = st.sampled_from(["game", "hand", "hands", "score", "redeal", "to", "rules"])


@given(st.dictionaries(KEYS, st.text("0189-,%&=#;²", max_size=5) | st.text(max_size=4)))
def test_any_link_opens_or_is_refused(fields):
    with suppress(EuchreError):
        link = read_link(GAME + "".join(f"&{key}={value}" for key, value in fields.items()))
        assert link.hand is None or not link.hand.result
