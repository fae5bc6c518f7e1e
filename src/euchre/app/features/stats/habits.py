"""Where the player's points go, in plain words."""

from collections import Counter

from euchre.app.teaching.habits import Habit, Instance, Leaning, Survey
from euchre.coach.ideas import Idea
from euchre.game.seats import Role
from euchre.ui.parts import (
    Button,
    Buttons,
    Fold,
    Item,
    Items,
    Parts,
    Row,
    Screen,
    Section,
    Span,
    Table,
    Text,
    send,
)
from euchre.words.dates import long_date
from euchre.words.ideas import AREA_NAMES, PAGES
from euchre.words.phrases import counted

_MOST_NAMED = 4
# What the player does, and what to call one case of it.
_LEANINGS = {
    Leaning.TIMID: ("You pass too often {where}", "good calls missed"),
    Leaning.BOLD: ("You call too lightly {where}", "calls that were better passed"),
    Leaning.SHY_OF_LONERS: ("You go alone too seldom", "good lone hands missed"),
    Leaning.RASH_LONERS: ("You go alone too readily", "lone hands that needed your partner"),
}


def habits_section(survey: Survey) -> Section:
    if not survey.games:
        empty = "Finish a few games, and this will say where your points go."
        return Section("Your habits", [Text(empty, "soft")])
    habits = [
        Item(habit_line(habit, survey), parts=[_buttons(habit)])
        for habit in survey.habits[:_MOST_NAMED]
    ]
    return Section(
        "Your habits",
        [
            Items("Your habits", habits) if habits else None,
            Text(_in_all(survey), "soft"),
            Fold("Where the points go", [_by_area(survey)]) if survey.instances else None,
        ],
    )


def habit_screen(habit: Habit, survey: Survey) -> Screen:
    hands = [_hand(instance, survey) for instance in habit.instances]
    parts: Parts = [Text(habit_line(habit, survey), "lead"), Items("Hands", hands)]
    return Screen("habit", "A habit", parts, Buttons([_practise(habit), _lesson(habit)]))


def habit_line(habit: Habit, survey: Survey) -> str:
    subject, role = habit.topic
    if isinstance(subject, Leaning):
        deed, cases = _LEANINGS[subject]
        deed = deed.format(where="as dealer" if role is Role.DEALER else f"in {role}")
    else:
        deed, cases = f"You often miss “{PAGES[subject].name}”", "costly choices"
    return f"{deed}: {len(habit.instances)} {cases} in {_span(survey)}."


def _buttons(habit: Habit) -> Buttons:
    hands = Button("Show the hands", send("habit", topic=str(habit.topic)), "cards")
    return Buttons([_practise(habit), hands, _lesson(habit)])


def _practise(habit: Habit) -> Button:
    return Button("Practise this", send("drill", on=f"habit:{habit.topic}"), "cap")


def _lesson(habit: Habit) -> Button:
    return Button(f"Lesson: {PAGES[habit.lesson].name}", send("idea", idea=habit.lesson), "book")


def _span(survey: Survey) -> str:
    return f"your last {len(survey.games)} games" if len(survey.games) > 1 else "your last game"


def _in_all(survey: Survey) -> str:
    if not survey.instances:
        return f"No habit to mend: you made no costly choice unaided in {_span(survey)}."
    cost = _points(sum(mistake.mark.cost for _, mistake in survey.instances))
    total = f"In {_span(survey)}, {counted(len(survey.instances), 'choice')} cost about {cost}."
    return total if survey.habits else f"{total} No one kind stands out beyond chance."


def _by_area(survey: Survey) -> Table:
    counts, costs = Counter[str](), Counter[str]()
    for _, mistake in survey.instances:
        area = AREA_NAMES[Idea(mistake.mark.idea).area] if mistake.mark.idea else "Other"
        counts[area] += 1
        costs[area] += mistake.mark.cost
    rows = [Row([area, str(counts[area]), f"{it / 1000:.1f}"]) for area, it in costs.most_common()]
    return Table(f"Costly choices in {_span(survey)}", ["Lessons", "Choices", "Points"], rows)


def _hand(instance: Instance, survey: Survey) -> Item:
    key, (hand, _, _, mark) = instance
    game = survey.games[key]
    title = f"{long_date(game.day)}, hand {game.hand_number(hand)}"
    words = [Span(title, "strong"), Span(f"It cost about {_points(mark.cost)}", "small")]
    return Item(words, send("look_back", source=key, hand=hand, move=mark.move))


def _points(thousandths: int) -> str:
    points = f"{thousandths / 1000:.1f}"
    return "1 point" if points == "1.0" else f"{points} points"
