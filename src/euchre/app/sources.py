"""The games that can be looked back on. Commands name one by its `source`."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.app.history.kept import kept_game
from euchre.app.history.shelf import PREFIX, STARS
from euchre.app.playthrough import SIDE_GAMES, SINGLE_HANDS, Kind, Notes, Playthrough
from euchre.app.request import Request
from euchre.app.session import Session
from euchre.game.errors import IllegalActionError, quoted
from euchre.game.record import GameRecord, HandRecord
from euchre.words.dates import long_date


class Source(NamedTuple):
    """A game whose scored hands can be listed, reviewed, replayed, shared and exported."""

    name: str
    title: str
    record: GameRecord
    playthrough: Playthrough | None = None
    """For a game that was played here."""
    remark: str = ""
    """Said first on its score sheet, and when it is shared."""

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

    @property
    def is_one_hand(self) -> bool:
        """Whether it stands alone, with no score sheet."""
        is_practice = self.playthrough is not None and self.playthrough.kind in SINGLE_HANDS
        return is_practice or self.name.startswith(STARS)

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
    state = session.state
    in_play = "practice" if state.playthrough.kind in SIDE_GAMES else "game"
    name = in_play if request.value("source") is None else request.text("source")
    if name == "game":
        remarks = (
            "This is the game that waits while you practise." * bool(state.side),
            "It is practice, and is not counted in Stats." * (state.main.kind is not Kind.COUNTED),
        )
        return Source.played(name, "Scores", state.main, " ".join(filter(None, remarks)))
    if name == "practice" and state.side:
        title = "Scores" if state.side.kind in SIDE_GAMES else "Practice hand"
        return Source.played(name, title, state.side)
    if name.startswith(PREFIX):
        past = kept_game(session, name)
        title = "Starred hand" if name.startswith(STARS) else long_date(past.day)
        remark = f"The opponents were {past.opponents.title()}."
        return Source.played(name, title, past.playthrough(), remark)
    if name == "file" and session.recorded:
        return recorded(session.recorded)
    if name == "file":
        raise IllegalActionError("the recorded game is no longer open: open its file again")
    raise IllegalActionError(f"there is no game {quoted(name)} to go over")
