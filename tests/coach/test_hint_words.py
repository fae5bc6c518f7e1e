"""What a hint says, in positions that every player knows, and which factors it names."""

from dataclasses import replace

import pytest

from euchre.coach.advice import advise
from euchre.coach.claims import because, cards
from euchre.game.cards import HEARTS, parse_card
from euchre.game.rules import Rules
from euchre.game.seats import NAMES
from euchre.lab.coaching.factors import SCORE, TURNED_DOWN, Finding, findings
from euchre.words.reasons import said
from euchre.words.voice import Voice
from support.hands import written

ROUND_TWO = "pass, pass, pass, pass"
THEIR_LONER = "pass, pass, pass, alone H, discard 9S"


def hint(hand):
    return said(advise(hand.view_on_turn).reason, hand.view_on_turn)


def only_if(condition, advice, otherwise):
    """Worths that favour one move where the condition holds, and else the other."""
    return lambda view: {advice: 500 if condition(view) else -500, otherwise: 0}


def test_next_is_named_when_another_suit_turned_down_would_change_the_advice(expert_says):
    hand = written("QD TD 9D AC 9S", "KH", ROUND_TWO)
    expert_says(only_if(lambda view: view.table.up.suit is HEARTS, "call D", "pass"))
    assert hint(hand) == (
        "Call next. June turned down hearts, so the red jacks are less likely to be against you. "
        "In diamonds you hold the queen, 10 and 9."
    )
    expert_says({"call D": 500, "pass": 0})
    assert hint(hand).startswith("Count your tricks. In diamonds you hold the queen, 10 and 9.")


@pytest.mark.parametrize(
    ("held", "up", "words"),
    [
        ("JS JC AS KH 9D", "AH", "With the ace of hearts turned down, your king is high."),
        ("JS AS KS AH 9D", "JC", "The left bower was turned down, so it is out of play."),
    ],
)
def test_a_loner_is_told_of_the_buried_card_only_if_it_decides(expert_says, held, up, words):
    hand = written(held, up, f"{ROUND_TWO}, pass", dealer=2)
    expert_says(only_if(lambda view: view.table.up == parse_card(up), "alone S", "call S"))
    assert words in hint(hand)
    expert_says({"alone S": 500, "call S": 0})
    assert "turned down" not in hint(hand)


def test_a_side_ace_is_named_only_if_the_call_needs_it(expert_says):
    hand = written("JH 9H AC 9S 9D", "TH")
    expert_says(only_if(lambda view: parse_card("AC") in view.held, "call H", "pass"))
    assert "the right bower and 9, plus the ace of clubs" in hint(hand)
    expert_says({"call H": 500, "pass": 0})
    assert "ace" not in hint(hand)


@pytest.mark.parametrize(("alone", "is_mentioned"), [(300, False), (490, True)])
def test_the_question_is_call_or_pass_and_only_a_near_loner_is_mentioned(
    expert_says, alone, is_mentioned
):
    expert_says({"call H": 500, "alone H": alone, "pass": 0})
    hand = written("JH 9H AC 9S 9D", "TH")
    assert str(advise(hand.view_on_turn).rival) == "pass"
    assert ("alone" in hint(hand)) == is_mentioned


@pytest.mark.parametrize(
    ("score", "advice", "otherwise", "made", "opening"),
    [
        ((9, 6), "call H", "pass", 0.2, "Donate. At 9 to 6, a lone march would win them the game"),
        ((9, 7), "call H", "pass", 0.8, "Play to the score. At 9 to 7, any call that makes wins"),
        ((5, 8), "pass", "call H", 0.6, "They need two. At 5 to 8, a euchre would give them"),
        ((9, 3), "call H", "alone H", 0.9, "Enough is enough. At 9 to 3, one point wins the game"),
        ((2, 8), "alone H", "call H", 0.8, "Far behind. At 2 to 8, the chance of four points"),
    ],
)
def test_the_score_is_named_when_it_decides_and_only_then(
    expert_says, score, advice, otherwise, made, opening
):
    hand = written("JH 9H KC 9S 9D", "TH", score=score)
    expert_says(only_if(lambda view: view.score == score, advice, otherwise), made)
    assert hint(hand).startswith(opening)
    expert_says({advice: 500, otherwise: 0}, made)
    assert f"{score[0]} to" not in hint(hand)


