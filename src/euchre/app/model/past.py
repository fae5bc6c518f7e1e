"""A finished game as history keeps it: one short text, which needs no other to be read."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import NamedTuple, NoReturn
from zlib import crc32

from euchre.app.model.playthrough import Mark, Playthrough
from euchre.app.model.seating import people_data, read_people
from euchre.app.model.shorthand import has_marks, read_hand, write_hand
from euchre.bots.levels import Level
from euchre.formats.fields import Fields
from euchre.formats.json_files import read_json
from euchre.game.actions import Action
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.hand import Hand
from euchre.game.rules import STANDARD, Rules
from euchre.game.seats import OWNER, Role, Score, Seat, role_of, team_of
from euchre.referee.game import Game
from euchre.referee.shuffle import NUMBERS


class Mistake(NamedTuple):
    """A costly choice that the player made unaided."""

    hand: int
    """Its place among the game's deals, of which a redealt one is one."""
    role: Role
    action: Action
    mark: Mark


class PastGame(NamedTuple):
    """All but the hands can be shown without replaying anything."""

    kind: str
    """The key of its activity."""
    number: int
    rules: Rules
    opponents: Level
    score: Score
    hands: tuple[str, ...]
    """In shorthand."""
    opening_score: Score = (0, 0)
    hands_before: int = 0
    """A starred hand is kept as a game of one hand, which begins part of the way through."""
    cost: int | None = None
    """Thousandths of a point given up per decision, if enough were made unaided."""
    day: date | None = None
    """None until the page has told the date."""
    walters: Score | None = None
    """The points that the same deals brought with Walter in the player's seat."""
    people: tuple[Seat, ...] = (OWNER,)
    names: tuple[str, ...] | None = None
    """Where they are fixed whatever the setting."""

    @classmethod
    def of(cls, kind: str, playthrough: Playthrough) -> "PastGame":
        game, first = playthrough.game, playthrough.game.hands[0]
        hands = (
            write_hand(hand, notes, with_deal=hand.deal != _dealt_by_number(game, index).deal)
            for index, (hand, notes) in enumerate(zip(game.hands, playthrough.notes, strict=True))
        )
        return cls(
            kind,
            game.number,
            game.rules,
            playthrough.opponents_faced,
            game.score,
            tuple(hands),
            first.score,
            first.hands_played,
            playthrough.cost,
            playthrough.day,
            people=playthrough.people,
            names=playthrough.names,
        )

    @classmethod
    def read(cls, text: str) -> "PastGame":
        """Raises MalformedError."""
        try:
            fields = Fields(read_json(text), _refuse)
        except MalformedError:
            _refuse()
        if not fields.text("hands"):
            _refuse()
        return cls(
            fields.text("kind"),
            fields.count("number", below=NUMBERS),
            fields.rules("rules"),
            fields.choice("opponents", tuple(Level), Level.NORMAL),
            fields.score("score"),
            tuple(fields.text("hands").split(" ")),
            fields.score("from"),
            fields.count("hands_before", below=100),
            fields.optional_count("cost"),
            fields.day("day"),
            None if fields.is_null("walters") else fields.score("walters"),
            *read_people(fields),
        )

    def __str__(self) -> str:
        standard = STANDARD.to_json()
        data = {
            "day": self.day and self.day.isoformat(),
            "kind": self.kind,
            "number": self.number,
            "rules": {
                key: it for key, it in self.rules.to_json().items() if it != standard.get(key)
            },
            "opponents": self.opponents,
            "score": self.score,
            "walters": self.walters,
            "cost": self.cost,
            "from": self.opening_score if any(self.opening_score) else None,
            "hands_before": self.hands_before or None,
            **people_data(self.people, self.names),
            "hands": " ".join(self.hands),
        }
        written = {key: value for key, value in data.items() if value is not None}
        return json.dumps(written, separators=(",", ":"))

    def name(self, *, is_first_try: bool = False) -> str:
        """Tells it from every other game. A number is dealt afresh only once."""
        if is_first_try and len(self.hands) > 1:
            return str(self.number)
        return f"{self.number}-{crc32(' '.join(self.hands).encode()):x}"

    def playthrough(self) -> Playthrough:
        """Replayed through the referee. Raises MalformedError."""
        try:
            return self._replayed()
        except EuchreError:
            _refuse()

    def _replayed(self) -> Playthrough:
        first, *rest = written = list(map(read_hand, self.hands))
        deal = first.deal or Game.start(self.number, self.rules).hand.deal
        hand = Hand.start(self.rules, first.dealer, deal, self.opening_score, self.hands_before)
        game = Game(self.number, (hand.after_all(first.actions),))
        for each in rest:
            game = game.next_hand(each.deal)
            game = replace(game, hands=(*game.hands[:-1], game.hand.after_all(each.actions)))
        if not game.hand.over or game.score != self.score:
            _refuse()
        notes = tuple(each.notes for each in written)
        people, names = self.people, self.names
        return Playthrough(
            game, notes, people=people, names=names, day=self.day, walters=self.walters
        )

    @property
    def has_computer_opponents(self) -> bool:
        return len(set(map(team_of, self.people))) == 1

    def hand_number(self, index: int) -> int:
        """As the score sheet has it. Only a redeal leaves the deal where it was."""
        dealers = (text[:1] for text in self.hands[: index + 1])
        return self.hands_before + len(list(groupby(dealers)))

    def mistakes(self) -> Iterator[Mistake]:
        """Quick, as nothing is replayed. A hand that cannot be read has none."""
        for index, text in enumerate(self.hands):
            if not has_marks(text):
                continue
            try:
                hand = read_hand(text)
            except EuchreError:
                continue
            role = role_of(OWNER, hand.dealer)
            for mark in hand.notes.unaided:
                yield Mistake(index, role, hand.actions[mark.move], mark)


def _dealt_by_number(game: Game, index: int) -> Hand:
    if index == 0:
        return Game.start(game.number, game.rules).hand
    return replace(game, hands=game.hands[:index]).next_hand().hand


def _refuse() -> NoReturn:
    raise MalformedError(
        "that game was damaged in storage and cannot be shown, but no other is affected"
    )
