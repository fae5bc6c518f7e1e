"""Drills: by topic, on the player's own mistakes, and on a habit."""

import json
from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.activities.drill import ROUND, Round
from euchre.app.model.learning import INTERVALS, Learning
from euchre.app.teaching.disguise import from_seat, in_other_suits
from euchre.app.teaching.problems import Search, kinds_in
from euchre.app.teaching.topics import HARDEST, TOPICS, answer_kind, hardness, is_clear
from euchre.coach.ideas import Area
from euchre.coach.inquiry import advised, worths
from euchre.game.chance import Chance
from euchre.game.seats import Role
from support.history import TODAY, Regular, Storage, history_of, past_game
from support.learn import best, move, note_of, take_round, view_of, worst
from support.saves import Player, position, save_for
from support.screens import Shown, look, nodes


def driller(subject, save=None, storage=None):
    """One who answers too quickly for any search to end."""
    player = Regular(save, storage)
    player.waits = False
    assert not player.send("drill", on=subject)["error"]
    return player


def figures_of(player, reply):
    return {each["label"]: each["value"] for each in Shown(player, reply).all("Figure")}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_round_is_ten_different_clear_problems_on_its_topic(topic):
    player = driller(topic)
    views, reply = take_round(player)
    assert len(set(views)) == ROUND
    assert all(map(is_clear, views))
    assert sum(answer_kind(topic, view) is not None for view in views) == ROUND
    assert len(kinds_in(topic)) > 1
    assert figures_of(player, reply)["Right"] == "10 of 10"


@pytest.mark.slow
def test_the_answer_cannot_be_guessed_from_the_topic():
    # Left to themselves, most hands are a pass in third seat.
    player, kinds = driller(Role.THIRD_SEAT), Counter()
    for _ in range(4):
        views, reply = take_round(player)
        kinds.update(answer_kind(Role.THIRD_SEAT, view) for view in views)
        Shown(player, reply).press("Another round")
    assert min(kinds["pass"], kinds["call"]) >= 12


def test_problems_get_harder_with_right_answers_and_easier_with_wrong_ones():
    player = driller(Area.CALLING)
    views, reply = take_round(player)
    assert [hardness(views[0]), hardness(views[-1])] == [0, HARDEST]
    Shown(player, reply).press("Another round")
    views, reply = take_round(player, worst)
    assert [hardness(views[0]), hardness(views[-1])] == [HARDEST, 0]
    assert figures_of(player, reply) == {"Right": "0 of 10", "Level": "1 of 3"}
    assert Shown(player, reply).one("Ideas that you missed", "Items")["items"]


@pytest.mark.slow
def test_while_the_player_thinks_a_new_problem_is_found_in_real_play():
    player = Regular()
    player.send("drill", on=Area.CALLING)
    take_round(player)
    assert len(player.state.activity.round.used) <= ROUND // 2


def test_a_search_gives_up_in_the_end():
    search = Search(Area.CALLING, "no such kind", 0, "seed", moves=590)
    while not search.is_over:
        search = search.further()
    assert search.found is None


@pytest.mark.parametrize(("pick", "opening"), [(best, "Right."), (worst, "Not this time.")])
def test_the_answer_comes_at_once_and_a_reload_keeps_it(pick, opening):
    player = driller(Area.FOLLOWING)
    reply = move(player, pick(view_of(player)))
    assert note_of(player).startswith(opening)
    assert reply["events"][-1]["say"] == note_of(player)
    assert any("suggested" in card["look"] for card in player.scene["hand"]) == (pick is worst)
    assert Player(player.save).scene == player.scene
    assert "paused" not in json.dumps(
        [player.scene[key] for key in ("status", "summary", "paused")]
    )
    assert "first answer counts" in player.send("take_back")["error"]
    player.send("next_problem")
    assert player.send("next_problem")["ignored"]


def test_the_tricks_so_far_are_on_the_table_with_who_played_and_won():
    player = driller(Area.READING)
    table = player.state.playthrough.table
    rows = [it["cells"] for it in nodes(player.scene["note"]["parts"]) if it["kind"] == "Row"]
    assert len(rows) == len(table.tricks) >= 2
    for (_, *cells), trick in zip(rows, table.tricks, strict=True):
        assert [cell[0]["card"] for cell in cells] == [str(card) for _, card in sorted(trick)]
        assert [cell[0]["card"] for cell in cells if cell[1:]] == [str(table.winning(trick).card)]


