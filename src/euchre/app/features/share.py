"""The links to a hand and to its whole game, and a place to enter a friend's."""

from euchre.app.features.sources import Source, source_of
from euchre.app.request import Page, Request
from euchre.app.session import Answer, Session
from euchre.formats.links import write_hand_link, write_link
from euchre.game.errors import IllegalActionError
from euchre.game.seats import OWNER
from euchre.referee.game import Game
from euchre.referee.shuffle import write_number
from euchre.ui.parts import (
    Button,
    Buttons,
    Copy,
    Field,
    Screen,
    Section,
    Selected,
    Share,
    Span,
    Text,
    send,
)
from euchre.words.rules import rules_line
from euchre.words.voice import Voice

_FAIR = (
    "This number settled the first dealer and every deal before a card was played. The score and "
    "the play cannot change them. Your friend starts at hand 1, with the same cards and rules."
)
_FRIENDS = Section(
    "Play a friend’s deal",
    [
        Text("It is practice, and is not counted in your stats.", "soft"),
        Field("Their game number or link", "link", "Deal it", send("open_link")),
    ],
)


def can_share(source: Source) -> bool:
    """A file's game and a hand on its own have no number."""
    return source.playthrough is not None and not source.playthrough.is_single


def share(session: Session, request: Request) -> Answer:
    """With no `hand`, a game in play offers the one on the table."""
    source, hand, page = source_of(session, request), request.optional_number("hand"), request.page
    if not (source.playthrough and can_share(source)):
        why = Text(f"{source.remark} It has no game number, so it has no link.".strip())
        return Answer(session, Screen("share", "Share this deal", [why, _FRIENDS]))
    game = source.playthrough.game
    index = len(game.hands) - 1 if hand is None else hand
    if index >= len(game.hands):
        raise IllegalActionError(f"this game has no hand {index + 1} to share")
    remark = Text(source.remark, "soft") if source.remark else None
    parts = (remark, _one_hand(game, index, page, source.voice), _whole_game(game, page), _FRIENDS)
    return Answer(session, Screen("share", "Share this deal", parts))


def copy_by_hand(session: Session, request: Request) -> Answer:
    advice = "This browser did not let the page copy it. It is selected, ready for you to copy."
    parts = (Text(advice, "soft"), Selected("Text to copy", request.text("text")))
    return Answer(session, Screen("copy", "Copy this text", parts))


def _one_hand(game: Game, index: int, page: Page, voice: Voice) -> Section:
    hand = game.hands[index]
    (ours, theirs), number = hand.score, hand.hands_played + 1
    cards = f"{voice.whose(OWNER)} cards from hand {number}"
    text = f"Your friend plays {cards}, at a score of {ours} to {theirs}."
    ways = _ways(f"hand {number}", page.address + write_hand_link(game, index), page)
    return Section("This hand", [Text(text), ways])


def _whole_game(game: Game, page: Page) -> Section:
    url = page.address + write_link(game.number, game.rules)
    ticket = ("Game number", Span(write_number(game.number), "big"), Span(url, "small"))
    about = Text(f"{_FAIR} {rules_line(game.rules)}", "soft")
    return Section("The whole game", [Text(ticket, "ticket"), _ways("the game", url, page), about])


def _ways(what: str, url: str, page: Page) -> Buttons:
    copy = Copy(url, f"The link to {what} is copied.")
    return Buttons(
        [
            Button(f"Copy link to {what}", copy, "copy", "primary"),
            Button(f"Send {what}", Share(url=url), "link") if page.can_share else None,
        ]
    )
