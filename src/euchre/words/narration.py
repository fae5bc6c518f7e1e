"""A move as the table tells it while it happens, and as its maker says it."""

from collections.abc import Iterator

from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Pass, Play, Redeal
from euchre.game.cards import NO_TRUMP, Card, Cards, Suit, left_bower, right_bower
from euchre.game.table import Phase, Table
from euchre.game.view import View
from euchre.words.phrases import capitalised, sentence, the_cards
from euchre.words.status import trick_taken
from euchre.words.voice import Voice

_SAYINGS = {
    Defend: "Defending alone!",
    Give: "Here’s my best",
    GoUnder: "Going under",
    Redeal: "New deal!",
}


def dealt(table: Table, held: Cards, v: Voice) -> str:
    holding = f" You hold {the_cards(held)}." if held else ""
    return f"{sentence(v.does(table.dealer, 'deal'))} The {table.up.name} is turned up.{holding}"


def narrated(before: Table, action: Action, v: Voice) -> str:
    """A face-down card is named only if the action names it."""
    verb, rest = _deed(before, action, v)
    said = sentence(f"{v.does(before.turn, verb)} {rest}".strip())
    if isinstance(action, Call) and before.contract is None and action.suit is not NO_TRUMP:
        return f"{said} {action.suit.plural.title()} are trumps."
    return said


def since_last_turn(view: View, v: Voice) -> Iterator[str]:
    """The moves of this hand since the seat's last, and who took each trick."""
    turns = list(view.table.history())
    own = [at for at, (before, _) in enumerate(turns) if before.turn == view.seat]
    for at in range(own[-1] if own else 0, len(turns)):
        before, action = turns[at]
        if before.turn != view.seat:
            yield narrated(before, action, v)
        if len((after := before.after(action)).tricks) > len(before.tricks):
            yield trick_taken(after, v)


def _deed(before: Table, action: Action, v: Voice) -> tuple[str, str]:
    """A verb, and the rest of its sentence."""
    match action:
        case Play(card):
            return "play" if before.trick else "lead", _named(card, before.made.trump)
        case Discard(card):
            return "discard", f"the {card.name}" if card else ""
        case Give(card):
            return "give", f"{v.whom(before.made.maker)} {f'the {card.name}' if card else 'a card'}"
        case GoUnder(cards):
            return "go", f"under with {the_cards(cards)}"
        case Defend():
            return "defend", "alone"
        case Redeal():
            return "claim", "a new deal"
    return _bid(before, action)


def _bid(before: Table, action: Call | Pass) -> tuple[str, str]:
    if before.phase is Phase.GO_ALONE:
        return ("go", "alone") if isinstance(action, Call) else ("play", "with a partner")
    if isinstance(action, Pass):
        return "pass", ""
    alone = ", alone" * action.alone
    if before.round == 2 or before.blind:
        return "call" if action.suit is NO_TRUMP else "name", action.suit.plural + alone
    return "pick" if before.turn == before.dealer else "order", f"it up{alone}"


def _named(card: Card, trump: Suit) -> str:
    bower = {right_bower(trump): ", the right bower", left_bower(trump): ", the left bower"}
    return f"the {card.name}{bower.get(card, '')}"


def saying(before: Table, action: Action) -> str | None:
    match action:
        case Call(suit, alone):
            words = capitalised(suit.plural)
            if before.round == 1 and before.up.suit is suit:
                words = "I’ll pick it up" if before.turn == before.dealer else "Order it up"
            return f"{words}, alone!" if alone else words
        case Pass():
            return None if before.phase is Phase.GO_ALONE else "Pass"
    return _SAYINGS.get(type(action))
