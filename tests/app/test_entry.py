"""The way in: any command gets a Reply, and every Reply fits web/js/scene.d.ts."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.dispatch import command_modules
from euchre.app.entry import App
from euchre.game.errors import MalformedError
from support.saves import PHASES, Player, save_for, upload

ROOT = Path(__file__).parents[2]
TSC = ROOT / "node_modules" / "typescript" / "bin" / "tsc"
NAMES = [name for commands in command_modules() for name in commands]
FIELDS = {
    "suit": "CDHS",
    "alone": [False, True],
    "card": ["JH", "JD", "KD", "9D", "AS", "9H"],
    "confirmed": [False, True],
    "link": ["#lesson", "#game=31415-92653-58979&to=5", "#"],
    "source": ["game", "practice", "file"],
    "hand": [0, 0, 1],
    "step": [0, 1, 5],
    "key": ["target", "auto_finish", "stick_the_dealer", "must_hold_trump"],
    "value": [5, 15, False, True],
    "data": [""],
}


def test_open_must_come_first():
    with pytest.raises(MalformedError, match="first command must be open"):
        App().handle('{"command": "hint"}')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "must be a JSON object"),
        ("{}", "command must be text"),
        ('{"command": "cheat"}', "no command called 'cheat'"),
        ('{"command": "play", "card": "2H"}', "'2H' is not a card"),
        ('{"command": "review", "source": "game", "hand": -1}', "hand must be 0 or more"),
    ],
)
def test_a_malformed_command_is_refused_with_the_cause(text, cause):
    app = App()
    app.handle('{"command": "open", "save": null, "entropy": "0"}')
    assert cause in json.loads(app.handle(text))["error"]


@settings(max_examples=100)
@given(
    st.sampled_from(NAMES),
    st.dictionaries(
        st.sampled_from([*FIELDS, "rev"]),
        st.none()
        | st.booleans()
        | st.integers()
        | st.text("#J9H\0é")
        | st.lists(st.none(), max_size=1),
    ),
)
def test_no_field_of_any_type_makes_a_command_raise(name, fields):
    reply = Player(save_for("hand_over")).send(name, **fields)
    assert not (reply["error"] and reply["save"])


@pytest.mark.parametrize("phase", PHASES)
def test_after_any_run_of_commands_a_reload_shows_the_same_table(phase):
    player, chance = Player(save_for(phase)), Random(phase)
    for _ in range(25):
        if player.scene["pause"] is not None or player.state.playthrough.kind != "lesson":
            player.step(chance.choice)
        before = player.scene
        fields = {key: chance.choice(values) for key, values in FIELDS.items()}
        reply = player.send(chance.choice(NAMES), **fields)
        if reply["error"]:
            assert (reply["scene"], reply["save"], reply["events"]) == (before, None, [])
        reloaded, scene = Player(player.save), player.send("close_note")["scene"]
        assert (reloaded.opening["notice"], reloaded.scene) == (None, scene)


def test_the_start_loads_neither_the_coach_nor_recorded_games():
    script = (
        "import sys; from euchre.app.entry import handle;"
        """handle('{"command": "open", "save": null, "entropy": "0"}');"""
        "print(*sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, encoding="utf-8"
    )
    assert not {"euchre.coach", "euchre.formats.egn"} & set(loaded.split())


@pytest.mark.parametrize("command", ["menu", "scores"])
def test_the_menu_and_the_score_sheet_do_not_wait_for_the_coach(command):
    script = (
        f"import sys; from euchre.app.dispatch import command_called; command_called({command!r});"
        "sys.exit('euchre.coach.advice' in sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    assert subprocess.call([sys.executable, "-c", script], env=environment) == 0


def sample_replies():
    for phase in PHASES:
        player = Player(save_for(phase))
        yield player.send("hint")
        yield from (player.follow_hint() for _ in range(3))
    player = Player(save_for("game_won"))
    for command in ("export", "back_up"):
        yield (saved := player.send(command))
        yield player.send("open_file", data=upload(saved["file"]["text"]))
    for name in ("menu", "keys", "stats", "settings", "share", "scores", "summary", "judge", "why"):
        yield player.send(name, hand=0, step=6)
    yield player.send("copy_by_hand", text="words")


@pytest.mark.skipif(not (TSC.exists() and shutil.which("node")), reason="needs npm ci")
def test_real_replies_have_exactly_the_types_that_the_page_expects(tmp_path):
    shutil.copytree(ROOT / "web" / "js", tmp_path, dirs_exist_ok=True)
    lines = ['import type { Reply } from "./scene";']
    for number, reply in enumerate(sample_replies()):
        assert reply["error"] is None
        lines.append(f"export const reply{number}: Reply = {json.dumps(reply)};")
    (tmp_path / "replies.ts").write_text("\n".join(lines), "utf-8")
    command = ["node", TSC, "--strict", "--noEmit", "--lib", "es5", "replies.ts"]
    checked = subprocess.run(
        command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
    )
    assert checked.returncode == 0, checked.stdout[:2000]
