"""What is said of a challenge on more than one screen."""

from euchre.app.features.keeping.contests import Contest, Finished
from euchre.app.model.shorthand import read_hand
from euchre.formats.challenges import Terms
from euchre.game.seats import Score
from euchre.words.phrases import counted, listed
from euchre.words.results import final_score
from euchre.words.rules import rules_line

_MOST_NAMED = 3


def margin(score: Score) -> int:
    """What tries are ranked by."""
    return score[0] - score[1]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def helped_in(own: Finished) -> frozenset[int]:
    notes = (read_hand(hand).notes for hand in own.game.hands)
    return frozenset(index for index, note in enumerate(notes) if note.hinted or note.taken_back)


def help_used(hands: int) -> str:
    return f"Help in {counted(hands, 'hand')}" if hands else "No help"


def terms_line(terms: Terms) -> str:
    return f"The opponents are {terms.opponents.title()}. {rules_line(terms.rules)}"


def who(contest: Contest) -> str:
    names = [friend.label for friend in contest.friends]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names)


def against(contest: Contest) -> str:
    return f"With {who(contest)}" if contest.friends else "Your challenge"


def verdict(contest: Contest, own: Finished) -> str:
    mine = margin(own.game.score)
    best = max((margin(friend.result.score) for friend in contest.friends), default=None)
    if best is None:
        return f"You {final_score(own.game.score).lower()}."
    leaders = [each.label for each in contest.friends if margin(each.result.score) == best]
    if mine == best:
        return f"A tie between {listed(['you', *leaders])}."
    points = counted(abs(mine - best), "point")
    if len(contest.friends) == 1:
        return f"{'You' if mine > best else leaders[0]} did better, by {points}."
    if mine > best:
        return f"You did best, by {points}."
    return f"{listed(leaders)} did best, {points} ahead of you."
