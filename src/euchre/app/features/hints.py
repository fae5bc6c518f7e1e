"""The hint, and all that can be tapped from it."""

from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import flow
from euchre.app.table.switching import responded
from euchre.app.teaching import coaching
from euchre.app.teaching.choices import KNOWING, choices_parts, knowing_screen, why_not_screen
from euchre.coach.advice import advise
from euchre.coach.ideas import Idea
from euchre.game.actions import parse_action
from euchre.game.errors import IllegalActionError, MalformedError, quoted
from euchre.game.seats import partner_of
from euchre.game.view import View
from euchre.ui.cards import has_laid_down
from euchre.ui.notes import Note, cross, headed
from euchre.ui.parts import Button, Buttons, Screen, send
from euchre.ui.reply import prompt
from euchre.ui.terms import tappable
from euchre.words.choices import title
from euchre.words.reasons import said
from euchre.words.terms import TERMS


def hint(session: Session, _: Request) -> Answer:
    state = session.state
    if stop := state.playthrough.stop:
        return Answer(session, events=(prompt(stop.text),))
    if response := state.activity.hint(state):
        return responded(session, response)
    if not flow.waits_for_player(state):
        heading, text = "Nothing to decide now.", _why_no_hint(state)
        note = Note("Hint", (headed(heading, tappable(text)),), cross("hint"))
        return Answer(session._replace(note=note), events=(prompt(f"Hint: {heading} {text}"),))
    view = state.playthrough.view
    advice = advise(view, state.seating.opponents)
    heading, text = title(advice.action, view), said(advice.reason, view, state.voice)
    words = headed(heading, tappable(text, advice.reason.idea), is_close=advice.close)
    more = Buttons([Button("Show the odds", send("odds"))]) if advice.rival else None
    note = Note("Hint", (words, more), cross("hint"), advice=advice.action)
    spoken = prompt(f"Hint: {heading} {'Close call. ' * advice.close}{text}")
    return Answer(_helped(session)._replace(note=note), events=(spoken,))


def odds(session: Session, _: Request) -> Answer:
    view, opponents = _decision(session), session.state.seating.opponents
    made = answered[1] if (answered := session.state.activity.answered) else None
    table = choices_parts(view, opponents, lambda move: send("why_not", action=str(move)), made)
    parts = [*table, Buttons([Button(KNOWING, send("known"))])]
    return Answer(_helped(session), Screen("odds", "The odds", parts))


def why_not(session: Session, request: Request) -> Answer:
    view, action = _decision(session), parse_action(request.text("action"))
    if action not in view.legal:
        raise IllegalActionError("that is not one of your choices now")
    seating = session.state.seating
    return Answer(_helped(session), why_not_screen(view, action, seating.opponents, seating.voice))


def known(session: Session, _: Request) -> Answer:
    view = _decision(session)
    return Answer(_helped(session), knowing_screen(view, session.state.voice))


def idea(session: Session, request: Request) -> Answer:
    key = request.text("idea")
    if key not in set(Idea):
        raise MalformedError(f"the coach has no idea called {quoted(key)}")
    return Answer(session, coaching.idea_screen(Idea(key), session.state.names))


def term(session: Session, request: Request) -> Answer:
    key = request.text("term")
    if key not in TERMS:
        raise MalformedError(f"there is no term called {quoted(key)}")
    return Answer(session, coaching.term_screen(key))


def _decision(session: Session) -> View:
    if answered := session.state.activity.answered:
        return answered[0]
    if not flow.waits_for_player(session.state):
        raise IllegalActionError("you have nothing to decide now")
    return session.state.playthrough.view


def _helped(session: Session) -> Session:
    """A move that is made after advice does not count towards the player's rating."""
    return session.at(session.state.playing(session.state.playthrough.hinted()))


def _why_no_hint(state: State) -> str:
    table, seat = state.playthrough.table, state.playthrough.eyes
    if state.playthrough.hand.over:
        return "This hand is over. Look back shows how each of your decisions went."
    if has_laid_down(table, seat) and not state.playthrough.is_covered:
        return f"{state.voice.name(partner_of(seat))} is playing alone, so you sit this hand out."
    if flow.waits_to_be_uncovered(state):
        return "Ask again when your cards are showing."
    return "Ask again when it is your turn."
