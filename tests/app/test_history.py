"""Every finished game is kept once, whatever happens to the page or its storage."""

import json
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.features.keeping.filing import MOST_UNFILED
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Mark, Notes, Playthrough
from euchre.app.model.shorthand import idea_code
from euchre.app.storage.shelf import GAMES, STARS
from euchre.app.storage.writer import write_save
from euchre.coach.ideas import Idea
from euchre.game.errors import MalformedError
from euchre.game.rules import SWITCHES, Rules
from euchre.referee.game import Game
from support.history import KilledError, Regular, Storage, history_of, past_game
from support.saves import SURE_THING, loaded, position, save_for, save_of, state_at
from support.screens import look, name_of

EVERY_RULE = Rules(target=15, **dict.fromkeys(SWITCHES, True))


def about_to_win():
    """One hand from the end, so that Walter has little to play again."""
    return save_of(position("call H, discard 9S", deal=SURE_THING, score=(9, 3)))


def finishing(storage=None):
    player = Regular(about_to_win(), storage)
    player.play_hand()
    return player


def saved(player):
    return json.loads(player.storage["save"])


def listed(screen):
    return [name_of(item) for item in screen.all("Item")]


def at_random(rules, seed):
    """A whole game of random moves, in which every rare move is taken when it is offered."""
    chance = Random(seed)

    def pick(view):
        rare = [a for a in view.legal if str(a).split()[0] in ("redeal", "under", "defend")]
        return chance.choice(rare or view.legal)

    game = Game.start(seed, rules).played_out(pick)
    return Playthrough(game, tuple(Notes() for _ in game.hands))


@settings(max_examples=25)
@given(
    st.builds(Rules, hands=st.sampled_from([0, 8]), **dict.fromkeys(SWITCHES, st.booleans())),
    st.integers(0, 10**15 - 1),
)
def test_a_game_under_any_rules_comes_back_from_history_and_from_the_save(rules, seed):
    playthrough = at_random(rules, seed)
    assert PastGame.read(str(PastGame.of("counted", playthrough))).playthrough() == playthrough
    state = state_at(playthrough).playing(playthrough)
    assert loaded(write_save(state)) == (state, (), False)


def test_every_new_move_and_a_redeal_come_back():
    unseen = {"redeal", "under", "defend", "give"}
    for playthrough in (at_random(EVERY_RULE, seed) for seed in (0, 4)):
        hands, past = playthrough.game.hands, PastGame.of("counted", playthrough)
        unseen -= {str(action).split()[0] for hand in hands for action in hand.actions}
        assert past.playthrough() == playthrough
        assert [past.hand_number(n) - 1 for n in range(len(hands))] == [
            h.hands_played for h in hands
        ]
    assert not unseen


def test_a_hand_keeps_its_cards_its_aids_and_its_mistakes():
    playthrough = loaded(save_for("game_won")).state.own.playthrough
    slip = Mark(0, 1234, 56, costly=True, best=playthrough.hand.actions[-1], idea=Idea.NEXT)
    notes = Notes(taken_back_to=6, claim=10, marks=(slip,), hinted=(0, 2), opponents="expert")
    playthrough = replace(playthrough, notes=(notes, *playthrough.notes[1:]))
    back = PastGame.read(str(PastGame.of("counted", playthrough))).playthrough()
    assert (back.game, back.notes[0]) == (playthrough.game, notes)
    assert len({idea_code(idea) for idea in Idea}) == len(Idea)


@settings(max_examples=150)
@given(st.integers(0, 700), st.integers(0, 5), st.text('AYZ09az.,/ "_+!', max_size=3))
def test_a_garbled_game_is_read_or_refused(start, length, noise):
    text, refusal = str(past_game(0)), None
    try:
        game = PastGame.read(text[:start] + noise + text[start + length :])
        list(game.mistakes())
        assert game.playthrough().score == game.score
    except MalformedError as error:
        refusal = str(error)
    assert not refusal or "no other is affected" in refusal


