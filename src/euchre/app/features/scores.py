"""The score sheet of any game: in play, past or recorded."""

from collections.abc import Iterator, Sequence

from euchre.app.features.sources import Source, source_of
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.storage.shelf import GAMES
from euchre.game.outcome import Ending
from euchre.game.record import HandRecord
from euchre.game.rules import Rules
from euchre.game.seats import Team
from euchre.ui.parts import (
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
from euchre.words import luck
from euchre.words.phrases import counted
from euchre.words.results import game_line
from euchre.words.rules import rules_line, set_name

_ENDINGS = {
    Ending.EUCHRE: "Euchred",
    Ending.MARCH: "March",
    Ending.LONE_MARCH: "March",
    Ending.THROWN_IN: "Thrown in",
    Ending.REDEAL: "Farmer’s hand: dealt again",
}
_PROBLEMS = "Problems in this file"


def scores(session: Session, request: Request) -> Answer:
    return Answer(session, scores_screen(source_of(session, request)))


def scores_screen(source: Source) -> Screen:
    record = source.record
    rows = [_row(source, index, hand) for index, hand in enumerate(record.hands)]
    problems = Items(_PROBLEMS, [Item(str(problem)) for problem in record.problems], "problems")
    parts = [
        Text(record.title, "lead") if record.title else None,
        Text(_standing(source)),
        _beside_walter(source),
        Text(_rules(record.rules), "soft"),
        Section(_PROBLEMS, [problems]) if record.problems else None,
        Table("Score sheet", ["Hand", *_teams(source)], rows, "sheet")
        if rows
        else Text("Each hand is written here when it is over.", "empty"),
        Text("Tap a hand to review it.", "soft") if rows else None,
        _buttons(source),
    ]
    return Screen("scores", source.title, parts, refresh=send("scores", source=source.name))


def _teams(source: Source) -> list[str]:
    return [source.voice.team_label(team) for team in source.voice.teams]


def _standing(source: Source) -> str:
    record, played = source.record, source.playthrough
    if played and played.result:
        score = game_line(played.result, played.score, source.voice)
    elif played:
        done = played.hand.hands_played_after if played.scored else played.hand.hands_played
        left = f", with {counted(record.rules.hands - done, 'hand')} to play"
        score = f"{source.voice.score(played.score)}{left * bool(record.rules.hands)}."
    elif record.score:
        score = f"{source.voice.score(record.score)}."
    else:
        score = "A fault leaves the score unknown."
    return " ".join(filter(None, (score, source.remark, record.description)))


def _rules(rules: Rules) -> str:
    name = set_name(rules)
    return f"{name} rules. {rules_line(rules)}" if name else rules_line(rules)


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
            Button("Play it again", send("play_again", **about), "undo"),
            Button("How the game went", send("summary", **about), "bars"),
            Button("Share", send("share", **about), "link"),
            Button("Export", send("export", **about), "save"),
        ]
    )


def _row(source: Source, index: int, hand: HandRecord | None) -> Row:
    if hand is None:
        return Row([[Span(str(index + 1), "numeral"), Span("Cannot be shown", "remark")], "?", "?"])
    number, notes, outcome = hand.hands_played + 1, source.notes(index), hand.table.outcome
    heading = [Span(str(number), "numeral"), *_contract(hand, source.voice.names)]
    remarks = (
        _ENDINGS.get(outcome.ending) if outcome else None,
        "Take-back used" * notes.taken_back,
        "Has a fault" * bool(source.record.problems_of(index + 1)),
    )
    if remark := ". ".join(filter(None, remarks)):
        heading.append(Span(remark, "remark"))
    if any(mark.costly for mark in notes.marks):
        heading.append(Span("Costly", "costly", icon="warning"))
    review = send("review", source=source.name, hand=index)
    label = f"Review {'the cards shown before ' * hand.table.redealt}hand {number}"
    return Row([heading, *(_tally(hand, team) for team in source.voice.teams)], review, label)


def _contract(hand: HandRecord, names: Sequence[str]) -> Iterator[Span]:
    if made := hand.table.contract:
        yield Span(made.trump.plural.title(), "strong", suit=made.trump)
        yield Span(names[made.maker] + ", alone" * made.alone, "small")
        if made.lone_defender is not None:
            yield Span(f"{names[made.lone_defender]} defended alone", "small")


def _tally(hand: HandRecord, team: Team) -> Words:
    """A team's running score, with what it gained and took in this hand."""
    running = str(hand.score_after[team]) if hand.score_after else "?"
    words: list[str | Span] = [Span(running, "big")]
    if hand.points and hand.points[team]:
        words += [" ", Span(f"+{hand.points[team]}", "gold")]
    if hand.table.contract:
        words.append(Span(counted(hand.table.tricks_won[team], "trick"), "small"))
    return words
