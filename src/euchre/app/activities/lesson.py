"""One hand of a lesson: it asks, explains a wrong move, and lets the player try again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from euchre.app.model.activity import Activity, Response
from euchre.app.model.learning import Learning
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import Profile
from euchre.app.teaching.basics import BASICS
from euchre.app.teaching.course import Place, follows_script, place_of
from euchre.app.teaching.script import Exercise, named
from euchre.coach.judging import Verdict, judge
from euchre.formats.fields import Fields
from euchre.game.actions import Action, Call, cards_of
from euchre.ui.dialogs import Question
from euchre.ui.notes import Note, corner, cross, headed
from euchre.ui.parts import Button, Buttons, Part, Parts, Span, Text, send
from euchre.ui.reply import prompt
from euchre.ui.terms import tappable
from euchre.words.choices import title
from euchre.words.phrases import sentence
from euchre.words.reasons import said
from euchre.words.voice import Voice

_CORNER = corner("Leave", "leave")
_RIGHT, _WRONG = "Well done.", "Try again."
_PLAY_ON = "Now play the hand out. Hint will help if you are unsure."
_BASICS_FIRST = "The basics come first."
_SENTENCE = r"[^.?]+[.?]?"
_INSTRUCTION = (
    r"(?i)\?|\b(call|count|discard|expect|go alone|keep|lead|order|pass|pick|play|tap|throw|tick)\b"
)


@dataclass(frozen=True)
class Lesson(Activity):
    basic: int | None = None
    """The step of the basics that has been reached, until the first lesson's hand begins."""

    key = "lesson"
    name = "the lesson"
    is_single = is_guided = True
    uses_aids = False

    @classmethod
    def of(cls, exercise: Exercise) -> Self:
        return cls(Playthrough.single(exercise.start))

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self | None:
        if playthrough.note.claim is not None or not follows_script(playthrough.hand):
            return None
        basic = None if fields.is_null("basic") else fields.count("basic", below=len(BASICS))
        fits = playthrough.halted == _stops(place_of(playthrough.hand))
        return cls(playthrough, basic) if fits else None

    def saved(self) -> Mapping[str, object]:
        return {} if self.basic is None else {"basic": self.basic}

    @property
    def place(self) -> Place:
        return place_of(self.playthrough.hand)

    @property
    def before_leaving(self) -> Question | None:
        if self.playthrough.scored or self.playthrough.halted:
            return None
        text = "Your game is waiting where you left it, and the lesson is in Menu, under Learn."
        return Question("Leave the lesson?", text, "Leave", "Carry on")

    def moved(self, action: Action, profile: Profile) -> Response:
        place, playthrough, v = self.place, self.playthrough, self._voice(profile)
        if objection := self._objection(action, v):
            why, right = objection
            note = _pointing(Note("Lesson", [headed(_WRONG, why)], _CORNER), right)
            return Response(self, False, note, (prompt(f"{_WRONG} {why}", "refuse"),))
        begun = replace(self, basic=None)
        if not place.allowed:
            return Response(begun)
        step, is_last_step = place.step, place.step == place.exercise.steps[-1]
        learning = _with_hand_done(profile.learning, place) if is_last_step else None
        if _stops(place._replace(moves=place.moves + 1)):
            return Response(begun.at(replace(playthrough, halted=True)), learning=learning)
        if step.meanwhile is not None or playthrough.after(action).players_turn:
            return Response(begun, learning=learning)
        text = f"{step.why} {_PLAY_ON}" if is_last_step else step.why
        go_on = Buttons([Button("Continue", send("close_note"), look="primary")])
        note = _note(_RIGHT, text, v, go_on)._replace(waits=True)
        return Response(begun, True, note, (prompt(named(f"{_RIGHT} {text}", v)),), learning)

    def hint(self, profile: Profile) -> Response | None:
        if self.playthrough.halted or self.basic is not None:
            return Response(self, events=(prompt(self.cue(profile) or ""),))
        if not self._is_asking:
            return None
        allowed, why = self.place.allowed, named(self.place.step.why, self._voice(profile))
        heading = title(allowed[0], self.playthrough.view)
        note = Note("Hint", [headed(heading, why)], cross("hint"), advice=allowed[0])
        return Response(self, note=note, events=(prompt(f"Hint: {heading} {why}"),))

    def note(self, profile: Profile) -> Note:
        place, step, v = self.place, self.place.step, self._voice(profile)
        if self.basic is not None:
            buttons = [
                Button("Carry on", send("basics", step=self.basic), look="primary"),
                Button("Skip them", send("basics", step=len(BASICS))),
            ]
            return Note("Lesson", [Text(_BASICS_FIRST), Buttons(buttons)], _CORNER, waits=True)
        if self.playthrough.halted:
            return _note(_RIGHT, step.why, v, Buttons([_onward(place)]))._replace(waits=True)
        if self._is_asking:
            asked = _note(sentence(step.title), step.question, v)
            return _pointing(asked, place.allowed) if step.is_shown else asked
        if (last := _just_now(place).step).meanwhile:
            return _note(sentence(last.title), last.meanwhile, v)
        return Note("Lesson", [Text(place.lesson.title)], _CORNER, slim=True)

    def cue(self, profile: Profile) -> str | None:
        return (text := self._cue) and named(text, self._voice(profile))

    @property
    def _cue(self) -> str | None:
        playthrough, place = self.playthrough, self.place
        if self.basic is not None:
            return BASICS[self.basic].text
        if playthrough.scored:
            return place.exercise.closing
        if playthrough.halted:
            return f"{_RIGHT} {place.step.why}"
        if self._is_asking:
            return place.step.question
        has_just_moved = playthrough.table.moves[-1].seat == playthrough.eyes
        return _just_now(place).step.meanwhile if has_just_moved else None

    @property
    def scripted(self) -> Action | None:
        return next(iter(self.place.allowed), None)

    @property
    def is_narrating(self) -> bool:
        return bool(_just_now(self.place).step.meanwhile)

    def result_parts(self, profile: Profile) -> Parts:
        return [Text(named(self.place.exercise.closing or "", self._voice(profile)))]

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        return [_onward(self.place), Button("Leave", send("leave"))]

    @property
    def _is_asking(self) -> bool:
        return bool(self.place.allowed) and self.playthrough.players_turn

    def _voice(self, profile: Profile) -> Voice:
        return profile.seating_at(self.playthrough).voice

    def _objection(self, action: Action, voice: Voice) -> tuple[str, tuple[Action, ...]] | None:
        """Why a move is turned back, and the moves that would do."""
        place, view = self.place, self.playthrough.view
        if action in place.allowed:
            return None
        if place.allowed:
            why = named(place.step.why, voice)
            if isinstance(action, Call) and Call(action.suit, not action.alone) in place.allowed:
                why = f"{'Untick' if action.alone else 'Tick'} Go alone first. {why}"
            return why, place.allowed
        judgement = judge(view, action)
        if judgement.verdict is not Verdict.COSTLY:
            return None
        why = f"{said(judgement.reason, view, voice)} {title(judgement.best, view)}"
        return why, (judgement.best,)


