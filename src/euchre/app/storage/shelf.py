"""The stored keys beside the save, as this visit knows them. The start never reads them.

Storage can change only one key at a time, so all of history is replaced by writing a new edition
beside the old, and then a save that names it. docs/saves.md gives the steps.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from euchre.ui.reply import Writes

PREFIX, ASIDE = "past:", "aside:"
GAMES, STARS, DAYS = f"{PREFIX}game:", f"{PREFIX}star:", f"{PREFIX}day:"
TRIES = f"{PREFIX}try:"
EDITIONS = 10**9

# An edition that holds this key counts only if the save names it.
_UNFINISHED = f"{PREFIX}unfinished"
_NOTHING: Mapping[str, str] = {}


class Shelf(NamedTuple):
    texts: Mapping[str, str]
    usable: bool = True
    """False while storage is blocked, or belongs to a newer version."""
    edition: int = 0
    strays: tuple[str, ...] = ()
    """What is stored of other editions, in the order in which it can safely go."""
    aside: Mapping[str, str] = _NOTHING
    """Saves that the page has set aside."""
    owed: Writes = _NOTHING
    """What the page has yet to be asked to write."""
    replaced: Writes = _NOTHING
    """What the last writes overwrote, until the page says that it has stored them."""
    freed: int = 0
    """The characters given up since a write last succeeded."""
    refused: tuple[str, ...] = ()
    """Texts for which no room could be made. The next visit tries again."""
    told: tuple[str, ...] = ()
    """What the player has been told of all this."""

    @classmethod
    def of(cls, stored: object, edition: int | None) -> "Shelf":
        """From what the page sent, which is no object if storage is blocked."""
        if not isinstance(stored, dict):
            return UNUSABLE
        texts = {key: text for key, text in stored.items() if isinstance(text, str)}
        editions: dict[int, dict[str, str]] = defaultdict(dict)
        for key in (key for key in texts if key.startswith(PREFIX)):
            number, plain = edition_and_key(key)
            editions[number][plain] = texts[key]
        if edition is None:
            edition = max((n for n, it in editions.items() if _UNFINISHED not in it), default=0)
        own = editions.pop(edition, {})
        strays = [_stored_key(edition, _UNFINISHED)] if own.pop(_UNFINISHED, None) else []
        for number, other in editions.items():
            strays += (_stored_key(number, it) for it in sorted(other, key=_UNFINISHED.__eq__))
        aside = {key: text for key, text in texts.items() if key.startswith(ASIDE)}
        return cls(own, True, edition, tuple(strays), aside)

    def newest_first(self, prefix: str) -> list[str]:
        """Keys are made to sort by age."""
        return sorted((key for key in self.texts if key.startswith(prefix)), reverse=True)

    def next_key(self, prefix: str, name: str) -> str:
        """The key that already has this name, so that nothing is stored twice, or else a newest."""
        keys = self.newest_first(prefix)
        known = next((key for key in keys if key.endswith(f":{name}")), None)
        serials = (key.removeprefix(prefix).partition(":")[0] for key in keys)
        last = next((int(each) for each in serials if each.isdecimal() and len(each) == 7), 0)
        return known or f"{prefix}{last + 1:07}:{name}"

    def after(self, writes: Writes) -> "Shelf":
        texts = {key: text for key, text in {**self.texts, **writes}.items() if text is not None}
        return self._replace(texts=texts)

    def storing(self, writes: Writes) -> "Shelf":
        """It takes the writes as made, until the page says otherwise."""
        replaced = {key: self.texts.get(key) for key in writes}
        return self.after(writes)._replace(owed={**self.owed, **writes}, replaced=replaced)

    def sent(self) -> tuple["Shelf", Writes]:
        """Itself once the page has been asked, and what to ask."""
        owed = {_stored_key(self.edition, key): text for key, text in self.owed.items()}
        return self._replace(strays=(), owed={}), {**dict.fromkeys(self.strays), **owed}

    def replaced_by(self, texts: Mapping[str, str]) -> tuple["Shelf", Writes]:
        """A new edition, and what must be written before a save may name it."""
        edition = max((self.edition, *(edition_and_key(key)[0] for key in self.strays))) + 1
        marked = {_UNFINISHED: "1", **texts} if texts else {}
        staged = {_stored_key(edition, key): text for key, text in marked.items()}
        old = {_stored_key(self.edition, key): text for key, text in self.texts.items()}
        return Shelf.of({**self.aside, **old, **staged}, edition), {**self.sent()[1], **staged}


UNUSABLE = Shelf({}, usable=False)


def is_history(key: str) -> bool:
    """Whether a key from a backup is one that an edition can hold."""
    return key.startswith(PREFIX) and key != _UNFINISHED and edition_and_key(key)[1] == key


def edition_and_key(stored_key: str) -> tuple[int, str]:
    number, _, rest = stored_key.removeprefix(PREFIX).partition(":")
    is_edition = number.isascii() and number.isdecimal() and len(number) < len(str(EDITIONS))
    return (int(number), PREFIX + rest) if is_edition else (0, stored_key)


def _stored_key(edition: int, key: str) -> str:
    return f"{PREFIX}{edition}:{key.removeprefix(PREFIX)}" if edition else key
