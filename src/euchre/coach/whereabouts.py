"""The chance that another seat holds one of some cards, and the move that most suggests it."""

from collections import Counter
from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.guessing import guesses_at, others_of, seed_of, story_of
from euchre.bots.inputs.reading import is_read
from euchre.bots.network import SURE
from euchre.bots.reading import Reading, Story
from euchre.bots.translate import mask_of
from euchre.game.cards import Card
from euchre.game.seats import Seat
from euchre.game.view import View

_TRIES = 800
# The least chance of any card played. With the search's larger allowance for slips, what is given
# 85% comes true over 90% of the time.
_ODD_CARD = SURE * 9 // 100
WHOLE = 1000
"""Chances are in thousandths."""


class Pull(NamedTuple):
    """How far one of a seat's moves, taken alone, shifts a chance from that of plain counting."""

    move: int
    by: int


class _Hands(NamedTuple):
    """The hands tried for one seat, each with its weight."""

    kept: int
    counted: Counter[int]
    """By counting alone."""
    read: Counter[int]
    """Given every move at the table."""
    fits: dict[int, dict[int, int]]
    """For each of its own moves, how well each hand explains it."""


class Whereabouts:
    """The Expert's own reading of the table, kept apart move by move."""

    def __init__(self, view: View) -> None:
        (story, now), others = story_of(view), others_of(view)
        # Bids are read as printed, so any suit will do until there are trumps.
        trump = now[p.TRUMP] if view.table.contract else 0
        self._hands: dict[Seat, _Hands] = {}
        deals = list(guesses_at(others, seed_of(view), _TRIES))
        for place, other in enumerate(others):
            own = list({deal[place] for deal, _ in deals})
            readings = {
                move: Reading(steps, other, trump, _ODD_CARD)
                for move, steps in _moves_of(other.seat, story).items()
            }
            fits = {
                move: dict(zip(own, each.fits(own), strict=True)) for move, each in readings.items()
            }
            self._hands[other.seat] = _Hands(other.kept, Counter(), Counter(), fits)
        for guesses, ways in deals:
            tried = list(zip(self._hands.values(), guesses, strict=True))
            fit = prod(each[guess] for hands, guess in tried for each in hands.fits.values())
            for hands, guess in tried:
                hands.counted[guess] += ways
                hands.read[guess] += ways * fit

    @property
    def seats(self) -> list[Seat]:
        """The others who are playing. There are none if no try could be completed."""
        return sorted(seat for seat, hands in self._hands.items() if hands.counted)

    def chance(self, seat: Seat, cards: Iterable[Card]) -> int:
        hands = self._hands[seat]
        return _share(hands.read, mask_of(cards, None), hands.kept)

    def pull(self, seat: Seat, cards: Iterable[Card]) -> Pull | None:
        """The seat's move that pulls hardest in the way that all the moves do together."""
        hands, mask = self._hands[seat], mask_of(cards, None)
        plain = _share(hands.counted, mask, hands.kept)
        overall = _share(hands.read, mask, hands.kept) - plain
        pulls = []
        for move, fits in hands.fits.items():
            weights = {guess: ways * fits[guess] for guess, ways in hands.counted.items()}
            if (by := _share(weights, mask, hands.kept) - plain) * overall > 0:
                pulls.append(Pull(move, min(by, overall, key=abs)))
        return max(pulls, key=lambda pull: abs(pull.by), default=None)


def _moves_of(seat: Seat, story: Story) -> dict[int, Story]:
    """Those that tell anything. A dealer who picks up is read by the call and discard together."""
    moves: dict[int, Story] = {}
    for index, (position, move) in enumerate(story):
        if position[p.TURN] == seat and is_read(position, move):
            is_second_half = position[p.PHASE] == p.DISCARDING and index - 1 in moves
            moves[index - is_second_half] = story[index - is_second_half : index + 1]
    return moves


def _share(weights: dict[int, int], cards: int, kept: int) -> int:
    holding = sum(weight for guess, weight in weights.items() if (guess | kept) & cards)
    return WHOLE * holding // sum(weights.values())
