"""Reading a save, whatever has happened to it.

Each value that is unsound gives way to a default. The result is then written out again, and any
section that differs from what was read is reported as damaged.
"""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from euchre.app import lesson
from euchre.app.playthrough import SINGLE_HANDS, Kind, Mark, Notes, Playthrough, trick_just_ended
from euchre.app.preferences import Preferences
from euchre.app.saves import salvage, writer
from euchre.app.state import State
from euchre.app.statistics import RECENT_GAMES, Statistics
from euchre.app.words import PLAYER, Json
from euchre.game.actions import parse_action
from euchre.game.cards import parse_cards
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD, Rules, parse_rules
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.referee.game import Game
from euchre.referee.shuffle import NUMBERS, deal_of, first_dealer

_LARGEST_COUNT = 10**12


class NewerSaveError(EuchreError):
    """A save from a later version of the game, which this one must leave alone."""


class Loaded(NamedTuple):
    state: State
    damaged: tuple[str, ...]
    """The sections that could not be kept in full, or "text" if only the rest is at fault."""


def read_save(text: str, spare_number: int) -> Loaded:
    """`spare_number` is for a new game, should the saved one be lost."""
    whole = salvage.whole(text)
    data = _upgraded(whole or salvage.sections(text))
    rules = _rules(data.get("next_rules"))
    state = State(
        main=_main(_object(data.get("game")), spare_number, rules),
        side=_side(_object(data.get("practice"))),
        preferences=_preferences(_object(data.get("preferences"))),
        next_rules=rules,
        statistics=_statistics(_object(data.get("statistics"))),
        rev=_count(data.get("rev")),
    )
    kept = json.loads(writer.write_save(state))
    damaged = tuple(key for key in kept if data.get(key) != kept[key])
    return Loaded(state, damaged or (() if whole and data == kept else ("text",)))


def _upgraded(data: Json) -> Json:
    version = data.get("version")
    if type(version) is not int or version < 1:
        return data
    if version > writer.current_version():
        raise NewerSaveError("it was saved by a newer version of Euchre")
    for upgrade in writer.UPGRADES[version - 1 :]:
        data = upgrade(data)
    return {**data, "version": writer.current_version()}


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _count(value: object, default: int = 0, below: int = _LARGEST_COUNT) -> int:
    return value if type(value) is int and 0 <= value < below else default


def _counts(value: object, length: int, below: int = _LARGEST_COUNT) -> tuple[int, ...]:
    items = [*_list(value), *[0] * length][:length]
    return tuple(_count(item, below=below) for item in items)


def _rules(value: object) -> Rules:
    rules = STANDARD
    for key, setting in _object(value).items():
        with suppress(MalformedError):
            rules = parse_rules({**rules.to_json(), key: setting})
    return rules


def _preferences(data: Json) -> Preferences:
    preferences = Preferences()
    for key, value in data.items():
        with suppress(MalformedError):
            preferences = preferences.having(key, value)
    return preferences


def _statistics(data: Json) -> Statistics:
    """A total that is less than its part is raised to it."""
    streak, sweeps = _count(data.get("streak")), _count(data.get("lone_sweeps"))
    longest = max(_count(data.get("longest_streak")), streak)
    won = max(_count(data.get("won")), longest)
    played = max(_count(data.get("played")), won)
    costs = _list(data.get("costs"))
    return Statistics(
        played=played,
        won=won,
        streak=streak,
        longest_streak=longest,
        euchres_made=_count(data.get("euchres_made")),
        euchres_suffered=_count(data.get("euchres_suffered")),
        lone_hands_won=max(_count(data.get("lone_hands_won")), sweeps),
        lone_sweeps=sweeps,
        hands=_count(data.get("hands")),
        bowers=_counts(data.get("bowers"), len(SEATS)),
        aces=_counts(data.get("aces"), len(SEATS)),
        costs=_counts(costs, min(len(costs), played, RECENT_GAMES)),
    )


def _main(data: Json, spare_number: int, rules: Rules) -> Playthrough:
    if not data:
        return Playthrough(Kind.COUNTED, Game.start(spare_number, rules))
    kind = Kind.NUMBERED if data.get("kind") == Kind.NUMBERED else Kind.COUNTED
    playthrough = _playthrough(data, kind, spare_number)
    # Where the save no longer says how far it was counted, take it that it was: never count twice.
    counted = kind is Kind.COUNTED
    hands, over = (
        len(playthrough.scored_hands) * counted,
        counted and playthrough.winner is not None,
    )
    return replace(
        playthrough,
        hands_counted=max(_count(data.get("hands_counted")), hands),
        result_counted=data.get("result_counted") is True or over,
    )


def _side(data: Json) -> Playthrough | None:
    if data.get("kind") not in SINGLE_HANDS or not _list(data.get("hands")):
        return None
    playthrough = _playthrough({**data, "hands": data["hands"][:1]}, Kind(data["kind"]), 0)
    if playthrough.kind is Kind.LESSON and not (
        lesson.follows_script(playthrough.hand) and playthrough.note.claim is None
    ):
        return None
    return playthrough


def _playthrough(data: Json, kind: Kind, spare_number: int) -> Playthrough:
    """Replay the hands through the referee, up to the first thing that it refuses."""
    saved = [_object(hand) for hand in _list(data.get("hands"))] or [{}]
    game = _opening(data, _deal(saved[0]), spare_number)
    with suppress(EuchreError):
        for index, hand in enumerate(saved):
            if index:
                game = game.next_hand(_deal(hand))
            for action in _list(hand.get("actions")):
                game = game.after(parse_action(action))
    showing = data.get("showing") is True and trick_just_ended(game.hand.table)
    return Playthrough(kind, game, tuple(map(_notes, saved, game.hands)), showing)


def _opening(data: Json, deal: Deal | None, spare_number: int) -> Game:
    number = _count(data.get("number"), spare_number, below=NUMBERS)
    rules = _rules(data.get("rules"))
    dealer = _count(data.get("dealer"), first_dealer(number), below=len(SEATS))
    ours, theirs = _counts(data.get("score"), 2, below=rules.target)
    return Game(number, (Hand.start(rules, dealer, deal or deal_of(number, 0), (ours, theirs)),))


def _deal(hand: Json) -> Deal | None:
    """None if the cards are unreadable: the game's number can deal them again."""
    try:
        return Deal(parse_cards(hand["deal"])) if isinstance(hand.get("deal"), str) else None
    except EuchreError:
        return None


def _notes(data: Json, hand: Hand) -> Notes:
    moves = hand.table.moves
    claim = _count(data.get("claim"), below=len(moves) + 1)
    read = (Mark(*_counts(mark, len(Mark._fields))) for mark in _list(data.get("marks")))
    marks = {mark.move: mark for mark in read if mark.move < len(moves)}
    return Notes(
        taken_back=data.get("taken_back") is True,
        claim=claim if claim and hand.rewound(claim).table.phase is Phase.PLAY else None,
        marks=tuple(mark for mark in marks.values() if moves[mark.move].seat == PLAYER),
    )
