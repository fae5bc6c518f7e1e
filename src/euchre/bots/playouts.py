"""The rest of a hand on many deals at once, by Normal's maxims. The tests hold it to `normal`.

A seat can also be set free of the maxims, to do its best on each deal.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.abreast import Abreast, Spread, spread
from euchre.bots.bits import LANE, LANES, in_lane
from euchre.bots.position import Position
from euchre.bots.results import makers_points

_TRICKS = 5
FREE_TRICKS = 3
"""A seat is free only in so many last tricks. Any sooner would take too long."""

Tricks = Sequence[tuple[int, int]]
"""The cards of each, and the seat that takes it."""


class _State(NamedTuple):
    """A tuple of four is by seat."""

    live: Spread
    """The cards that the table has not seen go."""
    turn: tuple[Spread, ...]
    trumpless: tuple[Spread, ...]
    """Whether the seat has failed to follow trumps."""
    drawn: Spread
    """Whether the makers have led trumps."""
    lost: tuple[Spread, ...]
    """Whether the makers have lost a trick, two, and three."""


class _Trick(NamedTuple):
    """In progress."""

    led: Spread = 0
    """Every card of the suit."""
    best: Spread = 0
    beating: Spread = 0
    """Every card that would take it from the best."""
    to_come: int = 4
    """How many seats, counting any that sit out."""


class _Choice(NamedTuple):
    """Of the seat on turn."""

    legal: Spread
    by_maxims: Spread


class PlayOuts:
    """From one position. Each deal gives the cards that the four seats still hold."""

    def __init__(self, position: Position, deals: Sequence[Sequence[int]]) -> None:
        self._position, self._deals, self._many = position, len(deals), Abreast(len(deals))
        self._maker, self._is_making = position[p.MAKER], p.is_making(position)
        self._out = [seat for seat in range(4) if p.sits_out(position, seat)]
        self._hands = [
            spread([deal[seat] | position[p.PLAYED + seat] for deal in deals])
            * (seat not in self._out)
            for seat in range(4)
        ]
        self._dealt = sum(self._hands)

    def endings(self, card: int, free: Sequence[int] = ()) -> Counter[int]:
        """How often this card nets each result. Seats that are `free` must be of one side."""
        after, many = self._position.copy(), self._many
        p.make_move(after, card)
        state, trick = self._start(after)
        playing = [seat for seat in free if seat not in self._out]
        one, _, three = map(many.count, self._lost(state, trick, p.tricks_done(after), playing))
        counts, sign = Counter[int](), 1 if self._is_making else -1
        for lost, count in ((0, self._deals - one), (1, one - three), (3, three)):
            counts[sign * makers_points(after, lost)] += count
        return +counts

    def courses(self, card: int, on_table: int) -> tuple[list[int], list[Tricks]]:
        """For each deal, what this card nets by the maxims, and the tricks from this one on."""
        after, many = self._position.copy(), self._many
        p.make_move(after, card)
        state, trick = self._start(after)
        before, tricks = state.live | many.ones * (on_table | 1 << card), []
        for done in range(p.tricks_done(self._position), _TRICKS):
            if done >= p.tricks_done(after):
                size = _TRICKS - done
                state = self._played(state, trick, self._choice(state, trick, size), size, {})
            winners = sum(seat * (on & many.ones) for seat, on in enumerate(state.turn))
            tricks.append(zip(many.masks(before ^ state.live), many.masks(winners), strict=True))
            before, trick = state.live, _Trick()
        sign = 1 if self._is_making else -1
        nets = [sign * makers_points(after, lost) for lost in range(len(state.lost) + 1)]
        losses = many.masks(sum(lost & many.ones for lost in state.lost))
        return [nets[lost] for lost in losses], list(zip(*tricks, strict=True))

    def _start(self, position: Position) -> tuple[_State, _Trick]:
        many, maker, turn = self._many, self._maker, position[p.TURN]
        turned_down = 0 if position[p.PICKED_UP] else 1 << position[p.UP]
        live = p.pack(position) & ~(position[p.GONE] | position[p.SHOWN] | turned_down)
        drawn = (position[p.LEADS + maker] | position[p.LEADS + (maker + 2) % 4]) & 1
        state = _State(
            many.ones * live,
            tuple(many.all * (seat == turn) for seat in range(4)),
            tuple(many.all * (position[p.VOIDS + seat] & 1) for seat in range(4)),
            many.all * drawn,
            tuple(many.all * (position[p.TRICKS + 1 - maker % 2] > count) for count in range(3)),
        )
        if not position[p.ON_TABLE]:
            return state, _Trick()
        last = turn
        for _ in range(p.still_to_play(position)):
            last = p.next_seat(position, last)
        led, best = many.ones * in_lane(-1, position[p.LED]), many.ones << position[p.BEST]
        return state, _Trick(led, best, self._beating(best), (last - turn) % 4 + 1)

    def _lost(self, state: _State, trick: _Trick, done: int, free: list[int]) -> tuple[Spread, ...]:
        """What the makers have lost at the end, where the free seats try each of their cards."""
        size = _TRICKS - done
        if size < 2:
            return self._after(state, self._last_winner(state, trick)).lost if size else state.lost
        to_come = (s for s in free if not trick.led or self._is_to_come(state, trick, s))
        to_play = list(to_come) if size <= FREE_TRICKS else []
        first = self._choice(state, trick, size)
        ends = [
            self._lost(
                self._played(state, trick, first, size, dict(zip(to_play, picks, strict=True))),
                _Trick(),
                done + 1,
                free,
            )
            for picks in product(range(size), repeat=len(to_play))
        ]
        best = and_ if (self._maker in free or self._maker ^ 2 in free) else or_
        return tuple(reduce(best, end) for end in zip(*ends, strict=True))

    @staticmethod
    def _is_to_come(state: _State, trick: _Trick, seat: int) -> bool:
        return any(state.turn[(seat - step) % 4] for step in range(trick.to_come))

    def _played(
        self, state: _State, trick: _Trick, choice: _Choice, size: int, picks: dict[int, int]
    ) -> _State:
        """After the trick. Its next `choice` is given, since that is the same for any picks."""
        many, maker = self._many, self._maker
        while True:
            live, turn, trumpless, drawn, lost = state
            card = self._picked(choice, turn, picks)
            if not trick.led:
                drawn |= (turn[maker] | turn[maker ^ 2]) & many.some(card & many.trumps)
            elif size > 2:  # Any later, no lead is left to depend on it.
                shows_out = many.some(trick.led & many.trumps) & many.some(card & many.plain)
                trumpless = tuple(
                    was | shows_out & on for was, on in zip(trumpless, turn, strict=True)
                )
            best = many.either(card & trick.beating, trick.best) if trick.led else card
            beating = self._beating(best) if trick.to_come > 1 else 0
            trick = _Trick(trick.led or many.lanes(card), best, beating, trick.to_come - 1)
            state = _State(live ^ card, (turn[3], *turn[:3]), trumpless, drawn, lost)
            if not trick.to_come:
                return self._after(state, trick.best)
            choice = self._choice(state, trick, size)

    def _last_winner(self, state: _State, trick: _Trick) -> Spread:
        """The card that takes the last trick, where there is nothing to choose."""
        many, cards = self._many, state.live & self._dealt | trick.best
        led = trick.led or many.lanes(cards & _of(self._hands, state.turn))
        return many.highest(many.either(cards & many.trumps, cards & led))

    def _after(self, state: _State, winner: Spread) -> _State:
        """Once this card has taken the trick."""
        wins = tuple(self._many.some(winner & hand) for hand in self._hands)
        loses, (one, two, three) = wins[self._maker ^ 1] | wins[self._maker ^ 3], state.lost
        return state._replace(turn=wins, lost=(one | loses, two | one & loses, three | two & loses))

    def _choice(self, state: _State, trick: _Trick, size: int) -> _Choice:
        held = state.live & _of(self._hands, state.turn)
        if not held:
            return _Choice(0, 0)
        if not trick.led:
            return _Choice(held, self._lead(state, held, size))
        legal = self._many.either(held & trick.led, held)
        return _Choice(legal, self._follow(state, trick, held, legal))

    def _picked(self, choice: _Choice, turn: Sequence[Spread], picks: dict[int, int]) -> Spread:
        """A seat in `picks` plays that one of its legal cards, from the lowest."""
        many, card = self._many, choice.by_maxims
        for seat, pick in picks.items():
            if turn[seat]:
                rest = choice.legal
                for _ in range(pick):
                    rest = many.either(many.without_lowest(rest), rest)
                card = _where(turn[seat], many.lowest(rest), card)
        return card

    def _beating(self, card: Spread) -> Spread:
        many = self._many
        return (many.lanes(card) | many.trumps) ^ many.up_to(card)

    def _least_useful(self, cards: Spread, held: Spread, others: Spread) -> Spread:
        many = self._many
        side = cards & many.plain
        losers = side & many.up_to(others)
        singletons = losers ^ losers & many.lanes(held ^ many.highest(held))
        group = many.either(singletons & many.some(held & many.trumps), losers)
        return many.lowest_rank(many.either(many.either(group, side), cards))

    def _lead(self, state: _State, held: Spread, size: int) -> Spread:
        many, maker, turn = self._many, self._maker, state.turn
        others, trumps, side = state.live ^ held, held & many.trumps, held & many.plain
        tops = many.highest(held)
        bosses = tops ^ tops & many.up_to(others)
        out = many.lengths(others)
        winner = self._greatest(bosses, lambda lane: many.lane(out, lane) + many.ones)
        has_boss, making = many.some(bosses & many.trumps), turn[maker] | turn[maker ^ 2]
        defenders = (seat for seat in (maker ^ 1, maker ^ 3) if seat not in self._out)
        may_trump = reduce(or_, (state.trumpless[seat] ^ many.all for seat in defenders))
        undrawn = state.drawn ^ many.all
        plenty = many.at_least(trumps, (size + 1) // 2) | many.some(winner)
        draws = has_boss & (undrawn | plenty) | undrawn & (
            turn[maker ^ 2] | many.at_least(trumps, 3)
        )
        draws &= making & may_trump & many.some(others & many.trumps)
        marching = (state.lost[0] ^ many.all) * (maker ^ 2 in self._out)
        cashes = has_boss & many.at_least(trumps, size - 1) & (making ^ many.all | marching)
        loser = self._least_useful(side, held, others)
        if not p.has_trumps(self._position):
            cashes, loser = 0, many.either(self._from_longest(side, others), loser)
        top = tops & many.trumps & (draws | many.none(side) | cashes & many.none(winner))
        return many.either(top, many.either(winner, loser))

    def _from_longest(self, held: Spread, others: Spread) -> Spread:
        """No card where every suit is a single one."""
        many = self._many
        lengths = many.lengths(held)
        suit = self._greatest(
            held, lambda lane: many.lane(lengths, lane) << LANE | many.lane(held, lane)
        )
        top = many.highest(suit)
        between = many.up_to(top) ^ many.up_to(suit ^ top)
        return _where(many.some(between & others), many.lowest(suit), top) & many.some(suit ^ top)

    def _greatest(self, cards: Spread, measure: Callable[[int], Spread]) -> Spread:
        """Those of the first plain lane that has some, and the greatest measure."""
        many, choice, most = self._many, 0, 0
        for lane in range(1, LANES):
            own = cards & many.trumps << lane * LANE
            size = measure(lane) & many.some(own)
            is_greater = many.exceeds(size, most)
            choice, most = _where(is_greater, own, choice), _where(is_greater, size, most)
        return choice

    def _follow(self, state: _State, trick: _Trick, held: Spread, legal: Spread) -> Spread:
        many, turn, best = self._many, state.turn, trick.best
        others, beating = state.live ^ held, trick.beating
        winners = legal & beating
        is_last = many.all
        for step in range(1, trick.to_come):
            is_last &= sum(turn[(seat - step) % 4] for seat in self._out)
        threats = others & beating & trick.led
        is_ours = many.some(best & _of(self._hands, (*turn[2:], *turn[:2])))
        # Nothing of the suit led threatens a trick that has been trumped.
        takes = winners & ((is_ours & (is_last | many.none(threats))) ^ many.all)
        # With opponents to come: the cheapest card that is as good as the best.
        passed = many.up_to(threats & many.up_to(winners)) & (is_last ^ many.all)
        cheapest = many.lowest(takes ^ takes & passed)
        is_no_gain = is_ours & many.some(takes & trick.led) & many.none(passed)
        card = _where(is_no_gain, many.lowest(legal), cheapest)
        return many.either(card, self._least_useful(legal, held, others))


def _of(hands: Sequence[Spread], seats: Sequence[Spread]) -> Spread:
    """In each deal, the hand of the one seat whose condition holds."""
    return reduce(or_, [hand & seat for hand, seat in zip(hands, seats, strict=True)])


def _where(condition: Spread, then: Spread, otherwise: Spread) -> Spread:
    return otherwise ^ (then ^ otherwise) & condition
