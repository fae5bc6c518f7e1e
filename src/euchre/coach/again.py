"""A recorded hand made playable again: from any move, or with the Expert in one seat."""

from dataclasses import replace

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.actions import HIDDEN_DISCARD, HIDDEN_GIFT, cards_of
from euchre.game.cards import Card, strength
from euchre.game.chance import Chance
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.record import HandRecord
from euchre.game.seats import SEATS, Seat, team_of
from euchre.game.variant import HAND_SIZE

_TRIES = 40


def has_gaps(record: HandRecord) -> bool:
    return any(len(cards) < HAND_SIZE for cards in record.dealt)


def completed(record: HandRecord) -> Hand | None:
    """The same moves, with any cards that the record leaves out dealt to fit them."""
    if isinstance(record, Hand):
        return record
    table, chance = record.table, Chance("completed")
    known = {table.up, *record.kitty, *record.drawn}.union(*record.dealt)
    # The lowest go first, and to the dealer, who most likely discarded one.
    trump = table.contract.trump if table.contract else table.up.suit
    spare = [card for card in table.variant.pack if card not in known]
    spare.sort(key=lambda card: strength(card, trump))
    for _ in range(_TRIES):
        try:
            return _replayed(record, spare)
        except IllegalActionError:
            spare = chance.shuffled(spare)
    return None


def _replayed(record: HandRecord, spare: list[Card]) -> Hand:
    dealt, cards = list(record.dealt), iter(spare)
    for seat in sorted(SEATS, key=lambda seat: seat != record.table.dealer):
        dealt[seat] += tuple(next(cards) for _ in range(HAND_SIZE - len(dealt[seat])))
    hand = Hand.dealt_again(replace(record, dealt=tuple(dealt)))
    played = {card for _, card in record.table.played}
    for action in record.actions:
        if action in (HIDDEN_DISCARD, HIDDEN_GIFT):
            unplayed = (
                each for each in hand.view_on_turn.legal if played.isdisjoint(cards_of(each))
            )
            hand = hand.after(next(unplayed, action))
        else:
            hand = hand.after(action)
    return hand


def turned_to(hand: Hand, seat: Seat) -> Hand:
    """The same hand, with the table turned until `seat` is seat 0."""
    table, team = hand.table, team_of(seat)
    deal = Deal(sum((*hand.dealt[seat:], *hand.dealt[:seat], hand.kitty), ()))
    dealer, score = (table.dealer - seat) % len(SEATS), (hand.score[team], hand.score[1 - team])
    return Hand.start(table.rules, dealer, deal, score, hand.hands_played).after_all(hand.actions)


def with_the_expert(hand: Hand, played: Hand, seat: Seat, opponents: Level, choices: int) -> Hand:
    """So many choices further, with the Expert in `seat`.

    Until its play differs, the others do just as they did in `played`.
    """
    while choices and not hand.over:
        view, made = hand.view_on_turn, hand.actions
        if view.seat != seat and made == played.actions[: len(made)]:
            action = played.actions[len(made)]
        elif len(view.legal) == 1:
            action = view.legal[0]
        else:
            level = Level.EXPERT if team_of(view.seat) == team_of(seat) else opponents
            action, choices = choose(view, level), choices - 1
        hand = hand.after(action)
    return hand
