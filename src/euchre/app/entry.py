"""The page's one way in, and the registry of activities and commands.

Only this module imports late, so that the start loads no more than the table needs.
"""

import json
from dataclasses import replace
from importlib import import_module
from keyword import iskeyword
from typing import cast

from euchre.app.features.opening import open_save
from euchre.app.model.activity import Activity
from euchre.app.request import Request
from euchre.app.session import (
    Answer,
    Command,
    Download,
    Ignored,
    Notice,
    Refusal,
    Session,
    StorageNeededError,
)
from euchre.app.storage.shelf import Shelf
from euchre.app.storage.writer import write_save
from euchre.app.table import events
from euchre.app.table.aloud import voiced
from euchre.app.table.scene import scene_of
from euchre.game.errors import EuchreError, MalformedError, quoted
from euchre.ui.dialogs import file_to_share, message
from euchre.ui.parts import Screen, to_json
from euchre.ui.reply import Reply, Writes
from euchre.words.phrases import sentence

ACTIVITIES = {
    "counted": "own_game.OwnGame",
    "numbered": "shared_game.SharedGame",
    "again": "played_again.PlayedAgain",
    "replay": "replay.Replay",
    "from_here": "from_here.FromHere",
    "daily": "daily.Daily",
    "together": "shared_device.SharedDevice",
    "challenge": "challenge.ChallengeTry",
    "lesson": "lesson.Lesson",
    "drill": "drill.Drill",
}
"""By key: a module of `activities`, and its class."""

# These answer one Scene, and mean nothing once it has passed.
_AT_THE_TABLE = "pass call play move choose_under advance next_hand"
_HOMES = {
    "table.moves": f"{_AT_THE_TABLE} take_back close_note play_on",
    "features.ask.commands": "ask ask_change ask_under ask_why ask_known ask_play",
    "features.backups": "backups back_up save_aside",
    "features.daily": "daily play_daily",
    "features.files": "export open_file",
    "features.games": "new_game leave go_home resume",
    "features.hints": "hint odds why_not known idea term",
    "features.keeping.filing": "background",
    "features.keeping.room": "stored",
    "features.keys": "keys",
    "features.learn.basics": "basics",
    "features.learn.calling": "enough_to_call",
    "features.learn.lessons": "learn lesson",
    "features.learn.rounds": "drills drill next_problem so_far",
    "features.links": "open_link",
    "features.look_back.commands": (
        "look_back how_did_i_play why_not_then known_then play_from_here replay star"
    ),
    "features.menu": "menu more",
    "features.names": "names",
    "features.past_games": "past_games starred play_again",
    "features.scores": "scores",
    "features.settings": "settings rule_set sound",
    "features.share": "share copy_by_hand",
    "features.shared_device": "share_device deal_together uncover",
    "features.stats.commands": "stats reset_stats",
    "features.stats.fair_deal": "fair_deal",
    "features.stats.progress": "how_am_i_playing habit",
    "features.together.challenges": "new_challenge deal_challenge play_challenge challenge",
    "features.together.comparison": "challenge_hand",
    "features.together.lobby": "play_together",
}
COMMANDS = {name: home for home, names in _HOMES.items() for name in names.split()}
"""By name: the module that has a function of that name."""

# The page sends these by itself.
_UNASKED = ("background", "stored")
_REFUSALS = {
    "take_back": "Nothing to take back",
    "export": "Nothing to export",
    "open_link": "That link cannot be opened",
    "ask": "That hand cannot be asked about",
    "open_file": "That file cannot be opened",
}


def activity_called(key: str) -> type[Activity]:
    if key not in ACTIVITIES:
        raise MalformedError(f"there is no kind of game called {quoted(key)}")
    module, name = ACTIVITIES[key].split(".")
    return cast("type[Activity]", getattr(import_module(f"euchre.app.activities.{module}"), name))


def command_called(name: str) -> Command:
    if name not in COMMANDS:
        raise MalformedError(f"there is no command called {quoted(name)}")
    module = import_module(f"euchre.app.{COMMANDS[name]}")
    return cast("Command", getattr(module, name + "_" * iskeyword(name)))


