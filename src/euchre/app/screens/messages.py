"""Small screens that tell the player one thing, or ask one question."""

from euchre.app.json_data import Json
from euchre.app.request import Request
from euchre.app.screens.parts import Button, Buttons, GoBack, Part, Screen, Selected, Text
from euchre.app.session import Answer

_REFUSALS = {
    "take_back": "Nothing to take back",
    "export": "Nothing to export",
    "open_link": "That link cannot be opened",
    "ask": "That hand cannot be asked about",
    "open_file": "That file cannot be opened",
    "restore": "That file cannot be restored",
}
_NOTICES = {"open": "About your saved game"}


def message(title: str, text: str) -> Screen:
    okay = Button("OK", GoBack(), look="primary", focus=True)
    return Screen("message", title, [Text(text)], Buttons([okay]), size="small")


def screen_for(answer: Answer, request: Request) -> Screen | None:
    """The answer's own screen, or one for its refusal, question or notice."""
    name = str(request.value("command"))
    if answer.error:
        return message(_REFUSALS.get(name, "That did not work"), answer.error)
    if answer.screen:
        return answer.screen._replace(news=answer.screen.news or answer.notice)
    if answer.question:
        screen = question_screen(answer.question, request)
        # The letter key that asks for a new game also confirms it.
        has_key = name == "new_game" and answer.session.state.preferences.letter_keys
        agree = request.repeated(confirmed=True)
        return screen._replace(keys=dict.fromkeys("nN", agree)) if has_key else screen
    if answer.notice and not answer.file:
        return message(_NOTICES.get(name, "Done"), answer.notice)._replace(alone=True)
    return None


def copy_by_hand(text: str) -> Screen:
    advice = "This browser did not let the page copy it. It is selected, ready for you to copy."
    return Screen("copy", "Copy this text", [Text(advice, "soft"), Selected("Text to copy", text)])


def question_screen(asked: Json, request: Request, *more: Part) -> Screen:
    """The keyboard starts on "no", and any other way of closing means no."""
    refuse = Button(asked["no"], GoBack(), focus=True)
    agree = Button(asked["yes"], request.repeated(confirmed=True), look="primary")
    parts = [Text(asked["text"]), *more]
    return Screen("question", asked["title"], parts, Buttons([refuse, agree]), size="small")
