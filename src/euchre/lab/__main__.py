"""`python -m euchre.lab`: train the Expert from nothing, or go on from a checkpoint."""

import argparse
from pathlib import Path

from tqdm import tqdm

from euchre.bots.network import WEIGHTS_FILE
from euchre.lab.export import weights_file
from euchre.lab.trainer import HANDS_PER_STEP, Trainer

_STEPS = 16_000
_CHECKPOINT_STEPS = 500
_REPORT_HANDS = 20_000
# The winning chances are measured afresh as play improves, and most carefully at the end.
_WINS_STEPS = 5000
_WINS_HANDS, _FINAL_WINS_HANDS = 5000, 40_000


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=_STEPS, help=f"of {HANDS_PER_STEP} hands each")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"), metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, metavar="FILE")
    return parser.parse_args()


def main() -> None:
    args = _arguments()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"seed-{args.seed}-steps-{args.steps}.pt"
    trainer = Trainer.load(checkpoint) if checkpoint.exists() else Trainer(args.seed)
    with tqdm(total=args.steps, initial=trainer.step, unit="step", mininterval=2) as bar:
        while trainer.step < args.steps:
            trainer.learn(args.steps)
            bar.update()
            if trainer.step % _WINS_STEPS == _CHECKPOINT_STEPS:
                trainer.measure_wins(_WINS_HANDS)
            if trainer.step % _CHECKPOINT_STEPS == 0:
                trainer.save(checkpoint)
                bar.set_postfix_str(f"{trainer.lead_over_habits(_REPORT_HANDS):+.3f} on Normal")
    trainer.measure_wins(_FINAL_WINS_HANDS)
    made_by = {"seed": args.seed, "steps": args.steps, "hands": args.steps * HANDS_PER_STEP}
    args.out.write_bytes(weights_file(trainer.players(), trainer.wins, made_by))
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
