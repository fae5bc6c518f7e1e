"""`python -m euchre.lab.coaching`. Exits with status 1 if a target is missed."""

import argparse
import sys

from tqdm import tqdm

from euchre.bots.levels import Level
from euchre.game.chance import Chance
from euchre.lab.coaching.calibration import report_odds
from euchre.lab.coaching.hands import fresh_hands
from euchre.lab.coaching.reasons import report_reasons

_HANDS = {"reasons": 3000, "odds": 10_000, "noise": 600}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab.coaching", description=__doc__)
    parser.add_argument("part", nargs="?", choices=_HANDS, help="default: reasons, then odds")
    parser.add_argument("--hands", type=int, help=f"default: {_HANDS}")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--opponents", type=Level, choices=list(Level), default=Level.NORMAL)
    args = parser.parse_args()
    good = True
    for part in [args.part] if args.part else ["reasons", "odds"]:
        count = args.hands or _HANDS[part]
        dealt = fresh_hands(Chance(f"{part}/{args.seed}"), count)
        hands = tqdm(dealt, desc=part, total=count, unit="hand", leave=False, disable=None)
        if part == "reasons":
            good &= report_reasons(hands)
        elif part == "odds":
            good &= report_odds(hands, args.opponents)
        else:
            from euchre.lab.coaching.noise import report_noise

            good &= report_noise(hands)
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