def test_a_thousand_long_games_fit():
    """To 15, with a costly choice in every hand, and 120 characters for the key and the date."""
    size = 0
    for seed in range(10):
        playthrough = at_random(Rules(target=15), seed)
        notes = (
            Notes(marks=(Mark(0, 1234, 123, costly=True, best=hand.actions[-1], idea=Idea.NEXT),))
            for hand in playthrough.game.hands
        )
        size += len(str(PastGame.of("counted", replace(playthrough, notes=tuple(notes))))) + 120
    assert size * 100 < 1_500_000


def test_a_finished_game_is_listed_and_opens_to_all_that_it_offers():
    player = finishing(Storage(history_of(1)))
    sheet = look(player, "scores").rows
    player.send("new_game")
    waiting = player.scene
    past = look(player, "stats").press("Past games")
    assert listed(past)[0] == "Won 11 to 3 25 December 2026 Normal opponents · Standard rules"
    assert len(listed(past)) == 2
    scores = past.press(past.all("Item")[0])
    assert scores.rows == sheet
    assert scores.press("Open hand 1").filled_in()["title"] == "Look back: Hand 1"
    assert "31415-92653-58979" in json.dumps(scores.press("Share").screen)
    assert scores.press("Export").reply["file"]["name"] == "euchre-31415-92653-58979.egn"

    scores.press("Play it again")
    assert {card["id"] for card in player.scene["hand"]} == {*SURE_THING.split()[:5]}
    player = player.again()
    player.play_game()
    player.send("leave")
    assert player.scene | {"rev": 0} == waiting | {"rev": 0, "talk": None}
    assert saved(player)["statistics"]["played"] == 1
    assert "Practice" in listed(look(player, "past_games"))[0]


def test_play_never_reads_history_and_the_save_does_not_hold_it():
    player = Regular(save_for("lead"), Storage(history_of(50)))
    player.play_hand()
    assert player.reads == 0
    assert saved(finishing())["unfiled"] == []


def test_a_kill_between_any_two_writes_neither_loses_a_game_nor_keeps_it_twice():
    last_card = Regular(about_to_win())
    while len(saved(last_card)["game"]["hands"][0]["actions"]) < 22:
        last_card.step()
    whole = finishing().storage
    for writes in count():
        player = Regular(last_card.storage["save"])
        player.storage.writes_to_live = writes
        try:
            player.play_hand()
            break
        except KilledError:
            player = player.again()
        if not player.scene["result"]:
            player.play_hand()
        assert player.storage == whole
    assert writes >= 6


def test_a_game_finished_twice_from_one_save_is_kept_once():
    assert len(finishing(finishing().storage).storage.games) == 1


def test_a_game_left_at_once_is_still_kept_and_compared():
    player = Regular(about_to_win())
    player.waits = False
    player.play_hand()
    player.send("new_game")
    assert player.storage.games == []
    player = player.again()
    assert len(player.storage.games) == saved(player)["statistics"]["compared"] == 1


def test_a_game_that_ended_before_there_was_history_is_kept():
    data = json.loads(save_for("game_won"))
    del data["game"]["kept"]
    player = Regular(json.dumps(data)).again()
    assert len(player.storage.games) == saved(player)["statistics"]["played"] == 1


def star_key(number):
    return f"{STARS}0000001:{number}-ab"


def test_the_newest_thousand_are_kept_and_any_with_a_star():
    storage = Storage(history_of(1002) | {star_key(1): "…"})
    games = finishing(storage).storage.games
    assert (len(games), games[:2]) == (1001, [f"{GAMES}0000001:1", f"{GAMES}0000004:4"])
    page = look(Regular(storage=storage), "past_games")
    assert "1 to 20 of 1,001" in page.text
    assert "21 to 40 of" in page.press("Older").text
    assert [item["badge"]["text"] for item in page.press("Oldest").all("Item")] == ["Starred"]


def test_when_storage_is_full_the_oldest_unstarred_games_go_and_the_player_is_told():
    storage = Storage(history_of(30) | {star_key(1): "…", "save": about_to_win()})
    storage.room, before = storage.size, storage.games
    player = finishing(storage)
    assert saved(player)["statistics"]["played"] == 1
    assert saved(player)["unfiled"] == []
    gone = sorted({*before} - {*storage.games})
    assert gone == before[1 : 1 + len(gone)]
    assert 0 < len(gone) < 4
    assert storage.games[-1].startswith(f"{GAMES}0000031:")
    assert ["oldest past games" in notice for notice in player.notices] == [True]


