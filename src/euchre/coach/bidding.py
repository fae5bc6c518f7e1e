"""Why to pass, call or go alone, from the cards held and the seat."""

from collections.abc import Iterator

from euchre.bots.expert import appraise
from euchre.coach.words import Reason, card_name, counted, deed, number, rank_name, who
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import SUITS, Card, Rank, Suit, in_suit, left_bower, right_bower, strength
from euchre.game.seats import Role, partner_of, team_of
from euchre.game.view import View
from euchre.words.phrases import listed


class Holding:
    """A seat's cards, as they would be with one suit as trumps."""

    def __init__(self, view: View, trump: Suit) -> None:
        table = view.table
        self.trump = trump
        self.takes_up = table.round == 1 and view.seat == table.dealer and trump is table.up.suit
        self.cards = sorted(
            (*view.dealt, *[table.up] * self.takes_up), key=self.height, reverse=True
        )
        self.trumps = in_suit(self.cards, trump, trump)
        self.side = self.cards[len(self.trumps) :]
        self.aces = [card for card in self.side if card.rank is Rank.ACE]
        self.bowers = [c for c in self.trumps if c in (right_bower(trump), left_bower(trump))]
        self.voids = [s for s in SUITS if not in_suit(self.cards, s, trump) and s is not trump]

    def height(self, card: Card) -> int:
        return strength(card, self.trump)

    @property
    def is_strong(self) -> bool:
        """By the kitchen-table count, it looks like a call."""
        honours = len(self.bowers) + sum(card.rank is Rank.ACE for card in self.cards)
        return len(self.trumps) >= 3 or (
            len(self.trumps) == 2 and honours > 1 and bool(self.bowers)
        )

    @property
    def opening(self) -> str:
        if self.takes_up:
            return "counting the turned-up card you have"
        return f"in {self.trump.plural} you have"

    @property
    def trump_words(self) -> str:
        """ "three trumps (both bowers and 9)"."""
        if not self.trumps:
            return "no trumps"
        return f"{counted(len(self.trumps), 'trump')} ({self.ranks})"

    @property
    def ranks(self) -> str:
        ranks = [f"the {rank_name(card, self.trump)}" for card in self.trumps]
        if len(self.bowers) == 2:
            ranks[:2] = ["both bowers"]
        return listed([ranks[0], *(rank.removeprefix("the ") for rank in ranks[1:])])

    @property
    def ace_words(self) -> str:
        if len(self.aces) == 1:
            return f"the {self.aces[0].name}"
        return counted(len(self.aces), "side ace") if self.aces else "no side ace"

    @property
    def strengths(self) -> str:
        parts = [self.trump_words, *[self.ace_words] * bool(self.aces)]
        if self.voids and len(self.trumps) in (2, 3) and len(parts) == 1:
            parts.append(f"a void in {self.voids[0].plural}")
        return f"{self.opening} {listed(parts)}"

    @property
    def weaknesses(self) -> str:
        if not self.trumps:
            return f"you have no {self.trump.plural} at all"
        only = "only " * (len(self.trumps) < 3)
        lacks = ["no bower"] * (len(self.trumps) > 2 and not self.bowers)
        lacks += [self.ace_words] * (not self.aces)
        return f"{self.opening} {only}{listed([self.trump_words, *lacks])}"


def bidding(view: View, choice: Action, rival: Action) -> Iterator[Reason]:
    if not isinstance(choice, Call):
        if isinstance(rival, Call):
            yield from _passing(view, Holding(view, rival.suit))
        return
    hand = Holding(view, choice.suit)
    if choice.alone:
        yield from _going_alone(view, hand, choice, rival)
    elif not hand.trumps and not view.table.bids(Role.DEALER, in_round=2):
        fact = f"{hand.weaknesses}, but a pass may let in a loner"
        yield Reason("block with nothing", f"{fact}, so {deed(choice, view)} to block one")
    elif not isinstance(rival, Call):
        yield from _calling(view, hand, deed(choice, view))
    elif rival.suit is choice.suit:
        yield from _with_partner(view, hand, deed(choice, view))
    else:
        yield from _which_suit(view, hand, Holding(view, rival.suit), deed(choice, view))


