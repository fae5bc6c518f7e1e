"""One move by any seat: what the coach makes of it, and every other choice."""

from euchre.app.features.look_back.place import Place
from euchre.app.teaching.choices import KNOWING, choices_parts
from euchre.coach.judging import Verdict, judge
from euchre.coach.review import view_of
from euchre.game.errors import IllegalActionError
from euchre.game.record import HandRecord
from euchre.game.table import Phase, Table
from euchre.game.view import View
from euchre.ui.board import board_at
from euchre.ui.parts import Button, Buttons, Icon, Parts, Screen, Send, Span, Text
from euchre.ui.terms import tappable
from euchre.words import story
from euchre.words.review import remark

_BADGES = {
    Verdict.GOOD: Span("", "good", icon="tick"),
    Verdict.CLOSE: Span("", "close", icon="level"),
    Verdict.COSTLY: Span("", "costly", icon="warning"),
}
_UNKNOWN = "The record does not show enough of this player’s cards to judge the move."
_PLAYED_OUT = "The rest of the tricks were certain, so the hand played itself out."
_FORCED = "There was no other choice."


def seen_at(record: HandRecord, move: int) -> View:
    """What the mover saw. Raises IllegalActionError."""
    if (view := view_of(record, checked(record, move))) is None:
        raise IllegalActionError(_UNKNOWN)
    return view


def checked(record: HandRecord, move: int) -> int:
    if move >= len(record.moves):
        raise IllegalActionError(f"this hand has no move {move + 1}")
    return move


def decision_screen(place: Place, move: int) -> Screen:
    record, voice = place.record, place.voice
    view, told = view_of(record, checked(record, move)), story.told(record, move, voice)
    spoken, said = _said(place, record, move, view)
    notes = (f"Note in the file: {each.text}" for each in record.comments if each.move == move)
    further = [
        Button("Play from here", place.about_hand("play_from_here", move=move), "cards"),
        Button(KNOWING, place.about_hand("known_then", move=move)) if view else None,
        Button("The whole hand", place.about_hand("look_back")),
    ]
    parts = [Text(told, "lead"), *said, Buttons(further), *(Text(n, "callout") for n in notes)]
    stages = [_stage(table) for table, _ in record.table.history()]
    last = len(stages) - 1
    keys = {
        "ArrowLeft": max(move - 1, 0),
        "ArrowRight": min(move + 1, last),
        "Home": 0,
        "End": last,
    }
    hand = "" if place.source.is_one_hand else f"Hand {record.hands_played + 1}: "
    return Screen(
        "decision",
        hand + (stages[move] if hand else stages[move].capitalize()),
        parts,
        _steppers(place, stages, move),
        board_at(record, move, voice.names, faces=place.has_faces),
        keys={key: _step(place, to) for key, to in keys.items()},
        spoken=f"{told} {spoken}",
    )


def _said(place: Place, record: HandRecord, move: int, view: View | None) -> tuple[str, Parts]:
    """In words alone, and as parts."""
    was_chosen = place.is_experts or place.source.notes(place.hand).chosen(move)
    if view is None or not was_chosen or len(view.legal) == 1:
        text = _UNKNOWN if view is None else _FORCED if was_chosen else _PLAYED_OUT
        return text, [Text(text), None, None]
    action = record.moves[move].action
    said = remark(judge(view, action), place.voice)
    badge = _BADGES[said.verdict]._replace(text=said.label)
    choices = choices_parts(
        view,
        place.level_against(view.seat),
        lambda other: place.about_hand("why_not_then", move=move, action=str(other)),
        action,
    )
    return f"{said.label}. {said.text}", [
        Text([badge, " ", *tappable(said.text, said.idea)]),
        *choices,
    ]


def _stage(table: Table) -> str:
    return f"trick {len(table.tricks) + 1}" if table.phase is Phase.PLAY else "bidding"


def _step(place: Place, move: int) -> Send:
    return place.about_hand("look_back", move=move)


def _steppers(place: Place, stages: list[str], shown: int) -> Buttons:
    last, starts = len(stages) - 1, sorted(set(map(stages.index, stages)))

    def to(move: int, label: str, icon: Icon) -> Button:
        return Button(label, _step(place, move), icon, disabled=move == shown)

    earlier = max((start for start in starts if start < shown), default=0)
    later = min((start for start in starts if start > shown), default=last)
    buttons = [
        to(earlier, "Previous trick", "skipBack")._replace(look="bare"),
        to(max(shown - 1, 0), "Previous", "back"),
        to(min(shown + 1, last), "Next", "next")._replace(look="primary", focus=True),
        to(later, "Next trick", "skipOn")._replace(look="bare"),
    ]
    return Buttons(buttons, "steps")
