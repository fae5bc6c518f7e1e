"""Ask about a hand."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.features.ask.fitting import dealt_to_fit
from euchre.app.features.ask.telling import possible_moves
from euchre.formats.fragments import LONGEST_LINK
from euchre.formats.questions import (
    Question,
    read_question,
    view_of,
    write_question,
)
from euchre.game.actions import HIDDEN_DISCARD, HIDDEN_GIFT, REDEAL
from euchre.game.chance import Chance
from euchre.game.errors import EuchreError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import SWITCHES, Rules
from euchre.game.variant import variant_of
from support.saves import Player, save_for
from support.screens import look, name_of

CARDS = ["Jack of Spades", "King of Spades", "10 of Spades", "Queen of Diamonds", "9 of Hearts"]
DEALT = "#ask=JS,KS,TS,QD,9H&up=9S&dealer=partner"
BID = f"{DEALT}&moves=pass"


def offered(shown):
    return {face["id"] for face in shown.one("The pack", "Cards")["faces"] if "act" in face}


def test_a_bidding_question_takes_under_a_dozen_taps_from_the_table():
    player = Player(save_for("follow"))
    taps = ["Learn", "Ask about a hand", *CARDS, "9 of Spades", "Walter, your partner"]
    taps.append("My turn, and nobody has called")
    shown = look(player, "menu")
    for tap in taps:
        shown = shown.press(tap)
    assert len(["Menu", *taps]) <= 12
    assert shown.text.startswith("Order it up.")
    assert [row[0].split()[0] for row in shown.rows] in (
        ["Order", "Go", "Pass"],
        ["Order", "Pass", "Go"],
    )
    assert shown.press("Why not passing?")["title"] == "Why not passing?"
    assert shown.one("Copy link")["act"]["text"] == BID
    assert player.main == Player(save_for("follow")).main


def test_a_hand_being_told_outlasts_back_and_a_reload():
    player = Player()
    told = look(player, "ask").press(CARDS[0]).press(CARDS[1])
    again = look(Player(player.save), "learn").press("Ask about a hand")
    assert again.one("The pack", "Cards") == told.one("The pack", "Cards")
    assert "5 to go" in again.press("Start another hand").text


def test_its_link_opens_the_answer_even_in_lower_case_with_a_full_stop():
    shown = look(Player(), "open_link", link=f"https://example.org/{BID.lower()}.")
    assert shown.text.startswith("Order it up.")


def test_any_card_can_be_changed_to_see_the_difference():
    shown = look(Player(), "ask", link=BID)
    for old, new in [("Jack of Spades", "9 of Clubs"), ("9 of Spades", "Ace of Clubs")]:
        shown = shown.press(old).press(new)
    assert shown.text.startswith("Pass.")
    assert len(offered(shown.press("9 of Clubs"))) == 24 - 5


def test_the_score_and_the_rules_can_be_told():
    shown = look(Player(), "ask", link=f"{DEALT}&moves=pass,call-S,play-AD")
    shown = shown.press("Your points: one more").press("Their points: one less")
    assert shown.one("Copy link")["act"]["text"].endswith("play-AD&score=1-0")
    # The dealer's partner must now go alone, so the call has to be told again.
    canadian = read_question(shown.press("Canadian").one("Copy link")["act"]["text"])
    assert (canadian.rules.canadian_loner, len(canadian.moves), canadian.score) == (True, 1, (1, 0))


def test_the_picker_offers_only_cards_that_the_seat_could_hold():
    moves = "pass,call-S,play-AH,play-9H,play-9C,play-KH,play-QH,play-TS"
    shown = look(Player(), "ask", link=f"{DEALT}&moves={moves}")
    assert shown.text.startswith("What did Rosa play?")
    # She has shown that she has no hearts, and the 9 of spades went to Walter.
    assert offered(shown) == {
        "TC",
        "JC",
        "QC",
        "KC",
        "AC",
        "9D",
        "TD",
        "JD",
        "KD",
        "AD",
        "QS",
        "AS",
    }


def test_undo_goes_back_one_step_at_a_time_to_the_start():
    shown, steps = look(Player(), "ask", link=BID), 0
    while not shown.one("Undo")["disabled"]:
        shown, steps = shown.press("Undo"), steps + 1
    assert steps == 1 + 1 + 1 + 1 + 5


def test_the_hand_can_be_played_out_and_comes_back_to_the_question():
    player = Player(save_for("follow"))
    before = player.state
    link = f"{DEALT}&moves=pass,call-S,play-AD"
    look(player, "ask", link=link).press("Play it out")
    assert player.state.playthrough.hand.view(0) == view_of(read_question(link))
    player.play_hand()
    assert player.step()["screen"]["name"] == "ask"
    assert (player.main, player.state.statistics) == (before.own.playthrough, before.statistics)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#ask=JS,JS", "jack of spades is named twice"),
        ("#ask=JS,KS,TS,QD,9H&up=JS", "jack of spades is named twice"),
        ("#ask=JS,KS,TS,QD,9H,9C", "five cards, not 6"),
        ("#ask=2S", "'2S' is not a card"),
        ("#ask=B", "Benny is not in the pack"),
        ("#ask=JS&moves=pass", "need five cards"),
        ("#ask=JS&dealer=<b>", "dealer must be you, left, partner or right"),
        (f"{BID}&score=10-3", "at a score of 10 to 3"),
        (f"{BID}&rules=wild", "a rule not played here"),
        (f"{BID}&drawn=AC", "you do not go under"),
        (f"{BID},call-H", "Move 2 cannot have been made: Only spades"),
        (f"{BID},call-S,play-JS", "June cannot hold the jack of spades"),
        (f"{BID},call-S,play-AD,play-9H", "must follow suit"),
        (f"{BID},jump", "'jump' is not an action"),
        (BID + ",pass" * LONGEST_LINK, "too long"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_impossible_link_is_refused_with_the_cause(link, cause):
    player = Player(save_for("follow"))
    assert cause.lower() in look(player, "open_link", link=link).text.lower()
    assert player.save == save_for("follow")


@settings(max_examples=150)
@given(st.text("aAsSk=&,-9HJ%#ule", max_size=12), st.integers(0, len(BID)))
def test_a_mangled_link_is_read_or_refused(junk, place):
    try:
        question = read_question(BID[:place] + junk + BID[place:])
    except EuchreError:
        return
    assert read_question(write_question(question)) == question


@settings(max_examples=25)
@given(st.integers(), st.sets(st.sampled_from(SWITCHES)))
def test_any_real_hand_can_be_told_move_by_move_and_dealt_again(seed, switches):
    chance, rules = Random(seed), Rules(**dict.fromkeys(switches, True))
    deal = Deal(tuple(Chance(str(seed)).shuffled(variant_of(rules).pack)))
    hand = Hand.start(rules, seed % 4, deal)
    for _ in range(chance.randrange(24)):
        legal = [] if hand.over else [it for it in hand.view_on_turn.legal if it != REDEAL]
        hand = hand.after(chance.choice(legal[-3:] + legal[:1])) if legal else hand
    seen = hand.view(0)
    hidden = (HIDDEN_DISCARD, HIDDEN_GIFT)
    if hand.over or (not seen.on_turn and hand.table.phase in ("discard", "give")):
        return
    moves = tuple(action for _, action in seen.moves if action not in hidden)
    question = Question(rules, hand.dealt[0], deal.up, seed % 4, moves, seen.drawn)
    assert view_of(read_question(write_question(question))) == seen
    assert set(hand.view_on_turn.legal) - {REDEAL} <= set(possible_moves(seen))
    assert dealt_to_fit(replace(seen, dealt=hand.dealt[0]), Chance("")).view(0) == seen
    shown = look(Player(), "ask", link=write_question(question))
    assert "Play it out" in map(name_of, shown.all("Button"))


def asked(link):
    return look(Player(), "ask", link=link)


def test_no_trumps_can_be_told_advised_on_and_played_out():
    second = asked(f"{DEALT.replace('partner', 'right')}&moves=pass,pass,pass,pass&rules=no_trump")
    assert [row[0] for row in second.rows if row[0].startswith("No trumps, alone")]
    lead = second.press("Call no trumps")
    assert [row[0] for row in lead.rows if row[0].startswith("Jack or 10 of spades")]
    assert "bower" not in lead.text + str(lead.all("Face"))
    lead.press("Play it out")
    assert not lead.player.state.playthrough.table.made.has_trumps


def test_a_hand_of_ace_no_face_is_offered_its_new_deal():
    link = "#ask=AS,9C,TC,9D,TH&up=KS&dealer=right&moves=&rules=ace_no_face"
    assert [row[0] for row in asked(link).rows if row[0].startswith("Claim a new deal")]


@pytest.mark.parametrize(
    ("rules", "is_mixed"), [("go_under", False), ("go_under,mixed_under", True)]
)
def test_the_cards_that_another_seat_put_under_are_picked_one_at_a_time(rules, is_mixed):
    picker = asked(f"#ask=JS,KS,AS,QD,KH&up=QS&dealer=partner&moves=&rules={rules}")
    picker = picker.press("Go under").press("9 of Clubs").press("9 of Hearts")
    assert picker.one("10 of Clubs", "Face")["disabled"] != is_mixed
    told = picker.press("10 of Clubs" if is_mixed else "9 of Spades")
    assert told["name"] == "ask"
    assert f"under-9C-9H-{'TC' if is_mixed else '9S'}" in told.player.state.asking
