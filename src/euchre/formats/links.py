"""A game, or one of its hands, as the end of an address: "#game=31415-92653-58979&hand=4"."""

import re
from typing import NamedTuple

from euchre.formats.fragments import GAME, LinkFields, write_fragment
from euchre.game.errors import ImpossibleError, MalformedError, quoted
from euchre.game.hand import Hand
from euchre.game.rules import STANDARD, SWITCHES, Rules, parse_rules
from euchre.game.seats import SEATS, Score
from euchre.game.variant import variant_of
from euchre.referee.game import Game
from euchre.referee.shuffle import deal_of, first_dealer, parse_number, write_number


class GameLink(NamedTuple):
    number: int
    rules: Rules
    hand: Hand | None = None
    """The one hand that is shared, as it was dealt, if it is not the whole game."""


def write_link(number: int, rules: Rules) -> str:
    return write_fragment({GAME: write_number(number), **rule_fields(rules)})


def write_hand_link(game: Game, index: int) -> str:
    """A link to `game.hands[index]` alone, at the score at which it was dealt."""
    hand = game.hands[index]
    redeals = Game(game.number, game.hands[:index]).redeals_of(hand.hands_played)
    fields = {GAME: write_number(game.number), "hand": str(hand.hands_played + 1)}
    if redeals:
        fields["redeal"] = str(redeals)
    if any(hand.score):
        fields["score"] = "{}-{}".format(*hand.score)
    return write_fragment(fields | rule_fields(game.rules))


def game_in(fields: LinkFields) -> GameLink:
    number, rules = parse_number(fields[GAME]), read_rule_fields(fields)
    return GameLink(number, rules, _hand(number, rules, fields) if "hand" in fields else None)


def rule_fields(rules: Rules) -> LinkFields:
    """None at all for the standard rules."""
    if rules == STANDARD:
        return {}
    switched_on = ",".join(key for key in SWITCHES if getattr(rules, key))
    fields = {"to": str(rules.target), "rules": switched_on or "none"}
    return fields | {"hands": str(rules.hands)} if rules.hands else fields


def read_rule_fields(fields: LinkFields) -> Rules:
    data: dict[str, object] = {
        rule: int(fields[key]) if _is_count(fields[key]) else fields[key]
        for key, rule in (("to", "target"), ("hands", "hands"))
        if key in fields
    }
    if "rules" in fields:
        named = fields["rules"].split(",")
        for name in named:
            if name not in (*SWITCHES, "none"):
                raise MalformedError(f"the link names a rule not played here: {quoted(name)}")
        data |= {key: key in named for key in SWITCHES}
    return parse_rules(data)


def read_standing(fields: LinkFields, rules: Rules) -> tuple[Score, int]:
    """The score before the link's hand, and how many hands came before it."""
    before = _count(fields.get("hand", "1"), "hand") - 1
    ours, _, theirs = fields.get("score", "0-0").partition("-")
    score = _count(ours, "score"), _count(theirs, "score")
    if not variant_of(rules).deals_at(score, before):
        raise ImpossibleError(
            f"the link’s game cannot have a hand {before + 1} at a score of {ours} to {theirs}"
        )
    return score, before


def _hand(number: int, rules: Rules, fields: LinkFields) -> Hand:
    score, before = read_standing(fields, rules)
    redeals, variant = _count(fields.get("redeal", "0"), "redeal"), variant_of(rules)
    if redeals and not variant.redeal_aces:
        raise ImpossibleError("the link is to a redeal, which its rules do not allow")
    dealer = (first_dealer(number) + before) % len(SEATS)
    return Hand.start(rules, dealer, deal_of(number, before, variant.pack, redeals), score, before)


def _is_count(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,2}", text) is not None


def _count(text: str, name: str) -> int:
    if not _is_count(text):
        raise MalformedError(f"the link’s {name} must be a number below 100, not {quoted(text)}")
    return int(text)
