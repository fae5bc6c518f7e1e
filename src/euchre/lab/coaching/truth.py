"""A decision with every card face up, for checking what the coach claims about it.

It shares only the rules and the odds with the coach, so that a slip there is not repeated here.
What is claimed as sure is held against the real cards, and what is possible against Knowledge.
"""

from collections.abc import Iterable
from random import Random

from euchre.bots.levels import Level
from euchre.coach.odds import chances
from euchre.game.actions import Action
from euchre.game.cards import BENNY, Card, Rank, Suit, beats, playable, strength, suit_of
from euchre.game.hand import Hand
from euchre.game.knowledge import Knowledge
from euchre.game.outcome import Outcome
from euchre.game.seats import SEATS, Score, Seat, added, partner_of, team_of
from euchre.game.table import Phase, Played, winning
from euchre.game.variant import TRICKS_TO_MAKE

_PLAY_OUTS = 20


class Truth:
    def __init__(self, hand: Hand, action: Action) -> None:
        self.hand, self.table, self.action = hand, hand.table, action
        self.view = hand.view_on_turn
        self.me, self.partner = self.view.seat, partner_of(self.view.seat)
        self.team = team_of(self.me)
        self.holds = [hand.view(seat).held for seat in SEATS]
        self.held = self.holds[self.me]
        self.others = [seat for seat in self.table.playing if seat != self.me]
        self.foes = [seat for seat in self.others if seat != self.partner]
        self.is_their_deal = team_of(self.table.dealer) != self.team

    def with_trumps(self, trump: Suit) -> tuple[list[Card], list[Card]]:
        """The trumps, highest first, and the side cards that a call would give this seat."""
        is_bidding = self.table.phase in (Phase.BID, Phase.GO_ALONE)
        takes = self.me == self.table.dealer and self.table.round == 1 and is_bidding
        takes &= self.table.up.suit is trump or self.table.up == BENNY
        cards = sorted([*self.held, *[self.table.up] * takes], key=lambda c: -strength(c, trump))
        trumps = [card for card in cards if suit_of(card, trump) is trump]
        return trumps, cards[len(trumps) :]

    def side_hands(self, trump: Suit) -> list[list[Card]]:
        """The side cards that it could play with, after any discard."""
        trumps, side = self.with_trumps(trump)
        if len(trumps) + len(side) == len(self.held) or not side:
            return [side]
        return [[card for card in side if card != discard] for discard in side]

    def aces(self, trump: Suit) -> set[Card]:
        return {card for card in self.with_trumps(trump)[1] if card.rank is Rank.ACE}

    def tops(self, trump: Suit) -> set[Card]:
        """The side cards that no card which another seat may hold outranks in their suits."""
        table = self.table
        others = {*Knowledge.of(self.view).unseen, *[table.up] * (table.round == 1)}
        plain = [card for card in others if suit_of(card, trump) is not trump]
        side = self.with_trumps(trump)[1]
        return {card for card in side if not any(beats(other, card, trump) for other in plain)}

    @property
    def must_take_five(self) -> bool:
        contract, action = self.table.contract, self.action
        is_alone = contract.alone if contract else False
        return self.table.rules.loner_takes_five and (is_alone or getattr(action, "alone", False))

    def wins_game(self, team: int, points: int) -> bool:
        return self.winner_after((0, points) if team else (points, 0)) == team

    def winner_after(self, points: Score) -> int | None:
        """The team that must win once these are scored, whatever any hands that are left bring."""
        variant, played = self.table.variant, self.hand.hands_played + 1
        rest = max(variant.hands - played, 0) * max(variant.scoring)
        for team, comeback in enumerate([(0, rest), (rest, 0)]):
            score = added(added(self.hand.score, points), comeback)
            result = variant.result(score, max(played, variant.hands))
            if result and result.winner == team:
                return team
        return None

    def tenths(self, action: Action) -> tuple[float, float]:
        """The first two figures of its row in the odds, times ten."""
        row = next(row for row in chances(self.view, Level.NORMAL) if action in row.actions)
        return 10 * (row.three or 0), 10 * (row.march or 0)


