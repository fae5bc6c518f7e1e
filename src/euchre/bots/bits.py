"""Sets of cards as bit masks.

A suit is a lane of eight bits, lowest card first, and a card is the number of its bit. While
bidding, the lanes are the printed suits. Once trumps are made, lane 0 holds the trumps and lane 3
the five other cards of that colour. With no trumps, the printed suits move up to lanes
1 to 4. The Benny is always the top bit of lane 0.

This module, `position`, `results`, `inputs`, `normal` and `easy` use nothing but integers and flat
lists, so that the lab can compile the very same functions with Numba.
"""

LANE = 8
LANE_BITS = (1 << LANE) - 1
TRUMPS = LANE_BITS
NEXT_LANE = 3
LANES = 5
CARD_BITS = LANES * LANE
NO_TRUMP = 4
"""What can be called, after the four suits."""

NINE, TEN, JACK, QUEEN, KING, ACE = range(6)
"""Ranks in a plain lane."""
TRUMP_ACE, LEFT, RIGHT, BENNY = 4, 5, 6, 7
"""Ranks in the trump lane."""

ACES = sum(1 << (lane * LANE + ACE) for lane in range(1, LANES))
_PLAIN_JACK_OF_NEXT = 1 << (NEXT_LANE * LANE + JACK)
PRINTED_RANKS = 0b111111
NINES = sum(1 << (lane * LANE + NINE) for lane in range(4))
LOW_CARDS = NINES | NINES << TEN
"""As printed."""
PACK = (TRUMPS | sum(PRINTED_RANKS << (lane * LANE) for lane in (1, 2, 3))) ^ _PLAIN_JACK_OF_NEXT
"""All 25 cards, once a suit is trumps."""
NO_TRUMP_PACK = NINES * PRINTED_RANKS << LANE | 1 << BENNY


def lane_of(cards: int, lane: int) -> int:
    """The ranks held in one lane, as eight bits."""
    return cards >> (lane * LANE) & LANE_BITS


def in_lane(cards: int, lane: int) -> int:
    return cards & LANE_BITS << (lane * LANE)


def holding(cards: int, lane: int) -> int:
    """A number that sorts a suit by its length, and then by its cards."""
    ranks = lane_of(cards, lane)
    return ranks.bit_count() << LANE | ranks


def highest(cards: int) -> int:
    """-1 if there is no card."""
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    """-1 if there is no card."""
    return (cards & -cards).bit_length() - 1


def nth_lowest(cards: int, place: int) -> int:
    for _ in range(place):
        cards &= cards - 1
    return lowest(cards)


def above(card: int) -> int:
    """The higher cards of this card's lane."""
    return in_lane(-2 << card, card // LANE)


def beating(card: int) -> int:
    """The cards that take a trick from this one."""
    return above(card) | (TRUMPS if card >= LANE else 0)


def lanes_held(cards: int) -> int:
    """In how many plain suits there is a card."""
    count = 0
    for lane in range(1, LANES):
        count += lane_of(cards, lane) > 0
    return count


def with_trumps(printed: int, trump: int) -> int:
    """Renumber printed cards for a trump suit. In the order C D H S, XOR finds each lane."""
    if trump == NO_TRUMP:
        return (printed & ~(1 << BENNY)) << LANE | printed & 1 << BENNY
    cards = 0
    for suit in range(4):
        cards |= (lane_of(printed, suit) & PRINTED_RANKS) << ((suit ^ trump) * LANE)
    suited = cards & TRUMPS
    trumps = suited & 0b11 | suited >> (JACK + 1) << JACK | (suited >> JACK & 1) << RIGHT
    if cards & _PLAIN_JACK_OF_NEXT:
        trumps |= 1 << LEFT
    return cards & PACK & ~TRUMPS | trumps | printed & 1 << BENNY


def lowest_of_runs(cards: int, dividers: int) -> int:
    """One card, the lowest, from each run of `cards` that no card of `dividers` splits."""
    kept = 0
    previous = -1
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        new_lane = previous < 0 or previous // LANE != card // LANE
        if new_lane or dividers & above(previous) & ~above(card):
            kept |= 1 << card
        previous = card
    return kept


def each(cards: int) -> list[int]:
    """The cards of a set, lowest first. It allocates, so compiled code cannot use it."""
    return [card for card in range(cards.bit_length()) if cards >> card & 1]
