"""The list of keys. web/js/table/keys.js acts on them, and help.html lists them too."""

from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.ui.parts import Row, Screen, Span, Table, Text

KEYS = {
    ("Tab",): "Move to the next card or button",
    ("←", "→"): "Move along your cards, or the bids",
    ("Enter", "Space"): "Play the card, or press the button",
    ("Esc",): "Close a hint or a dialog, or put a card back",
}
LETTER_KEYS = {
    ("1 to 6",): "Play that card, counting from the left",
    ("O",): "Order it up, or pick it up",
    ("P",): "Pass",
    ("A",): "Tick or untick Go alone",
    ("H",): "Hint",
    ("L",): "See the last trick",
    ("T",): "Have a screen reader describe the table",
    ("S",): "Scores",
    ("N",): "New game",
    ("M",): "Sound on or off",
    ("?",): "This list",
}
_RULE_KEYS = {
    "defend_alone": ("D", "Defend alone"),
    "go_under": ("U", "Go under"),
    "farmers_hand": ("R", "Claim a new deal"),
    "ace_no_face": ("R", "Claim a new deal"),
}


def keys(session: Session, _: Request) -> Answer:
    state = session.state
    letters_on, rules = state.preferences.letter_keys, state.playthrough.game.rules
    house = {(key,): does for rule, (key, does) in _RULE_KEYS.items() if getattr(rules, rule)}
    listed = KEYS | LETTER_KEYS | house if letters_on else KEYS
    rows = [Row([[Span(key, "key") for key in names], does]) for names, does in listed.items()]
    advice = (
        "The letter keys can be turned off in Settings."
        if letters_on
        else "The letter keys are off. They can be turned on in Settings."
    )
    table = Table("What each key does", ["Key", "What it does"], rows, "keys")
    return Answer(session, Screen("keys", "Keys", [table, Text(advice, "soft")]))
