"""Starting and leaving games."""

from dataclasses import replace

from euchre.app import lesson, links
from euchre.app.match import Kind, Match
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.sitting import Answer, Command, Sitting, question
from euchre.app.words import score_line
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number, write_number


def new_game(sitting: Sitting, request: Request) -> Answer:
    main = sitting.state.main
    if main.in_progress and not request.flag("confirmed"):
        asked = question("Start a new game?", _leaving(main), "New game", "Keep playing")
        return Answer(sitting, question=asked)
    game = Game.start(draw_number(request.text("entropy")), sitting.state.next_rules)
    return _start(sitting, Match(Kind.COUNTED, game))


def open_link(sitting: Sitting, request: Request) -> Answer:
    link, main = request.text("link"), sitting.state.main
    if link == links.LESSON:
        return on_the_side(sitting.at(sitting.state.welcomed()), lesson.start())
    if links.is_bookmark(link):
        return Answer(sitting)
    number, rules = links.read_link(link)
    if main.in_progress and not request.flag("confirmed"):
        text = f"{_leaving(main)} Game {write_number(number)} will be played as practice."
        asked = question("Open the shared game?", text, "Open it", "Keep playing")
        return Answer(sitting, question=asked)
    return _start(sitting, Match(Kind.NUMBERED, Game.start(number, rules)))


def on_the_side(sitting: Sitting, match: Match) -> Answer:
    """Play one hand while the game waits."""
    return Answer(sitting.at(replace(sitting.state, side=match)), (events.dealt(match),))


def leave_practice(sitting: Sitting, _: Request) -> Answer:
    if sitting.state.side is None:
        return Answer(sitting)
    state = replace(sitting.state, side=None)
    return Answer(sitting.at(state), (events.jumped(state.main, "Back to your game."),))


def _start(sitting: Sitting, match: Match) -> Answer:
    state = replace(sitting.state, main=match, side=None)
    return Answer(sitting.at(state), (events.dealt(match),))


def _leaving(main: Match) -> str:
    return (
        f"Your game is not finished: {score_line(main.score)}. "
        "If you leave it, it counts as neither a win nor a loss."
    )


COMMANDS: dict[str, Command] = {
    "new_game": new_game,
    "open_link": open_link,
    "leave_practice": leave_practice,
}
