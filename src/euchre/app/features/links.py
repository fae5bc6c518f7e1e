"""Opening a link of any kind."""

from euchre.app.activities.replay import Replay
from euchre.app.activities.shared_game import SharedGame
from euchre.app.features.ask.commands import ask
from euchre.app.features.learn.basics import first_lesson
from euchre.app.features.together.challenges import opened
from euchre.app.model.playthrough import Playthrough
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table.switching import resumed, started
from euchre.formats import any_link
from euchre.formats.challenges import Challenge
from euchre.formats.links import GameLink
from euchre.referee.game import Game


def open_link(session: Session, request: Request) -> Answer:
    match any_link.read_link(request.text("link")):
        case any_link.Lesson():
            return first_lesson(session)
        case any_link.Bookmark():
            return Answer(session)
        case GameLink(_, _, hand) if hand:
            return started(session, Replay(Playthrough.single(hand)), request)
        case GameLink(number, rules, _):
            return _shared_game(session, Game.start(number, rules), request)
        case Challenge() as challenge:
            return opened(session, challenge, request)
    return ask(session, request)


def _shared_game(session: Session, game: Game, request: Request) -> Answer:
    """A link that is opened again leads back to its game, while that is unfinished."""
    begun = session.state.find(SharedGame)
    if begun and begun.is_under_way:
        same = begun.playthrough.game
        if (same.number, same.rules) == (game.number, game.rules):
            return resumed(session, begun)
    return started(session, SharedGame(Playthrough(game)), request)
