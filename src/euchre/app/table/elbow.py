"""The coach at your elbow: play waits after a costly move, which can then be taken back."""

from euchre.app.model.playthrough import Stop
from euchre.app.model.state import State
from euchre.coach.judging import Verdict, judge
from euchre.game.actions import Action
from euchre.words.review import remark


def stop_for(state: State, action: Action) -> Stop | None:
    view = state.playthrough.view
    if len(view.legal) == 1 or (judgement := judge(view, action)).verdict is not Verdict.COSTLY:
        return None
    said = remark(judgement, state.voice)
    return Stop(said.text, said.idea, action if state.playthrough.after(action).scored else None)
