"""Windows does not default to UTF-8. ruff sees too few of these calls to hold the line."""

import ast

from tools import ROOT

# Where each takes its encoding, if not by name.
PLACES = {"read_text": 0, "write_text": 1}


def relies_on_the_default(call):
    keywords = {keyword.arg for keyword in call.keywords}
    name = ast.unparse(call.func).rpartition(".")[2]
    if keywords & {"encoding", None}:
        return False
    if name in PLACES:
        return isinstance(call.func, ast.Attribute) and len(call.args) <= PLACES[name]
    return "text" in keywords and ast.unparse(call.func).startswith("subprocess.")


def test_no_code_relies_on_the_default_encoding():
    folders = ("examples", "src", "tests", "tools")
    assert [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for folder in folders
        for file in sorted((ROOT / folder).rglob("*.py"))
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and relies_on_the_default(node)
    ] == []
