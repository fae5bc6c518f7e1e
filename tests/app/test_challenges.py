"""Challenge a friend, from the first tap to the standings."""

from contextlib import suppress
from datetime import date
from itertools import count

import pytest

from euchre.app.storage.shelf import DAYS, TRIES
from euchre.bots.levels import Level
from euchre.formats.challenges import Terms, write_terms
from support.challenges import TERMS, link_of, own_try, random_challenge
from support.history import KilledError, Regular, Storage, history_of
from support.saves import save_for, upload
from support.screens import look

OTHER_TERMS = TERMS._replace(number=7)
CHRISTMAS = Terms.of_the_day(date(2026, 12, 25))


def named(player, name):
    player.send("challenge", terms=write_terms(TERMS), name=name)
    return player


def last_button(player):
    return look(player, **player.scene["result"]["buttons"]["buttons"][0]["act"])


def link_in(shown):
    return shown.one("Copy link")["act"]["text"]


def standings(shown):
    rows = shown.one("Standings", "Table")["rows"]
    return [" | ".join(span["text"] for cell in row["cells"] for span in cell) for row in rows]


def veteran():
    """Someone who has played TERMS."""
    return Regular(storage=Storage(own_try()))


def test_two_people_play_the_same_cards_and_compare():
    ann = Regular(save_for("follow", opponents="easy"), entropy="ann", waits=False)
    ann.set("no_trump", True)
    waiting = ann.main
    look(ann, "menu").press("Play together").press("Challenge a friend").press("Deal the cards")
    while ann.scene["pause"] is not None:
        ann.step()
    ann.follow_hint()
    ann.play_game()
    unsigned = last_button(ann)
    assert not unsigned.all("Copy")
    assert "give your name" in unsigned.press("Your name", name=" you ").text
    link = link_in(unsigned.press("Your name", name="Ann"))
    assert (ann.main, ann.state.statistics.played) == (waiting, 0)

    bo = Regular(entropy="bo", waits=False)
    invitation = look(bo, "play_together").press("Paste a friend’s link", link=f"Try it: {link}!")
    assert invitation.text.startswith("Ann challenges you.")
    assert not invitation.all("Table", "Figure", "Face", "Copy")
    invitation.press("Play the challenge")
    bo.play_game(pick=lambda choices: choices[-1])
    anns, bos = ann.state.playthrough, bo.state.playthrough
    assert [hand.deal for hand in anns.game.hands] == [hand.deal for hand in bos.game.hands]
    assert (bos.game.rules.no_trump, bos.opponents) == (True, Level.EASY)

    reply = link_in(last_button(bo).press("Your name", name="Bo"))
    compared = look(ann.again(waits=False), "open_link", link=reply)
    gap = (anns.score[0] - anns.score[1]) - (bos.score[0] - bos.score[1])
    assert compared.text.startswith(f"{'You' if gap > 0 else 'Bo'} did better, by {abs(gap)} point")
    assert [row.count("Help in 1 hand") for row in standings(compared) if "You" in row] == [1]
    assert compared.one("Hand by hand", "Table")["columns"] == ["Hand", "You", "Bo"]

    compared.press("Return match")
    again = compared.player.state.playthrough
    assert (again.game.rules, again.opponents) == (anns.game.rules, Level.EASY)
    assert again.game.number != anns.game.number


def test_nothing_of_a_friends_try_shows_before_the_players_own_is_over():
    screens = []
    for seed in (1, 2):
        player = Regular()
        invitation = look(player, "open_link", link=link_of(seed))
        screens.append((invitation["parts"], look(player, "play_together").screen))
    assert screens[0] == screens[1]
    invitation.press("Play the challenge")
    player.play_hand()
    key = next(key for key in player.storage if key.startswith(TRIES))
    assert "once you have played" in player.send("scores", source=key)["error"]
    refused = player.send("challenge_hand", terms=write_terms(TERMS), hand=0)
    assert "once you have played" in refused["error"]


