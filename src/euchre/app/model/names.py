"""The names of the four seats, as the player gives them."""

from collections.abc import Sequence
from itertools import count

from euchre.formats.text import plain_text
from euchre.game.seats import NAMES, OWNER, SEATS, partner_of

LONGEST = 12

# A sentence would take these for someone else.
_PRONOUNS = ("you", "i", "me", "we", "us", "they", "them", "he", "she", "nobody", "everyone")
_FIRST_CHOICE = sorted(SEATS, key=lambda seat: seat not in (OWNER, partner_of(OWNER)))


def distinct_names(given: Sequence[object]) -> tuple[str, ...]:
    """A name that cannot be used leaves the usual one, and the second of two alike is numbered."""
    names = dict[int, str]()
    for seat in _FIRST_CHOICE:
        name = plain_text(given[seat], LONGEST)
        name = name if _is_a_name(name) else NAMES[seat]
        taken = {each.casefold() for each in names.values()}
        tries = (f"{name[: LONGEST - 2].strip()} {n}" if n > 1 else name for n in count(1))
        names[seat] = next(each for each in tries if each.casefold() not in taken)
    return tuple(names[seat] for seat in SEATS)


def _is_a_name(text: str) -> bool:
    shown = "".join(filter(str.isprintable, text)).strip(" .,!?")
    return bool(shown) and shown.casefold() not in _PRONOUNS
