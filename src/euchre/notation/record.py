"""A game as it was written down: played here, or read from a file with gaps and faults."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from euchre.game.actions import Discard
from euchre.game.cards import Card, Cards
from euchre.game.errors import EuchreError
from euchre.game.hand import Hand
from euchre.game.rules import Rules
from euchre.game.seats import NAMES, SEATS, Score, Seat
from euchre.game.table import Move, Phase, Table
from euchre.game.view import View


class Fault(StrEnum):
    MALFORMED = "malformed"
    UNSUPPORTED_RULE = "unsupported_rule"
    ILLEGAL_BID = "illegal_bid"
    IMPOSSIBLE_CARD = "impossible_card"
    RENEGE = "renege"
    INCOMPLETE = "incomplete"
    AFTER_GAME_OVER = "after_game_over"
    WRONG_SCORE = "wrong_score"


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault in a recorded game, and where it lies. Hands, tricks and plays count from 1."""

    kind: Fault
    why: str
    hand: int | None = None
    trick: int | None = None
    play: int | None = None
    seat: Seat | None = None
    card: Card | None = None

    def __str__(self) -> str:
        place = (f"Hand {self.hand}" if self.hand else "The game") + (
            f", trick {self.trick}" if self.trick else ""
        )
        return f"{place}: {self.why}."


class FaultError(EuchreError):
    """A fault past which a hand cannot be read. The other hands still can."""

    def __init__(self, kind: Fault, why: str, trick: int | None = None) -> None:
        super().__init__(why)
        self.problem = Problem(kind, why, trick=trick)


class Comment(NamedTuple):
    """A remark from a file. It is someone else's text: show it as text."""

    move: int
    """An index into the hand's moves."""
    text: str


@dataclass(frozen=True, slots=True)
class HandRecord:
    """One hand, as far as it is known. A faulty hand stops just before its first fault."""

    table: Table
    """The table after the last move on record."""
    dealt: tuple[Cards, ...]
    """For each seat, those of its five cards that are known."""
    kitty: Cards
    """Those of its four cards that are known, the turned-up card first."""
    score: Score | None = (0, 0)
    """The teams' points before this hand, unless an earlier fault leaves them unknown."""
    discard: Card | None = None
    comments: tuple[Comment, ...] = ()
    scored: bool = True
    """False where the file scores this hand by a rule that we lack."""

    @classmethod
    def of(cls, hand: Hand) -> "HandRecord":
        dealt = tuple(map(hand.deal.dealt, SEATS))
        return cls(hand.table, dealt, hand.deal.kitty, hand.score, hand.discard)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid, discard and card, with the discard named where it is known."""
        return tuple(
            Move(seat, Discard(self.discard) if isinstance(action, Discard) else action)
            for seat, action in self.table.moves
        )

    @property
    def points(self) -> Score | None:
        """What the hand scored, if that is known."""
        return self.table.points if self.scored and self.table.phase is Phase.OVER else None

    @property
    def score_after(self) -> Score | None:
        if self.score is None or self.points is None:
            return None
        return self.score[0] + self.points[0], self.score[1] + self.points[1]

    def table_at(self, move: int) -> Table:
        """The table after the first `move` moves."""
        table = Table.start(self.table.rules, self.table.dealer, self.table.up)
        for _, action in self.table.moves[:move]:
            table = table.after(action)
        return table

    def view_at(self, move: int, seat: Seat) -> View:
        """As much as is known of what a seat saw after the first `move` moves.

        Its `held` is the seat's known cards at that moment.
        """
        table = self.table_at(move)
        discarded = seat == table.dealer and table.phase in (Phase.PLAY, Phase.OVER)
        discard = self.discard if discarded else None
        return View(table, seat, self.dealt[seat], self.score or (0, 0), discard)


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A game's hands in order, and what is wrong with them."""

    rules: Rules
    """A file may give any target, not only those of the settings; 0 is a game without one."""
    hands: tuple[HandRecord | None, ...]
    """None for a hand that cannot be shown at all. One of the problems says why."""
    names: tuple[str, ...] = NAMES
    initial_score: Score = (0, 0)
    title: str = ""
    description: str = ""
    date: str = ""
    """As in 2026-05-30T15:51, or empty."""
    problems: tuple[Problem, ...] = ()

    @property
    def score(self) -> Score | None:
        """The score at the end of the record, or None where a fault leaves it unknown."""
        # Either the starting score or the hands are wrong, and nothing tells which.
        if any(problem.kind is Fault.AFTER_GAME_OVER for problem in self.problems):
            return None
        if not self.hands:
            return self.initial_score
        last = self.hands[-1]
        return last.score_after if last else None

    def problems_of(self, hand: int) -> tuple[Problem, ...]:
        """The faults of one hand, counted from 1."""
        return tuple(problem for problem in self.problems if problem.hand == hand)
