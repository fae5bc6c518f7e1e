"""What could I know? What is certain, and where the few cards that matter probably lie."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from euchre.coach.facts import Facts
from euchre.coach.holding import ranked
from euchre.coach.whereabouts import WHOLE, Pull, Whereabouts
from euchre.game.cards import DECK, SUITS, Card, Cards, Rank, Suit, in_suit
from euchre.game.knowledge import Knowledge
from euchre.game.relabelling import canonical
from euchre.game.seats import Seat
from euchre.game.view import View

# Most chances are near those of plain counting, so a longer list would be noise.
_MOST_CARDS = 4
_MOST_TRUMPS = 2
_MOST_VOIDS = 3
# In thousandths: the least chance that is worth a word, and the least pull of a clue.
_WORTH_A_WORD = 450
_TELLING = 80


@dataclass(frozen=True, slots=True)
class TrumpsOut:
    """Highest first. Any of them may be out of play."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class ShownOut:
    seat: Seat
    suit: Suit
    trick: int
    """In which it did not follow, counted from 1."""


@dataclass(frozen=True, slots=True)
class OnOffer:
    """The turned-up card, in round one."""

    card: Card


@dataclass(frozen=True, slots=True)
class PickedUp:
    """Another seat took the turned-up card, and may still play it."""

    card: Card


@dataclass(frozen=True, slots=True)
class OutOfPlay:
    """Everyone saw them: the turned-up card that nobody took, and those put under."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Highest:
    """The seat's own cards, each the highest that is left in a side suit. Aces go unsaid."""

    cards: Cards


class Clue(NamedTuple):
    move: int
    """An index into the table's moves."""
    is_for: bool
    """Whether it suggests that its seat holds the card or the suit, or that it does not."""


@dataclass(frozen=True, slots=True)
class Lies:
    card: Card
    chances: tuple[tuple[Seat | None, int], ...]
    """In thousandths, for each place where it can be, the likeliest first. None is out of play."""
    clue: Clue | None


@dataclass(frozen=True, slots=True)
class MayBeOut:
    seat: Seat
    suit: Suit
    chance: int
    clue: Clue | None


Certain = TrumpsOut | ShownOut | OnOffer | PickedUp | OutOfPlay | Highest
Likely = Lies | MayBeOut


def certain(view: View) -> list[Certain]:
    table = view.table
    is_offered = table.contract is None and table.round == 1
    facts: list[Certain] = [OnOffer(table.up)] * is_offered
    if table.contract:
        facts += _of_the_play(Facts(view))
    if buried := (*[table.up] * (not is_offered and not table.picked_up), *table.put_under):
        facts.append(OutOfPlay(buried))
    return facts


def _of_the_play(f: Facts) -> Iterator[Certain]:
    table = f.table
    if table.made.has_trumps or f.out(f.trump):
        yield TrumpsOut(f.out(f.trump))
    if table.picked_up and f.may_hold(table.dealer, table.up):
        yield PickedUp(table.up)
    voids: dict[tuple[Seat, Suit], int] = {}
    for number, trick in enumerate((*table.tricks, table.trick), start=1):
        for seat, card in trick:
            led = f.suit(trick[0].card)
            if f.suit(card) is not led and led in SUITS and f.possible(seat):
                voids.setdefault((seat, led), number)
    yield from (ShownOut(seat, suit, number) for (seat, suit), number in voids.items())
    side = (card for card in f.view.held if card in f.side and card == f.mine(card)[0])
    if tops := tuple(card for card in side if f.is_top(card) and card.rank is not Rank.ACE):
        yield Highest(tops)


def likely(view: View) -> list[Likely]:
    same, back = canonical(view)
    return [
        replace(fact, card=back.card(fact.card))
        if isinstance(fact, Lies)
        else replace(fact, suit=back.suit(fact.suit))
        for fact in _likely(same)
    ]


def _likely(view: View) -> list[Likely]:
    if view.table.blind:
        return []
    where, known = Whereabouts(view), Knowledge.of(view)
    if not where.seats:
        return []
    if view.table.contract is None:
        return [_lies(where, known, card) for card in _to_bid_on(view, known)[:_MOST_CARDS]]
    f = Facts(view)
    trumps = [card for card in f.out(f.trump) if card != view.table.up][:_MOST_TRUMPS]
    side = (_lies(where, known, card) for card in _in_the_way(f))
    cards = [
        *(_lies(where, known, card) for card in trumps),
        *(lies for lies in side if lies.clue or lies.chances[0][1] >= _WORTH_A_WORD or not trumps),
    ][:_MOST_CARDS]
    voids = sorted(_voids(where, f, {lies.card for lies in cards}), key=lambda void: -void.chance)
    return [*cards, *voids[:_MOST_VOIDS]]


def _to_bid_on(view: View, known: Knowledge) -> Cards:
    """The top trumps of the suit on offer, and after that the cards that would be bowers."""
    if view.table.round == 2:
        return tuple(card for card in known.unseen if card.rank is Rank.JACK or card not in DECK)
    suit = view.table.up.suit
    return ranked(in_suit(known.unseen, suit, suit), suit)[:_MOST_TRUMPS]


def _in_the_way(f: Facts) -> Cards:
    """The top card of a side suit, if it alone beats the seat's best or cannot be trumped."""
    above = (f.above(card) for card in f.side if card == f.mine(card)[0])
    return tuple(cards[0] for cards in above if cards and (len(cards) == 1 or not f.out(f.trump)))


def _lies(where: Whereabouts, known: Knowledge, card: Card) -> Lies:
    seats = [seat for seat in where.seats if card in known.possible[seat]]
    chances: dict[Seat | None, int] = {seat: where.chance(seat, [card]) for seat in seats}
    if len(known.unseen) > sum(known.counts[seat] for seat in where.seats):
        chances[None] = WHOLE - sum(chances.values())
    pulls = filter(None, (where.pull(seat, [card]) for seat in seats))
    strongest = max(pulls, key=lambda pull: abs(pull.by), default=None)
    return Lies(card, tuple(sorted(chances.items(), key=lambda it: -it[1])), _clue(strongest))


def _voids(where: Whereabouts, f: Facts, placed: set[Card]) -> Iterator[MayBeOut]:
    """Of trumps, the suit led and the seat's own suits, where the cards placed do not tell it."""
    for suit in dict.fromkeys(filter(None, (f.trump, f.table.led, *map(f.suit, f.side)))):
        for seat in where.seats:
            cards = in_suit(f.possible(seat), suit, f.trump)
            if not cards or (len(cards) == 1 and cards[0] in placed):
                continue
            if (chance := WHOLE - where.chance(seat, cards)) >= _WORTH_A_WORD:
                clue = _clue(where.pull(seat, cards))
                yield MayBeOut(seat, suit, chance, None if clue and clue.is_for else clue)


def _clue(pull: Pull | None) -> Clue | None:
    return Clue(pull.move, pull.by > 0) if pull and abs(pull.by) >= _TELLING else None
