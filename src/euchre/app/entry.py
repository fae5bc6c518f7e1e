"""The page's one way in: a command as JSON, and a Reply as JSON. See web/js/scene.d.ts."""

import json
from dataclasses import replace

from euchre.app import flow
from euchre.app.commands import moves, opening
from euchre.app.dispatch import command_called
from euchre.app.guides import guide_of
from euchre.app.history import shelf
from euchre.app.json_data import Json
from euchre.app.request import Request
from euchre.app.saves.writer import write_save
from euchre.app.scene import events
from euchre.app.scene.table import scene_json
from euchre.app.session import Answer, Session
from euchre.game.errors import EuchreError, MalformedError, quoted
from euchre.words.phrases import sentence

# The page sends these by itself, and draws their replies only if they carry a Scene.
_UNASKED = ("background", "stored")


class App:
    """Holds the session, and replaces it only once a command has been answered in full."""

    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, text: str) -> str:
        request = Request(text)
        try:
            answer, changed = self._answer(request)
        except shelf.ShelfUnreadError:
            return json.dumps({"needs": [shelf.PREFIX]})
        session, is_asked = answer.session, request.value("command") not in _UNASKED
        before = self._session or session
        is_drawn = is_asked or answer.error or session.state.playthrough != before.state.playthrough
        reply = {
            "scene": scene_json(session.state, session.note) if is_drawn else None,
            "events": answer.events,
            "save": write_save(session.state) if changed and session.may_save else None,
            "setAside": answer.set_aside,
            "ignored": answer.ignored,
            "error": answer.error,
            "notice": answer.notice,
            "question": answer.question,
            "file": answer.file,
            "screen": _screen_json(answer, request) if is_asked else None,
            "store": answer.store,
            "background": session.has_filing or session.is_searching,
        }
        # Storage that is blocked now may be open by the next time that it is needed.
        is_blocked = request.has("stored") and request.value("stored") is None
        self._session = session._replace(shelf=None) if is_blocked else session
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, request: Request) -> tuple[Answer, bool]:
        """The answer, and whether it has anything new to save."""
        before = self._session
        try:
            name = request.name
            if name == "open":
                answer, changed = opening.open_save(request)
                return _prompted(answer), changed
            if before is None:
                raise MalformedError(f"the first command must be open, not {quoted(name)}")
            if name in moves.AT_THE_TABLE and request.value("rev") not in (None, before.state.rev):
                return Answer(before, ignored=True), False
            if request.has("stored"):
                before = before._replace(shelf=shelf.Shelf.of(request.value("stored")))
            answer = _revised(before, command_called(name)(before, request))
        except EuchreError as error:
            if before is None:
                raise
            return Answer(before, error=sentence(str(error))), False
        return answer, answer.session.state != before.state


def _screen_json(answer: Answer, request: Request) -> Json | None:
    """The table shows its own refusals. Only a screen's commands carry `page`."""
    is_refused = answer.error and request.value("page") is not None
    if not (answer.screen or answer.question or answer.notice or is_refused):
        return None
    from euchre.app.screens import messages, parts

    described: Json | None = parts.to_json(messages.screen_for(answer, request))
    return described


def _revised(before: Session, answer: Answer) -> Answer:
    """A table that has changed gets the next `rev`, and loses the note that it had."""
    state = answer.session.state
    if state.playthrough.looks_like(before.state.playthrough):
        return answer
    note = None if answer.session.note is before.note else answer.session.note
    session = answer.session._replace(state=replace(state, rev=before.state.rev + 1), note=note)
    return _prompted(answer._replace(session=session))


def _prompted(answer: Answer) -> Answer:
    state = answer.session.state
    if (guide := guide_of(state.playthrough)) and (cue := guide.cue(state)):
        return answer._replace(events=(*answer.events, events.event("prompt", cue)))
    waiting = flow.waits_for_player(state.playthrough, state.preferences)
    return answer._replace(
        events=(*answer.events, *events.prompts(state.playthrough, waiting=waiting))
    )


handle = App().handle
