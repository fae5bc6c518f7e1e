"""A file however it was saved, and files that are not games at all."""

import contextlib
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.coach.review import decisions
from euchre.formats.egn.reader import MAX_BYTES, read_game
from euchre.formats.egn.writer import write_game
from euchre.formats.text import plain_text
from euchre.game.errors import MalformedError
from euchre.game.rules import STANDARD, Rules
from euchre.words.review import remark_on
from euchre.words.story import transcript
from euchre.words.voice import Voice
from support.hands import random_house_course
from support.records import MADE, document_of, file_of, random_game

GAME = random_game(3, STANDARD)
TEXT = write_game(GAME)


def essentials(game):
    hands = [(h.table, h.dealt, set(h.kitty), h.discard, h.score) for h in game.hands]
    return game.rules, game.score, game.problems, hands


def test_a_rule_that_the_format_lacks_goes_in_the_description():
    game = random_game(1, Rules(keep_up_card=True, must_hold_trump=True))
    description = json.loads(write_game(game))["metadata"]["description"]
    assert "may not discard the card just picked up" in description
    assert "must already hold a card printed in that suit" in description


def respelled(spell):
    return re.sub(r'"([9TJQKA])([cdhs])"', lambda m: f'"{spell(m[1], m[2])}"', TEXT).encode()


SAVED = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "old mac": TEXT.replace("\n", "\r").encode(),
    "ansi": TEXT.encode("cp1252"),
    "padded": f"\n\n  {TEXT}\n\x1a".encode(),
    "upper case": TEXT.upper().replace("TRUE", "true").replace("FALSE", "false").encode(),
    "lower case": TEXT.lower().encode(),
    "snake case": TEXT.replace("upCard", "up_card").replace("playerC", "player_c").encode(),
    "extra keys": TEXT.replace("{", '{"note": {"by": [1, null]},').encode(),
    "quoted numbers": re.sub(r'("dealer": )(\d)', r'\1"\2"', TEXT).encode(),
    "10H": respelled(lambda rank, suit: rank.replace("T", "10") + suit.upper()),
    "N for nine": respelled(lambda rank, suit: rank.replace("9", "N") + suit),
    "suit signs": respelled(lambda rank, suit: f" {rank}{'♣♦♥♠'['cdhs'.index(suit)]} "),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert essentials(read_game(data)) == essentials(GAME)


@pytest.mark.parametrize("field", ["players", "title", "description", "playAnnotations"])
def test_a_file_in_an_older_encoding_opens_and_says_why_letters_are_lost(field):
    document = document_of(MADE)
    if field == "playAnnotations":
        document["deals"][0]["phases"][1][field] = {"0": ["Touché"]}
    else:
        document["metadata"][field] = ["Zoë"] if field == "players" else "Chez Zoë"
    text = json.dumps(document, ensure_ascii=False)
    game = read_game(text.encode("cp1252"))
    assert (game.score, [problem.kind for problem in game.problems]) == ((0, 1), ["wrong_encoding"])
    assert "not saved as UTF-8" in str(game.problems[0])
    assert read_game(text.encode()).problems == ()


HEADER = {"fileType": "Euchre Game Notation"}
REFUSED = {
    "over 2 MB": TEXT.encode().ljust(MAX_BYTES + 1),
    "empty": b"",
    "neither a recorded game": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "nor a Euchre backup": b'{"name": "a package"}',
    "is a backup": b'{"version": 1, "statistics": {"pla',
    "binary form": b"\x01\n\x14Euchre Game Notation\x12\x031.3",
    "match of several": file_of({"fileType": "Euchre Match Notation", "games": [HEADER]}),
    "each game": b"\x02\n\x15Euchre Match Notation\x12\x031.0",
    "nested": file_of(HEADER)[:-1] + b"[" * 1_000_000,
    "cut short": TEXT.encode()[:500],
    "thousands of digits": file_of(HEADER)[:-1] + b', "a": ' + b"9" * 5000 + b"}",
    "version": file_of(HEADER | {"version": "2.0", "deals": []}),
    "deals": file_of(HEADER),
    "101 hands": file_of(HEADER | {"deals": [{}] * 101}),
    "initialScore": file_of(HEADER | {"metadata": {"initialScore": [1]}, "deals": []}),
    "true or false": file_of(HEADER | {"metadata": {"ruleset": {"std": "maybe"}}, "deals": []}),
}


@pytest.mark.parametrize(("cause", "data"), REFUSED.items(), ids=REFUSED)
def test_what_is_not_a_game_is_refused_with_its_cause(cause, data):
    with pytest.raises(MalformedError, match=cause) as refused:
        read_game(data)
    assert "JSON" not in str(refused.value)


def test_names_and_comments_are_kept_as_text_without_control_codes():
    document = document_of(MADE)
    document["metadata"]["players"] = ["<b>Al</b>", {"name": "Bo\x1b[2J"}, "Cy", "Cy"]
    document["deals"][0]["phases"][1]["playAnnotations"] = {"4": ["[?] <i>Why\u202e</i>"]}
    game = read_game(file_of(document))
    assert game.names == ("<b>Al</b>", "Bo [2J", "Cy (2)", "Cy (3)")
    assert game.hands[0].comments == ((7, "Mistake. <i>Why </i>"),)


@given(st.text(st.characters(), max_size=80) | st.just('[\n "a",\n "b"\n]\ud800'))
def test_any_name_is_exported_as_text_within_the_formats_limit(name):
    game = replace(GAME, hands=(), names=(name, "Rosa", "Walter", "June"))
    written = json.loads(write_game(game).encode())["metadata"]["players"]
    assert written == [plain_text(name, 64), "Rosa", "Walter", "June"]


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


WORDS = ["Pass", "Order", "s", "h", "x", "n", "Qs", "Js", "9d", "Ah", "R", "L", "B", "Xx", "At", ""]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-30, 30) | st.floats() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


def review_or_refuse(data):
    with contextlib.suppress(MalformedError):
        game = read_game(data)
        for number, hand in enumerate(game.hands, start=1):
            if hand is None or hand.points is None:
                assert game.problems_of(number)
            if hand:
                assert transcript(hand, Voice.for_file(game.names))
                for move in decisions(hand)[-2:]:
                    assert remark_on(hand, move, Voice.for_file(game.names)).text


@pytest.mark.slow
@settings(max_examples=200)
@given(st.randoms(use_true_random=True), st.lists(VALUES, min_size=1, max_size=3), st.booleans())
def test_a_mangled_game_is_refused_or_reviewed_with_its_faults_named(chance, values, unlisted):
    document = document_of(MADE if chance.random() < 0.3 else random_house_course(chance)[-1])
    if unlisted and document["deals"]:
        del document["deals"][0]["initialState"]["playerCards"]
    for value in values:
        node, key = chance.choice(list(places(document)))
        if chance.random() < 0.3:
            del node[key]
        else:
            node[key] = value
    review_or_refuse(file_of(document))


@pytest.mark.slow
@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(0, 1000), st.integers(0, 4), st.binary(max_size=8))
def test_damaged_bytes_are_refused_or_reviewed(at, cut, patch):
    data = file_of(document_of(MADE))
    review_or_refuse(data[:at] + patch + data[at + cut :])
