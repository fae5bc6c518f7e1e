"""Fresh real choices with their hints, written out for a reader to grade."""

from collections.abc import Iterable, Iterator

from euchre.bots.levels import Level
from euchre.coach.advice import Advice, advise
from euchre.coach.holding import ranked
from euchre.coach.inquiry import closeness, worths
from euchre.coach.odds import chances
from euchre.game.actions import Play
from euchre.game.chance import Chance
from euchre.game.hand import Hand
from euchre.game.rules import STANDARD, SWITCHES
from euchre.game.seats import team_of
from euchre.game.table import Phase
from euchre.game.view import View
from euchre.lab.coaching.hands import positions
from euchre.words import odds
from euchre.words.choices import title
from euchre.words.reasons import said
from euchre.words.voice import SeatVoice

CHOICES = 120
# So that few come from the same hand.
_ONE_LEAD_IN, _ONE_OTHER_IN = 5, 12


def report_sample(hands: Iterable[Hand], chance: Chance) -> None:
    """A third are leads. A choice is real unless it is forced, between equals or settled."""
    wanted = {True: CHOICES // 3, False: CHOICES - CHOICES // 3}
    for hand in positions(hands):
        view = hand.view_on_turn
        is_lead = view.table.phase is Phase.PLAY and not view.table.trick
        if not wanted[is_lead] or chance.below(_ONE_LEAD_IN if is_lead else _ONE_OTHER_IN):
            continue
        if (advice := advise(view)).rival:
            wanted[is_lead] -= 1
            print(f"## {CHOICES - sum(wanted.values())}{' (lead)' * is_lead}")
            print(*_position(view), *_options(view), _hint(view, advice), "", sep="\n")
        if not any(wanted.values()):
            return


def _position(view: View) -> Iterator[str]:
    table, v, team = view.table, SeatVoice(view), team_of(view.seat)
    rules = [
        key if is_on else f"no {key}"
        for key in SWITCHES
        if (is_on := getattr(table.rules, key)) != getattr(STANDARD, key)
    ]
    length = f"to {table.rules.target}"
    if table.rules.hands:
        length = f"hand {view.hands_played + 1} of {table.rules.hands}"
    score = f"us {view.score[team]}, them {view.score[1 - team]}"
    yield f"{', '.join([length, *rules])}. Score: {score}. Dealer: {v.dealer}. Up: {table.up}."
    if bids := [f"{v.name(s)} {act}" for s, act in view.moves if not isinstance(act, Play)]:
        yield f"Bids: {', '.join(bids)}."
    for number, trick in enumerate(filter(None, (*table.tricks, table.trick)), start=1):
        yield f"Trick {number}: {', '.join(f'{v.name(seat)} {card}' for seat, card in trick)}."
    trump = table.contract.trump if table.contract else table.up.suit
    held = f"You hold {' '.join(map(str, ranked(view.held, trump)))}."
    won = table.tricks_won if table.tricks else None
    yield held + (f" Tricks: us {won[team]}, them {won[1 - team]}." if won else "")


def _options(view: View) -> Iterator[str]:
    worth, rows = worths(view), chances(view, Level.NORMAL)
    yield f"Options ({' / '.join(odds.columns(view)[1:])}; points behind the best):"
    for row in rows:
        behind = (max(worth.values()) - worth[row.actions[0]]) / 1000
        figures = " / ".join(odds.figures(row))
        yield f"- {' = '.join(map(str, row.actions))}: {figures}; {behind:.2f}"


def _hint(view: View, advice: Advice) -> str:
    mark = f" [Close call: under {closeness(view) / 1000}]" * advice.close
    return f"HINT: {title(advice.action, view)}{mark} {said(advice.reason, view)}"
