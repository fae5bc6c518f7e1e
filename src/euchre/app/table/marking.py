"""Marking the player's decisions as the game goes, so that no figure waits on a review."""

from euchre.app.model.playthrough import Mark, Playthrough
from euchre.coach.judging import Verdict, judge
from euchre.coach.review import decisions
from euchre.game.record import HandRecord


def marked(playthrough: Playthrough) -> Playthrough:
    """With a mark for each decision of a person's in this hand that lacks one."""
    if playthrough.is_single:
        return playthrough
    record, note = playthrough.hand, playthrough.note
    done = {mark.move for mark in note.marks}
    theirs = sorted(move for seat in playthrough.people for move in decisions(record, seat))
    due = [move for move in theirs if move not in done and note.chosen(move)]
    return playthrough.noted(
        note._replace(marks=(*note.marks, *(_mark(record, move) for move in due)))
    )


def _mark(record: HandRecord, move: int) -> Mark:
    seat, action = record.moves[move]
    judged = judge(record.view_at(move, seat), action)
    if judged.verdict is not Verdict.COSTLY:
        return Mark(move, judged.cost, kept=judged.stake)
    return Mark(move, judged.cost, judged.swing, costly=True, best=judged.best, idea=judged.idea)
