"""Seeded hands for the coach's benchmarks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.inquiry import advised
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.rules import HAND_LIMITS, STANDARD, SWITCHES, TARGETS, Rules, parse_rules
from euchre.game.seats import SEATS
from euchre.game.variant import variant_of


def fresh_hands(
    chance: Chance, count: int, house_rules_in: int = 4, always: Sequence[str] = ()
) -> Iterator[Hand]:
    """At any score. One in so many is under random house rules, and `always` are on in all."""
    for number in range(count):
        rules = STANDARD if chance.below(house_rules_in) else _random_rules(chance)
        rules = parse_rules(rules.to_json() | dict.fromkeys(always, True))
        played = chance.below(rules.hands) if rules.hands else 0
        most = played * 3 // 2 + 1 if rules.hands else rules.target
        deal = Deal(tuple(chance.shuffled(variant_of(rules).pack)))
        score = chance.below(most), chance.below(most)
        yield Hand.start(rules, number % len(SEATS), deal, score, played)


def positions(hands: Iterable[Hand]) -> Iterator[Hand]:
    """Every turn of every seat, in hands played at each level in turn."""
    levels = list(Level)
    for number, start in enumerate(hands):
        hand = start
        while not hand.over:
            yield hand
            view, level = hand.view_on_turn, levels[number % len(levels)]
            hand = hand.after(advised(view) if level is Level.EXPERT else choose(view, level))


def _random_rules(chance: Chance) -> Rules:
    switches = {key: bool(chance.below(2)) for key in SWITCHES}
    rules = Rules(TARGETS[chance.below(len(TARGETS))], **switches)
    return rules if chance.below(4) else replace(rules, hands=max(HAND_LIMITS))
