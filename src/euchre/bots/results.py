"""What a hand can still score, in the fast engine.

The results that a move can lead to form its ladder, from the worst for the mover to the best.
Where a loner must take five, two rungs can be level, so that each keeps its meaning in tricks.
"""

from euchre.bots import position as p
from euchre.bots.position import Position

MOST_POINTS = 4
_ANY_RESULT = (-4, -2, -1, 0, 1, 2, 4)
MOST_STEPS = len(_ANY_RESULT) - 1


def is_decided(position: Position) -> bool:
    """Whether the hand's points are certain, however it is played out."""
    if position[p.PHASE] != p.PLAYING:
        return position[p.PHASE] == p.OVER
    makers = position[p.MAKER] % 2
    lost = position[p.TRICKS + 1 - makers]
    if lost == 0 or lost >= 3:
        return lost > 0
    if position[p.TRICKS + makers] >= 3:
        return True
    return p.must_take_five(position) and not _lone_euchre_is_dear(position)


def bounds(position: Position, team: int) -> tuple[int, int]:
    """The least and the most net points that the tricks so far allow this team."""
    makers = position[p.MAKER] % 2
    won, lost = position[p.TRICKS + makers], position[p.TRICKS + 1 - makers]
    least, most = makers_points(position, 5 - won), makers_points(position, lost)
    return (least, most) if team == makers else (-most, -least)


def open_bounds(position: Position) -> tuple[int, int]:
    """The least and the most that the seat on turn can still net, at any point of the hand."""
    if position[p.PHASE] == p.PLAYING:
        return bounds(position, position[p.TURN] % 2)
    return -MOST_POINTS, MOST_POINTS


def net_points(position: Position, team: int) -> int:
    """A decided hand's points for this team, or minus those for the other."""
    return bounds(position, team)[0] if position[p.MAKER] >= 0 else 0


def settles_contract(position: Position, move: int) -> bool:
    """Whether it is known, after this move, who made trumps and whether alone."""
    if position[p.PHASE] == p.BIDDING:
        return move >= p.FIRST_CALL
    return position[p.PHASE] != p.NAMING


def steps(position: Position, move: int) -> int:
    """How many steps there are from a move's worst result to its best."""
    if not settles_contract(position, move):
        return MOST_STEPS
    return 3 if _defence_is_open(position, move) else 2


def rung(position: Position, move: int, step: int) -> int:
    """The mover's net points, `step` steps above the worst that the move can lead to."""
    if not settles_contract(position, move):
        return _ANY_RESULT[step]
    alone = _is_lone_hand(position, move)
    making = position[p.PHASE] <= p.LOOKING or p.is_making(position)
    from_top = steps(position, move) - step if making else step
    if from_top == 0:
        points = 4 if alone else 2
    elif from_top == 1:
        points = -2 if alone and p.has_rule(position, p.TAKES_FIVE) else 1
    else:
        dear = from_top == 3 or move == p.DEFEND or (alone and _lone_euchre_is_dear(position))
        points = -4 if dear else -2
    return points if making else -points


def makers_points(position: Position, lost: int) -> int:
    """Their net points, if they lose this many tricks."""
    alone = p.maker_is_alone(position)
    if lost >= 3:
        return -4 if alone and _lone_euchre_is_dear(position) else -2
    if lost:
        return -2 if p.must_take_five(position) else 1
    return 4 if alone else 2


def _lone_euchre_is_dear(position: Position) -> bool:
    return p.has_rule(position, p.FOUR_FOR_EUCHRE) or p.defender_is_alone(position)


def _is_lone_hand(position: Position, move: int) -> bool:
    if position[p.PHASE] <= p.LOOKING:
        return move != p.PASS and p.is_alone(move) > 0
    return p.maker_is_alone(position)


def _defence_is_open(position: Position, move: int) -> bool:
    """Whether, after this move, a defender could still raise the price of a euchre."""
    phase = position[p.PHASE]
    if phase == p.PLAYING or not p.has_rule(position, p.LONE_DEFENCE):
        return False
    if phase == p.DEFENDING and (move == p.DEFEND or p.is_last_defender_asked(position)):
        return False
    return _is_lone_hand(position, move) and not _lone_euchre_is_dear(position)
