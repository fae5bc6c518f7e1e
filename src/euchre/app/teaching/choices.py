"""The one table of choices, "Why not?" and "What could I know?", wherever a decision is shown."""

from collections.abc import Callable

from euchre.bots.levels import Level
from euchre.coach.advice import advise, why_not
from euchre.coach.inquiry import advised
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.coach.knowing import certain, likely
from euchre.coach.odds import chances
from euchre.game.actions import Action
from euchre.game.view import View
from euchre.ui.dialogs import OKAY
from euchre.ui.parts import (
    Button,
    Buttons,
    Item,
    Items,
    Part,
    Parts,
    Row,
    Screen,
    Section,
    Send,
    Span,
    Table,
    Text,
)
from euchre.ui.terms import tappable
from euchre.words import knowing, odds
from euchre.words.choices import choice_name
from euchre.words.cost import points
from euchre.words.phrases import sentence
from euchre.words.review import cost_label, in_its_words
from euchre.words.voice import SeatVoice, Voice

KNOWING = "What could I know?"


def choices_parts(
    view: View, opponents: Level, ask: Callable[[Action], Send], made: Action | None = None
) -> list[Part]:
    """`ask` gives the command that answers "Why not this?". `made` is the move that was made."""
    rows = []
    for row in chances(view, opponents):
        named = (each for each in (advised(view), made) if each and each in row.actions)
        judgement = judge(view, next(named, row.actions[-1]))
        name: list[str | Span] = [odds.label(row, view)]
        name += [" ", Span("Chosen", "quiet")] * (made in row.actions)
        name.append(_rank(judgement))
        is_best = judgement.action == judgement.best
        rows.append(
            Row([name, *odds.figures(row)], ask(judgement.action), _question(judgement), is_best)
        )
    return [
        Table("Choices", odds.columns(view), rows),
        Text("Tap any choice to ask why, or why not.", "soft"),
    ]


def _rank(judgement: Judgement) -> Span:
    if judgement.verdict is Verdict.COSTLY:
        return Span(f"Costs {points(judgement.cost)}", "small")
    if judgement.verdict is Verdict.CLOSE:
        return Span("Close behind", "small")
    return Span("Advised" if judgement.action == judgement.best else "About as good", "small")


def _question(judgement: Judgement) -> str:
    view, action, best, *_ = judgement
    return "Why this?" if action == best else f"Why not {choice_name(action, view)}?"


def why_not_screen(
    view: View, action: Action, opponents: Level, voice: Voice, also: Button | None = None
) -> Screen:
    judgement = judge(view, action)
    better = choice_name(judgement.best, view, beside=action)
    if action == judgement.best:
        reason, verdict = advise(view, opponents).reason, None
    else:
        mark, opinion = Span("Close call", "close"), f"no mistake, but the coach prefers {better}"
        if judgement.verdict is Verdict.COSTLY:
            mark, opinion = Span(cost_label(judgement.cost), "costly"), f"{better} is better"
        reason, verdict = why_not(view, action, opponents), Text([mark, " ", sentence(opinion)])
    parts = [verdict, Text(tappable(in_its_words(reason, view, voice), reason.idea))]
    foot = Buttons([also, *OKAY.buttons])
    return Screen("why_not", _question(judgement), parts, foot, size="small")


def knowing_screen(view: View, voice: Voice) -> Screen:
    v = SeatVoice(view, voice)
    sure = [Item(tappable(knowing.surely(fact, v))) for fact in certain(view)]
    guesses = [_guess(knowing.probably(fact, v)) for fact in likely(view)]
    parts: Parts = [
        Text(f"From {voice.whose(view.seat)} seat, with no other cards in sight.", "soft"),
        Section("Certain", [Items("Certain", sure, "bullets")]) if sure else None,
        Section("Likely", [Items("Likely", guesses, "lines"), Text(knowing.METHOD, "soft")])
        if guesses
        else None,
    ]
    return Screen("knowing", KNOWING, parts)


def _guess(told: knowing.Told) -> Item:
    lines = (Span(line, "line") for line in (told.chances, told.clue) if line)
    return Item([Span(told.gist, "strong"), *lines])
