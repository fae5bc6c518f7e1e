"""What follows from the rules: the pack, who plays, what a hand scores, and when a game ends."""

from functools import cache
from typing import NamedTuple

from euchre.game.cards import DECK, DECK_WITH_BENNY, Cards
from euchre.game.outcome import Contract, Ending, Outcome, Result
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Score, Seat

HAND_SIZE = 5
TRICKS_TO_MAKE = 3


class Scoring(NamedTuple):
    """The points for each way that a hand can end."""

    made: int = 1
    march: int = 2
    lone_march: int = 4
    euchre: int = 2
    loner_euchred: int = 2
    lone_defence: int = 4


class Variant(NamedTuple):
    pack: Cards
    seats: tuple[Seat, ...]
    scoring: Scoring
    target: int
    """The score that wins, or 0 if none does."""
    hands: int
    """The number of hands that ends the game, or 0 if none does."""

    @property
    def kitty_size(self) -> int:
        """Counting the turned-up card."""
        return len(self.pack) - HAND_SIZE * len(self.seats)

    def outcome(self, contract: Contract, makers_tricks: int) -> Outcome:
        """How a hand ends when the makers take this many tricks."""
        scoring, team = self.scoring, contract.makers
        if makers_tricks < TRICKS_TO_MAKE:
            points = scoring.loner_euchred if contract.alone else scoring.euchre
            if contract.lone_defender is not None:
                points = scoring.lone_defence
            return Outcome(Ending.EUCHRE, 1 - team, points, makers_tricks)
        if makers_tricks < HAND_SIZE:
            return Outcome(Ending.MADE, team, scoring.made, makers_tricks)
        if contract.alone:
            return Outcome(Ending.LONE_MARCH, team, scoring.lone_march, makers_tricks)
        return Outcome(Ending.MARCH, team, scoring.march, makers_tricks)

    def result(self, score: Score, hands_played: int) -> Result | None:
        """How the game has ended, if it has."""
        best = max(score)
        if not (0 < self.target <= best or 0 < self.hands <= hands_played):
            return None
        return Result(None if score[0] == score[1] else score.index(best))

    def deals_at(self, score: Score, hands_played: int) -> bool:
        """Whether a game can stand so before a hand."""
        within_reach = not self.hands or sum(score) <= max(self.scoring) * hands_played
        return (
            min(*score, hands_played) >= 0 and within_reach and not self.result(score, hands_played)
        )


@cache
def variant_of(rules: Rules) -> Variant:
    return Variant(
        pack=DECK_WITH_BENNY if rules.benny else DECK,
        seats=SEATS,
        scoring=Scoring(loner_euchred=4) if rules.euchred_loner_scores_four else Scoring(),
        target=0 if rules.hands else rules.target,
        hands=rules.hands,
    )
