"""`python -m euchre.lab.coaching`. Exits with status 1 if a target is missed."""

import argparse
import sys
from functools import partial

from tqdm import tqdm

from euchre.bots.levels import Level
from euchre.bots.model import shipped_model
from euchre.bots.players import choose
from euchre.game.chance import Chance
from euchre.game.rules import SWITCHES
from euchre.lab.coaching.calibration import report_odds
from euchre.lab.coaching.hands import fresh_hands
from euchre.lab.coaching.knowing import report_knowing
from euchre.lab.coaching.reasons import report_reasons
from euchre.lab.coaching.sample import report_sample

_HANDS = {"reasons": 3000, "odds": 10_000, "noise": 600, "sample": 1000, "knowing": 1500}


def _check_noise(hands: int, seed: str) -> bool:
    """At the choices of a Normal player. This part needs the `lab` extra."""
    import torch

    from euchre.lab.audit import DEALS
    from euchre.lab.choices import choices_met
    from euchre.lab.noise import report_noise
    from euchre.lab.simulator import Simulator

    torch.manual_seed(0)
    simulator = Simulator.of(shipped_model())
    met = choices_met(simulator, partial(choose, level=Level.NORMAL), hands, f"noise/{seed}")
    return report_noise(simulator, [choice.view for choice in met], DEALS[0])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab.coaching", description=__doc__)
    parser.add_argument("part", nargs="?", choices=_HANDS, help="default: reasons, then odds")
    parser.add_argument("--hands", type=int, help=f"default: {_HANDS}")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--opponents", type=Level, choices=list(Level), default=Level.NORMAL)
    parser.add_argument("--rule", action="append", default=[], choices=SWITCHES, help="always on")
    args = parser.parse_args()
    good = True
    for part in [args.part] if args.part else ["reasons", "odds"]:
        count = args.hands or _HANDS[part]
        dealt = fresh_hands(Chance(f"{part}/{args.seed}"), count, always=args.rule)
        hands = tqdm(dealt, desc=part, total=count, unit="hand", leave=False, disable=None)
        if part == "reasons":
            good &= report_reasons(hands)
        elif part == "odds":
            good &= report_odds(hands, args.opponents)
        elif part == "knowing":
            good &= report_knowing(hands, args.opponents)
        elif part == "sample":
            report_sample(hands, Chance(f"choices/{args.seed}"))
        else:
            good &= _check_noise(count, args.seed)
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
