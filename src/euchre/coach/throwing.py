"""Why to part with one card and keep another: the discard, or a card that will not win."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre.coach.facts import Facts
from euchre.coach.words import Reason, counted, who
from euchre.game.cards import Card


class Parting(NamedTuple):
    kind: str
    fact: str
    advice: str
    """With {} for the verb."""


def discarding(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if len(f.trumps) == len(f.held) and f.height(card) < f.height(rival):
        yield Reason("all trumps", f"you hold nothing but trumps, so discard the {f.name(card)}")
    for kind, fact, advice in partings(f, card, rival):
        yield Reason(kind, f"{fact}, so {advice.format('discard')}")


def partings(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    if f.suit(card) is f.suit(kept):
        yield from _within_a_suit(f, card, kept)
    elif f.is_trump(kept):
        fact = f"your {f.name(kept)} is a trump"
        yield Parting("keep a trump", fact, f"keep it and {{}} the {f.name(card)}")
    elif not f.is_trump(card):
        yield from _by_shape(f, card, kept)
        yield from _by_prospects(f, card, kept)


def _within_a_suit(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    if f.height(card) > f.height(kept):
        return
    if f.is_top(kept):
        fact = f"your {f.rank(kept)} is the best {f.noun(kept)} to come"
        yield Parting("keep the top card", fact, f"keep it and {{}} the {f.name(card)}")
    fact = f"your {f.rank(kept)} has a better chance later than your {f.rank(card)}"
    yield Parting("keep the higher", fact, f"{{}} the {f.name(card)}")


def _by_shape(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    name, suit, ours, theirs = f.name(card), card.suit.plural, f.mine(card), f.mine(kept)
    instead = f"keep it and {{}} the {name}"
    if f.is_top(kept) and not f.is_top(card):
        fact = f"your {f.name(kept)} is the best {f.noun(kept)} to come"
        yield Parting("keep a winner", fact, instead)
    if f.trumps and len(ours) == 1 < len(theirs) and f.out(card.suit):
        fact = f"the {name} is your only {f.noun(card)}"
        yield Parting("make a void", fact, f"{{}} it and be ready to trump {suit}")
    if not f.making and f.has_shown_out(f.maker, card.suit) > f.has_shown_out(f.maker, kept.suit):
        fact = f"{who(f.maker)} has no {suit} left"
        yield Parting("maker lacks it", fact, f"{{}} the {name} and keep your {f.name(kept)}")
    if len(theirs) == 2 and kept == theirs[1] and len(f.above(theirs[0])) == 1:
        fact = f"your {f.name(kept)} guards your {f.rank(theirs[0])}"
        yield Parting("keep a guard", fact, instead)
    if card != ours[0] and len(theirs) == 1:
        fact = f"you still have the {f.rank(ours[0])} to look after {suit}"
        yield Parting("keep both suits", fact, f"{{}} the {name} and keep your {f.name(kept)}")


def _by_prospects(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    name, suit = f.name(card), card.suit.plural
    over, over_kept = len(f.above(card)), len(f.above(kept))
    out, out_kept = len(f.out(card.suit)), len(f.out(kept.suit))
    if over > over_kept:
        fact = (
            f"your {name} is outranked by {counted(over, 'unseen card')} "
            f"and your {f.name(kept)} by {'only ' * (over_kept > 0)}{_some(over_kept)}"
        )
        yield Parting("throw the weaker", fact, f"{{}} the {name}")
    if f.trumps and len(f.mine(card)) < len(f.mine(kept)) and len(f.mine(card)) == 2:
        fact = f"you have fewer {suit} than {kept.suit.plural}"
        yield Parting("work towards a void", fact, f"{{}} the {name} and work towards trumping them")
    if f.trumps and len(f.mine(card)) == 1 and out > out_kept:
        fact = f"more {suit} than {kept.suit.plural} are still out"
        yield Parting("void the likelier suit", fact, f"{{}} your only one, the {name}, and be ready to trump them")
    if out < out_kept:
        fact = f"more {kept.suit.plural} than {suit} are still out"
        yield Parting("keep the likelier suit", fact, f"keep your {f.name(kept)} for them and {{}} the {name}")
    if f.height(card) < f.height(kept):
        fact = f"your {name} is lower than your {f.name(kept)}"
        yield Parting("throw the lower", fact, f"{{}} the {f.rank(card)}")


def _some(count: int) -> str:
    return counted(count, "").split()[0] if count else "none"
