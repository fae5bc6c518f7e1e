"""The Expert, the coach and the shuffle give the same answers under CPython and Pyodide."""

import json

from support.engine import Recording, answers, bare_engine


def test_whole_games_between_experts_are_the_same_in_the_browser(visit, site):
    games = Recording(games=2)
    kinds = {event["type"] for event in games.events}
    assert kinds >= {"bid", "discard", "play", "game_over"}
    theirs = answers(bare_engine(visit, site), games.requests)
    for request, ours, (answer, _) in zip(games.requests, games.replies, theirs, strict=True):
        assert json.loads(answer) == ours, request
