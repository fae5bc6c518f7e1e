"""The Expert, the coach and the shuffle give the same answers under CPython and Pyodide."""

import json

import pytest

from support.engine import Recording, answers, bare_engine
from tools.browsers import lightest_chromium


@pytest.fixture(scope="module")
def browser(browser):
    """With the optimising compiler, as players have it. This test is long enough to gain."""
    with browser.browser_type.launch(executable_path=lightest_chromium()) as optimising:
        yield optimising


def test_whole_games_between_experts_are_the_same_in_the_browser(visit, site):
    games = Recording(games=2)
    kinds = {event["type"] for event in games.events}
    assert kinds >= {"bid", "discard", "play", "game_over"}
    theirs = answers(bare_engine(visit, site), games.requests)
    for request, ours, (answer, _) in zip(games.requests, games.replies, theirs, strict=True):
        assert json.loads(answer) == ours, request
