"""The story of a game: how the chance of winning ran, and the few decisions that mattered."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from euchre.bots.expert import winning_chance
from euchre.coach.judging import Judgement, Verdict
from euchre.game.record import HandRecord
from euchre.game.seats import Team, left_of

_MOST = 4
_MOST_OF_A_KIND = 3


def that_mattered(judgements: Iterable[Judgement]) -> list[Judgement]:
    """The costliest and the best judged, in the order played. Neither kind crowds out the other."""
    played = list(judgements)
    costly = sorted(costly_of(played), key=lambda each: -each.cost)
    good = sorted((each for each in played if each.stake), key=lambda each: -each.stake)
    costly = costly[: min(_MOST_OF_A_KIND, _MOST - min(len(good), _MOST // 2))]
    chosen = [*costly, *good[: min(_MOST_OF_A_KIND, _MOST - len(costly))]]
    return [each for each in played if each in chosen]


def costly_of(judgements: Iterable[Judgement]) -> list[Judgement]:
    return [each for each in judgements if each.verdict is Verdict.COSTLY]


def winning_chances(hands: Sequence[HandRecord], team: Team) -> list[float]:
    """At the start, and after each hand. There are none if the score or the goal is unknown."""
    if not hands or any(hand.score_after is None for hand in hands):
        return []
    variant = hands[0].table.variant
    if not (variant.target or variant.hands):
        return []
    return [winning_chance(hands[0], team), *(_chance_after(hand, team) for hand in hands)]


def _chance_after(hand: HandRecord, team: Team) -> float:
    table, score, played = hand.table, hand.score_after or (0, 0), hand.hands_played_after
    if result := table.variant.result(score, played):
        return 0.5 if result.winner is None else float(result.winner == team)
    following = replace(table, dealer=left_of(table.dealer))
    return winning_chance(replace(hand, table=following, score=score, hands_played=played), team)
