"""What follows from the rules: the pack, the sides, which card wins, and the scoring."""

from functools import cache
from typing import NamedTuple

from euchre.game import cards
from euchre.game.actions import CARDS_UNDER
from euchre.game.cards import (
    DECK,
    DECK_WITH_BENNY,
    LOW_RANKS,
    NO_TRUMP,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
)
from euchre.game.outcome import Contract, Ending, Outcome, Result
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Score, Seat, Team, partner_of, team_of

HAND_SIZE = 5
TRICKS_TO_MAKE = 3


class Scoring(NamedTuple):
    """The points for each way that a hand can end."""

    made: int = 1
    march: int = 2
    lone_march: int = 4
    euchre: int = 2
    loner_euchred: int = 2
    lone_defence: int = 4
    loner_short: int = 2
    """For three or four tricks, where a loner must take five."""


class Ranking(NamedTuple):
    """Which suit each card follows, and which beats which, under one contract."""

    trump: Suit

    def suit_of(self, card: Card) -> Suit:
        return cards.suit_of(card, self.trump)

    def strength(self, card: Card) -> int:
        return cards.strength(card, self.trump)

    def beats(self, card: Card, winning: Card) -> bool:
        return cards.beats(card, winning, self.trump)

    def playable(self, held: Cards, led: Suit | None) -> Cards:
        return cards.playable(held, led, self.trump)


class Variant(NamedTuple):
    pack: Cards
    seats: tuple[Seat, ...]
    trumps: tuple[Suit, ...]
    """All that can ever be called."""
    redeal_aces: tuple[int, ...]
    """How many aces a hand of nines and tens may hold, and claim a new deal."""
    mixed_under: bool
    lone_tricks: int
    """How many a lone maker needs."""
    scoring: Scoring
    target: int
    """The score that wins, or 0 if none does."""
    hands: int
    """The number of hands that ends the game, or 0 if none does."""

    @property
    def kitty_size(self) -> int:
        """Counting the turned-up card."""
        return len(self.pack) - HAND_SIZE * len(self.seats)

    def team_of(self, seat: Seat) -> Team:
        return team_of(seat)

    def partner_of(self, seat: Seat) -> Seat:
        return partner_of(seat)

    def sits_out(self, contract: Contract, seat: Seat) -> bool:
        return contract.alone and self.partner_of(seat) in (contract.maker, contract.lone_defender)

    def playing(self, contract: Contract) -> tuple[Seat, ...]:
        if not contract.alone:
            return self.seats
        return tuple(seat for seat in self.seats if not self.sits_out(contract, seat))

    def ranking(self, contract: Contract) -> Ranking:
        return Ranking(contract.trump)

    def may_redeal(self, held: Cards) -> bool:
        """Whether these cards are poor enough to claim a new deal."""
        high = [card.rank for card in held if card.rank not in LOW_RANKS]
        return any(high == [Rank.ACE] * aces for aces in self.redeal_aces)

    def may_go_under(self, shown: Cards) -> bool:
        """Whether these are three cards of the kind that goes under."""
        ranks = {card.rank for card in shown}
        is_three = len(shown) == len(set(shown)) == CARDS_UNDER
        return is_three and ranks <= set(LOW_RANKS) and (self.mixed_under or len(ranks) == 1)

    def tricks_to_make(self, contract: Contract) -> int:
        """With fewer, the makers are euchred."""
        return self.lone_tricks if contract.alone else TRICKS_TO_MAKE

    def outcome(self, contract: Contract, makers_tricks: int) -> Outcome:
        """How a hand ends when the makers take this many tricks."""
        scoring, team = self.scoring, self.team_of(contract.maker)
        if makers_tricks < TRICKS_TO_MAKE:
            points = scoring.loner_euchred if contract.alone else scoring.euchre
            if contract.lone_defender is not None:
                points = scoring.lone_defence
            return Outcome(Ending.EUCHRE, 1 - team, points, makers_tricks)
        if makers_tricks < self.tricks_to_make(contract):
            return Outcome(Ending.EUCHRE, 1 - team, scoring.loner_short, makers_tricks)
        if makers_tricks < HAND_SIZE:
            return Outcome(Ending.MADE, team, scoring.made, makers_tricks)
        if contract.alone:
            return Outcome(Ending.LONE_MARCH, team, scoring.lone_march, makers_tricks)
        return Outcome(Ending.MARCH, team, scoring.march, makers_tricks)

    def result(self, score: Score, hands_played: int) -> Result | None:
        """How the game has ended, if it has."""
        best = max(score)
        if not (0 < self.target <= best or 0 < self.hands <= hands_played):
            return None
        return Result(None if score[0] == score[1] else score.index(best))

    def deals_at(self, score: Score, hands_played: int) -> bool:
        """Whether a game can stand so before a hand."""
        within_reach = not self.hands or sum(score) <= max(self.scoring) * hands_played
        return (
            min(*score, hands_played) >= 0 and within_reach and not self.result(score, hands_played)
        )


@cache
def variant_of(rules: Rules) -> Variant:
    return Variant(
        pack=DECK_WITH_BENNY if rules.benny else DECK,
        seats=SEATS,
        trumps=(*SUITS, NO_TRUMP) if rules.no_trump else SUITS,
        redeal_aces=(0,) * rules.farmers_hand + (1,) * rules.ace_no_face,
        mixed_under=rules.mixed_under,
        lone_tricks=HAND_SIZE if rules.loner_takes_five else TRICKS_TO_MAKE,
        scoring=Scoring(loner_euchred=4) if rules.euchred_loner_scores_four else Scoring(),
        target=0 if rules.hands else rules.target,
        hands=rules.hands,
    )
