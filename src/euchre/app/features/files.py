"""Files in, of any kind, and recorded games out."""

from dataclasses import replace

from euchre.app.features.backups import restore
from euchre.app.features.look_back.game import game_screen
from euchre.app.features.look_back.place import Place
from euchre.app.features.sources import recorded, source_of
from euchre.app.request import Request
from euchre.app.session import Answer, Download, Session
from euchre.formats.egn.reader import read_game
from euchre.formats.egn.writer import write_game
from euchre.formats.json_files import FileKind, kind_of
from euchre.game.errors import IllegalActionError, MalformedError
from euchre.referee.shuffle import write_number


def export(session: Session, request: Request) -> Answer:
    source = source_of(session, request)
    played = [hand for hand in source.record.hands if hand and not hand.table.redealt]
    if not (source.playthrough and played):
        raise IllegalActionError("there is nothing to export until a hand has been played")
    number = write_number(source.playthrough.game.number)
    record = replace(source.record, title=f"Euchre game {number}")
    return Answer(session, Download(f"euchre-{number}.egn", write_game(record)))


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
    place = Place.first(recorded(game))
    screen = game_screen(place, place.hand_studies())
    return Answer(session.keeping(game), screen._replace(alone=True))
