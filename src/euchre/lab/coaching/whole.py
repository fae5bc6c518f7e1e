"""Checks of a hint as a whole, for claims that are each true can still make a false one.

No two claims may disagree, none may speak of an aim that is gone or of no use, and what is called
a winner, a loser or a void must be one on the likely deals.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from euchre.bots import position as p
from euchre.bots.guessing import likely_deals
from euchre.bots.translate import card_numbers
from euchre.coach.claims import (
    Claim,
    Earns,
    Reason,
    aims,
    bids,
    cards,
    general,
    house_rules,
    leads,
    score,
)
from euchre.coach.claims import no_trumps as nt
from euchre.game.actions import Action
from euchre.game.cards import Card, Suit, playable
from euchre.game.hand import Hand
from euchre.game.outcome import Contract
from euchre.game.seats import Seat
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.lab.coaching.truth import CardTruth, Truth

# Five times as many deals as the coach's own, so that most are fresh.
_TRIES, _DEALS = 2000, 800
# What is called probable must be so on this share of the deals: a half, less the error of sampling.
PROBABLE = 0.45

Stance = tuple[str, object]
"""A question, and what it is asked of."""


def faults_of(reason: Reason, text: str, hand: Hand, action: Action, *, deals: bool) -> list[str]:
    """`deals` says whether to draw the likely deals, which is slow."""
    card = getattr(action, "card", None)
    t = CardTruth(hand, action, card) if card else Truth(hand, action)
    faults = [*_clashes(reason), *_idle_aims(reason, t), *_foreign_words(text, t)]
    if deals and isinstance(t, CardTruth):
        likely = _Deals(t)
        faults += [f"{claim} is unlikely" for claim in reason.claims if not likely.bear_out(claim)]
    return faults


def _clashes(reason: Reason) -> Iterator[str]:
    answers: dict[Stance, bool] = {}
    for claim in reason.claims:
        for stance, answer in _stances(claim):
            if answers.setdefault(stance, answer) != answer:
                yield f"two claims disagree: {stance}"
    if len({tricks for claim in reason.claims if (tricks := _aimed_at(claim))}) > 1:
        yield "two claims have different aims"


def _stances(claim: Claim) -> Iterator[tuple[Stance, bool]]:  # noqa: C901
    match claim:
        case general.Equals(equals):
            yield from ((("is better kept", card), False) for card in equals)
        case general.LittleInIt(rival):
            yield ("is better kept", getattr(rival, "card", rival)), False
        case cards.NeitherWins(card, other):
            yield from ((("should win", each), False) for each in (card, other))
        case leads.Exits(card) | leads.BestChance(card):
            yield ("should win", card), False
        case cards.SureTrick(card) | cards.Captures(card) | cards.ShouldHold(card):
            yield ("should win", card), True
            yield ("the trick is lost", None), False
        case leads.ShouldWin(card) | leads.Pulls(card) | nt.Runs(card) | cards.KeepsTop(card):
            yield ("should win", card), True
        case cards.CannotWin() | cards.SpendsATrump():
            yield ("the trick is lost", None), True
        case cards.PartnerHasIt() | cards.PartnerShouldHold():
            yield ("the trick is lost", None), False
        case bids.NoDefence() | bids.NoStopper():
            yield ("defends", None), False
        case bids.Defends() | bids.EverySuitStopped() | bids.Stopper():
            yield ("defends", None), True
    if isinstance(claim, aims.AllFive | leads.Exits | leads.DrivesOut | leads.ForcesMaker):
        yield ("a trick can be spared", None), not isinstance(claim, aims.AllFive)
    if isinstance(claim, leads.SetsUp | aims.OneTrick) or claim == aims.ThreeTricks(1, False):
        yield ("a second trick is wanted", None), isinstance(claim, leads.SetsUp)
    if isinstance(claim, leads.WinnerCanWait | leads.BestChance | leads.ShouldWin):
        yield ("a side winner should wait", None), isinstance(claim, leads.WinnerCanWait)
    if isinstance(claim, Earns | cards.Saves) and not isinstance(claim, cards.Voids):
        yield ("is better kept", claim.card), True
    if isinstance(claim, leads.NoTrumpsAgainst | leads.Pulls | leads.Protects | leads.MayTrump):
        yield ("they may have trumps", None), not isinstance(claim, leads.NoTrumpsAgainst)


def _aimed_at(claim: Claim) -> int | None:
    """The makers' trick that the claim says to play for, or against."""
    match claim:
        case aims.ThreeTricks() | aims.EuchreInstead() | score.PointWins() | leads.Thins():
            return TRICKS_TO_MAKE
        case aims.AllFive() | aims.OneTrick() | score.MarchLoses():
            return HAND_SIZE
    return None


