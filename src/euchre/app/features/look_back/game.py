"""A game's story: the chance of winning, the decisions that mattered, and the hands."""

from euchre.app.features.look_back.how import how_title
from euchre.app.features.look_back.moments import Studies, judging, moments, whose
from euchre.app.features.look_back.place import Place
from euchre.app.features.scores import rules_text, score_sheet, standing
from euchre.app.features.share import can_share
from euchre.app.storage.shelf import GAMES
from euchre.coach.highlights import that_mattered, winning_chances
from euchre.game.seats import OWNER, team_of
from euchre.ui.charts import Reading, line_chart
from euchre.ui.parts import (
    Button,
    Buttons,
    Item,
    Items,
    Part,
    Parts,
    Screen,
    Section,
    Text,
    send,
)
from euchre.words import look_back as words
from euchre.words.odds import per_cent
from euchre.words.phrases import capitalised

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
        whose(place),
        _chances(place),
        Section(_MATTERED, [judging(studies.values()) or _mattered(place, studies)])
        if studies
        else None,
        Section("The hands", sheet),
        Text(rules_text(record.rules), "soft"),
        _passing_on(place),
    ]
    how = Button(how_title(place), place.send("how_did_i_play"), "bars", disabled=not studies)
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
    items = moments(place, studies, chosen)
    nothing = "None stood out: nothing was costly, and nothing was hard to find."
    return Items(_MATTERED, items or [Item(nothing)])


def _passing_on(place: Place) -> Buttons | None:
    """A file is its own export."""
    source, about = place.source, {"source": place.source.name}
    is_past = source.name.startswith(GAMES)
    again = "Play it again" + f" with {source.voice.whose(OWNER)} cards" * (not place.is_solo)
    buttons = [
        Button(again, send("play_again", **about), "undo") if is_past else None,
        Button("Share", send("share", **about), "link") if can_share(source) else None,
        Button("Export", send("export", **about), "save"),
    ]
    return Buttons(buttons) if source.activity else None
