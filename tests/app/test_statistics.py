"""The figures in Stats: each thing counted once, and practice not at all."""

import json
from dataclasses import replace
from itertools import combinations
from statistics import fmean, pvariance

import pytest

from euchre.app.playthrough import Mark, Notes
from euchre.app.saves.reader import read_save
from euchre.app.saves.writer import write_save
from euchre.app.screens.parts import to_json
from euchre.app.screens.stats import ACES, BOWERS, stats_screen
from euchre.app.statistics import RECENT_GAMES, Statistics
from euchre.game.cards import DECK, left_bower, right_bower
from support.saves import SURE_THING, Player, played_out, position, save_for, save_of
from support.screens import Shown, look

FIRST_TRUMPS = "call H, discard 9S"


def figures(player):
    return json.loads(player.save)["statistics"]


def with_figures(save, **statistics):
    data = json.loads(save)
    data["statistics"] |= statistics
    return json.dumps(data)


def test_a_win_lengthens_the_streak():
    before = {"played": 5, "won": 3, "streak": 2, "longest_streak": 2}
    player = Player(with_figures(save_for("last_card"), **before))
    player.play_hand()
    assert {key: figures(player)[key] - before[key] for key in before} == dict.fromkeys(before, 1)


def test_a_loss_ends_the_streak_and_leaves_the_longest():
    losing = position("pass, pass, pass, pass, call C", deal=SURE_THING, score=(0, 9))
    player = Player(with_figures(save_of(losing), played=4, won=4, streak=4, longest_streak=4))
    player.play_hand()
    after = figures(player)
    assert [after[key] for key in ("played", "won", "streak", "longest_streak")] == [5, 4, 0, 4]


def test_a_game_left_for_a_new_one_is_neither_won_nor_lost():
    player = Player(with_figures(save_for("lead"), played=2, won=2, streak=2, longest_streak=2))
    before = figures(player)
    player.send("new_game", confirmed=True)
    assert figures(player) == before


@pytest.mark.parametrize(
    ("actions", "counted"),
    [
        (FIRST_TRUMPS, {}),
        ("alone H, discard 9S", {"lone_hands_won": 1, "lone_sweeps": 1}),
        (f"pass, {FIRST_TRUMPS}", {"euchres_made": 1}),
        ("pass, pass, alone H, discard 9S", {"euchres_suffered": 1}),
        ("pass, pass, pass, pass, alone C", {"euchres_suffered": 1}),
    ],
)
def test_euchres_and_lone_hands(actions, counted):
    after = figures(Player(save_of(played_out(position(actions, deal=SURE_THING)))))
    keys = ("euchres_made", "euchres_suffered", "lone_hands_won", "lone_sweeps")
    assert {key: after[key] for key in keys if after[key]} == counted


def test_a_lone_hand_needs_three_tricks_and_to_be_the_players_own():
    three = "JH JD AH 9C 9S  TC QC KC AC JC  9D AD TD QD KD  JS TS QS KS AS  9H TH KH QH"
    walters = "9D TD QD KD AD  9C TC QC KC AC  JH JD AH KH QH  9S TS QS KS AS  9H TH JC JS"
    mine = played_out(position("alone H, discard 9H", deal=three)).hand
    his = played_out(position("pass, pass, alone H, discard 9S", deal=walters)).hand
    assert (mine.table.tricks_won, his.table.tricks_won) == ((3, 2), (5, 0))
    after = Statistics().with_hand(mine).with_hand(his)
    assert (after.lone_hands_won, after.lone_sweeps) == (1, 0)


def test_bowers_and_aces_are_counted_as_dealt_even_in_a_hand_thrown_in():
    stats = look(Player(save_for("thrown_in")), "stats")
    assert stats.all("Table")[0]["caption"] == "Dealt in 1 hand"
    assert stats.rows[:5] == [
        ["You", "2", "1"],
        ["Rosa", "0", "1"],
        ["Walter", "0", "0"],
        ["June", "0", "2"],
        ["By the odds", "0.4", "0.8"],
    ]


