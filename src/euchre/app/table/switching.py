"""Putting an activity on the table."""

from dataclasses import replace

from euchre.app.model.activity import Activity, Response
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.ui.dialogs import Question
from euchre.ui.parts import Button, Buttons, send
from euchre.words.phrases import capitalised


def started(session: Session, activity: Activity, request: Request) -> Answer:
    """Whatever is on the table waits. Only one of a kind can, so giving one up is asked first."""
    old = session.state.find(type(activity))
    if old and old.is_under_way and old.playthrough.scored_hands and not request.is_confirmed:
        score = session.state.seating_at(old.playthrough).voice.score(old.playthrough.score)
        text = f"{capitalised(old.title)} is not finished: {score}. Starting this one gives it up."
        carry_on = Buttons([Button("Carry on with that game", send("resume", kind_key=old.key))])
        asked = Question("Give up the unfinished game?", text, "Give it up", "Keep it", [carry_on])
        return Answer(session, request.asking(asked))
    state = session.state.starting(activity)
    return Answer(session.at(state), events=(events.dealt(state),))


def resumed(session: Session, activity: Activity) -> Answer:
    state = session.state.resuming(activity)
    if state.activity == session.state.activity:
        return Answer(session)
    return Answer(session.at(state), events=(events.jumped(state, f"Back to {activity.name}."),))


def responded(session: Session, response: Response) -> Answer:
    state = session.state.having(response.activity)
    state = replace(state, learning=response.learning or state.learning)
    session = session._replace(state=state, note=response.note or session.note)
    return Answer(session, events=response.events)
