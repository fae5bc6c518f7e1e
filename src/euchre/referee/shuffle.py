"""A game's number fixes its first dealer and every deal, before anyone has played a card."""

import re

from euchre.game.cards import DECK, Cards
from euchre.game.chance import Chance
from euchre.game.errors import MalformedError, quoted
from euchre.game.hand import Deal
from euchre.game.seats import SEATS, Seat

# There are about 5 × 10^14 different deals, so 15 digits is the fewest that could name them all.
DIGITS = 15
NUMBERS: int = 10**DIGITS
_GROUP = 5


def draw_number(entropy: str) -> int:
    return Chance(f"number/{entropy}").below(NUMBERS)


def first_dealer(number: int) -> Seat:
    return Chance(f"game/{number}/dealer").below(len(SEATS))


def deal_of(number: int, hand: int, pack: Cards = DECK, redeals: int = 0) -> Deal:
    """The deal of a game's first hand (0), second hand (1), and so on."""
    return shuffled(f"game/{number}/hand/{hand}", pack, redeals)


def shuffled(stream: str, pack: Cards, redeals: int) -> Deal:
    """Another pack, and each redeal, has a stream of its own, so it tells nothing of the rest."""
    if pack != DECK:
        stream += f"/pack/{len(pack)}"
    if redeals:
        stream += f"/redeal/{redeals}"
    return Deal(tuple(Chance(stream).shuffled(pack)))


def write_number(number: int) -> str:
    """In groups that are easy to read out: "00123-45678-90123"."""
    digits = f"{number:0{DIGITS}}"
    return "-".join(digits[start : start + _GROUP] for start in range(0, DIGITS, _GROUP))


def parse_number(text: str) -> int:
    digits = re.sub(r"[\s-]", "", text)
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", digits):
        raise MalformedError(
            f"{quoted(text)} is not a game number: it has {DIGITS} digits, as in 31415-92653-58979"
        )
    return int(digits)
