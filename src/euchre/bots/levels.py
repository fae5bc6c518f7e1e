"""The three computer players, by name."""

from enum import StrEnum

from euchre.bots.beginner import beginners_move
from euchre.bots.expert import appraise
from euchre.bots.habits import habitual_move
from euchre.bots.translate import action_of, position_of
from euchre.game.actions import Action
from euchre.game.view import View


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


def choose(view: View, level: Level) -> Action:
    """The action of the seat on turn. The same View always gets the same answer."""
    if level is Level.EXPERT:
        return appraise(view)[0].action
    position = position_of(view)
    move = beginners_move(position) if level is Level.EASY else habitual_move(position, 0, 0)
    return action_of(move, view)
