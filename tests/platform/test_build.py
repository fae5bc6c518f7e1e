"""What the build promises of the site, and how it refuses."""

import gzip
import os
import re
import subprocess
import sys

import pytest

from tools import ROOT, BuildError
from tools import site as site_builder
from tools.in_pyodide.imports import UnprovableError, needs_of, reachable

LARGEST_DOWNLOAD = 6_600_000


def test_the_whole_site_is_within_its_size(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= LARGEST_DOWNLOAD


@pytest.mark.parametrize("name", ["index.html", "help.html"])
def test_a_page_has_a_strict_policy_and_only_relative_addresses(site, name):
    html = (site / name).read_text("utf-8")
    assert html.index("default-src 'none'") < html.index("<script")
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=|unsafe-inline", html)
    for path in re.findall(r'(?:href|src)="([^"#]+)', html):
        assert not path.startswith("/")
        assert (site / path).exists()


def test_the_site_carries_the_very_licence_texts_that_its_notices_name(site):
    named = set(re.findall(r"`(\w+/\S+\.txt|LICENSE)`", (ROOT / "NOTICES.md").read_text("utf-8")))
    notices = (site / "notices.txt").read_text("utf-8")
    assert set(re.findall(r"^==== (\S+) ====$", notices, re.MULTILINE)) == {"NOTICES.md", *named}
    for path in named:
        assert (ROOT / path).read_text("utf-8") in notices


@pytest.mark.slow
def test_a_rebuild_leaves_nothing_of_the_last_build(tmp_path):
    site_builder.build(tmp_path)
    before = sorted(tmp_path.rglob("*"))
    (tmp_path / "app-old").mkdir()
    (tmp_path / "app-old" / "main.js").touch()
    site_builder.build(tmp_path)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_folder_of_other_things_is_never_built_into(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Walter", "utf-8")
    with pytest.raises(BuildError, match="choose an empty folder"):
        site_builder.build(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["letter.txt"]


def test_without_node_one_line_says_what_to_install(tmp_path):
    command = [sys.executable, ROOT / "build.py", "--out", tmp_path]
    bare = os.environ | {"PATH": ""}
    done = subprocess.run(command, env=bare, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    assert re.fullmatch(r"build.py: Node.js is needed.*install Node.js.*\n", done.stderr)


def test_imports_on_error_paths_and_codecs_count_as_needs():
    source = b"""
from euchre.game import cards
def read(data):
    try:
        return data.decode("Windows-1252")
    except ValueError:
        from urllib import parse
        import decimal
"""
    needs = needs_of({"euchre/reader.py": source})
    assert needs == ["decimal", "encodings.cp1252", "urllib", "urllib.parse"]


@pytest.mark.parametrize("call", ["__import__(name)", "importlib.import_module(x)", "p.as_uri()"])
def test_a_call_that_could_need_a_cut_module_fails_the_build(call):
    with pytest.raises(UnprovableError, match=r"euchre/reader\.py:1 calls"):
        needs_of({"euchre/reader.py": call.encode()})


def test_the_cut_keeps_what_a_kept_module_could_import_but_not_its_script():
    library = {
        "used/__init__.py": b"",
        "used/part.py": b"def f():\n from . import late\nif __name__ == '__main__':\n import x",
        "used/late.py": b"try:\n import first\nexcept ImportError:\n import fallback",
        "fallback.py": b"",
        "x.py": b"",
    }
    assert reachable(["used.part"], library) == library.keys() - {"x.py"}
