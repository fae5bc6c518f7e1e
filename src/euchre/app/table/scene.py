"""The Scene: all that the page needs to draw the table, and no hidden card."""

from euchre.app.model.state import State
from euchre.app.table import flow
from euchre.app.table.choices import choices_of, held_cards
from euchre.app.table.events import position
from euchre.app.table.result import result_of
from euchre.app.table.seats import seats_of
from euchre.app.table.standing_notes import last_trick, standing_note
from euchre.app.table.talk import talk_of
from euchre.game.table import Phase, winning
from euchre.ui.cards import has_laid_down, shown_card, trump_of
from euchre.ui.notes import Note
from euchre.ui.parts import send
from euchre.ui.scene import Control, Plaque, PlayedCard, Scene, Tap, Taps, Team, Theme, UpCard
from euchre.words import results, status
from euchre.words.phrases import capitalised, counted

_PAUSED = "The game is paused."
_SIX_AND_FOUR = 10


def scene_of(state: State, asked_for: Note | None) -> Scene:
    playthrough, preferences = state.playthrough, state.preferences
    table, note, last = playthrough.table, asked_for or standing_note(state), last_trick(state)
    waiting = flow.waits_for_player(state)
    cover = _cover(state) if flow.waits_to_be_uncovered(state) else None
    goes_on = not (waiting or cover or playthrough.scored or playthrough.halted)
    is_held = playthrough.stop is not None or (note is not None and note.waits)
    line = _PAUSED if goes_on and is_held else _status(state, waiting=waiting)
    if note and note.picked is not None:
        line = status.picking(playthrough.view, len(note.picked))
    return Scene(
        rev=state.rev,
        phase="result" if playthrough.scored else "gather" if playthrough.showing else table.phase,
        pause=flow.pause(state) if goes_on and not is_held else None,
        beat=flow.BEATS[preferences.speed],
        status=line,
        paused=_PAUSED if goes_on else None,
        summary=f"{position(state)} {line}",
        teams=_teams(state),
        plaque=_plaque(state),
        trump=trump_of(table),
        seats=seats_of(state, waiting=waiting),
        talk=talk_of(state),
        upCard=_up_card(state),
        trick=_trick(state),
        hand=held_cards(state, note, waiting=waiting),
        choices=choices_of(state, note) if waiting and not is_held else None,
        cover=cover,
        is_covered=playthrough.is_covered,
        note=note.slip if note and note.parts else None,
        lastTrick=last and last.slip,
        result=result_of(state) if playthrough.scored else None,
        taps=_taps(state, goes_on=goes_on),
        preferences=Theme(
            felt=preferences.felt,
            text_size=preferences.text_size,
            four_colour=preferences.four_colour,
            sound=preferences.sound,
            read_aloud=preferences.read_aloud,
            letter_keys=preferences.letter_keys,
        ),
    )


def _status(state: State, *, waiting: bool) -> str:
    playthrough, table, v = state.playthrough, state.playthrough.table, state.voice
    if playthrough.result:
        return results.game_line(playthrough.result, playthrough.score, v)
    if playthrough.scored:
        return results.hand_title(playthrough.hand, v)
    if playthrough.halted:
        return "You have answered."
    if playthrough.showing:
        return status.trick_taken(table, v)
    if (claim := playthrough.note.claim) is not None:
        return status.claim_line(playthrough.hand.table_at(claim).turn, v)
    if waiting:
        return status.prompt(playthrough.view, v)
    if flow.card_plays_itself(state):
        return status.PLAYS_ITSELF
    if flow.waits_to_be_uncovered(state):
        return status.hand_over(table.turn, v)
    doing, is_out = status.others_turn(table, v), has_laid_down(table, playthrough.eyes)
    return f"You sit this one out. {doing}" if is_out and not playthrough.is_covered else doing


def _cover(state: State) -> Control:
    name = state.seating.names[state.playthrough.table.turn]
    return Control(label=f"{name}: show my cards", look="", tap={"command": send("uncover")})


def _teams(state: State) -> list[Team]:
    playthrough, v = state.playthrough, state.voice
    score, won = playthrough.score, playthrough.tricks_won
    variant = playthrough.table.variant
    is_on_cards = variant.target == _SIX_AND_FOUR and not variant.hands
    return [
        Team(
            name=v.team_label(team),
            score=score[team],
            unit="point" if score[team] == 1 else "points",
            tricks=counted(won[team], "trick") if playthrough.table.contract else None,
            pips=min(score[team], _SIX_AND_FOUR) if is_on_cards else None,
        )
        for team in v.teams
    ]


def _plaque(state: State) -> Plaque:
    table, v = state.playthrough.table, state.voice
    contract, length = table.contract, status.game_length(state.playthrough.hand)
    if contract is None:
        return Plaque(heading=None, title="Euchre", text=length, label=f"Euchre. {length}")
    maker = v.names[contract.maker]
    text = f"{maker}, alone" if contract.alone else f"{maker} called"
    if contract.lone_defender is not None:
        text = f"{maker} v. {v.whom(contract.lone_defender)}"
    counts_hands = table.variant.hands
    return Plaque(
        heading=length if counts_hands else "Trumps" if contract.has_trumps else "Playing",
        title=capitalised(contract.trump.plural),
        text=text,
        label=status.contract_line(table, v) + (f". {length}" if counts_hands else ""),
    )


def _up_card(state: State) -> UpCard:
    table = state.playthrough.table
    in_middle = table.contract is None or table.phase is Phase.GO_ALONE
    caption = None if in_middle else "Not taken"
    if table.picked_up:
        caption = "Picked up"
    elif table.round == 2:
        caption = "Turned down"
    return UpCard(
        id=str(table.up),
        place=None if state.playthrough.scored else "kitty" if in_middle else "reminder",
        faceUp=table.round == 1,
        label=f"Turned up: {table.up.title}{status.up_card_fate(table, state.voice)}",
        caption=caption,
    )


def _trick(state: State) -> list[PlayedCard]:
    playthrough, seating, cards = state.playthrough, state.seating, []
    for played in playthrough.trick:
        trump = playthrough.table.made.trump
        shown = shown_card(played.card, trump)
        label, look = f"{seating.names[played.seat]}: {shown['label']}", ""
        if playthrough.showing:
            wins = played == winning(playthrough.trick, trump)
            label, look = (f"{label}, takes the trick", "winner") if wins else (label, "beaten")
        shown["label"] = label
        cards.append(PlayedCard(**shown, seat=seating.place_of(played.seat), look=look))
    return cards


def _taps(state: State, *, goes_on: bool) -> Taps:
    playthrough, sound = state.playthrough, state.preferences.sound
    table, tricks = playthrough.table, playthrough.gathered
    hint = Tap(command=send("hint"), meanwhile="A hint is on its way…")
    # Python is a move ahead while the others play, so a hint now would be about an unseen table.
    if goes_on and not has_laid_down(table, playthrough.eyes):
        hint = Tap(say="A hint comes when it is your turn.")
    last = status.trick_line(tricks[-1], table, state.voice) if tricks else None
    return Taps(
        hint=hint,
        lastTrick=Tap(say=last or "No trick has been taken yet."),
        sound=Tap(command=send("sound", on=not sound), say=f"Sound is {'off' if sound else 'on'}."),
    )
