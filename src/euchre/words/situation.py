"""How a hand stands, for a player who has not watched it."""

from euchre.game.actions import PASS
from euchre.game.seats import SEATS, team_of
from euchre.game.view import View
from euchre.words.phrases import listed, made, sentence
from euchre.words.voice import SeatVoice, Voice


def situation(view: View, voice: Voice | None = None) -> str:
    """All but the cards that have been played."""
    v, team = SeatVoice(view, voice), team_of(view.seat)
    score = f"you have {view.score[team]} points, and they have {view.score[1 - team]}"
    parts = [*[score] * any(view.score), *(_call(v) if view.table.contract else _bidding(v))]
    return " ".join(map(sentence, parts))


def _bidding(v: SeatVoice) -> list[str]:
    table = v.table
    verb = "dealt, and turned up" if table.round == 1 else "dealt, and turned down"
    passes = [seat for seat, action in table.moves if action == PASS]
    passed = passes[len(SEATS) * (table.round - 1) :]
    turn = f"{listed(map(v.name, passed))} passed" if passed else "you speak first"
    return [f"{v.dealer} {verb} the {table.up.name}", turn + " again" * (len(passes) > len(SEATS))]


def _call(v: SeatVoice) -> list[str]:
    table, contract = v.table, v.table.made
    fate = "took" if table.picked_up else "turned up" if table.round == 1 else "turned down"
    call = f"{v.name(contract.maker)} {made(contract.trump)}"
    return [f"{v.dealer} dealt, and {fate} the {table.up.name}", call + ", alone" * contract.alone]
