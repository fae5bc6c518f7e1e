"""How a finished game went: the chance of winning, and the decisions that mattered most."""

from euchre.app.scene.ending import ending_json
from euchre.app.screens.charts import Reading, line_chart
from euchre.app.screens.parts import Item, Items, Screen, Section, Span, Text, send
from euchre.app.sources import Source
from euchre.game.errors import IllegalActionError

_MOMENTS = "The decisions that mattered most"


def summary_screen(source: Source) -> Screen:
    if source.playthrough is None or source.playthrough.winner is None:
        raise IllegalActionError("this game is not over yet")
    ending = ending_json(source.playthrough)
    title, text = ending["chances"]["title"], ending["chances"]["text"]
    readings = [Reading(**point) for point in ending["chances"]["points"]]
    moments = [
        Item(
            [Span(moment["title"], "strong"), " ", moment["text"]],
            send("review", source=source.name, hand=moment["review"]["hand"], step=moment["step"]),
        )
        for moment in ending["moments"]
    ]
    parts = [
        Section(title, [Text(text, "soft"), *line_chart(f"{title}. {text}", readings, 100, "%")]),
        Section(_MOMENTS, [Items(_MOMENTS, moments)]) if moments else None,
    ]
    return Screen("summary", "How the game went", parts)
