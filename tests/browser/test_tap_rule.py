"""The rule for unsteady hands, at every pace. It runs under Node."""

import json
import subprocess
from itertools import product

from tools import prerequisites
from tools.pages import WEB

_JUDGE = f"""import {{ TapRule }} from "{(WEB / "js/tap-rule.js").as_uri()}";
const judged = (presses, rule = new TapRule()) => presses.map((each) => rule.counts(each, each));
console.log(JSON.stringify(JSON.parse(process.argv[1]).map((presses) => judged(presses))));"""
SAME = {"stood": True, "isSame": True}
NEIGHBOUR = {"stood": True, "x": 30}


def press(down, hold=80, **facts):
    """By default, on a control that has come under the finger since the last tap."""
    return {"way": "finger", "x": 0, "y": 0, "down": down, "up": down + hold, "drawn": 0} | facts


def taps(*runs):
    command = [prerequisites.node(), "--input-type=module", "-e", _JUDGE, json.dumps(runs)]
    return json.loads(subprocess.check_output(command))


def test_a_doubled_press_is_one_tap_and_whoever_keeps_tapping_gets_through():
    paces = list(product((50, 150, 300, 500), (100, 200, 350, 490), (SAME, {})))
    runs = [[press(n * (hold + gap), hold, **on) for n in range(10)] for hold, gap, on in paces]
    for run, counted in zip(runs, taps(*runs), strict=True):
        assert counted[:2] == [True, False]
        assert run[counted.index(True, 1)]["up"] - run[1]["down"] <= 1500


def test_a_second_press_counts_only_if_it_can_have_been_meant():
    seconds = [
        (press(180, **NEIGHBOUR), True),
        (press(180, x=50), True),
        (press(180, **NEIGHBOUR | {"x": 10}), False),
        (press(180, x=30), False),
        (press(180, **SAME, x=200), False),
        (press(600, **SAME), True),
        (press(900, drawn=800), False),
        (press(900, drawn=600), True),
        (press(3000, drawn=2950), True),
        (press(180, **SAME, repeats=True), True),
        (press(110, **SAME, repeats=True), False),
    ]
    judged = taps(*([press(0), second] for second, _ in seconds))
    assert [counted for _, counted in judged] == [meant for _, meant in seconds]
