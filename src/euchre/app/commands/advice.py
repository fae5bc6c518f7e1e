"""The hint."""

from euchre.app import flow, lesson
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene.cards import has_laid_down
from euchre.app.scene.events import event
from euchre.app.scene.note import Note, cross, headed
from euchre.app.screens.parts import Fold, Part, Row, Table
from euchre.app.session import Answer, Command, Session
from euchre.bots.levels import Level
from euchre.coach.advice import advise
from euchre.coach.odds import chances
from euchre.game.actions import Action
from euchre.words import odds
from euchre.words.choices import title
from euchre.words.names import PLAYER
from euchre.words.reasons import said


def hint(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough
    view = playthrough.hand.view(PLAYER)
    if not flow.waits_for_player(playthrough, session.state.preferences):
        return _shown(session, "Nothing to decide now.", _why_no_hint(playthrough))
    if playthrough.kind is Kind.LESSON:
        action = lesson.next_action(playthrough)
        return _shown(session, title(action, view), lesson.teaching(playthrough).text, action)
    opponents = Level(session.state.opponents)
    action, reason, *_rest = advise(view, opponents)
    rows = [Row([odds.label(row, view), *odds.figures(row)]) for row in chances(view, opponents)]
    more = Fold("Show the odds", [Table("Your side’s chances", odds.columns(view), rows)])
    session = session.at(session.state.playing(playthrough.hinted()))
    return _shown(session, title(action, view), said(reason, view), action, more)


def _shown(
    session: Session, heading: str, text: str, action: Action | None = None, *more: Part
) -> Answer:
    note = Note("Hint", (headed(heading, text), *more), cross("hint"), advice=action)
    return Answer(session._replace(note=note), (event("prompt", f"Hint: {heading} {text}"),))


def _why_no_hint(playthrough: Playthrough) -> str:
    if playthrough.hand.over:
        return "This hand is over. Review shows how each of your decisions went."
    if has_laid_down(playthrough.table, PLAYER):
        return "Walter is playing alone, so you sit this hand out."
    return "Ask again when it is your turn."


COMMANDS: dict[str, Command] = {"hint": hint}
