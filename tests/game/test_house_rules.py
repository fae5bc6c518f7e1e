"""Each house rule that adds a move, a card or a way to score. June, seat 3, deals."""

from dataclasses import replace

import pytest

from euchre.game.actions import PASS, REDEAL, parse_action
from euchre.game.cards import BENNY, HEARTS, SUITS, beats, parse_card, parse_cards, playable
from euchre.game.errors import ImpossibleError
from euchre.game.hand import Hand
from euchre.game.outcome import Contract, Ending, Result
from euchre.game.refusals import Cause
from euchre.game.rules import RULE_SETS, STANDARD, Rules
from euchre.game.table import Phase
from euchre.game.variant import variant_of
from euchre.referee.game import Game
from euchre.referee.shuffle import deal_of
from euchre.words.story import ending, told
from euchre.words.voice import Voice
from support.hands import FARMERS_GAME, written

DEFEND_ALONE = Rules(defend_alone=True)
FARMERS = Rules(farmers_hand=True)
UNDER = Rules(go_under=True)
BEST = Rules(partners_best=True)
JOKER = Rules(benny=True)
LEAGUE = RULE_SETS["league_night"]


def legal(hand):
    return ", ".join(map(str, hand.view_on_turn.legal))


def due(hand):
    return hand.table.phase, hand.table.turn


def cause(hand, action):
    return hand.view_on_turn.refusal(parse_action(action)).cause


def first_legal(view):
    return view.legal[0]


@pytest.mark.parametrize(
    ("calls", "defenders"), [("alone H, discard AS", (1, 3)), ("pass, alone H", (0, 2))]
)
def test_the_defenders_are_asked_in_turn_from_the_dealers_left(calls, defenders):
    hand = written("///AS", "9H", calls, rules=DEFEND_ALONE)
    for seat in defenders:
        assert (due(hand), legal(hand)) == ((Phase.DEFEND, seat), "pass, defend")
        hand = hand.after(PASS)
    assert hand.table.phase is Phase.PLAY


def test_nobody_defends_alone_against_a_pair():
    assert due(written("///AS", "9H", "call H, discard AS", rules=DEFEND_ALONE)) == (Phase.PLAY, 0)


def test_a_lone_defender_and_a_lone_maker_play_tricks_of_two():
    hand = written("", "9H", "pass, alone H, pass, defend", rules=DEFEND_ALONE)
    assert (hand.table.playing, hand.table.turn) == ((1, 2), 1)
    assert {len(trick) for trick in hand.played_out(first_legal).table.tricks} == {2}


def test_left_of_the_loner_skips_a_defender_who_sits_out():
    rules = replace(DEFEND_ALONE, left_of_loner_leads=True)
    assert due(written("", "9H", "pass, alone H, defend", rules=rules)) == (Phase.PLAY, 0)


def test_a_dealer_whose_partner_defends_alone_has_picked_up_all_the_same():
    table = written("///AS", "9H", "alone H, discard AS, defend", rules=DEFEND_ALONE).table
    assert table.sits_out(3)
    assert table.picked_up


@pytest.mark.parametrize(
    ("four", "contract", "tricks", "score"),
    [
        (False, Contract(0, HEARTS, True, lone_defender=1), 2, (0, 4)),
        (False, Contract(1, HEARTS, True, lone_defender=0), 2, (4, 0)),
        (False, Contract(0, HEARTS, True, lone_defender=1), 3, (1, 0)),
        (False, Contract(0, HEARTS, True), 2, (0, 2)),
        (True, Contract(0, HEARTS, True), 2, (0, 4)),
        (True, Contract(0, HEARTS), 2, (0, 2)),
        (True, Contract(0, HEARTS, True, lone_defender=1), 0, (0, 4)),
    ],
)
def test_a_euchre_scores_four_for_a_lone_defender_or_by_house_rule(four, contract, tricks, score):
    rules = replace(DEFEND_ALONE, euchred_loner_scores_four=four)
    assert variant_of(rules).outcome(contract, tricks).score == score


