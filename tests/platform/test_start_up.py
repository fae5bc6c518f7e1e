"""What Python has done by `engine-ready`, on the site's own library and wheel under Node."""

import gzip
import json

import pytest

from support.saves import save_for
from tools import prerequisites, python_files

# Nothing else in the heavy packages is needed until a command asks for it.
LIGHT = {
    "app.features.opening", "bots.claim", "bots.levels", "coach.ideas", "formats.fields",
    "formats.json_files", "formats.text",
}  # fmt: skip
HEAVY = ("app.features.", "app.teaching.", "bots.", "coach.", "formats.", "words.claims")
REPORT = """
import euchre, gc, json, sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
handle(json.dumps({"command": "open", "save": SAVE, "entropy": "0" * 32}))
loaders = {name: getattr(module, "__loader__", None) for name, module in sys.modules.items()}
print(json.dumps({
    "loaders": {name: type(loader).__name__ for name, loader in loaders.items()},
    "shipped": list(euchre.BYTECODE),
    "collections": sum(generation["collections"] for generation in gc.get_stats()),
    "collecting": gc.isenabled() and gc.get_freeze_count() > 0,
    "opened": opened,
    "compiled": len(euchre.COMPILED) - euchre.COMPILED_IN_BUILD,
}))
"""


@pytest.fixture(scope="module")
def started(site, tmp_path_factory):
    library = tmp_path_factory.mktemp("start") / "python_stdlib.zip"
    library.write_bytes(gzip.decompress(next(site.glob("python-*/*")).read_bytes()))
    report = f"SAVE = {save_for('computer')!r}{REPORT}"
    words = ["tools/rehearse.js", library, next(site.glob("wheel-*/*.whl")), report]
    return json.loads(prerequisites.run("start", prerequisites.node(), *words))


def test_only_what_the_first_tap_needs_is_imported_and_the_model_is_not_read(started):
    ours = [name.removeprefix("euchre.") for name in started["loaders"] if "euchre." in name]
    assert {name for name in ours if name.startswith(HEAVY)} <= LIGHT
    assert started["opened"] == []


def test_the_bundles_serve_every_module_that_python_can_wait_for(started):
    loaders = started["loaders"]
    assert {loaders[name] for name in ("asyncio", "micropip", "euchre.app.entry")} == {"Bundle"}
    from_the_zip = {name for name in loaders if loaders[name] == "zipimporter"}
    assert from_the_zip == {"encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize"}


def test_the_collector_rests_during_the_start_and_then_works(started):
    assert started["collections"] < 5
    assert started["collecting"]


def test_the_browsers_wheel_holds_only_the_browsers_part(started):
    parts = {path.split("/")[1] for path in started["shipped"]}
    assert parts == {"__init__.py", *python_files.SHIPPED_PACKAGES}


def test_the_start_compiles_no_pattern_and_no_class(started):
    assert started["compiled"] == 0
