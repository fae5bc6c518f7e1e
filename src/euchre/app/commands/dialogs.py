"""The menu, Settings and Keys."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.screens import messages
from euchre.app.screens.keys import keys_screen
from euchre.app.screens.menu import menu_screen
from euchre.app.screens.settings import rules_note, settings_screen
from euchre.app.session import Answer, Command, Session
from euchre.game.errors import MalformedError, quoted
from euchre.game.rules import RULE_KEYS, RULE_SETS


def menu(session: Session, request: Request) -> Answer:
    return Answer(session, screen=menu_screen(session.state, request.page))


def keys(session: Session, _: Request) -> Answer:
    return Answer(session, screen=keys_screen(session.state))


def copy_by_hand(session: Session, request: Request) -> Answer:
    return Answer(session, screen=messages.copy_by_hand(request.text("text")))


def set_(session: Session, request: Request) -> Answer:
    """Change one preference or rule, and open nothing."""
    state, key, value = session.state, request.text("key"), request.value("value")
    if key in RULE_KEYS:
        return _under(session, {key: value})
    return Answer(session.at(replace(state, preferences=state.preferences.having(key, value))))


def settings(session: Session, request: Request) -> Answer:
    """Settings, after the change that `key` and `value` make, if there is one."""
    answer = Answer(session) if request.value("key") is None else set_(session, request)
    return _in_settings(session, answer, request)


def rule_set(session: Session, request: Request) -> Answer:
    name = request.text("name")
    if name not in RULE_SETS:
        raise MalformedError(f"there is no set of rules called {quoted(name)}")
    return _in_settings(session, _under(session, asdict(RULE_SETS[name])), request)


def _in_settings(before: Session, answer: Answer, request: Request) -> Answer:
    state = answer.session.state
    # The note beside the rules may be out of sight.
    news = rules_note(state) if state.rules_to_set != before.state.rules_to_set else None
    return answer._replace(screen=settings_screen(state, request.page)._replace(news=news))


def _under(session: Session, changes: Mapping[str, object]) -> Answer:
    state = session.state.under(changes)
    restarted = state.playthrough != session.state.playthrough
    said = "The game starts again on the same cards, with the new rules."
    happened = (events.jumped(state.playthrough, said),) if restarted else ()
    return Answer(session.at(state), happened)


COMMANDS: dict[str, Command] = {
    "menu": menu,
    "keys": keys,
    "copy_by_hand": copy_by_hand,
    "set": set_,
    "settings": settings,
    "rule_set": rule_set,
}
