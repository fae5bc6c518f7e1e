"""The questions that a player asks of a decision, in order, each as the move that tempts."""

from euchre.coach.facts import Facts, card_in, equals_of, facts_of
from euchre.coach.holding import Holding
from euchre.coach.house_rules import takes_new_cards
from euchre.coach.inquiry import worths
from euchre.coach.stakes import Stakes
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import Card
from euchre.game.table import Phase
from euchre.game.view import View

# By `Holding.looks`.
_LIKE_A_LONER = 10
# In thousandths of a point.
_NEARLY_A_LONER = 150


def tempting(view: View, choice: Action) -> list[Action]:
    """First the move of another kind. Then, if a player would wonder, one of the same kind."""
    worth, equals = worths(view), equals_of(view, choice)
    others = [action for action in worth if action not in equals]
    if card := card_in(choice):
        by_card = {own: action for action in others if (own := card_in(action))}
        return [by_card[own] for own in _cards(facts_of(view), card, list(by_card))]
    if view.table.phase is not Phase.BID:
        return others[:1]
    if takes_new_cards(choice):
        return [next((action for action in others if not takes_new_cards(action)), others[0])]
    bids = _bids(view, choice, [action for action in others if isinstance(action, Call)])
    is_alone = isinstance(choice, Call) and choice.alone
    afresh = [action for action in others if takes_new_cards(action) and not is_alone]
    return [*bids[:1], *afresh, *bids[1:]] or others[:1]


def other_cards(view: View, choice: Action, rival: Action) -> list[Action]:
    """The other cards, best first, for when only the odds tell the choice from its rival."""
    alike = {*equals_of(view, choice), *equals_of(view, rival)}
    return [action for action in worths(view) if card_in(action) and action not in alike]


def _bids(view: View, choice: Action, calls: list[Call]) -> list[Action]:
    """`calls` are best first. Call or pass, then the suit, then alone."""
    calls.sort(key=lambda call: call.alone)
    if not isinstance(choice, Call):
        return [*calls[:1]]
    twin = [call for call in calls if call.suit is choice.suit]
    if choice.alone and twin:
        return [*twin]
    hand, worth = Holding(view, choice.suit), worths(view)
    rivals: list[Action] = [PASS] * (PASS in view.legal)
    other = next((call for call in calls if call not in twin), None)
    if other and (not rivals or Holding(view, other.suit).looks >= hand.looks - 1):
        rivals.append(other)
    is_near = (
        bool(twin)
        and Stakes(view).our_loner_counts
        and worth[choice] - worth[twin[0]] < _NEARLY_A_LONER
    )
    return rivals + [*twin] * (hand.looks >= _LIKE_A_LONER or is_near)


def _cards(f: Facts, card: Card, others: list[Card]) -> list[Card]:
    """`others` are best first. Trump or side suit, or win or duck, and then which card."""
    if f.table.phase is not Phase.PLAY:
        return [_to_throw(f, card, others)]
    kind = f.wins if f.table.trick else f.is_trump
    alike = [other for other in others if kind(other) == kind(card)]
    unlike = [other for other in others if kind(other) != kind(card)]
    if f.table.trick and not f.wins(card):
        return unlike[:1] + ([_to_throw(f, card, alike)] if alike else [])
    if f.table.trick:
        # Why so high is more of a question than why no higher.
        lower = [other for other in alike if f.height(other) < f.height(card)]
        return unlike[:1] + (lower or alike)[:1]
    # On lead, a side winner catches the eye. So does a trump, for a defender only if it is high.
    winners = [other for other in others if f.is_top(other) and not f.is_trump(other)]
    if f.is_trump(card):
        rivals = (winners or unlike)[:1] + alike[:1]
    else:
        tempts = unlike and (f.making or f.is_top(unlike[0]) or unlike[0] == others[0])
        rivals = unlike[:1] * bool(tempts) + (winners or alike)[:1]
    return [_highest_equal(f, rival) for rival in rivals]


def _highest_equal(f: Facts, card: Card) -> Card:
    return next(own for own in f.held if f.are_equals(own, card))


def _to_throw(f: Facts, card: Card, others: list[Card]) -> Card:
    """Nobody is tempted to throw a winner. The lowest card tempts, or else the next best suit."""
    side = [other for other in others if not f.is_trump(other)] or others
    side = [other for other in side if not f.is_top(other)] or side
    lowest = min(side, key=f.height)
    if f.height(lowest) < f.height(card):
        return lowest
    return next((other for other in side if f.suit(other) is not f.suit(card)), side[0])
