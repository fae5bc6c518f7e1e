"""The Guide of a lesson: it asks, explains a wrong move, and lets the player try again."""

from dataclasses import replace

from euchre.app.commands.moves import made
from euchre.app.learn.lessons import Place, follows_script, place_of
from euchre.app.learn.progress import Progress
from euchre.app.playthrough import Playthrough
from euchre.app.scene.events import event
from euchre.app.scene.note import Corner, Note, cross, headed
from euchre.app.scene.result import LEAVE
from euchre.app.screens.coaching import tappable
from euchre.app.screens.parts import Button, Buttons, Part, Span, Text, send
from euchre.app.session import Answer, Session
from euchre.app.state import State
from euchre.coach.judging import Verdict, judge
from euchre.game.actions import Action, Call
from euchre.game.cards import parse_cards
from euchre.game.view import View
from euchre.words.choices import title
from euchre.words.names import PLAYER
from euchre.words.phrases import sentence
from euchre.words.reasons import said

_CORNER = Corner("Leave", LEAVE)
_RIGHT, _WRONG = "Well done.", "Try again."
_NOT_ALONE = "Leave Go alone unticked."
_PLAY_ON = "Now play the hand out. Hint will help if you are unsure."


def fits(playthrough: Playthrough) -> bool:
    if playthrough.note.claim is not None or not follows_script(playthrough.hand):
        return False
    return playthrough.halted == _stops(place_of(playthrough.hand))


def note(state: State) -> Note:
    playthrough = state.playthrough
    place = place_of(playthrough.hand)
    if playthrough.halted:
        return _note(_RIGHT, place.step.why, Buttons([_onward(place)]))._replace(waits=True)
    if place.allowed and playthrough.players_turn:
        step = place.step
        return _note(sentence(step.title), step.question)._replace(cards=parse_cards(step.marked))
    if narration := narration_of(playthrough):
        return _note(sentence(_just_now(place).step.title), narration)
    return Note("Lesson", [Text(place.lesson.title)], _CORNER, slim=True)


def cue(state: State) -> str | None:
    playthrough = state.playthrough
    place = place_of(playthrough.hand)
    if playthrough.scored:
        return place.exercise.closing
    if playthrough.halted:
        return f"{_RIGHT} {place.step.why}"
    if place.allowed and playthrough.players_turn:
        return place.step.question
    return narration_of(playthrough) if playthrough.table.moves[-1].seat == PLAYER else None


def hint(session: Session) -> Answer | None:
    playthrough = session.state.playthrough
    place = place_of(playthrough.hand)
    if playthrough.halted:
        return Answer(session)
    if not (place.allowed and playthrough.players_turn):
        return None
    action, why = place.allowed[0], place.step.why
    heading = title(action, playthrough.hand.view(PLAYER))
    shown = Note("Hint", [headed(heading, _with_terms(why))], cross("hint"), advice=action)
    return Answer(session._replace(note=shown), (event("prompt", f"Hint: {heading} {why}"),))


def moved(session: Session, action: Action) -> Answer:
    playthrough = session.state.playthrough
    place = place_of(playthrough.hand)
    if why := _objection(place, playthrough.hand.view(PLAYER), action):
        refusal = event("prompt", f"{_WRONG} {why}", "refuse")
        return Answer(session._replace(note=_note(_WRONG, why)), (refusal,))
    answer = made(session, action)
    return _after_step(answer, place) if place.allowed else answer


def scripted(playthrough: Playthrough) -> Action | None:
    """The next move of another seat, until the script runs out."""
    return next(iter(place_of(playthrough.hand).allowed), None)


def narration_of(playthrough: Playthrough) -> str | None:
    """What is said, if anything, while the others reply."""
    return _just_now(place_of(playthrough.hand)).step.meanwhile or None


def closing(playthrough: Playthrough) -> Text:
    return Text(place_of(playthrough.hand).exercise.closing or "")


def result_buttons(playthrough: Playthrough) -> list[Button]:
    return [_onward(place_of(playthrough.hand)), Button("Leave", LEAVE)]


def _objection(place: Place, view: View, action: Action) -> str | None:
    if action in place.allowed:
        return None
    if place.allowed:
        is_too_bold = isinstance(action, Call) and Call(action.suit) in place.allowed
        return f"{_NOT_ALONE} {place.step.why}" if is_too_bold else place.step.why
    judgement = judge(view, action)
    if judgement.verdict is not Verdict.COSTLY:
        return None
    return f"{said(judgement.reason, view)} {title(judgement.best, view)}"


def _after_step(answer: Answer, before: Place) -> Answer:
    session, step = answer.session, before.step
    state, is_last_step = session.state, step == before.exercise.steps[-1]
    if _stops(before._replace(moves=before.moves + 1)):
        session = session.at(state.playing(replace(state.playthrough, halted=True)))
    elif step.meanwhile is None and not state.playthrough.players_turn:
        text = f"{step.why} {_PLAY_ON}" if is_last_step else step.why
        go_on = Buttons([Button("Continue", send("close_note"), look="primary")])
        session = session._replace(note=_note(_RIGHT, text, go_on)._replace(waits=True))
        answer = answer._replace(events=(*answer.events, event("prompt", f"{_RIGHT} {text}")))
    progress, key = Progress.of(state), before.lesson.key
    if is_last_step and before.is_last and key not in progress.lessons:
        session = progress._replace(lessons=(*progress.lessons, key)).kept_in(session)
    return answer._replace(session=session)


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
