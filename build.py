"""Build, serve, test or measure Euchre. Each command does its own set-up."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Python 3.11 or later is needed; install it from https://www.python.org")

from tools import DIST, BuildError, checks, site

from euchre.cli import serve


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=DIST, metavar="DIR", help="where the site goes (default: dist/)"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    serve.configure(commands.add_parser("serve", help="build the site and serve it"))
    commands.add_parser("test", help="lint, check types and test; further words go to pytest")
    commands.add_parser("quick", help="run the tests that need no build and no browser")
    commands.add_parser("bench", add_help=False, help="measure; `bench --help` lists the parts")
    commands.add_parser("screenshots", help="remake the pictures in docs/images")
    args, further = parser.parse_known_args()
    if further and args.command not in ("test", "quick", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(further)}")

    if args.command == "quick":
        return checks.quick(further)
    site.build(args.out)
    match args.command:
        case "serve":
            return serve.serve(args.out, args.port)
        case "test":
            return checks.test(args.out, further)
        case "bench":
            return checks.bench(args.out, further)
        case "screenshots":
            return checks.screenshots(args.out)
    print(f"The site is in {args.out}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit("build.py: interrupted")
