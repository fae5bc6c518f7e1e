"""Small screens that tell the player one thing, or ask one question."""

from typing import NamedTuple

from euchre.ui.parts import Button, Buttons, GoBack, Parts, Screen, Send, ShareFile, Text

OKAY = Buttons([Button("OK", GoBack(), look="primary", focus=True)])


def message(title: str, text: str) -> Screen:
    return Screen("message", title, [Text(text)], OKAY, size="small")


def file_to_share(name: str, text: str, remark: str) -> Screen:
    """The share sheet opens only within a tap, so the file must be ready before it."""
    act = ShareFile(name, text, "The file has been handed over.", "The file has not been saved.")
    words = f"{name} is not saved yet. Tap Save the file, and choose Save to Files. {remark}"
    save = Button("Save the file", act, "save", look="primary", focus=True)
    return Screen("file", "Your file is ready", [Text(words.strip())], Buttons([save]))


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    no: str
    more: Parts = ()

    def screen(self, on_yes: Send) -> Screen:
        """The keyboard starts on "no", and any other way of closing means no."""
        answers = [Button(self.no, GoBack(), focus=True), Button(self.yes, on_yes, look="primary")]
        parts = [Text(self.text), *self.more]
        return Screen("question", self.title, parts, Buttons(answers), size="small")
