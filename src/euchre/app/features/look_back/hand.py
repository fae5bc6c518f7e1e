"""A hand at a glance: the bids, and the five tricks."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from euchre.app.features.look_back.moments import judging, moment, whose
from euchre.app.features.look_back.place import Place
from euchre.app.features.look_back.study import HandStudy
from euchre.app.features.scores import hand_name
from euchre.app.features.share import can_share
from euchre.coach.again import has_gaps
from euchre.coach.highlights import costly_of
from euchre.game.actions import Call, Play
from euchre.game.cards import SUITS, suit_of
from euchre.game.record import HandRecord
from euchre.game.seats import SEATS, Seat, left_of
from euchre.game.table import Phase, Table, winning
from euchre.ui.cards import face_of, sorted_hand
from euchre.ui.parts import (
    Button,
    Buttons,
    Cards,
    Cell,
    Copy,
    Grid,
    GridRow,
    Items,
    Parts,
    Screen,
    Section,
    Send,
    Span,
    Text,
    send,
)
from euchre.words import story
from euchre.words.look_back import in_a_word
from euchre.words.phrases import capitalised
from euchre.words.review import summary

_KEY = "Tap any bid or card to see every choice. A tick marks the winner of each trick."
_GAPS = "The file leaves out some cards. To play this hand again, they are dealt to fit."


def hand_screen(place: Place, study: HandStudy | None, has_star: bool | None) -> Screen:
    """The Expert's own hand has no `study`. `has_star` is None where a hand cannot have one."""
    record, voice = place.record, place.voice
    costly = costly_of(study.judgements) if study else []
    table, moves = record.table, {len(each.view.table.moves) for each in costly}
    dealt = [
        face_of(card)
        for card in sorted_hand(
            replace(record.view_at(0, place.seat), dealt=record.dealt[place.seat])
        )
    ]
    up = Span(table.up.title, "unseen", card=str(table.up))
    held = capitalised(f"{voice.whose(place.seat)} cards")
    parts: Parts = [
        whose(place) if place.source.is_one_hand else None,
        Text(story.ending(record, voice), "lead"),
        Text([capitalised(f"{voice.name(table.dealer)} dealt, and turned up "), up]),
        *grids(place, record, moves),
        Text(_KEY, "soft"),
        (judging([study]) or Text(summary(study.judgements))) if study else None,
        Items("Costly choices", [moment(place, each, "") for each in costly]) if costly else None,
        Section(held, [Cards(held, dealt)]) if dealt else None,
        Text(_GAPS, "soft") if has_gaps(place.source.hand(place.hand)) else None,
        Buttons([*_onward(place), _copy(place, record)]),
    ]
    return Screen(
        "experts_hand" if place.is_experts else "hand",
        _title(place, record),
        parts,
        _in_reach(place, has_star),
        size="tall",
        refresh=place.about_hand("look_back"),
        more=place.about_hand("look_back", further=True) if study and study.waiting else None,
        keys={key: act for key, act in _neighbours(place).items() if act},
    )


def _title(place: Place, record: HandRecord) -> str:
    hand = place.source.title if place.source.is_one_hand else capitalised(hand_name(record))
    return f"{hand}, as {place.expert} played it" if place.is_experts else f"Look back: {hand}"


def grids(place: Place, record: HandRecord, costly: Collection[int]) -> list[Grid | None]:
    """The dealer's left comes first, so that the bidding reads across."""
    first = left_of(record.table.dealer)
    seats = SEATS[first:] + SEATS[:first]
    bids: list[dict[Seat, Cell]] = []
    tricks: list[dict[Seat, Cell]] = []
    for move, (table, _) in enumerate(record.table.history()):
        cell = _cell(place, record, move, table, is_costly=move in costly)
        if table.phase is Phase.PLAY:
            rows, is_new = tricks, not table.trick
        else:
            rows = bids
            is_new = not bids or max(map(seats.index, bids[-1])) >= seats.index(table.turn)
        rows += [{}] * is_new
        rows[-1][table.turn] = cell
    names = [place.voice.names[seat] for seat in seats]
    bid_rows = [GridRow("Bidding", "", list(map(row.get, seats))) for row in bids]
    trick_rows = [
        GridRow(f"Trick {number}", str(number), list(map(row.get, seats)))
        for number, row in enumerate(tricks, start=1)
    ]
    return [
        Grid("Bids", names, bid_rows, "bids") if bids else None,
        Grid("Tricks", names, trick_rows, "tricks") if tricks else None,
    ]


def _cell(place: Place, record: HandRecord, move: int, table: Table, *, is_costly: bool) -> Cell:
    action, act = record.table.moves[move].action, place.about_hand("look_back", move=move)
    label = story.deed(table, action, place.voice)
    costly = " Costly." * is_costly
    if not isinstance(action, Play):
        suit = action.suit if isinstance(action, Call) and action.suit in SUITS else None
        return Cell(label + costly, act, in_a_word(action, table), suit=suit, costly=is_costly)
    trump, finished = table.made.trump, record.table.tricks[len(table.tricks) :]
    won = bool(finished) and winning(finished[0], trump).seat == table.turn
    return Cell(
        label + " It takes the trick." * won + costly,
        act,
        card=str(action.card),
        note=None if table.trick else "led",
        won=won,
        costly=is_costly,
        trump=suit_of(action.card, trump) is trump,
    )


def _neighbours(place: Place) -> dict[str, Send | None]:
    """By the key that goes to each."""
    shown = [index for index, hand in enumerate(place.source.record.hands) if hand]
    earlier = max((index for index in shown if index < place.hand), default=None)
    later = min((index for index in shown if index > place.hand), default=None)
    return {
        key: None
        if index is None or place.is_experts
        else place.send("look_back", hand=index, turned=True)
        for key, index in (("ArrowLeft", earlier), ("ArrowRight", later))
    }


def _onward(place: Place) -> Iterator[Button | None]:
    earlier, later = _neighbours(place).values()
    yield Button("Earlier hand", earlier, "back") if earlier else None
    yield Button("Later hand", later, "next") if later else None
    if place.is_experts:
        yield Button("As it was really played", place.send("look_back", hand=place.hand))
    elif not place.source.is_one_hand:
        yield Button("The whole game", place.send("look_back"), "bars")


def _copy(place: Place, record: HandRecord) -> Button:
    text = story.transcript(record, place.voice)
    return Button("Copy as text", Copy(text, "The hand is copied."), "copy")


def _in_reach(place: Place, has_star: bool | None) -> Buttons:
    star = Button(
        "Starred" if has_star else "Star", place.about_hand("star"), "star", pressed=has_star
    )
    share = Button("Share", send("share", source=place.source.name, hand=place.hand), "link")
    return Buttons(
        [
            None if has_star is None else star,
            share if can_share(place.source) else None,
            Button("Replay", place.about_hand("replay"), "undo"),
        ],
        "tools",
    )