def test_the_game_in_play_comes_before_even_a_starred_game():
    storage = Storage(history_of(1) | {star_key(1): "…", "save": save_for("lead")})
    storage.room = storage.size
    player = Regular(storage=storage)
    player.step()
    assert (storage["save"], storage.games, star_key(1) in storage) == (player.save, [], True)


class SaveOnly(Storage):
    """Whatever is deleted, it takes nothing but the save."""

    def takes(self, key, text):
        return (key == "save" or text is None) and super().takes(key, text)


def test_a_game_that_history_cannot_take_waits_in_the_save_and_costs_few_others():
    player = finishing(SaveOnly(history_of(30)))
    assert len(saved(player)["unfiled"]) == saved(player)["statistics"]["compared"] == 1
    assert len(player.storage.games) >= 28
    assert "could not take" in player.notices[-1]
    later = Regular(storage=Storage(player.storage))
    assert (saved(later)["unfiled"], saved(later)["statistics"]["compared"]) == ([], 1)
    assert listed(look(later, "past_games"))[0].startswith("Won 11 to 3")


def test_games_wait_in_the_save_while_history_cannot_take_them_and_none_goes_unsaid():
    data = json.loads(save_for("lead"))
    games = [str(past_game(0)._replace(kind="again", cost=n)) for n in range(MOST_UNFILED + 1)]
    player = Regular(json.dumps(data | {"unfiled": games[1:]}), SaveOnly())
    assert saved(player)["unfiled"] == games[1:]
    assert "only your last" not in "".join(player.notices)
    player = Regular(json.dumps(data | {"unfiled": games}), SaveOnly())
    assert saved(player)["unfiled"] == games[1:]
    assert f"only your last {MOST_UNFILED} finished games" in player.notices[-1]


def test_history_is_left_alone_beside_a_newer_save():
    storage = Storage(history_of(2) | {"save": '{"version": 99}'})
    before, player = dict(storage), Regular(storage=storage)
    player.set("target", 5)
    player.play_hand()
    while player.choices() != [{"command": "new_game"}]:
        player.play_hand()
    assert "not being saved" in player.send("reset_stats", confirmed=True)["error"]
    assert storage == before
    assert "not being saved" in player.send("past_games")["error"]


@pytest.mark.parametrize("spoil", [lambda text: text[:-30], lambda _: "[]"], ids=["cut", "list"])
def test_one_damaged_game_spoils_no_other(spoil):
    storage = Storage(history_of(3) | {f"{GAMES}oddity": "?"})
    storage[storage.games[1]] = spoil(storage[storage.games[1]])
    player = finishing(storage)
    past = look(player, "past_games")
    assert ["act" in item for item in past.all("Item")] == [False, True, True, False, True]
    assert past.press(past.all("Item")[-1]).rows
    assert "your last 3 games" in look(player, "how_am_i_playing").text


def test_a_star_outlives_a_game_that_is_never_finished():
    player = Regular(save_for("hand_over"))
    review = look(player, "look_back", source="counted", hand=0)
    assert not review.one("Star")["pressed"]
    assert review.press("Star").one("Starred")["pressed"]
    player.send("new_game", confirmed=True)
    stars = look(player.again(), "past_games").press("Starred hands")
    assert listed(stars)[0].startswith("You call hearts 25 December 2026, hand 1")
    kept = stars.press(stars.all("Item")[0])
    assert kept.one("Copy as text") == review.one("Copy as text")
    assert listed(kept.press("Starred")) == []


def test_a_hand_starred_in_play_is_starred_in_its_past_game():
    player = Regular(save_for("last_card"))
    look(player, "look_back", source="counted", hand=2).press("Star")
    player.play_hand()
    (key,) = player.storage.games
    reviews = (look(player, "look_back", source=key, hand=hand) for hand in (1, 2))
    assert [review["foot"]["buttons"][0]["label"] for review in reviews] == ["Star", "Starred"]
