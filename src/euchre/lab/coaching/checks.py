"""Holds each of the coach's claims against the cards."""

from euchre.coach.claims import Claim, Reason, general
from euchre.coach.inquiry import appraised
from euchre.game.actions import Action
from euchre.game.hand import Hand
from euchre.lab.coaching import bid_checks, card_checks, house_checks
from euchre.lab.coaching.truth import CardTruth, Truth

_OF_CARDS = (
    card_checks.of_no_choice,
    card_checks.of_the_trick,
    card_checks.of_a_cards_worth,
    card_checks.of_a_lead,
    card_checks.of_the_march,
)
# In thousandths of a point: the most that "little between" may cover.
_LITTLE = 250


def false_claims(reason: Reason, hand: Hand, action: Action) -> list[Claim]:
    """Those that are untrue, or have no check, when the seat on turn takes this action."""
    card = getattr(action, "card", None)
    truth = CardTruth(hand, action, card) if card else Truth(hand, action)
    return [claim for claim in reason.claims if not _is_true(claim, truth)]


def _is_true(claim: Claim, truth: Truth) -> bool:
    of_any = (
        _of_the_figures,
        bid_checks.of_the_call,
        bid_checks.of_the_turned_down_suit,
        bid_checks.of_the_suit_and_the_loner,
        bid_checks.of_the_score,
        house_checks.of_a_house_rule,
    )
    if any(check(claim, truth) for check in of_any):
        return True
    return isinstance(truth, CardTruth) and any(check(claim, truth) for check in _OF_CARDS)


def _of_the_figures(claim: Claim, t: Truth) -> bool | None:
    if isinstance(claim, general.AsGood):
        return claim.advised == t.action
    if not isinstance(claim, general.CatchAll):
        return None
    options = {option.action: option for option in appraised(t.view)}
    ours, theirs = options[t.action], options[claim.rival]
    is_making = t.table.contract is None or t.table.made.makers == t.team
    match claim:
        case general.LittleInIt():
            return abs(ours.worth - theirs.worth) <= _LITTLE
        case general.BetterForThree() if ours.odds and theirs.odds:
            return (ours.odds.made > theirs.odds.made) == is_making
        case general.BetterForMarch() if ours.odds and theirs.odds:
            return (ours.odds.march > theirs.odds.march) == is_making
    return isinstance(claim, general.BetterOverall) and ours.worth > theirs.worth
