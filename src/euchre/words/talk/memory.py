"""What has been said lately. It is saved, so that a line does not soon come round again."""

from typing import NamedTuple

from euchre.game.seats import Seat
from euchre.game.table import Phase
from euchre.words.talk.moment import Moment

_ADDRESS = ", {name}"


class Remark(NamedTuple):
    occasion: str
    speaker: Seat
    to: Seat
    line: str
    """Empty once what it spoke of has been taken back."""
    hand: str
    """The key of the hand in which it was said."""
    move: int
    """How many moves had been made."""

    def worded(self, name: str | None) -> str:
        """With the name of the seat that is addressed, if it has one."""
        return self.line.replace(_ADDRESS, f", {name}" if name else "")

    def lingers(self, moment: Moment) -> bool:
        """Whether it is still on show: for a trick's worth of moves, or with the hand's result."""
        table = moment.table
        moves = 1 if table.phase is Phase.OVER else table.trick_size
        is_lately = self.hand == moment.key and 0 <= len(table.moves) - self.move < moves
        return is_lately and bool(self.line)


class Memory(NamedTuple):
    heard: tuple[str, ...] = ()
    """A short digest of each line, the oldest first."""
    last: Remark | None = None