def _passing(view: View, hand: Holding) -> Iterator[Reason]:
    table = view.table
    theirs = team_of(table.dealer) != team_of(view.seat)
    if table.must_go_alone:
        fact = f"the house rule would make you go alone, and {hand.weaknesses}"
        yield Reason("not alone", f"{fact}, so pass")
    if table.round == 1:
        yield from _passing_first_round(view, hand)
    elif (
        hand.is_strong and table.bids(Role.THIRD_SEAT, in_round=2) and table.rules.stick_the_dealer
    ):
        fact = f"{hand.strengths}, but {who(table.dealer)} is stuck if you pass and may be euchred"
        yield Reason("stick the dealer", f"{fact}, so pass")
    elif hand.is_strong and theirs and table.rules.stick_the_dealer:
        fact = f"{hand.strengths}, but {who(table.dealer)} is stuck if everyone passes"
        yield Reason("wait to defend", f"{fact}, so pass and defend")
    if hand.is_strong and hand.bowers and hand.aces:
        fact = f"{hand.strengths}, and those cards can win tricks on defence too"
        yield Reason("good on defence", f"{fact}, so pass")
    even = "even " * (table.round == 2 and bool(hand.trumps))
    yield Reason("too weak", f"{even}{hand.weaknesses}, so pass")


def _passing_first_round(view: View, hand: Holding) -> Iterator[Reason]:
    table = view.table
    if better := _suit_to_wait_for(view, hand):
        here = (
            f"{hand.opening} {'only ' * (len(hand.trumps) < 3)}{counted(len(hand.trumps), 'trump')}"
        )
        have = f"{here if hand.trumps else hand.weaknesses}, but {better.trump.plural}"
        have += f" would give you {better.ranks}"
        if table.bids(Role.FIRST_SEAT, in_round=1):
            yield Reason(
                "wait for round two", f"{have}, so pass and hope to call them first in round two"
            )
        yield Reason("better elsewhere", f"{have}, so pass and hope to call them in round two")
    if team_of(table.dealer) != team_of(view.seat) and len(hand.trumps) >= 2:
        gift = f"ordering it up gives {who(table.dealer)} the {card_name(table.up, hand.trump)}"
        if not hand.is_strong:
            yield Reason("weak and a gift", f"{hand.weaknesses}, and {gift}, so pass")
        lead = ", and you would not have the first lead" * table.bids(Role.THIRD_SEAT, in_round=1)
        yield Reason("a gift", f"{hand.strengths}, but {gift}{lead}, so pass")


def _suit_to_wait_for(view: View, hand: Holding) -> Holding | None:
    """A plainly better suit, if the hint in round two would indeed be to call it."""
    others = [Holding(view, suit) for suit in SUITS if suit is not hand.trump]
    better = {h.trump: h for h in others if h.is_strong and _weight(h) > _weight(hand)}
    if not better:
        return None
    while view.table.round == 1 or not view.on_turn:
        view = view.after(PASS)
    later = appraise(view)[0].action
    return better.get(later.suit) if isinstance(later, Call) else None


def _weight(hand: Holding) -> tuple[int, int]:
    return len(hand.trumps) + len(hand.bowers), sum(map(hand.height, hand.trumps))


def _calling(view: View, hand: Holding, call: str) -> Iterator[Reason]:
    table = view.table
    if table.bids(Role.SECOND_SEAT, in_round=1):
        gift = f"{who(table.dealer)} picks up the {card_name(table.up, hand.trump)}"
        yield Reason("assist", f"{hand.strengths}, and {gift}, so {call}")
    if len(hand.trumps) < 3 and (hint := _bowers_hint(view, hand.trump)):
        yield Reason("read the passes", f"{hand.strengths}, and {hint}, so {call}")
    if not hand.is_strong and not table.bids(Role.DEALER, in_round=2):
        fact = f"{hand.strengths}, which is thin, but a pass may let the other side make trumps"
        yield Reason("call first", f"{fact}, so {call}")
    yield Reason("strong enough", f"{hand.strengths}, so {call}")


