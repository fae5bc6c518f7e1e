"""Ask about a hand. Every command carries the whole question, as its link."""

from contextlib import suppress
from dataclasses import replace

from euchre.app.activities.replay import Replay
from euchre.app.features.ask.fitting import dealt_to_fit
from euchre.app.features.ask.screens import change_screen, question_screen, under_screen
from euchre.app.features.ask.settings import asking
from euchre.app.features.ask.telling import under
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.seating import Seating
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.app.teaching.choices import knowing_screen, why_not_screen
from euchre.formats.questions import Question, needs_drawn, read_question, view_of, write_question
from euchre.game.actions import parse_action
from euchre.game.cards import parse_card
from euchre.game.chance import Chance
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.game.rules import parse_rules
from euchre.game.table import Phase
from euchre.game.view import View
from euchre.ui.parts import Button, Buttons, Screen


def ask(session: Session, request: Request) -> Answer:
    """A question as far as it has been told, with any change to its rules. It is saved."""
    state = session.state
    question = Question(state.next_rules)
    if request.has("link"):
        question = read_question(request.text("link"))
    elif state.asking:
        with suppress(EuchreError):
            question = read_question(state.asking)
    if request.has("rules"):
        question = under(question, parse_rules(request.value("rules")))
    screen = _screen(state, question, request)._replace(afresh=request.flag("afresh"))
    if question.cards and not request.has("link"):
        another = Button("Start another hand", asking(Question(state.next_rules), afresh=True))
        screen = screen._replace(parts=[Buttons([another]), *screen.parts])
    told = write_question(question) if question.cards else ""
    return Answer(session.at(replace(state, asking=told)), screen)


def ask_change(session: Session, request: Request) -> Answer:
    question, card = read_question(request.text("link")), parse_card(request.value("card"))
    return Answer(session, change_screen(question, card))


def ask_under(session: Session, request: Request) -> Answer:
    question, chosen = read_question(request.text("link")), map(parse_card, request.texts("cards"))
    return Answer(session, under_screen(question, _view(request), list(chosen)))


def ask_why(session: Session, request: Request) -> Answer:
    view, action = _view(request), parse_action(request.value("action"))
    if action not in view.legal:
        raise IllegalActionError("that is not one of your choices in this hand")
    seating = _seating(session.state)
    return Answer(session, why_not_screen(view, action, seating.opponents, seating.voice))


def ask_known(session: Session, request: Request) -> Answer:
    view = _view(request)
    if not view.on_turn:
        raise IllegalActionError("it is not your turn in this hand")
    return Answer(session, knowing_screen(view, _seating(session.state).voice))


def ask_play(session: Session, request: Request) -> Answer:
    """Leaving the hand comes back to the question."""
    question = read_question(request.text("link"))
    view = replace(_view(request), dealt=question.cards)
    hand = dealt_to_fit(view, Chance(request.text("entropy")))
    origin = _screen(session.state, question, request)
    state = session.state.starting(Replay(Playthrough.single(hand), origin=origin))
    said = events.jumped(state, "The unseen cards are dealt to fit.")
    return Answer(session.at(state), events=(said,))


def _view(request: Request) -> View:
    view = view_of(read_question(request.text("link")))
    if view is None or needs_drawn(view) or view.table.phase is Phase.OVER:
        raise IllegalActionError("that needs a hand that is dealt, and not yet over")
    return view


def _screen(state: State, question: Question, request: Request) -> Screen:
    return question_screen(question, _seating(state), request.page)


def _seating(state: State) -> Seating:
    return state.seating_at(state.own.playthrough)
