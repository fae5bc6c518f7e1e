"""The names of the four seats, as the player gives them."""

from collections.abc import Sequence
from itertools import count

from euchre.formats.text import plain_text
from euchre.game.seats import NAMES, OWNER, SEATS, Seat, partner_of

LONGEST = 12

# A sentence would take these for someone else.
_PRONOUNS = ("you", "i", "me", "we", "us", "they", "them", "he", "she", "nobody", "everyone")
_OWN_TEAM = (OWNER, partner_of(OWNER))


def distinct_names(
    given: Sequence[object], usual: Sequence[str] = NAMES, first: Sequence[Seat] = _OWN_TEAM
) -> tuple[str, ...]:
    """A name that cannot be used leaves the usual one, and the second of two alike is numbered."""
    names = dict[int, str]()
    for seat in dict.fromkeys((*first, *SEATS)):
        name = plain_text(given[seat], LONGEST)
        name = name if _is_a_name(name) else usual[seat]
        taken = {each.casefold() for each in names.values()}
        tries = (f"{name[: LONGEST - 2].strip()} {n}" if n > 1 else name for n in count(1))
        names[seat] = next(each for each in tries if each.casefold() not in taken)
    return tuple(names[seat] for seat in SEATS)


def _is_a_name(text: str) -> bool:
    shown = "".join(filter(str.isprintable, text)).strip(" .,!?")
    return bool(shown) and shown.casefold() not in _PRONOUNS
