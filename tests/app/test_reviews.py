"""Scores, the review of a hand, and the end of a game."""

import json

import pytest

from support.saves import SURE_THING, Player, played_out, position, save_for, save_of
from support.screens import detail_of, grades_of, look, moves_of

FIRST = {"source": "counted", "hand": 0}


def test_the_score_sheet_has_each_hands_maker_suit_tricks_points_and_score():
    rows = look(Player(save_for("game_won")), "scores").rows
    assert rows[1] == ["2 Hearts Rosa March", "2 0 tricks", "2 +2 5 tricks"]
    assert (len(rows), rows[-1][1:]) == (7, ["10 +2 5 tricks", "4 0 tricks"])


@pytest.mark.parametrize("phase", ["hand_over", "thrown_in"])
def test_every_step_of_a_review_shows_where_all_24_cards_are(phase):
    gone, review = set(), look(Player(save_for(phase)), "review", **FIRST)
    for move in moves_of(review):
        holdings = review.press(move).all("Holding")
        gone |= {holding["played"]["id"] for holding in holdings if "played" in holding}
        lying = [face["id"] for holding in holdings for face in holding["faces"]]
        assert len(lying) + len(gone) == len({*lying, *gone}) == 24


def test_a_review_opens_unjudged_and_fills_in_one_decision_a_request_while_play_goes_on():
    player = Player(save_for("hand_over"))
    review = look(player, "review", **FIRST)
    judged = [move["words"].split()[0] for move in moves_of(review) if "badge" in move]
    assert set(judged) == {"You"}
    for done in range(len(judged)):
        assert grades_of(review).count("Judging") == len(judged) - done
        assert review.all("Progress")[0]["done"] == done
        player.step()
        review = look(player, **review["more"])
    assert (review["more"], review.all("Progress")) == (None, [])
    assert look(player, "judge", **FIRST).screen == review.screen


def test_a_costly_hand_is_marked_in_scores_and_its_review_opens_at_the_first_mistake():
    game = position("pass, pass, pass, pass, pass, call C", deal=SURE_THING, score=(6, 9))
    player = Player(save_of(played_out(game)))
    sheet = look(player, "scores")
    assert sheet.rows[0][0].endswith("Costly")
    review = sheet.press("Review hand 1")
    assert [move["current"] for move in moves_of(review)].index(True) == 1
    review = look(player, **review["more"])
    assert grades_of(review)[1] == "Costly"
    assert "going alone" in detail_of(review).lower()
    summary = look(player, "summary")
    assert "you passed on hearts Costly: going alone would have added about" in summary.text


def test_why_gives_the_reason_for_any_move_of_the_other_three():
    player = Player(save_for("hand_over"))
    review = look(player, "review", **FIRST)
    for move in moves_of(review)[1:]:
        shown = review.press(move)
        offered = any(button["label"] == "Why?" for button in shown.all("Button"))
        assert offered != move["words"].startswith("You")
        if offered:
            assert detail_of(shown.press("Why?"))
    assert player.send("why", step=0, **FIRST)["error"]


def test_a_review_carries_the_hand_as_text():
    copy = look(Player(save_for("hand_over")), "review", **FIRST).one("Copy as text")["act"]
    assert "June deals" in copy["text"]
    assert "Trick 5" in copy["text"]


def test_a_deal_is_played_again_on_the_side_while_the_game_waits():
    player = Player(save_for("hand_over"))
    before, dealt = json.loads(player.save)["game"], Player(save_for("bid_one")).scene
    scene = player.send("replay", **FIRST)["scene"]
    assert (scene["hand"], scene["seats"]) == (dealt["hand"], dealt["seats"])
    player.play_hand()
    assert look(player, "review", source="replay", hand=0)["title"] == "Review: Practice hand"
    assert "go back to your game" in player.send("next_hand")["error"]
    assert player.step()["scene"]["note"] is None
    assert json.loads(player.save)["game"] == before


@pytest.mark.parametrize(("phase", "last"), [("game_won", 1), ("game_lost", 0)])
def test_the_end_of_a_game_charts_the_chance_of_winning_by_hand(phase, last):
    chart = look(Player(save_for(phase)), "summary").all("Chart")[0]
    chances = [point["place"] for point in chart["points"]]
    assert (len(chances), chances[-1]) == (8, last)
    assert 0.4 < chances[0] < 0.6
    assert (chances[1] > chances[0]) == (phase == "game_won")


def test_the_end_of_a_game_names_three_of_the_players_decisions():
    player = Player()
    player.play_game()
    summary = look(player, "summary")
    moments = [item for item in summary.all("Item") if "act" in item]
    assert len(moments) == 3
    for moment in moments:
        move = moves_of(summary.press(moment).filled_in())[moment["act"]["step"]]
        assert move["current"]
        assert move["words"].startswith("You")
        assert (move["badge"]["text"] == "Costly") == moment["words"][-1].startswith("Costly")


def test_the_guided_hand_teaches_nothing_that_its_review_would_call_costly():
    player = Player(save_for("lesson"))
    while not player.scene["result"]:
        player.follow_hint()
    grades = set(grades_of(look(player, "review", hand=0).filled_in()))
    assert grades - {"Close"} == {"Good", None}
