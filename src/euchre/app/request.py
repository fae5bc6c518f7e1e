"""A command from the page, with its fields checked as they are read."""

import binascii
import json

from euchre.game.errors import MalformedError, quoted


class Request:
    def __init__(self, text: str) -> None:
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise MalformedError(f"a command must be a JSON object, not {quoted(text)}")
        self._fields = fields

    def value(self, key: str) -> object:
        return self._fields.get(key)

    def text(self, key: str) -> str:
        value = self.value(key)
        if not isinstance(value, str):
            raise MalformedError(f"the command’s {key} must be text, not {quoted(value)}")
        return value

    def number(self, key: str) -> int:
        value = self.value(key)
        if type(value) is not int or value < 0:
            raise MalformedError(f"the command’s {key} must be 0 or more, not {quoted(value)}")
        return value

    def flag(self, key: str) -> bool:
        """False where it is left out."""
        value = self._fields.get(key, False)
        if not isinstance(value, bool):
            raise MalformedError(f"the command’s {key} must be true or false, not {quoted(value)}")
        return value

    def upload(self) -> bytes:
        data = self.text("data")
        try:
            return binascii.a2b_base64(data, strict_mode=True)
        except ValueError:
            raise MalformedError("the file did not arrive whole") from None
