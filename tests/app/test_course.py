"""The course, and the coach at your elbow."""

import json
import re
from dataclasses import replace

import pytest

from euchre.app.storage.writer import write_save
from euchre.app.table.choices import command_for
from euchre.app.teaching.basics import BASICS
from euchre.app.teaching.course import LESSONS, place_of
from euchre.app.teaching.script import actions_in, named
from euchre.bots.calibration import noise
from euchre.coach.ideas import Area, Idea
from euchre.coach.inquiry import advised, closeness, worths
from euchre.coach.judging import Verdict, judge
from euchre.game.actions import PASS, Call
from euchre.game.cards import HEARTS
from euchre.words.voice import Voice
from support.learn import best, move, note_of, take_basics, take_lesson, view_of, worst
from support.saves import SURE_THING, Player, passes, position, save_for, save_of, words_of
from support.screens import Shown, look, nodes

KEYS = [lesson.key for lesson in LESSONS]


def taught(lesson):
    """Each decision that it teaches, as the player sees it, with the moves that it accepts."""
    for exercise in lesson.exercises:
        hand = exercise.start
        for step in exercise.steps:
            assert hand.table.turn == 0
            yield hand.view(0), (answers := actions_in(step.answers))
            hand = hand.after_all((answers[0], *actions_in(step.replies)))


@pytest.mark.parametrize("lesson", LESSONS, ids=KEYS)
def test_the_expert_agrees_with_every_move_that_is_taught(lesson):
    for view, answers in taught(lesson):
        assert all(judge(view, answer).verdict is not Verdict.COSTLY for answer in answers), answers
        # The first lesson says what to play, also where nothing hangs on it.
        if lesson is not LESSONS[0]:
            worth = worths(view)
            assert advised(view) in answers
            for refused in set(view.legal) - set(answers):
                # A call that is bound to be euchred is little worse alone.
                is_twin = isinstance(refused, Call) and Call(refused.suit) in answers
                lead = worth[advised(view)] - worth[refused]
                assert lead > (closeness(view) if is_twin else noise(view)), (answers, refused)


@pytest.mark.parametrize("lesson", LESSONS, ids=KEYS)
def test_a_lesson_has_little_to_read(lesson):
    steps = [step for exercise in lesson.exercises for step in exercise.steps]
    assert max(len(text.split()) for step in steps for text in (step.question, step.why)) <= 38


@pytest.mark.slow
def test_the_course_leads_from_lesson_to_lesson_and_leaves_the_game_alone():
    player = Player(save_for("follow"))
    before, table = player.state, player.scene
    list(take_basics(player, look(player, "menu").press("Learn").press("1. Your first hand")))
    for number in range(1, len(LESSONS) + 1):
        ending = Shown(player, take_lesson(player, lambda allowed: allowed[-1]))
        assert ending["title"] == f"Lesson {number} of {len(LESSONS)} done"
        if number < len(LESSONS):
            ending.press("Next lesson")
    assert [(it["label"], it.get("look")) for it in ending["foot"]["buttons"]] == [
        ("Play a game", "primary"),
        ("Drills", None),
    ]
    assert ending.press("Play a game").reply["scene"] | {"rev": 0} == table
    assert replace(player.state, rev=0, learning=before.learning) == before
    listed = look(Player(player.save), "learn").one("Lessons", "Items")["items"]
    assert [item["badge"]["text"] for item in listed] == ["Done"] * len(LESSONS)
    assert len(LESSONS) >= 8


def test_the_first_lesson_says_each_thing_once_and_a_reload_loses_nothing():
    player = Player(save_for("follow"))
    list(take_basics(player, look(player, "open_link", link="#lesson")))
    said = {}
    while not player.scene["result"]:
        title, _, text = note_of(player).partition(". ")
        said[text] = title
        player.follow_hint()
        assert Player(player.save).scene == player.scene
    outcome, scoring = words_of(player.scene["result"])
    topics = {"Choosing trumps", "The right bower", "The left bower", "Following suit"}
    assert topics <= set(said.values())
    spoken = [event["say"] for event in player.events]
    assert {spoken.count(text) for text in (*said, scoring)} == {1}
    assert outcome.endswith("for 1 point.")


@pytest.mark.parametrize(
    ("action", "why"), [(PASS, "three trumps"), (Call(HEARTS, alone=True), "Untick Go alone")]
)
def test_a_wrong_move_is_explained_and_tried_again(action, why):
    player = Player(save_for("lesson"))
    reply = move(player, action)
    assert note_of(player).startswith("Try again.")
    assert why in note_of(player)
    assert why in reply["events"][0]["say"]
    assert reply["save"] is None
    assert move(player, Call(HEARTS))["save"]


