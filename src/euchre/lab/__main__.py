"""`python -m euchre.lab`: train the Expert from nothing, or go on from a checkpoint."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from euchre.bots.inputs.stages import STAGE_NAMES, STAGES
from euchre.bots.model import MODEL_FILE, Model
from euchre.bots.position import RULE_NAMES, STICK
from euchre.lab.finishing import finished
from euchre.lab.trainer import Trainer, lead_over_normal

_CHECKPOINT_SECONDS = 60
_GAUGE_HANDS = 4096
# The winning chances are measured afresh as play improves: at these tenths of the way.
_WINS_TENTHS = (1, 5)


def _arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--hands", type=int, default=1024, help="in each step")
    parser.add_argument("--start", type=Path, metavar="FILE", help="a model to train further")
    parser.add_argument("--rate", type=float, default=1, help="times the usual rate of learning")
    parser.add_argument("--only", choices=STAGE_NAMES, help="leave the other networks as they are")
    parser.add_argument(
        "--new",
        nargs="+",
        default=[],
        choices=RULE_NAMES,
        metavar="RULE",
        help="with --start: learn only these rules",
    )
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"), metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=MODEL_FILE, metavar="FILE")
    args = parser.parse_args(words)
    if args.new and not args.start:
        parser.error("--new needs --start")
    return args


def main(words: Sequence[str] | None = None) -> None:
    args = _arguments(words)
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("high")
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"seed-{args.seed}-steps-{args.steps}-of-{args.hands}.pt"
    start = Model.from_bytes(args.start.read_bytes()) if args.start else None
    new = sum(1 << RULE_NAMES.index(key) for key in set(args.new))
    trainer, saved = Trainer(args.seed, start, new), time.monotonic()
    stages = [STAGE_NAMES.index(args.only)] if args.only else STAGES
    if checkpoint.exists():
        trainer.resume(checkpoint)
    with tqdm(total=args.steps, initial=trainer.step, unit="step", mininterval=15) as bar:
        while trainer.step < args.steps:
            trainer.learn(args.hands, args.steps, args.rate, stages)
            bar.update()
            if not start and trainer.step in (args.steps * n // 10 for n in _WINS_TENTHS):
                trainer.measure_wins(args.hands // 4 + 1)
            if time.monotonic() > saved + _CHECKPOINT_SECONDS or trainer.step == args.steps:
                trainer.save(checkpoint)
                saved = time.monotonic()
                lead = lead_over_normal(
                    trainer.simulator, min(args.hands, _GAUGE_HANDS), STICK | new
                )
                bar.set_postfix_str(f"{lead:+.3f} on Normal")
    args.out.write_bytes(finished(trainer, args.hands, stages, start).to_bytes())
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
