"""Which events are spoken, for a player who has turned on "Read aloud"."""

from collections.abc import Sequence

from euchre.app.model.state import State
from euchre.ui.reply import GameEvent

_PUBLIC = ("bid", "turn_down", "hand_over", "game_over")
# A hint, a lesson's step, and the cards drawn from the kitty.
_PRIVATE = ("prompt", "under")


def voiced(events: Sequence[GameEvent], state: State) -> Sequence[GameEvent]:
    """The room hears it, so people who share the device hear only what all of them may know."""
    if not state.preferences.read_aloud:
        return events
    spoken = _PUBLIC if len(state.playthrough.people) > 1 else _PUBLIC + _PRIVATE
    return [event | {"aloud": event.get("aloud", event["type"] in spoken)} for event in events]
