"""What the player may do now, and why anything else is barred."""

from euchre.app.json_data import Json
from euchre.app.scene.cards import card_json, sorted_hand, trump_of
from euchre.game.actions import PASS, Action, Call, Discard, Play
from euchre.game.cards import Card
from euchre.game.refusals import Cause, Refusal
from euchre.game.table import Phase
from euchre.game.view import View
from euchre.words.names import PLAYER
from euchre.words.refusals import none_held, told_to_player


def action_with(card: Card, view: View) -> Action:
    """What a tap on a card means."""
    return Discard(card) if view.table.phase is Phase.DISCARD else Play(card)


def hand_json(view: View, *, waiting: bool) -> list[Json]:
    """`waiting` is whether the game waits for the player."""
    if view.table.sits_out(PLAYER):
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
    plain = {suit: view.refusal(Call(suit)) for suit in table.open_suits}
    barred = [suit for suit in table.open_suits if view.refusal(Call(suit, alone=True))]
    binding = view.refusal(PASS) or next(filter(None, plain.values()), None)
    note = none_held(view.held, barred) if barred else binding and told_to_player(binding)
    first_round = "Pick it up" if table.dealer == PLAYER else "Order it up"
    calls = [
        {
            "suit": suit,
            "label": first_round if table.round == 1 else suit.plural.title(),
            "barred": none_held(view.held, [suit]) if suit in barred else None,
        }
        for suit in table.open_suits
    ]
    forced = table.must_go_alone and not barred
    return {"calls": calls, "canPass": not table.stuck, "mustGoAlone": forced, "note": note}


def objection(view: View, action: Action, *, waiting: bool) -> str | None:
    """Why the player may not do this, or None if they may."""
    refusal = view.refusal(action)
    if not waiting and view.table.phase is not Phase.OVER:
        refusal = Refusal(Cause.OUT_OF_TURN, view.table, action)
    return told_to_player(refusal) if refusal else None
