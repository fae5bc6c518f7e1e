"""The hint."""

from euchre.app import flow, lesson
from euchre.app.json_data import Json
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene.events import event
from euchre.app.session import Answer, Command, Session
from euchre.bots.levels import Level
from euchre.coach.advice import advise
from euchre.coach.odds import chances
from euchre.game.actions import Action, Call, Discard, Play
from euchre.words import odds
from euchre.words.choices import title
from euchre.words.names import PLAYER
from euchre.words.reasons import said


def hint(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough
    view = playthrough.hand.view(PLAYER)
    if not flow.waits_for_player(playthrough, session.state.preferences):
        shown = _hint("Nothing to decide now.", _why_no_hint(playthrough))
    elif playthrough.kind is Kind.LESSON:
        action = lesson.next_action(playthrough)
        shown = _hint(title(action, view), lesson.teaching(playthrough)["text"], _choice(action))
    else:
        opponents = Level(session.state.opponents)
        action, reason, *_rest = advise(view, opponents)
        rows = [[odds.label(row, view), *odds.figures(row)] for row in chances(view, opponents)]
        table = {"caption": "Your side’s chances", "columns": odds.columns(view), "rows": rows}
        shown = _hint(title(action, view), said(reason, view), _choice(action), table)
    spoken = event("prompt", f"Hint: {shown['title']} {shown['text']}")
    return Answer(session._replace(hint=shown), (spoken,))


def close_hint(session: Session, _: Request) -> Answer:
    return Answer(session._replace(hint=None))


def _hint(heading: str, text: str, choice: Json | None = None, odds: Json | None = None) -> Json:
    return {"title": heading, "text": text, "choice": choice, "odds": odds}


def _choice(action: Action) -> Json:
    match action:
        case Call(suit, alone):
            return {"kind": "call", "suit": suit, "alone": alone}
        case Play(card) | Discard(card):
            return {"kind": "card", "card": str(card)}
    return {"kind": "pass"}


def _why_no_hint(playthrough: Playthrough) -> str:
    if playthrough.hand.over:
        return "This hand is over. Review shows how each of your decisions went."
    if playthrough.table.sits_out(PLAYER):
        return "Walter is going alone, so you sit this hand out."
    return "Ask again when it is your turn."


COMMANDS: dict[str, Command] = {"hint": hint, "close_hint": close_hint}
