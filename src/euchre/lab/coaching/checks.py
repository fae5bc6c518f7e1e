"""Holds each of the coach's claims against the cards."""

from euchre.bots.levels import Level
from euchre.coach.claims import Claim, Reason, general
from euchre.coach.inquiry import closeness, worths
from euchre.coach.odds import chances
from euchre.game.actions import Action
from euchre.game.hand import Hand
from euchre.game.table import Phase
from euchre.lab.coaching import bid_checks, card_checks, house_checks, lead_checks
from euchre.lab.coaching.truth import CardTruth, Truth

_OF_CARDS = (
    card_checks.of_no_choice,
    card_checks.of_the_trick,
    card_checks.of_a_cards_worth,
    lead_checks.of_the_plan,
    lead_checks.of_trumps,
    lead_checks.of_a_side_suit,
    lead_checks.of_playing_no_trumps,
)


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
        bid_checks.of_the_turned_down_card,
        bid_checks.of_the_suit_and_the_loner,
        bid_checks.of_the_score,
        house_checks.of_a_house_rule,
        house_checks.of_calling_no_trumps,
    )
    if any(check(claim, truth) for check in of_any):
        return True
    return isinstance(truth, CardTruth) and any(check(claim, truth) for check in _OF_CARDS)


def _of_the_figures(claim: Claim, t: Truth) -> bool | None:
    match claim:
        case general.AsGood(advised):
            return advised == t.action
        case general.GameSettled(won) if t.table.phase is not Phase.PLAY:
            most, team = max(t.table.variant.scoring), t.team if won else 1 - t.team
            return t.winner_after((most, 0)) == t.winner_after((0, most)) == team
        case general.LittleInIt(rival):
            return worths(t.view)[t.action] - worths(t.view)[rival] < closeness(t.view)
        case general.ByTheOdds(rival, column, ours, theirs):
            rows = {one: row for row in chances(t.view, Level.NORMAL) for one in row.actions}
            shown = [
                (row.three, row.march, row.winning)[column]
                for row in map(rows.__getitem__, (t.action, rival))
            ]
            return shown == [ours, theirs]
    return None
