"""All that talk may rest on. It holds no hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.game.outcome import Result
from euchre.game.record import HandRecord
from euchre.game.seats import Score, added
from euchre.game.table import Phase, Table


class Moment(NamedTuple):
    table: Table
    scores: tuple[Score, ...]
    """Before each hand of the game so far, this one last."""
    hands_played: int

    @classmethod
    def of(cls, hands: Sequence[HandRecord]) -> "Moment":
        scores = tuple(hand.score or (0, 0) for hand in hands)
        return cls(hands[-1].table, scores, hands[-1].hands_played)

    @property
    def key(self) -> str:
        """Tells this hand from the others."""
        us, them = self.scores[-1]
        return f"{len(self.scores)} {us}-{them} {self.table.dealer} {self.table.up}"

    @property
    def score(self) -> Score:
        return added(self.scores[-1], self.table.points)

    @property
    def result(self) -> Result | None:
        if self.table.phase is not Phase.OVER:
            return None
        return self.table.variant.result(self.score, self.hands_played + (not self.table.redealt))
