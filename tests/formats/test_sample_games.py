"""Real games by other people, and the format's own schema."""

import json
from random import Random

import jsonschema
import pytest

from euchre.coach.again import completed
from euchre.coach.review import decisions
from euchre.formats.egn.reader import read_game
from euchre.formats.egn.writer import write_game
from euchre.words.review import remark_on
from euchre.words.story import transcript
from euchre.words.voice import Voice
from support.hands import random_house_rules
from support.records import SAMPLES, random_game

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="EUCHRE_SAMPLES names no folder")
GAMES = sorted(SAMPLES.glob("games/*.egn"))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.name)
def test_a_real_game_replays_to_its_known_result(path):
    expected = json.loads((SAMPLES / "games" / "expected.json").read_text("utf-8"))[path.name]
    game = read_game(path.read_bytes())
    assert [hand.points and list(hand.points) for hand in game.hands] == expected["points"]
    assert (game.score and list(game.score)) == expected.get("final_score")
    places = ("hand", "kind", "trick", "play", "seat")
    assert [tuple(getattr(problem, key) for key in places) for problem in game.problems] == [
        tuple(map(problem.get, places)) for problem in expected.get("problems", [])
    ]


@pytest.mark.slow
@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.name)
def test_the_last_hand_of_a_real_game_can_be_reviewed(path):
    game = read_game(path.read_bytes())
    hand = game.hands[-1]
    assert all(name in transcript(hand, Voice.for_file(game.names)) for name in game.names)
    for move in decisions(hand):
        assert remark_on(hand, move, Voice.for_file(game.names)).text
    assert completed(hand).table.moves == hand.table.moves


def test_what_we_write_is_valid_under_the_schema():
    validator = jsonschema.Draft7Validator(
        json.loads((SAMPLES / "egn-schema-v1.json").read_text("utf-8"))
    )
    for seed in range(25):
        game = random_game(seed, random_house_rules(Random(seed)))
        validator.validate(json.loads(write_game(game)))
