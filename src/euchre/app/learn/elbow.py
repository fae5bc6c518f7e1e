"""The coach at your elbow: play waits after a costly move, which can then be taken back."""

from euchre.app.commands.moves import made
from euchre.app.scene.events import event
from euchre.app.scene.note import Note, headed
from euchre.app.screens.coaching import tappable
from euchre.app.screens.parts import Button, Buttons, send
from euchre.app.session import Answer, Session
from euchre.coach.judging import Verdict, judge
from euchre.game.actions import Action
from euchre.words.names import PLAYER
from euchre.words.review import remark
from euchre.words.voice import Voice


def watched(session: Session, action: Action) -> Answer:
    state = session.state
    view = state.playthrough.hand.view(PLAYER)
    if len(view.legal) == 1 or (judgement := judge(view, action)).verdict is not Verdict.COSTLY:
        return made(session, action)
    if state.playthrough.after(action).scored:
        # A hand that has been scored cannot be taken back, so the move itself waits.
        answer = Answer(session.at(state.playing(state.playthrough.hinted())))
        undo, keep = send("close_note"), send("move", action=str(action), confirmed=True)
    else:
        answer, undo, keep = made(session, action), send("take_back"), send("close_note")
    said = remark(judgement, Voice())
    buttons = Buttons([Button("Take it back", undo, look="primary"), Button("Play on", keep)])
    words = headed("That was costly.", tappable(said.text, said.idea))
    return answer._replace(
        session=answer.session._replace(note=Note("Coach", [words, buttons], waits=True)),
        events=(*answer.events, event("prompt", f"That was costly. {said.text}")),
    )
