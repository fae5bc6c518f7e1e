"""Files in and out: backups and recorded games."""

import json
from dataclasses import replace

from euchre.app.request import Request
from euchre.app.saves.reader import NewerSaveError, read_data
from euchre.app.saves.writer import save_data
from euchre.app.scene import events
from euchre.app.screens.messages import question_screen
from euchre.app.screens.parts import Row, Table
from euchre.app.screens.scores import scores_screen
from euchre.app.session import Answer, Command, Session, question
from euchre.app.sources import recorded, source_of
from euchre.app.state import State
from euchre.formats.egn.reader import read_game
from euchre.formats.egn.writer import write_game
from euchre.formats.json_files import FileKind, kind_of, read_json
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.referee.shuffle import write_number
from euchre.words.phrases import listed

# Many times the longest game.
_LARGEST_BACKUP = 1024 * 1024


def export(session: Session, request: Request) -> Answer:
    source = source_of(session, request)
    if not (source.playthrough and source.record.hands):
        raise IllegalActionError("there is nothing to export until a hand has been played")
    number = write_number(source.playthrough.game.number)
    record = replace(source.record, title=f"Euchre game {number}")
    return downloading(session, f"euchre-{number}.egn", write_game(record))


def open_file(session: Session, request: Request) -> Answer:
    """Whichever button or drop brought it, a file is opened as what it is."""
    if request.value("data") is None:
        name = request.text("name")
        raise MalformedError(f"the browser could not read {name}. Is it a folder, or has it moved?")
    data = request.upload()
    if kind_of(data) is FileKind.BACKUP:
        return restore(session, request)
    game = read_game(data)
    # One file is open at a time, so whatever showed an earlier one is stale.
    sheet = scores_screen(recorded(game))._replace(alone=True)
    return Answer(session._replace(recorded=game, came_from=None), screen=sheet)


def downloading(session: Session, name: str, text: str) -> Answer:
    notice = f"Look for {name} in your downloads."
    return Answer(session, file={"name": name, "text": text}, notice=notice)


def back_up(session: Session, _: Request) -> Answer:
    text = json.dumps(save_data(session.state), indent=1)
    return downloading(session, "euchre-backup.json", text + "\n")


def restore(session: Session, request: Request) -> Answer:
    if not session.may_save:
        raise IllegalActionError("nothing can be restored until this page is up to date")
    state = _read_backup(request.upload())
    if not request.flag("confirmed"):
        text = "The backup will replace your statistics, your settings and the game in play."
        asked = question("Restore this backup?", text, "Restore", "Keep what I have")
        screen = question_screen(asked, request, _comparison(session.state, state))
        return Answer(session, question=asked, screen=screen)
    happened = (
        (events.jumped(state.playthrough, ""),)
        if state.playthrough != session.state.playthrough
        else ()
    )
    restored = session.at(replace(state, rev=session.state.rev))
    return Answer(restored, happened, notice="Your backup has been restored.")


def _read_backup(data: bytes) -> State:
    if len(data) > _LARGEST_BACKUP:
        raise MalformedError("that file is over 1 MB, far too large to be a Euchre backup")
    if kind_of(data) is not FileKind.BACKUP:
        raise MalformedError("that file is not a Euchre backup: look for euchre-backup.json")
    try:
        state, damaged = read_data(read_json(data), spare_number=0)
    except (NewerSaveError, MalformedError) as error:
        raise MalformedError(f"that backup cannot be read: {error}") from None
    if damaged:
        raise MalformedError(
            f"that backup has a fault in {listed(damaged)}, so nothing has been replaced"
        )
    return state


def _comparison(here: State, backup: State) -> Table:
    ours, theirs = _outline(here), _outline(backup)
    rows = [Row([label, ours[label], theirs[label]]) for label in ours]
    return Table("What would be replaced", ["Figure", "Here now", "In the backup"], rows)


def _outline(state: State) -> dict[str, str]:
    statistics, main = state.statistics, state.main
    score = "{} to {}".format(*main.score)
    return {
        "Games played": f"{statistics.played:,}",
        "Games won": f"{statistics.won:,}",
        "Longest streak": f"{statistics.longest_streak:,}",
        "Game in play": f"{score}, hand {len(main.game.hands)}" if main.in_progress else "None",
    }


COMMANDS: dict[str, Command] = {
    "export": export,
    "open_file": open_file,
    "back_up": back_up,
    "restore": restore,
}
