"""The hint, and all that can be tapped from it."""

from euchre.app import flow
from euchre.app.guides import guide_of
from euchre.app.playthrough import Playthrough
from euchre.app.request import Request
from euchre.app.scene.cards import has_laid_down
from euchre.app.scene.events import event
from euchre.app.scene.note import Note, cross, headed
from euchre.app.screens import coaching
from euchre.app.screens.parts import Button, Buttons, Screen, send
from euchre.app.session import Answer, Command, Session
from euchre.bots.levels import Level
from euchre.coach.advice import advise
from euchre.coach.ideas import Idea
from euchre.game.actions import parse_action
from euchre.game.errors import IllegalActionError, MalformedError, quoted
from euchre.game.view import View
from euchre.words.choices import title
from euchre.words.names import PLAYER
from euchre.words.reasons import said
from euchre.words.terms import TERMS


def hint(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough
    if (guide := guide_of(playthrough)) and (answer := guide.hint(session)):
        return answer
    view = playthrough.hand.view(PLAYER)
    if not flow.waits_for_player(playthrough, session.state.preferences):
        return _shown(session, "Nothing to decide now.", _why_no_hint(playthrough))
    advice = advise(view, Level(session.state.opponents))
    heading, text = title(advice.action, view), said(advice.reason, view)
    words = headed(heading, coaching.tappable(text, advice.reason.idea), is_close=advice.close)
    more = Buttons([Button("Show the odds", send("odds"))]) if advice.rival else None
    note = Note("Hint", (words, more), cross("hint"), advice=advice.action)
    spoken = event("prompt", f"Hint: {heading} {'Close call. ' * advice.close}{text}")
    return Answer(_helped(session)._replace(note=note), (spoken,))


def odds(session: Session, _: Request) -> Answer:
    view, opponents = _decision(session), Level(session.state.opponents)
    parts = coaching.odds_parts(view, opponents, lambda move: send("why_not", action=str(move)))
    return Answer(_helped(session), screen=Screen("odds", "The odds", parts))


def why_not(session: Session, request: Request) -> Answer:
    view, action = _decision(session), parse_action(request.text("action"))
    if action not in view.legal:
        raise IllegalActionError("that is not one of your choices now")
    screen = coaching.why_not_screen(view, action, Level(session.state.opponents))
    return Answer(_helped(session), screen=screen)


def idea(session: Session, request: Request) -> Answer:
    key = request.text("idea")
    if key not in set(Idea):
        raise MalformedError(f"the coach has no idea called {quoted(key)}")
    return Answer(session, screen=coaching.idea_screen(Idea(key)))


def term(session: Session, request: Request) -> Answer:
    key = request.text("term")
    if key not in TERMS:
        raise MalformedError(f"there is no term called {quoted(key)}")
    return Answer(session, screen=coaching.term_screen(key))


def _decision(session: Session) -> View:
    playthrough = session.state.playthrough
    if not flow.waits_for_player(playthrough, session.state.preferences):
        raise IllegalActionError("you have nothing to decide now")
    return playthrough.hand.view(PLAYER)


def _helped(session: Session) -> Session:
    """A move that is made after advice does not count towards the player's rating."""
    return session.at(session.state.playing(session.state.playthrough.hinted()))


def _shown(session: Session, heading: str, text: str) -> Answer:
    note = Note("Hint", (headed(heading, coaching.tappable(text)),), cross("hint"))
    return Answer(session._replace(note=note), (event("prompt", f"Hint: {heading} {text}"),))


def _why_no_hint(playthrough: Playthrough) -> str:
    if playthrough.hand.over:
        return "This hand is over. Review shows how each of your decisions went."
    if has_laid_down(playthrough.table, PLAYER):
        return "Walter is playing alone, so you sit this hand out."
    return "Ask again when it is your turn."


COMMANDS: dict[str, Command] = {
    "hint": hint,
    "odds": odds,
    "why_not": why_not,
    "idea": idea,
    "term": term,
}
