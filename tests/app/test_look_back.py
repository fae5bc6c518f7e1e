"""Scores, and Look back at a game, a hand and a decision."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from euchre.coach.highlights import that_mattered
from euchre.coach.judging import Judgement, Verdict
from euchre.game.actions import PASS
from support.history import Regular
from support.records import MADE, document_of
from support.saves import (
    SURE_THING,
    Player,
    played_out,
    position,
    save_for,
    save_of,
    upload,
    words_of,
)
from support.screens import cards_on_board, look, moves_of, plain

FIRST = {"source": "counted", "hand": 0}
COST = re.compile(r"\d[.\d]* points?")


@cache
def blunder():
    """The player passes twice with five sure tricks, and the others make it and win."""
    game = position("pass, pass, pass, pass, pass, call C", deal=SURE_THING, score=(6, 9))
    return save_of(played_out(game))


def mattered(game):
    return game.one("Decisions that mattered", "Items")["items"]


def test_scores_has_each_hands_maker_suit_tricks_points_and_score():
    rows = look(Player(save_for("game_won")), "scores").rows
    assert rows[1] == ["2 Hearts Rosa March", "2 0 tricks", "2 +2 5 tricks"]
    assert (len(rows), rows[-1][1:]) == (7, ["10 +2 5 tricks", "4 0 tricks"])


def test_scores_never_judges():
    sheet = look(Player(blunder()), "scores")
    assert not re.search("(?i)cost|would have|chance|luck|%", json.dumps(sheet.screen))
    assert sheet.all("Chart") == []


@pytest.mark.parametrize(("phase", "opens"), [("hand_over", "hand"), ("game_won", "look_back")])
def test_a_result_looks_back_at_its_hand_or_its_game(phase, opens):
    player = Player(save_for(phase))
    button = player.scene["result"]["buttons"]["buttons"][-1]
    assert (button["label"], look(player, **button["act"])["name"]) == ("Look back", opens)


@pytest.mark.parametrize(("phase", "last"), [("game_won", 1), ("game_lost", 0)])
def test_a_game_charts_the_chance_of_winning_with_axes(phase, last):
    chart = look(Player(save_for(phase)), "look_back").all("Chart")[0]
    chances = [point["place"] for point in chart["points"]]
    assert (len(chances), chances[-1]) == (8, last)
    assert 0.4 < chances[0] < 0.6
    assert (chances[1] > chances[0]) == (phase == "game_won")
    assert [tick["label"] for tick in chart["ticks"]] == ["0%", "50%", "100%"]
    assert chart["across"] == "After each hand"


def test_a_mistake_has_one_cost_on_every_screen():
    game = look(Player(blunder()), "look_back")
    assert game["more"] is None
    worst = mattered(game)[0]
    told = plain(worst["words"])
    assert told.startswith("Hand 1: you passed on hearts Going alone was worth about")
    cost, decision = COST.search(told)[0], game.press(worst)
    assert f"Costly: about {cost} Going alone was better." in decision.text
    assert f"Pass Chosen Costs {cost}" in [row[0] for row in decision.rows]
    assert cost in decision.press("Why not passing?").text
    assert cost in decision.press("The whole hand").text
    assert cost in game.press("How did I play?").text


def test_neither_costly_nor_good_decisions_crowd_the_others_out():
    def judged(number, cost=0, stake=0):
        return Judgement(
            number, PASS, PASS, Verdict.COSTLY if cost else Verdict.GOOD, cost, 0, stake
        )

    costly = [judged(number, cost=100 * number) for number in range(1, 6)]
    good = [judged(number, stake=number) for number in range(6, 11)]
    for given, chosen in [
        ([*costly, *good], [4, 5, 9, 10]),
        ([*costly, good[0]], [3, 4, 5, 6]),
        ([costly[0], judged(0), *good], [1, 8, 9, 10]),
        ([judged(0)], []),
    ]:
        assert [each.view for each in that_mattered(given)] == chosen


def test_a_past_game_is_judged_a_little_at_each_request_and_the_same_as_when_it_was_played():
    player = Regular(save_of(position("pass, " * 7 + "call S", deal=SURE_THING, score=(5, 9))))
    player.play_game()
    live = look(player, "look_back")
    (key,) = player.storage.games
    past, done = look(player, "look_back", source=key), []
    while past["more"]:
        done.append(past.all("Progress")[0]["done"])
        past = look(player, **past["more"])
    assert len(done) > 1
    assert done == list(range(0, 2 * len(done), 2))
    assert [each["words"] for each in mattered(past)] == [each["words"] for each in mattered(live)]


def test_each_hands_points_stand_beside_walters_and_open_to_how_he_played_it():
    how = look(Player(blunder()), "how_did_i_play").filled_in()
    assert how.rows == [[f"Hand 1 Cost: {COST.search(how.text)[0]}", "−2", "+4"]]
    assert "With your cards, Walter did better in 1 hand." in how.text
    his = how.press("How Walter played hand 1")
    assert his["title"] == "Hand 1, as Walter played it"
    first = moves_of(his)[0]
    assert first["label"] == "Walter orders it up, alone."
    assert his.press(first).rows[0][0] == "Go alone Chosen Advised"
    assert his.press("As it was really played")["title"] == "Look back: Hand 1"


def test_a_hand_is_a_grid_with_its_winners_and_the_players_costly_moves_marked():
    player = Player(blunder())
    hand, table = look(player, "look_back", **FIRST), player.state.playthrough.table
    bids, tricks = hand.all("Grid")
    assert bids["columns"] == tricks["columns"] == ["You", "Rosa", "Walter", "June"]
    assert [[cell and cell["text"] for cell in row["cells"]] for row in bids["rows"]] == [
        ["Pass"] * 4,
        ["Pass", "Clubs", None, None],
    ]
    for row, trick in zip(tricks["rows"], table.tricks, strict=True):
        cells = row["cells"]
        assert [cell["card"] for cell in cells] == [str(card) for _, card in sorted(trick)]
        assert [seat for seat, cell in enumerate(cells) if "note" in cell] == [trick[0].seat]
        assert [seat for seat, cell in enumerate(cells) if cell["won"]] == [
            table.winning(trick).seat
        ]
    costly = [cell["label"] for cell in moves_of(hand) if cell["costly"]]
    assert costly[0] == "You pass. Costly."
    assert all(label.startswith("You") for label in costly)
    assert "Trick 5" in hand.one("Copy as text")["act"]["text"]


@pytest.mark.parametrize("phase", ["hand_over", "thrown_in"])
def test_any_move_by_any_seat_opens_to_all_24_cards_and_its_choices(phase):
    player = Player(save_for(phase))
    hand, record = look(player, "look_back", **FIRST), player.state.playthrough.hand
    gone = set()
    for move, cell in enumerate(moves_of(hand)):
        decision = hand.press(cell)
        lying, played = cards_on_board(decision)
        gone |= played
        assert len(lying) + len(gone) == len({*lying, *gone}) == 24
        names = [row[0] for row in decision.rows]
        if len(record.rewound(move).view_on_turn.legal) > 1:
            assert decision.all("Table")[0]["caption"] == "Choices"
            assert names[0].endswith("Advised")
            assert sum("Chosen" in name for name in names) == 1
        else:
            assert "no other choice" in decision.text


def test_hint_and_look_back_show_the_same_choices_and_the_same_knowledge():
    then = look(Player(save_for("lead")), "odds")
    now = look(Player(save_for("hand_over")), "look_back", move=2, **FIRST)
    assert [[row[0].replace(" Chosen", ""), *row[1:]] for row in now.rows] == then.rows
    known = then.press("What could I know?")
    assert known.screen == now.press("What could I know?").screen
    assert "June picked up the 9 of hearts" in known.text


@pytest.mark.parametrize(("move", "seat"), [(0, 0), (1, 3), (3, 1)])
def test_play_from_here_takes_that_seat_plays_the_hand_out_and_comes_back(move, seat):
    player = Player(save_for("hand_over"))
    before, record = json.loads(player.save)["game"], player.state.playthrough.hand
    decision = look(player, "look_back", move=move, **FIRST)
    decision.press("Play from here")
    held = {str(card) for card in record.rewound(move).view(seat).held}
    assert {card["id"] for card in player.scene["hand"]} == held
    assert Player(player.save).scene == player.scene
    banner = f"In {player.state.names[seat]}’s seat" if seat else "Trying another move"
    assert words_of(player.scene["note"]) == [banner]

    player.play_hand(pick=lambda choices: choices[-1])
    assert "As it was really played, this hand gave" in json.dumps(player.scene["result"])
    buttons = {each["label"]: each["act"] for each in player.scene["result"]["buttons"]["buttons"]}
    assert look(player, **buttons["Look back"]).all("Grid")
    player.send(**buttons["Try another move"])
    assert {card["id"] for card in player.scene["hand"]} == held
    assert player.send(**buttons["Back to Look back"])["screen"] == decision.screen
    assert json.loads(player.save)["game"] == before


def test_a_choice_can_be_tried_from_its_why_not_and_taken_back_no_further():
    player = Player(save_for("hand_over"))
    decision = look(player, "look_back", move=2, **FIRST)
    question = decision.all("Row")[-1]
    decision.press(question).press("Try it")
    assert str(player.state.playthrough.hand.actions[-1]) == question["act"]["action"]
    assert not player.send("take_back")["error"]
    assert not player.state.activity.can_take_back


def test_a_deal_is_played_again_on_the_side_while_the_game_waits():
    player = Player(save_for("hand_over"))
    before, dealt = json.loads(player.save)["game"], Player(save_for("bid_one")).scene
    look(player, "look_back", **FIRST).press("Replay")
    assert (player.scene["hand"], player.scene["seats"]) == (dealt["hand"], dealt["seats"])
    player.play_hand()
    assert look(player, "look_back")["title"] == "Look back: Practice hand"
    assert "go back to your game" in player.send("next_hand")["error"]
    assert player.step()["screen"]["title"] == "Look back: Hand 1"
    assert json.loads(player.save)["game"] == before


def test_a_file_with_cards_missing_is_played_from_any_move_and_beside_the_expert():
    document = document_of(MADE)
    document["metadata"]["players"] = ["Al", "Bo", "Cy", "Di"]
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    player = Player()
    game = look(player, "open_file", data=upload(json.dumps(document))).press("Bo").filled_in()
    how = game.press("How did Bo play?").filled_in()
    assert how.all("Table")[0]["columns"] == ["Hand", "Bo", "The Expert"]
    assert how.press("How the Expert played hand 1").all("Grid")
    hand = game.press("Open hand 1")
    assert "dealt to fit" in hand.text
    assert "does not show enough" in hand.press(moves_of(hand)[2]).text
    hand.press(moves_of(hand)[5]).press("Play from here")
    assert player.state.playthrough.hand.actions[3:] == MADE.actions[3:5]
    assert player.scene["pause"] is None


def test_a_game_of_several_people_is_looked_back_on_for_each():
    game = position("pass, pass, pass, pass, pass, call C", deal=SURE_THING)
    game = played_out(replace(game, people=(0, 1), names=("Ann", "Ben", "Walter", "June")))
    player = Player(save_of(game))
    anns = look(player, "look_back")
    bens = anns.press("Ben")
    assert "you passed on hearts Going alone" in anns.text
    assert bens.text.startswith("You and June 2, Ann and Walter 0")
    assert moves_of(bens.press("Open hand 1"))[0]["label"] == "Ann passes."
    assert "no person sat" in player.send("look_back", seat=2)["error"].lower()


@pytest.mark.parametrize(
    ("command", "fields", "cause"),
    [
        ("look_back", {"move": 99}, "no move 100"),
        ("play_from_here", {"move": 99}, "no move 100"),
        ("play_from_here", {"move": 0, "action": "play AS"}, "not one of the choices"),
        ("why_not_then", {"move": 0, "action": "call S"}, "not one of the choices"),
    ],
)
def test_what_cannot_be_looked_at_names_the_cause(command, fields, cause):
    assert cause in Player(save_for("hand_over")).send(command, **FIRST, **fields)["error"]


def test_the_guided_hand_teaches_nothing_that_look_back_would_call_costly():
    player = Player(save_for("lesson"))
    while not player.scene["result"]:
        player.follow_hint()
    assert "No mistakes" in look(player, "look_back").filled_in().text
