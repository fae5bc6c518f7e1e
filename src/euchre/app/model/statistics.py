"""The player's figures. They take the same room after any number of games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from euchre.app.model.playthrough import Playthrough
from euchre.bots.levels import Level
from euchre.game.cards import DECK, Card, Rank, left_bower, right_bower
from euchre.game.hand import Hand
from euchre.game.outcome import Ending
from euchre.game.seats import SEATS, Role, Score, Seat, added, role_of, team_of

RECENT_GAMES = 20
LEVELS = tuple(Level)

Counts = tuple[int, ...]


def _one_more(counts: Counts, place: int, *, if_so: bool = True) -> Counts:
    return tuple(count + (if_so and at == place) for at, count in enumerate(counts))


class Record(NamedTuple):
    """What whoever sat in the player's seat made of some deals. The calls go by Role."""

    points: Score = (0, 0)
    """Its own team's first."""
    made: Counts = (0, 0, 0, 0)
    euchred: Counts = (0, 0, 0, 0)
    alone: Counts = (0, 0, 0, 0)

    @property
    def lead(self) -> int:
        ours, theirs = self.points
        return ours - theirs

    def with_hands(self, hands: Sequence[Hand], seat: Seat) -> "Record":
        record = self
        for table in (hand.table for hand in hands):
            points = table.points[team_of(seat)], table.points[1 - team_of(seat)]
            record = record._replace(points=added(record.points, points))
            if table.contract and table.contract.maker == seat:
                role = list(Role).index(role_of(seat, table.dealer))
                euchred = table.ended.ending is Ending.EUCHRE
                record = record._replace(
                    made=_one_more(record.made, role, if_so=not euchred),
                    euchred=_one_more(record.euchred, role, if_so=euchred),
                    alone=_one_more(record.alone, role, if_so=table.contract.alone),
                )
        return record


_NO_RECORD = Record()


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    drawn: int = 0
    streak: int = 0
    longest_streak: int = 0
    euchres_made: int = 0
    euchres_suffered: int = 0
    lone_hands_won: int = 0
    lone_sweeps: int = 0
    hands: int = 0
    """Every deal, even one that was dealt again: leaving poor hands out would bias the counts."""
    benny_hands: int = 0
    """Those of them that came from the pack of 25."""
    bowers: Counts = (0, 0, 0, 0)
    """Dealt to each seat. They are those of the turned-up suit, which no bid can bias."""
    aces: Counts = (0, 0, 0, 0)
    costs: Counts = ()
    """For each recent game, thousandths of a point given up per unaided decision."""
    played_against: Counts = (0, 0, 0)
    won_against: Counts = (0, 0, 0)
    """By the opponents' level."""
    compared: int = 0
    """The games whose deals Walter has played too. `own` and `walters` cover just those."""
    gap_squares: int = 0
    """Each game's gap between the two leads, squared and summed: how much luck scatters it."""
    own: Record = _NO_RECORD
    walters: Record = _NO_RECORD

    def with_hand(self, hand: Hand, seat: Seat) -> "Statistics":
        contract, outcome = hand.table.contract, hand.table.ended
        euchre = outcome.ending is Ending.EUCHRE
        alone = contract is not None and contract.alone and contract.maker == seat
        bowers = _bowers_under(hand.table.up)
        aces = [sum(card.rank is Rank.ACE for card in cards) for cards in hand.dealt]
        return replace(
            self,
            euchres_made=self.euchres_made + (euchre and outcome.scorer == team_of(seat)),
            euchres_suffered=self.euchres_suffered + (euchre and outcome.scorer != team_of(seat)),
            lone_hands_won=self.lone_hands_won + (alone and not euchre),
            lone_sweeps=self.lone_sweeps + (alone and outcome.ending is Ending.LONE_MARCH),
            hands=self.hands + 1,
            benny_hands=self.benny_hands + (len(hand.table.variant.pack) > len(DECK)),
            bowers=tuple(self.bowers[s] + len(bowers & {*hand.dealt[s]}) for s in SEATS),
            aces=tuple(self.aces[s] + aces[s] for s in SEATS),
        )

    def with_result(self, playthrough: Playthrough) -> "Statistics":
        won, drawn = playthrough.winner == team_of(playthrough.eyes), playthrough.winner is None
        streak = self.streak + won if won or drawn else 0
        level, cost = LEVELS.index(playthrough.opponents_faced), playthrough.cost
        return replace(
            self,
            played=self.played + 1,
            won=self.won + won,
            drawn=self.drawn + drawn,
            streak=streak,
            longest_streak=max(self.longest_streak, streak),
            costs=self.costs if cost is None else (*self.costs, cost)[-RECENT_GAMES:],
            played_against=_one_more(self.played_against, level),
            won_against=_one_more(self.won_against, level, if_so=won),
        )

    def with_comparison(
        self, own: Sequence[Hand], walters: Sequence[Hand], seat: Seat
    ) -> "Statistics":
        """One game's hands as the player played them, and as Walter did."""
        gap = _NO_RECORD.with_hands(own, seat).lead - _NO_RECORD.with_hands(walters, seat).lead
        return replace(
            self,
            compared=self.compared + 1,
            gap_squares=self.gap_squares + gap**2,
            own=self.own.with_hands(own, seat),
            walters=self.walters.with_hands(walters, seat),
        )


def _bowers_under(up: Card) -> set[Card]:
    """The Benny has no suit, so when it is turned up there are none to count."""
    return {right_bower(up.suit), left_bower(up.suit)} if up in DECK else set()
