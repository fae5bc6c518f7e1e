"""A game as the player sits at it: the referee's record, and what the app notes beside it."""

from dataclasses import dataclass, replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from euchre.bots.levels import Level
from euchre.coach.ideas import Idea
from euchre.game.actions import Action
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.outcome import Result
from euchre.game.seats import OWNER, Score, Seat, Team, added
from euchre.game.table import Phase, Table, Trick
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.referee.game import Game

# A game with fewer unaided decisions than this says too little about the player's skill.
_FEWEST_DECISIONS = 10


class Mark(NamedTuple):
    """The coach's figures for one of the player's decisions, in thousandths."""

    move: int
    cost: int
    """Points given up."""
    lost: int = 0
    """The chance of winning given up by a costly choice."""
    kept: int = 0
    """The chance of winning that a good choice had over the next best."""
    costly: bool = False
    best: Action | None = None
    """What would have been better than a costly choice."""
    idea: str | None = None
    """The key of the idea behind `best`."""


class Notes(NamedTuple):
    """What the record of a hand does not say."""

    taken_back_to: int | None = None
    """The earliest move that was taken back."""
    claim: int | None = None
    """The move from which the hand played itself out."""
    marks: tuple[Mark, ...] = ()
    hinted: tuple[int, ...] = ()
    """The moves that were made after a hint."""
    opponents: Level = Level.NORMAL
    """Their level, once the hand is scored."""

    @property
    def taken_back(self) -> bool:
        return self.taken_back_to is not None

    @property
    def unaided(self) -> tuple[Mark, ...]:
        """A take-back shows cards, so it aids the rest of the hand."""
        marks = (mark for mark in self.marks if mark.move not in self.hinted)
        limit = self.taken_back_to
        return tuple(mark for mark in marks if limit is None or mark.move < limit)

    def chosen(self, move: int) -> bool:
        """Whether a move was anyone's choice, and not played out after a claim."""
        return self.claim is None or move < self.claim


class Stop(NamedTuple):
    """What the coach at your elbow has said of a costly move. Play waits for an answer."""

    text: str
    idea: Idea | None = None
    held: Action | None = None
    """A move that would end the hand could not be taken back, so it has not been made."""


def trick_just_ended(table: Table) -> bool:
    return bool(table.tricks) and not table.trick