def test_a_farmers_hand_is_five_nines_and_tens_at_the_first_turn():
    farmer = "9C 9D TC TD TS"
    assert legal(written(farmer, "AH", rules=FARMERS)) == "pass, call H, alone H, redeal"
    assert cause(written(farmer, "AH"), "redeal") is Cause.RULE_IS_OFF
    assert (
        cause(written("9C 9D TC TD JS", "AH", rules=FARMERS), "redeal") is Cause.TOO_GOOD_TO_REDEAL
    )
    round_two = written(farmer, "AH", "pass, pass, pass, pass", rules=FARMERS)
    assert cause(round_two, "redeal") is Cause.NOT_FIRST_TURN


def test_a_redeal_comes_from_the_same_dealer_and_leaves_later_hands_their_cards():
    game = Game.start(FARMERS_GAME, replace(LEAGUE, farmers_hand=True)).after(REDEAL)
    assert (game.hand.table.outcome.ending, game.score) == (Ending.REDEAL, (0, 0))
    first, again, second, *rest = game.played_out(first_legal).hands
    assert (again.table.dealer, again.hands_played) == (first.table.dealer, 0)
    assert again.deal != first.deal
    assert second.deal == deal_of(FARMERS_GAME, 1)
    assert len(rest) == 6


def test_going_under_swaps_three_for_the_top_of_the_kitty_and_the_same_seat_bids():
    rules = replace(UNDER, benny=True)
    hand = written("9C 9D 9S AS KS", "AH", "under 9S 9C 9D", rules=rules)
    assert hand.view(0).held == (*parse_cards("AS KS"), *hand.deal.kitty[1:4])
    assert (hand.table.turn, legal(hand)) == (0, "pass, call H, alone H")
    assert str(hand.table.moves[0].action) == "under 9C 9D 9S"


def test_any_three_of_four_nines_may_go_under_but_not_nines_with_tens():
    hand = written("9C 9D 9H 9S TC", "AH", rules=UNDER)
    assert legal(hand).count("under") == 4
    assert cause(hand, "under 9C 9D TC") is Cause.NOT_THREE_ALIKE
    assert cause(hand, "under 9C 9C 9D") is Cause.NOT_THREE_ALIKE
    assert cause(hand, "under TC TD TH") is Cause.NOT_HELD


def test_only_one_seat_goes_under_and_it_cannot_then_claim_a_redeal():
    rules = replace(UNDER, farmers_hand=True)
    hand = written("9C 9D 9H AS KS / TC TD TH TS 9S", "AH", "under 9C 9D 9H", rules=rules)
    assert cause(hand, "redeal") is Cause.NOT_FIRST_TURN
    assert cause(hand.after(PASS), "under TC TD TH") is Cause.ALREADY_UNDER
    assert REDEAL in hand.after(PASS).view_on_turn.legal


def test_must_hold_trump_goes_by_the_cards_held_after_going_under():
    rules = replace(UNDER, must_hold_trump=True)
    assert "call S" in legal(written("9C 9D 9S AH KH", "AS", rules=rules))
    hand = written("9C 9D 9S AH KH", "AS", "under 9C 9D 9S", rules=rules)
    assert {card.suit for card in hand.drawn} == {"C"}
    assert legal(hand) == "pass"
    assert "call C" in legal(hand.after_all([PASS] * 4))


def test_partners_best_comes_after_the_dealers_discard_and_before_the_defenders_are_asked():
    hand = written("9C / / JH / AS", "9H", "alone H", rules=replace(BEST, defend_alone=True))
    for phase, seat, action in (
        (Phase.DISCARD, 3, "discard AS"),
        (Phase.GIVE, 2, "give JH"),
        (Phase.DISCARD, 0, "discard 9C"),
        (Phase.DEFEND, 1, "pass"),
    ):
        assert due(hand) == (phase, seat)
        hand = hand.after(parse_action(action))
    assert parse_card("JH") in hand.view(0).held
    assert [len(hand.view(seat).held) for seat in range(4)] == [5, 5, 4, 5]


