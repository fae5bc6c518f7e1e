"""Nothing that reaches the page, and no computer player's move, depends on a hidden card."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from euchre.app.saves.reader import read_save
from euchre.game.actions import Discard
from euchre.game.cards import DECK
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.table import Phase
from support.saves import Player, save_for, save_of


def matches(seed, steps):
    """The positions of a game of random choices, with the player at each."""
    player, chance = Player(entropy=seed), Random(seed)
    player.send("set", key="auto_finish", value=seed % 2 == 1)
    for _ in range(steps):
        player.events.clear()
        player.step(chance.choice)
        yield player, read_save(player.save, 0).state.main


def seen_by(seat, hand):
    view = hand.view(seat)
    return {*view.dealt, hand.table.up, *(card for _, card in hand.table.played)}


def redealt(match, seat, chance):
    """The same match to that seat's eyes, with the cards that it has not seen moved about."""
    hand = match.hand
    hidden = [card for card in DECK if card not in seen_by(seat, hand)]
    for _ in range(50):
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        deal = Deal(tuple(swap.get(card, card) for card in hand.deal.cards))
        actions = (
            Discard(swap.get(action.card, action.card)) if isinstance(action, Discard) else action
            for action in hand.actions
        )
        try:
            twin = Hand.start(hand.table.rules, hand.table.dealer, deal, hand.score).after_all(
                actions
            )
        except IllegalActionError:
            continue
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
            one, other = (Player(save_of(m, auto_finish=True)) for m in (match, twin))
            assert shown(one.opening) == shown(other.opening)
            assert one.send("hint") == other.send("hint")
            compared += twin.hand.deal != match.hand.deal
    assert compared > 40


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_two_deals_that_look_the_same_to_a_computer_player_get_the_same_move(level):
    compared = 0
    for player, match in matches(2, 70):
        if player.scene["pause"] is None or match.showing or match.table.phase is Phase.OVER:
            continue
        if twin := redealt(match, match.table.turn, Random(level)):
            saves = (Player(save_of(m, opponents=level)).step()["save"] for m in (match, twin))
            one, other = (read_save(save, 0).state.main.hand.actions[-1] for save in saves)
            assert one == other
            compared += 1
    assert compared > 25


@pytest.mark.parametrize("command", ["review", "judge", "why", "replay"])
def test_a_hand_still_in_play_is_never_laid_open(command):
    for phase, source in (("follow", "game"), ("replay", "practice")):
        reply = Player(save_for(phase)).send(command, source=source, hand=0, step=1)
        assert reply["screen"] is None
        assert reply["error"] == "There is no finished hand 1 to go over."
