"""Where the player's points go, in plain words."""

from collections import Counter

from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.teaching.habits import GAMES_SURVEYED, Habit, Instance, Leaning, Survey, area_of
from euchre.game.seats import Role
from euchre.ui.notes import headed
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
from euchre.words.cost import points
from euchre.words.dates import long_date
from euchre.words.ideas import AREA_NAMES, PAGES
from euchre.words.phrases import counted

_MOST_NAMED = 4
_MOST_HANDS = 30
# What the player does, and what to call one case of it.
_LEANINGS = {
    Leaning.TIMID: ("You pass too often", "good calls missed"),
    Leaning.BOLD: ("You call too lightly", "calls that were better passed"),
    Leaning.SHY_OF_LONERS: ("You go alone too seldom", "good lone hands missed"),
    Leaning.RASH_LONERS: ("You go alone too readily", "lone hands that needed your partner"),
}


def practise_next(survey: Survey) -> Section | None:
    """The costliest habit, or else the part of the game that has cost the most."""
    area = next((area for area, _ in survey.costs.most_common() if area), None)
    if survey.habits:
        parts: Parts = [Text(habit_line(survey.habits[0])), _buttons(survey.habits[0])]
    elif area:
        why = f"That is where most of your points went in {_span(_recent(survey))}."
        drill = Button("Practise this", send("drill", on=area), "cap", "primary")
        parts = [headed(f"{AREA_NAMES[area]}.", why), Buttons([drill])]
    else:
        return None
    return Section("Practise this next", parts)


def habits_folds(survey: Survey) -> Parts:
    if not survey.games:
        return []
    others = [Item(habit_line(it), parts=[_buttons(it)]) for it in survey.habits[1:_MOST_NAMED]]
    where = [Text(_in_all(survey)), _by_area(survey) if survey.recent else None]
    return [
        Fold("Other habits", [Items("Other habits", others)]) if others else None,
        Fold("Where the points go", where),
    ]


def habit_screen(habit: Habit, survey: Survey) -> Screen:
    hands = [_hand(instance, survey) for instance in habit.instances[:_MOST_HANDS]]
    parts: Parts = [Text(habit_line(habit), "lead"), Items("Hands", hands)]
    return Screen("habit", "A habit", parts, Buttons([_practise(habit), _lesson(habit)]))


def habit_line(habit: Habit) -> str:
    subject, role = habit.topic
    if isinstance(subject, Leaning):
        deed, cases = _LEANINGS[subject]
        if role:
            deed += " as dealer" if role is Role.DEALER else f" in {role}"
    else:
        deed, cases = f"You often miss “{PAGES[subject].name}”", "costly choices"
    return f"{deed}: {len(habit.instances)} {cases} in {_span(habit.games)}."


def _buttons(habit: Habit) -> Buttons:
    hands = Button("Show the hands", send("habit", topic=str(habit.topic)), "cards")
    return Buttons([_practise(habit), hands, _lesson(habit)])


def _practise(habit: Habit) -> Button:
    return Button("Practise this", send("drill", on=f"habit:{habit.topic}"), "cap", "primary")


def _lesson(habit: Habit) -> Button:
    return Button(f"Lesson: {PAGES[habit.lesson].name}", send("idea", idea=habit.lesson), "book")


def _recent(survey: Survey) -> int:
    return min(len(survey.games), RECENT_GAMES)


def _span(games: int) -> str:
    return f"your last {games} games" if games > 1 else "your last game"


def _in_all(survey: Survey) -> str:
    span = _span(_recent(survey))
    if not survey.recent:
        return f"You made no costly choice unaided in {span}."
    total = (
        f"In {span}, {counted(len(survey.recent), 'choice')} cost {points(survey.costs.total())}."
    )
    if survey.habits:
        return total
    mild = f" A mild one can take {GAMES_SURVEYED} games to show."
    return f"{total} No habit stands out." + mild * (len(survey.games) < GAMES_SURVEYED)


def _by_area(survey: Survey) -> Table:
    counts = Counter(area_of(mistake) for _, mistake in survey.recent)
    rows = [
        Row([AREA_NAMES[area] if area else "Other", str(counts[area]), f"{cost / 1000:.1f}"])
        for area, cost in survey.costs.most_common()
    ]
    return Table("Costly choices", ["Topic", "Choices", "Points"], rows)


def _hand(instance: Instance, survey: Survey) -> Item:
    key, (hand, _, _, mark) = instance
    game = survey.games[key]
    title = f"{long_date(game.day)}, hand {game.hand_number(hand)}"
    words = [Span(title, "strong"), Span(f"It cost about {points(mark.cost)}", "small")]
    return Item(words, send("look_back", source=key, hand=hand, move=mark.move))
