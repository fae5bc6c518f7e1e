"""How did I play? What the game cost, and each hand beside the Expert's."""

from euchre.app.features.look_back.moments import Studies, judging, moments
from euchre.app.features.look_back.place import Place
from euchre.app.features.look_back.study import HandStudy
from euchre.app.features.scores import hand_name
from euchre.coach.highlights import costly_of
from euchre.game.record import HandRecord
from euchre.game.seats import team_of
from euchre.ui.parts import (
    Fold,
    Items,
    Parts,
    Progress,
    Row,
    Screen,
    Section,
    Span,
    Table,
    Text,
    Words,
)
from euchre.words import cost
from euchre.words import look_back as words
from euchre.words.phrases import capitalised
from euchre.words.review import summary


def how_title(place: Place) -> str:
    is_reader = place.seat == place.voice.reader
    return f"How did {'I' if is_reader else place.voice.name(place.seat)} play?"


def how_screen(place: Place, studies: Studies) -> Screen:
    judgements = [each for study in studies.values() for each in study.judgements]
    costly = moments(place, studies, costly_of(judgements))
    waiting = judging(studies.values())
    is_compared = all(each.is_compared for each in studies.values())
    parts: Parts = [
        waiting or Text(summary(judgements), "lead"),
        Fold("Every costly choice", [Items("Costly choices", costly)])
        if costly and not waiting
        else None,
        Section(f"Beside {place.expert}", _beside_the_expert(place, studies)),
        Text(cost.MEANING, "soft"),
    ]
    more = place.send("how_did_i_play", further=True) if waiting or not is_compared else None
    return Screen("how_did_i_play", how_title(place), parts, size="tall", more=more)


def _beside_the_expert(place: Place, studies: Studies) -> Parts:
    pairs = {index: (each, each.experts) for index, each in studies.items() if each.experts}
    if not pairs:
        return [Text("No hand is recorded fully enough to be played again.", "empty")]
    gains = [_net(place, own.record) - _net(place, its) for own, its in pairs.values() if its.over]
    rows = [_beside(place._replace(hand=index), *pair) for index, pair in pairs.items()]
    columns = ["Hand", place.voice.names[place.seat], capitalised(place.expert)]
    return [
        Table("Points won or lost", columns, rows),
        Progress(capitalised(f"{place.expert} is playing the same cards…"), len(gains), len(pairs))
        if len(gains) < len(pairs)
        else Text(words.beside_the_expert(gains, place.seat, place.expert, place.voice)),
        Text(f"Tap a hand to see how {place.expert} played it. {words.ONE_GAME}", "soft"),
    ]


def _beside(place: Place, study: HandStudy, experts: HandRecord) -> Row:
    own, lost = study.record, sum(each.cost for each in costly_of(study.judgements))
    is_same = experts.table.moves == own.table.moves
    remark = f"Cost: {cost.points(lost)}" if lost else "Played alike" * is_same
    heading: Words = [capitalised(hand_name(own)), Span(remark, "small")]
    ours = [Span(words.net_points(_net(place, own)), "strong")]
    if not experts.over:
        return Row([heading, ours, "…"])
    theirs = [Span(words.net_points(_net(place, experts)), "strong")]
    opens = place._replace(is_experts=True).about_hand("look_back")
    return Row([heading, ours, theirs], opens, f"How {place.expert} played {hand_name(own)}")


def _net(place: Place, hand: HandRecord) -> int:
    points, team = hand.table.points, team_of(place.seat)
    return points[team] - points[1 - team]
