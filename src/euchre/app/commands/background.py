"""Work that nobody is waiting for. The page asks for a short step of it when it is idle."""

from euchre.app.history import filing, room
from euchre.app.request import Request
from euchre.app.session import Answer, Command, Session


def background(session: Session, request: Request) -> Answer:
    if session.search and session.is_searching and not session.has_filing:
        return Answer(session._replace(search=session.search.further()))
    return filing.further(session, request)


COMMANDS: dict[str, Command] = {"background": background, "stored": room.stored}
