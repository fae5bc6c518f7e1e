"""Whom the table is waiting for, and for how long it stands between steps."""

from euchre.app.model.state import State
from euchre.bots.claim import is_settled
from euchre.game.actions import GoUnder
from euchre.game.table import Phase

# Milliseconds before a bid or a discard, before a card, and to read a complete trick.
_PAUSES = {"slow": (1600, 1300, 2600), "normal": (900, 700, 1500), "fast": (400, 300, 900)}
_WHILE_READING = (3000, 1400, 3000)
# Nobody is thinking once a hand is claimed, so its cards come quicker.
_CLAIMED_HASTE = 2

BEATS = {"slow": 440, "normal": 320, "fast": 190}
"""Milliseconds for one card to cross the table. The page times all motion by it."""


def _finishing(state: State) -> str:
    return state.preferences.auto_finish if state.activity.uses_aids else "never"


def claim_is_due(state: State) -> bool:
    """Whether the seat on lead can now show that the rest of the tricks are its own."""
    playthrough = state.playthrough
    is_open = playthrough.note.claim is None and not playthrough.showing
    return _finishing(state) != "never" and is_open and is_settled(playthrough.hand.view_on_turn)


def card_plays_itself(state: State) -> bool:
    """Whether the player has only one card to play, and has asked to be spared the tap."""
    playthrough = state.playthrough
    is_due = playthrough.players_turn and playthrough.table.phase is Phase.PLAY
    return _finishing(state) == "forced" and is_due and len(playthrough.view.legal) == 1


def waits_for_player(state: State) -> bool:
    is_due = state.playthrough.players_turn and not state.playthrough.is_covered
    return is_due and not (card_plays_itself(state) or claim_is_due(state))


def waits_to_be_uncovered(state: State) -> bool:
    return state.playthrough.players_turn and state.playthrough.is_covered


def pause(state: State) -> int:
    """How long the table stands before a step that is not the player's.

    It rests on nothing but what is public, so that no pause tells of a choice that a seat had.
    """
    playthrough, speed = state.playthrough, state.preferences.speed
    bid, card, trick = _WHILE_READING if state.activity.is_narrating else _PAUSES[speed]
    if playthrough.showing:
        return trick
    if (table := playthrough.table).phase is not Phase.PLAY:
        has_shown_cards = table.moves and isinstance(table.moves[-1].action, GoUnder)
        return bid + trick if has_shown_cards else bid
    return card if playthrough.note.claim is None else card // _CLAIMED_HASTE
