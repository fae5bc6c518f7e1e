"""Each setting with its label and a line of explanation."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace

from euchre.app.model.preferences import CHOICES
from euchre.app.model.state import State
from euchre.app.request import Page, Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.game.errors import MalformedError, quoted
from euchre.game.rules import HAND_LIMITS, NEEDS, RULE_KEYS, RULE_SETS, TARGETS, Rules
from euchre.game.seats import OWNER, partner_of
from euchre.ui.parts import (
    Button,
    Buttons,
    Choice,
    Fold,
    Option,
    Parts,
    Screen,
    Section,
    Send,
    Switch,
    Text,
    send,
)
from euchre.ui.reply import prompt
from euchre.words.rules import GROUPS, RULES, SETS, rules_line
from euchre.words.voice import Voice

ELBOW_COACH = (
    "Coach at your elbow",
    "After a costly move in a game, play waits, says why, and offers to take it back.",
)
_WORDING = {
    "text_size": ("Text size", None),
    "speed": ("Speed", "How quickly the others play. You are never hurried."),
    "opponents": ("Opponents", "How well {them} play. {partner} is always an Expert."),
    "sound": ("Sound", None),
    "talk": ("Table talk", None),
    "read_aloud": ("Read aloud", "Speaks the bids, results, hints and lessons."),
    "auto_finish": (
        "Finish sure hands",
        "Cards can play themselves once the rest is sure, or whenever only one is allowed.",
    ),
    "tap_to_lift": ("Tap twice to play", "One tap lifts a card, and a second tap plays it."),
    "play_ahead": ("Play ahead", "A card tapped before your turn is played when your turn comes."),
    "letter_keys": ("Letter keys", "Shortcuts such as N for a new game and M for sound."),
    "elbow_coach": ELBOW_COACH,
    "felt": ("Table colour", None),
    "four_colour": ("Four-colour deck", "Each suit has a colour of its own."),
}
_OPTIONS = {"sure": "Sure hands", "forced": "Whenever there is no choice"}
_FIRST = ("text_size", "speed", "opponents", "sound", "talk", "read_aloud")
_FOLDED = {
    "Playing the cards": ("auto_finish", "tap_to_lift", "play_ahead", "letter_keys", "elbow_coach"),
    "Colours": ("felt", "four_colour"),
}


def settings(session: Session, request: Request) -> Answer:
    """Settings, after the change that `key` and `value` make, if there is one."""
    state = session.state
    if request.value("key") is not None:
        key, value = request.text("key"), request.value("value")
        if key in RULE_KEYS:
            return _under(session, {key: value}, request)
        state = replace(state, preferences=state.preferences.having(key, value))
    is_now_heard = state.preferences.read_aloud and not session.state.preferences.read_aloud
    sample = (prompt("Read aloud is on."),) * is_now_heard
    return Answer(session.at(state), _screen(state, request.page), sample)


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
    values, voice = asdict(state.preferences), Voice(state.names)
    usable = {"letter_keys": page.keyboard, "read_aloud": page.voice}

    def controls(keys: tuple[str, ...]) -> Parts:
        return [_preference(it, values[it], voice) if usable.get(it, True) else None for it in keys]

    parts: Parts = [
        *controls(_FIRST),
        Buttons([Button("Names", send("names"))]),
        _house_rules(state),
        *(Fold(title, controls(keys)) for title, keys in _FOLDED.items()),
    ]
    return Screen("settings", "Settings", parts, size="tall", refresh=send("settings"))


def _preference(key: str, value: object, v: Voice) -> Choice | Switch:
    label, line = _WORDING[key]
    line = line and line.format(them=v.team(v.teams[1]), partner=v.name(partner_of(OWNER)))
    if key not in CHOICES:
        return Switch(label, bool(value), _change(key, not value), line)
    is_felt = key == "felt"
    options = [
        Option(_OPTIONS.get(it, it.title()), _change(key, it), it == value, it if is_felt else None)
        for it in CHOICES[key]
    ]
    return Choice(label, options, line)


def _house_rules(state: State) -> Fold:
    rules = state.rules_to_set
    chosen = next((key for key, known in RULE_SETS.items() if known == rules), None)
    sets = [Option(SETS[key].name, send("rule_set", name=key), key == chosen) for key in RULE_SETS]
    about = SETS[chosen].line if chosen else f"Your own mix. {rules_line(rules)}"
    return Fold(
        "House rules",
        [
            Choice("Set of rules", sets),
            Text(about),
            Text(_rules_note(state), "callout"),
            Fold("Choose rules one by one", single_rules(rules, _change), open=not chosen),
        ],
    )


def single_rules(rules: Rules, change: Callable[[str, object], Send]) -> Parts:
    values = asdict(rules)

    def control(key: str) -> Choice | Switch | None:
        name, line = RULES[key]
        if key == "target":
            targets = [Option(str(it), change(key, it), it == rules.target) for it in TARGETS]
            unused = f"Not used with “{RULES['hands'].name}”."
            return Choice(name, targets, unused if rules.hands else line)
        if key in NEEDS and not values[NEEDS[key]]:
            return None
        off, on = HAND_LIMITS if key == "hands" else (False, True)
        return Switch(name, bool(values[key]), change(key, off if values[key] else on), line)

    return [Section(title, list(map(control, keys))) for title, keys in GROUPS.items()]


def _change(key: str, value: object) -> Send:
    return send("settings", key=key, value=value)


def _rules_note(state: State) -> str:
    if state.ruled.can_restart:
        return "You have not moved yet, so a change of rules starts this game again."
    ruled = state.ruled.playthrough
    if ruled.in_progress and state.next_rules != ruled.game.rules:
        return "These rules begin with your next game. This one keeps the rules it started with."
    return "A change of rules applies from your next game."
