"""How a hand, or the game, came out."""

from typing import TYPE_CHECKING

from euchre.app.json_data import Json
from euchre.app.playthrough import SINGLE_HANDS, Kind, Playthrough
from euchre.app.scene.cards import card_json
from euchre.app.state import State
from euchre.game.outcome import Ending
from euchre.game.seats import NAMES, Team
from euchre.game.table import Table
from euchre.game.variant import HAND_SIZE
from euchre.words.names import PLAYER, TEAM_LABELS, TEAMS, THEM, US, does, whom
from euchre.words.phrases import counted

if TYPE_CHECKING:
    from euchre.app.screens.parts import Button, Part

BACK_TO_GAME = "Back to your game"
LEAVE: Json = {"command": "leave_practice"}

# For the player's team, and for the other.
_TITLES = {
    Ending.MADE: ("You made it!", "They made it."),
    Ending.MARCH: ("A march!", "A march for them."),
    Ending.LONE_MARCH: ("A lone sweep!", "A lone sweep for them."),
    Ending.EUCHRE: ("You euchred them!", "Euchred!"),
}
_GAME_TITLES = {US: "You win!", THEM: "Rosa and June win", None: "A draw"}


def hand_title(table: Table) -> str:
    ending, team = table.ended.ending, table.ended.scorer
    if team is None:
        return "A farmer’s hand." if ending is Ending.REDEAL else "Thrown in."
    if ending is Ending.EUCHRE and table.made.lone_defender is not None:
        return "A lone euchre!" if team == US else "A lone euchre for them."
    return _TITLES[ending][team]


def hand_text(table: Table) -> str:
    ending, team, scored, tricks = table.ended
    if ending is Ending.REDEAL:
        again = f"{whom(table.dealer)} deal{'' if table.dealer == PLAYER else 's'} again"
        return f"{does(table.turn, 'show')} only nines and tens, so {again}."
    if team is None:
        return "Everyone passed twice, so nobody scores."
    contract = table.made
    who = f"{NAMES[contract.maker]} went alone and" if contract.alone else TEAMS[contract.makers]
    if contract.lone_defender is not None:
        who = f"Alone against {whom(contract.lone_defender)}, {whom(contract.maker)}"
    points = counted(scored, "point")
    if ending is not Ending.EUCHRE:
        took = "every trick" if tricks == HAND_SIZE else counted(tricks, "trick")
        return f"{who} took {took}, for {points}."
    took = f"only {counted(tricks, 'trick')}" if tricks else "no tricks"
    gainers = "your team gets" if team == US else f"{TEAMS[THEM]} get"
    return f"{who} took {took}, so {gainers} {points}."


def game_line(playthrough: Playthrough) -> str:
    winner, score = playthrough.winner, playthrough.score
    if winner is None:
        return f"The game is a draw, at {score[US]} each."
    return f"{TEAMS[winner]} win the game, {max(score)} to {min(score)}."


def headline(playthrough: Playthrough) -> str:
    return game_line(playthrough) if playthrough.result else hand_title(playthrough.table)


def pleased(playthrough: Playthrough) -> Team | None:
    """The team that has just won the game, or had a euchre or a lone march."""
    if playthrough.result:
        return playthrough.result.winner
    outcome = playthrough.table.outcome if playthrough.scored else None
    is_great = outcome and outcome.ending in (Ending.EUCHRE, Ending.LONE_MARCH)
    return outcome.scorer if outcome and is_great else None


def result_json(state: State) -> Json:
    from euchre.app.screens.parts import Buttons, to_json

    playthrough, table = state.playthrough, state.playthrough.table
    if playthrough.result:
        team, parts = playthrough.winner, _game_parts(state)
        title = _GAME_TITLES[team]
    else:
        team, parts = table.ended.scorer, _hand_parts(playthrough)
        title = hand_title(table).removesuffix(".")
    return {
        "title": title,
        "look": " ".join(["ours"] * (team == US) + ["faces"] * (pleased(playthrough) is not None)),
        "parts": to_json(parts),
        "buttons": to_json(Buttons(_buttons(state))),
    }


def _hand_parts(playthrough: Playthrough) -> "list[Part]":
    from euchre.app.screens.parts import Cards, Face, Text

    table = playthrough.table
    parts: list[Part] = [Text(hand_text(table))]
    if table.redealt:
        shown = sorted(playthrough.hand.view_on_turn.held)
        parts.append(Cards("Cards shown", [Face(**card_json(card, None)) for card in shown]))
    if playthrough.kind is Kind.LESSON:
        from euchre.app.learn.teacher import closing

        parts.append(closing(playthrough))
    return parts


def _game_parts(state: State) -> "list[Part]":
    from euchre.app.scene.chances import chances_json
    from euchre.app.screens.parts import Chart, Figure, Figures, Point, Text

    playthrough = state.playthrough
    final = zip(TEAM_LABELS, playthrough.score, strict=True)
    parts: list[Part] = [Figures([Figure(name, str(points)) for name, points in final])]
    if playthrough.kind is Kind.COUNTED and (streak := _streak(state)):
        parts.append(Text(streak, "lead"))
    parts.append(Text(hand_text(playthrough.table)))
    if beside_walter := _beside_walter(state):
        parts.append(Text(beside_walter))
    chances = chances_json(playthrough)
    line = [Point("", point["value"] / 100) for point in chances["points"]]
    chart = Chart(f"{chances['title']}. {chances['text']}", line)
    return [*parts, chart, Text(chances["title"], "soft")]


def _beside_walter(state: State) -> str | None:
    from euchre.words import luck

    playthrough = state.playthrough
    if playthrough.walters:
        return f"{luck.in_your_seat(playthrough.points, playthrough.walters)} {luck.ONE_GAME}"
    return luck.PLAYING if state.unfiled else None


def _streak(state: State) -> str | None:
    streak, longest = state.statistics.streak, state.statistics.longest_streak
    if streak == 0:
        return f"Your best streak is {counted(longest, 'win')}." if longest else None
    if state.playthrough.winner is None:
        return f"Your streak stays at {counted(streak, 'win')}."
    if streak == 1:
        return "That starts a winning streak."
    return f"That is {streak:,} wins in a row{', your best' if streak == longest else ''}."


def _buttons(state: State) -> "list[Button]":
    from euchre.app.screens.parts import Button, send

    playthrough, source = state.playthrough, "practice" if state.side else "game"
    if playthrough.kind is Kind.LESSON:
        from euchre.app.learn.teacher import result_buttons

        return result_buttons(playthrough)
    label, command = "Next hand", send("next_hand")
    if playthrough.result or playthrough.kind in SINGLE_HANDS:
        label, command = (BACK_TO_GAME, LEAVE) if state.side else ("Play again", send("new_game"))
    buttons = [
        Button(label, command, look="primary"),
        Button("Review", send("review", source=source, hand=len(playthrough.game.hands) - 1)),
    ]
    if playthrough.result and playthrough.kind is Kind.DAILY:
        buttons.append(Button("Your result", send("daily")))
    elif playthrough.result:
        buttons.append(Button("How the game went", send("summary", source=source)))
    return buttons
