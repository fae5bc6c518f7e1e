"""How a finished game went: the decisions that mattered most, and the chance of winning."""

from euchre.app.features.review.chances import chances_of
from euchre.app.features.sources import Source
from euchre.app.model.playthrough import Mark, Playthrough
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Hand
from euchre.ui.charts import line_chart
from euchre.ui.parts import Item, Items, Screen, Section, Span, Text, send
from euchre.words.choices import choice_name, deed_done

_MOMENTS = "The decisions that mattered most"
_MOST_MOMENTS = 3


def summary_screen(source: Source) -> Screen:
    playthrough = source.playthrough
    if playthrough is None or playthrough.result is None:
        raise IllegalActionError("this game is not over yet")
    title, (text, readings) = "Your chance of winning", chances_of(playthrough)
    moments = _moments(playthrough, source.name)
    parts = [
        Section(title, [Text(text, "soft"), *line_chart(f"{title}. {text}", readings, 100, "%")]),
        Section(_MOMENTS, [Items(_MOMENTS, moments)]) if moments else None,
    ]
    return Screen("summary", "How the game went", parts)


def _moments(playthrough: Playthrough, source: str) -> list[Item]:
    """Costly decisions first. Then any good one that a sound club player would have missed."""
    notes, hands = playthrough.notes, playthrough.game.hands
    marks = [(index, mark) for index, note in enumerate(notes) for mark in note.marks]
    marks = [(index, mark) for index, mark in marks if mark.costly or mark.lost or mark.kept]
    marks.sort(key=lambda item: (-item[1].lost, not item[1].costly, -item[1].kept))
    return [
        Item(_words(hands[at], mark), send("review", source=source, hand=at, step=mark.move + 1))
        for at, mark in marks[:_MOST_MOMENTS]
    ]


def _words(hand: Hand, mark: Mark) -> list[str | Span]:
    view, action = hand.rewound(mark.move).view_on_turn, hand.actions[mark.move]
    per_cent = round(max(mark.lost, mark.kept) / 10)
    gain = f"added {f'about {per_cent}%' if per_cent else 'a little'} to your chance of winning"
    # A game from an earlier release may not have kept the better move.
    better = choice_name(mark.best, view, beside=action) if mark.best else "another choice"
    praise = f"Well chosen: many would miss this, and it {gain}."
    heading = Span(f"Hand {hand.hands_played + 1}: you {deed_done(action, view)}", "strong")
    return [heading, " ", praise if mark.kept else f"Costly: {better} would have {gain}."]
