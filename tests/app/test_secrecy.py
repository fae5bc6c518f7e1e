"""Nothing that reaches the page, and no computer player's move, depends on a hidden card."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from euchre.app.model.playthrough import Playthrough
from euchre.app.session import Answer, Session
from euchre.app.table.chatting import with_talk
from euchre.game.cards import DECK
from euchre.game.rules import SWITCHES, Rules
from euchre.game.table import Phase
from euchre.referee.game import Game
from support.hands import random_course, seen_by, with_swapped
from support.saves import Player, loaded, save_for, save_of, state_at


def matches(seed, steps):
    """The positions of a game of random choices, with the player at each."""
    player, chance = Player(entropy=seed), Random(seed)
    player.set("auto_finish", ("never", "forced")[seed % 2])
    for _ in range(steps):
        player.events.clear()
        player.step(chance.choice)
        yield player, loaded(player.save).state.own.playthrough


def redealt(match, seat, chance):
    """The same match to that seat's eyes, with the cards that it has not seen moved about."""
    hand = match.hand
    hidden = [card for card in hand.table.variant.pack if card not in seen_by(seat, hand)]
    for _ in range(50):
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        if twin := with_swapped(hand, swap):
            return replace(match, game=replace(match.game, hands=(*match.game.hands[:-1], twin)))
    return None


def shown(reply):
    return {key: value for key, value in reply.items() if key != "save"}


@pytest.mark.parametrize("seed", range(2))
def test_no_reply_names_a_hidden_card(seed):
    for player, match in matches(seed, 120):
        text = json.dumps([player.scene, player.events, player.send("scores")["screen"]]).lower()
        if match.winner is None:
            for card in set(DECK) - seen_by(0, match.hand):
                assert f'"{card}"'.lower() not in text
                assert not re.search(rf"\b{card.name}", text)


@pytest.mark.parametrize("seed", range(2))
def test_two_deals_that_look_the_same_give_the_same_scene_and_hint(seed):
    compared = 0
    for _, match in matches(seed, 70):
        if twin := redealt(match, 0, Random(seed)):
            one, other = (Player(save_of(m, auto_finish="sure")) for m in (match, twin))
            assert shown(one.opening) == shown(other.opening)
            assert shown(one.send("hint")) == shown(other.send("hint"))
            compared += twin.hand.deal != match.hand.deal
    assert compared > 40


def test_two_deals_that_look_the_same_get_the_same_talk():
    chance, said = Random(21), set()
    for hand in (hand for _ in range(12) for hand in random_course(chance)):
        match = Playthrough(Game(1, (hand,)))
        if not hand.table.trick and (twin := redealt(match, 0, chance)):
            # Nor may it rest on the game's number, which fixes every card.
            twin = replace(twin, game=replace(twin.game, number=2))
            one, other = (with_talk(Answer(Session(state_at(m), None))) for m in (match, twin))
            assert (one.events, one.session.state.talk) == (other.events, other.session.state.talk)
            said |= {event["say"] for event in one.events}
    assert len(said) > 12


def house_openings(count):
    """Each position up to the first lead, of hands under every house rule at once."""
    chance, rules = Random(1), Rules(10, *[True] * len(SWITCHES))
    for _ in range(count):
        for hand in random_course(chance, rules):
            if not (hand.over or hand.table.played):
                yield Playthrough(Game(1, (hand,)))


def test_no_house_rule_lets_a_hidden_card_reach_the_scene_or_a_pause():
    phases = set()
    for match in house_openings(25):
        if (twin := redealt(match, 0, Random(1))) and twin.hand.deal != match.hand.deal:
            one, other = (Player(save_of(m)) for m in (match, twin))
            assert shown(one.opening) == shown(other.opening)
            phases.add(match.table.phase)
    assert phases == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_two_deals_that_look_the_same_to_a_computer_player_get_the_same_move(level):
    compared = 0
    for player, match in matches(2, 70):
        if player.scene["pause"] is None or match.showing or match.table.phase is Phase.OVER:
            continue
        if twin := redealt(match, match.table.turn, Random(level)):
            saves = (Player(save_of(m, opponents=level)).step()["save"] for m in (match, twin))
            one, other = (loaded(save).state.own.playthrough.hand.actions[-1] for save in saves)
            assert one == other
            compared += 1
    assert compared > 25


@pytest.mark.parametrize("expert", [False, True])
@pytest.mark.parametrize(
    "command", ["look_back", "why_not_then", "known_then", "play_from_here", "replay"]
)
def test_a_hand_still_in_play_is_never_laid_open(command, expert):
    for phase, source in (("follow", "counted"), ("replay", "replay")):
        reply = Player(save_for(phase)).send(command, source=source, hand=0, move=1, expert=expert)
        assert reply["screen"] is None
        assert reply["error"] == "There is no finished hand 1 to go over."
