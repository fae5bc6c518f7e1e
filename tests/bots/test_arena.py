import json
import shlex
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from euchre.cli.duplicate import interval
from euchre.cli.main import main
from euchre.cli.programs import Program, ProgramError
from euchre.game.rules import SWITCHES

PYTHON = shlex.quote(sys.executable)
NORMAL = f"{PYTHON} -m euchre bot --level normal"
BOOK = f"{PYTHON} -S examples/by_the_book.py"


def program(source):
    return f"{PYTHON} -c {shlex.quote(source)}"


FIRST_LEGAL = program(
    "import json, sys\n"
    "for line in sys.stdin: print(json.dumps({'action': json.loads(line)['legal'][0]}), flush=True)"
)


@pytest.fixture(autouse=True)
def _find_the_package(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "src")


def test_the_luck_of_the_cards_cancels_between_equal_players(capsys):
    assert main(["arena", "hands", NORMAL, NORMAL, "-n", "12"]) == 0
    assert capsys.readouterr().out.startswith("+0.000 ± 0.000 net points a hand")


def test_games_are_played_under_the_rules_given(capsys):
    rules = '{"target": 5, "stick_the_dealer": false}'
    assert main(["arena", "games", NORMAL, FIRST_LEGAL, "-n", "6", "--rules", rules]) == 0
    assert float(capsys.readouterr().out.split("%")[0]) > 70


@pytest.mark.slow
def test_a_weak_partner_costs_points(capsys):
    assert main(["arena", "hands", NORMAL, NORMAL, "--partner", FIRST_LEGAL, "-n", "60"]) == 0
    assert float(capsys.readouterr().out.split()[0]) < 0


@pytest.mark.parametrize(
    ("command", "timeout", "cause"),
    [
        ("no-such-euchre-bot", "30", "cannot start"),
        ("", "30", "the command is empty"),
        (program("pass"), "30", "ended without an answer"),
        (program("input(); print('[]')"), "30", "answered '[]', not a legal action"),
        (program("import sys; sys.stdin.read()"), "0.2", "gave no answer in 0.2 seconds"),
    ],
    ids=["missing", "empty", "ends", "illegal", "silent"],
)
def test_a_faulty_program_is_named_with_the_cause(capsys, command, timeout, cause):
    assert main(["arena", "hands", command, command, "--timeout", timeout]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [("-n", "1", "2 or more"), ("--rules", '{"stick": true}', "no rule called 'stick'")],
)
def test_a_bad_flag_is_refused(capsys, flag, value, cause):
    with pytest.raises(SystemExit):
        main(["arena", "hands", NORMAL, NORMAL, flag, value])
    assert cause in capsys.readouterr().err


def test_a_windows_command_keeps_its_backslashes(monkeypatch):
    def refuse(words, **_):
        raise OSError(f"given {words}")

    command = r'"C:\Program Files\python.exe" bots\mine.py'
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(subprocess, "Popen", refuse)
        with pytest.raises(ProgramError) as error:
            Program(command, 1)
    assert str(error.value).endswith(f"given {command}")


def test_a_bot_that_a_wrapper_started_ends_with_the_arena():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        bot = f"import socket; socket.create_connection({server.getsockname()}).recv(1)"
        wrapper = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {bot!r}])"
        with Program(program(wrapper), 1):
            connection, _ = server.accept()
        with connection, suppress(ConnectionResetError):
            connection.settimeout(60)
            assert connection.recv(1) == b""


@pytest.mark.slow
def test_the_example_bot_plays_under_every_rule_and_a_draw_is_half(capsys):
    rules = json.dumps(dict.fromkeys(SWITCHES, True) | {"hands": 8})
    assert main(["arena", "games", BOOK, FIRST_LEGAL, "-n", "12", "--rules", rules]) == 0
    assert float(capsys.readouterr().out.split("%")[0]) > 70
    rules = '{"hands": 8, "stick_the_dealer": false}'
    assert main(["arena", "games", FIRST_LEGAL, FIRST_LEGAL, "-n", "2", "--rules", rules]) == 0
    assert capsys.readouterr().out.startswith("50.0% ± 0.0% of games won by A, with a draw as half")


def test_the_interval_is_1_96_standard_errors():
    assert interval([0, 2] * 50) == pytest.approx((1, 0.197), abs=0.001)


def test_without_its_progress_bar_the_arena_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    assert main(["arena", "hands", NORMAL, NORMAL]) == 1
    assert "pip install tqdm" in capsys.readouterr().err