def glowing(player):
    """What a tap on each thing that glows would send."""
    scene = player.scene
    controls = [*scene["hand"], *(scene["choices"] or {}).get("buttons", ())]
    return [each["tap"]["command"] for each in controls if "suggested" in each["look"]]


def test_before_any_bid_a_newcomer_taps_the_winner_of_each_step():
    player = Player()
    steps = list(take_basics(player, look(player, "open_link", link="#lesson")))
    winners = [[it["id"] for it in missed.all("Face") if it["chosen"]] for _, missed, _ in steps]
    assert winners == [[card] for card in ("AS", "KC", "QS", "AD", "9H", "JH", "JD", "JS")]
    for asked, missed, answered in steps:
        assert not any(it["chosen"] for it in (*asked.all("Face"), *answered.all("Face")))
        assert (missed.text[:13], answered.text[:4]) == ("Not that one.", "Yes.")
        assert max(len(each.text.split()) for each in (asked, missed, answered)) <= 25
        assert not any("act" in span for span in asked.all("Span") + missed.all("Span"))
    assert glowing(player) == [{"command": "call", "suit": "H", "alone": False}]


def test_the_basics_go_on_from_their_step_after_a_reload_and_can_be_skipped():
    player = Player()
    first = look(player, "open_link", link="#lesson")
    assert first.press("Next").text.startswith("Tap a card first.")
    first.press("Ace of Spades").press("Next")
    player = Player(player.save)
    assert player.scene["choices"] is None
    assert look(player, **buttons_of(player)["Carry on"])["title"] == "A trick"
    player.send(**buttons_of(player)["Skip them"])
    assert note_of(Player(player.save)).startswith("Choosing trumps.")


def test_the_first_hand_has_25_words_a_step_and_glows_only_on_what_to_tap():
    player = Player(save_for("lesson"))
    while not player.scene["result"]:
        assert len(note_of(player).split()) <= 25, note_of(player)
        if not player.state.playthrough.players_turn:
            assert not glowing(player)
            player.step()
            continue
        (right,) = place_of(player.state.playthrough.hand).allowed
        assert glowing(player) in ([], [command_for(right)])
        if wrong := [each for each in view_of(player).legal if each != right]:
            move(player, wrong[0])
            assert len(note_of(player).split()) <= 25
        assert glowing(player) == [command_for(right)]
        move(player, right)


def asking_scenes(player):
    """Every step of the course as it is asked, hinted at and missed."""
    for lesson in LESSONS:
        for number, exercise in enumerate(lesson.exercises):
            player.send("lesson", lesson=lesson.key, hand=number)
            if lesson is LESSONS[0]:
                player.send("basics", step=len(BASICS))
            for step, allowed in exercise.script:
                while player.state.playthrough.showing:
                    player.send("advance")
                if player.state.playthrough.players_turn:
                    yield player.scene
                    yield player.send("hint")["scene"]
                    for wrong in set(view_of(player).legal) - set(actions_in(step.answers)):
                        yield move(player, wrong)["scene"]
                    yield move(player, allowed[0])["scene"]
                else:
                    yield player.send("advance")["scene"]


def test_no_instruction_is_a_link_and_none_takes_the_tick_to_be_set():
    links = 0
    for note in (scene["note"] for scene in asking_scenes(Player()) if scene["note"]):
        assert "ticked" not in json.dumps(note)
        for text in (it["words"] for it in nodes(note["parts"]) if it["kind"] == "Text"):
            marked = "".join(
                run if isinstance(run, str) else "@" * ("act" in run) + run["text"] for run in text
            )
            links += marked.count("@")
            for each in re.split(r"(?<=[.?]) ", marked):
                is_order = re.match(r"@?(Tap|Tick|Untick|Play|Lead|Pass|Order|Pick|Throw)\b", each)
                assert "@" not in each or not (is_order or each.endswith("?")), each
    assert links > 20


@pytest.mark.slow
def test_all_teaching_takes_its_names_from_the_voice_and_assumes_no_he_or_she():
    names = ("Ada", "{left}", "Bo", "Cy")
    player = Player(write_save(replace(Player(save_for("follow")).state, names=names)))
    seen = list(asking_scenes(player))
    for steps in take_basics(player, look(player, "lesson", lesson="first_hand")):
        seen += (each.screen for each in steps)
    for lesson in LESSONS:
        seen.append(look(player, "lesson", lesson=lesson.key, hand=len(lesson.exercises)).screen)
        seen += (named(each.closing or "", Voice(names)) for each in lesson.exercises)
    seen += (look(player, "idea", idea=idea).screen for idea in Idea)
    for area in Area:
        seen += (player.send("drill", on=area, today="2026-12-25"), look(player, "so_far").screen)
        seen.append(move(player, best(view_of(player))))
    text = json.dumps([seen, player.events], ensure_ascii=False)
    assert "Bo is dealing" in text
    assert "{left} is dealing" in text
    stale = r"\b(?:Walter|Rosa|June|[Hh]e|[Ss]he|[Hh]im|[Hh]is|[Hh]ers?)\b|\{(?:partner|right)\}"
    assert not [text[it.start() - 40 : it.end()] for it in re.finditer(stale, text)]


