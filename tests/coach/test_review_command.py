"""`euchre review`, straight from the sources."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.records import MADE, document_of, file_of

SOURCES = Path(__file__).parents[2] / "src"


def review(path, *flags, encoding="utf-8"):
    command = [sys.executable, "-S", "-m", "euchre", "review", path, *flags]
    env = os.environ | {"PYTHONPATH": str(SOURCES), "PYTHONIOENCODING": encoding}
    return subprocess.run(command, env=env, capture_output=True, encoding=encoding, check=False)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "game.egn").write_bytes(data)
        return tmp_path / "game.egn"

    return save


def test_json_has_the_score_the_problems_and_the_review(saved):
    result = review(saved(file_of(document_of(MADE, MADE))), "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["score"], report["problems"]) == (0, [0, 2], [])
    first = report["hands"][0]["moves"][0]
    assert (first["seat"], first["action"], first["judgement"]["grade"]) == (0, "pass", "good")


def test_a_faulty_hand_is_named_and_leaves_the_score_unknown(saved):
    document = document_of(MADE, MADE)
    document["deals"][0]["phases"][1]["tricks"].pop()
    path = saved(file_of(document))
    report = json.loads(review(path, "--json").stdout)
    assert report["score"] is None
    assert [(p["hand"], p["kind"]) for p in report["problems"]] == [(1, "incomplete")]
    assert report["hands"][1]["points"] == [0, 1]
    assert "Hand 1: play stops after 16 of 20 cards." in review(path).stdout


def test_the_text_survives_a_terminal_without_suit_signs(saved):
    result = review(saved(file_of(document_of(MADE))), encoding="ascii")
    assert "Trick 1: You AH, Rosa 9H, Walter 10H, June QH. You take it." in result.stdout
    assert result.stdout.endswith("Score: You and Walter 0, Rosa and June 1.\n")


def test_a_file_that_cannot_be_read_is_refused_with_status_1(saved, tmp_path):
    causes = {saved(b"%PDF-1.7"): "neither a recorded game", tmp_path / "gone": "No such file"}
    for path, cause in causes.items():
        result = review(path, "--json")
        assert (result.returncode, result.stdout) == (1, "")
        assert cause in result.stderr
        assert "Traceback" not in result.stderr
