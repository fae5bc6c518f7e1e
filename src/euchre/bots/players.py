"""The three computer players, by name."""

from euchre.bots import expert
from euchre.bots.easy import easy_move
from euchre.bots.levels import Level
from euchre.bots.normal import normal_move
from euchre.bots.translate import action_of, position_of
from euchre.game.actions import Action
from euchre.game.relabelling import canonical
from euchre.game.view import View


def choose(view: View, level: Level) -> Action:
    """The action of the seat on turn. A position gets the same answer every time, in any suits."""
    if level is Level.EXPERT:
        return expert.choose(view, expert.appraise(view))
    same, back = canonical(view)
    position = position_of(same)
    move = easy_move(position) if level is Level.EASY else normal_move(position, 0, 0)
    return back.action(action_of(move, same))
