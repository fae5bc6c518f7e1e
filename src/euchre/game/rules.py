"""The house rules that a game is played under."""

from dataclasses import asdict, dataclass

from euchre.game.errors import MalformedError, quoted

TARGETS = (5, 7, 10, 11, 15)
SWITCHES = (
    "stick_the_dealer",
    "canadian_loner",
    "left_of_loner_leads",
    "keep_up_card",
    "must_hold_trump",
)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard rules."""

    target: int = 10
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    left_of_loner_leads: bool = False
    keep_up_card: bool = False
    must_hold_trump: bool = False

    def to_json(self) -> dict[str, int | bool]:
        return asdict(self)


STANDARD = Rules()


def parse_rules(data: object) -> Rules:
    """Read rules from JSON data. A missing key is the standard rule; an unknown one is ignored."""
    if not isinstance(data, dict):
        raise MalformedError(f"the rules must be an object, not {quoted(data)}")
    target = data.get("target", STANDARD.target)
    if type(target) is not int or target not in TARGETS:
        allowed = ", ".join(map(str, TARGETS))
        raise MalformedError(f"the target must be one of {allowed}, not {quoted(target)}")
    switches = {key: data[key] for key in SWITCHES if key in data}
    for key, value in switches.items():
        if not isinstance(value, bool):
            raise MalformedError(f"the rule {key} must be true or false, not {quoted(value)}")
    return Rules(target, **switches)
