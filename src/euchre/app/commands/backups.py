"""A backup: the save and all of history in one file."""

import json
from dataclasses import replace
from typing import NamedTuple

from euchre.app.history.kept import shelf_of, storing
from euchre.app.history.shelf import DAYS, GAMES, STARS, Shelf
from euchre.app.request import Request
from euchre.app.saves.reader import NewerSaveError, read_data
from euchre.app.saves.writer import save_data
from euchre.app.scene import events
from euchre.app.screens.messages import question_screen
from euchre.app.screens.parts import Row, Table
from euchre.app.session import Answer, Command, Session, downloading, question
from euchre.app.state import State
from euchre.formats.json_files import FileKind, kind_of, read_json
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.words.phrases import listed

# Room for a full history that an editor has saved at four bytes to a character.
_LARGEST_BACKUP_MB = 8
# In the order in which they are restored, should there not be room for all.
_KINDS_KEPT = (STARS, DAYS, GAMES)
_REPLACES = (
    "The backup will replace your statistics, your past games, your settings and the game in play."
)
_NO_HISTORY = "It lacks your past games, which cannot be reached while nothing is being saved."


class Backup(NamedTuple):
    state: State
    shelf: Shelf

    @property
    def history(self) -> dict[str, str]:
        keys = (key for kind in _KINDS_KEPT for key in self.shelf.newest_first(kind))
        return {key: self.shelf.texts[key] for key in keys}

    @property
    def outline(self) -> dict[str, str]:
        statistics, main = self.state.statistics, self.state.main
        score = "{} to {}".format(*main.score)
        in_play = f"{score}, hand {main.hand.hands_played + 1}" if main.in_progress else "None"
        return {
            "Games played": f"{statistics.played:,}",
            "Games won": f"{statistics.won:,}",
            "Longest streak": f"{statistics.longest_streak:,}",
            "Past games": f"{len(self.shelf.newest_first(GAMES)):,}",
            "Starred hands": f"{len(self.shelf.newest_first(STARS)):,}",
            "Game in play": in_play,
        }


def back_up(session: Session, _: Request) -> Answer:
    here = Backup(session.state, shelf_of(session))
    text = json.dumps(save_data(session.state) | {"history": here.history}, indent=1)
    answer = downloading(session, "euchre-backup.json", text + "\n")
    return answer if here.shelf.usable else answer._replace(notice=f"{answer.notice} {_NO_HISTORY}")


def restore(session: Session, request: Request) -> Answer:
    if not session.may_save:
        raise IllegalActionError("nothing can be restored until this page is up to date")
    here, backup = Backup(session.state, shelf_of(session)), _read_backup(request.upload())
    if not request.flag("confirmed"):
        asked = question("Restore this backup?", _REPLACES, "Restore", "Keep what I have")
        rows = [Row([label, ours, backup.outline[label]]) for label, ours in here.outline.items()]
        table = Table("What would be replaced", ["Figure", "Here now", "In the backup"], rows)
        return Answer(session, question=asked, screen=question_screen(asked, request, table))
    state, history = replace(backup.state, rev=session.state.rev), backup.history
    unwanted = dict.fromkeys(key for key in here.shelf.texts if key not in history)
    moved = not state.playthrough.looks_like(session.state.playthrough)
    return storing(session.at(state), {**unwanted, **history})._replace(
        events=(events.jumped(state.playthrough, ""),) * moved,
        notice="Your backup has been restored.",
    )


def _read_backup(file: bytes) -> Backup:
    if len(file) > _LARGEST_BACKUP_MB * 2**20:
        raise MalformedError(
            f"that file is over {_LARGEST_BACKUP_MB} MB, far too large to be a Euchre backup"
        )
    if kind_of(file) is not FileKind.BACKUP:
        raise MalformedError("that file is not a Euchre backup: look for euchre-backup.json")
    try:
        data = read_json(file)
        state, damaged = read_data(data, spare_number=0)
    except (NewerSaveError, MalformedError) as error:
        raise MalformedError(f"that backup cannot be read: {error}") from None
    # One damaged game is restored as it is, and spoils no other.
    shelf = Shelf.of(data.get("history", {}) if isinstance(data, dict) else None)
    if faults := damaged + ("the past games",) * (not shelf.usable):
        raise MalformedError(
            f"that backup has a fault in {listed(faults)}, so nothing has been replaced"
        )
    return Backup(state, shelf)


COMMANDS: dict[str, Command] = {"back_up": back_up, "restore": restore}
