"""What leads the player through a lesson or a drill. Neither is loaded until it is on the table."""

from typing import TYPE_CHECKING, Protocol

from euchre.app.playthrough import Kind, Playthrough
from euchre.game.actions import Action

if TYPE_CHECKING:
    from euchre.app.scene.note import Note
    from euchre.app.session import Answer, Session
    from euchre.app.state import State


class Guide(Protocol):
    def fits(self, playthrough: Playthrough) -> bool:
        """Whether a saved position is one that it can lead on from."""

    def note(self, state: "State") -> "Note":
        """What it has to say about the position."""

    def cue(self, state: "State") -> str | None:
        """What to read out when the table has changed, in place of the usual prompt."""

    def hint(self, session: "Session") -> "Answer | None":
        """None leaves it to the coach."""

    def moved(self, session: "Session", action: Action) -> "Answer":
        """Its answer to a move that the rules allow."""


def guide_of(playthrough: Playthrough) -> Guide | None:
    if playthrough.kind is Kind.LESSON:
        from euchre.app.learn import teacher

        return teacher
    if playthrough.kind is Kind.DRILL:
        from euchre.app.learn import drills

        return drills
    return None
