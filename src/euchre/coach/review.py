"""The decisions in a record, each as its seat saw it."""

from dataclasses import replace

from euchre.game.cards import DECK, strength
from euchre.game.record import HandRecord
from euchre.game.rules import HAND_LIMITS, STANDARD, TARGETS
from euchre.game.seats import Seat
from euchre.game.table import Phase
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View


def decisions(record: HandRecord, seat: Seat | None = None) -> tuple[int, ...]:
    """The moves of one seat, or of all, that were a choice and can be judged."""
    moves = (move for move, made in enumerate(record.moves) if seat in (None, made.seat))
    return tuple(move for move in moves if (view := view_of(record, move)) and len(view.legal) > 1)


def view_of(record: HandRecord, move: int) -> View | None:
    """What the mover saw, if the record shows all the cards that it then held."""
    seat, action = record.moves[move]
    view = record.view_at(move, seat)
    table = view.table
    due = HAND_SIZE + (table.phase is Phase.DISCARD) - len(table.tricks)
    if action not in view.legal or not (table.blind or len(view.held) == due):
        return None
    if _took_an_unknown_card(view):
        return None
    if len(view.dealt) < HAND_SIZE and not table.blind:
        # With a card unknown, only five cards played show that it was discarded.
        if sum(player == seat for player, _ in record.table.played) < HAND_SIZE:
            return None
        view = _with_likely_discards(view, record)
    return _at_a_known_score(view, known=record.score is not None)


def _took_an_unknown_card(view: View) -> bool:
    table = view.table
    if view.seat == table.went_under and len(view.drawn) < len(table.put_under):
        return True
    return table.partner_gave and view.seat == table.made.maker and view.given is None


def _with_likely_discards(view: View, record: HandRecord) -> View:
    """The lowest cards that the record does not place stand in for them."""
    table, played = view.table, (card for _, card in record.table.played)
    known = {*record.kitty, *record.drawn, *played}.union(*record.dealt)
    unknown = (card for card in DECK if card not in known)
    lowest = iter(sorted(unknown, key=lambda card: strength(card, table.made.trump)))
    if view.seat == table.dealer and table.picked_up and view.discard is None:
        card = next(lowest)
        view = replace(view, dealt=(*view.dealt, card), discard=card)
    if len(view.dealt) < HAND_SIZE:
        card = next(lowest)
        view = replace(view, dealt=(*view.dealt, card), makers_discard=card)
    return view


def _at_a_known_score(view: View, *, known: bool) -> View:
    """A file's game may be to any target, or none. Only the points still needed matter."""
    rules = view.table.rules
    if rules.hands:
        return _in_a_known_hand(view, known=known)
    needs = [rules.target - points for points in view.score]
    if not known or min(needs) <= 0:
        target, score = STANDARD.target, (0, 0)
    elif rules.target in TARGETS and min(view.score) >= 0:
        return view
    else:
        target = max(TARGETS)
        spare = max(max(needs) - target, 0)
        first, second = (target - max(need - spare, min(need, STANDARD.target)) for need in needs)
        score = first, second
    table = replace(view.table, rules=replace(rules, target=target))
    return replace(view, table=table, score=score)


def _in_a_known_hand(view: View, *, known: bool) -> View:
    """A file's game may be of any number of hands. Only the hands still to come matter."""
    rules, longest = view.table.rules, max(HAND_LIMITS)
    left = rules.hands - view.hands_played
    if not known or left <= 0:
        view, left = replace(view, score=(0, 0)), longest
    table = replace(view.table, rules=replace(rules, hands=longest))
    return replace(view, table=table, hands_played=max(longest - left, 0))
