"""Everyone's tries at the same cards, gathered from the table, the save and history."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from euchre.app.activities.challenge import ChallengeTry
from euchre.app.activities.daily import Daily
from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.session import Session
from euchre.app.storage.games import activity_data, read_activity
from euchre.app.storage.shelf import TRIES
from euchre.app.storage.tries import BEGUN, OWN, SPENT, Received, link_key, try_key
from euchre.formats.challenges import Challenge, Terms, read_terms, write_terms
from euchre.formats.fields import Fields
from euchre.formats.json_files import read_json
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.game.seats import NAMES, OWNER
from euchre.words.voice import Voice

_NAMELESS = "A friend"


class Friend(NamedTuple):
    key: str
    label: str
    """The name, made unlike any other on the screen."""
    result: Received

    def voice(self, seated: tuple[str, ...]) -> Voice:
        """For the table at which they sat in the player's place."""
        return Voice((self.label, *seated[1:]), reader=None)


class Finished(NamedTuple):
    source: str
    game: PastGame


class Contest(NamedTuple):
    terms: Terms
    friends: tuple[Friend, ...]
    """In the order in which their links were opened."""
    own: Finished | None
    is_begun: bool
    damaged: int = 0

    @property
    def latest(self) -> tuple[date, int]:
        """When anything last happened in it, for sorting."""
        times = [(each.result.day or date.min, each.result.arrival) for each in self.friends]
        if self.own:
            times.append((self.own.game.day or date.max, 0))
        return max(times, default=(date.max, 0))


def contest_of(session: Session, terms: Terms) -> Contest:
    start = try_key(terms, "")
    kept = {key: text for key, text in _kept(session).items() if key.startswith(start)}
    return _contest(session, terms, kept)


def contests(session: Session) -> list[Contest]:
    """Newest first. A day's deal is one only once a friend has sent a result."""
    by_terms: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in _kept(session).items():
        by_terms[_terms_in(key)][key] = text
    if at_hand := session.state.find(ChallengeTry):
        by_terms.setdefault(write_terms(at_hand.terms), {})
    found = []
    for written, kept in by_terms.items():
        with suppress(EuchreError):
            terms = read_terms(written)
            if not terms.day or any(map(_is_a_friends, kept.items())):
                found.append(_contest(session, terms, kept))
    listed = (each for each in found if each.friends or each.own or each.is_begun or each.damaged)
    return sorted(listed, key=lambda contest: contest.latest, reverse=True)


def friend_at(session: Session, key: str) -> Friend | None:
    """If this key is a friend's try. It opens only once the player has had a turn."""
    if not (key.startswith(TRIES) and _is_a_friends((key, ""))):
        return None
    contest = contest_of(session, read_terms(_terms_in(key)))
    friend = next((each for each in contest.friends if each.key == key), None)
    if friend is None or contest.own is None:
        raise IllegalActionError("a friend’s hands open once you have played the same cards")
    return friend


def receiving(session: Session, challenge: Challenge, today: date) -> Session:
    """The same session if this link is known already, as a friend's or as one that was sent."""
    key, kept = link_key(challenge), _kept(session)
    sound = dict(_received(kept))
    if key in sound or kept.get(key) == SPENT:
        return session
    arrival = max((each.arrival for each in sound.values()), default=0) + 1
    session = _keeping(session, key, str(Received.of(challenge, arrival, today)))
    return _with_own_copy(session, challenge.terms)


def sending(session: Session, challenge: Challenge) -> Session:
    """So that the player's own link is no rival when it comes back, under whatever name."""
    key = link_key(challenge)
    return session if key in _kept(session) else _keeping(session, key, SPENT)