def test_the_odds_shown_are_exact():
    aces, bowers = [], []
    # By symmetry one suit's six cards stand for every card that can be turned up.
    for up in DECK[:6]:
        pair = {right_bower(up.suit), left_bower(up.suit)}
        rest = [(card in pair) + 10 * (card.rank == "A") for card in DECK if card != up]
        for total in map(sum, combinations(rest, 5)):
            aces.append(total // 10)
            bowers.append(total % 10)
    assert (fmean(aces), pvariance(aces)) == pytest.approx(ACES)
    assert (fmean(bowers), pvariance(bowers)) == pytest.approx(BOWERS)
    assert (ACES.mean, BOWERS.mean) == pytest.approx((5 / 6, 55 / 138))


def test_the_figures_agree_with_the_score_sheet_after_a_game_with_take_backs():
    player = Player(entropy="sheet")
    while not (player.scene["result"] and player.scene["result"]["ending"]):
        if player.step()["scene"]["canTakeBack"] and player.scene["rev"] % 47 == 0:
            player.send("take_back")
    rows, after = look(player, "scores").rows, figures(player)
    assert any("Take-back" in row[0] for row in rows)
    assert (after["played"], after["hands"], len(after["costs"])) == (1, len(rows), 1)
    assert after["costs"][0] > 0
    euchres = sum("Euchred" in row[0] for row in rows)
    assert after["euchres_made"] + after["euchres_suffered"] == euchres
    assert figures(Player(player.save)) == after


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("open_link", {"link": "#lesson"}),
        ("open_link", {"link": "#game=31415-92653-58979&to=5"}),
        ("replay", {"source": "game", "hand": 0}),
    ],
)
def test_practice_is_not_counted(command, fields):
    player = Player(save_for("game_won"))
    before = figures(player)
    assert player.send(command, **fields)["scene"]["practice"]
    while not (result := player.scene["result"]) or result["next"]["label"] == "Next hand":
        player.follow_hint()
    assert figures(player) == before


def test_reset_clears_every_figure_for_good_and_leaves_the_game_and_settings():
    player = Player(save_for("game_won", felt="red"))
    before = player.scene
    cleared = look(player, "stats").press("Reset progress")
    assert player.scene == before
    assert {figure["value"] for figure in cleared.all("Figure")} == {"0"}
    player = Player(player.save)
    player.send("set", key="sound", value=False)
    assert look(player, "stats")["parts"] == cleared["parts"]


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        ((), "Finish a game"),
        ((90, 42), "last game you gave away 1 point in 24 decisions"),
        ((999, 90, 70, 30, 10), "Better lately. Your last 2 games gave away 1 point in 50"),
        ((0,), "gave away nothing"),
        ((10, 10, 50, 50), "Costlier lately"),
        ((40, 42, 41, 43), "Steady"),
    ],
)
def test_the_cost_per_decision_is_charted_and_its_trend_told(costs, words):
    stats = Shown(None, {"screen": to_json(stats_screen(Statistics(played=30, costs=costs)))})
    assert words in stats.text
    assert [len(chart["points"]) for chart in stats.all("Chart")] == [len(costs)] * bool(costs)


def test_the_save_is_no_larger_after_200_games_than_after_20():
    state = read_save(save_for("game_won"), 0).state
    marks = tuple(Mark(move, 25) for move in range(10))
    uncounted = replace(state.main, hands_counted=0, result_counted=False, kept=False)
    uncounted = uncounted.noted(Notes(marks=marks))
    sizes = {}
    for games in range(2, 201):
        state = state.playing(uncounted)
        sizes[games] = len(write_save(state))
    assert (state.statistics.played, len(state.statistics.costs)) == (200, RECENT_GAMES)
    assert sizes[200] <= 1.01 * sizes[20]
