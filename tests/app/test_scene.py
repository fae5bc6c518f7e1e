"""What the player is shown at the table, and told when a move is barred."""

import pytest

from euchre.app.model.statistics import Statistics
from euchre.app.table.scene import scene_of as drawn
from euchre.ui.notes import Note
from euchre.ui.parts import to_json
from support.saves import (
    PHASES,
    SURE_THING,
    Player,
    passes,
    played_out,
    position,
    save_for,
    save_of,
    scene_of,
    state_at,
    words_of,
)


def ids(scene):
    return " ".join(card["id"] for card in scene["hand"])


def card(scene, name):
    return next(card for card in scene["hand"] if card["id"] == name)


def why(scene, name):
    return card(scene, name)["tap"]["say"]


def looking(scene, look):
    return [card["id"] for card in scene["hand"] if look in card["look"]]


def buttons(scene, *, ticked=False):
    choices = scene["choices"]
    return {each["label"]: each for each in (choices["tick"] if ticked else choices)["buttons"]}


def test_a_first_visit_goes_straight_to_a_dealt_table():
    player = Player()
    assert len(player.scene["hand"]) == 5
    assert player.scene["upCard"]["faceUp"]
    assert player.events[0]["type"] == "deal"
    assert player.save


@pytest.mark.parametrize(
    ("phase", "status"),
    [
        ("bid_one", "Your turn: order up hearts, or pass."),
        ("bid_dealer", "Your turn: pick up the 9 of hearts, or pass."),
        ("bid_two", "Your turn: name a suit, or pass."),
        ("stuck", "Your turn: you must name a suit."),
        ("discard", "Your turn: choose a card to discard."),
        ("lead", "Your turn to lead."),
        ("follow", "Your turn: follow with a diamond."),
        ("gather", "Rosa takes the trick."),
        ("computer", "Rosa to play."),
        ("sitting_out", "You sit this one out. Walter to lead."),
        ("thrown_in", "Thrown in."),
        ("game_won", "You and Walter win the game, 10 to 4."),
        ("game_lost", "Rosa and June win the game, 10 to 4."),
    ],
)
def test_the_status_says_what_is_happening(phase, status):
    assert scene_of(save_for(phase))["status"] == status


@pytest.mark.parametrize("phase", PHASES)
def test_no_clock_runs_on_the_player(phase):
    player = Player(save_for(phase))
    scene = player.scene
    theirs = "on-turn" in scene["seats"][0]["look"] or scene["phase"] == "result"
    assert (scene["pause"] is None) == theirs
    assert player.send("advance")["ignored"] == theirs


def test_pauses_follow_the_speed_and_a_finished_trick_stays_longest():
    def pauses(phase):
        return [scene_of(save_for(phase, speed=s))["pause"] for s in ("fast", "normal", "slow")]

    assert pauses("gather") == sorted(set(pauses("gather")))
    assert all(a > b for a, b in zip(pauses("gather"), pauses("computer"), strict=True))


def test_before_trumps_the_hand_is_sorted_by_printed_suit_in_alternate_colours():
    assert ids(scene_of(save_for("bid_one"))) == "9D JD KD AS JH"


def test_trumps_go_on_the_right_with_the_bowers_last_and_marked():
    scene = scene_of(save_for("discard"))
    assert ids(scene) == "9D KD AS 9H JD JH"
    assert [card["mark"] for card in scene["hand"]] == [None, None, None, "trump", "left", "right"]
    assert card(scene, "JD")["label"] == "Jack of Diamonds, left bower"


@pytest.mark.parametrize("entropy", range(3))
def test_playing_a_card_never_reorders_the_rest(entropy):
    player = Player(entropy=entropy)
    for _ in range(120):
        before = ids(player.scene).split()
        if player.step()["events"][0]["type"] == "play":
            after = ids(player.scene).split()
            assert after == [name for name in before if name in after]


@pytest.mark.parametrize(
    ("phase", "labels"),
    [
        ("bid_one", ["Order it up", "Pass"]),
        ("bid_dealer", ["Pick it up", "Pass"]),
        ("bid_two", ["Clubs", "Diamonds", "Spades", "Pass"]),
        ("stuck", ["Clubs", "Diamonds", "Spades"]),
    ],
)
def test_the_same_bids_are_offered_plain_and_alone(phase, labels):
    scene = scene_of(save_for(phase))
    for ticked in (False, True):
        offered = buttons(scene, ticked=ticked)
        assert list(offered) == labels
        first = offered[labels[0]]
        assert (first["tap"]["command"]["alone"], first["detail"] == "alone") == (ticked, ticked)


def test_a_stuck_dealer_is_told_why_there_is_no_pass():
    player = Player(save_for("stuck"))
    assert "stuck" in player.scene["choices"]["reason"]
    assert player.send("pass")["error"] == player.scene["choices"]["reason"]


