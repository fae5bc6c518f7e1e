"""Seeded hands for the coach's benchmarks."""

from collections.abc import Iterator

from euchre.game.cards import DECK
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.rules import BASIC_SWITCHES, STANDARD, TARGETS, Rules
from euchre.game.seats import SEATS


def fresh_hands(chance: Chance, count: int) -> Iterator[Hand]:
    """At any score. One in four is under random house rules."""
    for number in range(count):
        rules = STANDARD
        if not chance.below(4):
            switches = (bool(chance.below(2)) for _ in BASIC_SWITCHES)
            rules = Rules(TARGETS[chance.below(len(TARGETS))], *switches)
        score = chance.below(rules.target), chance.below(rules.target)
        yield Hand.start(rules, number % len(SEATS), Deal(tuple(chance.shuffled(DECK))), score)
