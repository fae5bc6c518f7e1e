"""The coach on the page: a reason to tap into, a position, an idea and a term."""

from collections.abc import Callable, Collection, Sequence

from euchre.coach.claims import Reason
from euchre.coach.examples import EXAMPLES
from euchre.coach.ideas import Idea
from euchre.game.actions import cards_of
from euchre.game.cards import Card
from euchre.game.view import View
from euchre.ui.cards import face_of, sorted_hand, trump_of
from euchre.ui.dialogs import OKAY
from euchre.ui.parts import (
    Cards,
    Face,
    Part,
    Parts,
    Screen,
    Section,
    Send,
    Span,
    Text,
)
from euchre.ui.terms import tappable
from euchre.words.choices import title
from euchre.words.ideas import PAGES
from euchre.words.reasons import said
from euchre.words.situation import situation
from euchre.words.terms import TERMS
from euchre.words.voice import Voice


def reason_words(reason: Reason, view: View, voice: Voice) -> list[str | Span]:
    return tappable(said(reason, view, voice), reason.idea)


def idea_screen(idea: Idea, names: Sequence[str]) -> Screen:
    page, example = PAGES[idea], EXAMPLES[idea]
    view, action = example.view, example.answer
    voice = Voice.for_seat(view.seat, names)
    # The page has just named the idea.
    reason = example.reason(idea)._replace(idea=None)
    answer = [Span(title(action, view), "strong"), " ", *reason_words(reason, view, voice)]
    shown = [
        Text(situation(view, voice)),
        *position_parts(view, voice, cards_of(action)),
        Text(answer, "callout"),
    ]
    parts: Parts = [
        Text(page.gist, "lead"),
        Text(tappable(page.text)),
        Section("An example", shown),
    ]
    return Screen("idea", page.name, parts)


def position_parts(
    view: View,
    voice: Voice,
    chosen: Collection[Card] = (),
    act: Callable[[Card], Send] | None = None,
) -> list[Part]:
    """The tricks so far and the cards held. `act` gives what a tap on a card sends."""
    table, trump = view.table, trump_of(view.table)

    def face(card: Card) -> Face:
        return face_of(card, trump, act and act(card), chosen=card in chosen)

    parts: list[Part] = []
    for number, trick in enumerate(filter(None, (*table.tricks, table.trick)), start=1):
        faces = [face(card)._replace(caption=voice.names[seat]) for seat, card in trick]
        parts += [Text(f"Trick {number}", "soft"), Cards(f"Trick {number}", faces, trump)]
    held = list(map(face, sorted_hand(view)))
    return [*parts, Text("You hold", "soft"), Cards("You hold", held, trump)]


def term_screen(key: str) -> Screen:
    term = TERMS[key]
    return Screen("term", term.name, [Text(tappable(term.meaning, but=key))], OKAY, size="small")
