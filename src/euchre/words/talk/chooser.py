"""Whether anyone speaks now, and which line."""

from collections.abc import Collection
from hashlib import sha256

from euchre.game.chance import Chance
from euchre.game.seats import Seat
from euchre.words.talk import june, rosa, walter
from euchre.words.talk.memory import Memory, Remark
from euchre.words.talk.moment import Moment
from euchre.words.talk.occasions import ALWAYS, Cue, Opening, openings

CHARACTERS = {1: rosa.LINES, 2: walter.LINES, 3: june.LINES}
"""A character goes with its seat and its face, whatever it is named."""

REMEMBERED = 120
"""Lines: about fifteen games to 10, and over three of the longest."""


def chatted(memory: Memory, moment: Moment, computers: Collection[Seat]) -> Memory:
    """The memory once anyone who has something to say has said it.

    A hand has one line at most, and the end of a game always has its own.
    """
    move, last, is_end = len(moment.table.moves), memory.last, moment.result is not None
    if last and last.hand == moment.key and (last.move >= move or not is_end):
        return memory._replace(last=last._replace(line="")) if move < last.move else memory
    chance = Chance(f"talk {moment.key} {move} {memory.heard[-3:]}")
    for opening in openings(moment):
        is_due = opening.chance == ALWAYS
        if not is_due and (chance.below(ALWAYS) >= opening.chance or _repeats(opening, last)):
            continue
        choices = _choices(opening, computers)
        fresh = [(cue, line) for cue, line in choices if digest(line) not in memory.heard]
        if not fresh and is_due and choices:
            fresh = [min(choices, key=lambda choice: memory.heard.index(digest(choice[1])))]
        if fresh:
            cue, line = fresh[chance.below(len(fresh))]
            heard = (*(each for each in memory.heard if each != digest(line)), digest(line))
            return Memory(heard[-REMEMBERED:], Remark(*cue, line, moment.key, move))
    return memory


def digest(line: str) -> str:
    return sha256(line.encode()).hexdigest()[:5]


def _repeats(opening: Opening, last: Remark | None) -> bool:
    return last is not None and any(cue.occasion == last.occasion for cue in opening.cues)


def _choices(opening: Opening, computers: Collection[Seat]) -> list[tuple[Cue, str]]:
    return [
        (cue, line)
        for cue in opening.cues
        if cue.speaker in computers and cue.speaker in CHARACTERS
        for line in CHARACTERS[cue.speaker][cue.occasion]
    ]
