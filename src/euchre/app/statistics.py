"""The player's figures. They take the same room after any number of games."""

from dataclasses import dataclass, replace

from euchre.app.playthrough import Kind, Playthrough
from euchre.game.cards import Rank, left_bower, right_bower
from euchre.game.hand import Hand
from euchre.game.outcome import Ending
from euchre.game.seats import SEATS
from euchre.words.names import PLAYER, THEM, US

RECENT_GAMES = 20


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    euchres_made: int = 0
    euchres_suffered: int = 0
    lone_hands_won: int = 0
    lone_sweeps: int = 0
    hands: int = 0
    bowers: tuple[int, ...] = (0, 0, 0, 0)
    """Dealt to each seat. They are those of the turned-up suit, which no bid can bias."""
    aces: tuple[int, ...] = (0, 0, 0, 0)
    costs: tuple[int, ...] = ()
    """For each recent game, thousandths of a point given up per decision."""

    def with_hand(self, hand: Hand) -> "Statistics":
        contract, outcome = hand.table.contract, hand.table.ended
        euchre = outcome.ending is Ending.EUCHRE
        alone = contract is not None and contract.alone and contract.maker == PLAYER
        bowers = {right_bower(hand.deal.up.suit), left_bower(hand.deal.up.suit)}
        dealt = [hand.deal.dealt(seat) for seat in SEATS]
        aces = [sum(card.rank is Rank.ACE for card in cards) for cards in dealt]
        return replace(
            self,
            euchres_made=self.euchres_made + (euchre and outcome.scorer == US),
            euchres_suffered=self.euchres_suffered + (euchre and outcome.scorer == THEM),
            lone_hands_won=self.lone_hands_won + (alone and not euchre),
            lone_sweeps=self.lone_sweeps + (alone and outcome.ending is Ending.LONE_MARCH),
            hands=self.hands + 1,
            bowers=tuple(self.bowers[seat] + len(bowers & {*dealt[seat]}) for seat in SEATS),
            aces=tuple(self.aces[seat] + aces[seat] for seat in SEATS),
        )

    def with_result(self, playthrough: Playthrough) -> "Statistics":
        won = playthrough.winner == US
        streak = self.streak + 1 if won else 0
        costs = [mark.cost for note in playthrough.notes for mark in note.marks]
        return replace(
            self,
            played=self.played + 1,
            won=self.won + won,
            streak=streak,
            longest_streak=max(self.longest_streak, streak),
            costs=(*self.costs, sum(costs) // max(len(costs), 1))[-RECENT_GAMES:],
        )


def tallied(statistics: Statistics, playthrough: Playthrough) -> tuple[Statistics, Playthrough]:
    """Count whatever the playthrough has finished and not yet counted."""
    if playthrough.kind is not Kind.COUNTED or playthrough.result_counted:
        return statistics, playthrough
    for hand in playthrough.scored_hands[playthrough.hands_counted :]:
        statistics = statistics.with_hand(hand)
        playthrough = replace(playthrough, hands_counted=playthrough.hands_counted + 1)
    if playthrough.winner is not None:
        return statistics.with_result(playthrough), replace(playthrough, result_counted=True)
    return statistics, playthrough
