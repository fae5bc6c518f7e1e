"""Reading a save: whatever is sound is kept, and whatever is not is named."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from euchre.app.json_data import Json
from euchre.app.preferences import Preferences
from euchre.app.saves.fields import Fields
from euchre.app.saves.games import read_daily, read_main, read_practice, read_rules
from euchre.app.saves.upgrades import UPGRADES, VERSION
from euchre.app.state import MOST_UNFILED, State
from euchre.app.statistics import LEVELS, RECENT_GAMES, Record, Statistics
from euchre.formats.json_files import read_json
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.seats import SEATS

PARTS = {
    "statistics": "the statistics",
    "preferences": "the settings",
    "next_rules": "the settings",
    "game": "the game in play",
    "practice": "the practice hand",
    "daily": "today’s deal",
    "unfiled": "the last game finished",
    "learning": "the progress in Learn",
}
"""What a player calls each section of the save."""


class NewerSaveError(EuchreError):
    """A save from a later version of the game, which this one must leave alone."""


class Loaded(NamedTuple):
    state: State
    damaged: tuple[str, ...]
    """Those of PARTS that could not be kept in full, in a player's words."""


def read_save(text: str, spare_number: int) -> Loaded:
    """Raises MalformedError if the text is no save at all."""
    return read_data(read_json(text), spare_number)


def read_data(data: object, spare_number: int) -> Loaded:
    """`spare_number` is for a new game, should the saved one be lost."""
    sections = _upgraded(data)
    hurt: set[str] = set()

    def section(key: str) -> Fields:
        return Fields(sections.get(key), partial(hurt.add, key))

    rules = read_rules(section("next_rules"))
    daily = read_daily(section("daily"))
    state = State(
        main=read_main(section("game"), spare_number, rules),
        side=read_practice(section("practice"), daily),
        daily=daily,
        unfiled=_unfiled(Fields(sections, partial(hurt.add, "unfiled"))),
        learning=Fields(sections, partial(hurt.add, "learning")).text("learning"),
        preferences=_preferences(section("preferences")),
        next_rules=rules,
        statistics=_statistics(section("statistics")),
        # It only tells one Scene from the next, so any count will do.
        rev=Fields(sections, lambda: None).count("rev"),
    )
    if state.main.result and not state.main.kept:
        # It was finished before there was any history.
        state = replace(replace(state, side=None).playing(state.main), side=state.side)
    return Loaded(state, tuple(dict.fromkeys(PARTS[key] for key in PARTS if key in hurt)))


def _upgraded(data: object) -> Json:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        version = 1
    if version > VERSION:
        raise NewerSaveError("it was saved by a newer version of Euchre")
    if not isinstance(data, dict) or {"statistics", "game"}.isdisjoint(data):
        raise MalformedError("it holds no game and no statistics")
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(data)
    return data


def _unfiled(fields: Fields) -> tuple[str, ...]:
    """They stay as text, since the start has no need of them."""
    items = fields.items("unfiled")
    texts = [item for item in items if isinstance(item, str)][-MOST_UNFILED:]
    if texts != items:
        fields.report()
    return tuple(texts)


def _preferences(fields: Fields) -> Preferences:
    preferences = Preferences()
    for key in Preferences.__dataclass_fields__:
        preferences = fields.parsed(key, partial(preferences.having, key), preferences)
    return preferences


def _statistics(fields: Fields) -> Statistics:
    def total(key: str, part: int) -> int:
        """A total that is less than its part is raised to it."""
        count = fields.count(key, part)
        return fields.mended(count, max(count, part))

    streak, sweeps = fields.count("streak"), fields.count("lone_sweeps")
    longest = total("longest_streak", streak)
    won, drawn = total("won", longest), fields.count("drawn")
    benny_hands = fields.count("benny_hands")
    return Statistics(
        played=total("played", won + drawn),
        won=won,
        drawn=drawn,
        streak=streak,
        longest_streak=longest,
        euchres_made=fields.count("euchres_made"),
        euchres_suffered=fields.count("euchres_suffered"),
        lone_hands_won=total("lone_hands_won", sweeps),
        lone_sweeps=sweeps,
        hands=total("hands", benny_hands),
        benny_hands=benny_hands,
        bowers=fields.counts("bowers", len(SEATS)),
        aces=fields.counts("aces", len(SEATS)),
        costs=fields.counts("costs")[-RECENT_GAMES:],
        played_against=fields.counts("played_against", len(LEVELS)),
        won_against=fields.counts("won_against", len(LEVELS)),
        compared=fields.count("compared"),
        gap_squares=fields.count("gap_squares"),
        own=_record(fields.section("own")),
        walters=_record(fields.section("walters")),
    )


def _record(fields: Fields) -> Record:
    made, euchred, alone = (fields.counts(key, len(SEATS)) for key in ("made", "euchred", "alone"))
    return Record(fields.score("points"), made, euchred, alone)
