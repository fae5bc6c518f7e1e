"""The notes that belong to a position, as against those that answer a command."""

from euchre.app.model.playthrough import Stop
from euchre.app.model.state import State
from euchre.app.table.result import ways_back
from euchre.game.actions import GoUnder
from euchre.game.table import winning
from euchre.ui.cards import face_of
from euchre.ui.notes import Note, corner, cross, headed
from euchre.ui.parts import Button, Buttons, Cards, Text, send
from euchre.ui.terms import tappable


def standing_note(state: State) -> Note | None:
    playthrough = state.playthrough
    if playthrough.scored:
        return None
    if playthrough.stop:
        return _stopped(playthrough.stop)
    note = state.activity.note(state) or _cards_shown(state) or _banner(state)
    if note and (home := ways_back(state)[1:]):
        return note._replace(parts=[*note.parts, Buttons(home)])
    return note


def last_trick(state: State) -> Note | None:
    """The page shows it by itself, since Python may be a move ahead."""
    playthrough, names = state.playthrough, state.seating.names
    if not playthrough.gathered:
        return None
    trick, trump = playthrough.gathered[-1], playthrough.table.made.trump
    best = winning(trick, trump)
    faces = [
        face_of(it.card, trump, chosen=it == best)._replace(caption=names[it.seat]) for it in trick
    ]
    return Note("Last trick", [Cards("Cards played", faces, trump)], cross("last trick", None))


def _stopped(stop: Stop) -> Note:
    undo, keep = send("take_back"), send("play_on")
    if stop.held:
        undo, keep = keep, send("move", action=str(stop.held), confirmed=True)
    buttons = Buttons([Button("Take it back", undo, look="primary"), Button("Play on", keep)])
    words = headed("That was costly.", tappable(stop.text, stop.idea))
    return Note("Coach", [words, buttons], waits=True)


def _cards_shown(state: State) -> Note | None:
    """The three that another seat has just put under."""
    match state.playthrough.table.moves:
        case [*_, (seat, GoUnder(cards))] if seat != state.voice.reader:
            words = headed(f"{state.voice.does(seat, 'go')} under,", "swapping these:")
            return Note("Going under", [words, Cards("Cards shown", list(map(face_of, cards)))])
    return None


def _banner(state: State) -> Note | None:
    if (banner := state.activity.banner) is None:
        return None
    return Note("Practice", [Text(banner)], corner(ways_back(state)[0].label, "leave"), slim=True)
