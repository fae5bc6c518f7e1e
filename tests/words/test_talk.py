import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.rules import RULE_SETS, STANDARD
from euchre.referee.game import Game
from euchre.words.talk.chooser import CHARACTERS, chatted, digest
from euchre.words.talk.memory import Memory
from euchre.words.talk.moment import Moment
from euchre.words.talk.occasions import Occasion, openings
from support.hands import written

COMPUTERS = (1, 2, 3)
LINES = [line for lines in CHARACTERS.values() for some in lines.values() for line in some]
ENDINGS = {Occasion.WON, Occasion.LOST, Occasion.CLOSE_GAME, Occasion.DRAWN}
BARNS = {Occasion.OUR_BARN, Occasion.THEIR_BARN, Occasion.BOTH_IN_THE_BARN}
SOME_RULES = [STANDARD, *RULE_SETS.values(), replace(STANDARD, target=15)]


@cache
def evening():
    """Every moment of each of twelve games."""
    games = []
    for number, rules in enumerate(SOME_RULES * 2):
        course = [Game.start(number, rules)]
        while not (game := course[-1]).result:
            view = game.hand.view_on_turn
            course.append(
                game.after(choose(view, Level.NORMAL)) if view.legal else game.next_hand()
            )
        games.append([Moment.of(each.hands) for each in course])
    return games


def talk_of(games, computers=COMPUTERS):
    memory = Memory()
    for moments in games:
        said = []
        for moment in moments:
            before, memory = memory, chatted(memory, moment, computers)
            if memory != before:
                assert memory.last.lingers(moment)
                assert chatted(memory, moment, computers) == memory
                said.append((moment, memory.last))
        yield said


def occasions_at(hand, *earlier):
    moment = Moment(hand.table, (*earlier, hand.score), len(earlier))
    return {(cue.occasion, cue.speaker) for each in openings(moment) for cue in each.cues}


def test_there_are_over_200_short_lines_and_each_character_has_some_for_every_occasion():
    assert len(set(map(digest, LINES))) == len(LINES) > 200
    assert max(len(line.format(name="x" * 12)) for line in LINES) <= 56
    for lines in CHARACTERS.values():
        assert set(lines) == set(Occasion)
        for once_a_game in (*ENDINGS, *BARNS, Occasion.GREETING):
            assert len(lines[once_a_game]) >= 3


def test_no_line_assumes_a_name_a_sex_or_a_score_or_gives_advice():
    barred = (
        r"\d|\b(he|she|his|her|him|sir|madam|lad(y|ies)|wife|husband|Walter|Rosa|June|nine|"
        r"should(n’t)? have (led|played|called|passed)|mistake|lead|clubs|diamonds|hearts|spades)\b"
    )
    assert [line for line in LINES if re.search(barred, line, re.IGNORECASE)] == []
    assert [line for line in LINES if "{" in line.replace(", {name}", "")] == []


@pytest.mark.parametrize("computers", [COMPUTERS, (1,), (2,), (1, 3)])
def test_a_hand_has_one_line_at_most_and_none_comes_twice_in_three_games(computers):
    games = list(talk_of(evening() * 3, computers))
    for said in games:
        *during, (end, last_word) = said
        assert said[0][1].occasion == Occasion.GREETING
        assert end.result
        assert last_word.occasion in ENDINGS
        assert max(Counter(len(moment.scores) for moment, _ in during).values()) == 1
        assert {remark.speaker for _, remark in said} <= set(computers)
    for first in range(len(games)):
        lines = [remark.line for said in games[first : first + 3] for _, remark in said]
        assert len(set(lines)) == len(lines)


def test_the_table_is_neither_silent_nor_noisy():
    hands = sum(len(moments[-1].scores) for moments in evening())
    assert 0.5 < sum(map(len, talk_of(evening()))) / hands < 0.9


def test_people_say_nothing():
    assert not any(talk_of(evening()[:2], computers=(0,)))


def test_the_barn_is_one_short_of_the_target_and_a_game_of_eight_hands_has_none():
    barns = [m for said in talk_of(evening()) for m, remark in said if remark.occasion in BARNS]
    assert {m.table.variant.target - max(m.score) for m in barns} == {1}
    assert len({m.table.variant.target for m in barns}) > 1


def test_a_comeback_is_from_four_behind_and_is_remarked_on_once():
    level = written("", "9H", score=(5, 5))
    assert (Occasion.OUR_COMEBACK, 2) in occasions_at(level, (1, 5), (3, 5))
    assert (Occasion.THEIR_COMEBACK, 1) in occasions_at(level, (1, 5), (3, 5))
    assert (Occasion.OUR_COMEBACK, 2) not in occasions_at(level, (2, 5), (3, 5))
    assert (Occasion.OUR_COMEBACK, 2) not in occasions_at(level, (0, 4), (4, 4), (4, 5))


def test_the_dealer_who_turns_a_bower_down_leaves_the_remark_to_the_others():
    passes = "pass, pass, pass, pass"
    assert occasions_at(written("", "JH", passes)) == {(Occasion.BOWER_DOWN, s) for s in (0, 1, 2)}
    assert occasions_at(written("", "QH", passes)) == set()


def test_a_name_is_said_as_it_is_written_and_a_seat_without_one_is_not_named():
    (_, remark), *_ = next(talk_of(evening()))
    thanks = remark._replace(line="Much obliged, {name}.")
    assert thanks.worded("{0} \\1") == "Much obliged, {0} \\1."
    assert thanks.worded(None) == "Much obliged."
