"""What a seat can do. An action's text is that of the bot protocol."""

from dataclasses import dataclass

from euchre.game.cards import Card, Suit, parse_card, parse_suit
from euchre.game.errors import MalformedError, quoted


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Call:
    """Make trumps: order it up, pick it up, or name a suit."""

    suit: Suit
    alone: bool = False

    def __str__(self) -> str:
        return f"{'alone' if self.alone else 'call'} {self.suit}"


@dataclass(frozen=True, slots=True)
class Discard:
    """The dealer's discard. The card is None to those who did not see it."""

    card: Card | None

    def __str__(self) -> str:
        return f"discard {self.card or '?'}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


Action = Pass | Call | Discard | Play

PASS = Pass()
HIDDEN_DISCARD = Discard(None)


def parse_action(text: object) -> Action:
    match text.split(" ") if isinstance(text, str) else None:
        case ["pass"]:
            return PASS
        case ["call" | "alone" as verb, suit]:
            return Call(parse_suit(suit), alone=verb == "alone")
        case ["discard", "?"]:
            return HIDDEN_DISCARD
        case ["discard", card]:
            return Discard(parse_card(card))
        case ["play", card]:
            return Play(parse_card(card))
    raise MalformedError(
        f"{quoted(text)} is not an action: write pass, call S, alone S, discard TD or play AD"
    )
