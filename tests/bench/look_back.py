"""The benchmark's part for Look back: how long any decision takes to open."""

import json
from random import Random
from statistics import median, quantiles

from bench.stage import Figure
from support.engine import answers, bare_engine
from support.saves import Player
from support.screens import look, moves_of

GAMES = 3


class _Looker(Player):
    """Plays under CPython, opens every move by every seat, and keeps its requests."""

    def __init__(self):
        self.requests = []
        super().__init__()
        chance = Random(0)
        for _ in range(GAMES):
            self.play_game(pick=chance.choice)
            game = look(self, "look_back", stored={})
            moves = [move for row in game.all("Row") for move in moves_of(game.press(row))]
            # In no order, so that none gains from the one before.
            for move in chance.sample(moves, len(moves)):
                opened = game.press(move)
                self.requests[-1]["is_a_choice"] = bool(opened.rows)

    def send(self, command, **fields):
        fields["entropy"] = f"{len(self.requests):032x}"
        self.requests.append({"command": command, **fields})
        return super().send(command, **fields)


def look_back(stage):
    with stage.stock() as (_, start_stock):
        stock = median(start_stock() for _ in range(3))
    requests = _Looker().requests
    timed = answers(bare_engine(stage.visit, stage.site), list(map(json.dumps, requests)))
    waits = [took for it, (_, took) in zip(requests, timed, strict=True) if it.get("is_a_choice")]
    slow = quantiles(waits, n=100, method="inclusive")[-1]
    yield Figure(f"99% of {len(waits)} decisions, beside stock's start", slow, "ms", 0.15, stock)
