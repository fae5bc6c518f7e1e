"""`python -m euchre.lab.audit`: find a player's errors by paired play-outs, and list them."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch

from euchre.bots.levels import Level
from euchre.bots.model import shipped_model
from euchre.bots.players import choose
from euchre.bots.translate import action_of
from euchre.cli.programs import Program
from euchre.formats.protocol import read_request, request_for
from euchre.game.actions import Action
from euchre.game.hand import Player
from euchre.game.table import Phase
from euchre.game.view import View
from euchre.lab.choices import Choice, choices_met, questions_about
from euchre.lab.compiled import DEVICE
from euchre.lab.judge import FEWEST_DEALS, judge
from euchre.lab.noise import report_noise
from euchre.lab.simulator import Simulator, where

ERROR, BAD_ERROR = 0.1, 0.25
"""In points."""
DEALS = (400, 1200, 3000)
"""For every choice, and then twice over, on fresh deals, for those still suspect."""
_STANDARD_ERRORS = 3
_PATIENCE_SECONDS = 60


class Error(NamedTuple):
    choice: Choice
    better: Action
    loss: float


def find_errors(
    simulator: Simulator, choices: Sequence[Choice], deals: Sequence[int] = DEALS
) -> tuple[list[Choice], list[Error]]:
    """The choices that enough deals fitted, and the errors among them."""
    questions = questions_about([choice.view for choice in choices])
    made = torch.tensor([choice.column(choice.action) for choice in choices], device=DEVICE)
    suspects, judged = torch.arange(len(choices), device=DEVICE), None
    for count in deals[:-1]:
        findings = judge(simulator, questions.at(suspects), count)
        enough = findings.deals >= FEWEST_DEALS
        judged = where(enough).tolist() if judged is None else judged
        gains, errors = findings.over(made[suspects])
        gains = gains.masked_fill(questions.options[suspects] < 0, -torch.inf)
        is_suspect = enough & ((gains + errors).amax(1) >= ERROR)
        suspects, better = suspects[is_suspect], gains.argmax(1)[is_suspect]
    # The better option is picked before the last deals are seen, so their luck cannot flatter it.
    gains, errors = judge(simulator, questions.at(suspects), deals[-1]).over(made[suspects])
    found = []
    for row, (index, column) in enumerate(zip(suspects.tolist(), better.tolist(), strict=True)):
        loss, error = float(gains[row, column]), float(errors[row, column])
        if loss >= max(ERROR, _STANDARD_ERRORS * error):
            choice = choices[index]
            move = int(questions.options[index, column])
            found.append(Error(choice, action_of(move, choice.view), loss))
    return [choices[index] for index in judged or ()], found


def _kind(view: View) -> str:
    table = view.table
    if table.phase is not Phase.PLAY:
        return table.phase.value
    return f"trick {len(table.tricks) + 1}, {'follow' if table.trick else 'lead'}"


def _report(met: int, judged: list[Choice], errors: list[Error]) -> None:
    for (view, action), better, loss in sorted(errors, key=lambda error: -error.loss):
        request = json.dumps(request_for(view), separators=(",", ":"))
        print(f"{_kind(view)}: {action}, not {better}, loses {loss:.2f}: {request}")
    groups = (
        [choice.view for choice in judged],
        [error.choice.view for error in errors],
        [error.choice.view for error in errors if error.loss >= BAD_ERROR],
    )
    counts = [Counter(map(_kind, views)) + Counter(all=len(views)) for views in groups]
    print(f"\n{'Choice':16}{'Judged':>8}{f'Lose {ERROR}':>20}{f'Lose {BAD_ERROR}':>20}")
    for kind, total in sorted(counts[0].items(), key=lambda item: (item[0] == "all", item[0])):
        rates = (f"{count[kind]} = {1000 * count[kind] / total:.1f}/1000" for count in counts[1:])
        print(f"{kind:16}{total:8,}" + "".join(f"{rate:>20}" for rate in rates))
    print(f"Too few deals fitted {met - len(judged):,} more.")


def label(simulator: Simulator, path: Path) -> None:
    """Rewrite each position's `good`: the actions that the audit would not call an error."""
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    views = [read_request(json.dumps(case["request"])).view for case in cases]
    questions = questions_about(views)
    findings = judge(simulator, questions, DEALS[-1])
    beats = findings.gains >= (_STANDARD_ERRORS * findings.errors).clamp(min=ERROR)
    is_error = (beats & (questions.options >= 0)[:, :, None]).any(1).tolist()
    for case, view, errors in zip(cases, views, is_error, strict=True):
        case["good"] = [str(a) for a in view.legal if not errors[Choice(view, a).column(a)]]
    path.write_text("".join(json.dumps(case) + "\n" for case in cases), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m euchre.lab.audit", description=__doc__)
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", metavar="COMMAND", help="audit this program, not the Expert")
    parser.add_argument("--label", type=Path, metavar="FILE", help="label a file of positions")
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    simulator = Simulator.of(shipped_model())
    if args.label:
        label(simulator, args.label)
        return
    with ExitStack() as running:
        player: Player = partial(choose, level=Level.EXPERT)
        if args.bot:
            player = running.enter_context(Program(args.bot, _PATIENCE_SECONDS)).choose
        choices = choices_met(simulator, player, args.hands, f"audit/{args.seed}")
    _report(len(choices), *find_errors(simulator, choices))
    if not args.bot:
        report_noise(simulator, [choice.view for choice in choices], DEALS[0])


if __name__ == "__main__":
    main()
