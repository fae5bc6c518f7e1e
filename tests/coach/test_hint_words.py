"""What a hint says, in positions that every player knows."""

import re
from dataclasses import replace

import pytest

from euchre.bots.expert import Odds, Option, appraise
from euchre.bots.levels import Level
from euchre.coach.advice import advise, case_for
from euchre.coach.odds import against, odds_table
from euchre.coach.words import Voice
from euchre.game.actions import PASS, parse_action
from euchre.game.chance import Chance
from euchre.game.hand import Deal
from euchre.game.seats import NAMES
from euchre.lab.coaching.hands import fresh_hands
from support.records import hand_of


def options(*ranked):
    """Each is "action worth", or "action worth points"."""
    parts = [re.fullmatch(r"(.+?) (-?\d+)(?: (-?\d+))?", text).groups() for text in ranked]
    return [Option(parse_action(a), int(w), int(p or w), 0.5, None) for a, w, p in parts]


def hint(hand, *ranked):
    case = case_for(hand.view_on_turn, options(*ranked))
    return Voice.to(hand.table.turn).say(case.reason.draft, case.remark)


PARTNERS_ACE = hand_of(
    "9C QH TH KS QS / 9D / AD / TD", "9H", "call H, discard QS, 9D, AD, TD", dealer=0
)


def test_it_leaves_partners_winner_alone():
    assert hint(PARTNERS_ACE, "play 9C 900", "play QH 500") == (
        "Walter’s ace is winning and you play last, so keep your trumps and throw the 9 of clubs."
    )


def test_it_says_when_the_choice_is_close():
    assert hint(PARTNERS_ACE, "play 9C 900", "play KS 895").endswith(
        "It is close, though: the king of spades is about as good."
    )


def test_it_says_when_cards_are_equals():
    hand = hand_of(
        "KD QD 9C TC JC / AD / 9D / TD", "9H", "call H, discard 9C, AD, 9D, TD", dealer=0
    )
    assert hint(hand, "play QD 0", "play KD 0") == (
        "Your king and queen of diamonds are equals here and it makes no difference which goes, "
        "so play the queen of diamonds."
    )


def test_it_names_the_cards_of_a_call():
    hand = hand_of("JH JD 9H AC 9S", "TH")
    assert hint(hand, "call H 800", "pass 100") == (
        "In hearts you have three trumps (both bowers and 9) and the ace of clubs, so order it up."
    )


def test_it_says_when_the_score_is_the_reason():
    hand = hand_of("JH JD AH KH AC", "TH", score=(9, 3))
    assert "at this score you need only one point to win the game" in hint(
        hand, "call H 900 1900", "alone H 800 3500"
    )
    hand = hand_of("9C TC 9S TS 9D", "JH", score=(9, 6))
    assert hint(hand, "call H -900 -1900", "pass -1300 -1500") == (
        "At this score a lone march would win them the game and a euchre would not, "
        "so order it up to block one."
    )


def test_the_odds_are_the_makers_and_add_up():
    view = hand_of("JH JD 9H AC 9S", "TH").view_on_turn
    call, passing = options("call H 800", "pass 100")
    table = odds_table(view, [replace(call, odds=Odds(0.875, 0.2)), passing])
    assert table.columns[1:4] == ["Make it", "All five", "Euchred"]
    assert table.rows == [
        ["Order it up", "88%", "20%", "12%", "50%"],
        ["Pass", "–", "–", "–", "50%"],
    ]


def shown_against(opponents, view, odds):
    (option,) = options("pass 0")
    return against(opponents, view, [replace(option, odds=odds)])[0].odds


def test_an_even_call_is_a_little_worse_against_experts():
    odds = shown_against(Level.EXPERT, hand_of("JH JD 9H AC 9S", "TH").view_on_turn, Odds(0.5, 0.2))
    assert (round(odds.made * 100), round(odds.march * 100)) == (47, 20)


@pytest.mark.parametrize("opponents", Level)
def test_what_is_certain_is_so_against_anyone(opponents):
    assert shown_against(opponents, PARTNERS_ACE.view_on_turn, Odds(1, 0)) == Odds(1, 0)


def with_hidden_cards_moved(hand, chance):
    """The same hand to the seat on turn, with the unplayed cards of the others dealt afresh."""
    fixed = {*hand.view_on_turn.dealt, hand.deal.up, hand.discard}
    fixed |= {card for _, card in hand.table.played}
    loose = chance.shuffled([card for card in hand.deal.cards if card not in fixed])
    deal = Deal(tuple(c if c in fixed else loose.pop() for c in hand.deal.cards))
    return replace(hand, dealt=tuple(map(deal.dealt, range(4))), kitty=deal.kitty)


def test_a_hint_is_the_experts_move_in_two_sentences_at_most_and_sees_no_hidden_card():
    chance = Chance("hidden")
    for start in fresh_hands(chance, 12):
        hand = start
        while not hand.over:
            advice = advise(hand.view_on_turn)
            assert advice.action == appraise(hand.view_on_turn)[0].action
            assert advice.why.count(".") in (1, 2)
            assert len(advice.odds.rows) == len(hand.view_on_turn.legal)
            assert advice == advise(with_hidden_cards_moved(hand, chance).view_on_turn)
            hand = hand.after(advice.action)


@pytest.mark.parametrize(
    ("seat", "names", "said"),
    [
        (1, NAMES, "Your ace is winning and June plays after me, so I keep my trump."),
        (
            1,
            ("you", "B", "C", "<1>"),
            "you’s ace is winning and <1> plays after me, so I keep my trump.",
        ),
    ],
)
def test_another_seat_speaks_for_itself_and_names_are_left_as_they_are(seat, names, said):
    draft = "<0>'s ace is winning and <3> plays after you, so keep your trump"
    assert Voice.of(seat, names).say(draft) == said


def test_the_reader_is_spoken_of_in_the_second_person():
    draft = "<0> has no clubs left and <0> plays after you, so lead it"
    assert (
        Voice.of(3, NAMES).say(draft)
        == "You have no clubs left and you play after me, so I lead it."
    )


def test_overtaking_is_explained_beside_leaving_partner_the_trick():
    hand = hand_of(
        "9C QH KH JH 9S / 9D / AD / TD", "9H", "call H, discard 9H, 9D, AD, TD", dealer=0
    )
    assert "take over from Walter" in hint(
        hand, "play QH 900", "play JH 700", "play 9C 500", "play 9S 500", "play KH 900"
    )


def test_a_suit_promised_for_round_two_is_the_one_then_advised():
    promises = 0
    for hand in fresh_hands(Chance("promises"), 150):
        promise = re.search(r"but (\w+) would give", advise(hand.view_on_turn).why)
        if promise:
            promises += 1
            assert advise(hand.after_all([PASS] * 4).view_on_turn).action.suit.plural == promise[1]
    assert promises > 30
