"""Share this device: taking seats, and uncovering a hand."""

from dataclasses import replace

from euchre.app.activities.shared_device import SharedDevice
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.seating import LONGEST_NAME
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
from euchre.ui.parts import Button, Buttons, Choice, Field, Option, Parts, Screen, Text, send
from euchre.words import narration, status
from euchre.words.rules import rules_line

_LINE_UPS = {
    "Two, as partners": (0, 2),
    "Two, as opponents": (0, 1),
    "Three": (0, 1, 2),
    "Four": (0, 1, 2, 3),
}
_PLACES = ("First player", "Opponent on the left", "Partner", "Opponent on the right")
_ABOUT = "Pass the game round. Each hand is covered between turns, and your own game waits."

Guests = tuple[str | None, ...]


def share_device(session: Session, request: Request) -> Answer:
    """The last seating, with any change of who plays or of a name."""
    state = session.state
    guests = state.guests or _lined_up("Two, as partners", ())
    if request.has("line_up"):
        guests = _lined_up(request.text("line_up"), guests)
    if request.has("name"):
        seat, name = request.number("seat"), plain_text(request.text("name"), LONGEST_NAME)
        guests = tuple(
            name if at == seat and it is not None else it for at, it in enumerate(guests)
        )
    state = (
        replace(state, guests=guests) if request.has("line_up") or request.has("name") else state
    )
    return Answer(session.at(state), _screen(state, guests))


def deal_together(session: Session, request: Request) -> Answer:
    state = session.state
    guests = state.guests or _lined_up("Two, as partners", ())
    game = Game.start(draw_number(request.text("entropy")), state.next_rules)
    together = Playthrough(game, people=_people(guests), names=_names(state, guests))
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


def _lined_up(line_up: str, before: Guests) -> Guests:
    """Those who have given their names keep them."""
    if line_up not in _LINE_UPS:
        raise MalformedError(f"there is no seating called {quoted(line_up)}")
    seats = _LINE_UPS[line_up]
    kept, given = dict(enumerate(before)), [name for name in before if name is not None]
    if len(seats) == len(given):
        kept = dict(zip(seats, given, strict=True))
    return tuple(kept.get(seat) or "" if seat in seats else None for seat in SEATS)


def _people(guests: Guests) -> tuple[Seat, ...]:
    return tuple(seat for seat, name in enumerate(guests) if name is not None or seat == OWNER)


def _names(state: State, guests: Guests) -> tuple[str, ...]:
    """No two are alike, as the cover goes by name."""
    people, names = _people(guests), dict[Seat, str]()
    for seat in sorted(SEATS, key=lambda each: each not in people):
        own = state.names[seat] if seat not in people or seat == OWNER else ""
        numbered = f"Player {people.index(seat) + 1}" if seat in people else NAMES[seat]
        wishes = (guests[seat], own, numbered, *NAMES, *(f"Player {n}" for n in range(1, 9)))
        taken = {"", NAMES[OWNER].casefold(), *(name.casefold() for name in names.values())}
        names[seat] = next(it for it in wishes if it is not None and it.casefold() not in taken)
    return tuple(names[seat] for seat in SEATS)


def _screen(state: State, guests: Guests) -> Screen:
    people, names = _people(guests), _names(state, guests)
    line_ups = [
        Option(label, send("share_device", line_up=label), seats == people)
        for label, seats in _LINE_UPS.items()
    ]
    fields = [
        Field(_PLACES[seat], "name", "Save", send("share_device", seat=seat))
        if seat in people
        else None
        for seat in (0, 2, 1, 3)
    ]
    teams = "{} and {} play {} and {}.".format(*names[::2], *names[1::2])
    parts: Parts = [
        Choice("Who is playing", line_ups, _ABOUT),
        *fields,
        Text(teams, "callout"),
        Text(f"{rules_line(state.next_rules)} House rules are in Settings.", "soft"),
    ]
    begun = state.find(SharedDevice)
    deal = Button("Deal the cards", send("deal_together"), look="primary", focus=True)
    carry_on = Button("Carry on", send("resume", kind_key=SharedDevice.key))
    foot = Buttons([carry_on if begun and begun.is_under_way else None, deal])
    return Screen("share_device", "Share this device", parts, foot, size="tall")
