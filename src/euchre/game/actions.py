"""What a seat can do. An action's text is that of the bot protocol."""

from dataclasses import dataclass

from euchre.game.cards import Card, Cards, Suit, parse_card, parse_trump
from euchre.game.errors import MalformedError, quoted

CARDS_UNDER = 3


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Call:
    """Make trumps: order it up, pick it up, or name a suit or no trumps."""

    suit: Suit
    alone: bool = False

    def __str__(self) -> str:
        return f"{'alone' if self.alone else 'call'} {self.suit}"


@dataclass(frozen=True, slots=True)
class Discard:
    """The dealer's, or the maker's after partner's best. The card is None if unseen."""

    card: Card | None

    def __str__(self) -> str:
        return f"discard {self.card or '?'}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Defend:
    """Defend alone against a lone maker. To decline is to pass."""

    def __str__(self) -> str:
        return "defend"


@dataclass(frozen=True, slots=True)
class Redeal:
    """Show a farmer's hand or an ace with no face, and claim a new deal."""

    def __str__(self) -> str:
        return "redeal"


@dataclass(frozen=True, slots=True)
class GoUnder:
    """Show three cards, and swap them for the three under the turned-up one."""

    cards: Cards

    def __post_init__(self) -> None:
        # The same three cards are the same action, in whatever order they are named.
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return " ".join(["under", *map(str, self.cards)])


@dataclass(frozen=True, slots=True)
class Give:
    """Partner's best: hand the lone maker a card. The card is None if unseen."""

    card: Card | None

    def __str__(self) -> str:
        return f"give {self.card or '?'}"


Action = Pass | Call | Discard | Play | Defend | Redeal | GoUnder | Give

PASS = Pass()
DEFEND = Defend()
REDEAL = Redeal()
HIDDEN_DISCARD = Discard(None)
HIDDEN_GIFT = Give(None)

_PLAIN: dict[str, Action] = {
    str(action): action for action in (PASS, DEFEND, REDEAL, HIDDEN_DISCARD, HIDDEN_GIFT)
}


def cards_of(action: Action) -> Cards:
    """The cards that leave the mover's hand, where the action names them."""
    match action:
        case Play(card) | Discard(card) | Give(card) if card:
            return (card,)
        case GoUnder(cards):
            return cards
    return ()


def as_others_see(action: Action) -> Action:
    if isinstance(action, Discard):
        return HIDDEN_DISCARD
    return HIDDEN_GIFT if isinstance(action, Give) else action


def parse_action(text: object) -> Action:
    if isinstance(text, str) and text in _PLAIN:
        return _PLAIN[text]
    match text.split(" ") if isinstance(text, str) else None:
        case ["play", card]:
            return Play(parse_card(card))
        case ["call" | "alone" as verb, suit]:
            return Call(parse_trump(suit), alone=verb == "alone")
        case ["discard", card]:
            return Discard(parse_card(card))
        case ["give", card]:
            return Give(parse_card(card))
        case ["under", *cards] if len(cards) == CARDS_UNDER:
            return GoUnder(tuple(map(parse_card, cards)))
    raise MalformedError(
        f"{quoted(text)} is not an action: write pass, call S, alone S, discard TD, play AD, "
        "defend, redeal, under 9C 9D 9S or give AH"
    )
