"""Words that can be tapped to have them explained."""

from euchre.coach.ideas import Idea
from euchre.ui.parts import Span, send
from euchre.words.ideas import maxim_of
from euchre.words.terms import with_terms


def tappable(text: str, idea: Idea | None = None, *, but: str | None = None) -> list[str | Span]:
    """The text, where a tap on the idea's name opens its page, and one on a term explains it."""
    before, maxim, after = text.partition(f"{maxim_of(idea)}.") if idea else (text, "", "")
    spans: list[str | Span] = []
    for part in (before, maxim, after):
        if part and part is maxim:
            spans.append(Span(maxim, "strong", send("idea", idea=idea)))
            continue
        for words, key in with_terms(part):
            spans.append(Span(words, act=send("term", term=key)) if key and key != but else words)
    return spans