class App:
    """Holds the session, and replaces it only once a command has been answered in full."""

    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, text: str) -> str:
        request = Request(text)
        try:
            answer, has_changed = self._answer(request)
        except StorageNeededError as error:
            return json.dumps(error.errand)
        session, before = answer.session, self._session or answer.session
        history, writes = session.history.sent() if session.history else (None, {})
        is_quiet = request.value("command") in _UNASKED and not isinstance(answer.outcome, Refusal)
        is_quiet &= session.state.playthrough == before.state.playthrough
        reply = _reply(answer, request, writes, has_changed=has_changed, is_quiet=is_quiet)
        written = json.dumps(to_json(reply), separators=(",", ":"))
        # Storage that is blocked now may be open by the next time that it is needed.
        is_blocked = request.has("stored") and request.value("stored") is None
        self._session = session._replace(history=None if is_blocked else history)
        return written

    def _answer(self, request: Request) -> tuple[Answer, bool]:
        """The answer, and whether it has anything new to save."""
        before = self._session
        try:
            name = request.name
            if name == "open":
                answer, has_changed = open_save(request, activity_called)
                is_first_deal = answer.events[0]["type"] == "deal"
                return _prompted(_with_talk(answer) if is_first_deal else answer), has_changed
            if before is None:
                raise MalformedError(f"the first command must be open, not {quoted(name)}")
            is_late = request.value("rev") not in (None, before.state.rev)
            if is_late and name in (*_AT_THE_TABLE.split(), "uncover"):
                return Answer(before, Ignored()), False
            if request.has("stored"):
                shelf = Shelf.of(request.value("stored"), before.state.edition)
                before = before._replace(history=shelf)
            answer = _revised(before, command_called(name)(before, request))
        except EuchreError as error:
            if before is None:
                raise
            return Answer(before, Refusal(sentence(str(error)))), False
        return answer, answer.session.state != before.state


def _reply(
    answer: Answer, request: Request, writes: Writes, *, has_changed: bool, is_quiet: bool
) -> Reply:
    session, outcome, happened = answer
    state, covered = session.state, session.state.playthrough.covered()
    reply = Reply(
        scene=scene_of(state, session.note),
        resting=None if covered is state.playthrough else scene_of(state.playing(covered), None),
        events=voiced(happened, state),
        save=write_save(session.state) if has_changed and session.may_save else None,
        store=writes or None,
        setAside=isinstance(outcome, Notice) and outcome.sets_aside,
        quiet=is_quiet,
        ignored=isinstance(outcome, Ignored),
        error=None,
        notice=None,
        file=None,
        screen=outcome if isinstance(outcome, Screen) else None,
        background=session.has_filing or session.state.activity.has_work,
    )
    match outcome:
        case Download(name, text, remark) if request.page.shares_files:
            reply["screen"] = file_to_share(name, text, remark)
        case Download(name, text, remark):
            reply["file"] = {"name": name, "text": text}
            reply["notice"] = f"Look for {name} in your downloads. {remark}".strip()
        case Notice(text, title):
            reply["notice"] = text
            if request.value("command") not in _UNASKED:
                reply["screen"] = message(title, text)._replace(alone=True)
        case Refusal(cause):
            reply["error"] = cause
            # The table shows its own refusals. Only a screen's commands carry `page`.
            if request.value("page") is not None:
                title = _REFUSALS.get(str(request.value("command")), "That did not work")
                reply["screen"] = message(title, cause)
    return reply


def _revised(before: Session, answer: Answer) -> Answer:
    """A table that has changed gets the next `rev`, and loses the note that it had."""
    state, was = answer.session.state, before.state
    if state.activity.key == was.activity.key and state.playthrough.looks_like(was.playthrough):
        return answer
    note = None if answer.session.note is before.note else answer.session.note
    session = answer.session._replace(state=replace(state, rev=was.rev + 1), note=note)
    return _prompted(_with_talk(answer._replace(session=session)))


def _with_talk(answer: Answer) -> Answer:
    return cast("Answer", import_module("euchre.app.table.chatting").with_talk(answer))


def _prompted(answer: Answer) -> Answer:
    return answer._replace(events=(*answer.events, *events.cues(answer.session.state)))


handle = App().handle
