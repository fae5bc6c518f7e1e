"""Share this device: taking seats, and uncovering a hand."""

from dataclasses import replace
from itertools import chain, repeat

from euchre.app.activities.shared_device import SharedDevice
from euchre.app.model.names import LONGEST, distinct_names
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Ignored, Session
from euchre.app.table import events, flow
from euchre.app.table.switching import started
from euchre.formats.text import plain_text
from euchre.game.errors import MalformedError, quoted
from euchre.game.seats import NAMES, OWNER, SEATS, Seat
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number
from euchre.ui.notes import Note, cross, headed
from euchre.ui.parts import (
    Box,
    Button,
    Buttons,
    Choice,
    Form,
    Option,
    Parts,
    Screen,
    Text,
    send,
)
from euchre.words import narration, status
from euchre.words.rules import rules_line

# Each in the order of its boxes, so that a name keeps its box from one to another.
_LINE_UPS = {
    "Two, as partners": (0, 2),
    "Two, as opponents": (0, 1),
    "Three": (0, 2, 1),
    "Four": (0, 2, 1, 3),
}
_PLACES = ("First player", "Opponent on the left", "Partner", "Opponent on the right")
_ABOUT = "Pass the game round. Each hand is covered between turns, and your own game waits."

Guests = dict[Seat, str]
"""What each person has typed, in the order of the boxes."""


def share_device(session: Session, request: Request) -> Answer:
    """The last seating, with any change of who plays or of a name."""
    state, guests = session.state, _last_guests(session.state)
    if request.has("line_up"):
        if (line_up := request.text("line_up")) not in _LINE_UPS:
            raise MalformedError(f"there is no seating called {quoted(line_up)}")
        guests = dict(zip(_LINE_UPS[line_up], chain(guests.values(), repeat("")), strict=False))
    for seat in guests:
        if request.has(f"name_{seat}"):
            guests[seat] = plain_text(request.text(f"name_{seat}"), LONGEST)
    if guests != _last_guests(state):
        state = replace(state, guests=tuple(map(guests.get, SEATS)))
    return Answer(session.at(state), _screen(state, guests))


def deal_together(session: Session, request: Request) -> Answer:
    state, guests = session.state, _last_guests(session.state)
    game = Game.start(draw_number(request.text("entropy")), state.next_rules)
    together = Playthrough(game, people=tuple(sorted(guests)), names=_names(state, guests))
    return started(session, SharedDevice(together.covered()), request)


def uncover(session: Session, _: Request) -> Answer:
    if not flow.waits_to_be_uncovered(session.state):
        return Answer(session, Ignored())
    covered = session.state.playthrough
    table = covered.table
    state = session.state.playing(replace(covered, eyes=table.turn, shown_from=len(table.moves)))
    view, v = state.playthrough.view, state.voice
    missed = " ".join(narration.since_last_turn(view, v))
    note = Note("Since your last turn", [headed(status.prompt(view, v), missed)], cross("note"))
    said = (events.jumped(state, missed),)
    return Answer(session.at(state)._replace(note=note if missed else None), events=said)


def _last_guests(state: State) -> Guests:
    typed = {seat: name for seat, name in enumerate(state.guests) if name is not None}
    fitting = (seats for seats in _LINE_UPS.values() if set(seats) == set(typed))
    return {seat: typed.get(seat, "") for seat in next(fitting, (0, 2))}


def _usual_names(state: State, guests: Guests) -> list[str]:
    """For a seat whose box is empty, or that has none."""
    names = list(state.names)
    for number, seat in enumerate(guests, start=1):
        if seat != OWNER or names[OWNER] == NAMES[OWNER]:
            names[seat] = f"Player {number}"
    return names


def _names(state: State, guests: Guests) -> tuple[str, ...]:
    given = [guests.get(seat) for seat in SEATS]
    return distinct_names(given, _usual_names(state, guests), first=tuple(guests))


def _screen(state: State, guests: Guests) -> Screen:
    names, usual = _names(state, guests), _usual_names(state, guests)
    line_ups = [
        Option(label, send("share_device", line_up=label), seats == tuple(guests))
        for label, seats in _LINE_UPS.items()
    ]
    boxes = [Box(_PLACES[it], f"name_{it}", guests[it], usual[it], LONGEST) for it in guests]
    teams = "{} and {} play {} and {}.".format(*names[::2], *names[1::2])
    parts: Parts = [
        Choice("Who is playing", line_ups, _ABOUT),
        Form(boxes, send("share_device")),
        Text(teams, "callout"),
        Text(f"{rules_line(state.next_rules)} House rules are in Settings.", "soft"),
    ]
    begun = state.find(SharedDevice)
    deal = Button("Deal the cards", send("deal_together"), look="primary", focus=True)
    carry_on = Button("Carry on", send("resume", kind_key=SharedDevice.key))
    foot = Buttons([carry_on if begun and begun.is_under_way else None, deal])
    return Screen("share_device", "Share this device", parts, foot, size="tall")
