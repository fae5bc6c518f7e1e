"""What there is to remark on, and who could make the remark."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from euchre.game.actions import PASS, Call
from euchre.game.cards import BENNY, Rank
from euchre.game.outcome import Ending, Result
from euchre.game.seats import SEATS, Score, Seat, Team, partner_of, team_of
from euchre.game.table import Phase, Table, winning
from euchre.words.talk.moment import Moment

ALWAYS = 100
"""Only for what comes once in a game: its line is said even if all have been heard lately."""
_FAR_BEHIND = 4
_CLOSE = 2


class Occasion(StrEnum):
    """As the speaker sees it: "we" are the speaker's team."""

    GREETING = auto()
    SMALL_TALK = auto()
    BENNY_UP = auto()
    LAST_HAND = auto()
    OUR_BARN = auto()
    THEIR_BARN = auto()
    BOTH_IN_THE_BARN = auto()
    OUR_COMEBACK = auto()
    THEIR_COMEBACK = auto()
    LEVEL = auto()
    WE_TRAIL = auto()
    BOWER_DOWN = auto()
    DEALER_STUCK = auto()
    PARTNER_ALONE = auto()
    OPPONENT_ALONE = auto()
    PARTNERS_TRICK = auto()
    MY_ACE_TRUMPED = auto()
    TWO_TRICKS_EACH = auto()
    PARTNER_MADE_IT = auto()
    OPPONENT_MADE_IT = auto()
    OUR_MARCH = auto()
    THEIR_MARCH = auto()
    MY_SWEEP = auto()
    PARTNERS_SWEEP = auto()
    OPPONENTS_SWEEP = auto()
    I_WAS_EUCHRED = auto()
    PARTNER_EUCHRED = auto()
    OPPONENT_EUCHRED = auto()
    NO_PLAY = auto()
    WON = auto()
    LOST = auto()
    CLOSE_GAME = auto()
    DRAWN = auto()


Lines = dict[Occasion, tuple[str, ...]]
"""A character's lines. ", {name}" addresses the seat concerned, and goes if it has no name."""


class Cue(NamedTuple):
    occasion: Occasion
    speaker: Seat
    to: Seat


class Opening(NamedTuple):
    """Something that has just happened, and how often in 100 anyone remarks on it."""

    chance: int
    cues: list[Cue]


def openings(moment: Moment) -> Iterator[Opening]:
    """The most notable first."""
    table = moment.table
    if result := moment.result:
        yield from _at_the_end(result, moment.score)
    elif table.phase is Phase.OVER:
        yield from _after_the_hand(table)
    elif not table.moves:
        yield from _at_the_deal(moment)
    elif not table.played:
        yield from _in_the_bidding(table)
    elif not table.trick:
        yield from _after_a_trick(table)


def _at_the_end(result: Result, score: Score) -> Iterator[Opening]:
    if result.winner is None:
        yield Opening(ALWAYS, _anyone(Occasion.DRAWN))
        return
    if max(score) - min(score) <= _CLOSE:
        yield Opening(50, _anyone(Occasion.CLOSE_GAME))
    yield Opening(ALWAYS, _sides(result.winner, Occasion.WON, Occasion.LOST))


def _at_the_deal(moment: Moment) -> Iterator[Opening]:
    if len(moment.scores) == 1:
        yield Opening(ALWAYS, _anyone(Occasion.GREETING))
        return
    if moment.hands_played + 1 == moment.table.variant.hands:
        yield Opening(70, _anyone(Occasion.LAST_HAND))
    if moment.scores[-1] != moment.scores[-2]:
        yield from _of_the_score(moment.scores, moment.table.variant.target)
    if moment.table.up == BENNY:
        yield Opening(80, _anyone(Occasion.BENNY_UP))
    yield Opening(7, _anyone(Occasion.SMALL_TALK))


