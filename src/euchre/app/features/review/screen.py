"""A finished hand, step by step with every card face up, and the coach's word on it."""

from itertools import groupby
from typing import NamedTuple

from euchre.app.features.review.study import Study
from euchre.app.features.share import can_share
from euchre.app.features.sources import Source
from euchre.coach.judging import Verdict
from euchre.game.record import HandRecord
from euchre.game.variant import HAND_SIZE
from euchre.ui.board import board_after
from euchre.ui.parts import (
    Button,
    Buttons,
    Copy,
    Icon,
    Item,
    Items,
    Parts,
    Progress,
    Screen,
    Section,
    Send,
    Span,
    Text,
    send,
)
from euchre.ui.terms import tappable
from euchre.words import review, story

_BADGES = {
    Verdict.GOOD: Span("Good", "good", icon="tick"),
    Verdict.CLOSE: Span("Close", "close", icon="level"),
    Verdict.COSTLY: Span("Costly", "costly", icon="warning"),
}
_WAITING = Span("Judging", "quiet", icon="clock")


class Place(NamedTuple):
    """Where in which review the player is."""

    source: Source
    hand: int
    step: int | None
    """None until the player has chosen one."""
    starred: bool | None = None
    """None where the hand cannot be starred."""

    def send(self, command: str, step: int | None) -> Send:
        return send(command, source=self.source.name, hand=self.hand, step=step)


def can_replay(record: HandRecord) -> bool:
    return all(len(cards) == HAND_SIZE for cards in record.dealt)


def shown_step(study: Study, place: Place) -> int:
    return study.first_costly if place.step is None else min(place.step, len(study.steps) - 1)


def review_screen(study: Study, place: Place) -> Screen:
    source, shown, last = place.source, shown_step(study, place), len(study.steps) - 1
    sections = [
        Section(title, [Items(title, [_move(study, place, s, shown) for s in steps], "lines")])
        for title, steps in groupby(range(last + 1), lambda step: study.steps[step].section)
    ]
    keys = {"ArrowLeft": max(shown - 1, 0), "ArrowRight": shown + 1, "Home": 0, "End": last}
    hand = source.title if source.is_one_hand else f"Hand {study.record.hands_played + 1}"
    return Screen(
        "review",
        f"Review: {hand}",
        [*_overview(study, place), *sections],
        _steppers(study, place, shown),
        board_after(study.record, shown, study.voice.names, faces=source.playthrough is not None),
        refresh=place.send("review", place.step),
        more=place.send("judge", place.step) if study.unjudged else None,
        keys={key: place.send("review", step) for key, step in keys.items()},
        spoken=_spoken(study, shown),
    )


def _overview(study: Study, place: Place) -> Parts:
    source, done, total = place.source, len(study.judgements), len(study.decisions)
    buttons = [
        Button("Play this deal again", place.send("replay", None))
        if can_replay(study.record)
        else None,
        Button("Share", place.send("share", None)) if can_share(source) else None,
        Button("Copy as text", Copy(study.transcript, "The hand is copied.")),
        Button("Star this hand", place.send("star", place.step), "star", pressed=place.starred)
        if place.starred is not None
        else None,
    ]
    gaps = "Only the cards that the file records can be shown. " * (source.playthrough is None)
    return [
        Text(story.ending(study.record, study.voice), "lead"),
        Progress(f"Judging decision {done + 1} of {total}…", done, total)
        if study.unjudged
        else Text(review.summary(study.judgements.values())),
        Buttons(buttons),
        Text(f"{gaps}Tap any move to see it, and to ask why.", "soft"),
    ]


def _move(study: Study, place: Place, step: int, shown: int) -> Item:
    """The move on show opens, with its judgement or the reason for it."""
    judgement = study.judgements.get(step)
    waiting = _WAITING if step in study.decisions else None
    badge = _BADGES[judgement.verdict] if judgement else waiting
    item = Item(study.steps[step].text, place.send("review", step), badge)
    if step != shown:
        return item._replace(by_keys=True)
    parts: list[Text | Buttons] = []
    if judgement and badge:
        label = Span(f"{judgement.label}. ", "strong")
        says_more = judgement.label != badge.text
        parts.append(Text([*[label] * says_more, *tappable(judgement.text, judgement.idea)]))
    if step in study.reasons:
        parts.append(Text(tappable(study.reasons[step])))
    elif study.steps[step].can_ask_why:
        parts.append(Buttons([Button("Why?", place.send("why", step))]))
    return item._replace(current=True, parts=parts)


def _steppers(study: Study, place: Place, shown: int) -> Buttons:
    steps, last = study.steps, len(study.steps) - 1
    ends = [s for s in range(last) if steps[s].section != steps[s + 1].section] + [last]

    def to(step: int, label: str, icon: Icon) -> Button:
        return Button(label, place.send("review", step), icon, disabled=step == shown)

    earlier = max((end for end in ends if end < shown), default=0)
    later = min((end for end in ends if end > shown), default=last)
    buttons = [
        to(earlier, "Previous trick", "skipBack")._replace(look="bare"),
        to(max(shown - 1, 0), "Previous", "back"),
        to(min(shown + 1, last), "Next", "next")._replace(look="primary", focus=True),
        to(later, "Next trick", "skipOn")._replace(look="bare"),
    ]
    return Buttons(buttons, "steps")


def _spoken(study: Study, shown: int) -> str | None:
    if shown == 0:
        return None if study.unjudged else review.summary(study.judgements.values())
    judgement = study.judgements.get(shown)
    verdict = f"{judgement.label}. {judgement.text}" if judgement else ""
    return study.reasons.get(shown) or f"{study.steps[shown].text} {verdict}".strip()
