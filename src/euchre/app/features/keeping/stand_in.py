"""A game's deals played again with Walter in the player's seat, a few moves at a time."""

from dataclasses import replace
from typing import NamedTuple

from euchre.app.model.playthrough import Playthrough
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.hand import Hand
from euchre.game.seats import Score, team_of
from euchre.referee.game import Game

# Few enough that a tap which arrives meanwhile is not kept waiting.
_MOVES_A_STEP = 3


class StandIn(NamedTuple):
    played: Playthrough
    hands: tuple[Hand, ...]
    """Walter's hands so far. All but the last are over."""
    of: str = ""
    """What tells this game from others."""

    @classmethod
    def start(cls, played: Playthrough, of: str = "") -> "StandIn":
        return cls(played, (played.game.hands[0].rewound(),), of)

    @property
    def done(self) -> bool:
        return self.hands[-1].over and self._next_hand() is None

    @property
    def points(self) -> Score:
        ours, theirs = zip(*(hand.table.points for hand in self.hands), strict=True)
        return sum(ours), sum(theirs)

    def further(self) -> "StandIn":
        *earlier, hand = self.hands
        if hand.over and (following := self._next_hand()):
            earlier, hand = [*self.hands], following
        opponents = self._opponents(hand)
        for _ in range(_MOVES_A_STEP):
            if not hand.over:
                is_ours = team_of(hand.table.turn) == team_of(self.played.eyes)
                level = Level.EXPERT if is_ours else opponents
                hand = hand.after(choose(hand.view_on_turn, level))
        return self._replace(hands=(*earlier, hand))

    def _next_hand(self) -> Hand | None:
        """Each deal meets Walter at the score that the player faced.

        A game of so many hands has the same deals at any score, so there he keeps his own.
        """
        last, game = self.hands[-1], self.played.game
        if last.table.redealt:
            return Game(game.number, self.hands).next_hand().hand
        for played in game.hands:
            if played.hands_played == last.hands_played_after:
                hand = played.rewound()
                return replace(hand, score=last.score_after) if last.table.variant.hands else hand
        return None

    def _opponents(self, hand: Hand) -> Level:
        played = zip(self.played.game.hands, self.played.notes, strict=True)
        return next(
            note.opponents for each, note in played if each.hands_played == hand.hands_played
        )
