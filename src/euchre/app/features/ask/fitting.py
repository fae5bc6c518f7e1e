"""A whole deal that fits what one seat has seen, so that a hand asked about can be played out."""

from contextlib import suppress

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.bots.unseen_cards import Dealer
from euchre.game.actions import CARDS_UNDER, Action, Discard, Give, GoUnder, Play
from euchre.game.cards import DECK, Card
from euchre.game.chance import Chance
from euchre.game.errors import EuchreError, ImpossibleError
from euchre.game.hand import Deal, Hand
from euchre.game.knowledge import Knowledge
from euchre.game.seats import SEATS
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View

_CANDIDATES = 16
_MOST_TRIES = 2000


def dealt_to_fit(view: View, chance: Chance) -> Hand:
    """Of a few deals that the rules allow, the one in which the others' moves make most sense."""
    table = view.table
    if table.blind:
        # Nobody has moved, and Knowledge would have a blind dealer's own cards dealt afresh.
        rest = chance.shuffled([it for it in DECK if it not in view.dealt])
        cut = HAND_SIZE * (len(SEATS) - 1)
        deal = Deal((*view.dealt, *rest[:cut], table.up, *rest[cut:]))
        return Hand.start(table.rules, table.dealer, deal, view.score, view.hands_played)
    dealer, hands = Dealer(Knowledge.of(view)), []
    for _ in range(_MOST_TRIES):
        # A guess at a face-down card may be one that the rules rule out.
        with suppress(EuchreError):
            hands.append(_unplayed(view, [*map(list, dealer.deal(chance))], chance))
        if len(hands) == _CANDIDATES:
            break
    if not hands:
        raise ImpossibleError("no deal of the other cards could be found to fit those moves")
    return min(hands, key=lambda hand: _odd_moves(hand, view.seat))


def _unplayed(view: View, piles: list[list[Card]], chance: Chance) -> Hand:
    """Takes every move back from the cards as they now lie, and then plays the hand forward."""
    table, (*held, buried) = view.table, piles
    held[view.seat] += view.held
    buried, drawn, actions = chance.shuffled(buried), [], []
    for seat, action in reversed(view.moves):
        named: Action = action
        match action:
            case Play(card):
                held[seat].append(card)
            case Discard(seen):
                held[seat].append(discard := seen or _first_of(buried, table.up))
                named = Discard(discard)
            case Give(seen):
                makers = held[table.made.maker]
                held[seat].append(gift := _taken(makers, seen or chance.shuffled(makers)[0]))
                named = Give(gift)
            case GoUnder(cards):
                others = chance.shuffled([card for card in held[seat] if card != table.up])
                drawn = list(view.drawn) if seat == view.seat else others[:CARDS_UNDER]
                held[seat] = [card for card in held[seat] if card not in drawn] + list(cards)
        actions.append(named)
    if table.picked_up:
        _taken(held[table.dealer], table.up)
    held[view.seat] = list(view.dealt)
    cards = (*(card for seat in SEATS for card in held[seat]), table.up, *drawn, *buried)
    hand = Hand.start(table.rules, table.dealer, Deal(cards), view.score, view.hands_played)
    return hand.after_all(reversed(actions))


def _first_of(buried: list[Card], up: Card) -> Card:
    """A turned-up card that lies buried can only have been discarded."""
    return _taken(buried, up if up in buried else buried[0])


def _taken(cards: list[Card], card: Card) -> Card:
    if card not in cards:
        raise ImpossibleError(f"the {card.name} is not there to take")
    cards.remove(card)
    return card


def _odd_moves(hand: Hand, asker: int) -> int:
    """How many of the others' moves before the first lead a sound player would not have made."""
    history = zip(hand.table.history(), hand.actions, strict=True)
    return sum(
        choose(hand.at(table).view_on_turn, Level.NORMAL) != action
        for (table, _), action in history
        if table.turn != asker and not isinstance(action, Play)
    )
