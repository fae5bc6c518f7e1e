"""The coach on the page: a reason to tap into, the odds, "Why not?", an idea and a term."""

from collections.abc import Callable, Collection, Sequence

from euchre.app.model.seating import Seating
from euchre.bots.levels import Level
from euchre.coach.advice import advise, why_not
from euchre.coach.claims import Reason
from euchre.coach.examples import EXAMPLES
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import advised
from euchre.coach.judging import Verdict, judge
from euchre.coach.odds import chances
from euchre.game.actions import Action, cards_of
from euchre.game.cards import Card
from euchre.game.view import View
from euchre.ui.cards import face_of, sorted_hand, trump_of
from euchre.ui.dialogs import OKAY
from euchre.ui.parts import (
    Cards,
    Face,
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
from euchre.words import odds
from euchre.words.choices import choice_name, title
from euchre.words.ideas import PAGES
from euchre.words.phrases import sentence
from euchre.words.reasons import said
from euchre.words.review import cost_label
from euchre.words.situation import situation
from euchre.words.terms import TERMS
from euchre.words.voice import Voice


def reason_words(reason: Reason, view: View, voice: Voice) -> list[str | Span]:
    return tappable(said(reason, view, voice), reason.idea)


def odds_parts(view: View, opponents: Level, ask: Callable[[Action], Send]) -> list[Part]:
    """`ask` gives the command that answers "Why not this?" for an option."""
    best, rows = advised(view), []
    for row in chances(view, opponents):
        is_advised = best in row.actions
        action = best if is_advised else row.actions[-1]
        name: list[str | Span] = [odds.label(row, view), *[Span("Advised", "small")] * is_advised]
        question = _question(view, action)
        rows.append(Row([name, *odds.figures(row)], ask(action), question, marked=is_advised))
    table = Table("Your side’s chances", odds.columns(view), rows)
    return [table, Text("Tap any choice to ask why, or why not.", "soft")]


def why_not_screen(view: View, action: Action, seating: Seating) -> Screen:
    opponents, voice = seating.opponents, seating.voice
    judgement = judge(view, action)
    better = choice_name(judgement.best, view, beside=action)
    if action == judgement.best:
        parts = [Text(reason_words(advise(view, opponents).reason, view, voice))]
    else:
        if judgement.verdict is Verdict.COSTLY:
            mark, opinion = Span(cost_label(judgement.cost), "costly"), f"{better} is better"
        else:
            mark = Span("Close call", "close")
            opinion = f"no mistake, but the coach prefers {better}"
        reason = reason_words(why_not(view, action, opponents), view, voice)
        parts = [Text([mark, " ", sentence(opinion)]), Text(reason)]
    return Screen("why_not", _question(view, action), parts, OKAY, size="small")


def _question(view: View, action: Action) -> str:
    return "Why this?" if action == advised(view) else f"Why not {choice_name(action, view)}?"


def idea_screen(idea: Idea, names: Sequence[str]) -> Screen:
    page, example = PAGES[idea], EXAMPLES[idea]
    view, action = example.view, example.answer
    voice = Voice.for_seat(view.seat, names)
    # The page has just named the idea.
    reason = example.reason(idea)._replace(idea=None)
    answer = [Span(title(action, view), "strong"), " ", *reason_words(reason, view, voice)]
    shown = [
        Text(situation(view, voice)),
        *position_parts(view, voice, cards_of(action)),
        Text(answer, "callout"),
    ]
    parts: Parts = [
        Text(page.gist, "lead"),
        Text(tappable(page.text)),
        Section("An example", shown),
    ]
    return Screen("idea", page.name, parts)


def position_parts(
    view: View,
    voice: Voice,
    chosen: Collection[Card] = (),
    act: Callable[[Card], Send] | None = None,
) -> list[Part]:
    """The tricks so far and the cards held. `act` gives what a tap on a card sends."""
    table, trump = view.table, trump_of(view.table)

    def face(card: Card) -> Face:
        return face_of(card, trump, act and act(card), chosen=card in chosen)

    parts: list[Part] = []
    for number, trick in enumerate(filter(None, (*table.tricks, table.trick)), start=1):
        faces = [face(card)._replace(caption=voice.names[seat]) for seat, card in trick]
        parts += [Text(f"Trick {number}", "soft"), Cards(f"Trick {number}", faces, trump)]
    held = list(map(face, sorted_hand(view)))
    return [*parts, Text("You hold", "soft"), Cards("You hold", held, trump)]


def term_screen(key: str) -> Screen:
    term = TERMS[key]
    return Screen("term", term.name, [Text(tappable(term.meaning, but=key))], OKAY, size="small")
