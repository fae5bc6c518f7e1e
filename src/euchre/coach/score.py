"""When the score, and not the cards, is the reason."""

from collections.abc import Iterator, Sequence

from euchre.bots.expert import Option
from euchre.coach.bidding import Holding
from euchre.coach.words import Reason, deed, who
from euchre.game.actions import Action, Call, Pass
from euchre.game.seats import partner_of, team_of
from euchre.game.view import View

# Thousandths of a point that the choice must give up before the score is called its reason.
_SACRIFICE = 40
_LONE_MARCH = 4
_EUCHRE = 2


def needs(view: View) -> tuple[int, int]:
    """The points that this seat's team still needs, then the other team's."""
    team, target = team_of(view.seat), view.table.rules.target
    return target - view.score[team], target - view.score[1 - team]


def richer_option(view: View, options: Sequence[Option]) -> Option | None:
    """The option that would earn more points, where the score speaks against it."""
    richest = max(options, key=lambda option: option.points)
    ours, theirs = needs(view)
    pressing = min(ours, theirs) <= _LONE_MARCH or abs(ours - theirs) >= _LONE_MARCH
    return richest if pressing and richest.points - options[0].points >= _SACRIFICE else None


def by_the_score(view: View, choice: Action, rival: Action) -> Iterator[Reason]:
    ours, theirs = needs(view)
    we_need = f"you need only {'one point' if ours == 1 else 'two points'} to win the game"
    advice = deed(choice, view)
    match choice, rival:
        case Call(suit, False), Call(_, True) if ours <= _EUCHRE:
            fact = f"{Holding(view, suit).strengths}, but at this score {we_need}"
            partner = who(partner_of(view.seat))
            yield Reason("no need to go alone", f"{fact}, so {advice} and take {partner} along")
        case Call(suit, True), _ if _EUCHRE < ours <= _LONE_MARCH:
            fact = f"{Holding(view, suit).strengths}, and at this score a lone march wins the game"
            yield Reason("alone for the game", f"{fact}, so {advice}")
        case Call(suit, _), Pass() if theirs == 1:
            fact = "at this score one point wins them the game, and a euchre costs no more"
            yield Reason("nothing to lose", f"{Holding(view, suit).strengths}; {fact}, so {advice}")
        case Call(), Pass() if _EUCHRE < theirs <= _LONE_MARCH:
            fact = "at this score a lone march would win them the game and a euchre would not"
            yield Reason("block a loner", f"{fact}, so {advice} to block one")
        case Call(suit, _), Pass() if ours == 1 and Holding(view, suit).trumps:
            fact = f"{Holding(view, suit).strengths}, and at this score {we_need}"
            yield Reason("one point will do", f"{fact}, so {advice}")
        case Pass(), Call(suit, _) if theirs == _EUCHRE:
            fact = f"{Holding(view, suit).strengths}, but at this score a euchre loses the game"
            yield Reason("a euchre loses", f"{fact}, so pass")
        case Pass(), Call(suit, _) if ours == _EUCHRE:
            fact = f"{Holding(view, suit).strengths}, but at this score euchring them wins the game"
            yield Reason("a euchre wins", f"{fact}, so pass")


def score_remark(view: View) -> str:
    ours, theirs = needs(view)
    return f"the score tips it: you need {ours} more to win the game, and they need {theirs}"
