"""One hand of a lesson: it asks, explains a wrong move, and lets the player try again."""

from dataclasses import replace
from typing import Self

from euchre.app.model.activity import Activity, Response
from euchre.app.model.learning import Learning
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import Profile
from euchre.app.teaching.course import Place, follows_script, place_of
from euchre.app.teaching.script import Exercise
from euchre.coach.judging import Verdict, judge
from euchre.formats.fields import Fields
from euchre.game.actions import Action, Call
from euchre.game.cards import parse_cards
from euchre.ui.dialogs import Question
from euchre.ui.notes import Note, corner, cross, headed
from euchre.ui.parts import Button, Buttons, Part, Parts, Span, Text, send
from euchre.ui.reply import prompt
from euchre.ui.terms import tappable
from euchre.words.choices import title
from euchre.words.phrases import sentence
from euchre.words.reasons import said

_CORNER = corner("Leave", "leave")
_RIGHT, _WRONG = "Well done.", "Try again."
_NOT_ALONE = "Leave Go alone unticked."
_PLAY_ON = "Now play the hand out. Hint will help if you are unsure."


class Lesson(Activity):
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
        return (
            cls(playthrough) if playthrough.halted == _stops(place_of(playthrough.hand)) else None
        )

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
        place, playthrough = self.place, self.playthrough
        if why := self._objection(action, profile):
            return Response(self, False, _note(_WRONG, why), (prompt(f"{_WRONG} {why}", "refuse"),))
        if not place.allowed:
            return Response(self)
        step, is_last_step = place.step, place.step == place.exercise.steps[-1]
        learning = _with_hand_done(profile.learning, place) if is_last_step else None
        if _stops(place._replace(moves=place.moves + 1)):
            return Response(self.at(replace(playthrough, halted=True)), learning=learning)
        if step.meanwhile is not None or playthrough.after(action).players_turn:
            return Response(self, learning=learning)
        text = f"{step.why} {_PLAY_ON}" if is_last_step else step.why
        go_on = Buttons([Button("Continue", send("close_note"), look="primary")])
        note = _note(_RIGHT, text, go_on)._replace(waits=True)
        return Response(self, True, note, (prompt(f"{_RIGHT} {text}"),), learning)

    def hint(self, profile: Profile) -> Response | None:
        if self.playthrough.halted:
            return Response(self)
        if not self._is_asking:
            return None
        action, why = self.place.allowed[0], self.place.step.why
        heading = title(action, self.playthrough.view)
        note = Note("Hint", [headed(heading, _with_terms(why))], cross("hint"), advice=action)
        return Response(self, note=note, events=(prompt(f"Hint: {heading} {why}"),))

    def note(self, profile: Profile) -> Note:
        place, step = self.place, self.place.step
        if self.playthrough.halted:
            return _note(_RIGHT, step.why, Buttons([_onward(place)]))._replace(waits=True)
        if self._is_asking:
            asked = _note(sentence(step.title), step.question)
            return asked._replace(cards=parse_cards(step.marked))
        if (last := _just_now(place).step).meanwhile:
            return _note(sentence(last.title), last.meanwhile)
        return Note("Lesson", [Text(place.lesson.title)], _CORNER, slim=True)

    def cue(self, profile: Profile) -> str | None:
        playthrough, place = self.playthrough, self.place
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
        return [Text(self.place.exercise.closing or "")]

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        return [_onward(self.place), Button("Leave", send("leave"))]

    @property
    def _is_asking(self) -> bool:
        return bool(self.place.allowed) and self.playthrough.players_turn

    def _objection(self, action: Action, profile: Profile) -> str | None:
        place, view = self.place, self.playthrough.view
        if action in place.allowed:
            return None
        if place.allowed:
            is_too_bold = isinstance(action, Call) and Call(action.suit) in place.allowed
            return f"{_NOT_ALONE} {place.step.why}" if is_too_bold else place.step.why
        judgement = judge(view, action)
        if judgement.verdict is not Verdict.COSTLY:
            return None
        voice = profile.seating_at(self.playthrough).voice
        return f"{said(judgement.reason, view, voice)} {title(judgement.best, view)}"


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


def _note(heading: str, text: str, *more: Part) -> Note:
    return Note("Lesson", [headed(heading, _with_terms(text)), *more], _CORNER)


def _with_terms(text: str) -> list[str | Span]:
    """A button's name is left plain, or a newcomer would tap the words instead of the button."""
    return tappable(text, but="loner" if "Go alone" in text else "order")
