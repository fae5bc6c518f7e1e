"""From the bytes of a file to the fields of a recorded game, or what else the file is."""

from euchre.formats.egn.fields import Fields, folded
from euchre.formats.json_files import FileKind, kind_of, read_json
from euchre.game.errors import MalformedError

MAX_BYTES = 2 * 1024 * 1024
# The format's own limits.
MAX_HANDS = 100
MAX_NAME = 64
MAX_TITLE = 128
MAX_DESCRIPTION = 1024

_NOT_A_GAME = {
    FileKind.BACKUP: "that is a backup of your games and settings, not a recorded game",
    FileKind.BINARY_GAME: (
        "that is a recorded game in the compact binary form (.egnb), which cannot be opened "
        "here: ask for it as an .egn file"
    ),
    FileKind.MATCH: (
        "that is a match of several recorded games (.emn), which cannot be opened here: "
        "ask for each game as an .egn file"
    ),
    FileKind.OTHER: "that file is neither a recorded game (.egn) nor a Euchre backup",
}


def load(data: bytes) -> Fields:
    """The file's top-level object. Raises MalformedError for anything but an EGN file."""
    if not data:
        raise MalformedError("that file is empty")
    kind = kind_of(data)
    if len(data) > MAX_BYTES and kind in (FileKind.RECORDED_GAME, FileKind.OTHER):
        raise MalformedError("that file is over 2 MB, far larger than any recorded game")
    if kind is not FileKind.RECORDED_GAME:
        raise MalformedError(_NOT_A_GAME[kind])
    try:
        document = read_json(data, _fields)
    except MalformedError as error:
        raise MalformedError(f"that recorded game cannot be read: {error}") from None
    if not isinstance(document, dict) or folded(document.get("filetype")) != "euchregamenotation":
        raise MalformedError(_NOT_A_GAME[FileKind.OTHER])
    return document


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    return {folded(key): value for key, value in pairs if value is not None}
