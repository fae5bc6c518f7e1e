"""Reading stored JSON value by value, so that one bad value spoils no other."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TypeVar

from euchre.game.errors import EuchreError, MalformedError, quoted
from euchre.game.rules import STANDARD, Rules, parse_rules
from euchre.game.seats import Score

Value = TypeVar("Value")

_LARGEST_COUNT = 10**12


class Fields:
    """A stored object. A missing key takes its default, and an unknown one is passed over.

    An unsound value takes the default too, and is reported as damage.
    """

    def __init__(self, data: object, report: Callable[[], None]) -> None:
        self.report = report
        self._data = data if isinstance(data, dict) else {}
        if data is not None and not isinstance(data, dict):
            report()

    def __bool__(self) -> bool:
        return bool(self._data)

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def parsed(self, key: str, parse: Callable[[object], Value], default: Value) -> Value:
        """What `parse` makes of a value. It raises a EuchreError at an unsound one."""
        if key not in self._data:
            return default
        try:
            return parse(self._data[key])
        except EuchreError:
            self.report()
            return default

    def section(self, key: str) -> "Fields":
        return Fields(self._data.get(key), self.report)

    def sections(self, key: str) -> list["Fields"]:
        return [Fields(item, self.report) for item in self.items(key)]

    def items(self, key: str) -> list[object]:
        return self._typed(key, list, [])

    def text(self, key: str, default: str = "") -> str:
        return self._typed(key, str, default)

    def texts(self, key: str) -> tuple[str, ...]:
        items = self.items(key)
        return tuple(self.mended(items, [item for item in items if isinstance(item, str)]))

    def flag(self, key: str) -> bool:
        return self._typed(key, bool, default=False)

    def choice(self, key: str, choices: tuple[Value, ...], default: Value) -> Value:
        value = self._data.get(key, default)
        if value != default and value not in choices:
            self.report()
        return next((choice for choice in choices if choice == value), default)

    def count(self, key: str, default: int = 0, below: int = _LARGEST_COUNT) -> int:
        return self._count(self._data.get(key, default), default, below)

    def optional_count(self, key: str, below: int = _LARGEST_COUNT) -> int | None:
        return None if self.is_null(key) else self.count(key, below=below)

    def counts(self, key: str, length: int = 0, below: int = _LARGEST_COUNT) -> tuple[int, ...]:
        """Exactly `length` of them, if that is given."""
        items = self._typed(key, list, [0] * length)
        if length:
            items = self.mended(items, [*items, *[0] * length][:length])
        return tuple(self._count(item, 0, below) for item in items)

    def score(self, key: str, below: int = _LARGEST_COUNT) -> Score:
        ours, theirs = self.counts(key, 2, below)
        return ours, theirs

    def day(self, key: str) -> date | None:
        return None if self.is_null(key) else self.parsed(key, parse_day, None)

    def rules(self, key: str) -> Rules:
        rules, fields = STANDARD, self.section(key)
        for rule in fields:
            rules = fields.parsed(rule, partial(_changed, rules, rule), rules)
        return rules

    def mended(self, value: object, sound: Value) -> Value:
        """The sound value, in place of one that disagrees with the rest of the save."""
        if value != sound:
            self.report()
        return sound

    def is_null(self, key: str) -> bool:
        return self._data.get(key) is None

    def _typed(self, key: str, kind: type[Value], default: Value) -> Value:
        value = self._data.get(key, default)
        if isinstance(value, kind):
            return value
        self.report()
        return default

    def _count(self, value: object, default: int, below: int) -> int:
        if type(value) is int and 0 <= value < below:
            return value
        self.report()
        return default


def _changed(rules: Rules, rule: str, value: object) -> Rules:
    return parse_rules({**rules.to_json(), rule: value})


def parse_day(text: object) -> date:
    with suppress(ValueError):
        # The calendar needs a month to spare on each side.
        if date.min.year < (day := date.fromisoformat(str(text))).year < date.max.year:
            return day
    raise MalformedError(f"{quoted(text)} is not a date such as 2026-12-25")
