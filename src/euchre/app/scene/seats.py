"""The four seats: cards held, who deals, what was said, the tricks taken and the look on a face."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Playthrough
from euchre.app.scene.cards import has_laid_down
from euchre.app.scene.result import pleased
from euchre.game.actions import Action, Call, Defend, Give, GoUnder, Pass, Redeal
from euchre.game.seats import NAMES, SEATS, Seat, team_of
from euchre.game.table import Phase, Table, winning
from euchre.game.variant import HAND_SIZE
from euchre.words.names import PARTNER, PLAYER
from euchre.words.phrases import counted

_SAYINGS = {
    Defend: "Defending alone!",
    Give: "Here’s my best",
    GoUnder: "Going under",
    Redeal: "New deal!",
}


def seats_json(playthrough: Playthrough, *, waiting: bool) -> list[Json]:
    bubbles = _bubbles(playthrough.table)
    if waiting or playthrough.scored:
        # The player's own words give way when there is something new to decide.
        bubbles.pop(PLAYER, None)
    return [_seat(playthrough, seat) | {"bubble": bubbles.get(seat)} for seat in SEATS]


def _seat(playthrough: Playthrough, seat: Seat) -> Json:
    table, name = playthrough.table, NAMES[seat]
    is_out = has_laid_down(table, seat)
    cards = HAND_SIZE if table.blind else len(playthrough.hand.view(seat).held)
    tricks = sum(winning(trick, table.made.trump).seat == seat for trick in playthrough.gathered)
    is_maker = table.contract is not None and table.contract.maker == seat
    facts = {
        name: True,
        "your partner": seat == PARTNER,
        "dealer": seat == table.dealer,
        "made trumps": is_maker,
        "defending alone": table.contract is not None and table.contract.lone_defender == seat,
        "sitting out" if is_out else counted(cards, "card"): True,
        counted(tricks, "trick"): table.contract is not None and not is_out,
    }
    glad = pleased(playthrough)
    looks = {
        "on-turn": seat == table.turn and not (playthrough.showing or playthrough.scored),
        "sitting-out": is_out and glad is None,
        "glad" if glad == team_of(seat) else "sorry": glad is not None,
    }
    label = f"{name}: {counted(tricks, 'trick')}. Show the last trick"
    pile = {"text": str(tricks), "label": label} if tricks else None
    return {
        "name": name,
        "label": ", ".join(fact for fact, holds in facts.items() if holds),
        "look": " ".join(look for look, holds in looks.items() if holds),
        "cards": 0 if is_out else cards,
        "tag": "Dealer" if seat == table.dealer else None,
        "suit": table.made.trump if is_maker else None,
        "pile": {"text": "Out", "label": None} if is_out else pile,
    }


def _bubbles(table: Table) -> dict[Seat, str]:
    """What each seat said last in this round of the bidding. They stay until the first lead."""
    if table.played:
        return {}
    return {
        before.turn: saying
        for before, action in table.history()
        if before.round == table.round and (saying := _saying(before, action))
        if isinstance(action, Give) or not has_laid_down(table, before.turn)
    }


def _saying(before: Table, action: Action) -> str | None:
    match action:
        case Call(suit, alone):
            words = suit.plural.title()
            if before.round == 1 and before.up.suit is suit:
                words = "I’ll pick it up" if before.turn == before.dealer else "Order it up"
            return f"{words}, alone!" if alone else words
        case Pass():
            return None if before.phase is Phase.GO_ALONE else "Pass"
    return _SAYINGS.get(type(action))