def taken_up(session: Session, terms: Terms) -> tuple[Session, Activity]:
    """The player's try as it was left, or a new one. Another of its kind is put by unharmed."""
    fresh = Daily.of(terms.day) if terms.day else ChallengeTry.of(terms)
    if at_hand := _at_hand(session, terms):
        return session, at_hand
    old = _of_its_kind(session, terms)
    if old and old.is_under_way and not old.playthrough.decided:
        session = _keeping(session, try_key(old.terms, BEGUN), json.dumps(activity_data(old)))
    key = try_key(terms, BEGUN)
    with suppress(EuchreError):
        fields = Fields(read_json(_kept(session).get(key, SPENT)), lambda: None)
        if begun := read_activity(type(fresh), fields, terms.number):
            return _keeping(session, key, SPENT), begun
    return session, fresh


def _kept(session: Session) -> dict[str, str]:
    stored = {key: text for key, text in session.shelf.texts.items() if key.startswith(TRIES)}
    return stored | dict(session.state.unshelved)


def _keeping(session: Session, key: str, text: str) -> Session:
    state = session.state
    return session.at(replace(state, unshelved=tuple({**dict(state.unshelved), key: text}.items())))


def _with_own_copy(session: Session, terms: Terms) -> Session:
    """A day's deal has none until a friend makes it worth keeping."""
    key = try_key(terms, OWN)
    own = _finished(session, terms, {}) if terms.day and key not in _kept(session) else None
    return _keeping(session, key, str(own.game)) if own else session


def _contest(session: Session, terms: Terms, kept: Mapping[str, str]) -> Contest:
    results = sorted(_received(kept), key=lambda each: each[1].arrival)
    at_hand = _at_hand(session, terms)
    is_put_by = kept.get(try_key(terms, BEGUN), SPENT) != SPENT
    return Contest(
        terms,
        tuple(_labelled(results, session.state.names)),
        _finished(session, terms, kept),
        is_begun=at_hand.is_under_way if at_hand else is_put_by,
        damaged=sum(map(_is_a_friends, kept.items())) - len(results),
    )


def _terms_in(key: str) -> str:
    return key.removeprefix(TRIES).partition(":")[0]


def _is_a_friends(entry: tuple[str, str]) -> bool:
    key, text = entry
    return text != SPENT and key.rpartition(":")[2] not in (OWN, BEGUN)


def _received(kept: Mapping[str, str]) -> Iterator[tuple[str, Received]]:
    for key, text in filter(_is_a_friends, kept.items()):
        with suppress(EuchreError):
            yield key, Received.read(text)


def _labelled(results: list[tuple[str, Received]], seated: tuple[str, ...]) -> Iterator[Friend]:
    """Two people may share a name, with each other or with someone at the table."""
    at_table = {name.casefold() for name in (NAMES[OWNER], *seated)}
    taken = set(at_table)
    for key, result in results:
        name = result.name or _NAMELESS
        label, count = f"{name} (friend)" if name.casefold() in at_table else name, 1
        while label.casefold() in taken:
            label = f"{name} ({(count := count + 1)})"
        taken.add(label.casefold())
        yield Friend(key, label, result)


def _of_its_kind(session: Session, terms: Terms) -> Daily | ChallengeTry | None:
    return session.state.find(Daily) if terms.day else session.state.find(ChallengeTry)


def _at_hand(session: Session, terms: Terms) -> Activity | None:
    activity = _of_its_kind(session, terms)
    return activity if activity and activity.terms == terms else None


def _finished(session: Session, terms: Terms, kept: Mapping[str, str]) -> Finished | None:
    """The save knows it before history does, and also when history cannot be written."""
    kind, shelf, own = (
        Daily.key if terms.day else ChallengeTry.key,
        session.shelf,
        try_key(terms, OWN),
    )
    past = (key for key in shelf.texts if key.endswith(f":{terms.number}"))
    places = [*((key, shelf.texts[key]) for key in past), (own, kept.get(own, ""))]
    at_hand = _at_hand(session, terms)
    if at_hand and at_hand.playthrough.result:
        places.append((kind, str(PastGame.of(kind, at_hand.playthrough))))
    places += ((own, text) for text in session.state.unfiled)
    for source, text in places:
        with suppress(EuchreError):
            game = PastGame.read(text)
            if (game.kind, game.number, game.rules) == (kind, terms.number, terms.rules):
                return Finished(source, game)
    return None
