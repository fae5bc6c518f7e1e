"""A player who presses only what is offered, reloads and comes back on other days."""

import json
import re
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from euchre.app.entry import COMMANDS
from support.challenges import TERMS, link_of, own_try
from support.history import Regular, Storage, history_of
from support.saves import save_for, upload

# What the page offers or sends of itself.
BUTTONS = [{"command": name} for name in ("menu", "scores", "new_game", "keys")]
LINKS = [
    "#lesson",
    "#game=00000-00000-00007&to=5",
    "#ask=JS,KS,TS,QD,9H&up=9S&dealer=right&moves=",
    "#ask=9S,9C,9D,QD,KH&up=TS&dealer=right&rules=go_under&moves=",
    link_of(1),
    link_of(2, terms=TERMS._replace(number=7)),
]
# Ways into the places that a walk would otherwise seldom find.
DOORS = [{"command": "open_link", "link": link} for link in LINKS]
DOORS += [{"command": "share_device"}, {"command": "backups"}]
STARTS = ["farmers", "last_card", "discard", "game_won", "defend", "bid_one"]
NAMES = ["Ann", "Bo", "{Cy}", "Di"]
USUAL_NAME_OR_SEX = re.compile(r"\b(Walter|Rosa|June(?! \d{4})|[Ss]he|[Hh]e|him|[Hh]is|[Hh]er)\b")
NOT_WORDS = ("save", "store", "act", "tap", "placeholder")
MOST_PRESSES = 9000


def acts_in(value):
    if isinstance(value, dict) and isinstance(value.get("command"), str):
        yield value
    elif isinstance(value, dict) and value.get("kind") == "Field":
        yield from ({**value["act"], value["key"]: text} for text in (*LINKS, "Ann"))
    elif isinstance(value, dict) and value.get("kind") in ("Copy", "PickFile"):
        yield {"command": "copy_by_hand", "text": value["text"]} if "text" in value else {}
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from acts_in(each)


class Walker:
    """It prefers whatever it has tried least, from where it is."""

    def __init__(self):
        self.replies = []
        self.chance, self.tried, self.reached, self.files = Random(1), Counter(), Counter(), []

    def visit(self, save):
        storage = Storage(history_of(6, kinds=2) | own_try() | {"aside:1": save_for("lead")})
        data = json.loads(save)
        waiting = json.loads(save_for("lead"))["game"] | {"kind": "again"}
        self.player, self.screen = Regular(json.dumps(data | {"left": [waiting]}), storage), None

    def offered(self):
        scene = self.player.scene
        if self.screen:
            picked = [{"command": "open_file", "data": upload(text)} for text in self.files[-2:]]
            return [it for act in acts_in(self.screen) for it in ([act] if act else picked)]
        advance = [{"command": "advance"}] * (scene["pause"] is not None)
        return [*advance, *acts_in(scene), *BUTTONS]

    def press(self):
        where = self.screen["name"] if self.screen else self.player.state.activity.key
        offered = self.offered()
        if not offered or (self.screen and self.chance.random() < 0.1):
            self.screen = None
            return
        names = sorted({act["command"] for act in offered})
        untried = [it for it in names if not self.tried[where, it] and it not in self.reached]
        name = min(
            untried or names, key=lambda it: (self.tried[where, it] + 0.5) * self.chance.random()
        )
        command = self.chance.choice([act for act in offered if act["command"] == name])
        self.tried[where, name] += 1
        self.check(command | {"page": {"can_share": True}} if self.screen else command)

    def check(self, command):
        before, player = self.player.scene, self.player
        player.waits = self.chance.random() < 0.02
        reply = player.send(**command)
        if reply["error"]:
            assert (reply["scene"], reply["save"], reply["events"]) == (before, None, [])
        else:
            self.reached.update(player.sent)
        player.sent.clear()
        self.replies.append(reply)
        self.files += [reply["file"]["text"]] if reply["file"] else []
        self.screen = reply["screen"] or (self.screen if reply["file"] else None)

    def come_back(self):
        scene = self.player.send("close_note")["scene"]
        today = date.fromisoformat(self.player.today) + timedelta(self.chance.randrange(2))
        self.player.today = today.isoformat()
        self.player, self.screen = self.player.again(waits=False), None
        opened = self.player.opening
        assert opened["notice"] is None
        if len(self.player.state.playthrough.people) > 1 and not scene["result"]:
            assert not any(card["id"] for card in opened["scene"]["hand"])
        else:
            assert opened["scene"] == scene


@pytest.mark.slow
def test_every_command_is_reached_by_what_is_offered_and_a_reload_shows_the_same_table():
    walker = Walker()
    for press in range(MOST_PRESSES):
        if press % 150 == 0:
            start = STARTS[press // 150 % len(STARTS)]
            walker.visit(save_for(start, elbow_coach=press % 300 == 0))
        if press % 75 == 50:
            walker.check(DOORS[press // 75 % len(DOORS)])
        walker.press()
        if press % 25 == 24:
            walker.come_back()
        if press > 1500 and set(COMMANDS) <= set(walker.reached):
            break
    assert set(COMMANDS) - set(walker.reached) == set()


def words_in(value):
    """The text of a reply, without its saved data, its commands and the boxes' usual names."""
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in NOT_WORDS]
    if isinstance(value, list):
        return [text for each in value for text in words_in(each)]
    return [value] if isinstance(value, str) else []


@pytest.mark.slow
def test_renamed_players_go_by_their_names_everywhere_and_are_never_he_or_she():
    walker = Walker()
    for press in range(1500):
        if press % 100 == 0:
            save = save_for(STARTS[press // 100 % len(STARTS)], elbow_coach=press % 200 == 0)
            walker.visit(json.dumps(json.loads(save) | {"names": NAMES}))
        walker.press()
        if list(walker.player.state.names) != NAMES:
            walker.replies.pop()
            walker.player.send("names", **{f"name_{seat}": it for seat, it in enumerate(NAMES)})
    # The save that was set aside is handed over just as it was found.
    texts = set(words_in(walker.replies)) - {save_for("lead")}
    assert any("{Cy}" in text for text in texts)
    assert {text for text in texts if USUAL_NAME_OR_SEX.search(text)} == set()
