"""Each option's chances, as a table to read."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from euchre.bots.expert import Odds, Option
from euchre.bots.levels import Level
from euchre.coach.words import deed
from euchre.game.actions import Call, Discard, Play
from euchre.game.cards import Card
from euchre.game.seats import team_of
from euchre.game.view import View
from euchre.words.phrases import capitalised

# The network learned in mixed company. Against one level, its odds to make it and to take all five
# are multiplied by these: first when we are the makers, then when they are.
_CORRECTIONS = {
    Level.EASY: ((1.25, 1.2), (1.85, 1.1)),
    Level.NORMAL: ((1.2, 1.15), (1.35, 1.05)),
    Level.EXPERT: ((0.9, 1.0), (1.05, 0.9)),
}


class OddsTable(NamedTuple):
    caption: str
    columns: list[str]
    rows: list[list[str]]


def against(opponents: Level, view: View, options: Sequence[Option]) -> list[Option]:
    """The options with their odds as they are shown, given who sits on the other side."""
    for_made, for_march = _CORRECTIONS[opponents][_is_defending(view)]

    def corrected(odds: Odds) -> Odds:
        made = _scaled(odds.made, for_made)
        return Odds(made, min(_scaled(odds.march, for_march), made))

    return [replace(option, odds=option.odds and corrected(option.odds)) for option in options]


def _scaled(chance: float, factor: float) -> float:
    return factor * chance / (1 - chance + factor * chance)


def _is_defending(view: View) -> bool:
    contract = view.table.contract
    return contract is not None and team_of(contract.maker) != team_of(view.seat)


def odds_table(view: View, options: Sequence[Option]) -> OddsTable:
    defending = _is_defending(view)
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
