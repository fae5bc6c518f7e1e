"""What could I know?"""

from dataclasses import replace
from random import Random

from euchre.coach import knowing as k
from euchre.coach.whereabouts import WHOLE
from euchre.game.cards import CLUBS, NO_TRUMP, parse_card
from euchre.game.relabelling import RELABELLINGS
from euchre.game.rules import Rules
from euchre.lab.coaching.knowing import is_true
from euchre.words.knowing import probably, surely
from euchre.words.voice import SeatVoice
from support.hands import look_alike, random_house_course, written

# June, on the player's right, is the dealer. Rosa has ordered it up, and trumped the first trick.
LATER = written(
    "AC KS 9S TH 9D / JH JD AH QD TD / 9C AS QS TS KD / KC QC TC JC JS",
    "9H",
    "pass, call H, discard JS, play AC, play AH, play 9C, play TC, play TD, play KD, play JC",
)


def turns(seed, count):
    random = Random(seed)
    for _ in range(count):
        yield random, random.choice(random_house_course(random)[:-1])


def test_it_says_what_the_play_has_shown():
    view = LATER.view_on_turn
    assert [surely(fact, SeatVoice(view)) for fact in k.certain(view)] == [
        "Five trumps are still out: both bowers, the king, the queen and the 9.",
        "June picked up the 9 of hearts, and it has not been played.",
        "Rosa has no clubs, having shown out in trick 1.",
        "June has no diamonds, having shown out in trick 2.",
    ]


def test_the_right_bower_is_placed_with_the_maker_and_the_call_is_the_clue():
    view = written("AC KS 9S TH 9D / / / JS", "9H", "pass, call H, discard JS").view_on_turn
    right = k.likely(view)[0]
    assert (right.card, right.chances[0][0], right.clue) == (parse_card("JH"), 1, k.Clue(1, True))
    told = probably(right, SeatVoice(view))
    assert told.gist.endswith("with Rosa.")
    assert told.clue == "One clue points towards Rosa, who called hearts."


def test_before_anyone_has_spoken_the_chances_are_those_of_counting():
    for fact in k.likely(written("AC KS 9S TH 9D", "9H").view_on_turn):
        assert fact.clue is None
        for place, chance in fact.chances:
            assert abs(chance / WHOLE - (3 if place is None else 5) / 18) < 0.05


def test_a_seat_that_has_shown_out_is_given_no_chance_of_the_suit():
    facts = k.likely(LATER.view_on_turn)
    assert k.ShownOut(1, CLUBS, 1) in k.certain(LATER.view_on_turn)
    assert not [fact for fact in facts if isinstance(fact, k.MayBeOut) and fact.suit is CLUBS]
    assert not [fact for fact in facts if isinstance(fact, k.Lies) and fact.card == LATER.table.up]


def test_what_is_certain_is_true_under_any_rules_and_can_be_said():
    kinds = set()
    for _, hand in turns(1, 400):
        view = hand.view_on_turn
        for fact in k.certain(view):
            assert is_true(fact, hand), fact
            assert surely(fact, SeatVoice(view)).endswith(".")
            kinds.add(type(fact))
    assert kinds == set(k.Certain.__args__)


def test_moving_the_unseen_cards_about_changes_nothing_that_could_be_known():
    moved = 0
    for random, hand in turns(2, 25):
        view, twin = hand.view_on_turn, look_alike(hand, random)
        moved += twin.dealt != hand.dealt
        facts = k.likely(view)
        assert (k.certain(twin.view_on_turn), k.likely(twin.view_on_turn)) == (
            k.certain(view),
            facts,
        )
        for fact in facts:
            assert probably(fact, SeatVoice(view)).gist
            if isinstance(fact, k.Lies):
                assert 0 <= WHOLE - sum(chance for _, chance in fact.chances) <= len(fact.chances)
    assert moved >= 20


def test_the_chances_and_the_clues_are_the_same_in_any_suits():
    view = LATER.view_on_turn
    facts = k.likely(view)
    assert {type(fact) for fact in facts} == {k.Lies, k.MayBeOut}
    for way in RELABELLINGS:
        assert k.likely(way.view(view)) == [
            replace(fact, card=way.card(fact.card))
            if isinstance(fact, k.Lies)
            else replace(fact, suit=way.suit(fact.suit))
            for fact in facts
        ]


def test_with_no_trumps_it_places_the_top_cards_and_names_no_bower():
    moves = "pass, pass, pass, pass, pass, call N"
    view = written("KC JS 9S TH 9D", "9H", moves, rules=Rules(no_trump=True)).view_on_turn
    assert view.table.made.trump is NO_TRUMP
    assert [surely(fact, SeatVoice(view)) for fact in k.certain(view)] == [
        "The 9 of hearts is out of play."
    ]
    gists = [probably(fact, SeatVoice(view)).gist for fact in k.likely(view)]
    assert gists[0].startswith("The ace of clubs")
    assert not [gist for gist in gists if "bower" in gist or "trump" in gist]
