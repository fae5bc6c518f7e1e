"""Hands and games for the tests of the coach and of the notation."""

import json
import os
import random
from functools import partial
from pathlib import Path

from euchre.formats.egn.writer import write_game
from euchre.game.actions import parse_action
from euchre.game.cards import parse_cards
from euchre.game.hand import Deal, Hand
from euchre.game.record import GameRecord
from euchre.game.rules import BASIC_SWITCHES, STANDARD, TARGETS, Rules
from euchre.game.variant import variant_of
from euchre.referee.game import Game
from support.hands import random_deal, random_move

# Other people's games and their schema are not in the repository.
SAMPLES = Path(os.environ.get("EUCHRE_SAMPLES", "no-samples"))


def hand_of(hands, up, actions="", *, dealer=3, score=(0, 0), rules=STANDARD):
    """`hands` is "JS 9S ... / ... / ... / ...", by seat. What is left out is filled in."""
    seats = [list(parse_cards(cards)) for cards in f"{hands}///".split("/")[:4]]
    kitty = list(parse_cards(up))
    spare = [
        card
        for card in variant_of(rules).pack
        if not any(card in cards for cards in (*seats, kitty))
    ]
    for cards in seats:
        cards += [spare.pop() for _ in range(5 - len(cards))]
    deal = Deal(tuple(card for cards in (*seats, kitty, spare) for card in cards))
    words = [word.strip() for word in actions.split(",") if word.strip()]
    moves = [parse_action(f"play {word}" if len(word) == 2 else word) for word in words]
    return Hand.start(rules, dealer, deal, score).after_all(moves)


def random_rules(chance):
    return Rules(chance.choice(TARGETS), *(chance.random() < 0.5 for _ in BASIC_SWITCHES))


def random_hand(chance, rules=STANDARD, dealer=0, score=(0, 0)):
    """Played to its end by random moves, with enough passes to reach the second round."""
    hand = Hand.start(rules, dealer, random_deal(chance, rules), score)
    return hand.played_out(partial(random_move, chance))


def random_game(seed, rules=None):
    chance = random.Random(seed)
    rules = rules or random_rules(chance)
    game = Game(0, (Hand.start(rules, 0, random_deal(chance, rules)),))
    game = game.played_out(partial(random_move, chance), lambda *_: random_deal(chance, rules))
    return GameRecord(rules, game.hands)


# Rosa orders up spades, June discards the 9 of diamonds, and they take four tricks.
MADE = hand_of(
    "AH KH 9C TD QD / JS JC AS AC 9H / TS QC KC TH JD / 9S AD KD QH 9D",
    "QS",
    "pass, call S, discard 9D, AH, 9H, TH, QH, KH, AS, JD, KD, JS, TS, 9S, 9C, "
    "JC, QC, QS, TD, AC, KC, AD, QD",
)


def document_of(*hands):
    """The JSON data of a file that holds these hands."""
    game = GameRecord(hands[0].table.rules, tuple(hands))
    document = json.loads(write_game(game))
    document["metadata"].pop("finalScore", None)
    return document


def file_of(document):
    return json.dumps(document).encode()
