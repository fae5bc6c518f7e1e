"""The Learn screen, and going from one hand of a lesson to the next."""

from dataclasses import replace

from euchre.app.activities import lesson as activity
from euchre.app.features.learn.basics import first_lesson
from euchre.app.features.settings import ELBOW_COACH
from euchre.app.model.learning import Learning
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table.switching import started
from euchre.app.teaching.course import LESSONS
from euchre.app.teaching.script import Lesson, named
from euchre.game.errors import MalformedError, quoted
from euchre.ui.parts import (
    Button,
    Buttons,
    Item,
    Items,
    Parts,
    Screen,
    Section,
    Span,
    Switch,
    Text,
    send,
)
from euchre.words.voice import Voice


def learn(session: Session, _: Request) -> Answer:
    learning = session.state.learning
    due = next((each for each in LESSONS if each.key not in learning.lessons), None)
    lessons = [_item(each, learning, is_due=each is due) for each in LESSONS]
    practice = [
        Button("Drills", send("drills"), "tick"),
        Button("Ask about a hand", send("ask"), "cards"),
        Button("What is enough to call?", send("enough_to_call"), "book"),
    ]
    parts: Parts = [
        Buttons(practice, "tiles"),
        Section(
            "Lessons",
            [Text("A few minutes each. Your game waits.", "soft"), Items("Lessons", lessons)],
        ),
    ]
    return Answer(session, Screen("learn", "Learn", parts, refresh=send("learn")))


def lesson(session: Session, request: Request) -> Answer:
    """One of a lesson's hands, by default the next that is due, or its ending after the last."""
    key = request.text("lesson")
    chosen = next((each for each in LESSONS if each.key == key), None)
    if chosen is None:
        raise MalformedError(f"there is no lesson called {quoted(key)}")
    hand = (
        request.number("hand")
        if request.has("hand")
        else _hands_done(chosen, session.state.learning)
    )
    if chosen is LESSONS[0] and hand == 0:
        return first_lesson(session)
    if hand < len(chosen.exercises):
        return started(session, activity.Lesson.of(chosen.exercises[hand]), request)
    if request.has("elbow_coach"):
        preferences = session.state.preferences.having("elbow_coach", request.value("elbow_coach"))
        session = session.at(replace(session.state, preferences=preferences))
    return Answer(session, _ending(chosen, session.state))


def _hands_done(lesson: Lesson, learning: Learning) -> int:
    return learning.hands.get(lesson.key, 0) % len(lesson.exercises)


def _item(lesson: Lesson, learning: Learning, *, is_due: bool) -> Item:
    words = [Span(f"{LESSONS.index(lesson) + 1}. {lesson.title}", "strong")]
    if done := _hands_done(lesson, learning):
        words.append(Span(f"{done} of {len(lesson.exercises)} hands done", "small"))
    badge = Span("Done", "good", icon="tick") if lesson.key in learning.lessons else None
    return Item(words, send("lesson", lesson=lesson.key), Span("Next", "gold") if is_due else badge)


def _ending(lesson: Lesson, state: State) -> Screen:
    number = LESSONS.index(lesson) + 1
    first, second = Button("Play a game", send("go_home")), Button("Drills", send("drills"))
    coming = "That is the whole course. You are ready for a game."
    if number < len(LESSONS):
        first, second = Button("Next lesson", send("lesson", lesson=LESSONS[number].key)), first
        coming = f"Next: {LESSONS[number].title}. Every lesson is in Menu, under Learn."
    is_on = state.preferences.elbow_coach
    switched = send("lesson", lesson=lesson.key, hand=len(lesson.exercises), elbow_coach=not is_on)
    label, line = ELBOW_COACH
    offer = Switch(label, is_on, switched, line) if number == 1 else None
    parts: Parts = [Text(named(lesson.summary, Voice(state.names))), offer, Text(coming, "soft")]
    buttons = Buttons([first._replace(look="primary", focus=True), second])
    return Screen("lesson", f"Lesson {number} of {len(LESSONS)} done", parts, buttons)
