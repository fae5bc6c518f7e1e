"""The Expert's search: the deals that it guesses, and what it makes of them."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from euchre.bots import position as p
from euchre.bots.forecast import forecasts
from euchre.bots.guessing import likely_deals, others_of, story_of
from euchre.bots.network import SURE
from euchre.bots.reading import Reading
from euchre.bots.search import EFFORTS, no_worse_than, played_out, searched
from euchre.bots.translate import mask_of, move_of, position_of
from euchre.game.cards import parse_cards
from euchre.game.knowledge import Knowledge
from euchre.game.rules import Rules
from euchre.game.table import Phase
from support.hands import house_courses, written


def in_play(course):
    return [hand.view_on_turn for hand in course[:-1] if hand.table.phase is Phase.PLAY]


def share_holding(view, seat, cards):
    """Of the guessed deals, those in which the seat has any of these cards."""
    mask = mask_of(parse_cards(cards), view.table.made.trump)
    deals = likely_deals(view, 1500, 200)
    return sum(share for deal, share in deals if deal[p.HELD + seat] & mask) / 200


@settings(max_examples=25)
@given(house_courses)
def test_guessed_deals_fit_what_the_seat_has_seen(course):
    for view in in_play(course)[::3]:
        known, trump = Knowledge.of(view), view.table.made.trump
        deals = likely_deals(view, 30, 10)
        assert sum(share for _, share in deals) == (10 if deals else 0)
        for deal, _ in deals:
            taken = mask_of(view.held, trump)
            assert deal[p.HELD + view.seat] == taken
            for seat in set(view.table.playing) - {view.seat}:
                held = deal[p.HELD + seat]
                assert held.bit_count() == known.counts[seat]
                assert not held & (taken | ~mask_of(known.possible[seat], trump))
                taken |= held


def test_a_loner_is_given_more_bowers_than_a_seat_that_passed():
    moves = "pass, pass, pass, pass, pass, alone H"
    view = written("AS KS 9C TC QD", "9S", moves).view_on_turn
    assert share_holding(view, 1, "JH JD") > 0.8
    assert share_holding(view, 2, "JH JD") < 0.4


def test_a_seat_that_let_a_trick_go_is_seldom_given_the_card_that_would_have_won_it():
    moves = "call H, discard AS, play KC, play 9C, play TC, play JC"
    view = written("KC 9D TD QD KD / 9C / TC / JC AS", "9H", moves).view_on_turn
    # Nothing else tells the ace from the queen, which would have lost too.
    assert share_holding(view, 3, "AC") < share_holding(view, 3, "QC") / 2


def test_the_dealer_is_given_the_card_that_it_picked_up():
    view = written("AS KS 9C TC QD / / / 9D", "JH", "pass, pass, pass, call H, discard 9D").view(0)
    assert share_holding(view, 3, "JH") == 1


def test_the_dealer_is_taken_to_have_discarded_a_low_card_and_not_an_ace():
    moves = "pass, pass, pass, call H, discard 9D"
    view = written("TS KS 9C TC QD / / / 9D", "JH", moves).view(0)
    (story, now), dealer = story_of(view), next(o for o in others_of(view) if o.seat == 3)
    kept = mask_of(parse_cards("JD AH KH KC"), None)
    fits = Reading(story, dealer, now[p.TRUMP]).fits_by_discard([kept])
    nine, ace, trump, held = (
        fits[mask_of(parse_cards(card), None)][0] for card in ("9D", "AS", "QH", "KC")
    )
    assert nine > 10 * max(ace, trump)
    assert held == 0


def test_a_dealer_who_shows_out_of_trumps_has_discarded_the_turned_up_card():
    moves = "call H, discard 9H, play JH, play TH, play QH, play 9S"
    view = written("JH JD AH / TH / QH KH / 9S TS QS KS AS", "9H", moves).view_on_turn
    dealer = next(other for other in others_of(view) if other.seat == 3)
    assert dealer.discards == mask_of(parse_cards("9H"), None)
    assert share_holding(view, 3, "9H KH") == 0 < share_holding(view, 2, "KH")


def test_a_card_that_can_be_nowhere_else_is_taken_for_the_discard():
    moves = "under 9C 9D 9S, call H, discard AH, play JH, play TS, play JS, play 9H, "
    moves += "play JD, play TD, play QD, play AS"
    seats = "9C 9D 9S JH JD / TS TD TC JC QC / JS QD KC AC KD / AH QS AS KS AD"
    view = written(seats, "9H", moves, rules=Rules(go_under=True)).view_on_turn
    dealer = next(other for other in others_of(view) if other.seat == 3)
    assert dealer.discards == mask_of(parse_cards("AH"), None)
    assert len(likely_deals(view, 1001, 160)) > 60


@pytest.mark.slow
@settings(max_examples=10)
@given(house_courses)
def test_the_search_gives_chances_for_the_same_results_and_pays_no_heed_to_the_score(course):
    for view in in_play(course)[6::3]:
        before = forecasts(position_of(view))
        after = searched(view, position_of(view), before)
        assert after.keys() == before.keys()
        for card, forecast in after.items():
            assert forecast.at_least[0] == SURE
            assert all(0 <= chance <= SURE for chance in forecast.at_least)
            assert forecast.results == before[card].results
        effort = EFFORTS[2]._replace(deals=20)
        assert played_out(view, effort) == played_out(replace(view, score=(1, 2)), effort)


def test_the_search_mends_a_forecast_that_is_plainly_wrong():
    # The right bower is sure to take the third trick, whatever the network may say.
    moves = "call H, discard AS, play AC, play 9C, play TC, play JC, "
    moves += "play AD, play 9D, play TD, play QD"
    view = written("AC AD JH 9S KS / 9C 9D / TC TD / JC QD AS", "9H", moves).view_on_turn
    position = position_of(view)
    hopeless = {
        card: replace(forecast, at_least=(SURE, 0, 0))
        for card, forecast in forecasts(position).items()
    }
    for forecast in searched(view, position, hopeless).values():
        assert forecast.at_least[1] == SURE * EFFORTS[3].say // 100


def test_a_card_that_gives_the_trick_away_is_not_as_good_as_one_that_takes_it():
    moves = "call H, discard AS, play AC, play 9C, play TC, play JC, "
    moves += "play 9D, play AD, play TD, play QD, play 9S, play TS, play KS"
    view = written("AC 9D QH KC KD / 9C AD 9S / TC TD TS / JC QD KS AS", "9H", moves).view_on_turn
    moves = {str(action): move_of(action, view.table) for action in view.legal}
    assert no_worse_than(view, position_of(view), moves["play QH"]) == [moves["play QH"]]
