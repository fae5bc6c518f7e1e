"""The score and the rules of a hand that is asked about."""

from dataclasses import asdict

from euchre.app.features.ask.telling import is_possible
from euchre.app.features.settings import single_rules
from euchre.formats.questions import Question, write_question
from euchre.game.rules import RULE_SETS
from euchre.game.seats import added
from euchre.ui.parts import (
    Button,
    Buttons,
    Choice,
    Fold,
    Icon,
    Option,
    Part,
    Send,
    Span,
    Text,
    send,
)
from euchre.words.rules import SETS


def asking(question: Question, *, afresh: bool = False) -> Send:
    """`afresh` is for a step after which the screen has something new at its top."""
    return send("ask", link=write_question(question), afresh=afresh)


def settings_fold(question: Question) -> Fold:
    rules, (ours, theirs) = question.rules, question.score

    def ruled(changed: dict[str, object]) -> Send:
        return {**asking(question), "rules": changed}

    def scored(us: int, them: int) -> Question:
        return question._replace(score=added(question.score, (us, them)))

    sets = [
        Option(SETS[key].name, ruled(asdict(known)), known == rules)
        for key, known in RULE_SETS.items()
    ]
    parts = [
        *_counter(question, "Your points", ours, scored(-1, 0), scored(1, 0)),
        *_counter(question, "Their points", theirs, scored(0, -1), scored(0, 1)),
        *_hand_number(question),
        Choice("Set of rules", sets),
        Fold(
            "Choose rules one by one",
            single_rules(rules, lambda key, it: ruled(asdict(rules) | {key: it})),
        ),
    ]
    return Fold("Score and rules", parts)


def _hand_number(question: Question) -> list[Part]:
    played = question.hands_played
    earlier, later = (question._replace(hands_played=played + step) for step in (-1, 1))
    return _counter(question, "Hand", played + 1, earlier, later) if question.rules.hands else []


def _counter(now: Question, name: str, count: int, less: Question, more: Question) -> list[Part]:
    def button(label: str, icon: Icon, to: Question) -> Button:
        can = is_possible(to)
        return Button(
            f"{name}: {label}", asking(to if can else now), icon, "bare", disabled=not can
        )

    steps = [button("one less", "back", less), button("one more", "next", more)]
    return [Text([f"{name}: ", Span(str(count), "strong")]), Buttons(steps, "steps")]
