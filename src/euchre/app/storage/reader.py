"""Reading a save: whatever is sound is kept, and whatever is not is named."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from euchre.app.model.activity import Activity, Kinds
from euchre.app.model.learning import Learning
from euchre.app.model.names import LONGEST, distinct_names
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.preferences import Preferences
from euchre.app.model.state import State
from euchre.app.model.statistics import LEVELS, RECENT_GAMES, Record, Statistics
from euchre.app.storage.games import read_activity
from euchre.app.storage.shelf import EDITIONS, TRIES
from euchre.app.storage.upgrades import OWN_GAME, UPGRADES, VERSION
from euchre.formats.fields import Fields
from euchre.formats.json_files import read_json
from euchre.formats.text import plain_text
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.seats import NAMES, SEATS
from euchre.referee.game import Game
from euchre.words.talk.memory import Memory, Remark


class NewerSaveError(EuchreError):
    """A save from a later version of the game, which this one must leave alone."""


class Loaded(NamedTuple):
    state: State
    damaged: tuple[str, ...]
    """The parts that could not be kept in full, in a player's words."""
    is_upgraded: bool = False


def read_save(text: str, kinds: Kinds, spare_number: int) -> Loaded:
    """Raises MalformedError if the text is no save at all."""
    return read_data(read_json(text), kinds, spare_number)


def read_data(data: object, kinds: Kinds, spare_number: int) -> Loaded:
    """`spare_number` is for a new game, should the saved one be lost."""
    sections, hurt = _upgraded(data, spare_number), list[str]()

    def part(name: str) -> Fields:
        return Fields(sections, partial(hurt.append, name))

    statistics = _statistics(part("the statistics").section("statistics"))
    rules, game = part("the settings").rules("next_rules"), part("the game in play").section("game")
    own = read_activity(kinds(OWN_GAME), game, spare_number) if game else game.mended(game, None)
    seen, others = {OWN_GAME}, part("a game on the side")
    state = State(
        own=own or kinds(OWN_GAME)(Playthrough(Game.start(spare_number, rules))),
        side=_activities(others.sections("side"), kinds, seen),
        left=_activities(others.sections("left"), kinds, seen),
        # They stay as text, since the start has no need of them.
        unfiled=part("the last game finished").texts("unfiled"),
        unshelved=_unshelved(part("the challenges").section("unshelved")),
        learning=Learning.read(part("the progress in Learn").section("learning")),
        asking=part("the hand in Ask").text("asking"),
        guests=part("the last seating").parsed("guests", _guests, ()),
        preferences=_preferences(part("the settings").section("preferences")),
        names=part("the names").parsed("names", _names, NAMES),
        # Talk that is forgotten is no loss to tell of.
        talk=_talk(Fields(sections, lambda: None).section("talk")),
        next_rules=rules,
        statistics=statistics,
        edition=part("the past games").parsed("edition", _edition, None),
        # It only tells one Scene from the next, so any count will do.
        rev=Fields(sections, lambda: None).count("rev"),
    )
    if state.own.playthrough.result and not state.own.playthrough.kept:
        # It was finished before there was any history.
        state = state.having(state.own)
    return Loaded(state, tuple(dict.fromkeys(hurt)), sections is not data)


def _upgraded(data: object, spare_number: int) -> dict[str, object]:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        version = _version_by_shape(data)
    if version > VERSION:
        raise NewerSaveError("it was saved by a newer version of Euchre")
    if not isinstance(data, dict) or {"statistics", "game"}.isdisjoint(data):
        raise MalformedError("it holds no game and no statistics")
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(data, spare_number)
    return data


def _version_by_shape(data: object) -> int:
    """An upgrade would do harm to a save that has only lost its number."""
    marks = {"side": 3, "unfiled": 2}
    return next((n for key, n in marks.items() if isinstance(data, dict) and key in data), 1)


def _activities(listed: list[Fields], kinds: Kinds, seen: set[str]) -> tuple[Activity, ...]:
    activities = []
    for fields in listed:
        key, activity = fields.text("kind"), None
        with suppress(MalformedError):
            activity = None if key in seen else read_activity(kinds(key), fields, 0)
        if activity:
            seen.add(key)
            activities.append(activity)
        else:
            fields.report()
    return tuple(activities)


def _guests(value: object) -> tuple[str | None, ...]:
    if not isinstance(value, list) or len(value) not in (0, len(SEATS)):
        raise MalformedError("no such seating")
    return tuple(None if name is None else plain_text(name, LONGEST) for name in value)


def _unshelved(fields: Fields) -> tuple[tuple[str, str], ...]:
    sound = [key for key in fields if key.startswith(TRIES) and fields.text(key)]
    return tuple((key, fields.text(key)) for key in fields.mended([*fields], sound))


def _edition(value: object) -> int | None:
    """An unsound one must not pass for the first, or the history in use would be cleared away."""
    if value is None or (type(value) is int and 0 < value < EDITIONS):
        return value
    raise MalformedError("no such edition")


def _names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) != len(SEATS):
        raise MalformedError("there must be a name for each seat")
    return distinct_names(value)


def _talk(fields: Fields) -> Memory:
    last = fields.section("last")
    speaker, to = (last.count(key, below=len(SEATS)) for key in ("speaker", "to"))
    remark = Remark(
        last.text("occasion"), speaker, to, last.text("line"), last.text("hand"), last.count("move")
    )
    return Memory(tuple(fields.text("heard").split()), remark if last else None)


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
