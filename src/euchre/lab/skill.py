"""`python -m euchre.lab.skill`: the yardstick for "How am I playing?", and its test.

Measure again whenever the Expert, the other levels or the coach's ideas change.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

from tqdm import tqdm

from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.teaching.habits import (
    GAMES_SURVEYED,
    Instance,
    Leaning,
    Topic,
    habits_in,
    topic_of,
)
from euchre.app.teaching.skill import GAMES_TO_RATE, RATINGS, YARDSTICK_FILE, mean, yardstick
from euchre.bots.levels import Level
from euchre.coach.judging import Judgement
from euchre.game.chance import Chance
from euchre.game.hand import Player
from euchre.game.seats import Role
from euchre.lab import pupils
from euchre.referee.game import Game

SEEDS = (9101, 9102, 9103, 9104, 9105)
"""Of the check. Nothing has been tuned on them."""

Claims = dict[str, list[bool]]

_PASS_MARK = 0.9
# A level's runs are drawn from so many games. The Expert's are all alike.
_POOLS = {Level.EASY: 50, Level.NORMAL: 50, Level.EXPERT: RECENT_GAMES}
_FEW_GAMES = 3
_TIMIDS_GAMES = range(RECENT_GAMES, GAMES_SURVEYED + 1, 20)


def measure(seed: int, games: int) -> dict[str, object]:
    costs: dict[str, list[int]] = {level: [] for level in Level}
    topics = Counter[str]()
    for level, index in tqdm([(each, n) for each in Level for n in range(games)], disable=None):
        _, judged = pupils.sitting(f"yardstick/{seed}/{index}", level)
        costs[level].append(_cost(judged))
        if level is Level.EXPERT:
            slips = (slip for each in judged for slip in pupils.tempting_slip(each.view))
            topics.update(str(topic_of(slip)) for slip in slips)
    slips_in_all = topics.total()
    del topics[str(None)]
    return {
        "made_by": {"seed": seed, "games": games, "slips": slips_in_all},
        "costs": {str(level): round(mean(each), 1) for level, each in costs.items()},
        "shares": {topic: round(topics[topic] / slips_in_all, 4) for topic in sorted(topics)},
    }


def _cost(judged: Sequence[Judgement]) -> int:
    return round(mean([each.cost for each in judged]))


class Trials:
    """Which runs bore out each claim. Only some claims are required."""

    def __init__(self, seed: int, runs: int, measured: Claims) -> None:
        self.seed, self.runs, self.measured = f"trial/{seed}", range(runs), measured
        self.required: Claims = defaultdict(list)
        self.games: list[Game] = []

    def rate(self, level: Level) -> None:
        sittings = [pupils.sitting(f"{self.seed}/{n}", level) for n in range(_POOLS[level])]
        self.games += (game for game, _ in sittings)
        pool, name = [_cost(judged) for _, judged in sittings], level.title()
        for run in self.runs:
            costs = Chance(f"{self.seed}/{level}/{run}").shuffled(pool)[:RECENT_GAMES]
            is_placed = yardstick().level(mean(costs)) is level
            self.required[f"{name} is placed at its level"].append(is_placed)
            low, high = yardstick().range_of(costs[:GAMES_TO_RATE]) or (0, 0)
            self.measured[f"{name} is within its first range"].append(low <= RATINGS[level] <= high)
        if level is Level.EXPERT:
            games = [
                [Instance(str(number), each) for each in pupils.mistakes_among(judged)]
                for number, (_, judged) in enumerate(sittings)
            ]
            self.required["Expert is told of no habit"].append(not _told(games))

    def lean(self, run: int) -> None:
        """Each run has deals of its own."""
        role = list(Role)[run % len(Role)]
        shy = self._bid(run, pupils.timid, GAMES_SURVEYED, role)
        for span in _TIMIDS_GAMES:
            is_told = _told(shy[:span]) == [Topic(Leaning.TIMID, role)]
            self.measured[f"Timid in {role} is told so in {span} games"].append(is_told)
        self.required[f"Timid in one seat is told just that in {span} games"].append(is_told)
        bold = self._bid(run, pupils.over_caller, RECENT_GAMES, None)
        for span, claims in ((_FEW_GAMES, self.measured), (RECENT_GAMES, self.required)):
            is_told = _told(bold[:span]) == [Topic(Leaning.BOLD)]
            claims[f"An over-caller is told just that in {span} games"].append(is_told)

    def _bid(self, run: int, pupil: Player, games: int, role: Role | None) -> list[list[Instance]]:
        models = Chance(f"{self.seed}/{run}").shuffled(self.games)[:games]
        return [
            pupils.costly_bids(f"{self.seed}/{run}/{number}", model, pupil, role)
            for number, model in enumerate(models)
        ]


def _told(games: Sequence[Sequence[Instance]]) -> list[Topic]:
    return [habit.topic for habit in habits_in(games, yardstick().shares)]


def check(seeds: Sequence[int], runs: int) -> bool:
    """On other deals than were measured."""
    measured: Claims = defaultdict(list)
    passes = []
    for seed in seeds:
        trials = Trials(seed, runs, measured)
        for level in Level:
            trials.rate(level)
        for run in range(runs):
            trials.lean(run)
        passes.append(all(mean(each) >= _PASS_MARK for each in trials.required.values()))
        _show(f"Seed {seed} {'passes' if passes[-1] else 'fails'}", trials.required)
    _show("Over all the seeds, and not required", measured)
    return all(passes)


def _show(heading: str, claims: Claims) -> None:
    print(heading)
    for claim, runs in claims.items():
        print(f"{sum(runs):4} of {len(runs)}: {claim}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab.skill", description=__doc__)
    parser.add_argument("job", choices=("measure", "check"))
    parser.add_argument("--seed", type=int, help="by default 1 to measure, and five to check")
    parser.add_argument("--games", type=int, default=100, help="to measure, for each level")
    parser.add_argument("--trials", type=int, default=10, help="to check, for each player")
    args = parser.parse_args()
    if args.job == "check":
        return 0 if check(SEEDS if args.seed is None else [args.seed], args.trials) else 1
    measured = measure(1 if args.seed is None else args.seed, args.games)
    YARDSTICK_FILE.write_text(json.dumps(measured, indent=1) + "\n", "utf-8")
    print(f"Wrote {YARDSTICK_FILE}: {measured['costs']}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
