"""The notes that belong to a position, as against those that answer a command."""

from euchre.app.guides import guide_of
from euchre.app.json_data import Json
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.scene.cards import card_json
from euchre.app.scene.note import Corner, Note, cross, headed, outline_json
from euchre.app.scene.result import BACK_TO_GAME, LEAVE
from euchre.app.state import State
from euchre.game.actions import GoUnder
from euchre.game.seats import NAMES
from euchre.game.table import winning
from euchre.words.names import PLAYER

_PRACTICE = {
    Kind.NUMBERED: "Practice: a shared game",
    Kind.REPLAY: "Practice deal",
    Kind.AGAIN: "Practice: a past game",
    Kind.DAILY: "Today’s deal",
}


def standing_note(state: State) -> Note | None:
    playthrough = state.playthrough
    if playthrough.scored:
        return None
    if guide := guide_of(playthrough):
        return guide.note(state)
    return _cards_shown(playthrough) or _practice(state)


def last_trick_json(playthrough: Playthrough) -> Json | None:
    """The page shows it by itself, since Python may be a move ahead.

    It is in most Scenes, so it is written out here and the start need not load the parts.
    """
    if not playthrough.gathered:
        return None
    trick, trump = playthrough.gathered[-1], playthrough.table.made.trump
    best = winning(trick, trump)
    faces = [
        card_json(played.card, trump) | {"caption": NAMES[played.seat], "chosen": played == best}
        for played in trick
    ]
    row = {"kind": "Cards", "name": "Cards played", "faces": faces, "trump": trump, "look": "hand"}
    return outline_json(Note("Last trick", (), cross("last trick", None)), [row])


def _cards_shown(playthrough: Playthrough) -> Note | None:
    """The three that another seat has just put under."""
    match playthrough.table.moves:
        case [*_, (seat, GoUnder(cards))] if seat != PLAYER:
            from euchre.app.screens.parts import Cards, Face

            faces = [Face(**card_json(card, None)) for card in cards]
            words = headed(f"{NAMES[seat]} goes under,", "swapping these:")
            return Note("Going under", [words, Cards("Cards shown", faces)])
    return None


def _practice(state: State) -> Note | None:
    if state.playthrough.kind is Kind.COUNTED:
        return None
    from euchre.app.screens.parts import Text

    leave = Corner(BACK_TO_GAME, LEAVE) if state.side else None
    return Note("Practice", [Text(_PRACTICE[state.playthrough.kind])], leave, slim=True)
