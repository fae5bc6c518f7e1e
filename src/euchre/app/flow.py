"""What happens without the player: the computer's moves, gathering a trick, finishing a hand."""

from dataclasses import replace

from euchre.app.playthrough import GUIDED, Kind, Playthrough
from euchre.app.preferences import Preferences
from euchre.game.actions import Action, GoUnder
from euchre.game.seats import team_of
from euchre.game.table import Phase
from euchre.words.names import THEM

# Milliseconds before a bid or a discard, before a card, and to read a complete trick.
_PAUSES = {"slow": (1600, 1300, 2600), "normal": (900, 700, 1500), "fast": (400, 300, 900)}
# There is a sentence to read meanwhile.
_LESSON_PAUSES = (3000, 1400, 3000)
# Nobody is thinking once a hand is claimed, so its cards come quicker.
_CLAIMED_HASTE = 2

BEATS = {"slow": 440, "normal": 320, "fast": 190}
"""Milliseconds for one card to cross the table. The page times all motion by it."""


def claim_is_due(playthrough: Playthrough, preferences: Preferences) -> bool:
    """Whether the seat on lead can now show that the rest of the tricks are its own."""
    table = playthrough.table
    if (
        not preferences.auto_finish
        or playthrough.kind in GUIDED
        or playthrough.note.claim is not None
    ):
        return False
    from euchre.bots.claim import is_settled

    on_lead = table.phase is Phase.PLAY and not table.trick and not playthrough.showing
    return on_lead and is_settled(playthrough.hand.view_on_turn)


def waits_for_player(playthrough: Playthrough, preferences: Preferences) -> bool:
    return playthrough.players_turn and not claim_is_due(playthrough, preferences)


def pause(playthrough: Playthrough, preferences: Preferences) -> int:
    """How long the table stands before a step that is not the player's.

    It rests on nothing but what is public, so that no pause tells of a choice that a seat had.
    """
    bid, card, trick = _PAUSES[preferences.speed]
    if playthrough.kind is Kind.LESSON:
        from euchre.app.learn.teacher import narration_of

        if narration_of(playthrough):
            bid, card, trick = _LESSON_PAUSES
    if playthrough.showing:
        return trick
    if (table := playthrough.table).phase is not Phase.PLAY:
        has_shown_cards = table.moves and isinstance(table.moves[-1].action, GoUnder)
        return bid + trick if has_shown_cards else bid
    return card if playthrough.note.claim is None else card // _CLAIMED_HASTE


def claimed(playthrough: Playthrough) -> Playthrough:
    return playthrough.noted(playthrough.note._replace(claim=len(playthrough.table.moves)))


def gathered(playthrough: Playthrough) -> Playthrough:
    return replace(playthrough, showing=False)


def automatic_action(playthrough: Playthrough, opponents: str) -> Action:
    """The move of the seat on turn, chosen from that seat's View alone."""
    from euchre.bots.levels import Level
    from euchre.bots.players import choose

    if playthrough.kind is Kind.LESSON:
        from euchre.app.learn.teacher import scripted

        if action := scripted(playthrough):
            return action
    view = playthrough.hand.view_on_turn
    # A claim is only as sure as the play that follows it.
    is_gentle = team_of(view.seat) == THEM and playthrough.note.claim is None
    return choose(view, Level(opponents) if is_gentle else Level.EXPERT)
