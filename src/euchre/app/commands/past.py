"""The lists of past games and starred hands, and playing a past game again."""

from euchre.app.commands.games import on_the_side
from euchre.app.history.kept import kept_game, usable_shelf
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.screens.past import past_games_screen, starred_screen
from euchre.app.session import Answer, Command, Session


def past_games(session: Session, request: Request) -> Answer:
    screen = past_games_screen(usable_shelf(session), _first(request))
    return Answer(session, screen=screen._replace(afresh=request.flag("turned")))


def starred(session: Session, request: Request) -> Answer:
    screen = starred_screen(usable_shelf(session), _first(request))
    return Answer(session, screen=screen._replace(afresh=request.flag("turned")))


def _first(request: Request) -> int:
    return 0 if request.value("first") is None else request.number("first")


def play_again(session: Session, request: Request) -> Answer:
    """A past game's cards, rules and opponents, beside the waiting game."""
    past = kept_game(session, request.text("source"))
    game = past.playthrough().game.restarted(past.rules)
    return on_the_side(session, Playthrough(Kind.AGAIN, game, opponents=past.opponents))


COMMANDS: dict[str, Command] = {
    "past_games": past_games,
    "starred": starred,
    "play_again": play_again,
}
