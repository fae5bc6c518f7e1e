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
    obvious: bool = False
    """Whether the advice is clear without the fact."""


def discarding(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    for parting in partings(f, card, rival):
        yield Reason(parting.kind, f"{parting.fact}, so {parting.advice.format('discard')}")


def partings(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    if f.suit(card) is f.suit(kept):
        yield from _within_a_suit(f, card, kept)
    elif f.is_trump(kept):
        fact = f"your {f.name(kept)} is a trump"
        yield Parting("keep a trump", fact, f"keep your {f.trump_noun} and {_part(f, card)}", True)
    elif not f.is_trump(card):
        yield from _by_shape(f, card, kept)
        yield from _by_prospects(f, card, kept)


def _part(f: Facts, card: Card) -> str:
    return f"{{}} the {f.name(card)}"


def _within_a_suit(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    if f.height(card) > f.height(kept):
        return
    if f.is_top(kept):
        yield Parting("keep the top card", f.top(kept), f"keep it and {{}} the {f.rank(card)}")
    fact = f"your {f.name(card)} is lower than your {f.rank(kept)}"
    advice = f"{_part(f, card)} and keep your {f.rank(kept)}"
    yield Parting("keep the higher", fact, advice, True)


def _by_shape(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    suit, ours, theirs = card.suit.plural, f.mine(card), f.mine(kept)
    instead, both = f"keep it and {_part(f, card)}", f"{_part(f, card)} and keep your {kept.name}"
    if f.is_top(kept) and not f.is_top(card):
        yield Parting("keep a winner", f.top(kept), instead)
    if f.trumps and len(ours) == 1 < len(theirs) and f.out(card.suit):
        fact = f"the {card.name} is your only {f.noun(card)}"
        yield Parting("make a void", fact, f"{{}} it and be ready to trump {suit}")
    if not f.making and f.has_shown_out(f.maker, card.suit) > f.has_shown_out(f.maker, kept.suit):
        yield Parting("maker lacks it", f"{who(f.maker)} has no {suit} left", both)
    if len(theirs) == 2 and kept == theirs[1] and len(f.above(theirs[0])) == 1:
        yield Parting("keep a guard", f"your {kept.name} guards your {f.rank(theirs[0])}", instead)
    if card != ours[0] and f.is_top(ours[0]):
        fact = f"your {f.rank(ours[0])} will still look after {suit}"
        yield Parting("suit is covered", fact, both)
    if len(ours) > 1 == len(theirs) and len(f.above(card)) <= len(f.above(kept)):
        fact = f"you have {counted(len(ours), f.noun(card))} but one {f.noun(kept)}"
        yield Parting("keep both suits", fact, f"{_part(f, card)} and keep a card in each suit")


def _by_prospects(f: Facts, card: Card, kept: Card) -> Iterator[Parting]:
    suit, other, ours = card.suit.plural, kept.suit.plural, len(f.mine(card))
    out, out_kept = len(f.out(card.suit)), len(f.out(kept.suit))
    if len(f.above(card)) > len(f.above(kept)):
        fact = f"fewer cards outrank your {kept.name} than your {card.name}"
        yield Parting("throw the weaker", fact, f"{{}} the {f.noun(card)}")
    if f.trumps and ours == 2 < len(f.mine(kept)):
        advice = f"{_part(f, card)} and work towards trumping them"
        yield Parting("work towards a void", f"you have fewer {suit} than {other}", advice)
    if f.trumps and ours == 1 and out > out_kept:
        advice = f"{_part(f, card)} and be ready to trump {suit}"
        yield Parting("void the likelier suit", f.more_out(card, kept), advice)
    if out < out_kept and not f.making:
        advice = f"keep your {kept.name} in case one is led and {_part(f, card)}"
        yield Parting("keep the likelier suit", f.more_out(kept, card), advice)
    if out > out_kept and f.making:
        advice = f"keep your {kept.name}, which has fewer rivals, and {_part(f, card)}"
        yield Parting("keep the rarer suit", f.more_out(card, kept), advice)
    top = f.mine(kept)[0]
    if top != kept and f.is_top(top) and not f.is_top(f.mine(card)[0]):
        fact = f"your {kept.name} may come good behind your {f.rank(top)}"
        yield Parting("keep the long card", fact, f"keep it and {_part(f, card)}")
    if f.height(card) < f.height(kept):
        fact = f"your {card.name} is lower than your {kept.name}"
        yield Parting("throw the lower", fact, f"{{}} the {f.rank(card)}")
