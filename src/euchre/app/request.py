"""A command from the page, with its fields checked as they are read."""

import binascii
import json
from datetime import date
from typing import NamedTuple

from euchre.formats.fields import parse_day
from euchre.game.errors import MalformedError, quoted
from euchre.ui.dialogs import Question
from euchre.ui.parts import Screen

_ADDED = ("entropy", "page", "rev", "stored", "today", "written")


class Page(NamedTuple):
    """What only the browser knows. It comes with each command that a screen sends."""

    address: str = ""
    keyboard: bool = True
    can_share: bool = False
    offline: bool = False
    """Whether the game is stored for play without a connection."""
    shares_files: bool = False
    """An iOS home-screen app, where a download saves nothing."""
    voice: bool = False
    """Whether the device has a voice of its own to read aloud with."""


class Request:
    def __init__(self, text: str) -> None:
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        self._fields = fields if isinstance(fields, dict) else {}
        self._garbled = None if isinstance(fields, dict) else quoted(text)

    @property
    def name(self) -> str:
        if self._garbled is not None:
            raise MalformedError(f"a command must be a JSON object, not {self._garbled}")
        return self.text("command")

    def value(self, key: str) -> object:
        return self._fields.get(key)

    def text(self, key: str) -> str:
        value = self.value(key)
        if not isinstance(value, str):
            raise MalformedError(f"the command’s {key} must be text, not {quoted(value)}")
        return value

    def has(self, key: str) -> bool:
        return key in self._fields

    def texts(self, key: str) -> list[str]:
        value = self.value(key)
        if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
            raise MalformedError(f"the command’s {key} must list texts, not {quoted(value)}")
        return value

    def day(self, key: str) -> date:
        return parse_day(self.value(key))

    def number(self, key: str) -> int:
        value = self.value(key)
        if type(value) is not int or value < 0:
            raise MalformedError(f"the command’s {key} must be 0 or more, not {quoted(value)}")
        return value

    def optional_number(self, key: str) -> int | None:
        return None if self.value(key) is None else self.number(key)

    def flag(self, key: str) -> bool:
        """False where it is left out."""
        value = self._fields.get(key, False)
        if not isinstance(value, bool):
            raise MalformedError(f"the command’s {key} must be true or false, not {quoted(value)}")
        return value

    @property
    def page(self) -> Page:
        given = self.value("page")
        known = given if isinstance(given, dict) else {}
        switches = (bool(known.get(key, Page._field_defaults[key])) for key in Page._fields[1:])
        return Page(str(known.get("address", "")), *switches)

    @property
    def is_confirmed(self) -> bool:
        return self.flag("confirmed")

    def asking(self, question: Question) -> Screen:
        """Nothing has been done yet. On yes, this command comes again as confirmed."""
        again = {key: each for key, each in self._fields.items() if key not in _ADDED}
        return question.screen(again | {"confirmed": True})

    def upload(self) -> bytes:
        data = self.text("data")
        try:
            return binascii.a2b_base64(data, strict_mode=True)
        except ValueError:
            raise MalformedError("the file did not arrive whole") from None
