"""The page "What is enough to call?"."""

from typing import TypeVar

from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.teaching.calling import TRUMP, Bowers, Enough, Kind, Occasion, enough
from euchre.formats.questions import read_question
from euchre.game.cards import strength, suit_of
from euchre.game.errors import MalformedError, quoted
from euchre.game.seats import Role
from euchre.ui.cards import face_of
from euchre.ui.parts import Cards, Choice, Option, Part, Parts, Screen, Section, Text, send
from euchre.ui.terms import tappable
from euchre.words.phrases import capitalised
from euchre.words.voice import so_many

Value = TypeVar("Value", Role, Occasion)

_SEATS = {
    Role.FIRST_SEAT: "You sit on the dealer’s left.",
    Role.SECOND_SEAT: "Your partner deals.",
    Role.THIRD_SEAT: "You sit on the dealer’s right.",
    Role.DEALER: "You deal.",
}
_OCCASIONS = {
    Occasion.ROUND_ONE: ("Round one", "The {up} is turned up."),
    Occasion.NEXT: ("Round two, same colour", "The {up} was turned down, so you may call next."),
    Occasion.OTHER_COLOUR: ("Round two, other colour", "The {up} was turned down."),
}
_BOWERS = {
    Bowers.LEFT: "the left bower",
    Bowers.RIGHT: "the right bower",
    Bowers.BOTH: "both bowers",
}
_METHOD = (
    "These are the weakest kinds of hand that the Expert usually calls on, at 0 to 0. "
    "Other cards matter too, so tap a hand to ask about it, and then change any card."
)


def enough_to_call(session: Session, request: Request) -> Answer:
    role = _one_of(list(Role), request.value("seat"))
    occasion = _one_of(list(Occasion), request.value("round"))
    seats = [
        Option(capitalised(it), send("enough_to_call", seat=it, round=occasion), it is role)
        for it in Role
    ]
    rounds = [
        Option(label, send("enough_to_call", seat=role, round=it), it is occasion)
        for it, (label, _) in _OCCASIONS.items()
    ]
    found = [each for each in enough() if (each.role, each.occasion) == (role, occasion)]
    parts: Parts = [
        Choice("Your seat", seats),
        Choice("The bidding", rounds),
        Text(tappable(_setting(role, occasion))),
        Section(f"Call {TRUMP.plural} with any of these", _hands(found, alone=False)),
        Section("Go alone with any of these", _hands(found, alone=True)),
        Text(_METHOD, "soft"),
    ]
    return Answer(session, Screen("enough_to_call", "What is enough to call?", parts, size="tall"))


def _one_of(choices: list[Value], wanted: object) -> Value:
    if wanted is not None and wanted not in choices:
        raise MalformedError(f"there is no seat or round called {quoted(wanted)}")
    return next((each for each in choices if each == wanted), choices[0])


def _setting(role: Role, occasion: Occasion) -> str:
    text = f"{_SEATS[role]} {_OCCASIONS[occasion][1].format(up=occasion.up.name)}"
    if role is not Role.DEALER:
        return text
    if occasion is Occasion.ROUND_ONE:
        return f"{text} You would add it to these cards."
    return f"{text} If you are stuck, name your best suit however weak."


def _hands(found: list[Enough], *, alone: bool) -> list[Part]:
    parts: list[Part] = []
    for each in (each for each in found if each.alone == alone):
        cards = sorted(
            read_question(each.link).cards,
            key=lambda card: (
                suit_of(card, TRUMP) is TRUMP,
                suit_of(card, TRUMP),
                strength(card, TRUMP),
            ),
        )
        faces, asked = [face_of(card, TRUMP) for card in cards], send("ask", link=each.link)
        parts += [
            Text(_kind_name(each.kind)),
            Cards("Ask about:", faces, TRUMP, act=asked),
        ]
    return parts


def _kind_name(kind: Kind) -> str:
    trumps, bowers = so_many(kind.trumps, "trump"), _BOWERS.get(kind.bowers)
    if bowers:
        is_all = kind.trumps == kind.bowers.bit_count()
        trumps = f"just {bowers}" if is_all else f"{trumps}, counting {bowers}"
    aces = f", and {so_many(kind.aces, 'side ace')}" if kind.aces else ""
    return capitalised(trumps + aces)
