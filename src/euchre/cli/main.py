"""Chooses the subcommand, and imports only that one."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

# Each is a module of this package, with `configure(parser)` and `run(args)`.
COMMANDS = {
    "serve": "serve the game to your browser (the default)",
    "bot": "answer positions as a computer player, one JSON line each",
    "review": "replay and review a recorded game",
    "arena": "play two bots against each other on duplicate deals",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        status: int = args.run_command(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    parser = argparse.ArgumentParser(prog="euchre", description="Play and learn euchre.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = import_module(f"euchre.cli.{name}")
            module.configure(command)
            command.set_defaults(run_command=module.run)
    return parser.parse_args(words)
