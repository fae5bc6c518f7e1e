"""One hand, as everyone at the table sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from euchre.game.actions import (
    REDEAL,
    Action,
    Call,
    Defend,
    Give,
    GoUnder,
    Pass,
    Play,
    Redeal,
    as_others_see,
)
from euchre.game.cards import BENNY, SUITS, Card, Cards, Suit
from euchre.game.errors import IllegalActionError
from euchre.game.outcome import Contract, Ending, Outcome
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Role, Score, Seat, left_of, role_of
from euchre.game.variant import HAND_SIZE, Ranking, Variant, variant_of


class Phase(StrEnum):
    BID = "bid"
    GO_ALONE = "go_alone"
    """The dealer named trumps blind, has now looked, and may go alone."""
    DISCARD = "discard"
    """The dealer's, and later the maker's once the partner has given a card."""
    GIVE = "give"
    DEFEND = "defend"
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
    return _best(trick, Ranking(trump))


def _best(trick: Trick, ranking: Ranking) -> Played:
    best = trick[0]
    for played in trick[1:]:
        if ranking.beats(played.card, best.card):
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
    went_under: Seat | None = None
    put_under: Cards = ()
    """The three cards that it showed."""
    partner_gave: bool = False
    """Whether the lone maker has been handed a card."""

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, up: Card) -> "Table":
        return cls(rules, dealer, up, turn=dealer if up == BENNY else left_of(dealer))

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

    @property
    def ranking(self) -> Ranking:
        return self.variant.ranking(self.made)

    def winning(self, trick: Trick) -> Played:
        """The seat and card that hold a trick, finished or not."""
        return _best(trick, self.ranking)

    @property
    def tricks_to_make(self) -> int:
        return self.variant.tricks_to_make(self.made)

    def sits_out(self, seat: Seat) -> bool:
        contract = self.contract
        return contract is not None and contract.alone and self.variant.sits_out(contract, seat)

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that do not sit out."""
        return self.variant.playing(self.contract) if self.contract else self.variant.seats

    @property
    def blind(self) -> bool:
        """Whether the Benny is turned up, and the dealer has yet to name trumps and look."""
        return self.contract is None and self.up == BENNY

    @property
    def picked_up(self) -> bool:
        """Whether the dealer took the turned-up card."""
        contract = self.contract
        if contract is None or self.round == 2 or self.phase is Phase.GO_ALONE:
            return False
        return not (contract.alone and contract.maker == self.variant.partner_of(self.dealer))

    @property
    def redealt(self) -> bool:
        """Whether a new deal was claimed. The seat that claimed it is still on turn."""
        return self.phase is Phase.OVER and self.moves[-1].action == REDEAL

    @property
    def thrown_in(self) -> bool:
        return self.phase is Phase.OVER and self.contract is None and not self.redealt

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
        """Whether the bidder needs a card printed in the suit, if it names one."""
        return self.rules.must_hold_trump and not self.stuck and self.up != BENNY

    @property
    def open_suits(self) -> tuple[Suit, ...]:
        """What can be called in this round. NO_TRUMP, if allowed, comes last."""
        if self.up == BENNY:
            return (self.contract.trump,) if self.contract else SUITS
        return tuple(s for s in self.variant.trumps if (s is self.up.suit) == (self.round == 1))

    @property
    def led(self) -> Suit | None:
        return self.ranking.suit_of(self.trick[0].card) if self.trick else None

    @property
    def trick_size(self) -> int:
        return len(self.playing)

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return tuple(played for trick in (*self.tricks, self.trick) for played in trick)

    @property
    def tricks_won(self) -> Score:
        teams = [self.variant.team_of(self.winning(trick).seat) for trick in self.tricks]
        return teams.count(0), teams.count(1)

    @property
    def outcome(self) -> Outcome | None:
        """How the hand ended, once it has."""
        if self.phase is not Phase.OVER:
            return None
        if self.contract is None:
            return Outcome(Ending.REDEAL if self.redealt else Ending.THROWN_IN)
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

    def after(self, action: Action) -> "Table":
        """The table once the seat on turn has acted. `refusals` says whether it may."""
        moves = (*self.moves, Move(self.turn, as_others_see(action)))
        if isinstance(action, Play):
            return self._after_card(action.card, moves)
        table = replace(self, moves=moves)
        return _after_bid(table, action) if self.contract is None else _after_call(table, action)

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
        turn = self.winning(trick).seat
        return replace(self, moves=moves, tricks=tricks, trick=(), turn=turn, phase=phase)


def _after_bid(table: Table, action: Action) -> Table:
    match action:
        case Call(suit, alone):
            called = replace(table, contract=Contract(table.turn, suit, alone))
            return replace(called, phase=Phase.GO_ALONE) if table.blind else _onward(called)
        case GoUnder(cards):
            return replace(table, went_under=table.turn, put_under=cards)
        case Redeal():
            return replace(table, phase=Phase.OVER)
    phase = Phase.OVER if table.bids(Role.DEALER, in_round=2) else Phase.BID
    return replace(table, passes=table.passes + 1, turn=left_of(table.turn), phase=phase)


def _after_call(table: Table, action: Action) -> Table:
    """A move between the making of trumps and the first lead."""
    match action:
        case Give():
            return replace(table, partner_gave=True, phase=Phase.DISCARD, turn=table.made.maker)
        case Call():
            table = replace(table, contract=replace(table.made, alone=True))
        case Defend():
            table = replace(table, contract=replace(table.made, lone_defender=table.turn))
        case Pass() if table.phase is Phase.DEFEND and table.turn == _first_defender(table):
            return replace(table, turn=table.variant.partner_of(table.turn))
    return _onward(table)


def _onward(table: Table) -> Table:
    """The table in the next phase that the contract and the rules call for."""
    contract, rules = table.made, table.rules
    discarding = replace(table, phase=Phase.DISCARD, turn=table.dealer)
    if table.phase in (Phase.BID, Phase.GO_ALONE) and discarding.picked_up:
        return discarding
    if contract.alone and rules.partners_best and not table.partner_gave:
        return replace(table, phase=Phase.GIVE, turn=table.variant.partner_of(contract.maker))
    if contract.alone and rules.defend_alone and table.phase is not Phase.DEFEND:
        return replace(table, phase=Phase.DEFEND, turn=_first_defender(table))
    return replace(table, phase=Phase.PLAY, turn=table.first_leader)


def _first_defender(table: Table) -> Seat:
    first = left_of(table.dealer)
    return left_of(first) if table.variant.team_of(first) == table.made.makers else first
