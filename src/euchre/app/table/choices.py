"""What the player may do now: what a tap on each card or button sends, or why it sends nothing."""

from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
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
from euchre.game.cards import Card, Suit
from euchre.game.refusals import Cause, Refusal
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.ui.cards import cards_left, has_laid_down, shown_card, sorted_hand, trump_of
from euchre.ui.notes import Note
from euchre.ui.parts import Send, send
from euchre.ui.scene import Bid, Choices, HeldCard, Tap, Tick
from euchre.words.refusals import told_to_player
from euchre.words.status import rule_in_play, ways_under

_COVERED = "These cards are covered."
_CARD_VERBS = {Phase.PLAY: "play", Phase.DISCARD: "discard", Phase.GIVE: "give"}


def action_with(card: Card, table: Table) -> Action:
    """What a tap on a card means."""
    if table.phase is Phase.GIVE:
        return Give(card)
    return Discard(card) if table.phase is Phase.DISCARD else Play(card)


def command_for(action: Action) -> Send:
    match action:
        case Pass():
            return send("pass")
        case Call(suit, alone):
            return send("call", suit=suit, alone=alone)
        case Play(card) | Discard(card) | Give(card):
            return send("play", card=str(card))
    return send("move", action=str(action))


def objection(state: State, action: Action, *, waiting: bool = True) -> str | None:
    """Why the player may not do this, or None if they may."""
    view = state.playthrough.view
    refusal = view.refusal(action)
    if not waiting and view.table.phase is not Phase.OVER:
        refusal = Refusal(Cause.OUT_OF_TURN, view.table, action)
    return told_to_player(refusal, state.voice) if refusal else None


def held_cards(state: State, note: Note | None, *, waiting: bool) -> list[HeldCard]:
    """`waiting` is whether the game waits for the player."""
    view, preferences = state.playthrough.view, state.preferences
    table = view.table
    if table.blind and table.dealer == view.seat and not state.playthrough.is_covered:
        return face_down(HAND_SIZE, "Name trumps first.")
    if has_laid_down(table, view.seat):
        return []
    if state.playthrough.is_covered:
        return face_down(cards_left(state.playthrough.hand, view.seat), _COVERED)
    marked = (*note.cards, *(cards_of(note.advice) if note.advice else ())) if note else ()
    is_picking = waiting and table.phase in _CARD_VERBS
    plays_ahead = preferences.play_ahead and not waiting and _card_is_due(state.playthrough)
    hand = []
    for card in sorted_hand(view):
        shown, action = shown_card(card, trump_of(table)), action_with(card, table)
        label, why = shown["label"], objection(state, action, waiting=waiting)
        lift = None
        if plays_ahead:
            lift = [f"{label}: ready for your turn.", f"{label}: put back."]
        elif preferences.tap_to_lift and not why:
            lift = [f"{label}: tap again to {_CARD_VERBS[table.phase]} it."]
        looks = {"playable": not why, "barred": is_picking and why, "suggested": card in marked}
        hand.append(
            HeldCard(
                id=shown["id"],
                mark=shown["mark"],
                label=f"{label}, suggested" if card in marked else label,
                look=" ".join(look for look, holds in looks.items() if holds),
                tap=_tap(action, why),
                lift=lift,
            )
        )
    return hand


def face_down(count: int, why: str) -> list[HeldCard]:
    labels = (f"Card {place + 1}, face down" for place in range(count))
    return [HeldCard(id=None, label=it, look="", tap={"say": why}, lift=None) for it in labels]


def _tap(action: Action, why_not: str | None) -> Tap:
    return {"say": why_not} if why_not else {"command": command_for(action)}


def _card_is_due(playthrough: Playthrough) -> bool:
    """Whether the player's next decision is a card for the trick in hand, or about to begin."""
    table = playthrough.table
    if table.phase is Phase.DISCARD:
        return not table.made.alone
    is_open = table.phase is Phase.PLAY and playthrough.note.claim is None
    return is_open and all(seat != playthrough.eyes for seat, _ in table.trick)


def choices_of(state: State, advice: Action | None) -> Choices | None:
    """The buttons for the decision at hand, unless it is of a card."""
    view, table = state.playthrough.view, state.playthrough.table
    if table.phase in _CARD_VERBS:
        return None
    if table.phase is Phase.DEFEND:
        buttons = [
            _button(state, DEFEND, advice, "Defend alone", "d"),
            _button(state, PASS, advice, "Pass", "p"),
        ]
        return Choices(name="Your choice", reason=None, buttons=buttons, tick=None)
    tick = None
    if not table.blind:
        is_forced = table.must_go_alone and any(isinstance(each, Call) for each in view.legal)
        alone = _bids(state, advice, alone=True)
        tick = Tick(label="Go alone", fixed=is_forced, buttons=alone)
    buttons, reason = _bids(state, advice, alone=False), rule_in_play(view, state.voice)
    return Choices(name="Your bid", reason=reason, buttons=buttons, tick=tick)


def _bids(state: State, advice: Action | None, *, alone: bool) -> list[Bid]:
    view = state.playthrough.view
    buttons = [_call(state, suit, advice, alone=alone) for suit in view.table.open_suits]
    if view.table.phase is Phase.BID and PASS in view.legal:
        buttons.append(_button(state, PASS, advice, "Pass", "p"))
    if unders := ways_under(view):
        action = advice if isinstance(advice, GoUnder) else unders[0]
        button = _button(state, action, advice, "Go under", "u")
        if len(unders) > 1 and action != advice:
            button["tap"] = {"command": send("choose_under")}
        buttons.append(button)
    if REDEAL in view.legal:
        buttons.append(_button(state, REDEAL, advice, "New deal", "r"))
    return buttons


def _call(state: State, suit: Suit, advice: Action | None, *, alone: bool) -> Bid:
    table = state.playthrough.table
    # Having named trumps blind, a dealer who keeps a partner has nothing more to call.
    action = PASS if table.phase is Phase.GO_ALONE and not alone else Call(suit, alone)
    first_round = "Pick it up" if table.dealer == table.turn else "Order it up"
    label, key = (first_round, "o") if len(table.open_suits) == 1 else (suit.plural.title(), None)
    button = _button(state, action, advice, label, key)
    look = f"call {button['look']}".strip()
    return button | {"detail": "alone" if alone else None, "suit": suit, "look": look}


def _button(
    state: State, action: Action, advice: Action | None, label: str, key: str | None
) -> Bid:
    look, tap = "suggested" * (action == advice), _tap(action, objection(state, action))
    return Bid(label=label, detail=None, suit=None, key=key, look=look, tap=tap)
