"""A game's story, and how one person played it."""

from collections.abc import Iterable, Mapping

from euchre.app.features.look_back.place import Place, people_of
from euchre.app.features.look_back.study import HandStudy
from euchre.app.features.scores import contract_words, hand_name, rules_text, score_sheet, standing
from euchre.app.features.share import can_share
from euchre.app.storage.shelf import GAMES
from euchre.coach.highlights import costly_of, that_mattered, winning_chances
from euchre.coach.judging import Judgement, Verdict
from euchre.game.record import HandRecord
from euchre.game.seats import team_of
from euchre.ui.charts import Reading, line_chart
from euchre.ui.parts import (
    Button,
    Buttons,
    Choice,
    Fold,
    Item,
    Items,
    Option,
    Part,
    Parts,
    Progress,
    Row,
    Screen,
    Section,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.words import cost
from euchre.words import look_back as words
from euchre.words.odds import per_cent
from euchre.words.phrases import capitalised
from euchre.words.review import summary

Studies = Mapping[int, HandStudy]
"""By the hand's index."""

_MATTERED = "Decisions that mattered"
_PROBLEMS = "Problems in this file"


def game_screen(place: Place, studies: Studies) -> Screen:
    source, record = place.source._replace(voice=place.voice), place.source.record
    problems = Items(_PROBLEMS, [Item(str(problem)) for problem in record.problems], "problems")
    sheet = score_sheet(source, lambda index: place.send("look_back", hand=index))
    heading = source.title if source.name.startswith(GAMES) else record.title
    parts: Parts = [
        Text(heading, "lead") if heading else None,
        Text(standing(source)),
        Section(_PROBLEMS, [problems]) if record.problems else None,
        _whose(place),
        _chances(place),
        Section(_MATTERED, [judging(studies.values()) or _mattered(place, studies)])
        if studies
        else None,
        Section("The hands", sheet),
        Text(rules_text(record.rules), "soft"),
        _passing_on(place),
    ]
    how = Button(_how_title(place), place.send("how_did_i_play"), "bars", disabled=not studies)
    is_waiting = any(each.waiting for each in studies.values())
    return Screen(
        "look_back",
        "Look back",
        parts,
        Buttons([how]),
        size="tall",
        refresh=place.send("look_back"),
        more=place.send("look_back", further=True) if is_waiting else None,
    )


def judging(studies: Iterable[HandStudy]) -> Progress | None:
    counts = [(len(each.judged), len(each.waiting)) for each in studies]
    done, left = sum(done for done, _ in counts), sum(left for _, left in counts)
    return Progress("The coach is going over the play…", done, done + left) if left else None


def moment(place: Place, judgement: Judgement, heading: str) -> Item:
    """One decision of the hand at `place`, which opens with a tap."""
    badge = Span("Good", "good", icon="tick") if judgement.verdict is Verdict.GOOD else None
    done = capitalised(heading + words.what_was_done(judgement, place.voice))
    told: Words = [Span(done, "strong"), " ", words.why_it_mattered(judgement)]
    return Item(told, place.about_hand("look_back", move=len(judgement.view.table.moves)), badge)


def _whose(place: Place) -> Choice | None:
    people, names = people_of(place.source), place.source.voice.names
    options = [
        Option(names[seat], place._replace(seat=seat).send("look_back"), seat == place.seat)
        for seat in people
    ]
    return Choice("Look back for", options) if len(people) > 1 else None


def _chances(place: Place) -> Section | None:
    record, (seat, voice) = place.source.record, (place.seat, place.voice)
    hands = [hand for hand in record.hands if hand and not hand.table.redealt]
    found = winning_chances(hands, team_of(seat)) if record.score else []
    if not found:
        return None
    chances = dict(enumerate(found, start=hands[0].hands_played))
    ours = team_of(seat)
    readings = [Reading("Start", 100 * found[0], f"At the start: {per_cent(found[0])}")]
    for hand, chance in zip(hands, found[1:], strict=True):
        score, number = hand.score_after or (0, 0), hand.hands_played_after
        text = f"After hand {number}, at {score[ours]} to {score[1 - ours]}: {per_cent(chance)}"
        readings.append(Reading(str(number), 100 * chance, text))
    title = capitalised(f"{voice.whose(seat)} chance of winning")
    run = words.run_of_the_game(chances, seat, voice)
    chart, figures = line_chart(f"{title}. {run}", readings, 100, "%", across="After each hand")
    return Section(title, [chart, Text(run), figures])


def _mattered(place: Place, studies: Studies) -> Part:
    chosen = that_mattered(each for study in studies.values() for each in study.judgements)
    items = _moments(place, studies, chosen)
    nothing = "None stood out: nothing was costly, and nothing was hard to find."
    return Items(_MATTERED, items or [Item(nothing)])


def _moments(place: Place, studies: Studies, chosen: list[Judgement]) -> list[Item]:
    return [
        moment(place._replace(hand=index), each, f"hand {study.record.hands_played + 1}: ")
        for index, study in studies.items()
        for each in study.judgements
        if each in chosen
    ]


def _passing_on(place: Place) -> Buttons | None:
    """A file is its own export."""
    source, about = place.source, {"source": place.source.name}
    is_past = source.name.startswith(GAMES)
    buttons = [
        Button("Play it again", send("play_again", **about), "undo") if is_past else None,
        Button("Share", send("share", **about), "link") if can_share(source) else None,
        Button("Export", send("export", **about), "save"),
    ]
    return Buttons(buttons) if source.activity else None


def _how_title(place: Place) -> str:
    is_reader = place.seat == place.voice.reader
    return f"How did {'I' if is_reader else place.voice.name(place.seat)} play?"


def how_screen(place: Place, studies: Studies) -> Screen:
    judgements = [each for study in studies.values() for each in study.judgements]
    costly = _moments(place, studies, costly_of(judgements))
    waiting = judging(studies.values())
    is_compared = all(each.is_compared for each in studies.values())
    parts: Parts = [
        waiting or Text(summary(judgements), "lead"),
        Text(cost.MEANING, "soft"),
        Fold("Every costly choice", [Items("Costly choices", costly)])
        if costly and not waiting
        else None,
        Section(f"Beside {place.expert}", _beside_the_expert(place, studies)),
    ]
    more = place.send("how_did_i_play", further=True) if waiting or not is_compared else None
    return Screen("how_did_i_play", _how_title(place), parts, size="tall", more=more)


def _beside_the_expert(place: Place, studies: Studies) -> Parts:
    pairs = {index: (each.record, each.experts) for index, each in studies.items() if each.experts}
    if not pairs:
        return [Text("No hand is recorded fully enough to be played again.", "empty")]
    gains = [_net(place, own) - _net(place, its) for own, its in pairs.values() if its.over]
    rows = [_beside(place._replace(hand=index), *pair) for index, pair in pairs.items()]
    columns = ["Hand", place.voice.names[place.seat], capitalised(place.expert)]
    return [
        Table("Points in each hand", columns, rows, "sheet"),
        Progress(capitalised(f"{place.expert} is playing the same cards…"), len(gains), len(pairs))
        if len(gains) < len(pairs)
        else Text(words.beside_the_expert(gains, place.seat, place.expert, place.voice)),
        Text(f"Tap a hand to see how {place.expert} played it. {words.ONE_GAME}", "soft"),
    ]


def _beside(place: Place, own: HandRecord, experts: HandRecord) -> Row:
    heading = [Span(str(own.hands_played + 1), "numeral"), *contract_words(own, place.voice)]
    ours = [Span(words.net_points(_net(place, own)), "big")]
    if not experts.over:
        return Row([heading, ours, "…"], None)
    theirs = [Span(words.net_points(_net(place, experts)), "big")]
    theirs += [Span("Same play", "small")] * (experts.table.moves == own.table.moves)
    opens = place._replace(is_experts=True).about_hand("look_back")
    return Row([heading, ours, theirs], opens, f"How {place.expert} played {hand_name(own)}")


def _net(place: Place, hand: HandRecord) -> int:
    points, team = hand.table.points, team_of(place.seat)
    return points[team] - points[1 - team]
