import pytest

from euchre.game.actions import PASS, Call, Discard, parse_action
from euchre.game.cards import (
    CLUBS,
    DECK,
    HEARTS,
    beats,
    in_suit,
    parse_card,
    parse_cards,
    playable,
    strength,
)
from euchre.game.errors import IllegalActionError, ImpossibleError, MalformedError
from euchre.game.hand import Deal
from euchre.game.outcome import Contract
from euchre.game.rules import Rules, parse_rules
from euchre.game.table import Phase
from euchre.game.variant import variant_of
from euchre.words.refusals import cause_of
from support.hands import written

FOUR_PASSES = "pass, pass, pass, pass"
SEVEN_PASSES = f"{FOUR_PASSES}, pass, pass, pass"


def legal(hand):
    return ", ".join(map(str, hand.view_on_turn.legal))


def test_trumps_rank_from_the_bowers_down():
    trumps = sorted(in_suit(DECK, HEARTS, HEARTS), key=lambda card: -strength(card, HEARTS))
    assert tuple(trumps) == parse_cards("JH JD AH KH QH TH 9H")


def test_the_left_bower_must_follow_a_trump_lead():
    assert playable(parse_cards("JD AD 9C"), HEARTS, HEARTS) == parse_cards("JD")


def test_the_left_bower_does_not_follow_its_printed_suit():
    held = parse_cards("JS AD 9H")
    assert playable(held, CLUBS.same_colour, CLUBS) == held


@pytest.mark.parametrize(
    ("card", "winning", "wins"),
    [("9H", "AS", True), ("AC", "9S", False), ("QS", "JS", True), ("AD", "JD", False)],
)
def test_a_trick_goes_to_a_trump_or_the_suit_led(card, winning, wins):
    assert beats(parse_card(card), parse_card(winning), HEARTS) is wins


@pytest.mark.parametrize(
    ("tricks", "alone", "points"),
    [
        *((tricks, alone, (2, 0)) for tricks in (0, 1, 2) for alone in (False, True)),
        *((tricks, alone, (0, 1)) for tricks in (3, 4) for alone in (False, True)),
        (5, False, (0, 2)),
        (5, True, (0, 4)),
    ],
)
def test_scoring(tricks, alone, points):
    assert variant_of(Rules()).outcome(Contract(1, HEARTS, alone), tricks).score == points


def test_round_one_offers_the_turned_up_suit_and_round_two_the_others():
    assert legal(written("", "9H")) == "pass, call H, alone H"
    assert (
        legal(written("", "9H", FOUR_PASSES))
        == "pass, call C, alone C, call D, alone D, call S, alone S"
    )


def test_a_stuck_dealer_may_not_pass():
    with pytest.raises(IllegalActionError, match="stuck"):
        written("", "9H", SEVEN_PASSES).after(PASS)


def test_eight_passes_throw_the_hand_in_when_the_dealer_is_not_stuck():
    hand = written("", "9H", SEVEN_PASSES, rules=Rules(stick_the_dealer=False)).after(PASS)
    assert hand.table.thrown_in
    assert hand.score_after == (0, 0)


def test_a_dealer_who_sits_out_does_not_pick_up():
    table = written("", "9H", "pass, alone H").table
    assert (table.phase, table.picked_up, table.turn) == (Phase.PLAY, False, 0)


def test_the_lead_skips_a_seat_that_sits_out():
    assert written("///AS", "9H", "pass, pass, alone H, discard AS").table.turn == 1


def test_left_of_the_loner_leads_by_house_rule():
    hand = written("", "9H", "pass, alone H", rules=Rules(left_of_loner_leads=True))
    assert hand.table.turn == 2


def test_the_canadian_loner_binds_only_the_dealers_partner_in_round_one():
    rules = Rules(canadian_loner=True)
    assert legal(written("", "9H", "pass", rules=rules)) == "pass, alone H"
    assert "call H" in legal(written("", "9H", "pass, pass", rules=rules))
    assert "call C" in legal(written("", "9H", f"{FOUR_PASSES}, pass", rules=rules))


@pytest.mark.parametrize("keep", [False, True])
def test_the_turned_up_card_may_be_discarded_unless_it_must_be_kept(keep):
    hand = written("", "9H", "call H", rules=Rules(keep_up_card=keep))
    assert (Discard(parse_card("9H")) in hand.view_on_turn.legal) is not keep


def test_must_hold_trump_counts_neither_the_left_bower_nor_the_turned_up_card():
    rules = Rules(must_hold_trump=True)
    dealer = "///JD AS KS QS TS"
    assert legal(written(dealer, "9H", "pass, pass, pass", rules=rules)) == "pass"
    assert Call(CLUBS) in written(dealer, "9H", SEVEN_PASSES, rules=rules).view_on_turn.legal


def test_a_renege_names_the_cards_that_follow():
    hand = written("AC / 9C AD KD QD TD // AS", "9H", "call H, discard AS, play AC")
    refusal = hand.view_on_turn.refusal(parse_action("play AD"))
    assert "when clubs were led, while holding the 9 of clubs" in cause_of(refusal)


def test_only_the_dealer_sees_the_discard():
    hand = written("///AS", "9H", "call H, discard AS")
    assert [hand.view(seat).discard for seat in range(4)] == [None, None, None, parse_card("AS")]
    assert str(hand.table.moves[-1].action) == "discard ?"


def test_a_deal_holds_each_card_once():
    with pytest.raises(ImpossibleError, match="each of the 24 cards once"):
        Deal((DECK[1], *DECK[1:]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [([], "object"), ({"target": 9}, "target"), ({"keep_up_card": 1}, "true or false")],
)
def test_bad_rules_are_refused_with_the_cause(data, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_rules(data)
