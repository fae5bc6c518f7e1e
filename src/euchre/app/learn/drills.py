"""The Guide of a drill: one decision, and then the answer and its reason at once."""

from contextlib import suppress
from dataclasses import replace

from euchre.app.commands.moves import made
from euchre.app.learn.progress import ROUND, Progress, Recall, Round
from euchre.app.learn.topics import HARDEST
from euchre.app.playthrough import Playthrough
from euchre.app.scene.events import event
from euchre.app.scene.note import Corner, Note, cross, headed
from euchre.app.scene.result import LEAVE
from euchre.app.screens.coaching import tappable
from euchre.app.screens.parts import Button, Buttons, Parts, Span, Text, send
from euchre.app.session import Answer, Session
from euchre.app.state import State
from euchre.coach.ideas import Idea
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.game.actions import Action, parse_action
from euchre.game.errors import EuchreError
from euchre.words.choices import title
from euchre.words.names import PLAYER
from euchre.words.reasons import said

# Three right answers lead to harder problems, and a wrong one undoes two of them.
_FORM_PER_LEVEL, _LOST_BY_A_MISS = 3, 2
_BEST_FORM = (HARDEST + 1) * _FORM_PER_LEVEL - 1

_CORNER = Corner("Leave", LEAVE)
_NO_HINT = "Make your best guess. The answer and its reason follow at once."


def fits(playthrough: Playthrough) -> bool:
    return playthrough.halted or playthrough.players_turn


def note(state: State) -> Note:
    playthrough, current = state.playthrough, Progress.of(state).round
    if not playthrough.halted:
        return _asking(current)
    is_last = len(current.answers) == ROUND
    onward = Button("See the result" if is_last else "Next", send("next_problem"), look="primary")
    judgement = _judged(playthrough, current)
    if judgement is None:
        return Note("Drill", [Buttons([onward])], _CORNER, waits=True)
    heading, text, idea = _verdict(judgement)
    advice = None if _is_right(judgement) else judgement.best
    parts: Parts = [headed(heading, tappable(text, idea)), Buttons([onward])]
    return Note("Drill", parts, _CORNER, advice=advice, waits=True)


def cue(state: State) -> str | None:
    judgement = _judged(state.playthrough, Progress.of(state).round)
    return " ".join(_verdict(judgement)[:2]) if judgement else None


def hint(session: Session) -> Answer:
    if session.state.playthrough.halted:
        return Answer(session)
    shown = Note("Drill", [headed("No hints here.", _NO_HINT)], cross("hint"))
    return Answer(session._replace(note=shown), (event("prompt", _NO_HINT),))


def moved(session: Session, action: Action) -> Answer:
    """A right move is made. After a wrong one the cards stay, so that the best can be marked."""
    playthrough = session.state.playthrough
    judgement = judge(playthrough.hand.view(PLAYER), action)
    is_right = _is_right(judgement)
    is_shown = is_right and not playthrough.after(action).hand.over
    answer = made(session, action) if is_shown else Answer(session)
    state = answer.session.state
    session = answer.session.at(state.playing(replace(state.playthrough, halted=True)))
    progress = _scored(Progress.of(state), judgement)
    sound = event("prompt", sound="good" if is_right else "refuse")
    return Answer(progress.kept_in(session), (*answer.events, sound))


def hardness_for(progress: Progress, topic: str) -> int:
    return min(progress.form.get(topic, 0) // _FORM_PER_LEVEL, HARDEST)


def _asking(current: Round) -> Note:
    count = f"{len(current.answers) + 1} of {ROUND}"
    words: list[str | Span] = [
        Span(count, "strong"),
        " · ",
        Span("The hand so far", act=send("so_far")),
    ]
    return Note("Drill", [Text(words)], _CORNER, slim=True)


def _judged(playthrough: Playthrough, current: Round) -> Judgement | None:
    """The answer that has just been given, unless the save has lost it."""
    if playthrough.halted and current.answers:
        with suppress(EuchreError):
            view = playthrough.hand.view_at(current.move, PLAYER)
            if (action := parse_action(current.answers[-1])) in view.legal:
                return judge(view, action)
    return None


def _is_right(judgement: Judgement) -> bool:
    return judgement.verdict is not Verdict.COSTLY


def _verdict(judgement: Judgement) -> tuple[str, str, Idea | None]:
    view, reason = judgement.view, judgement.reason
    text, best = said(reason, view), title(judgement.best, view)
    if judgement.verdict is Verdict.GOOD:
        return "Right.", text, reason.idea
    heading = "Near enough." if _is_right(judgement) else "Not this time."
    return f"{heading} {best}", text, reason.idea


def _scored(progress: Progress, judgement: Judgement) -> Progress:
    current, is_right = progress.round, _is_right(judgement)
    idea = None if is_right else judgement.idea
    progress = progress._replace(
        round=current._replace(
            move=len(judgement.view.table.moves),
            answers=(*current.answers, str(judgement.action))[:ROUND],
            right=min(current.right + is_right, ROUND),
            missed=(*current.missed, idea) if idea else current.missed,
        )
    )
    if mistake := current.own_at(len(current.answers)):
        recall = progress.recalls.get(mistake, Recall())
        recall = recall.after(is_right=is_right, today=current.day)
        return progress._replace(recalls={**progress.recalls, mistake: recall})
    form = progress.form.get(current.topic, 0) + (1 if is_right else -_LOST_BY_A_MISS)
    return progress._replace(form={**progress.form, current.topic: max(0, min(form, _BEST_FORM))})
