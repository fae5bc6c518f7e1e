"""The games that can be looked back on. Commands name one by its `source`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from euchre.app.playthrough import Kind, Notes, Playthrough
from euchre.app.request import Request
from euchre.app.screens.parts import Button
from euchre.app.session import Session
from euchre.game.errors import IllegalActionError, quoted
from euchre.game.record import GameRecord, HandRecord


class Source(NamedTuple):
    """A game whose scored hands can be listed, reviewed, replayed, shared and exported."""

    name: str
    title: str
    record: GameRecord
    playthrough: Playthrough | None = None
    """For a game that was played here."""
    remark: str = ""
    """Said first on its score sheet, and when it is shared."""
    hand_button: Callable[[int], Button] | None = None
    """One more thing to offer in the review of a hand."""

    @classmethod
    def played(cls, name: str, title: str, playthrough: Playthrough, remark: str = "") -> "Source":
        """Only a scored hand is ever laid open."""
        hands = playthrough.scored_hands
        game = playthrough.game
        record = GameRecord(game.rules, hands, initial_score=game.hands[0].score)
        return cls(name, title, record, playthrough, remark)

    @property
    def names(self) -> Sequence[str]:
        return self.record.names

    def hand(self, index: int) -> HandRecord:
        hands = self.record.hands
        if index < len(hands) and (hand := hands[index]):
            return hand
        raise IllegalActionError(f"there is no finished hand {index + 1} to go over")

    def notes(self, index: int) -> Notes:
        return self.playthrough.notes[index] if self.playthrough else Notes()


def recorded(game: GameRecord) -> Source:
    return Source("file", "Recorded game", game)


def source_of(session: Session, request: Request) -> Source:
    """The game that a request names, or else the game in play."""
    name = "game" if request.value("source") is None else request.text("source")
    state = session.state
    if name == "game":
        remarks = (
            "This is the game that waits while you practise." * bool(state.side),
            "It is practice, and is not counted in Stats." * (state.main.kind is not Kind.COUNTED),
        )
        return Source.played(name, "Scores", state.main, " ".join(filter(None, remarks)))
    if name == "practice" and state.side:
        return Source.played(name, "Practice hand", state.side)
    if name == "file" and session.recorded:
        return recorded(session.recorded)
    if name == "file":
        raise IllegalActionError("the recorded game is no longer open: open its file again")
    raise IllegalActionError(f"there is no game {quoted(name)} to go over")
