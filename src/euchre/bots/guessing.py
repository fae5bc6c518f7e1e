"""Deals of the unseen cards, each about as often as the bids and the play make it likely."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, chain, combinations
from math import comb
from zlib import crc32

from euchre.bots import position as p
from euchre.bots.bits import each, with_trumps
from euchre.bots.position import Position
from euchre.bots.reading import Other, Reading, Story
from euchre.bots.translate import follow, mask_of, opening, position_of
from euchre.game.knowledge import Knowledge
from euchre.game.view import View

TRIES = 1001
"""Hands to weigh for each seat: after a trick, 14 unseen cards make just so many."""
# Lehmer's generator. `Chance` would take as long as all the rest of a search.
_MODULUS, _MULTIPLIER = (1 << 31) - 1, 48271
_POOL_SIZE = 2048
# A guess has the cards held in its low bits, and above them any card discarded.
_DISCARD_SHIFT = 32
_HELD = (1 << _DISCARD_SHIFT) - 1
# Deals so far are whittled down by the last seat, so there are this many times more of them.
_SPARE_DEALS = 2


def likely_deals(view: View, tries: int, wanted: int) -> list[tuple[Position, int]]:
    """Positions with every hand filled in, each with its share of `wanted`.

    There are none if no deal could be completed.
    """
    now, deals = position_of(view), Counter(likely_hands(view, tries, wanted))
    return [([*hands, *now[len(hands) :]], share) for hands, share in deals.items()]


def likely_hands(view: View, tries: int, wanted: int) -> list[tuple[int, ...]]:
    """`wanted` deals, or none: the cards that each seat holds. Up to `tries` hands a seat are read.

    The seats are dealt to in turn. A deal so far goes on as often as likely hands can follow it.
    """
    now, pools = position_of(view), _pools(replace(view, score=(0, 0), hands_played=0), tries)
    others, trump, ticket = list(pools), now[p.TRUMP], seed_of(view)
    deals: list[tuple[int, ...]] = [()]
    for other, pool in pools.items():
        fitting = list(map(cache(pool.avoiding), map(sum, deals)))
        count = wanted if other is others[-1] else _SPARE_DEALS * wanted
        going_on = _shared_out([hands.bit_count() for hands in fitting], count)
        deals, before = [], deals
        for index in going_on:
            ticket = ticket * _MULTIPLIER % _MODULUS
            deals.append((*before[index], pool.one_of(fitting[index], ticket)))
    hands = [[held] * len(deals) for held in now[p.HELD : p.HELD + 4]]
    for other, guesses in zip(others, zip(*deals, strict=True), strict=False):
        in_play = {guess: with_trumps(guess & _HELD | other.kept, trump) for guess in set(guesses)}
        hands[other.seat] = [in_play[guess] for guess in guesses]
    return list(zip(*hands, strict=True))


class _Pool:
    """Guesses at one seat's cards, each about as often as it fits. A set of them is a bit each."""

    def __init__(self, other: Other, reading: Reading, tries: int) -> None:
        cards = [1 << card for card in each(other.possible)]
        guesses = list(map(sum, combinations(cards, other.unknown)))
        tries //= 2 if other.discards else 1  # Each is then tried with every discard.
        if len(guesses) > tries:
            guesses = _scattered(guesses)[:tries]
        fits, size = reading.fits_by_discard(guesses), len(guesses)
        picked = _shared_out(list(chain(*fits.values())), _POOL_SIZE)
        discards = [card << _DISCARD_SHIFT for card in fits]
        self._guesses = _scattered([guesses[at % size] | discards[at // size] for at in picked])
        self._possible, self._all = other.possible | other.discards, (1 << len(picked)) - 1
        digits = {guess: f"{_cards_of(guess):032b}" for guess in set(self._guesses)}
        table = "".join([digits[guess] for guess in reversed(self._guesses)])
        self._lacking = {
            1 << card: self._all ^ int(table[31 - card :: 32] or "0", 2)
            for card in each(self._possible)
        }

    def avoiding(self, taken: int) -> int:
        guesses, taken = self._all, _cards_of(taken) & self._possible
        while taken:
            guesses &= self._lacking[taken & -taken]
            taken &= taken - 1
        return guesses

    def one_of(self, guesses: int, ticket: int) -> int:
        """The nearest below a random place. They are scattered, so each is about as likely."""
        place = ticket % _POOL_SIZE
        return self._guesses[(guesses & self._all >> place or guesses).bit_length() - 1]


@lru_cache(maxsize=1)
def _pools(view: View, tries: int) -> dict[Other, _Pool]:
    """A hint deals again from those of the search."""
    story, now = story_of(view)
    return {
        other: _Pool(other, Reading(story, other, now[p.TRUMP]), tries) for other in others_of(view)
    }


def _cards_of(guess: int) -> int:
    return guess & _HELD | guess >> _DISCARD_SHIFT


def _scattered(items: list[int]) -> list[int]:
    """In an order that has nothing to do with the one given."""
    return [items[index] for index in _shuffle(len(items))]


@lru_cache(maxsize=8)
def _shuffle(size: int) -> list[int]:
    ticket = size
    keys = [ticket := ticket * _MULTIPLIER % _MODULUS for _ in range(size)]
    return sorted(range(size), key=keys.__getitem__)


def _shared_out(weights: list[int], wanted: int) -> list[int]:
    """`wanted` indices at even steps along the weights, which is steadier than drawing lots."""
    total, picked = sum(weights), list[int]()
    for index, so_far in enumerate(accumulate(weights) if total else ()):
        picked += [index] * ((2 * so_far * wanted + total) // (2 * total) - len(picked))
    return picked


def story_of(view: View) -> tuple[Story, Position]:
    position, story = opening(view), []
    for _, action in view.moves:
        before = position.copy()
        story.append((before, follow(position, action, view.table)))
    return story, position


def others_of(view: View) -> list[Other]:
    """The seat with the fewest possible cards is first, so that it is seldom left short."""
    table, known, others = view.table, Knowledge.of(view), []
    for seat in table.playing:
        if seat != view.seat:
            played = mask_of((card for who, card in table.played if who == seat), None)
            possible = mask_of(known.possible[seat], None)
            kept = possible & mask_of({table.up}, None)
            unknown = known.counts[seat] - kept.bit_count()
            discards = _discards(view, known) if seat == table.dealer and table.picked_up else 0
            others.append(Other(seat, played, kept, possible ^ kept, unknown, discards))
    return sorted(others, key=lambda other: (other.possible.bit_count(), other.seat))


def _discards(view: View, known: Knowledge) -> int:
    """Any unseen card, unless those that fit no hand tell which."""
    table = view.table
    unheld = set(known.unseen).difference(*(known.possible[seat] for seat in table.playing))
    out_of_play = len(known.unseen) - sum(known.counts[seat] for seat in table.playing)
    if table.up in unheld:
        return mask_of({table.up}, None)
    is_among_them = len(unheld) == out_of_play
    return mask_of((unheld if is_among_them else set(known.unseen)) - {table.up, view.given}, None)


def seed_of(view: View) -> int:
    """Fixed by what the seat can see, in whatever order its cards were dealt."""
    seen = (*sorted(map(str, view.dealt)), view.table.up, *(a for _, a in view.table.moves))
    return crc32(" ".join(map(str, seen)).encode()) % (_MODULUS - 1) + 1


def guesses_at(
    others: list[Other], ticket: int, tries: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """The unknown cards of each of the others, and how many such deals this one stands for."""
    choices = [([1 << card for card in each(other.possible)], other.unknown) for other in others]
    for _ in range(tries):
        guesses, taken, ways = [], 0, 1
        for possible, unknown in choices:
            free, guess = [card for card in possible if not card & taken], 0
            if not (ways := ways * comb(len(free), unknown)):
                break
            for _ in range(unknown):
                ticket = ticket * _MULTIPLIER % _MODULUS
                guess |= free.pop(ticket % len(free))
            guesses.append(guess)
            taken |= guess
        else:
            yield tuple(guesses), ways
