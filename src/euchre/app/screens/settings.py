"""Each setting with its label and a line of explanation."""

from dataclasses import asdict

from euchre.app.preferences import CHOICES
from euchre.app.request import Page
from euchre.app.screens.parts import (
    Button,
    Buttons,
    Choice,
    Option,
    Screen,
    Section,
    Switch,
    Text,
    send,
)
from euchre.app.state import State
from euchre.game.rules import BASIC_SWITCHES, STANDARD, TARGETS, Rules
from euchre.words.phrases import listed

_WORDING = {
    "opponents": ("Opponents", "How well Rosa and June play. Walter always plays his best."),
    "speed": ("Speed", "How quickly the others play. You are never hurried."),
    "auto_finish": (
        "Finish sure hands",
        "When someone is sure to take every trick that is left, the hand plays itself out.",
    ),
    "felt": ("Table colour", None),
    "text_size": ("Text size", None),
    "four_colour": ("Four-colour deck", "Each suit has a colour of its own."),
    "sound": ("Sound", None),
    "tap_to_lift": ("Tap twice to play", "One tap lifts a card, and a second tap plays it."),
    "play_ahead": ("Play ahead", "A card tapped before your turn is played when your turn comes."),
    "letter_keys": ("Letter keys", "Shortcuts such as N for a new game and M for sound."),
    "target": ("Points to win", "The first team to reach this score wins the game."),
    "stick_the_dealer": (
        "Stick the dealer",
        "The dealer may not pass in round two. With this off, eight passes throw the hand in.",
    ),
    "canadian_loner": ("Canadian loner", "The dealer’s partner who orders it up must go alone."),
    "left_of_loner_leads": (
        "Left of the loner leads",
        "Against a lone hand, the player on the maker’s left leads the first trick.",
    ),
    "keep_up_card": (
        "Dealer keeps the card",
        "The dealer may not discard the card just picked up.",
    ),
    "must_hold_trump": (
        "Must hold a trump",
        "To call a suit you must already hold a card printed in it, unless you are stuck.",
    ),
}
_GROUPS = {
    "Play": ("opponents", "speed", "auto_finish"),
    "Look and sound": ("felt", "text_size", "four_colour", "sound"),
    "Controls": ("tap_to_lift", "play_ahead", "letter_keys"),
}
_OPTIONS: dict[str, tuple[object, ...]] = {**CHOICES, "target": TARGETS}


def settings_screen(state: State, page: Page) -> Screen:
    rules = state.rules_to_set
    values = asdict(state.preferences) | rules.to_json()
    unusable = () if page.keyboard else ("letter_keys",)
    groups = [
        Section(title, [_control(key, values[key]) for key in keys if key not in unusable])
        for title, keys in _GROUPS.items()
    ]
    standard = Button(
        "Back to standard rules", send("standard_rules"), "undo", disabled=rules == STANDARD
    )
    house = [
        *(_control(key, values[key]) for key in ("target", *BASIC_SWITCHES)),
        Text(rules_note(state), "callout"),
        Buttons([standard]),
    ]
    parts = [*groups, Section("House rules", house)]
    return Screen("settings", "Settings", parts, refresh=send("settings"))


def rules_line(rules: Rules) -> str:
    switched_on = [_WORDING[key][0] for key in BASIC_SWITCHES if getattr(rules, key)]
    house = f", with {listed(f'“{label}”' for label in switched_on)}" if switched_on else ""
    return f"The game is to {rules.target} points{house}."


def _control(key: str, value: object) -> Choice | Switch:
    label, line = _WORDING[key]
    if key not in _OPTIONS:
        return Switch(label, bool(value), send("settings", key=key, value=not value), line)
    options = [
        Option(
            str(each).title(),
            send("settings", key=key, value=each),
            each == value,
            str(each) if key == "felt" else None,
        )
        for each in _OPTIONS[key]
    ]
    return Choice(label, options, line)


def rules_note(state: State) -> str:
    if state.rules_apply_now:
        return "You have not moved yet, so a change starts this game again on the same cards."
    if state.main.in_progress and state.next_rules != state.main.game.rules:
        return "These rules begin with your next game. This one keeps the rules it started with."
    return "A change of rules applies from your next game."