def _idle_aims(reason: Reason, t: Truth) -> Iterator[str]:
    for claim in reason.claims:
        tricks = _aimed_at(claim) if t.table.contract else None
        if tricks and not _is_worth_playing_for(t, t.table.made, tricks):
            yield f"{claim} speaks of an aim that is gone or of no use"
        if isinstance(claim, bids.Makes) or (isinstance(claim, bids.LoneOdds) and claim.three):
            contract = Contract(t.me, claim.call.suit, claim.call.alone)
            if not _is_worth_playing_for(t, contract, TRICKS_TO_MAKE):
                yield f"{claim} speaks of a point that is of no use"
        if (points := _more_points(claim, t.table.rules.loner_takes_five)) and t.wins_game(
            t.team if points > 0 else 1 - t.team, abs(points)
        ):
            yield f"{claim} speaks of points beyond the end of the game"


def _more_points(claim: Claim, takes_five: bool) -> int | None:
    """The side's points, or minus the other's, that the claim speaks of bettering."""
    match claim:
        case bids.Defends(pays_two=True) | bids.DefendsWell(pays_two=True):
            return 1
        case bids.LoneOdds() if not takes_five:
            return 1
        case bids.PartnerDeals(may_go_alone=True) | bids.PartnerAdds():
            return 2
        case bids.Stopper() | bids.NoStopper() | score.LonerLoses() | score.Ahead(bold=True):
            return -2
        case house_rules.TwoHandsDefend() | house_rules.NotThreeAlone() if not takes_five:
            return -1
    return None


def _is_worth_playing_for(t: Truth, contract: Contract, tricks: int) -> bool:
    won = t.table.tricks_won if t.table.tricks else (0, 0)
    is_open = won[contract.makers] < tricks <= HAND_SIZE - won[1 - contract.makers]
    short, reached = (t.table.variant.outcome(contract, n).score for n in (tricks - 1, tricks))
    winners = {t.winner_after(short), t.winner_after(reached)}
    return is_open and short != reached and (len(winners) > 1 or None in winners)


def _foreign_words(text: str, t: Truth) -> Iterator[str]:
    if re.search(r"\bruff|better kept back", text):
        yield "it has a word of bridge, or a filler"
    has_none = t.table.contract is not None and not t.table.made.has_trumps
    if has_none and re.search(r"trump|bower", text, re.IGNORECASE):
        yield "it speaks of trumps where there are none"


class _Deals:
    """The unseen hands as cards, judged by the rules alone and with no play-out."""

    def __init__(self, truth: CardTruth) -> None:
        self._t = truth

    def bear_out(self, claim: Claim) -> bool:
        t = self._t
        match claim:
            case leads.ShouldWin(card) | leads.Pulls(card) | cards.ShouldHold(card):
                return self._stands(card) >= PROBABLE
            case cards.PartnerShouldHold():
                return self._stands(t.best.card) >= PROBABLE
            case cards.PartnerIsHigh():
                return self._stands(t.best.card) > 0
            case leads.Exits(card) | leads.WouldFall(card):
                return self._stands(card, t.others) <= 1 - PROBABLE
            case leads.ForcesMaker() | leads.ThroughMaker(must_trump=True):
                return self._can_trump(t.maker, t.suit(t.card)) >= PROBABLE
            case cards.SpendsATrump(seat):
                return self._can_trump(seat, t.table.led) >= PROBABLE
            case leads.PartnerMayTrump(suit):
                return self._can_trump(t.partner, suit) > 0
            case leads.MayTrump(seat, suit):
                return self._can_trump(seat, suit) > 0
        return True

    @cached_property
    def _deals(self) -> list[tuple[dict[Seat, tuple[Card, ...]], int]]:
        numbers = card_numbers(self._t.trump).items()

        def held(deal: p.Position, seat: Seat) -> tuple[Card, ...]:
            return tuple(card for card, number in numbers if deal[p.HELD + seat] >> number & 1)

        deals = likely_deals(self._t.view, _TRIES, _DEALS)
        return [({seat: held(deal, seat) for seat in self._t.others}, n) for deal, n in deals]

    def _chance(self, test: Callable[[dict[Seat, tuple[Card, ...]]], bool]) -> float:
        return sum(share for hands, share in self._deals if test(hands)) / _DEALS

    def _stands(self, card: Card, seats: list[Seat] | None = None) -> float:
        """That none of these seats, by default the opponents to come, is allowed to beat it."""
        t = self._t
        led, waiting = t.table.led or t.suit(card), seats or set(t.foes) & set(t.to_come)
        return self._chance(
            lambda hands: (
                not any(
                    t.beats(other, card)
                    for s in waiting
                    for other in playable(hands[s], led, t.trump)
                )
            )
        )

    def _can_trump(self, seat: Seat, suit: Suit | None) -> float:
        t = self._t
        return self._chance(
            lambda hands: any(t.suit(c) is t.trump for c in playable(hands[seat], suit, t.trump))
        )
