"""Settings → Names."""

from dataclasses import replace

from euchre.app.model.names import LONGEST, distinct_names
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.game.seats import NAMES
from euchre.ui.parts import Box, Button, Buttons, Form, GoBack, Parts, Screen, Text, send
from euchre.words.voice import Voice

_LABELS = {0: "Your name", 2: "Your partner", 1: "On your left", 3: "On your right"}
_ABOUT = (
    f"Up to {LONGEST} characters. Two alike are numbered. An empty box, or a word such as “You”, "
    "leaves the usual name."
)
_DONE = Buttons([Button("Done", GoBack(), look="primary")])


def names(session: Session, request: Request) -> Answer:
    """The screen, after any names that have been typed into it."""
    typed = [
        request.text(_key(seat)) if request.has(_key(seat)) else name * (name != NAMES[seat])
        for seat, name in enumerate(session.state.names)
    ]
    state = replace(session.state, names=distinct_names(typed))
    boxes = [Box(it, _key(seat), typed[seat], NAMES[seat], LONGEST) for seat, it in _LABELS.items()]
    v = Voice(state.names)
    parts: Parts = [
        Form(boxes, send("names")),
        Text(f"{v.team_label(0)} play against {v.team_label(1)}.", "callout"),
        Text(_ABOUT, "soft"),
    ]
    return Answer(session.at(state), Screen("names", "Names", parts, _DONE))


def _key(seat: int) -> str:
    return f"name_{seat}"
