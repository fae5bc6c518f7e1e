"""The stored keys beside the save, as this visit knows them. The start never reads them."""

from collections.abc import Mapping
from typing import NamedTuple

PREFIX = "past:"
GAMES, STARS, DAYS = f"{PREFIX}game:", f"{PREFIX}star:", f"{PREFIX}day:"

Writes = Mapping[str, str | None]
"""Texts to store by key, in order. None deletes."""


class ShelfUnreadError(Exception):
    """The page must send the command again, with the stored keys."""


class Shelf(NamedTuple):
    texts: Mapping[str, str]
    usable: bool = True
    """False while storage is blocked, or belongs to a newer version."""
    replaced: Writes | None = None
    """What the last writes overwrote, until the page says that it has stored them."""
    freed: int = 0
    """The characters given up since a write last succeeded."""
    refused: tuple[str, ...] = ()
    """Texts for which no room could be made. The next visit tries again."""
    told: tuple[str, ...] = ()
    """What the player has been told of all this."""

    @classmethod
    def of(cls, stored: object) -> "Shelf":
        """From what the page sent, which is no object if storage is blocked."""
        if not isinstance(stored, dict):
            return UNUSABLE
        return cls({key: text for key, text in stored.items() if isinstance(text, str)})

    def newest_first(self, prefix: str) -> list[str]:
        """Keys are made to sort by age."""
        return sorted((key for key in self.texts if key.startswith(prefix)), reverse=True)

    def after(self, writes: Writes) -> "Shelf":
        texts = {key: text for key, text in {**self.texts, **writes}.items() if text is not None}
        return self._replace(texts=texts, replaced={key: self.texts.get(key) for key in writes})

    def next_key(self, prefix: str, name: str) -> str:
        """The key that already has this name, so that nothing is stored twice, or else a newest."""
        keys = self.newest_first(prefix)
        known = next((key for key in keys if key.endswith(f":{name}")), None)
        serials = (key.removeprefix(prefix).partition(":")[0] for key in keys)
        last = next((int(each) for each in serials if each.isdecimal() and len(each) == 7), 0)
        return known or f"{prefix}{last + 1:07}:{name}"


UNUSABLE = Shelf({}, usable=False)
