"""The benchmark's part for drills: how long the player waits for the next problem."""

import json
from statistics import median, quantiles

from bench.stage import Figure
from euchre.app.activities.drill import ROUND
from euchre.app.teaching.topics import TOPICS
from support.engine import answers, bare_engine
from support.history import TODAY, history_of
from support.learn import best, move, view_of
from support.saves import Player

PAST_GAMES = 20
# Steps of the search for a new problem, for each round: from an instant answer to a slow one.
THINKING = (1, 10, 100)


class _Driller(Player):
    """Every drill under CPython, with its requests kept to be asked again."""

    def __init__(self):
        self.requests = []
        super().__init__()
        self.send("drills", stored=history_of(PAST_GAMES, PAST_GAMES))
        for steps in THINKING:
            for subject in (*TOPICS, "mistakes"):
                self._take_round(subject, steps)

    def send(self, command, **fields):
        fields |= {"entropy": f"{len(self.requests):032x}", "today": TODAY}
        self.requests.append({"command": command, **fields})
        return super().send(command, **fields)

    def _take_round(self, subject, steps):
        for number in range(ROUND):
            reply = self.send("next_problem") if number else self.send("drill", on=subject)
            assert not reply["error"], reply["error"]
            is_searching = move(self, best(view_of(self)))["background"]
            for _ in range(steps):
                is_searching = is_searching and self.send("background")["background"]


def drills(stage):
    with stage.stock() as (_, start_stock):
        stock = median(start_stock() for _ in range(3))
    requests = _Driller().requests
    timed = answers(bare_engine(stage.visit, stage.site), list(map(json.dumps, requests)))
    waits, step_under_way = [], 0
    for request, (_, took) in zip(requests, timed, strict=True):
        if request["command"] in ("drill", "next_problem"):
            waits.append(step_under_way + took)
        step_under_way = took if request["command"] == "background" else 0
    slow = quantiles(waits, n=100, method="inclusive")[-1]
    yield Figure(f"99% of {len(waits)} next problems, beside stock's start", slow, "ms", 0.1, stock)