def _of_the_score(scores: tuple[Score, ...], target: int) -> Iterator[Opening]:
    before, now = scores[-2:]
    team = int(now[1] > before[1])

    def lead(score: Score) -> int:
        return score[team] - score[1 - team]

    if now == (target - 1, target - 1):
        yield Opening(ALWAYS, _anyone(Occasion.BOTH_IN_THE_BARN))
    elif now[team] == target - 1:
        yield Opening(70, _team(team, Occasion.OUR_BARN))
        yield Opening(ALWAYS, _sides(team, Occasion.OUR_BARN, Occasion.THEIR_BARN))
    deficits = takewhile(lambda points: points < 0, map(lead, reversed(scores[:-1])))
    if lead(now) >= 0 and min(deficits, default=0) <= -_FAR_BEHIND:
        yield Opening(70, _sides(team, Occasion.OUR_COMEBACK, Occasion.THEIR_COMEBACK))
    if lead(now) == 0 and now[team] > _CLOSE:
        yield Opening(30, _anyone(Occasion.LEVEL))
    if lead(before) <= _FAR_BEHIND < lead(now):
        yield Opening(40, _team(1 - team, Occasion.WE_TRAIL))


def _in_the_bidding(table: Table) -> Iterator[Opening]:
    seat, action = table.moves[-1]
    if isinstance(action, Call) and action.alone:
        watching = Cue(Occasion.PARTNER_ALONE, partner_of(seat), seat)
        yield Opening(25, [watching, *_opponents(seat, Occasion.OPPONENT_ALONE)])
    elif action == PASS and table.contract is None:
        if table.passes == len(SEATS) and table.up.rank is Rank.JACK:
            yield Opening(70, _others(table.dealer, Occasion.BOWER_DOWN))
        elif table.stuck:
            yield Opening(40, _others(table.dealer, Occasion.DEALER_STUCK))


def _after_a_trick(table: Table) -> Iterator[Opening]:
    trick, contract = table.tricks[-1], table.made
    best = winning(trick, contract.trump)
    taker, (leader, led) = best.seat, trick[0]
    if contract.alone:
        return
    if table.tricks_won == (2, 2):
        yield Opening(10, _anyone(Occasion.TWO_TRICKS_EACH))
    if team_of(taker) == team_of(leader):
        return
    if led.rank is Rank.ACE and led.suit is not contract.trump and best.card.suit is contract.trump:
        yield Opening(8, [Cue(Occasion.MY_ACE_TRUMPED, leader, taker)])
    yield Opening(10, [_partner(taker, Occasion.PARTNERS_TRICK)])


def _after_the_hand(table: Table) -> Iterator[Opening]:
    if table.contract is None:
        yield Opening(70, _anyone(Occasion.NO_PLAY))
        return
    maker, ending = table.contract.maker, table.ended.ending
    if ending is Ending.MARCH:
        yield Opening(55, _sides(team_of(maker), Occasion.OUR_MARCH, Occasion.THEIR_MARCH))
    elif ending is Ending.MADE:
        praise = _opponents(maker, Occasion.OPPONENT_MADE_IT)
        yield Opening(22, [_partner(maker, Occasion.PARTNER_MADE_IT), *praise])
    elif ending is Ending.LONE_MARCH:
        ours = Cue(Occasion.MY_SWEEP, maker, maker), _partner(maker, Occasion.PARTNERS_SWEEP)
        yield Opening(95, [*ours, *_opponents(maker, Occasion.OPPONENTS_SWEEP)])
    else:
        ours = Cue(Occasion.I_WAS_EUCHRED, maker, maker), _partner(maker, Occasion.PARTNER_EUCHRED)
        yield Opening(95, [*ours, *_opponents(maker, Occasion.OPPONENT_EUCHRED)])


def _anyone(occasion: Occasion) -> list[Cue]:
    return [Cue(occasion, seat, partner_of(seat)) for seat in SEATS]


def _team(team: Team, occasion: Occasion) -> list[Cue]:
    return [cue for cue in _anyone(occasion) if team_of(cue.speaker) == team]


def _sides(team: Team, ours: Occasion, theirs: Occasion) -> list[Cue]:
    return [*_team(team, ours), *_team(1 - team, theirs)]


def _partner(to: Seat, occasion: Occasion) -> Cue:
    return Cue(occasion, partner_of(to), to)


def _others(to: Seat, occasion: Occasion) -> list[Cue]:
    return [Cue(occasion, seat, to) for seat in SEATS if seat != to]


def _opponents(to: Seat, occasion: Occasion) -> list[Cue]:
    return [Cue(occasion, seat, to) for seat in SEATS if team_of(seat) != team_of(to)]
