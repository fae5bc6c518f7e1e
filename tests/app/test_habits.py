"""Habits, the rating and luck. Nothing here rests on a close call by the Expert."""

import json
from dataclasses import replace
from random import Random

import pytest

from euchre.app.features.keeping.stand_in import StandIn
from euchre.app.features.stats.skill import standing, trend_fold
from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.playthrough import Mark, Notes, Playthrough
from euchre.app.model.statistics import Statistics
from euchre.app.storage.shelf import GAMES
from euchre.app.teaching.habits import Instance, Leaning, Topic, habits_in, topic_of
from euchre.app.teaching.skill import RATINGS, Yardstick, yardstick
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.ideas import Idea
from euchre.game.actions import parse_action
from euchre.game.rules import Rules
from euchre.game.seats import Role, team_of
from euchre.referee.game import Game
from euchre.ui import parts
from euchre.words import luck
from support.history import Regular, Storage
from support.saves import SURE_THING, Player, played_out, position, save_for, save_of
from support.screens import Shown, look


def mistake(action, best, idea=None, role=Role.SECOND_SEAT):
    mark = Mark(0, 400, costly=True, best=parse_action(best), idea=idea)
    return Mistake(0, role, parse_action(action), mark)


@pytest.mark.parametrize(
    ("action", "best", "topic"),
    [
        ("pass", "alone H", Topic(Leaning.TIMID, Role.SECOND_SEAT)),
        ("call H", "pass", Topic(Leaning.BOLD, Role.SECOND_SEAT)),
        ("call H", "alone H", Topic(Leaning.SHY_OF_LONERS)),
        ("alone H", "call H", Topic(Leaning.RASH_LONERS)),
        ("call H", "call D", Topic(Idea.NEXT)),
        ("pass", "defend", Topic(Idea.NEXT)),
        ("play 9H", "play JH", Topic(Idea.NEXT)),
    ],
)
def test_a_mistake_is_a_leaning_in_the_bidding_or_else_goes_by_its_lesson(action, best, topic):
    assert topic_of(mistake(action, best, Idea.NEXT)) == topic


IDEAS = list(Idea)[:20]
SHARES = dict.fromkeys(IDEAS, 0.05)


def slips(ideas):
    return [Instance("", mistake("play 9H", "play JH", idea)) for idea in ideas]


@pytest.mark.parametrize("count", [10, 60, 200])
def test_slips_at_random_are_seldom_called_a_habit(count):
    chance = Random(count)
    alarms = sum(
        bool(habits_in([slips(chance.choices(IDEAS, k=count))], SHARES)) for _ in range(200)
    )
    assert alarms <= 10


def test_a_large_habit_does_not_hide_a_small_one_and_two_slips_are_none():
    found = habits_in([slips([IDEAS[0]] * 2000 + [IDEAS[1]] * 9 + IDEAS)], SHARES)
    assert [habit.topic.subject for habit in found] == IDEAS[:2]
    assert habits_in([slips([IDEAS[0]] * 2)], SHARES) == []


def light_calls(game, counts):
    roles = [role for role, count in zip(Role, counts, strict=True) for _ in range(count)]
    return [Instance(game, mistake("call H", "pass", role=role)) for role in roles]


@pytest.mark.parametrize(
    ("counts", "role"),
    [((8, 6, 6, 2), None), ((40, 0, 30, 0), None), ((1, 0, 20, 1), Role.THIRD_SEAT)],
)
def test_a_leaning_is_named_once_across_the_seats_or_in_one(counts, role):
    (habit,) = habits_in([light_calls("", counts)], yardstick().shares)
    assert habit.topic == Topic(Leaning.BOLD, role)


@pytest.mark.parametrize(
    ("ages", "games"),
    [((30, 55, 90, 95), [100]), (range(20, 100), []), (range(10), [100])],
    ids=["mild", "mended", "new"],
)
def test_older_games_show_a_mild_habit_but_not_one_that_is_mended(ages, games):
    played = [light_calls(age, (0, 0, 0, age in ages)) for age in range(100)]
    assert [habit.games for habit in habits_in(played, yardstick().shares)] == games


def missed_calls(games, **notes):
    """Each game is one hand in which the player passed in second seat, with five trumps."""
    played = played_out(position("pass, pass, call H", dealer=2, deal=SURE_THING, score=(9, 9)))
    slip = Mark(1, 900, costly=True, best=parse_action("call H"), idea=Idea.WHO_GETS_THE_CARD)
    text = str(PastGame.of("counted", replace(played, notes=(Notes(marks=(slip,), **notes),))))
    return Regular(storage=Storage({f"{GAMES}{n:07}:{n}": text for n in range(games)}))


def test_a_habit_is_named_in_plain_words_with_its_hands_and_its_lesson():
    stats = look(missed_calls(30), "stats").press("How am I playing?")
    said = "You pass too often in second seat: 30 good calls missed in your last 30 games."
    assert stats.one("Practise this next", "Section")["parts"][0]["words"] == said
    assert ["Calling", "20", "18.0"] in stats.rows
    assert stats.one("Lesson: Who gets the card")["act"]["idea"] == "who_gets_the_card"
    hands = stats.press("Show the hands")
    decision = hands.press(hands.all("Item")[19])
    assert any(row[0].startswith("Pass Chosen") for row in decision.rows)


@pytest.mark.parametrize("aid", [{"hinted": (1,)}, {"taken_back_to": 1}], ids=["hint", "take-back"])
def test_an_aided_choice_is_no_part_of_a_habit(aid):
    assert "no costly choice" in look(missed_calls(20, **aid), "how_am_i_playing").text


