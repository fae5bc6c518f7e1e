"""What the table shows once a hand, or the game, is over."""

from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.table.talk import last_word
from euchre.game.outcome import Ending
from euchre.game.seats import Team
from euchre.ui.cards import face_of
from euchre.ui.parts import Button, Buttons, Cards, Figure, Figures, Parts, Text, send
from euchre.ui.scene import Result
from euchre.words import results


def ways_back(state: State) -> list[Button]:
    """One step back from the table, and then the player's own game if that is further."""
    *_, beneath, _ = state.own, state.own, *state.side
    step, home = (f"Back to {each.name}" for each in (beneath, state.own))
    return [Button(step, send("leave")), Button(home, send("go_home"))][: len(state.side)]


def pleased(playthrough: Playthrough) -> Team | None:
    """The team that has just won the game, or had a euchre or a lone march."""
    if playthrough.result:
        return playthrough.result.winner
    outcome = playthrough.table.outcome if playthrough.scored else None
    is_great = outcome and outcome.ending in (Ending.EUCHRE, Ending.LONE_MARCH)
    return outcome.scorer if outcome and is_great else None


def result_of(state: State) -> Result:
    playthrough, hand, v = state.playthrough, state.playthrough.hand, state.voice
    if result := playthrough.result:
        team, title, parts = result.winner, results.game_title(result, v), _game_parts(state)
    else:
        team, title, parts = (
            hand.table.ended.scorer,
            results.hand_title(hand, v),
            _hand_parts(state),
        )
    looks = ["ours"] * (team == v.teams[0]) + ["faces"] * (pleased(playthrough) is not None)
    buttons = Buttons(state.activity.result_buttons(_buttons(state)))
    return Result(title=title.removesuffix("."), look=" ".join(looks), parts=parts, buttons=buttons)


def _hand_parts(state: State) -> Parts:
    hand = state.playthrough.hand
    shown = [face_of(card) for card in sorted(hand.view_on_turn.held) if hand.table.redealt]
    return [
        Text(results.hand_text(hand, state.voice)),
        *[Cards("Cards shown", shown)] * bool(shown),
        *state.activity.result_parts(state),
    ]


def _game_parts(state: State) -> Parts:
    playthrough, v = state.playthrough, state.voice
    return [
        Figures([Figure(v.team_label(team), str(playthrough.score[team])) for team in v.teams]),
        Text(last_word(state)),
        *state.activity.result_parts(state),
    ]


def _buttons(state: State) -> list[Button]:
    playthrough, source = state.playthrough, state.activity.key
    onward, *home = [Button("Next hand", send("next_hand"))]
    if playthrough.result or playthrough.is_single:
        onward, *home = ways_back(state) or [Button("Play again", send("new_game"))]
    hand = None if playthrough.result else len(playthrough.game.hands) - 1
    back = Button("Look back", send("look_back", source=source, hand=hand))
    if state.activity.can_take_back:
        back = Button("Take back", send("take_back"))
    return [onward._replace(look="primary"), *home, back]
