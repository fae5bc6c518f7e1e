"""The coach's word on one finished hand, worked out a little at each request."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.app.model.playthrough import Notes
from euchre.coach.judging import Verdict
from euchre.coach.review import can_explain, decisions
from euchre.game.record import HandRecord
from euchre.game.table import Phase
from euchre.words import review, story
from euchre.words.phrases import capitalised
from euchre.words.voice import Voice

_PLAYED_OUT = "The rest of the tricks were certain, so the hand played itself out."


class Step(NamedTuple):
    """The deal, or one move. Step n shows the table after n moves."""

    section: str
    text: str
    can_ask_why: bool = False


class Study(NamedTuple):
    record: HandRecord
    voice: Voice
    notes: Notes
    steps: tuple[Step, ...]
    transcript: str
    decisions: tuple[int, ...]
    """The steps to be judged."""
    judgements: Mapping[int, review.Remark]
    reasons: Mapping[int, str]
    """The answers to "Why?", by step."""

    @classmethod
    def of(cls, record: HandRecord, voice: Voice, notes: Notes) -> "Study":
        # In someone else's game, every player's decisions are of interest.
        judged = tuple(move + 1 for move in decisions(record, voice.reader) if notes.chosen(move))
        transcript = story.transcript(record, voice)
        return cls(record, voice, notes, _steps(record, voice), transcript, judged, {}, {})

    @property
    def unjudged(self) -> list[int]:
        return [step for step in self.decisions if step not in self.judgements]

    @property
    def first_costly(self) -> int:
        """Where the review opens. A game played here was marked as it went, so this is known."""
        marked = (mark.move + 1 for mark in self.notes.marks if mark.costly)
        judged = (s for s, each in self.judgements.items() if each.verdict is Verdict.COSTLY)
        return min((*marked, *judged), default=0)

    def judged_further(self, shown: int) -> "Study":
        """With one more decision judged: the one on show, if that is waiting."""
        due = [shown] if shown in self.unjudged else self.unjudged[:1]
        judged = {step: review.remark_on(self.record, step - 1, self.voice) for step in due}
        return self._replace(judgements={**self.judgements, **judged})

    def explained(self, step: int) -> "Study":
        was_chosen = self.notes.chosen(step - 1)
        reason = review.why(self.record, step - 1, self.voice) if was_chosen else _PLAYED_OUT
        return self._replace(reasons={**self.reasons, step: reason})


def _steps(record: HandRecord, voice: Voice) -> tuple[Step, ...]:
    table = record.table_at(0)
    steps = [
        Step(
            "The deal",
            f"{capitalised(voice.name(table.dealer))} dealt, and turned up the {table.up.name}.",
        )
    ]
    for move, (seat, action) in enumerate(record.moves):
        remarks = (f"Note in the file: {n.text}" for n in record.comments if n.move == move)
        section = f"Trick {len(table.tricks) + 1}" if table.phase is Phase.PLAY else "Bidding"
        text = " ".join([story.told(record, move, voice), *remarks])
        can_ask = seat != voice.reader and can_explain(record, move)
        steps.append(Step(section, text, can_ask))
        table = table.after(action)
    return tuple(steps)
