"""Which results of this hand would settle the game."""

from euchre.game.seats import team_of
from euchre.game.view import View

WON, DRAWN, LOST = 1, 0, -1


class Stakes:
    def __init__(self, view: View) -> None:
        self._view, self._team = view, team_of(view.seat)
        self._variant = view.table.variant
        self.scoring = self._variant.scoring
        self.lead = view.score[self._team] - view.score[1 - self._team]

    def wins(self, points: int) -> bool:
        return self.ending(points) == WON

    def loses(self, points: int) -> bool:
        """If the other side scores them."""
        return self.ending(-points) == LOST

    def ending(self, net: int) -> int | None:
        """How the game must end, if it must, once the side nets these points."""
        variant, score = self._variant, self._view.score
        if not variant.hands:
            scorer = self._team if net > 0 else 1 - self._team
            return (
                (WON if net > 0 else LOST) if score[scorer] + abs(net) >= variant.target else None
            )
        hands_left, lead = variant.hands - self._view.hands_played - 1, self.lead + net
        if hands_left > 0 and abs(lead) <= hands_left * max(self.scoring):
            return None
        return WON if lead > 0 else LOST if lead else DRAWN

    def tells_apart(self, net: int, other: int) -> bool:
        """Whether one result is of more use than the other."""
        return net != other and (self.ending(net) is None or self.ending(net) != self.ending(other))

    def net(self, makers_tricks: int) -> int:
        """The side's points, or minus the other's, once trumps are made."""
        outcome = self._variant.outcome(self._view.table.made, makers_tricks)
        return outcome.points if outcome.scorer == self._team else -outcome.points

    @property
    def point_is_no_use(self) -> bool:
        """Whether the game is lost even with it."""
        return self.ending(self.scoring.made) == LOST

    @property
    def making_counts(self) -> bool:
        return self.tells_apart(self.scoring.made, -self.scoring.euchre)

    @property
    def euchre_beats_a_point(self) -> bool:
        return not self.wins(self.scoring.made)

    @property
    def our_loner_counts(self) -> bool:
        return self.tells_apart(self.scoring.march, self.scoring.lone_march)

    @property
    def their_loner_counts(self) -> bool:
        return self.tells_apart(-self.scoring.march, -self.scoring.lone_march)
