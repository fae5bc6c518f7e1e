"""What the player may do now, and why anything else is barred."""

from euchre.app.scene.cards import card_json, sorted_hand, trump_of
from euchre.app.words import PLAYER, Json, whom
from euchre.coach.words import listed
from euchre.game.actions import Action, Call, Discard, Pass, Play
from euchre.game.cards import Card, Suit, in_suit, left_bower
from euchre.game.table import Phase
from euchre.game.view import View

_STUCK = "The dealer is stuck, and may not pass a second time."
_CANADIAN = "House rule: if you order up your partner, you must go alone."


def action_with(card: Card, view: View) -> Action:
    """What a tap on a card means."""
    return Discard(card) if view.table.phase is Phase.DISCARD else Play(card)


def hand_json(view: View, *, waiting: bool) -> list[Json]:
    """`waiting` is whether the game waits for the player."""
    if view.table.sitting_out == PLAYER:
        return []
    picking = waiting and view.table.phase is not Phase.BID
    hand = []
    for card in sorted_hand(view):
        why = objection(view, action_with(card, view), waiting=waiting)
        state = {"playable": why is None, "barred": picking and why is not None, "why": why}
        hand.append(card_json(card, trump_of(view.table)) | state)
    return hand


def bidding_json(view: View) -> Json:
    table = view.table
    barred = [suit for suit in table.open_suits if not view.may_name(suit)]
    note = _CANADIAN if table.must_go_alone else None
    if table.stuck:
        note = _STUCK
    elif barred:
        note = _none_held(view, barred)
    first_round = "Pick it up" if table.dealer == PLAYER else "Order it up"
    calls = [
        {
            "suit": suit,
            "label": first_round if table.round == 1 else suit.plural.title(),
            "barred": _none_held(view, [suit]) if suit in barred else None,
        }
        for suit in table.open_suits
    ]
    forced = table.must_go_alone and not barred
    return {"calls": calls, "canPass": not table.stuck, "mustGoAlone": forced, "note": note}


def objection(view: View, action: Action, *, waiting: bool) -> str | None:
    """Why the player may not do this, or None if they may."""
    if not waiting:
        return "This hand is over." if view.table.phase is Phase.OVER else "It is not your turn."
    if action in view.legal:
        return None
    match view.table.phase, action:
        case Phase.BID, Pass():
            return _STUCK
        case Phase.BID, Call(suit):
            return _objection_to_call(view, suit)
        case Phase.BID, _:
            return "The bidding comes first: choose one of the buttons on the table."
        case _, Play(card) | Discard(card) if card:
            return _objection_to_card(view, card)
    return "The bidding is over."


def _objection_to_call(view: View, suit: Suit) -> str:
    table = view.table
    if suit not in table.open_suits:
        if table.round == 1:
            return f"Only {table.up.suit.plural} can be trumps in this round."
        return f"{suit.plural.title()} were turned down, so they cannot be trumps."
    return _CANADIAN if view.may_name(suit) else _none_held(view, [suit])


def _none_held(view: View, suits: list[Suit]) -> str:
    lacking = listed((suit.plural for suit in suits), "or")
    text = f"House rule: you must hold a card of the suit you call, and you have no {lacking}."
    has_bower = any(left_bower(suit) in view.dealt for suit in suits)
    return f"{text} The left bower does not count." if has_bower else text


def _objection_to_card(view: View, card: Card) -> str:
    table = view.table
    if card not in view.held:
        return f"You do not hold the {card.name}."
    if table.led is None:
        return "House rule: the dealer must keep the card just picked up."
    led, trump = table.led, table.made.trump
    bower = left_bower(trump)
    leader, lead = table.trick[0]
    if card == bower and card.suit is led:
        return (
            f"The {card.name} is the left bower, so it counts as a {trump.singular}, "
            f"not a {led.singular}. You must follow with a {led.singular}."
        )
    if lead == bower:
        return (
            f"{whom(leader)} led the {lead.name}. It is the left bower and counts as a "
            f"{trump.singular}, so you must follow with a {trump.singular}."
        )
    if in_suit(view.held, led, trump) == (bower,):
        return (
            f"{led.plural.title()} were led. Your {bower.name} is the left bower and counts as a "
            f"{trump.singular}, so you must play it."
        )
    return f"{led.plural.title()} were led, and you must follow suit: play a {led.singular}."
