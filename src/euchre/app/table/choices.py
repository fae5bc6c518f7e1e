"""What the player may do now: what a tap on each card or button sends, or why it sends nothing."""

from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.table import flow
from euchre.game.actions import (
    CARDS_UNDER,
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
from euchre.game.cards import SUITS, Card, Cards, Suit
from euchre.game.refusals import Cause, Refusal
from euchre.game.table import Phase, Table
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.ui.cards import cards_left, has_laid_down, shown_card, sorted_hand, trump_of
from euchre.ui.notes import Note
from euchre.ui.parts import Send, send
from euchre.ui.scene import Bid, Choices, HeldCard, Tap, Tick
from euchre.words.phrases import capitalised
from euchre.words.refusals import told_to_player
from euchre.words.status import PLAYS_ITSELF, low_ranks, picking, rule_in_play, ways_under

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
    if flow.card_plays_itself(state):
        return PLAYS_ITSELF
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
    if note and note.picked is not None:
        return [_to_pick(card, view, note.picked) for card in sorted_hand(view)]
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


def _to_pick(card: Card, view: View, picked: Cards) -> HeldCard:
    why = why_not_under(card, view, picked)
    tap = Tap(say=why) if why else Tap(command=send("choose_under", card=str(card)))
    look, chosen = "barred" if why else "playable", card in picked
    return HeldCard(id=str(card), label=card.title, look=look, tap=tap, lift=None, chosen=chosen)


def why_not_under(card: Card, view: View, picked: Cards) -> str | None:
    if any({card, *picked} <= set(way.cards) for way in ways_under(view)):
        return None
    if len(picked) == CARDS_UNDER:
        return "Three are chosen. Tap one of them to put it back."
    return f"Only your {low_ranks(view)} can go under."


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
    is_open &= not playthrough.players_turn
    return is_open and all(seat != playthrough.eyes for seat, _ in table.trick)


def choices_of(state: State, note: Note | None) -> Choices | None:
    """The buttons for the decision at hand, unless it is of a card."""
    view, table = state.playthrough.view, state.playthrough.table
    advice = note.advice if note else None
    if table.phase in _CARD_VERBS:
        return None
    if note and note.picked is not None:
        return _going_under(view, note.picked)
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


def _going_under(view: View, picked: Cards) -> Choices:
    line = picking(view, len(picked))
    go = _tap(GoUnder(picked), None if len(picked) == CARDS_UNDER else line)
    back = Tap(command=send("close_note"))
    buttons = [
        Bid(label="Go under", detail=None, suit=None, key="u", look="", tap=go),
        Bid(label="Cancel", detail=None, suit=None, key=None, look="", tap=back),
    ]
    return Choices(name="Going under", reason=None, buttons=buttons, tick=None)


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
    label, key = (
        (first_round, "o") if len(table.open_suits) == 1 else (capitalised(suit.plural), None)
    )
    button = _button(state, action, advice, label, key)
    look = f"call {button['look']}".strip()
    pip = suit if suit in SUITS else None
    return button | {"detail": "alone" if alone else None, "suit": pip, "look": look}


def _button(
    state: State, action: Action, advice: Action | None, label: str, key: str | None
) -> Bid:
    look, tap = "suggested" * (action == advice), _tap(action, objection(state, action))
    return Bid(label=label, detail=None, suit=None, key=key, look=look, tap=tap)
