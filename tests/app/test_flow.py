"""Moves, the steps between them, and what is announced."""

import pytest

from euchre.game.actions import PASS
from euchre.game.seats import NAMES
from support.saves import SURE_THING, Player, passes, position, save_for, save_of, words_of
from support.screens import look, moves_of


def said(reply):
    return [(event["type"], event["say"]) for event in reply["events"]]


def test_a_command_with_an_old_rev_is_ignored_so_a_double_tap_plays_one_card():
    player = Player(save_for("lead"))
    rev = player.scene["rev"]
    assert player.send("play", card="JH", rev=rev)["scene"]["rev"] == rev + 1
    second = player.send("play", card="JD", rev=rev)
    assert (second["ignored"], second["save"], second["events"]) == (True, None, [])


def test_looking_at_a_dialog_leaves_the_rev_and_the_save_alone():
    player = Player(save_for("lead"))
    for command in ("close_note", "scores", "stats", "settings", "share", "back_up"):
        reply = player.send(command)
        assert (reply["scene"]["rev"], reply["save"], reply["error"]) == (0, None, None)


def test_a_lone_call_is_announced_with_all_that_follows_from_it():
    assert said(Player(save_for("bid_one")).send("call", suit="H", alone=True)) == [
        ("bid", "You order it up, alone. Hearts are trumps."),
        ("sit_out", "Walter sits out."),
        ("pick_up", "June takes the 9 of hearts."),
    ]


def test_the_fourth_pass_turns_the_card_down():
    assert said(Player(save_for("bid_dealer")).send("pass")) == [
        ("bid", "You pass."),
        ("turn_down", "The 9 of hearts is turned down."),
    ]


def test_the_eighth_pass_throws_the_hand_in_and_the_next_seat_deals():
    player = Player(save_of(position(passes(7), dealer=0, stick_the_dealer=False)))
    reply = player.send("pass")
    assert [kind for kind, _ in said(reply)] == ["bid", "hand_over"]
    assert words_of(reply["scene"]["result"]) == ["Everyone passed twice, so nobody scores."]
    assert player.step()["scene"]["seats"][1]["tag"] == "Dealer"


def test_only_the_players_own_discard_is_named():
    mine = Player(save_for("discard")).send("play", card="9D")["events"][0]
    theirs = Player(save_of(position("call H"))).step()["events"][0]
    assert (mine["say"], mine["flights"][0]["id"]) == ("You discard the 9 of diamonds.", "9D")
    assert (theirs["say"], theirs["flights"][0]["id"]) == ("June discards.", None)


@pytest.mark.parametrize("entropy", range(2))
def test_each_bid_card_and_trick_of_a_game_is_announced_once_and_in_order(entropy):
    player = Player(entropy=entropy)
    player.play_game()
    told = [event for event in player.events if event["type"] in ("bid", "discard", "play")]
    tricks = [event for event in player.events if event["type"] == "trick"]
    sheet = look(player, "scores")
    steps = [step for row in sheet.all("Row") for step in moves_of(sheet.press(row))]
    assert [NAMES[event["seat"]] for event in told] == [step["label"].split()[0] for step in steps]
    for event, step in zip(told, steps, strict=True):
        if event["type"] == "play":
            assert event["say"].split(",")[0].rstrip(".") in step["label"]
    assert len(tricks) == 5 * len(sheet.rows)
    assert [event["type"] for event in player.events[-3:]] == ["hand_over", "game_over", "talk"]


def test_walter_is_always_expert_and_the_opponents_follow_the_setting(monkeypatch):
    levels = {}

    def choose(view, level):
        levels[view.seat] = level
        return view.legal[0]

    monkeypatch.setattr("euchre.app.table.moves.choose", choose)
    for level in ("easy", "normal", "expert"):
        Player(save_for("lead", opponents=level)).play_hand()
        assert levels == {1: level, 2: "expert", 3: level}


def test_a_computer_players_illegal_move_is_our_fault_and_not_a_refusal(monkeypatch):
    monkeypatch.setattr("euchre.app.table.moves.choose", lambda *_: PASS)
    player = Player(save_for("computer"))
    with pytest.raises(RuntimeError, match="could not move"):
        player.send("advance")
    assert player.send("close_note")["scene"] == player.opening["scene"]


@pytest.mark.parametrize("phase", ["bid_one", "stuck", "discard", "lead", "follow"])
def test_the_hint_marks_a_move_that_can_be_made_and_goes_once_it_is(phase):
    player = Player(save_for(phase))
    hint = player.send("hint")["scene"]["note"]
    assert words_of(hint)[0] in player.events[-1]["say"]
    assert player.follow_hint()["scene"]["note"] is None


