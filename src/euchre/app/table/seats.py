"""The four seats: cards held, who deals, what was said, the tricks taken and the look on a face."""

from euchre.app.model.state import State
from euchre.app.table.result import pleased
from euchre.game.actions import Give
from euchre.game.seats import Seat, partner_of, team_of
from euchre.game.table import Table, winning
from euchre.ui import scene
from euchre.ui.cards import cards_left, has_laid_down, trump_of
from euchre.words.narration import saying
from euchre.words.phrases import counted

_PERSON = "person"
_PORTRAITS = (_PERSON, "rosa", "walter", "june")


def seats_of(state: State, *, waiting: bool) -> list[scene.Seat]:
    bubbles = _bubbles(state.playthrough.table)
    if waiting or state.playthrough.scored:
        # The player's own words give way when there is something new to decide.
        bubbles.pop(state.playthrough.eyes, None)
    return [_seat(state, seat, bubbles.get(seat)) for seat in state.seating.clockwise]


def _seat(state: State, seat: Seat, bubble: str | None) -> scene.Seat:
    playthrough = state.playthrough
    table, name = playthrough.table, state.seating.names[seat]
    is_out = has_laid_down(table, seat)
    cards = cards_left(playthrough.hand, seat)
    tricks = sum(winning(trick, table.made.trump).seat == seat for trick in playthrough.gathered)
    is_maker = table.contract is not None and table.contract.maker == seat
    facts = {
        "your partner": partner_of(seat) == state.voice.reader,
        "dealer": seat == table.dealer,
        "made trumps" if trump_of(table) else "called no trumps": is_maker,
        "defending alone": table.contract is not None and table.contract.lone_defender == seat,
        "sitting out" if is_out else counted(cards, "card"): True,
        counted(tricks, "trick"): table.contract is not None and not is_out,
    }
    glad = pleased(playthrough)
    # Nobody laughs at a person who has lost, and nobody sulks.
    is_laughing = glad == team_of(seat) and glad in map(team_of, playthrough.people)
    looks = {
        "on-turn": seat == table.turn and not (playthrough.showing or playthrough.scored),
        "sitting-out": is_out and glad is None,
        "glad" if is_laughing else "sporting": glad is not None,
    }
    label = f"{name}: {counted(tricks, 'trick')}. Show the last trick"
    pile = scene.Pile(text=str(tricks), label=label) if tricks else None
    return scene.Seat(
        name=name,
        portrait=_PERSON if seat in state.seating.people else _PORTRAITS[seat],
        label=", ".join((name, *(fact for fact, holds in facts.items() if holds))),
        look=" ".join(look for look, holds in looks.items() if holds),
        cards=0 if is_out else cards,
        tag="Dealer" if seat == table.dealer else None,
        suit=trump_of(table) if is_maker else None,
        bubble=bubble,
        pile=scene.Pile(text="Out", label=None) if is_out else pile,
    )


def _bubbles(table: Table) -> dict[Seat, str]:
    """What each seat said last in this round of the bidding. They stay until the first lead."""
    if table.played:
        return {}
    return {
        before.turn: said
        for before, action in table.history()
        if before.round == table.round and (said := saying(before, action))
        if isinstance(action, Give) or not has_laid_down(table, before.turn)
    }
