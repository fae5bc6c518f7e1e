"""No trumps, must take five, ace no face, mixed going under and 21, at the table and in a save."""

import json
import re

import pytest

from euchre.app.model.past import PastGame
from euchre.game.cards import NO_TRUMP
from support.saves import (
    ACE_NO_FACE,
    BENNY_HELD,
    DEAL,
    Player,
    passes,
    played_out,
    position,
    save_for,
    save_of,
    scene_of,
    turned,
    words_of,
)
from support.screens import look, settings_of

FOUR_SURE_TRICKS = "JH JD AH KH 9C  AC TC QC KC JC  9D TD QD KD AD  9S TS QS KS AS  9H TH QH JS"


def tap(player, label):
    controls = [*player.scene["hand"], *player.scene["choices"]["buttons"]]
    pressed = next(each["tap"] for each in controls if each["label"] == label)
    return pressed["say"] if "say" in pressed else player.send(**pressed["command"])


def test_no_trumps_is_called_and_shown_without_a_pip_and_the_jacks_stay_in_their_suits():
    player = Player(save_for("no_trump_bid"))
    assert tap(player, "No trumps")["events"][0]["say"] == "You call no trumps."
    scene = player.scene
    assert (scene["plaque"]["title"], scene["plaque"]["heading"]) == ("No trumps", "Playing")
    assert (scene["trump"], scene["seats"][0]["suit"]) == (None, None)
    assert " ".join(card["id"] for card in scene["hand"]) == "9D JD KD AS JH"


@pytest.mark.parametrize(("deal", "seat"), [(DEAL, 0), (BENNY_HELD, 0), (turned(BENNY_HELD), 1)])
def test_a_hand_with_no_trumps_never_speaks_of_a_trump_or_a_bower(deal, seat):
    called = position(
        f"{passes(4)}, call N", deal=deal, dealer=(seat + 3) % 4, no_trump=True, benny=deal != DEAL
    )
    player = Player(save_of(called.after(called.hand.view_on_turn.legal[-1])))
    while not player.scene["result"]:
        reply = player.step() | {"save": None}
        text = json.dumps(reply).lower().replace("no trumps", "").replace('"trump"', "")
        assert not re.search('trump|bower|"mark": "', text)
    assert scene_of(player.save) == player.scene


def test_three_mixed_cards_are_chosen_in_the_hand_to_go_under():
    player = Player(save_for("mixed"))
    assert "swap three nines and tens" in player.scene["choices"]["reason"]
    tap(player, "Go under")
    assert tap(player, "Ace of Spades") == "Only your nines and tens can go under."
    for card in ("9 of Clubs", "9 of Diamonds", "10 of Spades"):
        assert tap(player, "Go under") == player.scene["status"]
        tap(player, card)
    assert tap(player, "10 of Clubs") == "Three are chosen. Tap one of them to put it back."
    tap(player, "9 of Diamonds")
    assert player.scene["status"] == "Choose one more of your nines and tens to go under."
    tap(player, "10 of Clubs")
    assert {card["id"] for card in player.scene["hand"] if card["chosen"]} == {"9C", "TC", "TS"}
    tap(player, "Go under")
    assert {card["id"] for card in player.scene["hand"]} == {"9D", "AS", "KH", "JC", "JS"}


def test_the_choice_of_cards_can_be_cancelled_and_refuses_a_card_that_is_not_held():
    player = Player(save_for("mixed"))
    tap(player, "Go under")
    assert player.send("choose_under", card="9H")["error"]
    assert tap(player, "Cancel")["scene"] == player.opening["scene"]


def test_ace_no_face_is_named_when_it_is_claimed():
    claimed = position("redeal", deal=turned(ACE_NO_FACE), dealer=0, ace_no_face=True)
    result = scene_of(save_of(claimed))["result"]
    assert result["title"] == "Ace no face"
    assert words_of(result) == ["Rosa shows one ace and no face card, so you deal again."]


@pytest.mark.parametrize(
    ("rule", "title", "text", "won"),
    [
        (True, "Euchred!", "4 tricks but needed all five, so Rosa and June get 2 points.", 0),
        (False, "You made it!", "4 tricks, for 1 point.", 1),
    ],
)
def test_a_loner_with_four_tricks_is_euchred_only_under_the_rule(rule, title, text, won):
    lone = position("alone H, discard 9H, play 9C", deal=FOUR_SURE_TRICKS, loner_takes_five=rule)
    player = Player(save_of(played_out(lone)))
    assert player.scene["result"]["title"] == title
    assert words_of(player.scene["result"]) == [f"You went alone and took {text}"]
    assert look(player, "stats").one("Lone hands won", "Figure")["value"] == str(won)


def test_a_game_to_21_with_the_new_moves_comes_back_whole_from_history():
    rules = {"no_trump": True, "go_under": True, "mixed_under": True, "target": 21}
    match = played_out(position(f"under 9C TC TS, {passes(4)}, alone N", deal=ACE_NO_FACE, **rules))
    assert scene_of(save_of(position(**rules)))["plaque"]["text"] == "Game to 21"
    while not match.result:
        match = played_out(match.next_hand())
    kept = PastGame.read(str(PastGame.of("counted", match))).playthrough()
    assert kept.game == match.game
    assert kept.game.hands[0].table.made.trump is NO_TRUMP
    assert max(kept.score) >= 21


def test_settings_groups_the_rules_and_shows_mixed_under_only_with_going_under():
    shown = look(Player(), "settings")
    groups = [section["title"] for section in shown.all("Section")]
    assert groups == ["The deal", "Calling", "Going alone", "The end of the game"]
    assert "mixed_under" not in settings_of(shown)
    assert "mixed_under" in settings_of(shown.press("Going under"))
