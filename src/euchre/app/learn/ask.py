"""Ask about a hand. Every command carries the whole question, as its link."""

from dataclasses import replace

from euchre.app.commands.games import on_the_side
from euchre.app.learn.ask_screens import change_screen, question_screen
from euchre.app.learn.fitting import dealt_to_fit
from euchre.app.learn.telling import under
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.screens.coaching import why_not_screen
from euchre.app.session import Answer, Command, Session
from euchre.bots.levels import Level
from euchre.formats.questions import Question, needs_drawn, read_question, view_of
from euchre.game.actions import parse_action
from euchre.game.cards import parse_card
from euchre.game.chance import Chance
from euchre.game.errors import IllegalActionError
from euchre.game.rules import parse_rules
from euchre.game.table import Phase
from euchre.game.view import View


def ask(session: Session, request: Request) -> Answer:
    """A new question, or one as far as it has been told, with any change to its rules."""
    question = Question(session.state.next_rules)
    if request.has("link"):
        question = read_question(request.text("link"))
    if request.has("rules"):
        question = under(question, parse_rules(request.value("rules")))
    screen = question_screen(question, _opponents(session), request.page)
    return Answer(session, screen=screen._replace(afresh=request.flag("afresh")))


def ask_change(session: Session, request: Request) -> Answer:
    question, card = read_question(request.text("link")), parse_card(request.value("card"))
    return Answer(session, screen=change_screen(question, card))


def ask_why(session: Session, request: Request) -> Answer:
    view, action = _view(request), parse_action(request.value("action"))
    if action not in view.legal:
        raise IllegalActionError("that is not one of your choices in this hand")
    return Answer(session, screen=why_not_screen(view, action, _opponents(session)))


def ask_play(session: Session, request: Request) -> Answer:
    """Leaving the hand comes back to the question."""
    view = replace(_view(request), dealt=read_question(request.text("link")).cards)
    hand = dealt_to_fit(view, Chance(request.text("entropy")))
    answer = on_the_side(session, Playthrough.single(Kind.REPLAY, hand))
    said = events.jumped(answer.session.state.playthrough, "The unseen cards are dealt to fit.")
    return Answer(answer.session._replace(came_from=ask(session, request).screen), (said,))


def _view(request: Request) -> View:
    view = view_of(read_question(request.text("link")))
    if view is None or needs_drawn(view) or view.table.phase is Phase.OVER:
        raise IllegalActionError("that needs a hand that is dealt, and not yet over")
    return view


def _opponents(session: Session) -> Level:
    return Level(session.state.preferences.opponents)


COMMANDS: dict[str, Command] = {
    "ask": ask,
    "ask_change": ask_change,
    "ask_why": ask_why,
    "ask_play": ask_play,
}
