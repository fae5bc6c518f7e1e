"""What is certain: that there is nothing to decide, or that a call cannot fail."""

from itertools import starmap

from euchre.coach.claims import Claim, bids, general, house_rules
from euchre.coach.facts import Facts, card_in, equals_of, facts_of
from euchre.coach.holding import Holding, is_bidding, sure_trump_tricks
from euchre.coach.stakes import LOST, WON, Stakes
from euchre.game.actions import Action
from euchre.game.cards import SUITS, Card, Cards, Suit, beats, in_suit
from euchre.game.outcome import Ending
from euchre.game.seats import Seat
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View


def no_choice(view: View, action: Action) -> Claim | None:
    """Why there is nothing to decide, where that is so."""
    card, legal, stakes = card_in(action), view.legal, Stakes(view)
    if view.table.blind:
        return house_rules.Blind()
    if len(legal) == 1:
        return general.OnlyCard(card) if card else bids.CannotCall()
    if card is None:
        return _game_settled(stakes, {max(stakes.scoring), -max(stakes.scoring)})
    f = facts_of(view)
    options = tuple(own for own in f.held if own in map(card_in, legal))
    if f.table.phase is Phase.PLAY and (settled := _settled(f, stakes, options)):
        return settled
    return general.Equals(options) if len(equals_of(view, action)) == len(legal) else None


def _settled(f: Facts, stakes: Stakes, options: Cards) -> Claim | None:
    """Whether the points, or the game, are certain however the rest is played."""
    sure = [f.sure_tricks(card)[:: 1 if f.making else -1] for card in options]
    taken, lost = map(min, zip(*sure, strict=True))
    nets = set(map(stakes.net, range(taken, HAND_SIZE - lost + 1)))
    if len(nets) > 1:
        return _game_settled(stakes, nets)
    ending = f.table.variant.outcome(f.table.made, taken).ending
    return general.Settled(Ending.MARCH if ending is Ending.LONE_MARCH else ending)


def _game_settled(stakes: Stakes, nets: set[int]) -> Claim | None:
    endings = set(map(stakes.ending, nets))
    return general.GameSettled(won=WON in endings) if endings in ({WON}, {LOST}) else None


def makers_tricks(view: View, action: Action) -> range:
    """How many the makers may end with after this move, if the seat plays the rest sensibly."""
    card = card_in(action)
    if is_bidding(view):
        return range(_sure_of_a_call(view, action), HAND_SIZE + 1)
    if view.table.sits_out(view.seat):
        return range(HAND_SIZE + 1)
    f = facts_of(view)
    taken, lost = f.sure_tricks(card)[:: 1 if f.making else -1]
    if card and f.making and not lost and _takes_the_rest(f, card):
        taken = HAND_SIZE
    if f.against_a_loner and f.stopper(card):
        lost = max(lost, 1)
    return range(taken, HAND_SIZE - lost + 1)


def _takes_the_rest(f: Facts, card: Card) -> bool:
    kept = tuple(own for own in f.held if own != card)
    if f.table.phase is not Phase.PLAY:
        return _sure_on_trumps(f.table, f.view.seat, kept, f.out(f.trump)) == HAND_SIZE
    if not f.wins(card) or f.threat(card) is not None:
        return False
    # Partner's cards count too: the seat must keep the lead. A trump lead takes one from each.
    trumps, missing = in_suit(kept, f.trump, f.trump), f.out(f.trump)
    missing = missing[:-1] if f.is_trump(card) and not f.table.trick else missing
    side = kept[len(trumps) :]
    is_drawn = len(trumps) >= len(missing) and all(map(f.is_top, side))
    return _all_win(trumps, missing, f.trump) and (is_drawn or not side)


def _sure_of_a_call(view: View, bid: Action) -> int:
    """The tricks that a bidder's own cards must take, however the others lie."""
    table = view.table.after(bid)
    if view.table.blind or table.contract is None:
        return 0
    hand = Holding(view, table.made.trump)
    trumps, missing = hand.trumps[:HAND_SIZE], hand.missing_trumps
    gets_the_lead = table.first_leader == view.seat or len(hand.aces) == len(SUITS)
    if gets_the_lead and len(trumps) >= len(missing) and _all_win(trumps, missing, hand.suit):
        return len(trumps) + len(hand.winners)
    return _sure_on_trumps(table, view.seat, trumps, missing)


def _sure_on_trumps(table: Table, seat: Seat, held: Cards, missing: Cards) -> int:
    """Before the first lead."""
    trump = table.made.trump
    trumps = in_suit(held, trump, trump)

    def wins_all(met: Cards, left: Cards) -> bool:
        """Once the lowest that beats those it meets has taken the first trick."""
        enough = [card for card in trumps if all(beats(card, other, trump) for other in met)]
        return bool(enough) and _all_win(tuple(c for c in trumps if c != enough[-1]), left, trump)

    # The last to play need only beat what it sees, where any other must beat all that is out.
    starts = [(missing, missing)]
    if table.next_to_play(seat) == table.first_leader:
        starts = [((), missing), *(((c,), tuple(x for x in missing if x != c)) for c in missing)]
    if len(trumps) == HAND_SIZE and all(starmap(wins_all, starts)):
        return HAND_SIZE
    return sure_trump_tricks(trumps, missing, trump)


def _all_win(trumps: Cards, missing: Cards, trump: Suit) -> bool:
    """Led from the top, even if one opponent holds all that are missing."""
    return all(beats(card, missing[0], trump) for card in trumps[: len(missing)])
