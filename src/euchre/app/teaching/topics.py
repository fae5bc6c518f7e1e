"""What a drill can be about, and which decisions make a fair problem."""

from dataclasses import replace

from euchre.bots.calibration import noise
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.facts import card_in, equals_of, facts_of
from euchre.coach.holding import Holding
from euchre.coach.ideas import Area
from euchre.coach.inquiry import advised
from euchre.coach.judging import margin
from euchre.game.actions import Action, Call, GoUnder, Redeal
from euchre.game.knowledge import shown_voids
from euchre.game.seats import Role, team_of
from euchre.game.table import Phase, Table
from euchre.game.view import View
from euchre.words.ideas import AREA_NAMES

Topic = Area | Role
"""An area of the coach's ideas, or the bidding from one seat."""

TOPICS: tuple[Topic, ...] = (*Area, *Role)
HARDEST = 2

# By `Holding.looks`. With less, nobody would hesitate.
_WORTH_A_THOUGHT = 5
_LIKE_A_LONER = 8
_TRICKS_TO_COUNT = 2


def name_of(topic: Topic) -> str:
    if isinstance(topic, Area):
        return AREA_NAMES[topic]
    return "Bidding as dealer" if topic is Role.DEALER else f"Bidding in {topic}"


def is_clear(view: View) -> bool:
    """Whether the best move leads every different one by more than the Expert's own error."""
    return len(view.legal) > 1 and margin(view) > noise(view)


def hardness(view: View) -> int:
    """One for a narrow lead, and one for each weaker level that misses the move, up to HARDEST."""
    best = equals_of(view, advised(view))
    misses = sum(choose(view, level) not in best for level in (Level.EASY, Level.NORMAL))
    return min(misses + (margin(view) < 2 * noise(view)), HARDEST)


def may_come_up(topic: Topic, table: Table) -> bool:
    """Whether the rest of this hand could still hold a problem on the topic."""
    if table.phase is Phase.OVER:
        return False
    if table.contract is None:
        return True
    if topic in (Area.ALONE, Area.AGAINST_A_LONER):
        return table.made.alone
    if topic in (Area.CALLING, Area.HOUSE_RULES):
        return table.phase is not Phase.PLAY
    return topic in (Area.LEADING, Area.FOLLOWING, Area.READING)


def answer_kind(topic: Topic, view: View) -> str | None:
    """The kind of the best move, such as "pass" or "duck", if this is a problem on the topic.

    A drill asks each kind equally often, so that the topic does not give the answer away.
    """
    if not (is_clear(view) and _belongs(topic, view)):
        return None
    if topic is Area.SCORE and advised(replace(view, score=(0, 0))) == advised(view):
        return "usual"
    if topic is Area.ALONE and view.table.contract:
        # As one kind, so that the choice of going alone stays most of this drill.
        return "card"
    return _kind_of(advised(view), view)


def _belongs(topic: Topic, view: View) -> bool:
    table = view.table
    if topic is Area.READING and table.contract:
        # There is something to have counted.
        return len(table.tricks) >= _TRICKS_TO_COUNT and any(shown_voids(table))
    if topic is Area.HOUSE_RULES:
        has_offer = any(isinstance(action, GoUnder | Redeal) for action in view.legal)
        return has_offer or table.phase in (Phase.DEFEND, Phase.GIVE)
    if table.contract is None:
        return _is_a_bid_on(topic, view)
    if table.made.alone:
        is_ours = table.made.makers == team_of(view.seat)
        return topic is (Area.ALONE if is_ours else Area.AGAINST_A_LONER)
    if table.phase is Phase.DISCARD:
        return topic is Area.CALLING
    return topic is (Area.FOLLOWING if table.trick else Area.LEADING)


def _is_a_bid_on(topic: Topic, view: View) -> bool:
    best = advised(view)
    looks = max(Holding(view, suit).looks for suit in view.table.open_suits)
    if topic is Area.ALONE:
        return isinstance(best, Call) and looks >= _LIKE_A_LONER
    if topic is Area.SCORE:
        return True
    is_alone = isinstance(best, Call) and best.alone
    is_on_topic = topic in (Area.CALLING, view.table.bidder)
    return is_on_topic and looks >= _WORTH_A_THOUGHT and not is_alone


def _kind_of(best: Action, view: View) -> str:
    table, card = view.table, card_in(best)
    if card is None or table.phase is not Phase.PLAY:
        return str(best).split()[0]
    facts = facts_of(view)
    if not table.trick:
        return "trump" if facts.is_trump(card) else "side"
    return "win" if facts.wins(card) else "duck"
