"""`python -m euchre.lab.skill`: the yardstick for "How good am I?" and for habits, and its test.

Computer players sit in the player's seat and are marked just as a person is. Measure again
whenever the Expert, the other levels or the coach's ideas change.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

from tqdm import tqdm

from euchre.app.activities.own_game import OwnGame
from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.playthrough import Mark, Notes, Playthrough
from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.table.marking import marked
from euchre.app.teaching.habits import Leaning, Survey, Topic, topic_of
from euchre.app.teaching.skill import YARDSTICK_FILE, mean, yardstick
from euchre.bots.expert import appraise
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.actions import PASS, Action, Call
from euchre.game.hand import Hand, Player
from euchre.game.rules import STANDARD
from euchre.game.seats import OWNER, Role, role_of, team_of
from euchre.game.view import View
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number

# The timid player wants a call to be this many thousandths of a point better than a pass.
_TIMID_MARGIN = 600
_PASS_MARK = 0.9


def played(seed: str, player: Player) -> Playthrough:
    """A marked game with Walter as partner, against Normal."""

    def anyone(view: View) -> Action:
        if view.seat == OWNER:
            return player(view)
        return choose(view, Level.NORMAL if team_of(view.seat) != team_of(OWNER) else Level.EXPERT)

    notes: tuple[Notes, ...] = ()
    for game in Game.start(draw_number(seed), STANDARD).played(anyone):
        notes = marked(Playthrough(game, (*notes, Notes()))).notes
    return Playthrough(game, notes)


def timid(role: Role, view: View) -> Action:
    """The Expert, but for passing in one seat unless the hand is very strong."""
    best, *others = appraise(view)
    passing = next((option for option in others if option.action == PASS), None)
    if passing and isinstance(best.action, Call) and role_of(view.seat, view.table.dealer) is role:
        return PASS if best.worth - passing.worth < _TIMID_MARGIN else best.action
    return best.action


def _tempting_slips(hand: Hand) -> Iterator[Mistake]:
    """For each of the player's decisions, the least costly way to get it wrong."""
    for move, (seat, _) in enumerate(hand.moves):
        if seat != OWNER:
            continue
        before = hand.rewound(move)
        earlier_moves_marked = Notes(marks=tuple(Mark(earlier, 0) for earlier in range(move)))
        for option in appraise(before.view_on_turn)[1:]:
            slipped = Game(0, (before.after(option.action),))
            mark = marked(Playthrough(slipped, (earlier_moves_marked,))).note.marks[-1]
            if mark.costly:
                yield Mistake(0, role_of(seat, hand.table.dealer), option.action, mark)
                break


def measure(seed: int, games: int) -> dict[str, object]:
    costs: dict[str, list[int]] = {level: [] for level in Level}
    topics = Counter[str]()
    for level, index in tqdm([(each, n) for each in Level for n in range(games)], disable=None):
        playthrough = played(f"yardstick/{seed}/{index}", partial(choose, level=level))
        costs[level] += [] if playthrough.cost is None else [playthrough.cost]
        if level is Level.EXPERT:
            slips = (slip for hand in playthrough.game.hands for slip in _tempting_slips(hand))
            topics.update(str(topic_of(slip)) for slip in slips)
    slips_in_all = topics.total()
    del topics[str(None)]
    return {
        "made_by": {"seed": seed, "games": games, "slips": slips_in_all},
        "costs": {str(level): round(mean(each), 1) for level, each in costs.items()},
        "shares": {topic: round(topics[topic] / slips_in_all, 4) for topic in sorted(topics)},
    }


def _trial(seed: str, player: Player) -> tuple[str, list[Topic]]:
    """The level and the habits that Stats would name after 20 games."""
    games = [
        PastGame.of(OwnGame.key, played(f"{seed}/{index}", player)) for index in range(RECENT_GAMES)
    ]
    level = yardstick().level(mean([game.cost for game in games if game.cost is not None]))
    return level, [habit.topic for habit in Survey.of((each.name(), each) for each in games).habits]


def check(seed: int, trials: int) -> bool:
    """On other deals than were measured."""
    passed = Counter[str]()
    for trial in tqdm(range(trials), disable=None):
        deals = f"trial/{seed}/{trial}"
        for level in Level:
            placed, habits = _trial(deals, partial(choose, level=level))
            passed[f"{level.title()} is placed at its own level"] += placed == level
            if level is Level.EXPERT:
                passed["Expert is told of no habit"] += not habits
        role = list(Role)[trial % len(Role)]
        _, habits = _trial(deals, partial(timid, role))
        passed["Timid in one seat is told just that"] += habits == [Topic(Leaning.TIMID, role)]
    for claim, count in passed.items():
        print(f"{claim}: {count} of {trials} runs of {RECENT_GAMES} games")
    return min(passed.values()) >= _PASS_MARK * trials


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab.skill", description=__doc__)
    parser.add_argument("job", choices=("measure", "check"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=100, help="to measure, for each level")
    parser.add_argument("--trials", type=int, default=10, help="to check, for each player")
    args = parser.parse_args()
    if args.job == "check":
        return 0 if check(args.seed, args.trials) else 1
    measured = measure(args.seed, args.games)
    YARDSTICK_FILE.write_text(json.dumps(measured, indent=1) + "\n", "utf-8")
    print(f"Wrote {YARDSTICK_FILE}: {measured['costs']}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
