"""The page's one way in: a command as JSON, and a Reply as JSON. See web/js/scene.d.ts."""

import json
from dataclasses import replace

from euchre.app import flow
from euchre.app.commands import games, moves, opening
from euchre.app.request import Request
from euchre.app.saves.writer import write_save
from euchre.app.scene import events
from euchre.app.scene.table import scene_json
from euchre.app.session import Answer, Command, Session
from euchre.game.errors import EuchreError, MalformedError, quoted
from euchre.words.phrases import sentence


class App:
    """Holds the session, and replaces it only once a command has been answered in full."""

    def __init__(self) -> None:
        self._sitting: Session | None = None

    def handle(self, text: str) -> str:
        answer, changed = self._answer(text)
        session = answer.session
        reply = {
            "scene": scene_json(session.state, session.hint),
            "events": answer.events,
            "save": write_save(session.state) if changed and session.may_save else None,
            "setAside": answer.set_aside,
            "ignored": answer.ignored,
            "error": answer.error,
            "notice": answer.notice,
            "question": answer.question,
            "file": answer.file,
            "panel": answer.panel,
        }
        self._sitting = session
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, text: str) -> tuple[Answer, bool]:
        """The answer, and whether it has anything new to save."""
        before = self._sitting
        try:
            request = Request(text)
            name = request.text("command")
            if name == "open":
                answer, changed = opening.open_save(request)
                return _prompted(answer), changed
            if before is None:
                raise MalformedError(f"the first command must be open, not {quoted(name)}")
            if name in moves.AT_THE_TABLE and request.value("rev") not in (None, before.state.rev):
                return Answer(before, ignored=True), False
            answer = _revised(before, _command(name)(before, request))
        except EuchreError as error:
            if before is None:
                raise
            return Answer(before, error=sentence(str(error))), False
        return answer, answer.session.state != before.state


def _command(name: str) -> Command:
    commands = moves.COMMANDS | games.COMMANDS
    if name not in commands:
        # These bring in the coach and recorded games, which the first move need not wait for.
        from euchre.app.commands import advice, dialogs, files, reviews

        commands = advice.COMMANDS | dialogs.COMMANDS | files.COMMANDS | reviews.COMMANDS
    if name not in commands:
        raise MalformedError(f"there is no command called {quoted(name)}")
    return commands[name]


def _revised(before: Session, answer: Answer) -> Answer:
    """A table that has changed gets the next `rev`, and loses its hint."""
    state = answer.session.state
    if state.playthrough == before.state.playthrough:
        return answer
    session = answer.session._replace(state=replace(state, rev=before.state.rev + 1), hint=None)
    return _prompted(answer._replace(session=session))


def _prompted(answer: Answer) -> Answer:
    state = answer.session.state
    waiting = flow.waits_for_player(state.playthrough, state.preferences)
    return answer._replace(
        events=(*answer.events, *events.prompts(state.playthrough, waiting=waiting))
    )


handle = App().handle
