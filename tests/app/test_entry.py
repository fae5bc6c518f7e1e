"""The way in: any command gets a Reply, and every Reply fits web/js/scene.d.ts."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.entry import ACTIVITIES, COMMANDS, App, activity_called, command_called
from euchre.game.errors import MalformedError
from support.saves import Player, save_for
from tools.page_types import declarations

ROOT = Path(__file__).parents[2]
FIELDS = "suit alone card confirmed link source hand step key value data rev kind_key on lesson"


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
        ('{"command": "look_back", "source": "counted", "hand": -1}', "hand must be 0 or more"),
    ],
)
def test_a_malformed_command_is_refused_with_the_cause(text, cause):
    app = App()
    app.handle('{"command": "open", "save": null, "entropy": "0"}')
    assert cause in json.loads(app.handle(text))["error"]


@settings(max_examples=100)
@given(
    st.sampled_from(sorted(COMMANDS)),
    st.dictionaries(
        st.sampled_from(FIELDS.split()),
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


def test_every_line_of_the_registry_leads_somewhere():
    assert all(callable(command_called(name)) for name in COMMANDS)
    assert [activity_called(key).key for key in ACTIVITIES] == list(ACTIVITIES)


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
    assert not {"euchre.coach.advice", "euchre.bots.model", "euchre.formats.egn"} & set(
        loaded.split()
    )


@pytest.mark.parametrize("command", ["menu", "scores"])
def test_the_menu_and_the_score_sheet_do_not_wait_for_the_coach(command):
    script = (
        f"import sys; from euchre.app.entry import command_called; command_called({command!r});"
        "sys.exit('euchre.coach.advice' in sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    assert subprocess.call([sys.executable, "-c", script], env=environment) == 0


def test_the_pages_types_are_those_that_python_has():
    for path, text in declarations().items():
        assert path.read_text("utf-8") == text, "run python3 -m tools.page_types"
