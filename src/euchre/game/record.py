"""A game as it was written down: played here, or read from a file with gaps and faults."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from euchre.game.actions import Action
from euchre.game.cards import Card, Cards
from euchre.game.rules import Rules
from euchre.game.seats import NAMES, Score, Seat, added
from euchre.game.table import Move, Phase, Table
from euchre.game.view import View, named_moves


class Fault(StrEnum):
    MALFORMED = "malformed"
    UNSUPPORTED_RULE = "unsupported_rule"
    ILLEGAL_BID = "illegal_bid"
    IMPOSSIBLE_CARD = "impossible_card"
    RENEGE = "renege"
    INCOMPLETE = "incomplete"
    AFTER_GAME_OVER = "after_game_over"
    WRONG_SCORE = "wrong_score"
    WRONG_ENCODING = "wrong_encoding"


class Problem(NamedTuple):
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
    """Those of its cards that are known, the turned-up card first."""
    score: Score | None = (0, 0)
    """The teams' points before this hand, unless an earlier fault leaves them unknown."""
    hands_played: int = 0
    """How many hands of the game came before this one."""
    discard: Card | None = None
    drawn: Cards = ()
    """Those that are known of the three taken by going under."""
    given: Card | None = None
    makers_discard: Card | None = None
    comments: tuple[Comment, ...] = ()
    scored: bool = True
    """False where the file scores this hand by a rule that we lack."""

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move, with each face-down card named where it is known."""
        return named_moves(self.table, self.discard, self.given, self.makers_discard)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Replaying these rebuilds the hand."""
        return tuple(action for _, action in self.moves)

    @property
    def points(self) -> Score | None:
        """What the hand scored, if that is known."""
        return self.table.points if self.scored and self.over else None

    @property
    def score_after(self) -> Score | None:
        if self.score is None or self.points is None:
            return None
        return added(self.score, self.points)

    @property
    def hands_played_after(self) -> int:
        """A hand that is thrown in counts, and one that is dealt again does not."""
        return self.hands_played + (self.over and not self.table.redealt)

    def view(self, seat: Seat) -> View:
        """As much as is known of what a seat sees. Its `held` is the seat's known cards."""
        table, contract = self.table, self.table.contract
        is_maker = contract is not None and seat == contract.maker
        is_making = contract is not None and table.variant.team_of(seat) == contract.makers
        return View(
            table,
            seat,
            dealt=() if seat == table.dealer and table.blind else self.dealt[seat],
            score=self.score or (0, 0),
            discard=self.discard if seat == table.dealer else None,
            hands_played=self.hands_played,
            drawn=self.drawn if seat == table.went_under else (),
            given=self.given if is_making else None,
            makers_discard=self.makers_discard if is_maker else None,
        )

    def table_at(self, move: int) -> Table:
        """The table after the first `move` moves."""
        table = Table.start(self.table.rules, self.table.dealer, self.table.up)
        for _, action in self.table.moves[:move]:
            table = table.after(action)
        return table

    def rewound(self, moves: int = 0) -> Self:
        """This hand as it stood after its first `moves` moves."""
        return self.at(self.table_at(moves))

    def at(self, table: Table) -> Self:
        """This hand as it stood at one of its earlier tables."""
        discarding = table.phase is Phase.DISCARD
        discarded = table.picked_up and (table.partner_gave or not discarding)
        return replace(
            self,
            table=table,
            discard=self.discard if discarded else None,
            drawn=self.drawn if table.put_under else (),
            given=self.given if table.partner_gave else None,
            makers_discard=self.makers_discard if table.partner_gave and not discarding else None,
        )

    def view_at(self, move: int, seat: Seat) -> View:
        """What a seat saw after the first `move` moves."""
        return self.rewound(move).view(seat)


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