def test_a_canadian_loner_is_forced_with_the_reason():
    player = Player(save_for("canadian"))
    choices = player.scene["choices"]
    assert choices["tick"]["fixed"]
    assert "must go alone" in choices["reason"]
    assert "must go alone" in player.send("call", suit="H", alone=False)["error"]
    assert player.send("call", suit="H", alone=True)["scene"]["plaque"]["text"] == "You, alone"


def test_a_suit_not_held_is_barred_with_the_reason():
    player = Player(save_for("barred"))
    clubs, diamonds, *_ = (button["tap"] for button in buttons(player.scene).values())
    assert "you have no clubs" in clubs["say"]
    assert "command" in diamonds
    assert player.send("call", suit="C", alone=False)["error"] == clubs["say"]


def test_a_hint_to_go_alone_marks_the_button_behind_the_tick():
    scene = Player(save_of(position(deal=SURE_THING))).send("hint")["scene"]
    assert "suggested" in buttons(scene, ticked=True)["Order it up"]["look"]
    assert "suggested" not in buttons(scene)["Order it up"]["look"]


def test_a_card_is_kept_for_its_turn_only_by_the_setting_and_only_if_a_card_is_due():
    def lifts(phase, **preferences):
        return [
            card["lift"] is not None for card in scene_of(save_for(phase, **preferences))["hand"]
        ]

    assert not any(lifts("gather") + lifts("gather", tap_to_lift=True))
    assert all(lifts("gather", play_ahead=True))
    assert not any(lifts("computer", play_ahead=True) + lifts("bid_one", play_ahead=True))
    assert lifts("follow", tap_to_lift=True) == [True, True, False, False, False]


def test_the_left_bower_is_no_ground_for_a_call_and_the_player_is_told():
    deal = "JD KD 9D AS KS  TH JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    scene = scene_of(save_of(position(deal=deal, must_hold_trump=True)))
    assert "left bower does not count" in scene["choices"]["reason"]
    assert scene["status"] == "Your turn: you can only pass."


def test_a_card_that_does_not_follow_is_barred_and_says_why():
    player = Player(save_for("follow"))
    assert looking(player.scene, "playable") == ["9D", "KD"]
    assert looking(player.scene, "barred") == ["AS", "JD", "JH"]
    reason = why(player.scene, "AS")
    assert reason == "Diamonds were led, and you must follow suit: play a diamond."
    reply = player.send("play", card="AS")
    assert (reply["error"], reply["save"]) == (reason, None)


def test_the_left_bower_does_not_follow_its_printed_suit():
    assert "counts as a heart, not a diamond" in why(scene_of(save_for("follow")), "JD")


def test_the_left_bower_must_follow_a_trump_lead():
    deal = "JD KD 9D AS KS  TH JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    match = position("call H, discard 9H, play TH, play QH, play AH", dealer=0, deal=deal)
    assert "Your jack of diamonds is the left bower" in why(scene_of(save_of(match)), "KD")


def test_a_lead_of_the_left_bower_calls_for_trumps():
    deal = "TH KD 9D AS KS  JD JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    match = position("call H, discard 9H, play JD, play QH, play AH", dealer=0, deal=deal)
    reason = why(scene_of(save_of(match)), "KD")
    assert reason.startswith("Rosa led the jack of diamonds. It is the left bower")


def test_a_dealer_who_must_keep_the_card_is_told_so():
    scene = scene_of(save_of(position(f"{passes(3)}, call H", dealer=0, keep_up_card=True)))
    assert looking(scene, "barred") == ["9H"]
    assert "must keep the card" in why(scene, "9H")


def test_cards_are_not_darkened_while_bidding_or_waiting():
    for phase in ("bid_one", "computer"):
        hand = scene_of(save_for(phase))["hand"]
        assert all(card["tap"]["say"] and not card["look"] for card in hand)


@pytest.mark.parametrize(
    ("playthrough", "place", "caption", "fate"),
    [
        (position(), "kitty", None, ""),
        (position(passes(4)), "kitty", "Turned down", ", turned down"),
        (position("call H"), "reminder", "Picked up", ", picked up by June"),
        (position(f"{passes(4)}, call D"), "reminder", "Turned down", ", turned down"),
        (position("pass, alone H"), "reminder", "Not taken", ", left on the kitty"),
    ],
)
def test_the_turned_up_card_can_always_be_seen(playthrough, place, caption, fate):
    up = scene_of(save_of(playthrough))["upCard"]
    assert (up["place"], up["caption"]) == (place, caption)
    assert up["label"] == f"Turned up: 9 of Hearts{fate}"


def test_bubbles_stay_until_the_round_ends_or_the_first_lead():
    def bubbles(actions):
        return [seat["bubble"] for seat in scene_of(save_of(position(actions)))["seats"]]

    assert bubbles(passes(3)) == ["Pass", "Pass", "Pass", None]
    assert bubbles(passes(4)) == [None] * 4
    assert bubbles(f"{passes(6)}, alone D") == [None, "Pass", "Diamonds, alone!", None]
    assert bubbles(f"{passes(5)}, alone C, play AS") == [None] * 4


