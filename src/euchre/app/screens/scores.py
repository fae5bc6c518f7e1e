"""The score sheet of any game: in play, past or recorded."""

from euchre.app.history.shelf import GAMES
from euchre.app.scene.result import game_line
from euchre.app.screens.parts import (
    Button,
    Buttons,
    Item,
    Items,
    Row,
    Screen,
    Section,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.app.screens.settings import rules_line
from euchre.app.sources import Source
from euchre.game.record import HandRecord
from euchre.game.seats import Team
from euchre.words import luck
from euchre.words.names import TEAM_LABELS, score_line
from euchre.words.phrases import counted

_NOTES = {"euchre": "Euchred", "march": "March", "lone_march": "March", "thrown_in": "Thrown in"}
_PROBLEMS = "Problems in this file"


def scores_screen(source: Source) -> Screen:
    record = source.record
    rows = [_row(source, index, hand) for index, hand in enumerate(record.hands)]
    problems = Items(_PROBLEMS, [Item(str(problem)) for problem in record.problems], "bullets")
    parts = [
        Text(record.title, "lead") if record.title else None,
        Text(_standing(source)),
        _beside_walter(source),
        Section(_PROBLEMS, [problems]) if record.problems else None,
        Table("Score sheet", ["Hand", *_teams(source)], rows, "sheet")
        if rows
        else Text("Each hand is written here when it is over.", "empty"),
        Text("Tap a hand to review it.", "soft") if rows else None,
        _buttons(source),
    ]
    return Screen("scores", source.title, parts, refresh=send("scores", source=source.name))


def _teams(source: Source) -> list[str]:
    if source.playthrough:
        return list(TEAM_LABELS)
    return [" & ".join(source.names[team::2]) for team in (0, 1)]


def _standing(source: Source) -> str:
    record, played = source.record, source.playthrough
    if played:
        score = f"{score_line(played.score)}." if played.winner is None else game_line(played)
    elif record.score:
        (first, second), (ours, theirs) = _teams(source), record.score
        score = f"{first} {ours}, {second} {theirs}."
    else:
        score = "A fault leaves the score unknown."
    lines = (score, source.remark, rules_line(record.rules), record.description)
    return " ".join(filter(None, lines))


def _beside_walter(source: Source) -> Text | None:
    played = source.playthrough
    if not (played and played.walters):
        return None
    return Text(f"{luck.in_your_seat(played.points, played.walters)} {luck.ONE_GAME}", "soft")


def _buttons(source: Source) -> Buttons | None:
    """The game in play has these in the menu, and a file is its own export."""
    if not source.name.startswith(GAMES):
        return None
    about = {"source": source.name}
    return Buttons(
        [
            Button("How the game went", send("summary", **about), "bars"),
            Button("Share", send("share", **about), "link"),
            Button("Export", send("export", **about), "save"),
        ]
    )


def _row(source: Source, index: int, hand: HandRecord | None) -> Row:
    number = Span(str(index + 1), "numeral")
    if hand is None:
        return Row([[number, Span("Cannot be shown", "remark")], "?", "?"])
    heading: list[str | Span] = [number]
    if made := hand.table.contract:
        maker = source.names[made.maker] + ", alone" * made.alone
        suit = Span(made.trump.plural.title(), "strong", suit=made.trump)
        heading += [suit, Span(maker, "small")]
    notes = source.notes(index)
    remarks = (
        _NOTES.get(hand.table.outcome.ending, "") if hand.table.outcome else "",
        "Take-back used" * notes.taken_back,
        "Has a fault" * bool(source.record.problems_of(index + 1)),
    )
    if remark := ". ".join(filter(None, remarks)):
        heading.append(Span(remark, "remark"))
    if any(mark.lost for mark in notes.marks):
        heading.append(Span("Costly", "costly", icon="warning"))
    review = send("review", source=source.name, hand=index)
    return Row([heading, _share(hand, 0), _share(hand, 1)], review, f"Review hand {index + 1}")


def _share(hand: HandRecord, team: Team) -> Words:
    """A team's running score, with what it gained and took in this hand."""
    running = str(hand.score_after[team]) if hand.score_after else "?"
    words: list[str | Span] = [Span(running, "big")]
    if hand.points and hand.points[team]:
        words += [" ", Span(f"+{hand.points[team]}", "gold")]
    if hand.table.contract:
        words.append(Span(counted(hand.table.tricks_won[team], "trick"), "small"))
    return words
