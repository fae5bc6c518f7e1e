"""A finished hand, step by step with every card face up, and the coach's word on it."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.app.json_data import Json
from euchre.app.playthrough import Notes
from euchre.app.scene.cards import card_json, sorted_hand, trick_json, trump_of
from euchre.coach import review, story
from euchre.game.cards import Cards
from euchre.game.record import HandRecord
from euchre.game.seats import NAMES, SEATS
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.words.names import PLAYER

_PLAYED_OUT = "The rest of the tricks were certain, so the hand played itself out."


class Subject(NamedTuple):
    """The hand under review."""

    source: str
    hand: int
    record: HandRecord
    names: tuple[str, ...] = NAMES
    notes: Notes = Notes()

    @property
    def can_replay(self) -> bool:
        return all(len(cards) == HAND_SIZE for cards in self.record.dealt)


class Study(NamedTuple):
    """A review as far as it has been worked out. Each request adds a little."""

    subject: Subject
    steps: tuple[Json, ...]
    decisions: tuple[int, ...]
    judgements: tuple[review.Judgement, ...]
    """For the first few of `decisions`."""
    reasons: Mapping[int, str]
    """The answers to "Why?", by move."""

    @classmethod
    def of(cls, subject: Subject) -> "Study":
        # In someone else's game, every player's decisions are of interest.
        seat = subject.names.index(NAMES[PLAYER]) if NAMES[PLAYER] in subject.names else None
        decisions = tuple(filter(subject.notes.chosen, review.decisions(subject.record, seat)))
        return cls(subject, _steps(subject, decisions), decisions, (), {})

    def judged_further(self) -> "Study":
        due = self.decisions[len(self.judgements) :][:1]
        judged = (review.judge(self.subject.record, move, self.subject.names) for move in due)
        return self._replace(judgements=(*self.judgements, *judged))

    def explained(self, move: int) -> "Study":
        subject = self.subject
        was_chosen = subject.notes.chosen(move)
        reason = review.why(subject.record, move, subject.names) if was_chosen else _PLAYED_OUT
        return self._replace(reasons={**self.reasons, move: reason})

    def to_json(self) -> Json:
        subject = self.subject
        record, names = subject.record, subject.names
        judgements = {
            move: {"grade": judged.verdict, "label": judged.label, "text": judged.text}
            for move, judged in zip(self.decisions, self.judgements, strict=False)
        }
        steps = [
            step | {"judgement": judgements.get(move), "why": self.reasons.get(move)}
            for move, step in enumerate(self.steps, start=-1)
        ]
        done, total = len(self.judgements), len(self.decisions)
        return {
            "ref": {"source": subject.source, "hand": subject.hand},
            "title": "Practice hand"
            if subject.source == "practice"
            else f"Hand {subject.hand + 1}",
            "text": story.ending(record, names),
            "names": names,
            "dealer": record.table.dealer,
            "steps": steps,
            "progress": {"done": done, "total": total},
            "verdict": review.summary(self.judgements) if done == total else None,
            "transcript": story.transcript(record, names),
            "canReplay": subject.can_replay,
        }


def _steps(subject: Subject, decisions: tuple[int, ...]) -> tuple[Json, ...]:
    record, names = subject.record, subject.names
    table = record.table_at(0)
    deal = f"{names[table.dealer]} dealt, and turned up the {table.up.name}."
    words: Json = {
        "section": "The deal",
        "seat": None,
        "text": deal,
        "judged": False,
        "canAskWhy": False,
    }
    steps = [_layout(record, table) | words]
    for move, (seat, action) in enumerate(record.moves):
        remarks = (
            f"Note in the file: {note.text}" for note in record.comments if note.move == move
        )
        words = {
            "section": f"Trick {len(table.tricks) + 1}" if table.phase is Phase.PLAY else "Bidding",
            "seat": seat,
            "text": " ".join([story.told(record, move, names), *remarks]),
            "judged": move in decisions,
            "canAskWhy": names[seat] != NAMES[PLAYER] and review.can_explain(record, move),
        }
        table = table.after(action)
        steps.append(_layout(record, table) | words)
    return tuple(steps)


def _layout(record: HandRecord, table: Table) -> Json:
    """Where every known card lies."""
    trump = trump_of(table)
    discard = record.discard if table.phase in (Phase.PLAY, Phase.OVER) else None
    kitty = record.kitty[1:] if table.picked_up else record.kitty

    def shown(cards: Cards) -> list[Json]:
        return [card_json(card, trump) for card in cards]

    views = (View(table, seat, record.dealt[seat], discard=discard) for seat in SEATS)
    return {
        "hands": [shown(sorted_hand(view)) for view in views],
        "kitty": shown((*kitty, discard) if discard else kitty),
        "trick": trick_json(table.trick or (table.tricks[-1] if table.tricks else ()), table),
        "trump": trump,
        "sittingOut": next(filter(table.sits_out, SEATS), None),
        "tricks": table.tricks_won,
    }
