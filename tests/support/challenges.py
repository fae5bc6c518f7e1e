"""Tries at eight hands, made of random moves."""

from datetime import date
from functools import cache, partial
from random import Random

from euchre.app.activities.challenge import ChallengeTry
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Notes, Playthrough
from euchre.bots.levels import Level
from euchre.formats.challenges import Challenge, Terms, over_eight_hands, write_challenge
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from support.hands import random_move

TERMS = Terms(314159265358979, over_eight_hands(STANDARD), Level.NORMAL)


def random_challenge(seed, name="Ann", terms=TERMS, helped=()):
    game = Game.start(terms.number, terms.rules).played_out(partial(random_move, Random(seed)))
    return Challenge(terms, name, game, frozenset(helped))


@cache
def link_of(seed, name="Ann", terms=TERMS, helped=()):
    return write_challenge(random_challenge(seed, name, terms, helped))


@cache
def own_try(seed=0):
    """What history holds once the player has played TERMS."""
    game = random_challenge(seed).game
    past = PastGame.of(ChallengeTry.key, Playthrough(game, (Notes(),) * len(game.hands)))
    return ChallengeTry.filed_with(past._replace(day=date(2026, 12, 24)))
