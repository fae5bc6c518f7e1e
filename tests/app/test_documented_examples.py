import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["scene.md", "rules.md"])
def test_the_examples_in_the_docs_run_as_written(page):
    path = Path(__file__).parents[2] / "docs" / page
    result = doctest.testfile(str(path), module_relative=False, optionflags=doctest.ELLIPSIS)
    assert result.attempted
    assert not result.failed