def test_the_maker_may_discard_any_of_the_six_even_the_card_that_had_to_be_kept():
    moves = "pass, pass, pass, alone H, discard AS, give JH"
    hand = written("/ JH / / AS", "9H", moves, rules=replace(BEST, keep_up_card=True))
    assert len(hand.view_on_turn.legal) == 6
    assert "discard 9H, discard JH" in legal(hand)


def test_a_dealer_who_sits_out_gives_a_card_without_picking_up():
    hand = written("", "9H", "pass, alone H", rules=BEST)
    assert due(hand) == (Phase.GIVE, 3)
    assert cause(hand, "give 9H") is Cause.NOT_HELD


@pytest.mark.parametrize("trump", SUITS)
def test_the_benny_is_the_highest_trump_in_every_suit(trump):
    right = parse_card(f"J{trump}")
    assert beats(BENNY, right, trump)
    assert not beats(right, BENNY, trump)
    assert playable((BENNY, parse_card(f"A{trump.same_colour}")), trump, trump) == (BENNY,)


def test_the_benny_is_printed_in_no_suit():
    rules = replace(JOKER, must_hold_trump=True)
    assert legal(written("B AS KS QS TS", "9H", rules=rules)) == "pass"


def test_with_the_benny_turned_up_the_dealer_names_trumps_blind_and_then_looks():
    strict = {"must_hold_trump": True, "keep_up_card": True, "farmers_hand": True, "go_under": True}
    hand = written("/// 9C 9D 9S TC TD", "B", rules=replace(JOKER, **strict))
    assert (hand.table.turn, hand.view(3).held) == (3, ())
    assert legal(hand) == "call C, call D, call H, call S"
    hand = hand.after(parse_action("call H"))
    assert (len(hand.view(3).held), legal(hand)) == (5, "pass, alone H")
    for action, alone in (("pass", False), ("alone H", True)):
        after = hand.after(parse_action(action))
        assert (after.table.made, due(after)) == (Contract(3, HEARTS, alone), (Phase.DISCARD, 3))
        assert cause(after, "discard B") is Cause.MUST_KEEP_UP_CARD


def test_the_pack_with_the_benny_has_its_own_deals():
    game = Game.start(1, STANDARD).restarted(JOKER)
    assert len(game.hand.deal.kitty) == 5
    assert [card for card in game.hand.deal.cards if card != BENNY] != [*deal_of(1, 0).cards]
    with pytest.raises(ImpossibleError, match="use 25 cards"):
        Hand.start(JOKER, 0, deal_of(1, 0))


def test_eight_hands_end_the_game_whatever_the_target():
    variant = variant_of(LEAGUE)
    assert variant.result((14, 2), 7) is None
    assert variant.result((3, 4), 8) == Result(winner=1)


def test_a_hand_thrown_in_is_one_of_the_eight_and_level_is_a_draw():
    game = Game.start(1, replace(LEAGUE, stick_the_dealer=False)).played_out(first_legal)
    assert (len(game.hands), game.score, game.result) == (8, (0, 0), Result(winner=None))


def test_the_new_moves_are_told_in_words():
    rules = Rules(benny=True, partners_best=True, defend_alone=True)
    moves = "call H, alone H, discard AS, give JH, discard KS, pass, defend"
    hand = written("/ JH / / AS KS", "B", moves, rules=rules)
    assert [told(hand, move, Voice()) for move in range(7)] == [
        "June names hearts without looking.",
        "June goes alone.",
        "June discards the ace of spades.",
        "Rosa hands over the jack of hearts.",
        "June discards the king of spades.",
        "You do not defend alone.",
        "Walter defends alone.",
    ]
    assert "alone against Walter alone" in ending(hand.played_out(first_legal), Voice())
    assert "claimed a new deal" in ending(
        written("9C 9D TC TD TS", "AH", "redeal", rules=FARMERS), Voice()
    )
