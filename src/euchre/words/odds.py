"""The odds as they are headed and written, always from the chooser's side."""

from euchre.coach.facts import card_in
from euchre.coach.odds import Chances, is_defending
from euchre.game.actions import Call
from euchre.game.view import View
from euchre.words.choices import deed
from euchre.words.phrases import capitalised, listed

_NONE = "–"


def columns(view: View) -> list[str]:
    if is_defending(view):
        return ["Choice", "Euchre them", "Stop all five", "Win the game"]
    return ["Choice", "Make it", "Take all five", "Win the game"]


def label(row: Chances, view: View) -> str:
    """Equal cards share a row: "King or queen of spades"."""
    cards = [card for action in row.actions if (card := card_in(action))]
    if len({card.suit for card in cards}) == 1:
        return capitalised(listed([*(card.rank.word for card in cards[:-1]), cards[-1].name], "or"))
    if cards:
        return capitalised(listed((card.name for card in cards), "or"))
    match row.actions[0]:
        case Call(suit, alone) if view.table.round == 2 or view.table.blind:
            return capitalised(suit.plural) + ", alone" * alone
        case Call(_, True):
            return "Go alone"
    return capitalised(deed(row.actions[0], view))


def figures(row: Chances) -> list[str]:
    return [per_cent(chance) for chance in (row.three, row.march, row.winning)]


def per_cent(chance: float | None) -> str:
    """0% and 100% are kept for what is certain."""
    if chance is None:
        return _NONE
    rounded = round(100 * chance)
    if rounded in (0, 100) and rounded != 100 * chance:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"
