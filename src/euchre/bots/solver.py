"""The exact end of a hand, were every card face up."""

from euchre.bots import position as p
from euchre.bots.bits import highest
from euchre.bots.position import Position
from euchre.bots.results import bounds


def solve(position: Position, move: int) -> int:
    """The mover's net points after this move, with perfect play from every seat."""
    team = position[p.TURN] % 2
    after = position.copy()
    p.make_move(after, move)
    least, most = bounds(after, team)
    # A hand has three results, so at most two yes-or-no searches tell them apart.
    if least == most or not _reaches(after, team, least + 1):
        return least
    middle = 1 if position[p.MAKER] % 2 == team else -1
    return middle if least < middle < most and not _reaches(after, team, most) else most


def _reaches(position: Position, team: int, goal: int) -> bool:
    """Whether the team can be sure of this many net points."""
    if not position[p.ON_TABLE]:
        least, most = bounds(position, team)
        if least >= goal or most < goal:
            return least >= goal
    ours = position[p.TURN] % 2 == team
    moves = p.legal_moves(position)
    while moves:
        move = highest(moves)
        moves ^= 1 << move
        after = position.copy()
        p.make_move(after, move)
        if _reaches(after, team, goal) == ours:
            return ours
    return not ours
