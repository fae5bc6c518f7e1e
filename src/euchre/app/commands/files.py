"""Files in and out: backups and recorded games."""

import json
from dataclasses import replace

from euchre.app.json_data import Json, grid
from euchre.app.panels.scores import recorded_sheet
from euchre.app.request import Request
from euchre.app.saves.reader import NewerSaveError, read_save
from euchre.app.saves.writer import save_data
from euchre.app.scene import events
from euchre.app.session import Answer, Command, Session, question
from euchre.app.state import State
from euchre.formats.egn.reader import read_game
from euchre.formats.egn.writer import write_game
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.game.record import GameRecord
from euchre.referee.shuffle import write_number
from euchre.words.phrases import listed

# Many times the longest game.
_LARGEST_BACKUP = 1024 * 1024


def export(session: Session, _: Request) -> Answer:
    playthrough = session.state.main
    if not playthrough.scored_hands:
        raise IllegalActionError("there is nothing to export until a hand has been played")
    number = write_number(playthrough.game.number)
    record = GameRecord(
        playthrough.game.rules,
        tuple(playthrough.scored_hands),
        initial_score=playthrough.game.hands[0].score,
        title=f"Euchre game {number}",
    )
    return Answer(session, file=_file(f"euchre-{number}.egn", write_game(record)))


def open_record(session: Session, request: Request) -> Answer:
    recorded = read_game(request.upload())
    return Answer(session._replace(recorded=recorded), panel=recorded_sheet(recorded))


def back_up(session: Session, _: Request) -> Answer:
    text = json.dumps(save_data(session.state), indent=1)
    return Answer(session, file=_file("euchre-backup.json", text + "\n"))


def restore(session: Session, request: Request) -> Answer:
    if not session.may_save:
        raise IllegalActionError("nothing can be restored until this page is up to date")
    state = _read_backup(request.upload())
    if not request.flag("confirmed"):
        return Answer(session, question=_restore_question(session.state, state))
    happened = (
        (events.jumped(state.playthrough, ""),)
        if state.playthrough != session.state.playthrough
        else ()
    )
    restored = session.at(replace(state, rev=session.state.rev))
    return Answer(restored, happened, notice="Your backup has been restored.")


def _file(name: str, text: str) -> Json:
    return {"name": name, "type": "application/json", "text": text}


def _read_backup(data: bytes) -> State:
    if len(data) > _LARGEST_BACKUP:
        raise MalformedError("that file is over 1 MB, far too large to be a Euchre backup")
    text = data.decode(json.detect_encoding(data), "replace")
    if '"statistics"' not in text or '"rev"' not in text:
        raise MalformedError("that file is not a Euchre backup: look for euchre-backup.json")
    try:
        state, damaged = read_save(text, spare_number=0)
    except (NewerSaveError, MalformedError) as error:
        raise MalformedError(f"that backup cannot be read: {error}") from None
    if damaged:
        raise MalformedError(
            f"that backup has a fault in {listed(damaged)}, so nothing has been replaced"
        )
    return state


def _restore_question(here: State, backup: State) -> Json:
    ours, theirs = _outline(here), _outline(backup)
    rows = [[label, ours[label], theirs[label]] for label in ours]
    comparison = grid("What would be replaced", ["Figure", "Here now", "In the backup"], rows)
    text = "The backup will replace your statistics, your settings and the game in play."
    return question("Restore this backup?", text, "Restore", "Keep what I have", comparison)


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
    "open_record": open_record,
    "back_up": back_up,
    "restore": restore,
}
