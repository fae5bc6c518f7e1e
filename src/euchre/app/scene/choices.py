"""What the player may do now: what a tap on each card or button sends, or why it sends nothing."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Playthrough
from euchre.app.preferences import Preferences
from euchre.app.scene.cards import card_json, has_laid_down, sorted_hand, trump_of
from euchre.app.scene.note import Note
from euchre.game.actions import (
    DEFEND,
    PASS,
    REDEAL,
    Action,
    Call,
    Discard,
    Give,
    GoUnder,
    Pass,
    Play,
    cards_of,
)
from euchre.game.cards import Card, Rank, Suit
from euchre.game.refusals import Cause, Refusal
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.words.names import PLAYER
from euchre.words.phrases import listed
from euchre.words.refusals import none_held, told_to_player

_CARD_VERBS = {Phase.PLAY: "play", Phase.DISCARD: "discard", Phase.GIVE: "give"}


def action_with(card: Card, table: Table) -> Action:
    """What a tap on a card means."""
    if table.phase is Phase.GIVE:
        return Give(card)
    return Discard(card) if table.phase is Phase.DISCARD else Play(card)


def command_for(action: Action) -> Json:
    match action:
        case Pass():
            return {"command": "pass"}
        case Call(suit, alone):
            return {"command": "call", "suit": suit, "alone": alone}
        case Play(card) | Discard(card) | Give(card):
            return {"command": "play", "card": str(card)}
    return {"command": "move", "action": str(action)}


def objection(view: View, action: Action, *, waiting: bool) -> str | None:
    """Why the player may not do this, or None if they may."""
    refusal = view.refusal(action)
    if not waiting and view.table.phase is not Phase.OVER:
        refusal = Refusal(Cause.OUT_OF_TURN, view.table, action)
    return told_to_player(refusal) if refusal else None


def hand_json(
    playthrough: Playthrough, preferences: Preferences, note: Note | None, *, waiting: bool
) -> list[Json]:
    """`waiting` is whether the game waits for the player."""
    view, table = playthrough.hand.view(PLAYER), playthrough.table
    if table.blind and table.dealer == PLAYER:
        unseen = {"id": None, "look": "", "lift": None, "tap": {"say": "Name trumps first."}}
        return [unseen | {"label": f"Card {at + 1}, face down"} for at in range(HAND_SIZE)]
    if has_laid_down(table, PLAYER):
        return []
    marked = (*note.cards, *(cards_of(note.advice) if note.advice else ())) if note else ()
    is_picking = waiting and table.phase in _CARD_VERBS
    plays_ahead = preferences.play_ahead and not waiting and _card_is_due(playthrough)
    hand = []
    for card in sorted_hand(view):
        shown, action = card_json(card, trump_of(table)), action_with(card, table)
        label, why = shown["label"], objection(view, action, waiting=waiting)
        lift = None
        if plays_ahead:
            lift = [f"{label}: ready for your turn.", f"{label}: put back."]
        elif preferences.tap_to_lift and not why:
            lift = [f"{label}: tap again to {_CARD_VERBS[table.phase]} it."]
        looks = {"playable": not why, "barred": is_picking and why, "suggested": card in marked}
        hand.append(
            shown
            | {
                "label": f"{label}, suggested" if card in marked else label,
                "look": " ".join(look for look, holds in looks.items() if holds),
                "tap": {"say": why} if why else {"command": command_for(action)},
                "lift": lift,
            }
        )
    return hand


def _card_is_due(playthrough: Playthrough) -> bool:
    """Whether the player's next decision is a card for the trick in hand, or about to begin."""
    table = playthrough.table
    if table.phase is Phase.DISCARD:
        return not table.made.alone
    is_open = table.phase is Phase.PLAY and playthrough.note.claim is None
    return is_open and all(seat != PLAYER for seat, _ in table.trick)


def choices_json(view: View, advice: Action | None) -> Json | None:
    """The buttons for the decision at hand, unless it is of a card."""
    table = view.table
    if table.phase in _CARD_VERBS:
        return None
    if table.phase is Phase.DEFEND:
        buttons = [
            _button(view, DEFEND, advice, "Defend alone", key="d"),
            _button(view, PASS, advice, "Pass", key="p"),
        ]
        return {"name": "Your choice", "reason": None, "buttons": buttons, "tick": None}
    tick = None
    if not table.blind:
        is_forced = table.must_go_alone and any(isinstance(each, Call) for each in view.legal)
        is_advised = None if advice is None else isinstance(advice, Call) and advice.alone
        tick = {
            "label": "Go alone",
            "on": is_forced or is_advised,
            "fixed": is_forced,
            "buttons": _bids(view, advice, alone=True),
        }
    buttons = _bids(view, advice, alone=False)
    return {"name": "Your bid", "reason": reason(view), "buttons": buttons, "tick": tick}


def reason(view: View) -> str | None:
    """What a house rule forces, bars or offers in the decision at hand."""
    table = view.table
    if table.phase is not Phase.BID or table.blind:
        return None
    offers = ["claim a new deal"] * (REDEAL in view.legal)
    offers += (f"swap three {_low(way)} for the kitty" for way in ways_under(view)[:1])
    if offers and not table.must_go_alone:
        return f"House rule: with these cards you may {listed(offers, 'or')}."
    if barred := [suit for suit in table.open_suits if view.refusal(Call(suit, alone=True))]:
        return none_held(view.held, barred)
    binding = view.refusal(PASS) or view.refusal(Call(table.open_suits[0]))
    return told_to_player(binding) if binding else None


def ways_under(view: View) -> list[GoUnder]:
    return [action for action in view.legal if isinstance(action, GoUnder)]


def _bids(view: View, advice: Action | None, *, alone: bool) -> list[Json]:
    buttons = [_call(view, suit, advice, alone=alone) for suit in view.table.open_suits]
    if view.table.phase is Phase.BID and PASS in view.legal:
        buttons.append(_button(view, PASS, advice, "Pass", key="p"))
    if unders := ways_under(view):
        action = advice if isinstance(advice, GoUnder) else unders[0]
        button = _button(view, action, advice, "Go under", key="u")
        if len(unders) > 1 and action != advice:
            button["tap"] = {"command": {"command": "choose_under"}}
        buttons.append(button)
    if REDEAL in view.legal:
        buttons.append(_button(view, REDEAL, advice, "New deal", key="r"))
    return buttons


def _call(view: View, suit: Suit, advice: Action | None, *, alone: bool) -> Json:
    table = view.table
    # Having named trumps blind, a dealer who keeps a partner has nothing more to call.
    action = PASS if table.phase is Phase.GO_ALONE and not alone else Call(suit, alone)
    is_only = len(table.open_suits) == 1
    first_round = "Pick it up" if table.dealer == PLAYER else "Order it up"
    label, key = (first_round, "o") if is_only else (suit.plural.title(), None)
    button = _button(view, action, advice, label, key=key, detail="alone" if alone else None)
    return button | {"suit": suit, "look": f"call {button['look']}".strip()}


def _button(
    view: View,
    action: Action,
    advice: Action | None,
    label: str,
    *,
    key: str | None,
    detail: str | None = None,
) -> Json:
    why = objection(view, action, waiting=True)
    return {
        "label": label,
        "detail": detail,
        "suit": None,
        "key": key,
        "look": "suggested" if action == advice else "",
        "tap": {"say": why} if why else {"command": command_for(action)},
    }


def _low(action: GoUnder) -> str:
    return "nines" if action.cards[0].rank is Rank.NINE else "tens"
