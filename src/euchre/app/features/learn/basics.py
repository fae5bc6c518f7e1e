"""The first lesson's opening steps. Its hand is already dealt, and waits behind them."""

from dataclasses import replace

from euchre.app.activities.lesson import Lesson
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.app.teaching.basics import BASICS
from euchre.app.teaching.first_hand import FIRST_HAND
from euchre.app.teaching.script import LEARNER, LEFT, PARTNER, RIGHT, named
from euchre.game.cards import NO_TRUMP, Card, parse_card, parse_cards
from euchre.game.errors import IllegalActionError
from euchre.ui.cards import face_of
from euchre.ui.notes import headed
from euchre.ui.parts import Button, Buttons, Cards, Face, Parts, Progress, Screen, Text, send
from euchre.ui.reply import GameEvent, prompt
from euchre.words.phrases import capitalised
from euchre.words.voice import Voice


def first_lesson(session: Session) -> Answer:
    state = session.state.starting(replace(Lesson.of(FIRST_HAND.exercises[0]), basic=0))
    return Answer(session.at(state), _screen(0, state.voice), (GameEvent(type="jump", say=""),))


def basics(session: Session, request: Request) -> Answer:
    """A step, as it stands after any tap on it. Past the last, the hand begins."""
    lesson, step = session.state.activity, request.number("step")
    if not isinstance(lesson, Lesson) or lesson.basic is None:
        raise IllegalActionError("the first lesson is in Menu, under Learn")
    state = session.state.having(replace(lesson, basic=step if step < len(BASICS) else None))
    if step >= len(BASICS):
        return Answer(session.at(state), events=(events.dealt(state), *events.cues(state)))
    tapped = parse_card(request.value("card")) if request.has("card") else None
    screen = _screen(step, state.voice, tapped, is_lost=request.flag("lost"))
    return Answer(session.at(state), screen, (prompt(screen.spoken or ""),))


def _screen(
    step: int, voice: Voice, tapped: Card | None = None, *, is_lost: bool = False
) -> Screen:
    """The winner glows only while it is the thing to tap: after a miss, until it is tapped."""
    basic = BASICS[step]
    is_right = tapped == basic.winner
    is_shown = not is_right and (is_lost or tapped is not None)
    heading, text = "", named(basic.text, voice)
    if is_right:
        heading, text = "Yes.", named(basic.why, voice)
    elif is_shown:
        heading = "Tap a card first." if is_lost else "Not that one."
        text = f"{named(basic.why, voice)} Tap the {basic.winner.name}."

    def face(card: Card) -> Face:
        trump = basic.trump if is_right and basic.trump is not NO_TRUMP else None
        act = send("basics", step=step, card=str(card))
        return face_of(card, trump, act, chosen=is_shown and card == basic.winner)

    cards = parse_cards(basic.cards)
    faces = list(map(face, cards))
    if basic.is_trick:
        names = (capitalised(voice.name(seat)) for seat in (LEFT, PARTNER, RIGHT, LEARNER))
        faces = [
            each._replace(label=f"{name}: {each.label}", caption=name)
            for each, name in zip(faces, names, strict=True)
        ]
    # The cards come first, so that they stay under the finger while the words change.
    parts: Parts = [
        Cards("Cards to choose from", faces, basic.trump if is_right else None, "trick"),
        headed(heading, text) if heading else Text(text),
        Progress(f"Step {step + 1} of {len(BASICS)}", step + 1, len(BASICS)),
    ]
    onward = send("basics", step=step + 1) if is_right else send("basics", step=step, lost=True)
    label = "Next" if step + 1 < len(BASICS) else "Play a hand"
    button = Button(label, onward, look="primary" if is_right else None, disabled=not is_right)
    return Screen(
        "basics",
        basic.title,
        parts,
        Buttons([button._replace(focus=is_right)]),
        size="tall",
        spoken=f"{heading} {text}".strip(),
        afresh=True,
    )
