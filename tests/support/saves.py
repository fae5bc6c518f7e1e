"""Saves that put the game in any phase, and a player that drives the app as the page does.

The positions come from fixed deals and actions, so they hold whatever the computer players choose.
"""

import base64
import json
from dataclasses import replace
from functools import cache
from itertools import cycle

from euchre.app.activities.lesson import Lesson
from euchre.app.activities.own_game import OwnGame
from euchre.app.activities.replay import Replay
from euchre.app.entry import App, activity_called
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.preferences import Preferences
from euchre.app.model.state import State
from euchre.app.storage.reader import read_save
from euchre.app.storage.writer import write_save
from euchre.app.table.choices import command_for
from euchre.app.table.marking import marked
from euchre.app.teaching.first_hand import FIRST_HAND
from euchre.game.actions import PASS, Call, parse_action
from euchre.game.cards import HEARTS, parse_cards
from euchre.game.hand import Deal, Hand
from euchre.game.rules import Rules
from euchre.referee.game import Game
from euchre.words.status import ways_under

NUMBER = 31415_92653_58979
# You, Rosa, Walter, June, and the kitty with its top card first.
DEAL = "JH JD KD 9D AS  TH KS AD 9C QC  QH 9S QD TC TS  AH TD AC KC QS  9H KH JC JS"
SURE_THING = "JH JD AH KH QH  9C TC QC KC AC  9D TD QD KD AD  9S TS QS KS AS  9H TH JC JS"
# The player holds a farmer's hand with four nines; and the Benny is turned up, or held.
FARMERS = "9C 9D 9S 9H TC  TH KS AD JH QC  QH JD QD AS TS  AH TD AC KC QS  KD KH JC JS"
ACE_NO_FACE = "9C 9D TS AS TC  TH KS AD JH QC  QH JD QD 9H 9S  AH TD AC KC QS  KD KH JC JS"
BENNY_UP, BENNY_HELD = DEAL.replace("9H", "B 9H"), DEAL.replace("9D", "B") + " 9D"

_LEAD = "call H, discard QS"
_FOLLOW = "call H, discard 9H, play AD, play QD, play TD"


def passes(count):
    return ", ".join(["pass"] * count)


def turned(deal, seats=1):
    """The deal with each hand moved this many seats to the left."""
    cards, cut = deal.split(), 20 - 5 * seats
    return " ".join([*cards[cut:20], *cards[:cut], *cards[20:]])


def position(actions="", *, dealer=3, deal=DEAL, score=(0, 0), **rules):
    """The game after these actions of its first hand. A trick just finished is still showing."""
    hand = Hand.start(Rules(**rules), dealer, Deal(parse_cards(deal)), score)
    playthrough = Playthrough(Game(NUMBER, (hand,)))
    for action in filter(None, actions.split(", ")):
        playthrough = playthrough.after(parse_action(action))
    return playthrough


def played_out(playthrough):
    """With the hand scored, once everyone has taken the first legal action at each turn."""
    while not playthrough.hand.over:
        playthrough = playthrough.after(playthrough.hand.view_on_turn.legal[0])
    return marked(replace(playthrough, showing=False))


def save_of(playthrough, side=None, **preferences):
    """The stored text for a playthrough."""
    state = state_at(playthrough, preferences=Preferences(**preferences)).playing(playthrough)
    return write_save(replace(state, side=(side,) if side else (), unfiled=()))


def state_at(playthrough, **profile):
    return State(OwnGame(playthrough), **{"next_rules": playthrough.game.rules, **profile})


def loaded(save):
    return read_save(save, activity_called, 0)


@cache
def _whole_game(*makers, **rules):
    """These seats take turns to be dealt five trumps, until the game is over."""
    playthrough = None
    for maker in cycle(makers):
        deal = turned(SURE_THING, maker)
        if playthrough:
            playthrough = playthrough.next_hand(Deal(parse_cards(deal)))
        else:
            playthrough = position(deal=deal, **rules)
        while playthrough.table.turn != maker:
            playthrough = playthrough.after(PASS)
        playthrough = played_out(playthrough.after(Call(HEARTS)))
        if playthrough.result:
            break
    return playthrough


def _before_the_last_card(playthrough):
    hands = playthrough.game.hands
    last = max(move for move, (seat, _) in enumerate(playthrough.table.moves) if seat == 0)
    return replace(
        playthrough, game=replace(playthrough.game, hands=(*hands[:-1], hands[-1].rewound(last)))
    )