def test_a_trick_counts_and_becomes_the_last_trick_once_it_is_gathered():
    player = Player(save_for("gather"))
    shown = player.scene["trick"]
    assert [card["look"] for card in shown] == ["winner", "beaten", "beaten", "beaten"]
    assert player.scene["teams"][1]["tricks"] == "0 tricks"
    scene = player.step()["scene"]
    assert (scene["trick"], scene["teams"][1]["tricks"]) == ([], "1 trick")
    last = scene["lastTrick"]["parts"][0]["faces"]
    assert [face["id"] for face in last] == [card["id"] for card in shown]
    assert scene["taps"]["lastTrick"]["say"].endswith("the 9 of diamonds. Rosa took it.")


def test_a_player_who_sits_out_holds_nothing_and_is_never_asked():
    player = Player(save_for("sitting_out"))
    while not player.scene["result"]:
        assert player.scene["hand"] == []
        assert player.choices() == [{"command": "advance"}]
        player.step()


@pytest.mark.parametrize(
    ("actions", "title", "text"),
    [
        ("call H, discard 9S", "A march!", "You and Walter took every trick, for 2 points."),
        ("alone H", "A lone sweep!", "You went alone and took every trick, for 4 points."),
        (
            "pass, call H",
            "You euchred them!",
            "Rosa and June took no tricks, so your team gets 2 points.",
        ),
        (
            "pass, pass, alone H",
            "Euchred!",
            "Walter went alone and took no tricks, so Rosa and June get 2 points.",
        ),
    ],
)
def test_the_result_says_who_scored_and_why(actions, title, text):
    result = scene_of(save_of(played_out(position(actions, deal=SURE_THING))))["result"]
    assert (result["title"], words_of(result)) == (title, [text])


@pytest.mark.parametrize(
    ("playthrough", "faces"),
    [
        (position("call H, discard 9S", deal=SURE_THING), [None, None, None]),
        (position("alone H", deal=SURE_THING), ["sporting", "glad", "sporting"]),
        (position("pass, pass, call H", deal=SURE_THING), [None, None, None]),
        (position("pass, call H", deal=SURE_THING), ["sporting", "glad", "sporting"]),
        (position("pass, pass, alone H", deal=SURE_THING), ["sporting"] * 3),
    ],
)
def test_nobody_sulks_or_laughs_at_the_player_after_a_euchre_or_a_lone_march(playthrough, faces):
    seats = scene_of(save_of(played_out(playthrough)))["seats"]
    assert [seat["look"] or None for seat in seats[1:]] == faces


@pytest.mark.parametrize(
    ("phase", "streak", "line"),
    [
        ("game_won", 0, "That starts a streak."),
        ("game_won", 2, "3 wins in a row."),
        ("game_won", 5, "6 wins in a row, your best."),
        ("game_lost", 2, None),
    ],
)
def test_the_end_of_a_game_gives_the_score_and_the_streak(phase, streak, line):
    ended = Player(save_for(phase)).main
    state = state_at(ended, statistics=Statistics(played=9, won=7, streak=streak, longest_streak=5))
    scene = to_json(drawn(state.playing(ended), None))
    figures = [figure["value"] for figure in scene["result"]["parts"][0]["figures"]]
    assert figures == (["10", "4"] if phase == "game_won" else ["4", "10"])
    assert words_of(scene["result"])[1:] == [line] * bool(line)
    assert scene["seats"][2]["look"] == ("glad" if phase == "game_won" else "sporting")


def test_a_note_that_waits_stops_play_and_says_so():
    state = Player(save_for("computer")).state
    scene = drawn(state, Note("Coach", (), waits=True))
    assert (scene["pause"], scene["status"]) == (None, "The game is paused.")


def test_the_summary_tells_the_whole_table():
    assert scene_of(save_for("follow"))["summary"] == (
        "You and Walter 0, Rosa and June 0. Game to 10. You dealt. "
        "Turned up: the 9 of hearts, picked up by you. Rosa made hearts trumps. "
        "Your team has 0 tricks, and theirs has 0. Rosa led the ace of diamonds. "
        "Walter played the queen of diamonds. June played the 10 of diamonds. You hold the 9 of "
        "diamonds, the king of diamonds, the ace of spades, the jack of diamonds and the jack of "
        "hearts. Your turn: follow with a diamond."
    )


def test_only_a_game_to_ten_is_scored_on_a_six_and_a_four():
    def pips(save):
        return [team["pips"] for team in Player(save).scene["teams"]]

    assert pips(save_of(position(score=(3, 7)))) == [3, 7]
    assert pips(save_of(played_out(position("call H", deal=SURE_THING, score=(9, 0))))) == [10, 0]
    assert pips(save_of(position(target=11))) == pips(save_of(position(hands=8))) == [None, None]
