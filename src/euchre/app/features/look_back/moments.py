"""Decisions in a list, each of which opens with a tap."""

from collections.abc import Iterable, Mapping

from euchre.app.features.look_back.place import Place, people_of
from euchre.app.features.look_back.study import HandStudy
from euchre.coach.judging import Judgement, Verdict
from euchre.ui.parts import (
    Choice,
    Item,
    Option,
    Progress,
    Span,
    Words,
)
from euchre.words import look_back as words
from euchre.words.phrases import capitalised

Studies = Mapping[int, HandStudy]
"""By the hand's index."""


def judging(studies: Iterable[HandStudy]) -> Progress | None:
    counts = [(len(each.judged), len(each.waiting)) for each in studies]
    done, left = sum(done for done, _ in counts), sum(left for _, left in counts)
    return Progress("The coach is going over the play…", done, done + left) if left else None


def moment(place: Place, judgement: Judgement, heading: str) -> Item:
    """One decision of the hand at `place`, which opens with a tap."""
    badge = Span("Good", "good", icon="tick") if judgement.verdict is Verdict.GOOD else None
    done = capitalised(heading + words.what_was_done(judgement, place.voice))
    told: Words = [Span(done, "strong"), " ", words.why_it_mattered(judgement)]
    return Item(told, place.about_hand("look_back", move=len(judgement.view.table.moves)), badge)


def moments(place: Place, studies: Studies, chosen: list[Judgement]) -> list[Item]:
    return [
        moment(place._replace(hand=index), each, f"hand {study.record.hands_played + 1}: ")
        for index, study in studies.items()
        for each in study.judgements
        if each in chosen
    ]


def whose(place: Place) -> Choice | None:
    people, names = people_of(place.source), place.source.voice.names
    options = [
        Option(names[seat], place._replace(seat=seat).send("look_back"), seat == place.seat)
        for seat in people
    ]
    return Choice("Look back for", options) if len(people) > 1 else None
