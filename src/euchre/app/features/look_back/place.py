"""What a command of Look back is about: which game, for whom, and which hand."""

from typing import NamedTuple

from euchre.app.features.look_back.study import HandStudy, Study
from euchre.app.features.sources import Source, source_of
from euchre.app.request import Request
from euchre.app.session import Session
from euchre.app.storage.shelf import PREFIX
from euchre.bots.levels import Level
from euchre.game.errors import IllegalActionError
from euchre.game.record import HandRecord
from euchre.game.seats import OWNER, SEATS, Seat, partner_of, team_of
from euchre.ui.parts import Send, send
from euchre.words.voice import Voice


class Place(NamedTuple):
    source: Source
    seat: Seat
    """Whose play is looked back on."""
    study: Study
    hand: int = 0
    """Its index."""
    is_experts: bool = False
    """Whether the hand is the one that the Expert played with the same cards."""

    @classmethod
    def first(cls, source: Source) -> "Place":
        """The whole game, for whoever is reading, or else for its first person."""
        people = people_of(source)
        seat = next((each for each in people if each == source.voice.reader), people[0])
        return cls(source, seat, Study(source.name))

    @classmethod
    def of(cls, session: Session, request: Request) -> "Place":
        place, seat = cls.first(source_of(session, request)), request.optional_number("seat")
        if seat not in (None, *people_of(place.source)):
            raise IllegalActionError("no person sat in that seat")
        study = session.memo(Study)
        return place._replace(
            seat=place.seat if seat is None else seat,
            study=study if study and study.source == place.source.name else place.study,
            hand=request.optional_number("hand") or 0,
            is_experts=request.flag("expert"),
        )

    def send(self, command: str, **fields: object) -> Send:
        """About the whole game, unless it names a hand."""
        return send(command, source=self.source.name, seat=self.seat, **fields)

    def about_hand(self, command: str, **fields: object) -> Send:
        return self.send(command, hand=self.hand, expert=self.is_experts, **fields)

    @property
    def is_solo(self) -> bool:
        return people_of(self.source) == (OWNER,)

    @property
    def has_faces(self) -> bool:
        return self.is_solo and not self.is_experts

    @property
    def expert(self) -> str:
        """Who plays the same cards for comparison."""
        return self.source.voice.names[partner_of(self.seat)] if self.is_solo else "the Expert"

    @property
    def voice(self) -> Voice:
        voice = self.source.voice
        if self.is_experts:
            own = self.expert if self.is_solo else "Expert"
            stand_ins = {self.seat: own, partner_of(self.seat): "Partner"}
            return Voice([stand_ins.get(seat, voice.names[seat]) for seat in SEATS], None)
        is_shared = self.source.activity and len(people_of(self.source)) > 1
        return Voice(voice.names, self.seat) if is_shared else voice

    @property
    def record(self) -> HandRecord:
        if not self.is_experts:
            return self.source.hand(self.hand)
        hand = self.hand_study(self.hand)
        while not hand.is_compared:
            hand = hand.compared_further()
        if hand.experts is None:
            raise IllegalActionError("the record shows too little to play that hand again")
        return hand.experts

    def level_against(self, seat: Seat) -> Level:
        """A person and a partner together are taken to be a sound club pair."""
        is_ours = team_of(seat) == team_of(self.seat)
        return self.source.notes(self.hand).opponents if is_ours else Level.NORMAL

    def hand_study(self, index: int) -> HandStudy:
        record, kept = self.source.hand(index), self.study.hands.get((index, self.seat))
        if kept and kept.record == record:
            return kept
        notes = self.source.notes(index)
        # History keeps only the costly marks, and an earlier Expert may have made them.
        is_past = self.source.name.startswith(PREFIX)
        return HandStudy.of(record, self.seat, notes._replace(marks=()) if is_past else notes)

    def hand_studies(self) -> dict[int, HandStudy]:
        hands = enumerate(self.source.record.hands)
        return {index: self.hand_study(index) for index, hand in hands if hand}


def people_of(source: Source) -> tuple[Seat, ...]:
    return source.playthrough.people if source.playthrough else source.people
