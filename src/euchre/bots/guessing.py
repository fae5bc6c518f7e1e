"""Deals of the unseen cards, each about as often as the bids and the play make it likely."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import NamedTuple
from zlib import crc32

from euchre.bots import position as p
from euchre.bots.bits import each, with_trumps
from euchre.bots.position import Position
from euchre.bots.reading import Reading, Story
from euchre.bots.translate import follow, mask_of, opening
from euchre.game.knowledge import Knowledge
from euchre.game.view import View

# Lehmer's generator. `Chance` would take as long as all the rest of a search.
_MODULUS, _MULTIPLIER = (1 << 31) - 1, 48271


class Other(NamedTuple):
    """What is certain of another seat that is playing. Cards are as printed."""

    seat: int
    played: int
    kept: int
    """The turned-up card, if it may still be here: hardly anyone discards that."""
    possible: int
    unknown: int
    """How many of the possible cards it holds."""


def likely_deals(view: View, tries: int, wanted: int) -> list[tuple[Position, int]]:
    """Positions with every hand filled in, each with its share of `wanted`.

    There are none if no try could be completed.
    """
    story, now = story_of(view)
    others, trump = others_of(view), now[p.TRUMP]
    readings = [Reading(story, o.seat, o.played | o.kept, o.possible, trump) for o in others]
    weights = Counter[tuple[int, ...]]()
    for guesses, weight in guesses_at(others, seed_of(view), tries):
        fit = weight
        for reading, guess in zip(readings, guesses, strict=True):
            fit *= reading.fit(guess)
        weights[guesses] += fit
    deals = []
    for guesses, share in _shared_out(weights, wanted):
        deal = now.copy()
        for other, guess in zip(others, guesses, strict=True):
            deal[p.HELD + other.seat] = with_trumps(guess | other.kept, trump)
        deals.append((deal, share))
    return deals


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
            others.append(Other(seat, played, kept, possible ^ kept, unknown))
    return sorted(others, key=lambda other: (other.possible.bit_count(), other.seat))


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


def _shared_out(
    weights: Counter[tuple[int, ...]], wanted: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """`wanted` shares at even steps along the weights, which is steadier than drawing lots."""
    total, so_far, given = weights.total(), 0, 0
    for guesses, weight in weights.items():
        so_far += weight
        if share := (2 * so_far * wanted + total) // (2 * total) - given:
            given += share
            yield guesses, share
