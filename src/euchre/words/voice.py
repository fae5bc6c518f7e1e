"""Who is speaking, and to whom: the names, pronouns and verbs that every sentence is made with."""

from collections.abc import Iterable, Sequence

from euchre.game.cards import DECK, Card, Cards, Suit, left_bower, right_bower
from euchre.game.seats import NAMES, OWNER, SEATS, Score, Seat, Team, partner_of, team_of
from euchre.game.view import View
from euchre.words.phrases import capitalised, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_THIRD_PERSON = {"are": "is", "have": "has", "were": "was"}
_FIRST_PERSON = {"are": "am", "were": "was"}


class Voice:
    """The reader is "you", the speaker "I", and anyone else goes by name. Only seats are compared.

    Its words are for the middle of a sentence.
    """

    def __init__(
        self,
        names: Sequence[str] = NAMES,
        reader: Seat | None = OWNER,
        speaker: Seat | None = None,
        *,
        side: Team = 0,
    ) -> None:
        """`side` is the team that comes first where there is no reader."""
        self._side = side if reader is None else team_of(reader)
        self.names, self.reader = tuple(names), reader
        self.speaker = None if speaker == reader else speaker

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Voice) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.names, self.reader, self.speaker))

    @staticmethod
    def for_seat(seat: Seat, names: Sequence[str] = NAMES) -> "Voice":
        """With the table turned until the first name has this seat."""
        return Voice([names[(each - seat) % len(SEATS)] for each in SEATS], seat)

    @staticmethod
    def for_file(names: Sequence[str]) -> "Voice":
        """A file has no reader, unless it was exported by a player who had given no name."""
        return Voice(names, names.index(NAMES[OWNER]) if NAMES[OWNER] in names else None)

    def name(self, seat: Seat) -> str:
        return {self.reader: "you", self.speaker: "I"}.get(seat, self.names[seat])

    def whom(self, seat: Seat) -> str:
        return "me" if seat == self.speaker else self.name(seat)

    def whose(self, seat: Seat) -> str:
        return {self.reader: "your", self.speaker: "my"}.get(seat, f"{self.names[seat]}’s")

    def does(self, seat: Seat, verb: str) -> str:
        """A seat and its verb, given as for "you": "Rosa passes", "Rosa is", "you have"."""
        if seat == self.speaker:
            verb = _FIRST_PERSON.get(verb, verb)
        elif seat != self.reader:
            verb = _THIRD_PERSON.get(verb, verb + ("es" if verb.endswith(("s", "o")) else "s"))
        return f"{self.name(seat)} {verb}"

    @property
    def teams(self) -> tuple[Team, Team]:
        """The reader's first."""
        return self._side, 1 - self._side

    def is_readers(self, team: Team) -> bool:
        return self.reader is not None and team == self._side

    def team(self, team: Team) -> str:
        """As in "you and Walter"."""
        return listed(map(self.name, self._members(team)))

    def team_label(self, team: Team) -> str:
        """As in "Rosa & June"."""
        return " & ".join(self.names[seat] for seat in self._members(team))

    def score(self, score: Score) -> str:
        return ", ".join(f"{capitalised(self.team(team))} {score[team]}" for team in self.teams)

    def _members(self, team: Team) -> list[Seat]:
        return sorted(SEATS[team::2], key=lambda seat: seat != self.reader)


class SeatVoice(Voice):
    """Speaks of one seat's View: as the coach to the reader, or else as that seat of itself."""

    def __init__(self, view: View, voice: Voice | None = None) -> None:
        voice = voice or Voice.for_seat(view.seat)
        super().__init__(voice.names, voice.reader, view.seat)
        self.view, self.table = view, view.table
        self.is_own = self.speaker is not None
        self.you, self.to_you = self.name(view.seat), self.whom(view.seat)
        self.your, self.you_are = self.whose(view.seat), self.does(view.seat, "are")
        self.partner_seat = partner_of(view.seat)
        self.partner = self.name(self.partner_seat)
        self.dealer = self.name(view.table.dealer)


def number(count: int) -> str:
    return _NUMBERS[count]


def so_many(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def colour(suit: Suit) -> str:
    return "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"


def other_colour(suit: Suit) -> str:
    return "black" if colour(suit) == "red" else "red"


def card_name(card: Card, trump: Suit) -> str:
    """ "9 of clubs", or "left bower"."""
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return bowers.get(card, card.name)


def rank_name(card: Card, trump: Suit) -> str:
    """For when the suit is plain: "9", or "left bower"."""
    return card_name(card, trump).partition(" of ")[0]


def ranks(cards: Cards, trump: Suit, conjunction: str = "and") -> str:
    """Cards of one suit, highest first: "both bowers and the 9", "the ace, 10 and 9"."""
    bowers = right_bower(trump), left_bower(trump)
    if conjunction == "and" and all(bower in cards for bower in bowers):
        benny = [f"the {card.name}" for card in cards if card not in DECK]
        rest = [f"the {card.rank.word}" for card in cards if card in DECK and card not in bowers]
        return listed([*benny, "both bowers", *rest])
    return "the " + listed((rank_name(card, trump) for card in cards), conjunction)


def side_cards(cards: Iterable[Card]) -> str:
    """ "king and 9 of clubs and 10 of hearts"."""
    suits: dict[Suit, list[str]] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card.rank.word)
    return listed(f"{listed(words)} of {suit.plural}" for suit, words in suits.items())