def _with_hand_done(learning: Learning, place: Place) -> Learning:
    key = place.lesson.key
    hands = {lesson: done for lesson, done in learning.hands.items() if lesson != key}
    if not place.is_last:
        return learning._replace(hands=hands | {key: place.number})
    return learning._replace(hands=hands, lessons=tuple(dict.fromkeys((*learning.lessons, key))))


def _stops(place: Place) -> bool:
    return place.exercise.closing is None and not place.allowed


def _just_now(place: Place) -> Place:
    return place._replace(moves=max(place.moves - 1, 0))


def _onward(place: Place) -> Button:
    label = "Finish" if place.is_last else "Next hand"
    command = send("lesson", lesson=place.lesson.key, hand=place.number)
    return Button(label, command, look="primary")


def _pointing(note: Note, moves: tuple[Action, ...]) -> Note:
    return note._replace(advice=moves[0], cards=sum(map(cards_of, moves), ()))


def _note(heading: str, text: str, voice: Voice, *more: Part) -> Note:
    """No word of an instruction is a link, or a newcomer would tap it instead of the table."""
    words: list[str | Span] = []
    for each in re.findall(_SENTENCE, text):
        runs = [each] if re.search(_INSTRUCTION, each) else tappable(each)
        words += (named(run, voice) if isinstance(run, str) else run for run in runs)
    return Note("Lesson", [headed(named(heading, voice), words), *more], _CORNER)
