"""A reason found in the canonical suits, said in the real ones."""

from dataclasses import fields, is_dataclass
from typing import TypeVar, cast

from euchre.game.cards import Card, Suit
from euchre.game.relabelling import Relabelling

T = TypeVar("T")


def relabelled(value: T, relabelling: Relabelling) -> T:
    """With every card and suit in it changed, however deep in claims and actions they lie."""
    changed: object = value
    if isinstance(value, Card):
        changed = relabelling.card(value)
    elif isinstance(value, Suit):
        changed = relabelling.suit(value)
    elif isinstance(value, tuple):
        parts = [relabelled(part, relabelling) for part in value]
        changed = tuple(parts) if type(value) is tuple else type(value)(*parts)
    elif is_dataclass(value) and not isinstance(value, type):
        parts = [relabelled(getattr(value, field.name), relabelling) for field in fields(value)]
        changed = type(value)(*parts)
    return cast(T, changed)
