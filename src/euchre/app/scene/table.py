"""The Scene: all that the page needs to draw the table, and no hidden card."""

from dataclasses import asdict

from euchre.app import flow
from euchre.app.json_data import Json
from euchre.app.playthrough import Playthrough
from euchre.app.scene import status
from euchre.app.scene.cards import card_json, has_laid_down, trump_of
from euchre.app.scene.choices import choices_json, hand_json
from euchre.app.scene.note import Note, note_json
from euchre.app.scene.result import result_json
from euchre.app.scene.seats import seats_json
from euchre.app.scene.standing_notes import last_trick_json, standing_note
from euchre.app.state import State
from euchre.game.seats import NAMES
from euchre.game.table import Phase, winning
from euchre.words.names import PLAYER, TEAM_LABELS, whom
from euchre.words.phrases import counted

_PAUSED = "The game is paused."


def scene_json(state: State, asked_for: Note | None) -> Json:
    playthrough, preferences = state.playthrough, state.preferences
    table, note = playthrough.table, asked_for or standing_note(state)
    waiting = flow.waits_for_player(playthrough, preferences)
    goes_on = not (waiting or playthrough.scored)
    is_held = note is not None and note.waits
    is_deciding = waiting and not is_held
    line = _PAUSED if goes_on and is_held else status.status(playthrough, waiting=waiting)
    advice = note.advice if note else None
    phase = "gather" if playthrough.showing else table.phase
    return {
        "rev": state.rev,
        "phase": "result" if playthrough.scored else phase,
        "pause": flow.pause(playthrough, preferences) if goes_on and not is_held else None,
        "beat": flow.BEATS[preferences.speed],
        "status": line,
        "paused": _PAUSED if goes_on else None,
        "summary": f"{status.position(playthrough)} {line}",
        "teams": _teams(playthrough),
        "plaque": _plaque(playthrough),
        "trump": trump_of(table),
        "seats": seats_json(playthrough, waiting=waiting),
        "upCard": _up_card(playthrough),
        "trick": _trick(playthrough),
        "hand": hand_json(playthrough, preferences, note, waiting=waiting),
        "choices": choices_json(playthrough.hand.view(PLAYER), advice) if is_deciding else None,
        "note": note and note_json(note),
        "lastTrick": last_trick_json(playthrough),
        "result": result_json(state) if playthrough.scored else None,
        "taps": _taps(state, goes_on=goes_on),
        "preferences": asdict(preferences),
    }


def _teams(playthrough: Playthrough) -> list[Json]:
    in_play = playthrough.table.contract is not None
    return [
        {
            "name": name,
            "score": score,
            "unit": "point" if score == 1 else "points",
            "tricks": counted(won, "trick") if in_play else None,
        }
        for name, score, won in zip(
            TEAM_LABELS, playthrough.score, playthrough.tricks_won, strict=True
        )
    ]


def _plaque(playthrough: Playthrough) -> Json:
    table, length = playthrough.table, status.game_length(playthrough)
    contract = table.contract
    if contract is None:
        return {"heading": None, "title": "Euchre", "text": length, "label": f"Euchre. {length}"}
    maker = NAMES[contract.maker]
    text = f"{maker}, alone" if contract.alone else f"{maker} called"
    if contract.lone_defender is not None:
        text = f"{maker} v. {whom(contract.lone_defender)}"
    counts_hands = table.variant.hands
    return {
        "heading": length if counts_hands else "Trumps",
        "title": contract.trump.plural.title(),
        "text": text,
        "label": status.contract_line(table) + (f". {length}" if counts_hands else ""),
    }


def _up_card(playthrough: Playthrough) -> Json:
    table = playthrough.table
    in_middle = table.contract is None or table.phase is Phase.GO_ALONE
    caption = None if in_middle else "Not taken"
    if table.picked_up:
        caption = "Picked up"
    elif table.round == 2:
        caption = "Turned down"
    return {
        "id": str(table.up),
        "place": None if playthrough.scored else "kitty" if in_middle else "reminder",
        "faceUp": table.round == 1,
        "label": f"Turned up: {table.up.title}{status.up_card_fate(table)}",
        "caption": caption,
    }


def _trick(playthrough: Playthrough) -> list[Json]:
    table, cards = playthrough.table, []
    for played in playthrough.trick:
        shown = card_json(played.card, table.made.trump)
        label, look = f"{NAMES[played.seat]}: {shown['label']}", ""
        if playthrough.showing:
            wins = played == winning(playthrough.trick, table.made.trump)
            label, look = (f"{label}, takes the trick", "winner") if wins else (label, "beaten")
        cards.append(shown | {"seat": played.seat, "label": label, "look": look})
    return cards


def _taps(state: State, *, goes_on: bool) -> Json:
    playthrough, sound = state.playthrough, state.preferences.sound
    table, tricks = playthrough.table, playthrough.gathered
    # Python is a move ahead while the others play, so a hint now would be about an unseen table.
    is_early = goes_on and not has_laid_down(table, PLAYER)
    early = {"say": "A hint comes when it is your turn."}
    last = status.trick_line(tricks[-1], table) if tricks else "No trick has been taken yet."
    return {
        "hint": early if is_early else {"command": {"command": "hint"}},
        "lastTrick": {"say": last},
        "sound": {
            "command": {"command": "sound", "on": not sound},
            "say": "Sound is off." if sound else "Sound is on.",
        },
    }
