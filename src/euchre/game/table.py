"""The course of one hand, as everyone at the table sees it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from euchre.game.actions import HIDDEN_DISCARD, Action, Call, Discard, Pass, Play
from euchre.game.cards import SUITS, Card, Suit, beats, suit_of
from euchre.game.errors import IllegalActionError
from euchre.game.rules import Rules
from euchre.game.seats import Score, Seat, left_of, partner_of, team_of

HAND_SIZE = 5
TRICKS_TO_MAKE = 3


class Phase(StrEnum):
    BID = "bid"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Move(NamedTuple):
    seat: Seat
    action: Action


class Played(NamedTuple):
    seat: Seat
    card: Card


Trick = tuple[Played, ...]


@dataclass(frozen=True, slots=True)
class Contract:
    """Who made trumps, in which suit, and whether alone."""

    maker: Seat
    trump: Suit
    alone: bool = False

    @property
    def sitting_out(self) -> Seat | None:
        return partner_of(self.maker) if self.alone else None

    def points(self, makers_tricks: int) -> Score:
        """Each team's points when the makers end with this many tricks."""
        team = team_of(self.maker)
        if makers_tricks < TRICKS_TO_MAKE:
            team, points = 1 - team, 2
        elif makers_tricks < HAND_SIZE:
            points = 1
        else:
            points = 4 if self.alone else 2
        return (0, points) if team else (points, 0)


def winning(trick: Trick, trump: Suit) -> Played:
    """The seat and card that hold a trick, finished or not."""
    best = trick[0]
    for played in trick[1:]:
        if beats(played.card, best.card, trump):
            best = played
    return best


@dataclass(frozen=True, slots=True)
class Table:
    """All that is public in a hand. It holds no hidden card, not even the discard."""

    rules: Rules
    dealer: Seat
    up: Card
    turn: Seat
    phase: Phase = Phase.BID
    moves: tuple[Move, ...] = ()
    passes: int = 0
    contract: Contract | None = None
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick = ()
    """The trick in progress."""

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, up: Card) -> "Table":
        return cls(rules, dealer, up, turn=left_of(dealer))

    @property
    def round(self) -> int:
        """The round that the bidding is in, or ended in: 1 or 2."""
        return 1 if self.passes < 4 else 2

    @property
    def made(self) -> Contract:
        """The contract, for code that runs only once trumps are made."""
        if self.contract is None:
            raise IllegalActionError("nobody has made trumps")
        return self.contract

    @property
    def sitting_out(self) -> Seat | None:
        return self.contract.sitting_out if self.contract else None

    @property
    def picked_up(self) -> bool:
        """Whether the dealer took the turned-up card."""
        return self.contract is not None and self.round == 1 and self.sitting_out != self.dealer

    @property
    def thrown_in(self) -> bool:
        return self.phase is Phase.OVER and self.contract is None

    @property
    def stuck(self) -> bool:
        """Whether the dealer has, or had, to name a suit."""
        return self.passes == 7 and self.rules.stick_the_dealer

    @property
    def must_go_alone(self) -> bool:
        """Whether the Canadian loner binds the seat that is to bid."""
        return self.rules.canadian_loner and self.passes == 1

    @property
    def must_hold_trump(self) -> bool:
        """Whether the bidder needs a card printed in the suit."""
        return self.rules.must_hold_trump and not self.stuck

    @property
    def open_suits(self) -> tuple[Suit, ...]:
        """The suits that can be made trumps in this round."""
        return tuple(suit for suit in SUITS if (suit is self.up.suit) == (self.round == 1))

    @property
    def led(self) -> Suit | None:
        return suit_of(self.trick[0].card, self.made.trump) if self.trick else None

    @property
    def trick_size(self) -> int:
        return 4 if self.sitting_out is None else 3

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return tuple(played for trick in (*self.tricks, self.trick) for played in trick)

    @property
    def tricks_won(self) -> Score:
        teams = [team_of(winning(trick, self.made.trump).seat) for trick in self.tricks]
        return teams.count(0), teams.count(1)

    @property
    def points(self) -> Score:
        """What the hand scored: nothing until it is over."""
        if self.phase is not Phase.OVER or self.contract is None:
            return 0, 0
        return self.contract.points(self.tricks_won[team_of(self.contract.maker)])

    def next_to_play(self, seat: Seat) -> Seat:
        """The seat after this one, skipping one that sits out."""
        seat = left_of(seat)
        return left_of(seat) if seat == self.sitting_out else seat

    def check(self, action: Action) -> None:
        """Raise IllegalActionError if anyone could tell, without seeing a hand, that it is."""
        if cause := self._objection(action):
            raise IllegalActionError(f"cannot {action}: {cause}")

    def after(self, action: Action) -> "Table":
        """The table once the seat on turn has acted."""
        self.check(action)
        seen = HIDDEN_DISCARD if isinstance(action, Discard) else action
        moves = (*self.moves, Move(self.turn, seen))
        match action:
            case Pass():
                phase = Phase.OVER if self.passes == 7 else Phase.BID
                turn = left_of(self.turn)
                return replace(self, moves=moves, passes=self.passes + 1, turn=turn, phase=phase)
            case Call(suit, alone):
                table = replace(self, moves=moves, contract=Contract(self.turn, suit, alone))
                if table.picked_up:
                    return replace(table, phase=Phase.DISCARD, turn=self.dealer)
                return replace(table, phase=Phase.PLAY, turn=table.first_leader)
            case Discard():
                return replace(self, moves=moves, phase=Phase.PLAY, turn=self.first_leader)
            case Play(card):
                return self._after_card(card, moves)

    @property
    def first_leader(self) -> Seat:
        if self.made.alone and self.rules.left_of_loner_leads:
            return left_of(self.made.maker)
        return self.next_to_play(self.dealer)

    def _after_card(self, card: Card, moves: tuple[Move, ...]) -> "Table":
        trick = (*self.trick, Played(self.turn, card))
        if len(trick) < self.trick_size:
            return replace(self, moves=moves, trick=trick, turn=self.next_to_play(self.turn))
        tricks = (*self.tricks, trick)
        phase = Phase.OVER if len(tricks) == HAND_SIZE else Phase.PLAY
        turn = winning(trick, self.made.trump).seat
        return replace(self, moves=moves, tricks=tricks, trick=(), turn=turn, phase=phase)

    def _objection(self, action: Action) -> str | None:
        match self.phase, action:
            case Phase.BID, Pass():
                return "the dealer is stuck and must name a suit" if self.stuck else None
            case Phase.BID, Call(suit, alone):
                return self._objection_to_call(suit, alone)
            case Phase.DISCARD, Discard(card):
                kept = card == self.up and self.rules.keep_up_card
                return "the dealer must keep the card just picked up" if kept else None
            case Phase.PLAY, Play():
                return None
        return _DUE[self.phase]

    def _objection_to_call(self, suit: Suit, alone: bool) -> str | None:
        if suit not in self.open_suits:
            if self.round == 1:
                return f"only {self.up.suit.plural} can be trumps in round one"
            return f"{suit.plural} were turned down"
        if self.must_go_alone and not alone:
            return "the dealer's partner who orders it up must go alone"
        return None


_DUE = {
    Phase.BID: "the bidding is not over",
    Phase.DISCARD: "the dealer must discard",
    Phase.PLAY: "a card must be played",
    Phase.OVER: "the hand is over",
}