def test_a_hand_opens_to_how_each_played_it():
    shown = look(veteran(), "open_link", link=link_of(1, helped=(2,)))
    theirs = random_challenge(1).game.hands[2]
    made = theirs.table.made
    assert f"called {made.trump.plural}" in shown.rows[4][2]
    assert shown.rows[4][2].endswith("Help used")
    hand = shown.press(shown.all("Row")[4])
    titles = [section["title"] for section in hand.all("Section")]
    assert titles == ["The first difference", "Your game", "Ann’s game"]
    for whose in ("your", "Ann’s"):
        assert not hand.press(f"Look back at {whose} play").reply["error"]


def test_links_from_several_people_gather_and_one_opened_twice_adds_nothing():
    player, names = veteran(), ["Ann", "ann", "You", "Rosa", "", "<b>李</b>"]
    links = [link_of(seed, name) for seed, name in enumerate(names, start=1)]
    chat = "".join(f"[10:0{at}] Someone: https://a.example/{it}\n" for at, it in enumerate(links))
    first = look(player, "open_link", link=chat)
    assert first["news"] == "6 links are added."
    stored = dict(player.storage)
    again = look(player.again(), "open_link", link=links[0].upper() + ".")
    assert (standings(again), player.storage) == (standings(first), stored)

    labels = ["You", "Ann", "ann (2)", "You (friend)", "Rosa (friend)", "A friend", "<b>李</b>"]
    scores = [random_challenge(seed).game.score for seed in range(len(labels))]
    margins = [ours - theirs for ours, theirs in scores]
    expected = [
        f"{1 + sum(other > margin for other in margins)}. {label}"
        for label, margin in sorted(zip(labels, margins, strict=True), key=lambda it: -it[1])
    ]
    assert [row.partition(" | ")[0] for row in standings(first)] == expected
    beside = first.press("Compare hands with A friend").one("Hand by hand", "Table")
    assert beside["columns"][-1] == "A friend"


def test_the_players_own_link_is_no_rival_even_after_a_change_of_name():
    player = named(veteran(), "Al")
    own = link_in(look(player, "challenge", terms=write_terms(TERMS)))
    assert not look(named(player, "Alan"), "open_link", link=own).all("Table")[1:]
    twin = look(player, "open_link", link=link_of(0, "Twin"))
    assert twin.text.startswith("A tie between you and Twin.")


def test_only_a_first_try_counts():
    player = veteran()
    assert "first try" in player.send("play_challenge", terms=write_terms(TERMS))["error"]


@pytest.mark.parametrize("terms", [TERMS, CHRISTMAS], ids=["challenge", "day"])
def test_a_try_that_is_left_for_another_goes_on_where_it_stopped(terms):
    other = Terms.of_the_day(date(2026, 12, 24)) if terms.day else OTHER_TERMS
    player = Regular()
    look(player, "open_link", link=link_of(1, terms=terms)).press("Play the challenge")
    player.play_hand()
    left = player.state.playthrough
    look(player, "open_link", link=link_of(1, "Bo", other)).press("Play the challenge")
    assert player.state.playthrough.game.number == other.number
    player = player.again()
    lobby = look(player, "play_together")
    unfinished = next(it for it in lobby.all("Item") if it["badge"]["text"] == "Not finished")
    if terms.day:
        player.send("play_daily")
    else:
        lobby.press(unfinished).press("Carry on")
    assert player.state.playthrough == left


def test_a_days_link_leads_to_that_days_deal_and_its_calendar():
    player = Regular(today="2026-12-26", waits=False)
    look(player, "open_link", link=link_of(1, terms=CHRISTMAS)).press("Play the challenge")
    player.play_game()
    buttons = player.scene["result"]["buttons"]["buttons"]
    result = look(player, **next(it["act"] for it in buttons if it["label"] == "Your result"))
    assert (result["title"], len(standings(result))) == ("The deal of 25 December 2026", 2)
    for _ in range(3):
        player.send("background")
    assert f"{DAYS}2026-12-25" in player.storage


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_of(1)[:-20], "cut short"),
        (link_of(1).replace("-n41", "-n42"), "changed on the way"),
        (link_of(1) + "-0" * 500, "too long"),
    ],
    ids=["cut", "altered", "overlong"],
)
def test_a_broken_link_names_its_cause_and_changes_nothing(link, cause):
    player = veteran()
    before = dict(player.storage)
    assert cause in look(player, "open_link", link=link).text
    assert player.storage == before


