"""The small pieces that sentences are made of."""

from collections.abc import Iterable

from euchre.game.cards import NO_TRUMP, Card, Suit


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a capital and a full stop, as the engine's own messages have neither."""
    return capitalised(text) + ("" if text.endswith((".", "?", "!")) else ".")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def the_cards(cards: Iterable[Card]) -> str:
    return listed(f"the {card.name}" for card in cards)


def made(trump: Suit) -> str:
    """To follow the maker's name."""
    return "called no trumps" if trump is NO_TRUMP else f"made {trump.plural} trumps"
