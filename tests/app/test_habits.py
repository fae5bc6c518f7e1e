"""Habits, the rating and luck. Nothing here rests on a close call by the Expert."""

import json
from dataclasses import replace
from random import Random

import pytest

from euchre.app.features.keeping.stand_in import StandIn
from euchre.app.features.stats.skill import skill_section
from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.playthrough import Mark, Notes, Playthrough
from euchre.app.model.statistics import Statistics
from euchre.app.storage.shelf import GAMES
from euchre.app.teaching.habits import Instance, Leaning, Topic, habits_in, topic_of
from euchre.app.teaching.skill import RATINGS, Yardstick, trend_of, yardstick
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


@pytest.mark.parametrize("count", [10, 60, 300])
def test_slips_at_random_are_seldom_called_a_habit(count):
    chance = Random(count)
    alarms = sum(bool(habits_in(slips(chance.choices(IDEAS, k=count)), SHARES)) for _ in range(200))
    assert alarms <= 10


def test_a_large_habit_does_not_hide_a_small_one_and_two_slips_are_none():
    found = habits_in(slips([IDEAS[0]] * 100 + [IDEAS[1]] * 9 + IDEAS), SHARES)
    assert [habit.topic.subject for habit in found] == IDEAS[:2]
    assert habits_in(slips([IDEAS[0]] * 2), SHARES) == []


def missed_calls(games, **notes):
    """Each game is one hand in which the player passed in second seat, with five trumps."""
    played = played_out(position("pass, pass, call H", dealer=2, deal=SURE_THING, score=(9, 9)))
    slip = Mark(1, 900, costly=True, best=parse_action("call H"), idea=Idea.WHO_GETS_THE_CARD)
    text = str(PastGame.of("counted", replace(played, notes=(Notes(marks=(slip,), **notes),))))
    return Regular(storage=Storage({f"{GAMES}{n:07}:{n}": text for n in range(games)}))


def test_a_habit_is_named_in_plain_words_with_its_hands_and_its_lesson():
    stats = look(missed_calls(30), "how_am_i_playing")
    (named,) = stats.all("Item")
    said = "You pass too often in second seat: 20 good calls missed in your last 20 games."
    assert named["words"] == said
    assert ["Calling", "20", "18.0"] in stats.rows
    assert stats.one("Lesson: Who gets the card")["act"]["idea"] == "who_gets_the_card"
    hands = stats.press("Show the hands")
    review = hands.press(hands.all("Item")[19])
    assert [item["words"] for item in review.all("Item") if item["current"]] == ["You pass."]


@pytest.mark.parametrize("aid", [{"hinted": (1,)}, {"taken_back_to": 1}], ids=["hint", "take-back"])
def test_an_aided_choice_is_no_part_of_a_habit(aid):
    assert "No habit to mend" in look(missed_calls(20, **aid), "how_am_i_playing").text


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


def test_the_rating_runs_straight_between_the_measured_levels():
    scale = Yardstick({"easy": 60, "normal": 20, "expert": 0}, {})
    costs = (0, 10, 20, 40, 60, 90, 120, 999)
    assert [scale.rating(cost) for cost in costs] == [100, 85, 70, 55, 40, 20, 0, 0]
    assert [scale.level(cost) for cost in (9, 11, 39, 41)] == ["expert", "normal", "normal", "easy"]
    measured = yardstick()
    assert {level: measured.rating(cost) for level, cost in measured.costs.items()} == RATINGS


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        ((), "Finish a game"),
        ((0, 0), "100 out of 100, which is nearest to the Expert level. That is from your last 2"),
        ((999,), "0 out of 100, which is below the Easy level"),
        ((60, 70, 65, 55, 60, 10, 20, 15, 5, 10), "Improving: "),
        ((10, 20, 15, 5, 10, 60, 70, 65, 55, 60), "Slipping: "),
        ((10, 70, 15, 65, 30, 60, 5, 20, 50, 10), "Steady, as far as these games can show"),
    ],
)
def test_the_rating_and_its_trend_are_told(costs, words):
    shown = Shown(None, {"screen": parts.to_json(skill_section(costs, costs))})
    assert words in shown.text
    assert bool(shown.all("Chart")) == bool(trend_of(costs))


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
        ([0] * 10, "matched him"),
        ([4, -6] * 10, "about 46 points, so these games do not show"),
        ([1, -5] * 10, "more than luck: you are about 2.0 points a game behind him"),
    ],
)
def test_many_games_say_no_more_than_they_can(gaps, words):
    assert words in luck.over_many(len(gaps), sum(gaps), 0, sum(gap**2 for gap in gaps))[1]