class CardTruth(Truth):
    """For a card that is played, discarded or given."""

    def __init__(self, hand: Hand, action: Action, card: Card) -> None:
        super().__init__(hand, action)
        table = self.table
        self.card, self.trump, self.maker = card, table.made.trump, table.made.maker
        self.is_making = table.made.makers == self.team
        self.kept = [own for own in self.held if own != card]
        self.kept_trumps = self.of_suit(self.kept, self.trump)
        self.ours, self.theirs = table.tricks_won[self.team], table.tricks_won[1 - self.team]
        self.to_come = [seat for seat in self.others if seat not in dict(table.trick)]
        self.possible = Knowledge.of(self.view).possible

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> list[Card]:
        return [card for card in cards if self.suit(card) is suit]

    def beats(self, card: Card, other: Card) -> bool:
        return beats(card, other, self.trump)

    def out(self, suit: Suit) -> set[Card]:
        return {card for seat in self.others for card in self.of_suit(self.possible[seat], suit)}

    def over(self, card: Card) -> set[Card]:
        return {other for other in self.out(self.suit(card)) if self.beats(other, card)}

    def under(self, card: Card) -> set[Card]:
        return self.out(self.suit(card)) - self.over(card)

    def is_top(self, card: Card) -> bool:
        rivals = (
            c for seat in self.others for c in self.of_suit(self.holds[seat], self.suit(card))
        )
        return not self.over(card) and not any(self.beats(other, card) for other in rivals)

    def may_beat(self, seat: Seat, card: Card) -> bool:
        return seat in self.others and any(self.beats(c, card) for c in self.possible[seat])

    def may_trump(self, seat: Seat) -> bool:
        return seat in self.others and bool(self.of_suit(self.possible[seat], self.trump))

    @property
    def their_trumps(self) -> set[Card]:
        """Those that an opponent may hold."""
        return {
            card for seat in self.foes for card in self.of_suit(self.possible[seat], self.trump)
        }

    @property
    def can_lose_none(self) -> bool:
        """Whether one more trick lost would end the march, the point or the euchre."""
        return self.theirs == TRICKS_TO_MAKE - 1 or (self.is_making and not self.theirs)

    def has_shown_out(self, seat: Seat, suit: Suit) -> bool:
        return not self.of_suit(self.holds[seat], suit) and any(
            self.suit(trick[0].card) is suit is not self.suit(card)
            for trick in (*self.table.tricks, self.table.trick)
            for player, card in trick
            if player == seat
        )

    @property
    def best(self) -> Played:
        return winning(self.table.trick, self.trump)

    @property
    def holder(self) -> Played:
        """What holds the trick once the card is played."""
        return winning((*self.table.trick, Played(self.me, self.card)), self.trump)

    def stands(self, card: Card) -> bool:
        """Whether no opponent still to play holds anything that beats it."""
        waiting = (seat for seat in self.foes if seat in self.to_come)
        return not any(self.beats(other, card) for seat in waiting for other in self.holds[seat])

    @property
    def wins_for_sure(self) -> bool:
        return self.holder.seat == self.me and self.stands(self.card)

    def outcomes(self) -> set[Outcome]:
        """How the hand ends when it is played out at random from here, many times over."""
        chance = Random(0)
        tricks = {self._makers_tricks(chance) for _ in range(_PLAY_OUTS)}
        return {self.table.variant.outcome(self.table.made, count) for count in tricks}

    def _makers_tricks(self, chance: Random) -> int:
        table, holds = self.table, [list(cards) for cards in self.holds]
        assert table.phase is Phase.PLAY
        seat, trick, tricks = self.me, table.trick, table.tricks_won[table.made.makers]
        while holds[seat]:
            led = self.suit(trick[0].card) if trick else None
            card = chance.choice(playable(tuple(holds[seat]), led, self.trump))
            holds[seat].remove(card)
            trick, seat = (*trick, Played(seat, card)), table.next_to_play(seat)
            if len(trick) == table.trick_size:
                seat, trick = winning(trick, self.trump).seat, ()
                tricks += team_of(seat) == table.made.makers
        return tricks