def test_the_hint_is_at_full_strength_and_only_its_odds_depend_on_the_opponents():
    players = [Player(save_for("lead", opponents=level)) for level in ("easy", "expert")]
    easy, expert = (player.send("hint")["scene"]["note"] for player in players)
    made_easy, made_expert = (int(look(player, "odds").rows[0][1][:-1]) for player in players)
    assert made_easy > made_expert
    assert words_of(easy) == words_of(expert)


@pytest.mark.parametrize(
    ("phase", "words"),
    [("computer", "your turn"), ("sitting_out", "sit this hand out"), ("hand_over", "Look back")],
)
def test_a_hint_with_nothing_to_decide_says_why(phase, words):
    scene = Player(save_for(phase)).send("hint")["scene"]
    assert not any("suggested" in card["look"] for card in scene["hand"])
    assert words in words_of(scene["note"])[0]


def test_take_back_undoes_the_last_decision_and_the_answers_to_it():
    player = Player(save_for("lead"))
    before = player.scene
    for _ in range(4):
        player.step()
    assert player.send("take_back")["events"][0]["type"] == "jump"
    assert player.scene == before | {"rev": 5}
    assert player.send("take_back")["scene"]["choices"]
    assert "you have not moved in this hand" in player.send("take_back")["error"]


def test_take_back_ends_when_the_hand_is_scored_and_the_sheet_marks_the_hand():
    player = Player(save_for("lead"))
    player.send("take_back")
    player.set("target", 5)
    player.play_hand()
    assert "has been scored" in player.send("take_back")["error"]
    assert "Take-back used" in look(player, "scores").rows[0][0]


def test_take_back_is_still_open_while_the_last_trick_lies_on_the_table():
    player = Player(save_for("last_card"))
    before = player.scene
    while player.scene["phase"] != "gather":
        player.step()
    assert player.send("take_back")["scene"] | {"rev": 0} == before


def test_a_certain_hand_finishes_by_itself_only_with_the_setting_on():
    match = position("call H, discard 9S", deal=SURE_THING)
    assert Player(save_of(match)).scene["pause"] is None
    player = Player(save_of(match, auto_finish="sure"))
    assert said(player.step()) == [("claim", "You are sure to take the rest.")]
    while not player.scene["result"]:
        assert player.choices() == [{"command": "advance"}]
        player.step()
    assert player.scene["result"]["title"] == "A march!"
    assert [mark.move for mark in player.state.playthrough.note.marks] == [0]
    assert "played itself out" in look(player, "look_back", hand=0, move=2).text


def test_a_hand_that_is_safe_only_by_the_hidden_cards_is_not_finished():
    # The right bower lies in the kitty, which the player cannot know.
    deal = SURE_THING.replace("JH", "xx").replace("TH", "JH").replace("xx", "TH")
    match = position("call H, discard 9S", deal=deal)
    assert Player(save_of(match, auto_finish="sure")).scene["pause"] is None


@pytest.mark.slow
def test_whoever_claims_the_rest_takes_the_rest():
    player = Player(entropy="claims")
    player.set("auto_finish", "sure")
    while sum(event["type"] == "claim" for event in player.events) < 5:
        player.play_hand()
        assert player.scene["rev"] < 3_000, "nobody is claiming"
    claimer = None
    for event in player.events:
        if event["type"] in ("claim", "deal"):
            claimer = event["seat"] if event["type"] == "claim" else None
        elif event["type"] == "trick":
            assert claimer in (None, event["seat"])


def test_a_card_with_no_rival_plays_itself_only_when_asked_and_take_back_goes_past_it():
    last_trick = Player(save_for("last_card"))
    assert last_trick.scene["pause"] is None
    assert last_trick.set("auto_finish", "forced")["scene"]["pause"] is not None
    match = position("call H, discard 9H, play KS, play 9S, play QS", dealer=0)
    assert Player(save_of(match, auto_finish="sure")).scene["pause"] is None
    player = Player(save_of(match, auto_finish="forced"))
    assert player.scene["status"] == "You have no choice, so your card plays itself."
    assert player.step()["events"][0]["say"] == "You play the ace of spades."
    assert player.send("take_back")["scene"]["phase"] == "discard"
    assert Player(save_for("follow", auto_finish="forced")).scene["pause"] is None
