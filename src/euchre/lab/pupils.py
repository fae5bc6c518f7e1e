"""Computer players in the player's seat, marked as a person is.

The Expert spends nearly all its time on the last tricks, so it looks only at a pupil's own cards.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from euchre.app.model.past import Mistake
from euchre.app.model.playthrough import Mark
from euchre.app.teaching.habits import Instance
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.inquiry import advised, appraised, worths
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.game.actions import PASS, Action, Call
from euchre.game.hand import Hand, Player
from euchre.game.rules import STANDARD
from euchre.game.seats import OWNER, Role, partner_of, role_of
from euchre.game.view import View
from euchre.referee.game import Game
from euchre.referee.shuffle import deal_of, draw_number

# A leaning gives way only to a move that is so many thousandths of a point better.
_MARGIN = 600


def timid(view: View) -> Action:
    """Passes unless the hand is very strong."""
    return _leaning_to(PASS, view) if PASS in view.legal else advised(view)


def over_caller(view: View) -> Action:
    """Calls unless the hand is very weak."""
    calls = (option.action for option in appraised(view) if isinstance(option.action, Call))
    return _leaning_to(next(calls), view) if advised(view) == PASS else advised(view)


def _leaning_to(action: Action, view: View) -> Action:
    worth, best = worths(view), advised(view)
    return action if worth[best] - worth[action] < _MARGIN else best


def _company(view: View) -> Action:
    """Normal, but for a partner who bids as the Expert."""
    is_expert = view.seat == partner_of(OWNER) and view.table.contract is None
    return advised(view) if is_expert else choose(view, Level.NORMAL)


def sitting(seed: str, level: Level) -> tuple[Game, list[Judgement]]:
    """A whole game by one level, and how each of its choices was judged."""
    pupil: Player = advised if level is Level.EXPERT else partial(choose, level=level)
    judged = []

    def anyone(view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.seat != OWNER:
            return _company(view)
        judged.append(judge(view, pupil(view)))
        return judged[-1].action

    return Game.start(draw_number(seed), STANDARD).played_out(anyone), judged


def costly_bids(seed: str, like: Game, pupil: Player, role: Role | None = None) -> list[Instance]:
    """A game's mistakes, for a pupil who is the Expert but in the bidding, from one seat or all.

    The rest costs nothing, so it is not played. Fresh deals are bid at another game's scores.
    """
    number, judged = draw_number(seed), []
    for index, model in enumerate(like.hands):
        if role not in (None, role_of(OWNER, model.table.dealer)):
            continue
        hand = Hand.start(STANDARD, model.table.dealer, deal_of(number, index), model.score)
        while hand.table.contract is None:
            view = hand.view_on_turn
            if view.seat == OWNER:
                judged.append(judge(view, pupil(view)))
            hand = hand.after(judged[-1].action if view.seat == OWNER else _company(view))
    return [Instance(seed, each) for each in mistakes_among(judged)]


def mistakes_among(judged: Sequence[Judgement]) -> Iterator[Mistake]:
    for index, each in enumerate(judged):
        if each.verdict is Verdict.COSTLY:
            view, is_leaning = each.view, PASS in (each.action, each.best)
            idea = None if is_leaning else each.idea
            mark = Mark(len(view.moves), each.cost, costly=True, best=each.best, idea=idea)
            yield Mistake(index, role_of(view.seat, view.table.dealer), each.action, mark)


def tempting_slip(view: View) -> Iterator[Mistake]:
    """The least costly way to get a decision wrong, if there is one."""
    judged = (judge(view, option.action) for option in appraised(view)[1:])
    slip = next((each for each in judged if each.verdict is Verdict.COSTLY), None)
    return mistakes_among([slip] if slip else [])