@pytest.mark.parametrize("pick", [best, worst])
def test_an_answer_offers_the_table_of_choices_and_why_not(pick):
    player = driller(Area.CALLING)
    move(player, pick(view_of(player)))
    offer = player.scene["note"]["parts"][-1]["buttons"][-1]
    odds = look(player, **offer["act"])
    rows = odds.one("Choices", "Table")["rows"]
    (chosen,) = (row for row in rows if "Chosen" in json.dumps(row))
    assert chosen["marked"] == (pick is best)
    assert odds.press(chosen)["title"].startswith("Why this" if pick is best else "Why not")


def test_a_drill_leaves_the_game_and_the_statistics_alone():
    before = Player(save_for("follow"))
    player = driller(Area.LEADING, save_for("follow"))
    _, reply = take_round(player)
    Shown(player, reply).press("Back to your game")
    assert player.scene | {"rev": 0} == before.scene
    assert (player.main, player.state.statistics) == (
        before.main,
        before.state.statistics,
    )


@pytest.mark.parametrize("seed", "abc")
def test_a_hand_is_worth_the_same_from_another_seat_and_in_other_suits(seed):
    hand = position("call H, discard QS, play JH", score=(7, 2)).hand
    other = in_other_suits(from_seat(hand, 1), Chance(seed))
    assert other.table.turn == 0
    assert other.table.up.suit is not hand.table.up.suit
    assert sorted(worths(other.view(0)).values()) == sorted(worths(hand.view(1)).values())


def mistakes_row(player):
    return look(player, "drills").all("Item")[0]


@pytest.mark.slow
def test_a_mistake_comes_back_in_other_suits_at_growing_intervals_until_it_is_learned():
    player = Regular(storage=Storage(history_of(1)))
    player.waits = False
    hands = past_game(0).playthrough().game.hands
    start, asked_on = date.fromisoformat(TODAY), []
    for day in range(sum(INTERVALS) + 3):
        player.today = (start + timedelta(day)).isoformat()
        while "act" in (row := mistakes_row(player)):
            player.send(**row["act"])
            own = player.state.activity.round.own
            views, _ = take_round(player)
            assert len(views) == ROUND
            for view, mistake in zip(views, own, strict=True):
                if mistake:
                    original = hands[int(mistake.split("/")[1])].view(0)
                    assert view.table.up.rank is original.table.up.rank
                    assert view.table.up.suit is not original.table.up.suit
            asked_on.append(day)
    assert sorted(set(asked_on)) == [0, 1, 4, 11]
    assert "learned them all" in look(player, "drills").text


def test_a_mistake_that_is_made_again_stays_due():
    player = driller("mistakes", storage=Storage(history_of(1)))
    due = mistakes_row(player)["badge"]
    take_round(player, worst)
    assert mistakes_row(player)["badge"] == due


def test_with_no_past_games_there_are_no_mistakes_to_drill():
    player = Regular()
    assert "None yet" in look(player, "drills").text
    assert "none of your mistakes" in player.send("drill", on="mistakes")["error"].lower()


def test_each_habit_can_be_practised():
    player = Regular(storage=Storage(history_of(20, kinds=2)))
    player.waits = False
    stats = look(player, "how_am_i_playing")
    buttons = [each for each in stats.all("Button") if each["label"] == "Practise this"]
    assert len(buttons) > 1
    for button in buttons:
        stats.press(button)
        own = player.state.activity.round.own
        assert 0 < sum(map(bool, own)) <= ROUND // 2
        assert advised(view_of(player))


JUNK = st.none() | st.integers(-1, 99) | st.text("pas 9H/") | st.lists(st.integers() | st.text("a"))


@settings(max_examples=20)
@given(st.sampled_from([*Learning._fields, *Round._fields]), JUNK)
def test_damaged_progress_stops_no_drill(key, junk):
    player = driller(Area.CALLING)
    move(player, best(view_of(player)))
    save = json.loads(player.save)
    (save["learning"] if key in Learning._fields else save["side"][0]["round"])[key] = junk
    player = Regular(json.dumps(save))
    player.waits = False
    player.step()
    assert not any(player.send(name)["error"] for name in ("learn", "drills"))
