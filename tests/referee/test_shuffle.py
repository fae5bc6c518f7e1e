"""The deal is fixed by the game's number, and favours nobody."""

from collections import Counter
from functools import cache
from itertools import pairwise
from math import comb, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.game.cards import DECK, DECK_WITH_BENNY
from euchre.game.chance import Chance
from euchre.game.errors import MalformedError
from euchre.referee.shuffle import (
    NUMBERS,
    deal_of,
    draw_number,
    first_dealer,
    parse_number,
    write_number,
)

GAMES, HANDS = 2_400, 10


@cache
def deals():
    """Neighbouring game numbers, which are the hardest case for a weak generator."""
    return [deal_of(number, hand).cards for number in range(GAMES) for hand in range(HANDS)]


def surprise(counts, shares, freedom=None):
    """Pearson's chi-squared, in standard deviations from what chance gives (Wilson-Hilferty)."""
    total = sum(counts)
    expected = [total * share / sum(shares) for share in shares]
    chi = sum((count - due) ** 2 / due for count, due in zip(counts, expected, strict=True))
    freedom = freedom or len(counts) - 1
    return ((chi / freedom) ** (1 / 3) - 1 + 2 / (9 * freedom)) / sqrt(2 / (9 * freedom))


def unevenness(items, kinds):
    counts = list(Counter(items).values())
    return abs(surprise(counts + [0] * (kinds - len(counts)), [1] * kinds))


def unevenness_of_places(packs):
    # Each pack fills every row and column of the 24 × 24 table, which scales the statistic.
    counts = Counter(place for pack in packs for place in enumerate(pack))
    scaled = [counts[place, card] * 23 / 24 for place in range(24) for card in DECK]
    return abs(surprise(scaled, [1] * 24**2, freedom=23**2))


def test_every_card_is_equally_likely_in_every_place():
    assert unevenness_of_places(deals()) < 3


def test_that_check_catches_the_well_known_wrong_shuffle():
    chance = Chance("swap with any card")

    def badly_shuffled():
        pack = list(DECK)
        for place in range(24):
            other = chance.below(24)
            pack[place], pack[other] = pack[other], pack[place]
        return pack

    assert unevenness_of_places([badly_shuffled() for _ in range(6_000)]) > 10


def test_every_pair_of_cards_is_equally_likely_to_be_dealt_first():
    assert unevenness((pack[:2] for pack in deals()), 24 * 23) < 3


def test_one_deal_says_nothing_of_the_next():
    assert unevenness(((one[20], two[20]) for one, two in pairwise(deals())), 24 * 24) < 3


@pytest.mark.parametrize("seat", range(4))
def test_each_seat_gets_jacks_by_the_exact_odds(seat):
    held = (pack[5 * seat : 5 * seat + 5] for pack in deals())
    jacks = Counter(sum(card.rank == "J" for card in cards) for cards in held)
    odds = [comb(4, count) * comb(20, 5 - count) for count in range(5)]
    assert abs(surprise([jacks[count] for count in range(5)], odds)) < 3


def test_every_seat_is_equally_likely_to_deal_first():
    assert unevenness(map(first_dealer, range(8_000)), 4) < 3


def test_game_numbers_are_spread_evenly():
    numbers = [draw_number(f"{entropy:032x}") for entropy in range(5_000)]
    assert len(set(numbers)) == len(numbers)
    assert unevenness((number * 50 // NUMBERS for number in numbers), 50) < 3


def test_a_shared_number_deals_the_same_cards_for_ever():
    number = parse_number("31415-92653-58979")
    assert first_dealer(number) == 0
    assert str(deal_of(number, 0)) == (
        "9S JS JC QC JH AC AS TS KH JD KS TD KD AD KC 9C QD 9H TC AH QH TH 9D QS"
    )
    assert str(deal_of(number, 1)) == (
        "KS QH 9S 9H AD JS TS AH TH 9C JC TD KD JH AC QD JD TC AS QS 9D KH KC QC"
    )


@settings(max_examples=50)
@given(st.integers(0, NUMBERS - 1))
def test_a_number_reads_back_however_it_is_spaced(number):
    written = write_number(number)
    assert {parse_number(written.replace("-", gap)) for gap in ("-", " ", "")} == {number}


@pytest.mark.parametrize("text", ["", "12345", "1" * 16, "3141S-92653-58979", "٣" * 15])
def test_anything_else_is_not_a_game_number(text):
    with pytest.raises(MalformedError, match="15 digits"):
        parse_number(text)


def test_the_benny_and_a_redeal_each_have_a_fixed_stream_of_their_own():
    assert str(deal_of(31415_92653_58979, 0, DECK_WITH_BENNY)).startswith("KS B AC QD TH 9C QH TC")
    assert str(deal_of(31415_92653_58979, 0, redeals=1)).startswith("KS TD QH KC JH 9D QC AH")