def _bowers_hint(view: View, suit: Suit) -> str | None:
    """What the first round's passes suggest about a suit named in the second."""
    table, down = view.table, view.table.up.suit
    if table.round == 1:
        return None
    colour = "red" if down in (Suit.HEARTS, Suit.DIAMONDS) else "black"
    ours = team_of(table.dealer) == team_of(view.seat)
    if not ours and suit is down.same_colour:
        return f"{who(table.dealer)} turned down {down.plural}, which hints at no {colour} jack"
    if table.dealer == partner_of(view.seat) and suit is not down.same_colour:
        return f"{who(table.dealer)} turned down {down.plural} and may like the other colour"
    return None


def _going_alone(view: View, hand: Holding, call: Call, rival: Action) -> Iterator[Reason]:
    if isinstance(rival, Call) and rival.suit is not call.suit:
        yield from _which_suit(view, hand, Holding(view, rival.suit), deed(call, view))
        return
    if view.table.must_go_alone:
        fact = f"{hand.strengths}, and the house rule allows only a lone call"
        yield Reason("alone by rule", f"{fact}, so {deed(call, view)}")
    fact = f"{hand.strengths}, and all five tricks alone would score four points"
    yield Reason("go alone", f"{fact}, so {deed(call, view)}")


def _with_partner(view: View, hand: Holding, call: str) -> Iterator[Reason]:
    table, partner = view.table, who(partner_of(view.seat))
    advice = f"{call} and take {partner} along"
    have = f"you must name a suit, and {hand.strengths}" if table.stuck else hand.strengths
    if table.bids(Role.SECOND_SEAT, in_round=1) and table.up.rank in (Rank.JACK, Rank.ACE):
        gift = (
            f"{partner} picks up the {card_name(table.up, hand.trump)} only if you don't go alone"
        )
        yield Reason("partner gets the card", f"{have}, and {gift}, so {call}")
    if len(hand.trumps) < 3:
        yield Reason("too few to go alone", f"{have}, which is short for a lone hand, so {advice}")
    losers = [c for c in hand.side[: len(hand.side) - hand.takes_up] if c.rank is not Rank.ACE]
    if right_bower(hand.trump) not in hand.trumps:
        yield Reason("no right bower", f"{have}, but not the right bower, so {advice}")
    if losers:
        fact = f"{have}, but your {losers[0].name} may need help"
        yield Reason("a loser", f"{fact}, so {advice}")
    if len(hand.bowers) < 2:
        yield Reason("no left bower", f"{have}, but not the left bower, so {advice}")


def _which_suit(view: View, hand: Holding, other: Holding, call: str) -> Iterator[Reason]:
    must = "you must name a suit, and " * view.table.stuck
    have, rival = f"{must}{hand.opening} {hand.trump_words}", other.trump.plural
    if len(hand.trumps) > len(other.trumps):
        count = number(len(other.trumps)) if other.trumps else "none"
        yield Reason("longer suit", f"{have} against {count} in {rival}, so {call}")
    if hand.trumps and other.trumps and _heights(hand) > _heights(other):
        yield Reason("higher suit", f"{have}, headed higher than your {rival}, so {call}")
    if len(hand.aces) > len(other.aces):
        fact = f"{have} with {hand.ace_words} to lead, which would be just a trump in {rival}"
        if len(hand.aces) == 1:
            yield Reason("keeps an ace", f"{fact}, so {call}")
    hint = _bowers_hint(view, hand.trump)
    if hint and not _bowers_hint(view, other.trump):
        yield Reason("suit by the passes", f"{have}, and {hint}, so {call}")


def _heights(hand: Holding) -> list[int]:
    return list(map(hand.height, hand.trumps))
