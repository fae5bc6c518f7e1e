"""The screens around a drill."""

from collections.abc import Sequence

from euchre.app.activities.drill import ROUND, Round, hardness_for
from euchre.app.model.learning import RUN_TO_LEARN, Learning, Recall
from euchre.app.teaching.coaching import position_parts
from euchre.app.teaching.topics import HARDEST, Topic, name_of
from euchre.coach.ideas import Area, Idea
from euchre.game.rules import STANDARD
from euchre.game.seats import Role
from euchre.game.view import View
from euchre.ui.parts import (
    Button,
    Buttons,
    Figure,
    Figures,
    Item,
    Items,
    Parts,
    Screen,
    Section,
    Span,
    Text,
    send,
)
from euchre.words.ideas import PAGES
from euchre.words.phrases import counted
from euchre.words.rules import rules_line
from euchre.words.situation import situation
from euchre.words.voice import Voice

MISTAKES = "mistakes"


def drills_screen(learning: Learning, recalls: Sequence[Recall], today: int) -> Screen:
    def topics(name: str, listed: Sequence[Topic]) -> Section:
        items = [
            Item([Span(name_of(each), "strong")], send("drill", on=each), _level(learning, each))
            for each in listed
        ]
        return Section(name, [Items(name, items)])

    due = sum(recall.is_due(today) for recall in recalls)
    words = [Span("My mistakes", "strong"), Span(_mistakes_line(recalls, today), "small")]
    own = Item(words, send("drill", on=MISTAKES), Span(f"{due} due", "gold"))
    parts: Parts = [
        Text("Ten decisions a round. They get harder as you get them right.", "soft"),
        Items("Your own", [own if due else Item(words)]),
        topics("By topic", list(Area)),
        topics("By seat", list(Role)),
    ]
    return Screen("drills", "Drills", parts, refresh=send("drills"))


def result_screen(current: Round, learning: Learning, topic: Topic, back: Button) -> Screen:
    figures = [Figure("Right", f"{current.right} of {ROUND}")]
    if "" in current.own:
        level = f"{hardness_for(learning, topic) + 1} of {HARDEST + 1}"
        figures.append(Figure("Level", level, name_of(topic)))
    missed = [
        Item(
            [Span(PAGES[idea].name, "strong"), Span(PAGES[idea].gist, "small")],
            send("idea", idea=idea),
        )
        for idea in Idea
        if idea in current.missed
    ]
    parts: Parts = [
        Figures(figures),
        Text("Every one right!", "lead") if current.right == ROUND else None,
        Section("Worth a look", [Items("Ideas that you missed", missed)]) if missed else None,
        Buttons([Button("Other drills", send("drills"))]),
    ]
    # What is due may have run out, and the list of drills says so.
    again = send("drills") if current.subject == MISTAKES else send("drill", on=current.subject)
    buttons = [back, Button("Another round", again, look="primary")]
    return Screen("round", "Your round", parts, Buttons(buttons))


def so_far_screen(view: View, voice: Voice) -> Screen:
    rules = view.table.rules
    house = None if rules == STANDARD else Text(rules_line(rules), "soft")
    return Screen(
        "so_far",
        "The hand so far",
        [Text(situation(view, voice)), house, *position_parts(view, voice)],
    )


def _level(learning: Learning, topic: Topic) -> Span | None:
    level = hardness_for(learning, topic) + 1
    return Span(f"Level {level}", "quiet") if topic in learning.form else None


def _mistakes_line(recalls: Sequence[Recall], today: int) -> str:
    waiting = [recall.due for recall in recalls if not recall.is_learned]
    if not recalls:
        return "None yet. Costly choices from your finished games will come back here."
    if not waiting:
        return "You have learned them all."
    if min(waiting) > today:
        return f"None today. The next comes back in {counted(min(waiting) - today, 'day')}."
    return f"Each comes back in other suits, until you get it right {RUN_TO_LEARN} times running."
