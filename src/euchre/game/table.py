"""One hand, as everyone at the table sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from euchre.game.actions import HIDDEN_DISCARD, Action, Call, Discard, Pass, Play
from euchre.game.cards import SUITS, Card, Suit, beats, suit_of
from euchre.game.errors import IllegalActionError
from euchre.game.outcome import Contract, Ending, Outcome
from euchre.game.refusals import Cause, Refusal, RefusedError
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Role, Score, Seat, left_of, role_of, team_of
from euchre.game.variant import HAND_SIZE, Variant, variant_of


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
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def round(self) -> int:
        """The round that the bidding is in, or ended in: 1 or 2."""
        return 1 if self.passes < len(SEATS) else 2

    @property
    def bidder(self) -> Role:
        """The place of the seat that is to bid, or that made trumps."""
        return role_of(self.contract.maker if self.contract else self.turn, self.dealer)

    def bids(self, role: Role, in_round: int) -> bool:
        """Whether the bidding stands, or ended, with this seat in this round."""
        return self.round == in_round and self.bidder is role

    @property
    def made(self) -> Contract:
        """The contract, for code that runs only once trumps are made."""
        if self.contract is None:
            raise IllegalActionError("nobody has made trumps")
        return self.contract

    def sits_out(self, seat: Seat) -> bool:
        return self.contract is not None and self.contract.sits_out(seat)

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that do not sit out."""
        return tuple(seat for seat in self.variant.seats if not self.sits_out(seat))

    @property
    def picked_up(self) -> bool:
        """Whether the dealer took the turned-up card."""
        return self.contract is not None and self.round == 1 and not self.sits_out(self.dealer)

    @property
    def thrown_in(self) -> bool:
        return self.phase is Phase.OVER and self.contract is None

    @property
    def stuck(self) -> bool:
        """Whether the dealer has, or had, to name a suit."""
        return self.rules.stick_the_dealer and self.bids(Role.DEALER, in_round=2)

    @property
    def must_go_alone(self) -> bool:
        """Whether the Canadian loner binds the seat that is to bid."""
        return self.rules.canadian_loner and self.bids(Role.SECOND_SEAT, in_round=1)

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
        return len(self.playing)

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return tuple(played for trick in (*self.tricks, self.trick) for played in trick)

    @property
    def tricks_won(self) -> Score:
        teams = [team_of(winning(trick, self.made.trump).seat) for trick in self.tricks]
        return teams.count(0), teams.count(1)

    @property
    def outcome(self) -> Outcome | None:
        """How the hand ended, once it has."""
        if self.phase is not Phase.OVER:
            return None
        if self.contract is None:
            return Outcome(Ending.THROWN_IN)
        return self.variant.outcome(self.contract, self.tricks_won[self.contract.makers])

    @property
    def ended(self) -> Outcome:
        """The outcome, for code that runs only once the hand is over."""
        if (outcome := self.outcome) is None:
            raise IllegalActionError("the hand is not over")
        return outcome

    @property
    def points(self) -> Score:
        """What the hand scored: nothing until it is over."""
        return outcome.score if (outcome := self.outcome) else (0, 0)

    def next_to_play(self, seat: Seat) -> Seat:
        """The seat after this one, skipping any that sit out."""
        seat = left_of(seat)
        return self.next_to_play(seat) if self.sits_out(seat) else seat

    def history(self) -> Iterator[tuple["Table", Action]]:
        """Each move so far, with the table as it stood before it."""
        table = Table.start(self.rules, self.dealer, self.up)
        for _, action in self.moves:
            yield table, action
            table = table.after(action)

    def refusal(self, action: Action) -> Refusal | None:
        """Why the action is not allowed, if anyone could tell without seeing a hand."""
        cause = self._objection(action)
        return Refusal(cause, self, action) if cause else None

    def after(self, action: Action) -> "Table":
        """The table once the seat on turn has acted. Raises RefusedError."""
        if refusal := self.refusal(action):
            raise RefusedError(refusal)
        seen = HIDDEN_DISCARD if isinstance(action, Discard) else action
        moves = (*self.moves, Move(self.turn, seen))
        match action:
            case Pass():
                phase = Phase.OVER if self.bids(Role.DEALER, in_round=2) else Phase.BID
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
        by_the_loner = self.made.alone and self.rules.left_of_loner_leads
        return self.next_to_play(self.made.maker if by_the_loner else self.dealer)

    def _after_card(self, card: Card, moves: tuple[Move, ...]) -> "Table":
        trick = (*self.trick, Played(self.turn, card))
        if len(trick) < self.trick_size:
            return replace(self, moves=moves, trick=trick, turn=self.next_to_play(self.turn))
        tricks = (*self.tricks, trick)
        phase = Phase.OVER if len(tricks) == HAND_SIZE else Phase.PLAY
        turn = winning(trick, self.made.trump).seat
        return replace(self, moves=moves, tricks=tricks, trick=(), turn=turn, phase=phase)

    def _objection(self, action: Action) -> Cause | None:
        match self.phase, action:
            case Phase.PLAY, Play():
                return None
            case Phase.BID, Pass():
                return Cause.STUCK if self.stuck else None
            case Phase.BID, Call(suit, alone):
                return self._objection_to_call(suit, alone)
            case Phase.DISCARD, Discard(card):
                kept = card == self.up and self.rules.keep_up_card
                return Cause.MUST_KEEP_UP_CARD if kept else None
        return Cause.WRONG_PHASE

    def _objection_to_call(self, suit: Suit, alone: bool) -> Cause | None:
        if suit not in self.open_suits:
            return Cause.NOT_THE_UP_SUIT if self.round == 1 else Cause.TURNED_DOWN
        return Cause.MUST_GO_ALONE if self.must_go_alone and not alone else None
