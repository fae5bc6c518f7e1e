"""The house rules that a game is played under."""

from dataclasses import dataclass

from euchre.game.errors import MalformedError, quoted

TARGETS = (5, 7, 10, 11, 15, 21)
HAND_LIMITS = (0, 8)
BASIC_SWITCHES = (
    "stick_the_dealer",
    "canadian_loner",
    "left_of_loner_leads",
    "keep_up_card",
    "must_hold_trump",
)
"""Those that every bot is told of, on or off. They add no action and no card."""
SWITCHES = (
    *BASIC_SWITCHES,
    "defend_alone",
    "euchred_loner_scores_four",
    "farmers_hand",
    "go_under",
    "partners_best",
    "benny",
    "no_trump",
    "loner_takes_five",
    "ace_no_face",
    "mixed_under",
)
NEEDS = {"mixed_under": "go_under"}
"""Each rule that does nothing unless another is on."""
RULE_KEYS = ("target", *SWITCHES, "hands")


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard rules."""

    target: int = 10
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    left_of_loner_leads: bool = False
    keep_up_card: bool = False
    must_hold_trump: bool = False
    defend_alone: bool = False
    euchred_loner_scores_four: bool = False
    farmers_hand: bool = False
    go_under: bool = False
    partners_best: bool = False
    benny: bool = False
    no_trump: bool = False
    loner_takes_five: bool = False
    ace_no_face: bool = False
    mixed_under: bool = False
    hands: int = 0
    """The length of the game, in place of the target. With 0, it is played to the target."""

    def to_json(self) -> dict[str, int | bool]:
        """Beyond the basic ones, a rule that is off is left out."""
        basic = ("target", *BASIC_SWITCHES)
        return {key: value for key in RULE_KEYS if (value := getattr(self, key)) or key in basic}


STANDARD = Rules()
RULE_SETS = {
    "standard": STANDARD,
    "canadian": Rules(canadian_loner=True),
    "british": Rules(target=11, stick_the_dealer=False, defend_alone=True, benny=True),
    "league_night": Rules(hands=8),
}


def parse_rules(data: object) -> Rules:
    """Read rules from JSON data. A missing key is the standard rule; an unknown one is ignored."""
    if not isinstance(data, dict):
        raise MalformedError(f"the rules must be an object, not {quoted(data)}")
    target = _one_of(TARGETS, data.get("target", STANDARD.target), "the target")
    hands = _one_of(HAND_LIMITS, data.get("hands", STANDARD.hands), "the number of hands")
    switches = {key: data[key] for key in SWITCHES if key in data}
    for key, value in switches.items():
        if not isinstance(value, bool):
            raise MalformedError(f"the rule {key} must be true or false, not {quoted(value)}")
    return Rules(target, **switches, hands=hands)


def _one_of(allowed: tuple[int, ...], value: object, name: str) -> int:
    if type(value) is not int or value not in allowed:
        choices = ", ".join(map(str, allowed))
        raise MalformedError(f"{name} must be one of {choices}, not {quoted(value)}")
    return value