def test_with_no_habit_the_costliest_part_of_the_game_is_next_to_practise():
    shown = look(missed_calls(2), "how_am_i_playing")
    assert "Calling. That is where most of your points went in your last 2 games." in shown.text
    assert "A mild one can take 100 games to show." in shown.text
    assert shown.one("Practise this")["act"] == {"command": "drill", "on": "calling"}


def test_a_games_cost_leaves_out_what_followed_a_hint_or_a_take_back():
    marks = (*(Mark(move, 10) for move in range(10)), Mark(10, 900), Mark(12, 900), Mark(14, 900))
    aided = position().noted(Notes(marks=marks, hinted=(10,), taken_back_to=12))
    assert aided.cost == 10
    assert aided.noted(aided.note._replace(taken_back_to=9)).cost is None


def test_a_hint_is_remembered_through_a_reload_and_leaves_the_table_as_it_was():
    player = Player(save_for("lead"))
    rev = player.scene["rev"]
    assert player.send("hint")["scene"]["rev"] == rev
    player = Player(player.save)
    player.step()
    assert json.loads(player.save)["game"]["hands"][0]["hinted"] == [2]


def test_the_rating_runs_between_the_measured_levels():
    scale = Yardstick({"easy": 60, "normal": 20, "expert": 0}, {})
    costs = (0, 10, 20, 40, 60, 90, 120, 999)
    assert [scale.rating(cost) for cost in costs] == [100, 85, 70, 51, 40, 27, 20, 3]
    assert [scale.level(cost) for cost in (9, 11, 33, 37)] == ["expert", "normal", "normal", "easy"]
    measured = yardstick()
    assert {level: measured.rating(cost) for level, cost in measured.costs.items()} == RATINGS


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        ((), "too soon to say. A few games prove little. Finish 10 games"),
        ((999,) * 9, "Finish 1 more game,"),
        ((0,) * 10, "a strong game. Your last 10 games put you between 95 and 100"),
        ((10, 30) * 5, "a sound game. Your last 10 games put you between 60 and 85"),
        ((10, 30) * 10, "a sound game. Your last 20 games put you between 60 and 80"),
        ((50, 70) * 5, "plenty still to gain. Your last 10 games put you between 35 and 45"),
        (
            (999,) * 10,
            "finding your feet, and every game helps. Your last 10 games put you under 5",
        ),
    ],
)
def test_a_rating_waits_for_ten_games_and_is_then_a_range(costs, words, monkeypatch):
    scale = Yardstick({"easy": 60, "normal": 20, "expert": 0}, {})
    monkeypatch.setattr("euchre.app.features.stats.skill.yardstick", lambda: scale)
    shown = Shown(None, {"screen": parts.to_json(standing(costs))})
    assert words in shown.text
    assert bool(shown.all("Scale")) == (len(costs) >= 10)


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        ((60, 70) * 5 + (10, 20) * 5, "Improving: "),
        ((10, 20) * 5 + (60, 70) * 5, "Slipping: "),
        ((10, 70) * 5 + (5, 60) * 5, "Steady, as far as these games can show"),
    ],
)
def test_a_trend_needs_two_runs_of_ten_games(costs, words):
    assert words in Shown(None, {"screen": parts.to_json(trend_fold(costs))}).text
    assert trend_fold(costs[1:]) is None


@pytest.mark.parametrize(
    "rules", [Rules(target=5), Rules(hands=8, farmers_hand=True)], ids=["to five", "eight hands"]
)
def test_walter_in_the_seat_of_a_player_just_like_him_plays_the_same_game(rules):
    def anyone(view):
        return choose(view, Level.EASY if team_of(view.seat) else Level.EXPERT)

    game = Game.start(7, rules).played_out(anyone)
    notes = (Notes(opponents=Level.EASY),) * len(game.hands)
    stand_in = StandIn.start(Playthrough(game, notes))
    while not stand_in.done:
        stand_in = stand_in.further()
    assert (stand_in.hands, stand_in.points) == (game.hands, game.score)


def test_a_pass_with_five_sure_tricks_is_set_beside_walters_call():
    passed = "pass, " * 7 + "call S"
    player = Regular(save_of(position(passed, deal=SURE_THING, score=(5, 9))))
    player.play_game()
    stats = look(player, "how_am_i_playing")
    assert ["First seat", "0 made 0 euchred 0 alone", "1 made 0 euchred 1 alone"] in stats.rows
    assert "With Walter in your seat it would have finished 4 points ahead" in stats.text


def test_calls_are_counted_by_seat():
    made = played_out(position("alone H, discard 9S", deal=SURE_THING)).hand
    euchred = played_out(position("pass, " * 5 + "call C", deal=SURE_THING, dealer=2)).hand
    after = Statistics().with_comparison([made, euchred], [made], 0)
    assert (after.own.made, after.own.euchred) == ((1, 0, 0, 0), (0, 1, 0, 0))
    assert (after.own.alone, after.own.points, after.gap_squares) == ((1, 0, 0, 0), (4, 2), 4)


@pytest.mark.parametrize(
    ("gaps", "words"),
    [
        ([-6] * 9, "too few to tell"),
        ([0] * 10, "matched Bo"),
        ([4, -6] * 10, "about 46 points, so these games do not show"),
        ([1, -5] * 10, "more than luck: you are about 2.0 points a game behind Bo"),
    ],
)
def test_many_games_say_no_more_than_they_can(gaps, words):
    assert words in luck.over_many(len(gaps), sum(gaps), 0, sum(gap**2 for gap in gaps), "Bo")[1]
