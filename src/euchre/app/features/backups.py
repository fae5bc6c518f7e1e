"""A backup: the save and all of history in one file."""

import json
from dataclasses import replace
from typing import NamedTuple

from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Download, Notice, Session
from euchre.app.storage.reader import NewerSaveError, read_data
from euchre.app.storage.shelf import ASIDE, DAYS, GAMES, STARS, TRIES, Shelf, is_history
from euchre.app.storage.tries import SPENT
from euchre.app.storage.writer import save_data
from euchre.app.table import events
from euchre.formats.json_files import read_json
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.referee.shuffle import draw_number
from euchre.ui.dialogs import Question
from euchre.ui.parts import (
    Button,
    Buttons,
    Parts,
    PickFile,
    Row,
    Screen,
    Section,
    Table,
    Text,
    send,
)
from euchre.words.phrases import listed

# Room for a full history that an editor has saved at four bytes to a character.
_LARGEST_BACKUP_MB = 8
_ABOUT = (
    "A backup is one file with your game, past games, stats and settings. It opens in any browser."
)
_ASIDE = (
    "These saved games were set aside when they could not be used. Restore may mend a copy, and "
    "says what it holds before anything changes."
)
_REPLACES = (
    "The backup will replace your statistics, past games, days played, challenges, progress in "
    "Learn, settings and games in play."
)
_NO_HISTORY = "It lacks your past games, which cannot be reached while nothing is being saved."
_NO_ROOM = (
    "this browser’s storage is too full for that backup, or is blocked, so nothing has been "
    "changed. To make room, back up what you have here, and then use Reset progress in Stats"
)


class Backup(NamedTuple):
    state: State
    shelf: Shelf
    damaged: tuple[str, ...] = ()

    @property
    def tries(self) -> list[str]:
        kept = {**self.shelf.texts, **dict(self.state.unshelved)}
        return [key for key, text in kept.items() if key.startswith(TRIES) and text != SPENT]

    @property
    def outline(self) -> dict[str, str]:
        state, own = self.state, self.state.own.playthrough
        in_play = "{} to {}, hand {}".format(*own.score, own.hand.hands_played + 1)
        counts = {
            "Games played": state.statistics.played,
            "Games won": state.statistics.won,
            "Longest streak": state.statistics.longest_streak,
            "Past games": len(self.shelf.newest_first(GAMES)),
            "Starred hands": len(self.shelf.newest_first(STARS)),
            "Days played": len(self.shelf.newest_first(DAYS)),
            "Challenges": len({key.rpartition(":")[0] for key in self.tries}),
            "Lessons done": len(state.learning.lessons),
            "Other games waiting": sum(each.is_under_way for each in (*state.side, *state.left)),
        }
        figures = {label: f"{count:,}" for label, count in counts.items()}
        return figures | {"Game in play": in_play if own.in_progress else "None"}


def backups(session: Session, _: Request) -> Answer:
    ways = [Button("Back up", send("back_up"), "save"), Button("Restore", PickFile(), "folder")]
    copies = [
        Button(f"Save copy {key.removeprefix(ASIDE)}", send("save_aside", key=key), "save")
        for key in sorted(session.shelf.aside)
    ]
    aside = Section("Set aside", [Text(_ASIDE, "soft"), Buttons(copies)]) if copies else None
    parts: Parts = [Text(_ABOUT, "soft"), Buttons(ways), aside]
    return Answer(session, Screen("backups", "Back up or restore", parts))


def back_up(session: Session, _: Request) -> Answer:
    data = save_data(replace(session.state, edition=None)) | {"history": session.shelf.texts}
    remark = "" if session.shelf.usable else _NO_HISTORY
    return Answer(
        session, Download("euchre-backup.json", json.dumps(data, indent=1) + "\n", remark)
    )


def save_aside(session: Session, request: Request) -> Answer:
    key = request.text("key")
    if key not in session.shelf.aside:
        raise IllegalActionError("that copy is no longer kept")
    name = f"euchre-set-aside-{key.removeprefix(ASIDE)}.json"
    return Answer(session, Download(name, session.shelf.aside[key]))


def restore(session: Session, request: Request) -> Answer:
    if not session.may_save:
        raise IllegalActionError("nothing can be restored until this page is up to date")
    here, backup = Backup(session.state, session.shelf), _read_backup(session, request)
    if not request.is_confirmed:
        return Answer(session, request.asking(_question(here, backup)))
    restored = session.replaced(backup.state, backup.shelf.texts, request)
    if restored is None:
        raise IllegalActionError(_NO_ROOM)
    return Answer(
        restored, Notice("Your backup has been restored."), (events.jumped(restored.state),)
    )


def _question(here: Backup, backup: Backup) -> Question:
    theirs = backup.outline
    rows = [Row([label, ours, theirs[label]]) for label, ours in here.outline.items()]
    table = Table("What would be replaced", ["Figure", "Here now", "In the backup"], rows)
    fault = None
    if backup.damaged:
        lost = f"Part of {listed(backup.damaged)} cannot be read, and the rest would be restored."
        fault = Text(f"The backup is damaged. {lost}", "callout")
    return Question(
        "Restore this backup?", _REPLACES, "Restore", "Keep what I have", [fault, table]
    )


def _read_backup(session: Session, request: Request) -> Backup:
    """It is mended as a save is. A damaged past game is restored as it is, and spoils no other."""
    file = request.upload()
    if len(file) > _LARGEST_BACKUP_MB * 2**20:
        raise MalformedError(
            f"that file is over {_LARGEST_BACKUP_MB} MB, far too large to be a Euchre backup"
        )
    try:
        data = read_json(file)
        state, damaged, _ = read_data(data, session.kinds, draw_number(request.text("entropy")))
    except (NewerSaveError, MalformedError) as error:
        raise MalformedError(f"that backup cannot be read: {error}") from None
    history = data.get("history", {}) if isinstance(data, dict) else {}
    listing = history.items() if isinstance(history, dict) else ()
    texts = {key: text for key, text in listing if is_history(key) and isinstance(text, str)}
    return Backup(state, Shelf(texts), damaged + ("the past games",) * (texts != history))
