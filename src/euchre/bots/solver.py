"""The exact end of a hand, were every card face up."""

from euchre.bots import position as p
from euchre.bots.bits import CARD_BITS, LANE, LANE_BITS, beating
from euchre.bots.position import Position
from euchre.bots.results import bounds, makers_points

_BEATING = tuple(map(beating, range(CARD_BITS)))


def solve(position: Position) -> int:
    """The makers' net points, with perfect play from every seat."""
    least, most = bounds(position, position[p.MAKER] % 2)
    middle = makers_points(position, 1)
    # A hand has three results, so at most two yes-or-no searches tell them apart.
    if least == most or (least < middle and not _makers_take(position, 3)):
        return least
    return most if most == middle or _makers_take(position, 5) else middle


def _makers_take(position: Position, tricks: int) -> bool:
    makers, out = position[p.MAKER] % 2, position[p.SITTING_OUT]
    hands = [0 if out >> seat & 1 else position[p.HELD + seat] for seat in range(4)]
    wanted = [6 - tricks - position[p.TRICKS], 6 - tricks - position[p.TRICKS + 1]]
    wanted[makers] = tricks - position[p.TRICKS + makers]
    seat, after = position[p.TURN], p.still_to_play(position)
    led = LANE_BITS << (position[p.LED] * LANE) if position[p.ON_TABLE] else 0
    beats = _BEATING[position[p.BEST]] if led else -1
    return _first(hands, wanted, seat, after, led, beats, position[p.BEST_SEAT]) == makers


def _first(
    hands: list[int], wanted: list[int], seat: int, after: int, led: int, beats: int, holder: int
) -> int:
    """The team that is first to take the tricks that it wants.

    `led` is the cards of the suit led, and `beats` those that would take the trick from `holder`.
    This is where a search spends its time, so it moves the cards itself and copies nothing.
    """
    held, team = hands[seat], seat % 2
    cards = held & led or held
    while cards:
        card = cards.bit_length() - 1
        bit = 1 << card
        cards ^= bit
        hands[seat] = held ^ bit
        winner = seat if beats & bit else holder
        if after:
            following = (seat + 1) % 4
            while not hands[following]:
                following = (following + 1) % 4
            suit = led or LANE_BITS << (card - card % LANE)
            better = _BEATING[card] if beats & bit else beats
            first = _first(hands, wanted, following, after - 1, suit, better, winner)
        elif wanted[winner % 2] == 1:
            first = winner % 2
        else:
            wanted[winner % 2] -= 1
            first = _first(hands, wanted, winner, 3 - hands.count(0), 0, -1, winner)
            wanted[winner % 2] += 1
        hands[seat] = held
        if first == team:
            return team
    return 1 - team