_POSITIONS = {
    "bid_one": position,
    "bid_dealer": lambda: position(passes(3), dealer=0),
    "bid_two": lambda: position(passes(4)),
    "stuck": lambda: position(passes(7), dealer=0),
    "canadian": lambda: position("pass", dealer=2, canadian_loner=True),
    "barred": lambda: position(passes(4), must_hold_trump=True),
    "discard": lambda: position(f"{passes(3)}, call H", dealer=0),
    "lead": lambda: position(_LEAD),
    "follow": lambda: position(_FOLLOW, dealer=0),
    "gather": lambda: position(f"{_FOLLOW}, play 9D", dealer=0),
    "computer": lambda: position(f"{_LEAD}, play JH"),
    "thrown_in": lambda: played_out(position(stick_the_dealer=False)),
    "alone": lambda: position("alone H, discard QS"),
    "sitting_out": lambda: position("alone H, discard 9C", dealer=1),
    "against_loner": lambda: position("pass, alone H"),
    "hand_over": lambda: played_out(position(_LEAD)),
    "game_won": lambda: _whole_game(0, 1, 2),
    "game_lost": lambda: _whole_game(1, 0, 3),
    "last_card": lambda: _before_the_last_card(_whole_game(0, 1, 2)),
    "farmers": lambda: position(deal=FARMERS, farmers_hand=True, go_under=True),
    "redealt": lambda: position("redeal", deal=turned(FARMERS), dealer=0, farmers_hand=True),
    "gone_under": lambda: position("under 9C 9D 9S", deal=turned(FARMERS), dealer=0, go_under=True),
    "blind": lambda: position(deal=BENNY_UP, dealer=0, benny=True),
    "looked": lambda: position("call D", deal=BENNY_UP, dealer=0, benny=True),
    "benny_held": lambda: position(_LEAD, deal=BENNY_HELD, benny=True, hands=8),
    "give": lambda: position("alone H, discard 9C", dealer=1, partners_best=True),
    "given": lambda: position("alone H, discard QS, give QH", partners_best=True),
    "defend": lambda: position("pass, alone H", defend_alone=True),
    "defended": lambda: position("alone H, discard 9D, pass, defend", dealer=0, defend_alone=True),
    "no_trump_bid": lambda: position(passes(4), no_trump=True),
    "no_trumps": lambda: position(f"{passes(4)}, call N", no_trump=True),
    "mixed": lambda: position(deal=ACE_NO_FACE, ace_no_face=True, go_under=True, mixed_under=True),
    "drawn": lambda: _whole_game(0, 1, hands=8),
}
_ON_THE_SIDE = {
    "lesson": lambda: Lesson.of(FIRST_HAND.exercises[0]),
    "replay": lambda: Replay(Playthrough.single(position().hand)),
}

PHASES = (*_POSITIONS, *_ON_THE_SIDE)


@cache
def save_for(name, **preferences):
    """The stored text for one of PHASES."""
    if name in _ON_THE_SIDE:
        return save_of(position(_LEAD), _ON_THE_SIDE[name](), **preferences)
    return save_of(_POSITIONS[name](), **preferences)


def scene_of(save):
    return Player(save).scene


def words_of(note):
    """The text of a note's or a result's paragraphs, a line each."""
    lines = (part["words"] for part in note["parts"] if part and part["kind"] == "Text")
    return ["".join(it if isinstance(it, str) else it["text"] for it in line) for line in lines]


def upload(data):
    """Text or bytes as the `data` of a command that takes a file."""
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


class Player:
    """Sends commands, and keeps the latest Scene and save and everything announced."""

    def __init__(self, save=None, entropy="0"):
        self.save = save
        self.events = []
        self._app = App()
        self._entropy = entropy
        self._requests = 0
        self.opening = self.send("open", save=save)

    def send(self, command, **fields):
        self._requests += 1
        request = {"command": command, "entropy": f"{self._entropy}/{self._requests}", **fields}
        reply = json.loads(self._app.handle(json.dumps(request)))
        if "scene" not in reply:
            return reply
        self.scene = reply["scene"]
        self.save = reply["save"] or self.save
        self.events += reply["events"]
        return reply

    def set(self, key, value):
        """One setting or rule."""
        return self.send("settings", key=key, value=value)

    @property
    def main(self):
        """The player's own game."""
        return self.state.own.playthrough

    @property
    def state(self):
        """What the save holds."""
        return loaded(self.save).state

    @property
    def game_over(self):
        return self.scene["result"] is not None and self.state.playthrough.result is not None

    def _offered(self):
        """The cards or the buttons of the decision at hand."""
        if not (choices := self.scene["choices"]):
            return self.scene["hand"]
        ticked = choices["tick"]["buttons"] if choices["tick"] else []
        return sorted(choices["buttons"] + ticked, key=lambda button: button["label"] != "Pass")

    def choices(self):
        """Every command that the Scene offers at the table."""
        if self.scene["pause"] is not None:
            return [{"command": "advance"}]
        if self._is_held:
            return [self.scene["note"]["parts"][-1]["buttons"][0]["act"]]
        if self.scene["result"]:
            return [self.scene["result"]["buttons"]["buttons"][0]["act"]]
        commands = [each["tap"]["command"] for each in self._offered() if "command" in each["tap"]]
        if {"command": "choose_under"} in commands:
            commands = [each for each in commands if each["command"] != "choose_under"]
            commands += map(command_for, ways_under(self.state.playthrough.view))
        return [each for at, each in enumerate(commands) if each not in commands[:at]]

    @property
    def _is_held(self):
        return self.scene["paused"] or self.scene["status"] == "You have answered."

    def hinted(self):
        """The command of the card or button that a hint marks."""
        self.send("hint")
        marked = (each for each in self._offered() if "suggested" in each["look"])
        return next(each["tap"]["command"] for each in marked)

    def step(self, pick=lambda choices: choices[0]):
        """One command: by default a pass, or the leftmost card that may be played."""
        reply = self.send(**pick(self.choices()), rev=self.scene["rev"])
        assert not reply["error"], reply["error"]
        assert not reply["ignored"]
        return reply

    def follow_hint(self):
        """One step, with any decision left to the hint."""
        if self._is_held or self.scene["result"]:
            return self.step()
        command = self.hinted()
        return self.step(lambda choices: choices[choices.index(command)])

    def play_hand(self, **how):
        self.step(**how)
        while not self.scene["result"]:
            self.step(**how)

    def play_game(self, **how):
        self.play_hand(**how)
        while not self.game_over:
            self.play_hand(**how)
