"""A game as the player sits at it: the referee's record, and what the app notes beside it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from euchre.game.actions import Action
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.seats import Score, Team
from euchre.game.table import Phase, Table, Trick
from euchre.referee.game import Game
from euchre.words.names import PLAYER


class Kind(StrEnum):
    """How a game came to be played. All but the first are practice."""

    COUNTED = "counted"
    NUMBERED = "numbered"
    REPLAY = "replay"
    LESSON = "lesson"


SINGLE_HANDS = (Kind.REPLAY, Kind.LESSON)


class Mark(NamedTuple):
    """The coach's figures for one of the player's decisions, in thousandths."""

    move: int
    cost: int
    """Points given up."""
    lost: int
    """The chance of winning given up by a costly choice."""
    kept: int
    """The chance of winning that a good choice had over the next best."""


class Notes(NamedTuple):
    """What the record of a hand does not say."""

    taken_back: bool = False
    claim: int | None = None
    """The move from which the hand played itself out."""
    marks: tuple[Mark, ...] = ()

    def chosen(self, move: int) -> bool:
        """Whether a move was anyone's choice, and not played out after a claim."""
        return self.claim is None or move < self.claim


def trick_just_ended(table: Table) -> bool:
    return bool(table.tricks) and not table.trick


@dataclass(frozen=True, slots=True)
class Playthrough:
    kind: Kind
    game: Game
    notes: tuple[Notes, ...] = (Notes(),)
    """One for each hand."""
    showing: bool = False
    """Whether a complete trick still lies on the table, for the player to read."""
    hands_counted: int = 0
    result_counted: bool = False
    """With `hands_counted`, how far the statistics have got. A rewind never lowers either."""

    @classmethod
    def single(cls, kind: Kind, hand: Hand) -> "Playthrough":
        """One of SINGLE_HANDS. It has no second deal, so it needs no number."""
        return cls(kind, Game(0, (hand,)))

    @property
    def hand(self) -> Hand:
        return self.game.hand

    @property
    def table(self) -> Table:
        return self.game.hand.table

    @property
    def note(self) -> Notes:
        return self.notes[-1]

    @property
    def scored(self) -> bool:
        """Whether the hand on the table has reached its result."""
        return self.hand.over and not self.showing

    @property
    def scored_hands(self) -> tuple[Hand, ...]:
        return self.game.hands if self.scored else self.game.hands[:-1]

    @property
    def winner(self) -> Team | None:
        return self.game.winner if self.scored and self.kind not in SINGLE_HANDS else None

    @property
    def gathered(self) -> tuple[Trick, ...]:
        return self.table.tricks[:-1] if self.showing else self.table.tricks

    @property
    def trick(self) -> Trick:
        """The cards in the middle."""
        return self.table.tricks[-1] if self.showing else self.table.trick

    @property
    def tricks_won(self) -> Score:
        """Those in each team's pile."""
        return replace(self.table, tricks=self.gathered).tricks_won

    @property
    def score(self) -> Score:
        return self.hand.score_after if self.scored else self.hand.score

    @property
    def players_turn(self) -> bool:
        waiting = self.showing or self.table.phase is Phase.OVER or self.note.claim is not None
        return self.table.turn == PLAYER and not waiting

    @property
    def begun(self) -> bool:
        """Whether the player has acted in this game."""
        movers = (seat for hand in self.game.hands for seat, _ in hand.table.moves)
        return PLAYER in movers or any(note.taken_back for note in self.notes)

    @property
    def in_progress(self) -> bool:
        """Whether leaving this game would lose anything."""
        return self.winner is None and (self.begun or any(self.game.score))

    @property
    def last_decision(self) -> int | None:
        """The move that a take-back would undo."""
        moves = () if self.scored else self.table.moves[: self.note.claim]
        mine = (index for index, (seat, _) in enumerate(moves) if seat == PLAYER)
        return max(mine, default=None)

    def after(self, action: Action) -> "Playthrough":
        game = self.game.after(action)
        return replace(self, game=game, showing=trick_just_ended(game.hand.table))

    def next_hand(self, deal: Deal | None = None) -> "Playthrough":
        return replace(self, game=self.game.next_hand(deal), notes=(*self.notes, Notes()))

    def taken_back(self) -> "Playthrough":
        move = self.last_decision
        if move is None:
            cause = "the hand has been scored" if self.scored else "you have not moved in this hand"
            raise IllegalActionError(f"there is nothing to take back: {cause}")
        marks = tuple(mark for mark in self.note.marks if mark.move < move)
        playthrough = replace(self, game=self.game.taken_back(move), showing=False)
        return playthrough.noted(Notes(taken_back=True, marks=marks))

    def noted(self, note: Notes) -> "Playthrough":
        return replace(self, notes=(*self.notes[:-1], note))
