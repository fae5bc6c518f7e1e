"""Starred hands. Each is stored whole, so that it outlives its game, finished or not."""

from dataclasses import replace

from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.storage.shelf import STARS, Shelf


def as_starred(activity: Activity, hand: int) -> PastGame:
    playthrough = activity.playthrough
    game = replace(playthrough.game, hands=(playthrough.game.hands[hand],))
    alone = replace(playthrough, game=game, notes=(playthrough.notes[hand],))
    return PastGame.of(activity.key, alone)._replace(cost=None)


def is_starred(shelf: Shelf, activity: Activity, hand: int) -> bool:
    return shelf.next_key(STARS, as_starred(activity, hand).name()) in shelf.texts


def starred_numbers(shelf: Shelf) -> set[str]:
    return set(map(number_in, shelf.newest_first(STARS)))


def number_in(key: str) -> str:
    """The game number, with which the name in a key begins."""
    return key.rpartition(":")[2].partition("-")[0]
