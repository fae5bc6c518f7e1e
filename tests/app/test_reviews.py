"""Scores, the review of a hand, and the end of a game."""

import json

import pytest

from support.saves import SURE_THING, Player, played_out, position, save_for, save_of

FIRST = {"source": "game", "hand": 0}


def judged(player, ref=FIRST):
    review = player.send("review", **ref)["panel"]
    while review["progress"]["done"] < review["progress"]["total"]:
        review = player.send("judge", **ref)["panel"]
    return review


def test_the_score_sheet_has_each_hands_maker_suit_tricks_points_and_score():
    rows = Player(save_for("game_won")).send("scores")["panel"]["rows"]
    assert rows[1] == {
        "number": 2,
        "contract": {"maker": "Rosa", "suit": "H", "suitName": "Hearts", "alone": False},
        "tricks": [0, 5],
        "points": [0, 2],
        "score": [2, 2],
        "note": "March",
        "label": "Hand 2. Rosa made hearts trumps, and the team took 5 tricks. March. "
        "Score 2 to 2.",
        "review": {"source": "game", "hand": 1},
    }
    assert (len(rows), rows[-1]["score"]) == (7, [10, 4])


@pytest.mark.parametrize("phase", ["hand_over", "thrown_in"])
def test_every_step_of_a_review_shows_where_all_24_cards_are(phase):
    gone = set()
    for step in Player(save_for(phase)).send("review", **FIRST)["panel"]["steps"]:
        gone |= {card["id"] for card in step["trick"]["cards"]}
        lying = [card["id"] for cards in (*step["hands"], step["kitty"]) for card in cards]
        assert len(lying) + len(gone) == len({*lying, *gone}) == 24


def test_a_review_opens_unjudged_and_fills_in_one_decision_a_request():
    player = Player(save_for("hand_over"))
    review = player.send("review", **FIRST)["panel"]
    total = review["progress"]["total"]
    assert {step["seat"] for step in review["steps"] if step["judged"]} == {0}
    for done in range(total):
        assert sum(step["judgement"] is not None for step in review["steps"]) == done
        assert review["verdict"] is None
        review = player.send("judge", **FIRST)["panel"]
    assert review["progress"] == {"done": total, "total": total}
    assert review["verdict"]
    assert player.send("judge", **FIRST)["panel"] == review


def test_a_review_never_holds_up_play():
    player = Player(save_for("hand_over"))
    player.send("judge", **FIRST)
    player.step()
    player.step()
    assert player.send("judge", **FIRST)["panel"]["progress"]["done"] == 2


def test_passing_five_top_trumps_is_costly_and_is_remembered_at_the_end_of_the_game():
    match = position("pass, pass, pass, pass, pass, call C", deal=SURE_THING, score=(6, 9))
    player = Player(save_of(played_out(match)))
    moments = {each["title"]: each for each in player.scene["result"]["ending"]["moments"]}
    moment = moments["Hand 1: you passed on hearts"]
    assert moment["text"].startswith("Costly: going alone would have added about")
    judgement = judged(player, moment["review"])["steps"][moment["step"]]["judgement"]
    assert judgement["grade"] == "costly"
    assert "going alone" in judgement["text"].lower()


def test_why_gives_the_reason_for_any_move_of_the_other_three():
    player = Player(save_for("hand_over"))
    for place, step in enumerate(player.send("review", **FIRST)["panel"]["steps"]):
        assert step["canAskWhy"] == (step["seat"] in (1, 2, 3))
        if step["canAskWhy"]:
            assert player.send("why", step=place, **FIRST)["panel"]["steps"][place]["why"]
    assert player.send("why", step=0, **FIRST)["error"]


def test_a_review_carries_the_hand_as_text():
    transcript = Player(save_for("hand_over")).send("review", **FIRST)["panel"]["transcript"]
    assert "June deals" in transcript
    assert "Trick 5" in transcript


def test_a_deal_is_played_again_on_the_side_while_the_game_waits():
    player = Player(save_for("hand_over"))
    before, dealt = json.loads(player.save)["game"], Player(save_for("bid_one")).scene
    scene = player.send("replay", **FIRST)["scene"]
    assert (scene["hand"], scene["seats"]) == (dealt["hand"], dealt["seats"])
    player.play_hand()
    assert judged(player, player.scene["result"]["review"])["title"] == "Practice hand"
    assert "go back to your game" in player.send("next_hand")["error"]
    assert player.step()["scene"]["practice"] is None
    assert json.loads(player.save)["game"] == before


@pytest.mark.parametrize(("phase", "last"), [("game_won", 100), ("game_lost", 0)])
def test_the_end_of_a_game_charts_the_chance_of_winning_by_hand(phase, last):
    result = Player(save_for(phase)).scene["result"]
    chances = [point["value"] for point in result["ending"]["chances"]["points"]]
    assert result["next"]["label"] == "Play again"
    assert (len(chances), chances[-1]) == (8, last)
    assert 40 < chances[0] < 60
    assert (chances[1] > chances[0]) == (phase == "game_won")


def test_the_end_of_a_game_names_three_of_the_players_decisions():
    player = Player()
    player.play_game()
    moments = player.scene["result"]["ending"]["moments"]
    assert len(moments) == 3
    for moment in moments:
        step = judged(player, moment["review"])["steps"][moment["step"]]
        assert step["seat"] == 0
        assert (step["judgement"]["grade"] == "costly") == moment["text"].startswith("Costly")


def test_the_guided_hand_teaches_nothing_that_its_review_would_call_costly():
    player = Player(save_for("lesson"))
    while not player.scene["result"]:
        player.follow_hint()
    steps = judged(player, player.scene["result"]["review"])["steps"]
    grades = {step["judgement"]["grade"] for step in steps if step["judged"]}
    assert grades in ({"good"}, {"good", "close"})