@dataclass(frozen=True, slots=True)
class Playthrough:
    game: Game
    notes: tuple[Notes, ...] = (Notes(),)
    """One for each hand."""
    showing: bool = False
    """Whether a complete trick still lies on the table, for the player to read."""
    is_single: bool = False
    """Whether it is one hand on its own, which has no second deal and so no number."""
    people: tuple[Seat, ...] = (OWNER,)
    eyes: Seat = OWNER
    shown_from: int | None = 0
    """The move since which that seat's cards have been in view. None while they are covered."""
    names: tuple[str, ...] | None = None
    """Where they are fixed whatever the setting."""
    kept: bool = False
    """Whether the finished game has been handed to history."""
    opponents: Level | None = None
    """Where it is fixed whatever the setting."""
    day: date | None = None
    """The date of a day's deal."""
    walters: Score | None = None
    """The points that the same deals brought with Walter in the player's seat."""
    halted: bool = False
    """Whether a lesson or a drill has its answer, and the hand goes no further."""
    stop: Stop | None = None

    @classmethod
    def single(cls, hand: Hand) -> "Playthrough":
        return cls(Game(0, (hand,)), is_single=True)

    @property
    def hand(self) -> Hand:
        return self.game.hand

    @property
    def table(self) -> Table:
        return self.game.hand.table

    @property
    def is_covered(self) -> bool:
        """Where people share the device, a result is for all of them to see."""
        return self.shown_from is None or (len(self.people) > 1 and self.scored)

    @property
    def view(self) -> View:
        """All that the page may show."""
        hand = self.game.hand
        if self.is_covered:
            return View(hand.table, self.eyes, (), hand.score, hands_played=hand.hands_played)
        return hand.view(self.eyes)

    @property
    def note(self) -> Notes:
        return self.notes[-1]

    @property
    def scored(self) -> bool:
        """Whether the hand on the table has reached its result."""
        return self.hand.over and not self.showing

    @property
    def scored_hands(self) -> tuple[Hand, ...]:
        """Those that are past taking back, and so may be laid open."""
        is_settled = self.scored and self.last_decision is None
        return self.game.hands if is_settled else self.game.hands[:-1]

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.game.result if self.scored and not self.is_single else None

    @property
    def winner(self) -> Team | None:
        return self.result.winner if self.result else None

    @property
    def decided(self) -> bool:
        """Whether the game is over, or ends the same way whoever takes this last trick."""
        hand, table = self.hand, self.table
        if hand.over or len(table.tricks) < HAND_SIZE - 1:
            return self.game.result is not None
        variant, taken = table.variant, table.tricks_won[table.made.makers]
        one, other = (
            variant.result(
                added(hand.score, variant.outcome(table.made, tricks).score), hand.hands_played + 1
            )
            for tricks in (taken, taken + 1)
        )
        return one is not None and one == other

    @property
    def opponents_faced(self) -> Level:
        """The easiest level that played a hand."""
        return min((note.opponents for note in self.notes), key=list(Level).index)

    @property
    def cost(self) -> int | None:
        """Thousandths of a point given up per unaided decision, if there were enough."""
        costs = [mark.cost for note in self.notes for mark in note.unaided]
        return round(sum(costs) / len(costs)) if len(costs) >= _FEWEST_DECISIONS else None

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
    def points(self) -> Score:
        """What its hands have scored. A game may begin at any score."""
        (ours, theirs), before = self.score, self.game.hands[0].score
        return ours - before[0], theirs - before[1]

    @property
    def players_turn(self) -> bool:
        waiting = self.showing or self.table.phase is Phase.OVER or self.note.claim is not None
        return self.table.turn in self.people and not (waiting or self.halted)

    @property
    def begun(self) -> bool:
        """Whether a person has acted in this game."""
        movers = {seat for hand in self.game.hands for seat, _ in hand.table.moves}
        return not movers.isdisjoint(self.people) or any(note.taken_back for note in self.notes)

    @property
    def in_progress(self) -> bool:
        """Whether leaving this game would lose anything."""
        return not self.decided and (self.begun or any(self.game.score))

    @property
    def last_decision(self) -> int | None:
        """The move that a take-back would undo. A new deal that one claims scores nothing."""
        is_own_redeal = self.table.redealt and self.table.turn == self.eyes
        moves = () if self.scored and not is_own_redeal else self.table.moves[: self.note.claim]
        mine = (at for at in range(self.shown_from or 0, len(moves)) if moves[at].seat == self.eyes)
        return None if self.is_covered else max(mine, default=None)

    def looks_like(self, other: "Playthrough") -> bool:
        """Whether the table is the same, whatever has been noted about it."""
        seen = attrgetter("game", "eyes", "shown_from", "showing", "halted", "note.claim")
        return bool(seen(self) == seen(other))

    def after(self, action: Action) -> "Playthrough":
        game = self.game.after(action)
        return replace(self, game=game, showing=trick_just_ended(game.hand.table), stop=None)

    def next_hand(self, deal: Deal | None = None) -> "Playthrough":
        return replace(self.covered(), game=self.game.next_hand(deal), notes=(*self.notes, Notes()))

    def covered(self) -> "Playthrough":
        """Someone who plays alone has nobody to hide the cards from."""
        return replace(self, shown_from=None) if len(self.people) > 1 else self

    def taken_back(self) -> "Playthrough":
        move = self.last_decision
        if move is None:
            cause = "the hand has been scored" if self.scored else "you have not moved in this hand"
            raise IllegalActionError(f"there is nothing to take back: {cause}")
        earlier = self.note.taken_back_to
        note = self.note._replace(
            taken_back_to=move if earlier is None else min(move, earlier),
            claim=None,
            marks=tuple(mark for mark in self.note.marks if mark.move < move),
            hinted=tuple(each for each in self.note.hinted if each <= move),
        )
        game = self.game.taken_back(move)
        return replace(self, game=game, showing=False, halted=False, stop=None).noted(note)

    def hinted(self) -> "Playthrough":
        """With the decision at hand noted as aided."""
        hinted = sorted({*self.note.hinted, len(self.table.moves)})
        return self.noted(self.note._replace(hinted=tuple(hinted)))

    def finished(self) -> "Playthrough":
        """A decided game at its end. In the last trick nobody has a choice."""
        game = self.game.played_out(lambda view: view.legal[0])
        return replace(self, game=game, showing=False)

    def noted(self, note: Notes) -> "Playthrough":
        return replace(self, notes=(*self.notes[:-1], note))
