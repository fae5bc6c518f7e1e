"""A game's number and link, and a place to enter a friend's."""

from euchre.app.request import Page
from euchre.app.screens.parts import (
    Button,
    Buttons,
    Copy,
    Field,
    Parts,
    Screen,
    Section,
    Share,
    Span,
    Text,
    send,
)
from euchre.app.screens.settings import rules_line
from euchre.app.sources import Source
from euchre.formats.links import write_link
from euchre.game.errors import IllegalActionError
from euchre.referee.shuffle import write_number

_FAIR = (
    "This number settled the first dealer and every deal of this game before a card was played. "
    "The score and the play cannot change them. Anyone who opens the link gets the same cards and "
    "rules, as practice."
)


def share_screen(source: Source, page: Page) -> Screen:
    if source.playthrough is None:
        raise IllegalActionError("a recorded game has no number to share")
    game = source.playthrough.game
    url = page.address + write_link(game.number, game.rules)
    ticket = ("Game number", Span(write_number(game.number), "big"), Span(url, "small"))
    ways = [
        Button("Copy link", Copy(url, "The link is copied."), "copy", "primary"),
        Button("Send link", Share(url=url), "link") if page.can_share else None,
    ]
    friends: Parts = [
        Text("It is practice, and is not counted in your stats.", "soft"),
        Field("Their game number or link", "link", "Deal it", send("open_link")),
    ]
    parts: Parts = [
        Text(ticket, "ticket"),
        Text(f"{source.remark} {_FAIR} {rules_line(game.rules)}".strip()),
        Buttons(ways),
        Section("Play a friend’s deal", friends),
    ]
    return Screen("share", "Share this deal", parts)
