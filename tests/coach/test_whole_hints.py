"""A hint as a whole: the same in any suits, with a plan, and free of each known kind of fault."""

import random
from dataclasses import replace

import pytest

from euchre.bots.levels import Level
from euchre.coach.advice import advise, case_for, why_not
from euchre.coach.certainty import makers_tricks
from euchre.coach.claims import aims, because, bids, cards, general, leads
from euchre.coach.gains import contrast
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.judging import judge
from euchre.coach.odds import chances
from euchre.coach.relabelled import relabelled
from euchre.game.actions import Call, parse_action
from euchre.game.cards import CLUBS, DIAMONDS, HEARTS, parse_card, parse_cards
from euchre.game.relabelling import RELABELLINGS, mirror_images
from euchre.game.rules import Rules
from euchre.lab.coaching.whole import faults_of
from euchre.words.reasons import said
from support.hands import random_house_course, written

ROUND_TWO = "pass, pass, pass, pass"
HEARTS_TRUMPED = written(
    "TH AD 9S TS JS / AH 9C QH 9H AC / QS 9D AS QC QD / JH JC TC KC KH",
    "KS",
    "pass, pass, pass, call S, discard 9S, play AH, play QS, play JH, play TH, "
    "play 9D, play JC, play AD, play 9C",
    dealer=0,
)


def hint(hand, action=None):
    view = hand.view_on_turn
    advice = case_for(view, parse_action(action)) if action else advise(view)
    return said(advice.reason, view)


def test_verdicts_and_reasons_are_the_same_in_any_suits():
    chance, compared = random.Random(8), 0
    while compared < 12:
        view = chance.choice(random_house_course(chance)[:-1]).view_on_turn
        if len(view.legal) == 1 or any(len(twins) > 1 for twins in mirror_images(view).values()):
            continue
        compared += 1
        action = chance.choice(view.legal)
        here = advise(view), why_not(view, action), judge(view, action)[1:]
        for way in RELABELLINGS[1:]:
            other, move = way.view(view), way.action(action)
            there = advise(other), why_not(other, move), judge(other, move)[1:]
            assert relabelled(here, way) == there


def test_a_queen_behind_its_ace_and_king_is_no_loser():
    assert not Holding(written("JS JC AD KD QD", "KS", ROUND_TWO).view_on_turn, CLUBS).losers


def test_a_dealer_who_passes_does_not_count_on_the_card_turned_down():
    view = written("/ / / AD AS KD KS 9C", "JH", "pass, pass, pass").view_on_turn
    assert Holding(view, DIAMONDS).trumps == parse_cards("AD KD")
    assert Holding(view, HEARTS).trumps == parse_cards("JH")


def test_a_jack_that_a_dealer_would_discard_still_defends_after_a_pass(expert_says):
    expert_says({"call C": 500, "pass": 0}, made=0.5)
    assert "no defence" in hint(written("/ / / KC QC TS 9S TD", "9C", "pass, pass, pass"))
    assert "no defence" not in hint(written("/ / / KC QC TS 9S JD", "9C", "pass, pass, pass"))


def test_a_pass_with_no_trumps_says_so_before_it_looks_to_round_two():
    assert "You have no clubs at all. You speak first" in hint(written("AS QD JD TD 9H", "TC"))


def test_a_discard_that_cannot_lose_the_game_says_so():
    hand = written("/ / / JS JC QD QH TD", "AS", "pass, pass, pass, call S", score=(9, 9))
    assert "Your trumps are sure to win the game" in hint(hand, "discard QH")
    assert "sure to win" not in hint(replace(hand, score=(0, 0)), "discard QH")
    moves, rules = "pass, pass, pass, call S", Rules(hands=8)
    thin = written("/ / / 9S TD QD KH 9C", "TS", moves, rules=rules, score=(5, 6))
    assert "sure to win" not in hint(replace(thin, hands_played=7), "discard 9C")


def test_a_side_that_needs_every_trick_is_told_why_it_ducks(expert_says):
    expert_says({"play QD": 500})
    played = "JC 9C QC TC AH JH 9D 9S TH".replace(" ", ", play ")
    seats = "9C JH JS AS QD / QC 9D TD KD AD / TC 9S TS QS KC / JC AH TH"
    text = hint(written(seats, "QH", f"{ROUND_TWO}, call C, play {played}", dealer=2))
    assert "your queen of diamonds is still a loser, so hope that Walter can trump" in text


def test_no_second_trick_is_set_up_where_one_will_do(expert_says):
    expert_says({"play AC": 500})
    played = "JD QD 9C 9D AH KH 9H TD JS TS AD TH".replace(" ", ", play ")
    seats = "QD KH AD AC JC / 9C 9H TH QH QC / 9D TD JS KC TC / JD AH TS"
    text = hint(written(seats, "JH", f"{ROUND_TWO}, call D, play {played}", dealer=2))
    assert text.startswith("One more trick euchres June.")
    assert "set up" not in text


