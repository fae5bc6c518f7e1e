"""The players that the Expert learns among: itself, the other levels, and people's ways.

A seat's style is one integer, with a byte for each of its traits.
"""

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import ACES, LANE, TRUMPS, above, beating, highest, in_lane, lowest
from euchre.bots.easy import easy_move
from euchre.bots.normal import least_useful, normal_move
from euchre.bots.position import Position
from euchre.lab.compiled import DEVICE, compiled
from euchre.lab.draws import below, chances, weighted

KIND, QUIRKS, CAUTION, LONE_CAUTION = range(4)
"""The traits. A caution is in the points that `normal` counts."""
EXPERT, BIASED, HOMELY, NORMAL, EASY = range(5)
"""The kinds. BIASED is the network, timid or bold. HOMELY bids so, and plays cards as NORMAL."""
CASHES_ACES, DRAWS_LOW, LEADS_SINGLETONS, WINS_HIGH, SECOND_HAND_LOW = (1 << n for n in range(5))
_QUIRK_COUNT = 5

_EXPERTS_ONLY_RATE = 0.35
# Otherwise, how often a seat is of each kind.
_PARTNERS = (0.45, 0.12, 0.13, 0.27, 0.03)
_OPPONENTS = (0.15, 0.14, 0.23, 0.43, 0.05)
_KINDS_BY_MANNER = ((0.8, 0.2, 0, 0, 0), (0, 0, 0, 1, 0), (0, 0, 0, 0, 1))
_LIKE_OPPONENTS_RATE = 0.5
_QUIRK_RATE = 0.2
# People lean to the timid side, above all about going alone.
_CAUTION = (-6, 15)
_LONE_CAUTION = (-4, 22)


@compiled
def trait(style: int, which: int) -> int:
    """A byte with a sign."""
    return ((style >> (8 * which) & 255) ^ 128) - 128


def mixed_styles(pupils: Tensor) -> Tensor:
    """[table, seat], with the Expert in each table's seat of `pupils`."""
    return mixed_teams(pupils).scatter_(1, pupils[:, None], EXPERT)


def mixed_teams(pupils: Tensor) -> Tensor:
    """[table, seat]. Both seats of the pupil's team are drawn as partners, so both can learn."""
    count = len(pupils)
    kinds = torch.zeros((count, 4), dtype=torch.int64, device=DEVICE)
    kinds[:, 0] = weighted(_PARTNERS, count)
    kinds[:, 1], kinds[:, 2] = weighted(_OPPONENTS, count), weighted(_PARTNERS, count)
    alike = chances(count) < _LIKE_OPPONENTS_RATE
    kinds[:, 3] = torch.where(alike, kinds[:, 1], weighted(_OPPONENTS, count))
    kinds *= chances(count, 1) >= _EXPERTS_ONLY_RATE
    return _with_traits(kinds).gather(1, (torch.arange(4, device=DEVICE) - pupils[:, None]) % 4)


def styles_of(manner: int, count: int) -> Tensor:
    """Players of one of the manners that the readers tell apart."""
    return _with_traits(weighted(_KINDS_BY_MANNER[manner], count))


def _with_traits(kinds: Tensor) -> Tensor:
    shape = kinds.shape
    quirks = sum((chances(*shape) < _QUIRK_RATE).long() << n for n in range(_QUIRK_COUNT))
    caution, lone_caution = (
        low + below(high - low, *shape) & 255 for low, high in (_CAUTION, _LONE_CAUTION)
    )
    ways = quirks << 8 * QUIRKS | caution << 8 * CAUTION | lone_caution << 8 * LONE_CAUTION
    return kinds | ways * (kinds != EXPERT)


@compiled
def move_by_rule(position: Position, style: int) -> int:
    """The move of a seat in this style, or -1 if it is for the network to make."""
    kind = trait(style, KIND)
    if position[p.PHASE] == p.PLAYING and kind != EASY:
        card = _quirky_card(position, trait(style, QUIRKS))
        if card >= 0:
            return card
    if kind == EASY:
        return easy_move(position)
    if kind == NORMAL or (kind == HOMELY and p.takes_a_card(position)):
        return normal_move(position, trait(style, CAUTION), trait(style, LONE_CAUTION))
    moves = p.distinct_moves(position)
    if moves >> p.REDEAL & 1:
        return p.REDEAL
    return lowest(moves) if moves.bit_count() == 1 else -1


@compiled
def _quirky_card(position: Position, quirks: int) -> int:
    if not position[p.ON_TABLE]:
        return _quirky_lead(position, quirks)
    legal = p.legal_moves(position)
    winners = in_lane(legal & beating(position[p.BEST]), position[p.LED])
    theirs = position[p.BEST_SEAT] % 2 != position[p.TURN] % 2
    if not (winners and theirs and p.still_to_play(position)):
        return -1
    is_second = position[p.ON_TABLE] == 1 and not position[p.SITTING_OUT]
    if quirks & SECOND_HAND_LOW and is_second and above(highest(winners)) & p.unseen(position):
        return lowest(legal)
    return highest(winners) if quirks & WINS_HIGH else -1


@compiled
def _quirky_lead(position: Position, quirks: int) -> int:
    held, others = p.own_cards(position), p.unseen(position)
    trumps = held & TRUMPS
    is_maker = position[p.MAKER] == position[p.TURN]
    # A maker who cashes early still draws one round of trumps first, if it can.
    has_drawn = position[p.LEADS + position[p.TURN]] & 1 > 0 or not trumps
    if quirks & CASHES_ACES and held & ACES and (has_drawn or not is_maker):
        return lowest(held & ACES)
    if quirks & DRAWS_LOW and is_maker and trumps.bit_count() > 1:
        return lowest(trumps) if above(highest(trumps)) & others else -1
    if quirks & LEADS_SINGLETONS and trumps and held != trumps and not p.is_making(position):
        card = least_useful(held & ~TRUMPS, held, others)
        return card if in_lane(held, card // LANE) == 1 << card else -1
    return -1
