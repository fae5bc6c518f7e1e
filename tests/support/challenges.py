"""Tries at eight hands, made of random moves."""

from functools import partial
from random import Random

from euchre.bots.levels import Level
from euchre.formats.challenges import Challenge, Terms, over_eight_hands
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from support.hands import random_move

TERMS = Terms(314159265358979, over_eight_hands(STANDARD), Level.NORMAL)


def random_challenge(seed, name="Ann", terms=TERMS, helped=()):
    game = Game.start(terms.number, terms.rules).played_out(partial(random_move, Random(seed)))
    return Challenge(terms, name, game, frozenset(helped))
