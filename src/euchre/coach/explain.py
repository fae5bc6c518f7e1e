"""The reason for one action beside another, and the cases that need none."""

from collections.abc import Iterator

from euchre.coach.bidding import bidding
from euchre.coach.facts import Facts, facts_of
from euchre.coach.following import following
from euchre.coach.leading import leading
from euchre.coach.score import needs
from euchre.coach.throwing import discarding
from euchre.coach.words import Reason, deed
from euchre.game.actions import Action, Discard, Play
from euchre.game.cards import Card
from euchre.game.table import Phase
from euchre.game.variant import TRICKS_TO_MAKE
from euchre.game.view import View
from euchre.words.phrases import listed


def reason_for(view: View, choice: Action, rival: Action) -> Reason | None:
    """A fact about the position that speaks for `choice` and not for `rival`."""
    return next(_reasons(view, choice, rival), None)


def equals_of(view: View, action: Action) -> list[Action]:
    """The legal actions that cannot turn out differently from this one, highest first."""
    if view.table.phase is Phase.BID:
        return [action]
    facts, card = facts_of(view), card_of(action)
    equals = [other for other in view.legal if facts.are_equals(card, card_of(other))]
    return sorted(equals, key=lambda other: -facts.height(card_of(other)))


def no_choice(view: View, choice: Action) -> Reason | None:
    """Why there is nothing to decide, where that is so."""
    if len(view.legal) == 1:
        return Reason("forced", _only_move(view, choice))
    if view.table.phase is Phase.BID:
        return None
    facts, advice = facts_of(view), deed(choice, view)
    if settled := _settled(facts):
        return Reason(
            "settled", f"{settled}, and it makes no difference which card goes, so {advice}"
        )
    if len(equals_of(view, choice)) == len(view.legal):
        cards = sorted(map(card_of, view.legal), key=facts.height, reverse=True)
        names = listed([*map(facts.rank, cards[:-1]), facts.name(cards[-1])])
        fact = f"your {names} are equals here and it makes no difference which goes"
        return Reason("equals", f"{fact}, so {advice}")
    return None


def card_of(action: Action) -> Card:
    if isinstance(action, Play | Discard) and action.card:
        return action.card
    raise ValueError(f"{action} names no card")


def _reasons(view: View, choice: Action, rival: Action) -> Iterator[Reason]:
    if view.table.phase is Phase.BID:
        return bidding(view, choice, rival)
    rules = following if view.table.trick else leading
    if view.table.phase is Phase.DISCARD:
        rules = discarding
    return rules(facts_of(view), card_of(choice), card_of(rival))


def _only_move(view: View, choice: Action) -> str:
    if view.table.phase is Phase.BID:
        return "the house rule lets you call only a suit that you hold, so pass"
    facts, card = facts_of(view), card_of(choice)
    if len(facts.held) == 1:
        return f"the {facts.name(card)} is your last card, so play it"
    only = f"the {facts.name(card)} is your only {facts.noun(card)}"
    return f"you must follow suit, and {only}, so play it"


def _settled(facts: Facts) -> str | None:
    """Whether the points are certain, counting this trick and top trumps where they are."""
    ours, theirs = facts.tricks
    sure = [card for card in facts.trumps if facts.is_top(card)]
    if facts.table.trick:
        sure = [card for card in sure if facts.wins(card)]
        if not facts.is_ours(facts.best.seat):
            helped = facts.partner in facts.to_come and facts.beaters(
                facts.partner, facts.best.card
            )
            theirs += not helped and not any(map(facts.wins, facts.playable))
        elif not sure:
            ours += facts.threat(facts.best.card) is None
    elif facts.table.phase is Phase.DISCARD:
        return None
    ours += len(sure)
    made, stopped = (ours, theirs) if facts.making else (theirs, ours)
    if stopped >= TRICKS_TO_MAKE:
        return "the euchre is certain"
    if made >= TRICKS_TO_MAKE and stopped:
        return (
            f"{'your side' if facts.making else 'the other side'} gets one point whatever happens"
        )
    if made >= TRICKS_TO_MAKE and needs(facts.view)[0 if facts.making else 1] == 1:
        return f"at this score the game is sure to be {'won' if facts.making else 'lost'}"
    return None
