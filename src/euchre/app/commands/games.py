"""Starting and leaving games."""

from dataclasses import replace

from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.session import Answer, Command, Session, question
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number, write_number
from euchre.words.names import score_line


def new_game(session: Session, request: Request) -> Answer:
    main = session.state.main
    if main.in_progress and not request.flag("confirmed"):
        asked = question("Start a new game?", _leaving(main), "New game", "Keep playing")
        return Answer(session, question=asked)
    game = Game.start(draw_number(request.text("entropy")), session.state.next_rules)
    return _start(session, Playthrough(Kind.COUNTED, game))


def open_link(session: Session, request: Request) -> Answer:
    from euchre.formats.any_link import Bookmark, Lesson, read_link
    from euchre.formats.links import GameLink

    link, main = read_link(request.text("link")), session.state.main
    if isinstance(link, Lesson):
        from euchre.app.learn.lessons import first_hand

        return on_the_side(session, first_hand())
    if isinstance(link, Bookmark):
        return Answer(session)
    if not isinstance(link, GameLink):
        from euchre.app.learn.ask import ask

        return ask(session, request)
    number, rules, hand = link
    if hand:
        return on_the_side(session, Playthrough.single(Kind.REPLAY, hand))
    if main.in_progress and not request.flag("confirmed"):
        text = f"{_leaving(main)} Game {write_number(number)} will be played as practice."
        asked = question("Open the shared game?", text, "Open it", "Keep playing")
        return Answer(session, question=asked)
    return _start(session, Playthrough(Kind.NUMBERED, Game.start(number, rules)))


def on_the_side(session: Session, playthrough: Playthrough) -> Answer:
    """Play it while the game waits."""
    state = session.state.beside(playthrough)
    return Answer(session.at(state)._replace(came_from=None), (events.dealt(playthrough),))


def leave_practice(session: Session, request: Request) -> Answer:
    side = session.state.side
    if side is None:
        return Answer(session)
    if (
        side.kind is Kind.LESSON
        and not (side.scored or side.halted)
        and not request.flag("confirmed")
    ):
        text = "Your game is waiting where you left it, and the lesson is in Menu, under Learn."
        return Answer(session, question=question("Leave the lesson?", text, "Leave", "Carry on"))
    state = replace(session.state, side=None)
    happened = (events.jumped(state.main, "Back to your game."),)
    return Answer(session.at(state), happened, screen=session.came_from)


def _start(session: Session, playthrough: Playthrough) -> Answer:
    return Answer(session.at(session.state.starting(playthrough)), (events.dealt(playthrough),))


def _leaving(main: Playthrough) -> str:
    return (
        f"Your game is not finished: {score_line(main.score)}. "
        "If you leave it, it counts as neither a win nor a loss."
    )


COMMANDS: dict[str, Command] = {
    "new_game": new_game,
    "open_link": open_link,
    "leave_practice": leave_practice,
}
