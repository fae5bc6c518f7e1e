"""The coach's word on each hand of a game, worked out a little at each request."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from euchre.app.model.playthrough import Notes
from euchre.coach.again import completed, with_the_expert
from euchre.coach.inquiry import closeness
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.coach.review import decisions, view_of
from euchre.game.hand import Hand
from euchre.game.record import HandRecord
from euchre.game.seats import Seat
from euchre.game.view import View

# Few enough that a tap which arrives meanwhile is not kept waiting.
_CHOICES_A_STEP = 2


class HandStudy(NamedTuple):
    """Of one seat's play."""

    record: HandRecord
    seat: Seat
    notes: Notes
    waiting: tuple[tuple[int, View], ...]
    judged: Mapping[int, Judgement]
    """By move."""
    played: Hand | None
    """The hand with every card known, if it is over and can be."""
    experts: Hand | None
    """The same cards with the Expert in the seat, as far as that has been played."""

    @classmethod
    def of(cls, record: HandRecord, seat: Seat, notes: Notes) -> "HandStudy":
        """Marks made during play spare judging a decision again."""
        chosen = filter(notes.chosen, decisions(record, seat))
        views = {move: view for move in chosen if (view := view_of(record, move))}
        actions, judged = record.actions, {}
        for mark in notes.marks:
            if (view := views.get(mark.move)) and (mark.best or not mark.costly):
                verdict = Verdict.GOOD if mark.cost < closeness(view) else Verdict.CLOSE
                verdict, action = Verdict.COSTLY if mark.costly else verdict, actions[mark.move]
                best = mark.best or action
                judged[mark.move] = Judgement(view, action, best, verdict, mark.cost, 0, mark.kept)
        waiting = tuple((move, view) for move, view in views.items() if move not in judged)
        played = completed(record) if record.points else None
        return cls(record, seat, notes, waiting, judged, played, played and played.rewound())

    @property
    def judgements(self) -> list[Judgement]:
        """In order. A move that followed a hint earns no praise."""
        return [
            each._replace(stake=0) if move in self.notes.hinted else each
            for move, each in sorted(self.judged.items())
        ]

    @property
    def is_compared(self) -> bool:
        return self.experts is None or self.experts.over

    def judged_further(self) -> "HandStudy":
        due, actions = self.waiting[:_CHOICES_A_STEP], self.record.actions
        judged = {move: judge(view, actions[move]) for move, view in due}
        return self._replace(waiting=self.waiting[len(due) :], judged={**self.judged, **judged})

    def compared_further(self) -> "HandStudy":
        if not (self.played and self.experts):
            return self
        level = self.notes.opponents
        hand = with_the_expert(self.experts, self.played, self.seat, level, _CHOICES_A_STEP)
        return self._replace(experts=hand)


class Study(NamedTuple):
    """It is kept for the visit, and holds the hands of one game."""

    source: str = ""
    hands: Mapping[tuple[int, Seat], HandStudy] = {}
    """By the hand's index and the seat."""

    def having(self, hands: Iterable[tuple[int, HandStudy]]) -> "Study":
        changed = {(index, each.seat): each for index, each in hands}
        return self._replace(hands={**self.hands, **changed})
