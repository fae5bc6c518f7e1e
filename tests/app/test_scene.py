"""What the player is shown at the table, and told when a move is barred."""

import pytest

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
)


def ids(scene):
    return " ".join(card["id"] for card in scene["hand"])


def card(scene, name):
    return next(card for card in scene["hand"] if card["id"] == name)


def test_a_first_visit_goes_straight_to_a_dealt_table():
    player = Player()
    assert len(player.scene["hand"]) == 5
    assert player.scene["upCard"]["state"] == "up"
    assert player.scene["welcome"]
    assert player.events[0]["type"] == "deal"
    assert player.save


def test_the_welcome_goes_when_dismissed_or_after_the_first_hand():
    assert not Player().send("set", key="welcome", value=False)["scene"]["welcome"]
    assert not Player(save_for("hand_over", welcome=True)).send("next_hand")["scene"]["welcome"]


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
    theirs = scene["seats"][0]["onTurn"] or scene["phase"] == "result"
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


def test_round_one_offers_one_call_and_round_two_the_other_three_suits():
    def labels(phase):
        return [call["label"] for call in scene_of(save_for(phase))["bidding"]["calls"]]

    assert labels("bid_one") == ["Order it up"]
    assert labels("bid_dealer") == ["Pick it up"]
    assert labels("bid_two") == ["Clubs", "Diamonds", "Spades"]


def test_a_stuck_dealer_has_no_pass_and_is_told_why():
    player = Player(save_for("stuck"))
    bidding = player.scene["bidding"]
    assert not bidding["canPass"]
    assert "stuck" in bidding["note"]
    assert player.send("pass")["error"] == bidding["note"]


def test_a_canadian_loner_is_forced_with_the_reason():
    player = Player(save_for("canadian"))
    assert player.scene["bidding"]["mustGoAlone"]
    assert "must go alone" in player.scene["bidding"]["note"]
    assert "must go alone" in player.send("call", suit="H", alone=False)["error"]
    assert player.send("call", suit="H", alone=True)["scene"]["trump"]["alone"]


def test_a_suit_not_held_is_barred_with_the_reason():
    player = Player(save_for("barred"))
    clubs, diamonds, _ = player.scene["bidding"]["calls"]
    assert "you have no clubs" in clubs["barred"]
    assert diamonds["barred"] is None
    assert player.send("call", suit="C", alone=False)["error"] == clubs["barred"]


def test_the_left_bower_is_no_ground_for_a_call_and_the_player_is_told():
    deal = "JD KD 9D AS KS  TH JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    scene = scene_of(save_of(position(deal=deal, must_hold_trump=True)))
    assert "left bower does not count" in scene["bidding"]["note"]
    assert scene["status"] == "Your turn: you can only pass."


def test_a_card_that_does_not_follow_is_barred_and_says_why():
    player = Player(save_for("follow"))
    assert [c["id"] for c in player.scene["hand"] if c["playable"]] == ["9D", "KD"]
    ace = card(player.scene, "AS")
    assert ace["barred"]
    assert ace["why"] == "Diamonds were led, and you must follow suit: play a diamond."
    reply = player.send("play", card="AS")
    assert (reply["error"], reply["save"]) == (ace["why"], None)


def test_the_left_bower_does_not_follow_its_printed_suit():
    why = card(scene_of(save_for("follow")), "JD")["why"]
    assert "left bower, so it counts as a heart, not a diamond" in why


def test_the_left_bower_must_follow_a_trump_lead():
    deal = "JD KD 9D AS KS  TH JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    match = position("call H, discard 9H, play TH, play QH, play AH", dealer=0, deal=deal)
    assert "Your jack of diamonds is the left bower" in card(scene_of(save_of(match)), "KD")["why"]


def test_a_lead_of_the_left_bower_calls_for_trumps():
    deal = "TH KD 9D AS KS  JD JH AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
    match = position("call H, discard 9H, play JD, play QH, play AH", dealer=0, deal=deal)
    why = card(scene_of(save_of(match)), "KD")["why"]
    assert why.startswith("Rosa led the jack of diamonds. It is the left bower")


def test_a_dealer_who_must_keep_the_card_is_told_so():
    scene = scene_of(save_of(position(f"{passes(3)}, call H", dealer=0, keep_up_card=True)))
    assert [c["id"] for c in scene["hand"] if c["barred"]] == ["9H"]
    assert "must keep the card" in card(scene, "9H")["why"]


def test_cards_are_not_darkened_while_bidding_or_waiting():
    for phase in ("bid_one", "computer"):
        hand = scene_of(save_for(phase))["hand"]
        assert all(card["why"] and not card["playable"] and not card["barred"] for card in hand)


@pytest.mark.parametrize(
    ("match", "state", "fate"),
    [
        (position(), "up", ""),
        (position(passes(4)), "down", ", turned down"),
        (position("call H"), "taken", ", picked up by June"),
        (position(f"{passes(4)}, call D"), "left", ", turned down"),
        (position("pass, alone H"), "left", ", left on the kitty"),
    ],
)
def test_the_turned_up_card_can_always_be_seen(match, state, fate):
    up = scene_of(save_of(match))["upCard"]
    assert (up["state"], up["label"]) == (state, f"Turned up: 9 of Hearts{fate}")


def test_bubbles_stay_until_the_first_lead():
    def bubbles(actions):
        return [seat["bubble"] for seat in scene_of(save_of(position(actions)))["seats"]]

    assert bubbles(f"{passes(5)}, alone C") == ["Pass again", "Clubs, alone!", "Pass", "Pass"]
    assert bubbles(f"{passes(5)}, alone C, play AS") == [None] * 4


def test_a_trick_counts_and_becomes_the_last_trick_once_it_is_gathered():
    player = Player(save_for("gather"))
    shown = player.scene["trick"]
    assert (shown["winner"], player.scene["teams"][1]["tricks"]) == (1, 0)
    scene = player.step()["scene"]
    assert (scene["trick"]["cards"], scene["teams"][1]["tricks"]) == ([], 1)
    assert scene["lastTrick"]["cards"] == shown["cards"]
    assert scene["lastTrick"]["text"].endswith("You played the 9 of diamonds. Rosa took it.")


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
    assert (result["title"], result["text"]) == (title, text)


def test_the_summary_tells_the_whole_table():
    assert scene_of(save_for("follow"))["summary"] == (
        "You and Walter 0, Rosa and June 0, playing to 10. You dealt. "
        "Turned up: the 9 of hearts, picked up by you. Rosa made hearts trumps. "
        "Your team has 0 tricks, and theirs has 0. Rosa led the ace of diamonds. "
        "Walter played the queen of diamonds. June played the 10 of diamonds. You hold the 9 of "
        "diamonds, the king of diamonds, the ace of spades, the jack of diamonds and the jack of "
        "hearts. Your turn: follow with a diamond."
    )