def test_a_right_answer_waits_to_be_read_also_after_a_reload():
    player = Player()
    player.send("lesson", lesson="when_to_call")
    move(player, PASS)
    player = Player(player.save)
    assert note_of(player).startswith("Well done.")
    assert player.scene["pause"] is None
    assert "paused" not in player.scene["summary"]
    assert player.send("advance")["ignored"]


def test_once_the_script_has_run_out_a_costly_card_is_still_explained():
    player = Player()
    player.send("lesson", lesson="stopping_a_loner", hand=1)
    move(player, place_of(player.state.playthrough.hand).allowed[0])
    while not player.state.playthrough.players_turn:
        player.step()
    assert not place_of(player.state.playthrough.hand).allowed
    assert move(player, worst(view_of(player)))["save"] is None
    assert note_of(player).startswith("Try again.")


def test_a_save_of_format_1_in_the_middle_of_the_guided_hand_carries_on():
    deal = "JH JD TH 9D 9S KH QD 9C QC KS 9H KD TD TC AS AH AD AC JC QS QH KC JS TS"
    hand = {"deal": deal, "actions": ["pass", "call H", "discard TC", "play AD"], "marks": []}
    old = {key: json.loads(save_for("follow"))[key] for key in ("statistics", "game")}
    old |= {"version": 1, "practice": {"kind": "lesson", "dealer": 2, "hands": [hand]}}
    player = Player(json.dumps(old))
    assert player.opening["notice"] is None
    assert note_of(player).startswith("Following suit.")
    hand["actions"][1] = "pass"
    assert "a game on the side" in Player(json.dumps(old)).opening["notice"]


def test_the_coach_at_your_elbow_is_off_until_it_is_offered_after_the_first_lesson():
    player = Player(save_for("lesson"))
    ending = Shown(player, take_lesson(player))
    assert not player.state.preferences.elbow_coach
    assert ending.press("Coach at your elbow").one("Coach at your elbow")["on"]
    assert look(player, "settings").one("Coach at your elbow")["on"]


def buttons_of(player):
    return {each["label"]: each["act"] for each in player.scene["note"]["parts"][-1]["buttons"]}


@pytest.mark.parametrize("is_on", [False, True])
def test_play_waits_after_a_costly_move_only_with_the_coach_at_your_elbow(is_on):
    player = Player(save_of(position("pass", dealer=2, deal=SURE_THING), elbow_coach=is_on))
    move(player, PASS)
    assert (player.scene["pause"] is None) == is_on


def test_the_coach_says_why_and_the_move_can_be_taken_back_or_kept():
    player = Player(save_of(position("pass", dealer=2, deal=SURE_THING), elbow_coach=True))
    move(player, PASS)
    assert "was better" in note_of(player)
    player.send(**buttons_of(player)["Take it back"])
    move(player, PASS)
    player.send(**buttons_of(player)["Play on"])
    assert player.scene["pause"] is not None
    player.send("take_back")
    move(player, advised(view_of(player)))
    assert player.scene["note"] is None


@pytest.mark.parametrize(
    "game",
    [
        position("pass", dealer=2, deal=SURE_THING),
        position(passes(7), dealer=0, stick_the_dealer=False),
    ],
    ids=["made", "held"],
)
def test_the_coachs_stop_outlasts_a_hint_and_a_reload(game):
    player = Player(save_of(game, elbow_coach=True))
    move(player, PASS)
    stopped = player.scene
    assert note_of(player).startswith("That was costly.")
    assert player.send("hint")["scene"] == stopped
    assert player.send("advance")["ignored"]
    assert Player(player.save).scene == stopped


def test_a_lesson_that_is_left_goes_on_from_its_next_hand():
    player = Player()
    player.send("lesson", lesson="when_to_call")
    move(player, PASS)
    player.send("leave")
    player = Player(player.save)
    look(player, "learn").press("2. When to call 1 of 4 hands done")
    assert place_of(player.state.playthrough.hand).number == 2


def test_a_costly_pass_that_would_end_the_hand_waits_to_be_confirmed():
    last_word = position(passes(7), dealer=0, stick_the_dealer=False)
    player = Player(save_of(last_word, elbow_coach=True))
    move(player, PASS)
    assert player.state.playthrough.players_turn
    assert player.send(**buttons_of(player)["Play on"])["scene"]["result"]["title"] == "Thrown in"
