"""An option by name: as an order, as a noun, and as a label."""

from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Pass, Play, Redeal
from euchre.game.cards import Card, Cards
from euchre.game.table import Phase
from euchre.game.view import View
from euchre.words.phrases import capitalised, listed
from euchre.words.voice import side_cards

_IRREGULAR = {"lead": "led", "give": "gave", "go": "went"}


def deed(action: Action, view: View) -> str:
    """What to do: "play the 9 of clubs", "pick it up and go alone"."""
    match action:
        case Play(card):
            return f"{'play' if view.table.trick else 'lead'} the {card.name}"
        case Discard(Card() as card):
            return f"discard the {card.name}"
        case Give(Card() as card):
            return f"give the {card.name}"
        case Defend():
            return "defend alone"
        case Redeal():
            return "claim a new deal"
        case GoUnder(cards):
            return f"go under with the {_three(cards)}"
        case Call() if view.table.phase is Phase.GO_ALONE:
            return "go alone"
        case Call(suit, alone) if view.table.round == 2 or view.table.blind:
            return f"{'go alone in' if alone else 'call'} {suit.plural}"
        case Call(_, alone):
            call = "pick it up" if view.seat == view.table.dealer else "order it up"
            return f"{call} and go alone" if alone else call
    return "pass" if view.table.contract is None else "stay with your partner"


def _three(cards: Cards) -> str:
    if len({card.rank for card in cards}) > 1:
        return side_cards(cards)
    return f"{cards[0].rank.word}s of {listed(card.suit.plural for card in cards)}"


def title(action: Action, view: View) -> str:
    """A hint's heading."""
    return f"{capitalised(deed(action, view))}."


def choice_name(action: Action, view: View, beside: Action | None = None) -> str:
    """As a noun: "the 9 of clubs", "passing", "going alone in hearts"."""
    match action:
        case Play(card) | Discard(Card() as card) | Give(Card() as card):
            return f"the {card.name}"
        case Call(suit, True):
            return f"going alone in {suit.plural}" if view.table.round == 2 else "going alone"
        case Pass() if view.table.contract:
            return "staying together"
    verb, space, rest = deed(action, view).partition(" ")
    together = isinstance(action, Call) and isinstance(beside, Call) and beside.alone
    return f"{verb}ing{space}{rest}" + " with a partner" * together


def deed_done(action: Action, view: View) -> str:
    """Long afterwards, so a bid names its suit: "called hearts", "led the 9 of clubs"."""
    table = view.table
    match action:
        case Call(suit, alone):
            return f"went alone in {suit.plural}" if alone else f"called {suit.plural}"
        case Pass() if table.contract is None:
            return "passed " + (
                f"on {table.up.suit.plural}" if table.round == 1 else "in round two"
            )
    verb, space, rest = deed(action, view).partition(" ")
    return _IRREGULAR.get(verb, f"{verb}ed") + space + rest