def test_a_damaged_result_spoils_no_other_and_its_link_mends_it():
    player = veteran()
    whole = standings(look(player, "open_link", link=f"{link_of(1)} {link_of(2, 'Bo')}"))
    key = next(key for key, text in player.storage.items() if '"Bo"' in text)
    player.storage[key] = player.storage[key][:40]
    hurt = look(player := player.again(), "challenge", terms=write_terms(TERMS))
    assert (len(standings(hurt)), "damaged in storage" in hurt.text) == (2, True)
    assert standings(look(player, "open_link", link=link_of(2, "Bo"))) == whole


def test_a_kill_at_any_write_keeps_the_unfinished_try_and_every_link_that_was_saved():
    player = Regular()
    look(player, "open_link", link=link_of(1)).press("Play the challenge")
    player.play_hand()
    left, before = player.state.playthrough, dict(player.storage)
    for writes in count():
        player = Regular(storage=Storage(before))
        player.storage.writes_to_live = writes
        with suppress(KilledError):
            player.send("open_link", link=link_of(1, "Bo", OTHER_TERMS))
            player.send("play_challenge", terms=write_terms(OTHER_TERMS))
            player.send("play_challenge", terms=write_terms(TERMS))
        has_lived, player.storage.writes_to_live = player.storage.writes_to_live is not None, None
        player = player.again()
        assert len(look(player, "play_together").all("Item")) == (2 if writes else 1)
        player.send("play_challenge", terms=write_terms(TERMS))
        assert player.state.playthrough == left
        if has_lived:
            break
    assert writes > 6


def test_in_a_full_store_old_games_make_way_and_the_standings_stay():
    player = Regular(storage=Storage(own_try() | history_of(3)))
    player.send("stats")
    player.storage.room = player.storage.size
    shown = look(player, "open_link", link=link_of(1))
    assert len(player.storage.games) < 3
    assert standings(look(player.again(), "challenge", terms=write_terms(TERMS))) == standings(
        shown
    )


def test_a_link_that_history_has_no_room_for_waits_in_the_save():
    player = veteran()
    player.storage.room = player.storage.size + 500
    shown = look(player, "open_link", link=link_of(1))
    assert len(player.state.unshelved) == 1
    player.storage.room *= 2
    player = player.again()
    assert not player.state.unshelved
    assert standings(look(player, "challenge", terms=write_terms(TERMS))) == standings(shown)


def test_challenges_are_in_a_backup_and_go_with_a_reset():
    player = veteran()
    shown = look(player, "open_link", link=link_of(1))
    player.waits = False
    player.send("open_link", link=link_of(2, "Bo", OTHER_TERMS))
    data, other = upload(player.send("back_up")["file"]["text"]), Regular()
    question = look(other, "open_file", data=data)
    assert ["Challenges", "0", "2"] in question.rows
    question.press("Restore")
    lobby = look(other.again(), "play_together")
    assert standings(lobby.press(lobby.all("Item")[1])) == standings(shown)
    player.send("reset_stats", confirmed=True)
    assert not look(player.again(), "play_together").all("Item")


def test_a_broken_link_further_down_a_pasted_chat_is_told():
    chat = f"Ann: {link_of(1)} \nBo: {link_of(2, 'Bo')[:-30]}"
    assert "1 link cut short or altered" in look(Regular(), "open_link", link=chat)["news"]


def test_a_stop_by_the_coach_at_your_elbow_counts_as_help():
    player = Regular(save_for("discard", elbow_coach=True))
    player.send("play", card="JH")
    player.send("play_on")
    assert player.main.note.hinted
