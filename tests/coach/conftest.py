import pytest

from euchre.bots.expert import Odds, Option
from euchre.coach import advice, inquiry
from euchre.game.actions import Call
from euchre.game.relabelling import RELABELLINGS


def _forget():
    inquiry.appraised.cache_clear()
    inquiry.advised.cache_clear()


@pytest.fixture
def expert_says(monkeypatch):
    """Puts given worths in the Expert's place, so that no test rests on a close call of its own.

    They are a dict by action, or a function from a View to one. Returns the Views asked about.
    With no `made`, the odds are arbitrary. The suits stay as the test wrote them.
    """

    def says(worths, made=0.7):
        asked = []

        def appraise(view):
            asked.append(view)
            given = worths(view) if callable(worths) else worths

            def option(action):
                worth = given.get(str(action), -3000)
                makes = made or worth * 37 % 101 / 101
                is_open = view.table.contract is None and not isinstance(action, Call)
                odds = None if is_open else Odds(makes, worth % 7 / 7 * makes)
                return Option(action, worth, worth, 0.5 + worth / 10_000, odds)

            return tuple(sorted(map(option, view.legal), key=lambda option: -option.worth))

        _forget()
        monkeypatch.setattr(inquiry, "appraise", appraise)
        monkeypatch.setattr(inquiry, "choose", lambda _, options: options[0].action)
        monkeypatch.setattr(advice, "canonical", lambda view: (view, RELABELLINGS[0]))
        return asked

    yield says
    _forget()
