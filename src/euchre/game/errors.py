"""What can be wrong with input, by cause. Each message can be shown as it is."""

import reprlib


class EuchreError(ValueError):
    """Input that the game cannot accept."""


class MalformedError(EuchreError):
    """Text or data that does not spell a card, an action, a rule or a request."""


class IllegalActionError(EuchreError):
    """An action that the rules do not allow now."""


class ImpossibleError(EuchreError):
    """A position that no deal could lead to."""


def quoted(value: object) -> str:
    """Someone's input, cut short enough to quote in a message."""
    return reprlib.repr(value)
