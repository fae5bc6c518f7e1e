"""Each option's chances, as a table to read."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.bots.expert import Option
from euchre.coach.words import capitalised, deed
from euchre.game.actions import Call, Discard, Play
from euchre.game.cards import Card
from euchre.game.seats import team_of
from euchre.game.view import View


class OddsTable(NamedTuple):
    caption: str
    columns: list[str]
    rows: list[list[str]]


def odds_table(view: View, options: Sequence[Option]) -> OddsTable:
    contract = view.table.contract
    defending = contract and team_of(contract.maker) != team_of(view.seat)
    caption = "The makers’ chances" if defending else "Your side’s chances"
    game = "You win game" if defending else "Win game"
    rows = [[_label(view, option), *_chances(option)] for option in options]
    return OddsTable(caption, ["Choice", "Make it", "All five", "Euchred", game], rows)


def _label(view: View, option: Option) -> str:
    match option.action:
        case Call(suit, alone) if view.table.round == 2:
            return suit.plural.title() + ", alone" * alone
        case Call(_, True):
            return "Go alone"
        case Play(card) | Discard(Card() as card):
            return capitalised(card.name)
    return capitalised(deed(option.action, view))


def _chances(option: Option) -> list[str]:
    game = f"{option.winning:.0%}"
    if option.odds is None:
        return ["–", "–", "–", game]
    # Rounded once, so that the two add up to 100.
    made = round(option.odds.made * 100)
    return [f"{made}%", f"{min(round(option.odds.march * 100), made)}%", f"{100 - made}%", game]
