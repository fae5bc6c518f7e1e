"""The list of keys. web/js/table/keys.js acts on them, and help.html lists them too."""

from euchre.app.screens.parts import Row, Screen, Span, Table, Text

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
    ("N",): "New game; in mid-game, press it again to confirm",
    ("M",): "Sound on or off",
    ("?",): "This list",
}


def keys_screen(*, letters_on: bool) -> Screen:
    listed = KEYS | LETTER_KEYS if letters_on else KEYS
    rows = [Row([[Span(key, "key") for key in keys], does]) for keys, does in listed.items()]
    advice = (
        "The letter keys can be turned off in Settings."
        if letters_on
        else "The letter keys are off. They can be turned on in Settings."
    )
    table = Table("What each key does", ["Key", "What it does"], rows, "keys")
    return Screen("keys", "Keys", [table, Text(advice, "soft")])
