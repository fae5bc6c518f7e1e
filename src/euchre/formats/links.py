"""A game's number and rules as the end of an address: "#game=31415-92653-58979&to=10&rules=…"."""

import re
from urllib.parse import parse_qsl, unquote

from euchre.game.errors import MalformedError, quoted
from euchre.game.rules import STANDARD, SWITCHES, Rules, parse_rules
from euchre.referee.shuffle import parse_number, write_number

LESSON = "#lesson"


def write_link(number: int, rules: Rules) -> str:
    fragment = f"#game={write_number(number)}"
    if rules == STANDARD:
        return fragment
    switched_on = ",".join(key for key in SWITCHES if getattr(rules, key))
    length = f"&hands={rules.hands}" if rules.hands else ""
    return f"{fragment}&to={rules.target}&rules={switched_on or 'none'}{length}"


def is_bookmark(link: str) -> bool:
    """Whether it only names a place on the page, such as "#hand"."""
    return re.fullmatch(r"#[A-Za-z-]*", link) is not None


def read_link(link: str) -> tuple[int, Rules]:
    """From a whole link, its fragment or a bare number, as a message or a mail delivers them."""
    text = unquote(link).lower().replace("&amp;", "&").rpartition("#")[2].strip().rstrip(".,!)>")
    if "=" not in text:
        return parse_number(text), STANDARD
    fields = dict(parse_qsl(text, keep_blank_values=True))
    if "game" not in fields:
        raise MalformedError("that link holds no game number")
    return parse_number(fields["game"]), _rules(fields)


def _rules(fields: dict[str, str]) -> Rules:
    target = fields.get("to", str(STANDARD.target))
    data: dict[str, object] = {"target": int(target) if re.fullmatch(r"\d\d?", target) else target}
    if "rules" in fields:
        named = fields["rules"].split(",")
        for name in named:
            if name not in (*SWITCHES, "none"):
                raise MalformedError(f"the link names a rule not played here: {quoted(name)}")
        data |= {key: key in named for key in SWITCHES}
    return parse_rules(data)
