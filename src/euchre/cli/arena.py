"""`euchre arena`: two programs that speak the bot protocol, on duplicate deals."""

import argparse
import json
import sys
from contextlib import ExitStack, suppress

from euchre.cli.duplicate import Duel, interval
from euchre.cli.programs import Program, ProgramError
from euchre.game.errors import quoted
from euchre.game.hand import Player
from euchre.game.rules import RULE_KEYS, STANDARD, Rules, parse_rules

_FEWEST = 2
_LONGEST_WAIT = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=["hands", "games"], help="single hands, or whole games")
    parser.add_argument("a", metavar="A", help='a command line, such as "euchre bot"')
    parser.add_argument("b", metavar="B", help="the command line of both opponents")
    parser.add_argument("--partner", metavar="P", help="A's partner (default: another A)")
    parser.add_argument(
        "-n", type=_count, default=1000, help="deals or games, each played twice (default: 1000)"
    )
    parser.add_argument("--seed", default="0", help="any text; it fixes the deals")
    parser.add_argument(
        "--rules", type=_rules, default=STANDARD, metavar="JSON", help='such as {"target": 7}'
    )
    parser.add_argument(
        "--timeout", type=_seconds, default=30, help="seconds allowed for an answer (default: 30)"
    )


def run(args: argparse.Namespace) -> int:
    try:
        from tqdm import tqdm
    except ModuleNotFoundError:
        print("euchre arena: its progress bar needs tqdm: run `pip install tqdm`", file=sys.stderr)
        return 1

    results: list[float] = []
    try:
        with ExitStack() as running, suppress(KeyboardInterrupt):

            def start(command: str) -> Player:
                return running.enter_context(Program(command, args.timeout)).choose

            player, rival = start(args.a), start(args.b)
            partner = player if args.partner is None else start(args.partner)
            duel = Duel(player, partner, rival, args.rules, args.seed)
            play = duel.hand if args.what == "hands" else duel.game
            results.extend(map(play, tqdm(range(args.n), leave=False, disable=None)))
    except ProgramError as error:
        print(f"euchre arena: {error}", file=sys.stderr)
    if len(results) >= _FEWEST:
        print(_summary(args.what, results, args.rules))
    return 0 if len(results) == args.n else 1


def _summary(what: str, results: list[float], rules: Rules) -> str:
    mean, margin = interval(results)
    if what == "hands":
        figure, unit = f"{mean:+.3f} ± {margin:.3f} net points a hand for A", "deals"
    else:
        figure, unit = f"{mean:.1%} ± {margin:.1%} of games won by A", "games"
        figure += ", with a draw as half" if rules.hands else ""
    return f"{figure} (95% interval; {len(results):,} {unit}, each from both sides)"


def _count(text: str) -> int:
    with suppress(ValueError):
        if int(text) >= _FEWEST:
            return int(text)
    raise argparse.ArgumentTypeError(f"give a whole number, {_FEWEST} or more, not {quoted(text)}")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= _LONGEST_WAIT:
            return float(text)
    raise argparse.ArgumentTypeError(f"give seconds, above 0 and up to a day, not {quoted(text)}")


def _rules(text: str) -> Rules:
    try:
        data = json.loads(text)
        rules = parse_rules(data)
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f"cannot read {quoted(text)}: {error}") from None
    if unknown := sorted(set(data) - set(RULE_KEYS)):
        raise argparse.ArgumentTypeError(f"there is no rule called {quoted(unknown[0])}")
    return rules