def test_in_eight_hands_the_score_is_read_with_the_hands_that_are_left(expert_says):
    hand = replace(
        written("JH JD AH KH AC", "TH", rules=Rules(hands=8), score=(6, 6)), hands_played=7
    )
    expert_says(only_if(lambda view: view.hands_played, "call H", "alone H"))
    assert hint(hand).startswith("Enough is enough. At 6 to 6 in the last hand, one point wins")


@pytest.mark.parametrize(
    ("held", "lead", "opening"),
    [
        (
            "AS KC TC 9D QD",
            "9D",
            "One ace: keep it. Your ace of spades is just as good on the last",
        ),
        ("AS AC TC 9D QD", "AC", "Two aces: lead one."),
        ("JH KC TC 9D QD", "9D", "Your right bower will stop the march, so play for the euchre."),
    ],
)
def test_a_lead_to_a_loner_says_what_it_does_to_stop_the_march(expert_says, held, lead, opening):
    expert_says({f"play {lead}": 500})
    text = hint(written(f"{held} / / / 9S", "KH", THEIR_LONER))
    assert opening in text
    assert "march" in text


@pytest.mark.parametrize(
    ("hands", "played", "advice", "opening"),
    [
        ("9C QH TH KS QS / 9D / AD / TD", "9D AD TD", "9C", "Leave partner’s winner. Walter’s ace"),
        ("KD QD 9C TC JC / AD / 9D / TD", "AD 9D TD", "QD", "Your king and queen are equals here"),
    ],
)
def test_following_last(expert_says, hands, played, advice, opening):
    expert_says({f"play {advice}": 500})
    plays = ", ".join(f"play {card}" for card in played.split())
    hand = written(hands, "9H", f"call H, discard 9H, {plays}", dealer=0)
    assert opening in hint(hand)


def test_a_discard_is_compared_with_the_lowest_card_and_not_with_a_trump(expert_says):
    expert_says({"discard KS": 500, "discard JH": 400, "discard 9D": 0})
    hand = written("JH AH KS TD 9D", "KH", "call H", dealer=0)
    assert hint(hand) == (
        "Short suits. With only trumps and diamonds, you can trump both other suits."
    )


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (None, "Rosa plays after you and could beat your king."),
        (NAMES, "You play after me and could beat my king."),
        (("I", "you", "C", "D"), "I plays after me and could beat my king."),
    ],
)
def test_one_wording_serves_any_speaker_and_leaves_names_as_they_are(names, text):
    hand = written("/ / 9D / KD TD", "9H", "call H, discard 9H, play 9D", dealer=1)
    reason = because(None, cards.Beatable(0, parse_card("KD")))
    assert said(reason, hand.view_on_turn, names and Voice.for_file(names)) == text


def test_the_lab_notices_a_factor_that_is_missed_or_idly_named(expert_says):
    hand = written("QD TD 9D AC 9S", "KH", ROUND_TWO, score=(4, 4))
    expert_says(only_if(lambda view: view.table.up.suit is HEARTS, "call D", "pass"))
    assert set(findings(hand, advise(hand.view_on_turn), "At 4 to 4, call.")) == {
        Finding(SCORE, is_named=True, decides=False),
        Finding(TURNED_DOWN, is_named=False, decides=True),
    }


def test_a_player_who_holds_trumps_is_told_that_none_is_high_enough(expert_says):
    played = "pass, pass, pass, call H, discard 9S, play AS, play KS, play JH"
    expert_says({"play QD": 500, "play AD": 0})
    assert "You cannot beat" in hint(
        written("AS / KS / JH 9C TC QC KC / TH AD QD KH 9S", "QH", played)
    )


def test_a_trump_on_a_side_suit_is_named_with_its_suit(expert_says):
    played = "pass, pass, pass, call H, discard 9S, play 9C, play TC, play QC"
    expert_says({"play 9H": 500, "play JH": 480})
    assert "Your 9 of hearts" in hint(written("9C / TC / QC / JH JD AH KH 9S", "9H", played))


def test_against_a_loner_the_card_to_keep_is_one_that_could_have_been_played(expert_says):
    played = "pass, pass, pass, pass, alone H, play JH"
    expert_says({"play 9H": 500, "play KH": 0})
    assert "saves your king of hearts" in hint(written("JH / JS 9H KH 9D TC", "QS", played))


def test_a_trump_that_is_only_likely_to_be_spent_is_not_promised():
    played = "call H, discard 9H, play KD, play QD"
    hand = written("/ KD / QD / JH AC KC 9S TS", "9H", played, dealer=0)
    assert said(because(None, cards.SpendsATrump(0)), hand.view_on_turn) == (
        "Walter’s king will probably lose, but should cost Rosa a trump."
    )
