"""The figures in Stats: each thing counted once, and practice not at all."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest

from euchre.app.activities.own_game import OwnGame
from euchre.app.features.stats import fair_deal
from euchre.app.model.playthrough import Mark, Notes
from euchre.app.model.statistics import RECENT_GAMES, Statistics
from euchre.app.storage.writer import write_save
from euchre.app.teaching.basics import BASICS
from euchre.game.cards import BENNY, DECK, DECK_WITH_BENNY, left_bower, right_bower
from support.history import Regular
from support.saves import (
    SURE_THING,
    Player,
    loaded,
    played_out,
    position,
    save_for,
    save_of,
    words_of,
)
from support.screens import look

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
    after = Statistics().with_hand(mine, 0).with_hand(his, 0)
    assert (after.lone_hands_won, after.lone_sweeps) == (1, 0)


def test_bowers_and_aces_are_counted_as_dealt_even_in_a_hand_thrown_in():
    stats = look(Player(save_for("thrown_in")), "fair_deal")
    assert stats.all("Table")[0]["caption"] == "Dealt in 1 hand"
    assert stats.rows[:5] == [
        ["You", "2", "1"],
        ["Rosa", "0", "1"],
        ["Walter", "0", "0"],
        ["June", "0", "2"],
        ["By the odds", "0.4", "0.8"],
    ]


@pytest.mark.parametrize(
    ("pack", "means"), [(DECK, (5 / 6, 55 / 138)), (DECK_WITH_BENNY, (4 / 5, 11 / 30))]
)
def test_the_odds_shown_are_exact(pack, means):
    aces, bowers = Counter(), Counter()
    # By symmetry one suit's six cards stand for those of all four.
    for up, cases in [(card, 4) for card in DECK[:6]] + [(BENNY, 1)] * (BENNY in pack):
        pair = {right_bower(up.suit), left_bower(up.suit)} if up != BENNY else ()
        rest = [(card in pair) + 10 * (card.rank == "A") for card in pack if card != up]
        for total, hands in Counter(map(sum, combinations(rest, 5))).items():
            aces[total // 10] += hands * cases
            bowers[total % 10] += hands * cases
    for tally, odds, said in zip(
        (aces, bowers), (fair_deal.aces, fair_deal.bowers), means, strict=True
    ):
        mean, square = (fmean([n**power for n in tally], tally.values()) for power in (1, 2))
        assert (mean, square - mean**2) == pytest.approx(odds(len(pack)))
        assert mean == pytest.approx(said)


def test_the_odds_add_up_over_a_mix_of_packs():
    stats = look(Player(with_figures(save_for("lead"), hands=1680, benny_hands=300)), "fair_deal")
    assert ["By the odds", "660.0", "1,390.0"] in stats.rows
    assert ["Usual range", "615 to 705", "1,329 to 1,451"] in stats.rows
    assert "In the 300 hands with the Benny" in stats.text


def test_no_bower_is_counted_when_the_benny_is_turned_up():
    deal = "JH JD KD 9D AS  TH KS AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  B 9H KH JC JS"
    hand = position(deal=deal, benny=True).hand.played_out(lambda view: view.legal[0])
    after = Statistics().with_hand(hand, 0)
    assert (after.hands, after.benny_hands) == (1, 1)
    assert (after.bowers, after.aces) == ((0, 0, 0, 0), (1, 1, 0, 2))


def test_a_draw_is_played_and_leaves_the_streak_alone():
    last = position(FIRST_TRUMPS, deal=SURE_THING, score=(3, 5), hands=8)
    last = replace(last, game=replace(last.game, hands=(replace(last.hand, hands_played=7),)))
    player = Player(with_figures(save_of(last), played=3, won=2, streak=2, longest_streak=2))
    player.play_hand()
    assert [figures(player)[key] for key in ("played", "won", "drawn", "streak")] == [4, 2, 1, 2]
    assert figures(Player(player.save)) == figures(player)
    assert look(player, "stats").one("Games played", "Figure")["note"] == "1 drawn"


@pytest.mark.parametrize("cards_left", [0, 2, 4])
def test_a_decided_game_left_in_its_last_trick_is_counted_unasked(cards_left):
    won = played_out(position(FIRST_TRUMPS, deal=SURE_THING, score=(9, 0)))
    player = Player(save_of(position(course(won, cards_left), deal=SURE_THING, score=(9, 0))))
    assert player.send("new_game")["screen"] is None
    assert [figures(player)[key] for key in ("played", "won", "hands")] == [1, 1, 1]
    assert len(json.loads(player.save)["unfiled"]) == 1


def test_a_game_that_hangs_on_its_last_trick_is_not_decided():
    won = played_out(position(FIRST_TRUMPS, deal=SURE_THING, score=(8, 0)))
    player = Player(save_of(position(course(won, 2), deal=SURE_THING, score=(8, 0))))
    assert player.send("new_game")["screen"]


def course(playthrough, cards_left):
    return ", ".join(map(str, playthrough.hand.actions[: 22 - cards_left]))


def test_a_game_is_put_down_to_the_easiest_level_that_played_a_hand():
    player = Player(
        save_of(position(FIRST_TRUMPS, deal=SURE_THING, score=(7, 9)), opponents="easy")
    )
    player.play_hand()
    player.set("opponents", "expert")
    player.play_game()
    assert figures(player)["played_against"] == [1, 0, 0]
    assert ["Expert", "0", "0"] in look(player, "how_am_i_playing").rows


def test_the_figures_agree_with_the_score_sheet_after_a_game_with_take_backs():
    player = Player(entropy="sheet")
    while not player.game_over:
        if player.step()["scene"]["rev"] % 47 == 0:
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
        ("replay", {"source": "counted", "hand": 0}),
    ],
)
def test_practice_is_not_counted(command, fields):
    player = Player(save_for("game_won"))
    before = figures(player)
    assert player.send(command, **fields)["scene"]["note"]["name"] in ("Practice", "Lesson")
    player.send("basics", step=len(BASICS))
    while not player.scene["result"] or player.choices() == [{"command": "next_hand"}]:
        player.follow_hint()
    assert figures(player) == before


def test_reset_clears_every_figure_for_good_and_leaves_the_game_and_settings():
    player = Regular(save_for("game_won", felt="red"))
    before = player.scene
    cleared = look(player, "stats").press("Reset progress").press("Clear it all")
    assert player.scene | {"result": None, "rev": 0} == before | {"result": None, "rev": 0}
    assert not any("streak" in line for line in words_of(player.scene["result"]))
    assert {figure["value"] for figure in cleared.all("Figure")} == {"0"}
    player = Player(player.save)
    player.set("sound", False)
    assert look(player, "stats")["parts"] == cleared["parts"]


def test_the_save_is_no_larger_after_200_games_than_after_20():
    state = loaded(save_for("game_won")).state
    marks = tuple(Mark(move, 25) for move in range(10))
    uncounted = OwnGame(replace(state.own.playthrough, kept=False).noted(Notes(marks=marks)))
    sizes = {}
    for games in range(2, 201):
        state = replace(state.having(uncounted), unfiled=())
        sizes[games] = len(write_save(state))
    assert (state.statistics.played, len(state.statistics.costs)) == (200, RECENT_GAMES)
    assert sizes[200] <= 1.01 * sizes[20]