def test_a_partner_who_let_a_trick_go_is_not_counted_on_to_trump(expert_says):
    expert_says({"play 9S": 500})
    played = "call D, discard KC, play TS, play 9H, play JS, play AS"
    hand = written("AS AD QD 9S KC / TS JH KD / 9H TH QH KH 9C / JS", "JD", played, dealer=0)
    assert "able to trump" not in hint(hand)


def test_the_march_is_no_aim_while_their_dealer_holds_the_top_trump(expert_says):
    expert_says({"play TS": 500})
    played = "AS JC JS 9S JD KD AD TH JH KH".replace(" ", ", play ")
    seats = "JS JD QS TS QD / 9S KD 9C / AS AD JH / JC TH KH AH QH"
    text = hint(written(seats, "KS", f"pass, pass, call S, discard 9C, play {played}", dealer=1))
    assert text.startswith("One more trick makes the point.")
    assert "march" not in text


def test_partner_is_not_said_to_overtrump_a_loner_who_plays_last():
    played = "KC JC TC 9C JS TS".replace(" ", ", play ")
    seats = "9C KS AC KC AH / JH 9S JD TD QS / KH AD JC KD JS / AS QD TC TS TH"
    hand = written(seats, "QC", f"{ROUND_TWO}, pass, pass, pass, alone H, play {played}")
    assert "overtrump" not in hint(hand, "play AC")


def test_a_suit_in_which_they_have_shown_out_is_not_called_the_safer():
    played = "QD JD JH 9H AH TH QS KS KC".replace(" ", ", play ")
    seats = "JS QH KS QD TH / AC JD 9H 9C KC / QS TS AH TC JH / 9S 9D KD AS TD"
    hand = written(seats, "AD", f"pass, alone D, play {played}", score=(0, 1))
    assert "less likely to be trumped" not in hint(hand, "play JS")


def test_the_top_trump_is_never_said_to_risk_losing():
    played = "AD JD 9D KD 9C QC KC AC".replace(" ", ", play ")
    seats = "9S TC KD AC QH / AD 9C / JD QC / 9D KC"
    hand = written(seats, "JS", f"pass, pass, pass, call S, discard QH, play {played}", dealer=0)
    assert "may lose" not in hint(hand, "play JS")


def test_a_card_is_not_both_kept_and_as_good_to_play(expert_says):
    expert_says({"play AC": 500, "play JS": 490})
    played = "AH 9H 9D QH KH AS".replace(" ", ", play ")
    seats = "AD QD QH TC KS / JH KH TD AH QC / AS JC 9H 9C KD / 9S 9D AC TS JS"
    hand = written(seats, "QS", f"pass, pass, call S, discard TC, play {played}", dealer=0)
    text = hint(hand)
    assert "saves your right bower" in text
    assert "little between" not in text


def test_no_trump_is_feared_once_both_opponents_have_shown_out():
    played = "AD 9D TD QH AC 9H TH 9C JH TS AH KS".replace(" ", ", play ")
    seats = "9D TH JH QS 9S / TD 9C TS QC TC / AC AH JS KC JC / AD 9H KS QD KD"
    hand = written(seats, "QH", f"pass, call H, discard JC, play {played}", dealer=2)
    assert "a trump" not in hint(hand, "play QS")


def test_no_card_is_kept_for_a_lead_that_would_come_only_after_the_hand_is_lost():
    played = "QD KD AD JD AS TS JS TD AH 9S 9H JH KS".replace(" ", ", play ")
    seats = "AD TD AH AC QH / QC AS 9S 9C KC / QD TS 9H TC TH / KD JS JH KS QS"
    hand = written(seats, "JD", f"pass, call D, discard QC, play {played}", dealer=1)
    assert "lead to the last trick" not in hint(hand, "play QH")


def test_a_suit_that_has_been_trumped_has_no_winner_to_cash(expert_says):
    expert_says({"play KH": 500})
    assert "Cash" not in hint(HEARTS_TRUMPED)


def test_a_loner_with_three_tricks_plays_for_the_march(expert_says):
    expert_says({"play AS": 500})
    played = "JD KD TD JH TH JC AD 9C QC".replace(" ", ", play ")
    hand = written(
        "AS JD 9S JH AD / KD TH 9C KS QS / / TD JC QC 9H AC",
        "KH",
        f"{ROUND_TWO}, alone D, play {played}",
    )
    assert hint(hand).startswith("The point is made, so play for the march. Cash a winner.")
    assert "may set up your 9" in hint(hand)


