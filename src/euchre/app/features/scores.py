"""The score sheet of any game. It says what happened, and never judges."""

from collections.abc import Callable, Iterator

from euchre.app.features.sources import Source, source_of
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.game.outcome import Ending
from euchre.game.record import HandRecord
from euchre.game.rules import Rules
from euchre.game.seats import Team
from euchre.ui.board import trumps_span
from euchre.ui.parts import (
    Button,
    Buttons,
    Parts,
    Row,
    Screen,
    Send,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.words.phrases import counted
from euchre.words.results import game_line
from euchre.words.rules import redeal_name, rules_line, set_name
from euchre.words.voice import Voice

_ENDINGS = {
    Ending.EUCHRE: "Euchred",
    Ending.MARCH: "March",
    Ending.LONE_MARCH: "March",
    Ending.THROWN_IN: "Thrown in",
}


def scores(session: Session, request: Request) -> Answer:
    source = source_of(session, request)
    whole = send("look_back", source=source.name)
    parts = [
        Text(standing(source)),
        Text(rules_text(source.record.rules), "soft"),
        *score_sheet(source, lambda index: {**whole, "hand": index}),
        Buttons([Button("Look back", whole)]) if source.record.hands else None,
    ]
    refresh = send("scores", source=source.name)
    return Answer(session, Screen("scores", source.title, parts, refresh=refresh))


def score_sheet(source: Source, opens: Callable[[int], Send]) -> Parts:
    """`opens` gives the command that looks back at a hand, from its index."""
    hands = enumerate(source.record.hands)
    if not (rows := [_row(source, index, hand, opens(index)) for index, hand in hands]):
        return [Text("Each hand is written here when it is over.", "empty")]
    table = Table("Score sheet", ["Hand", *_teams(source)], rows, "sheet")
    return [table, Text("Tap a hand to look back at it.", "soft")]


def hand_name(hand: HandRecord) -> str:
    return f"{'the cards shown before ' * hand.table.redealt}hand {hand.hands_played + 1}"


def _teams(source: Source) -> list[str]:
    return [source.voice.team_label(team) for team in source.voice.teams]


def standing(source: Source) -> str:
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


def rules_text(rules: Rules) -> str:
    name = set_name(rules)
    return f"{name} rules. {rules_line(rules)}" if name else rules_line(rules)


def _row(source: Source, index: int, hand: HandRecord | None, opens: Send) -> Row:
    if hand is None:
        return Row([[Span(str(index + 1), "numeral"), Span("Cannot be shown", "remark")], "?", "?"])
    number, notes, outcome = hand.hands_played + 1, source.notes(index), hand.table.outcome
    heading = [Span(str(number), "numeral"), *_contract(hand, source.voice)]
    remarks = (
        _ENDINGS.get(outcome.ending) if outcome else None,
        f"{redeal_name(hand.view(hand.table.turn).held)}: dealt again" * hand.table.redealt,
        "Take-back used" * notes.taken_back,
        "Has a fault" * bool(source.record.problems_of(index + 1)),
    )
    if remark := ". ".join(filter(None, remarks)):
        heading.append(Span(remark, "remark"))
    tallies = (_tally(hand, team) for team in source.voice.teams)
    return Row([heading, *tallies], opens, f"Open {hand_name(hand)}")


def _contract(hand: HandRecord, voice: Voice) -> Iterator[Span]:
    names = voice.names
    if made := hand.table.contract:
        yield trumps_span(made.trump)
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
