"""One person's try at eight hands, as a link. docs/together.md gives the grammar.

It holds every seat's moves and no score, so it needs the referee and no computer player.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple
from zlib import crc32

from euchre.bots.levels import Level
from euchre.formats.fields import parse_day
from euchre.formats.fragments import CHALLENGE, CUT_SHORT, LinkFields, write_fragment
from euchre.formats.text import plain_text
from euchre.game.actions import Action, parse_action
from euchre.game.errors import EuchreError, ImpossibleError, MalformedError
from euchre.game.rules import STANDARD, SWITCHES, Rules
from euchre.game.seats import OWNER
from euchre.referee.game import Game
from euchre.referee.shuffle import DIGITS, draw_number

HANDS = 8
LONGEST_NAME = 32

# Links outlive releases: these spellings may be added to, and never changed.
_VERSION = "1"
_RULE_LETTERS = {
    "stick_the_dealer": "s", "canadian_loner": "c", "left_of_loner_leads": "l",
    "keep_up_card": "k", "must_hold_trump": "h", "defend_alone": "d",
    "euchred_loner_scores_four": "e", "farmers_hand": "f", "go_under": "u",
    "partners_best": "p", "benny": "b", "no_trump": "n", "loner_takes_five": "t",
    "ace_no_face": "a", "mixed_under": "m",
}  # fmt: skip
_LEVELS = {"e": Level.EASY, "n": Level.NORMAL, "x": Level.EXPERT}
_CARDS = (*(rank + suit for suit in "CDHS" for rank in "9TJQKA"), "B")
_CARD_LETTERS = dict(zip(_CARDS, "abcdefghijklmnopqrstuvwxy", strict=True))
_VERB_DIGITS = {
    "play": "", "pass": "0", "call": "1", "alone": "2", "defend": "3", "redeal": "4",
    "under": "5", "discard": "6", "give": "7",
}  # fmt: skip
_HELPED = "z"
_MOVE = r"[034]|[12][cdhsn]|5[a-y]{3}|[67]?[a-y]"
_TERMS = rf"([0-9]{{{DIGITS}}}|d[0-9]{{8}})-([0-3])([enx])([a-z]*)"
_BODY = rf"{_VERSION}-(\w+-\w+)-n((?:[0-9a-f]{{2}})*)((?:-{_HELPED}?(?:{_MOVE})++)++)"
_ALTERED = "the link was changed on the way, so it cannot be opened: ask for it again"
_NEWER = "the link was made by a newer version of this game: go online, update, and open it again"


class Terms(NamedTuple):
    """All that two tries must share to be compared. Everyone plays the owner's seat."""

    number: int
    rules: Rules
    opponents: Level
    day: date | None = None
    """If these are the cards of a day's deal."""

    @classmethod
    def of_the_day(cls, day: date) -> "Terms":
        number = draw_number(f"day/{day.isoformat()}")
        return cls(number, over_eight_hands(STANDARD), Level.NORMAL, day=day)


class Challenge(NamedTuple):
    terms: Terms
    name: str
    game: Game
    """Finished."""
    helped: frozenset[int] = frozenset()
    """The places in `game.hands` at which a hint or a take-back was used."""


def over_eight_hands(rules: Rules) -> Rules:
    return replace(rules, target=STANDARD.target, hands=HANDS)


def write_challenge(challenge: Challenge) -> str:
    terms, name, game, helped = challenge
    hands = (
        _HELPED * (index in helped) + "".join(map(_write_move, hand.actions))
        for index, hand in enumerate(game.hands)
    )
    spelled_name = "n" + plain_text(name, LONGEST_NAME).encode().hex()
    body = "-".join((_VERSION, write_terms(terms), spelled_name, *hands))
    return write_fragment({CHALLENGE: f"{body}-x{_check(body)}"})


def write_terms(terms: Terms) -> str:
    """The same text for the same terms, and for no others."""
    cards = f"d{terms.day.isoformat().replace('-', '')}" if terms.day else None
    rules = sorted(_RULE_LETTERS[key] for key in SWITCHES if getattr(terms.rules, key))
    level = next(letter for letter, level in _LEVELS.items() if level is terms.opponents)
    return f"{cards or f'{terms.number:0{DIGITS}}'}-{OWNER}{level}{''.join(rules)}"


def read_terms(text: str) -> Terms:
    if not (parts := re.fullmatch(_TERMS, text)):
        raise MalformedError(_ALTERED)
    cards, seat, level, letters = parts.groups()
    switches = {key: _RULE_LETTERS[key] in letters for key in SWITCHES}
    if sum(switches.values()) != len(letters) or int(seat) != OWNER:
        raise MalformedError(_NEWER)
    if not cards.startswith("d"):
        return Terms(int(cards), Rules(STANDARD.target, **switches, hands=HANDS), _LEVELS[level])
    with suppress(MalformedError):
        terms = Terms.of_the_day(parse_day(cards[1:]))
        if write_terms(terms) == text:
            return terms
    raise MalformedError(_ALTERED)


def challenge_in(fields: LinkFields) -> Challenge:
    """Raises a EuchreError that names the cause."""
    # No other part begins with an x, so whatever is stuck to the end does no harm.
    whole = re.match(r"(.*)-x(\w{8})", fields.get(CHALLENGE, ""))
    if not whole:
        raise MalformedError(CUT_SHORT)
    body, check = whole.groups()
    if check != _check(body):
        raise MalformedError(_ALTERED)
    if not body.startswith(f"{_VERSION}-"):
        raise MalformedError(_NEWER)
    if not (parts := re.fullmatch(_BODY, body)):
        raise MalformedError(_ALTERED)
    terms, name, hands = read_terms(parts[1]), parts[2], parts[3].split("-")[1:]
    return Challenge(
        terms,
        plain_text(bytes.fromhex(name).decode(errors="replace"), LONGEST_NAME),
        _replayed(terms, hands),
        frozenset(index for index, hand in enumerate(hands) if hand.startswith(_HELPED)),
    )


def _check(body: str) -> str:
    """It catches accidents. Anyone who means to can work out another."""
    return f"{crc32(body.encode()):08x}"


def _replayed(terms: Terms, hands: list[str]) -> Game:
    game = Game.start(terms.number, terms.rules)
    try:
        for index, moves in enumerate(hands):
            game = game.next_hand() if index else game
            for move in re.findall(_MOVE, moves.removeprefix(_HELPED)):
                game = game.after(_read_move(move))
    except EuchreError:
        raise ImpossibleError(
            f"the link was changed: its hand {game.hand.hands_played + 1} breaks the rules"
        ) from None
    if not game.result:
        raise ImpossibleError("the link was changed: it holds fewer than eight whole hands")
    return game


def _write_move(action: Action) -> str:
    verb, *named = str(action).split()
    names_a_suit = verb in ("call", "alone")
    return _VERB_DIGITS[verb] + "".join(
        each.lower() if names_a_suit else _CARD_LETTERS[each] for each in named
    )


def _read_move(text: str) -> Action:
    digit = text[0] if text[0].isdigit() else ""
    verb = next(verb for verb, written in _VERB_DIGITS.items() if written == digit)
    letters = text.removeprefix(digit)
    if verb in ("call", "alone"):
        return parse_action(f"{verb} {letters.upper()}")
    return parse_action(" ".join((verb, *(_CARDS[ord(each) - ord("a")] for each in letters))))
