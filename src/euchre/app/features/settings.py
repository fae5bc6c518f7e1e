"""Each setting with its label and a line of explanation."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace

from euchre.app.model.preferences import CHOICES
from euchre.app.model.state import State
from euchre.app.request import Page, Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.game.errors import MalformedError, quoted
from euchre.game.rules import HAND_LIMITS, RULE_KEYS, RULE_SETS, SWITCHES, TARGETS, Rules
from euchre.game.seats import OWNER, partner_of
from euchre.ui.parts import (
    Choice,
    Fold,
    Option,
    Screen,
    Section,
    Send,
    Switch,
    Text,
    send,
)
from euchre.words.rules import RULES, SETS, rules_line
from euchre.words.voice import Voice

ELBOW_COACH = (
    "Coach at your elbow",
    "After a costly move in a game, play waits, says why, and offers to take it back.",
)
_WORDING = {
    "opponents": ("Opponents", "How well {them} play. {partner} is always an Expert."),
    "speed": ("Speed", "How quickly the others play. You are never hurried."),
    "auto_finish": (
        "Finish sure hands",
        "When someone is sure to take every trick that is left, the hand plays itself out.",
    ),
    "elbow_coach": ELBOW_COACH,
    "felt": ("Table colour", None),
    "text_size": ("Text size", None),
    "four_colour": ("Four-colour deck", "Each suit has a colour of its own."),
    "sound": ("Sound", None),
    "tap_to_lift": ("Tap twice to play", "One tap lifts a card, and a second tap plays it."),
    "play_ahead": ("Play ahead", "A card tapped before your turn is played when your turn comes."),
    "letter_keys": ("Letter keys", "Shortcuts such as N for a new game and M for sound."),
}
_GROUPS = {
    "Play": ("opponents", "speed", "auto_finish", "elbow_coach"),
    "Look and sound": ("felt", "text_size", "four_colour", "sound"),
    "Controls": ("tap_to_lift", "play_ahead", "letter_keys"),
}


def settings(session: Session, request: Request) -> Answer:
    """Settings, after the change that `key` and `value` make, if there is one."""
    state = session.state
    if request.value("key") is not None:
        key, value = request.text("key"), request.value("value")
        if key in RULE_KEYS:
            return _under(session, {key: value}, request)
        state = replace(state, preferences=state.preferences.having(key, value))
    return Answer(session.at(state), _screen(state, request.page))


def rule_set(session: Session, request: Request) -> Answer:
    name = request.text("name")
    if name not in RULE_SETS:
        raise MalformedError(f"there is no set of rules called {quoted(name)}")
    return _under(session, asdict(RULE_SETS[name]), request)


def sound(session: Session, request: Request) -> Answer:
    preferences = replace(session.state.preferences, sound=request.flag("on"))
    return Answer(session.at(replace(session.state, preferences=preferences)))


def _under(session: Session, changes: Mapping[str, object], request: Request) -> Answer:
    before, state = session.state, session.state.under(changes)
    # The note beside the rules may be out of sight.
    news = _rules_note(state) if state.rules_to_set != before.rules_to_set else None
    if state.ruled != before.ruled:
        was, now = (each.ruled.playthrough.game.hands[0].deal for each in (before, state))
        cards = "on the same cards" if was == now else "on other cards, as the pack has changed"
        news = f"The game starts again with the new rules, {cards}."
    happened = (events.jumped(state),) * (state.playthrough != before.playthrough)
    return Answer(session.at(state), _screen(state, request.page)._replace(news=news), happened)


def _screen(state: State, page: Page) -> Screen:
    values = asdict(state.preferences)
    unusable = () if page.keyboard else ("letter_keys",)
    groups = [
        Section(
            title,
            [
                _preference(key, values[key], Voice(state.names))
                for key in keys
                if key not in unusable
            ],
        )
        for title, keys in _GROUPS.items()
    ]
    return Screen("settings", "Settings", [*groups, _house_rules(state)], refresh=send("settings"))


def _preference(key: str, value: object, v: Voice) -> Choice | Switch:
    label, line = _WORDING[key]
    line = line and line.format(them=v.team(v.teams[1]), partner=v.name(partner_of(OWNER)))
    if key not in CHOICES:
        return Switch(label, bool(value), _change(key, not value), line)
    options = [
        Option(each.title(), _change(key, each), each == value, each if key == "felt" else None)
        for each in CHOICES[key]
    ]
    return Choice(label, options, line)


def _house_rules(state: State) -> Section:
    rules = state.rules_to_set
    chosen = next((key for key, known in RULE_SETS.items() if known == rules), None)
    sets = [Option(SETS[key].name, send("rule_set", name=key), key == chosen) for key in RULE_SETS]
    about = SETS[chosen].line if chosen else f"Your own mix. {rules_line(rules)}"
    return Section(
        "House rules",
        [
            Choice("Set of rules", sets),
            Text(about),
            Text(_rules_note(state), "callout"),
            Fold("Choose rules one by one", single_rules(rules, _change), open=not chosen),
        ],
    )


def single_rules(rules: Rules, change: Callable[[str, object], Send]) -> list[Choice | Switch]:
    targets = [Option(str(each), change("target", each), each == rules.target) for each in TARGETS]
    target, hands = RULES["target"], RULES["hands"]
    other_length = min(HAND_LIMITS) if rules.hands else max(HAND_LIMITS)
    about_target = f"Not used with “{hands.name}”." if rules.hands else target.line
    values = asdict(rules)
    return [
        Choice(target.name, targets, about_target),
        Switch(hands.name, bool(rules.hands), change("hands", other_length), hands.line),
        *(
            Switch(RULES[key].name, values[key], change(key, not values[key]), RULES[key].line)
            for key in SWITCHES
        ),
    ]


def _change(key: str, value: object) -> Send:
    return send("settings", key=key, value=value)


def _rules_note(state: State) -> str:
    if state.ruled.can_restart:
        return "You have not moved yet, so a change of rules starts this game again."
    ruled = state.ruled.playthrough
    if ruled.in_progress and state.next_rules != ruled.game.rules:
        return "These rules begin with your next game. This one keeps the rules it started with."
    return "A change of rules applies from your next game."