def test_a_point_that_would_still_lose_the_game_is_no_aim(expert_says):
    expert_says({"alone H": 500})
    last = written("JH JD AH KH 9C", "TH", rules=Rules(hands=8), score=(4, 7))
    text = hint(replace(last, hands_played=7))
    assert "At 4 to 7 in the last hand, one point would still lose the game." in text
    assert "all five" in text
    assert "and three" not in text


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("partners_best", "Walter will hand you a card"),
        ("canadian_loner", "only by going alone"),
        ("euchred_loner_scores_four", "a euchred loner gives them four"),
        ("loner_takes_five", "a loner who misses one trick is euchred"),
    ],
)
def test_a_loner_is_told_of_five_tricks_and_of_each_rule_that_bears_on_it(expert_says, rule, words):
    expert_says({"alone H": 500})
    text = hint(written("JH JD AH KS TC", "QH", "pass", dealer=2, rules=Rules(**{rule: True})))
    assert words in text
    assert "you take all five" in text


def test_a_rule_that_keeps_partner_in_is_named_only_if_it_decides(expert_says):
    hand = written("JH JD AH KS TC", "QH", rules=Rules(loner_takes_five=True))
    expert_says(lambda view: {"call H": 500, "alone H": 900 * (view.table.rules == Rules())})
    assert "a loner who misses one trick" in hint(hand)
    expert_says({"call H": 500, "alone H": 0})
    assert "house rule" not in hint(hand)


def test_a_pass_on_a_sound_hand_says_what_defends(expert_says):
    expert_says({"pass": 500, "call D": 0}, made=0.8)
    hand = written("JD 9H AC KH QS", "AD", "pass, pass, pass", dealer=0)
    assert "jack of diamonds and the ace of clubs will defend" in hint(hand)


def test_between_equals_the_hint_gives_the_reason_for_the_known_card():
    moves = "pass, call H, discard 9D, play JH, play AH, play 9H"
    assert hint(written("QH QS JS QC 9D / JH / AH / 9H", "KH", moves, dealer=0)).endswith(
        "Everyone saw you pick up the king, so playing it keeps the queen hidden."
    )


def test_a_gain_is_told_by_the_layout_that_it_needs():
    played = "JD TS 9D AD TH QS KD QC KH QD QH".replace(" ", ", play ")
    view = written(
        "9S QS KH AC AH / JD AD KD QD KC / TS TH QC QH 9C",
        "9D",
        f"alone D, discard 9S, play {played}",
        dealer=0,
    ).view_on_turn
    (reason,) = contrast(view, parse_card("AH"), parse_card("AC")).gains()
    assert said(reason, view) == (
        "This gains if Rosa has a club: your ace of clubs can then win later."
    )


def test_no_trumps_has_ideas_of_its_own(expert_says):
    expert_says({"call N": 500, "play AS": 500})
    hand = written("AS KS TS AH 9D", "QC", ROUND_TWO, rules=Rules(no_trump=True))
    assert hint(hand).startswith(
        "Use the lead. With no trumps, your top cards are the ace of hearts and ace and king of"
    )
    assert advise(hand.after(parse_action("call N")).view_on_turn).reason.idea is Idea.LONG_SUIT


def test_what_is_certain_of_a_call_reads_as_certain():
    view = written("JH JD KH QH 9C", "TH", "pass, pass, pass", dealer=0).view_on_turn
    calls = [row for row in chances(view, Level.NORMAL) if isinstance(row.actions[0], Call)]
    assert [(row.three, row.march) for row in calls] == [(1, 1), (1, 1)]
    not_last = written("JH JD KH QH TH", "9H", "pass", dealer=2).view_on_turn
    assert makers_tricks(not_last, Call(HEARTS)) == range(4, 6)


KING, TEN = parse_card("KH"), parse_card("TC")


@pytest.mark.parametrize(
    ("claims", "text", "fault"),
    [
        ((general.Equals((KING, TEN)), cards.Saves(TEN)), "", "two claims disagree"),
        ((aims.OneTrick(),), "", "an aim that is gone"),
        ((leads.ShouldWin(KING, ()),), "", "is unlikely"),
        ((), "It escapes a ruff.", "a word of bridge"),
    ],
)
def test_the_lab_finds_a_fault_of_the_whole(claims, text, fault):
    action = parse_action("play KH")
    (found,) = faults_of(because(None, *claims), text, HEARTS_TRUMPED, action, deals=True)
    assert fault in found


def test_the_lab_finds_a_point_that_is_of_no_use():
    hand = written("JH JD AH KH 9C", "TH", rules=Rules(hands=8), score=(4, 7))
    call = Call(HEARTS, alone=True)
    reason = because(None, bids.LoneOdds(call, five=3, three=9))
    assert not faults_of(reason, "", replace(hand, hands_played=6), call, deals=False)
    assert faults_of(reason, "", replace(hand, hands_played=7), call, deals=False)


def test_a_call_counts_a_side_ace_once():
    hand = written("JD TH AD JC 9C", "9H", ROUND_TWO, score=(1, 2))
    assert hint(hand).count("ace of diamonds") == 1


def test_five_sure_tricks_are_said_to_be_sure():
    hand = written("/ / / JH JD KH QH 9C", "TH", "pass, pass, pass")
    assert "sure of all five" in hint(hand, "alone H")
