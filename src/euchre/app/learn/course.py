"""The Learn screen, and going from one hand of a lesson to the next."""

from dataclasses import replace

from euchre.app.commands.games import on_the_side
from euchre.app.learn.lessons import LESSONS, started
from euchre.app.learn.progress import Progress
from euchre.app.learn.script import Lesson
from euchre.app.preferences import Preferences
from euchre.app.request import Request
from euchre.app.screens.parts import (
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
from euchre.app.screens.settings import ELBOW_COACH
from euchre.app.session import Answer, Command, Session
from euchre.game.errors import MalformedError, quoted


def learn(session: Session, _: Request) -> Answer:
    done = Progress.of(session.state).lessons
    due = next((each for each in LESSONS if each.key not in done), None)
    lessons = [_item(each, is_done=each.key in done, is_due=each is due) for each in LESSONS]
    practice = [
        Button("Drills", send("drills"), "tick"),
        Button("Ask about a hand", send("ask"), "cards"),
    ]
    parts: Parts = [
        Buttons(practice, "tiles"),
        Section(
            "Lessons",
            [Text("A few minutes each. Your game waits.", "soft"), Items("Lessons", lessons)],
        ),
    ]
    return Answer(session, screen=Screen("learn", "Learn", parts, refresh=send("learn")))


def lesson(session: Session, request: Request) -> Answer:
    """One of a lesson's hands, or its ending after the last."""
    key = request.text("lesson")
    chosen = next((each for each in LESSONS if each.key == key), None)
    if chosen is None:
        raise MalformedError(f"there is no lesson called {quoted(key)}")
    hand = request.number("hand") if request.has("hand") else 0
    if hand < len(chosen.exercises):
        return on_the_side(session, started(chosen.exercises[hand]))
    if request.has("elbow_coach"):
        preferences = session.state.preferences.having("elbow_coach", request.value("elbow_coach"))
        session = session.at(replace(session.state, preferences=preferences))
    return Answer(session, screen=_ending(chosen, session.state.preferences))


def _item(lesson: Lesson, *, is_done: bool, is_due: bool) -> Item:
    words = [Span(f"{LESSONS.index(lesson) + 1}. {lesson.title}", "strong")]
    badge = Span("Done", "good", icon="tick") if is_done else None
    return Item(words, send("lesson", lesson=lesson.key), Span("Next", "gold") if is_due else badge)


def _ending(lesson: Lesson, preferences: Preferences) -> Screen:
    number = LESSONS.index(lesson) + 1
    onward, coming = Button("Drills", send("drills")), "That is the whole course."
    if number < len(LESSONS):
        onward = Button("Next lesson", send("lesson", lesson=LESSONS[number].key))
        coming = f"Next: {LESSONS[number].title}. Every lesson is in Menu, under Learn."
    game = Button("Play a game", send("leave_practice", confirmed=True))
    is_on = preferences.elbow_coach
    switched = send("lesson", lesson=lesson.key, hand=len(lesson.exercises), elbow_coach=not is_on)
    label, line = ELBOW_COACH
    offer = Switch(label, is_on, switched, line) if number == 1 else None
    parts: Parts = [Text(lesson.summary), offer, Text(coming, "soft")]
    buttons = Buttons([game, onward._replace(look="primary", focus=True)])
    return Screen("lesson", f"Lesson {number} of {len(LESSONS)} done", parts, buttons)


COMMANDS: dict[str, Command] = {"learn": learn, "lesson": lesson}
