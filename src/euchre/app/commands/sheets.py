"""A game's score sheet and its links, neither of which waits for the coach to load."""

from euchre.app.request import Request
from euchre.app.screens.scores import scores_screen
from euchre.app.screens.share import share_screen
from euchre.app.session import Answer, Command, Session
from euchre.app.sources import source_of


def scores(session: Session, request: Request) -> Answer:
    return Answer(session, screen=scores_screen(source_of(session, request)))


def share(session: Session, request: Request) -> Answer:
    source = source_of(session, request)
    hand = None if request.value("hand") is None else request.number("hand")
    return Answer(session, screen=share_screen(source, hand, request.page))


COMMANDS: dict[str, Command] = {"scores": scores, "share": share}
