"""Small screens that tell the player one thing, or ask one question."""

from typing import NamedTuple

from euchre.ui.parts import Button, Buttons, GoBack, Parts, Screen, Send, Text

OKAY = Buttons([Button("OK", GoBack(), look="primary", focus=True)])


def message(title: str, text: str) -> Screen:
    return Screen("message", title, [Text(text)], OKAY, size="small")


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
