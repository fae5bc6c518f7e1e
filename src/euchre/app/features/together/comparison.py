"""Finished tries side by side: the standings, the eight hands, and one hand."""

from typing import NamedTuple

from euchre.app.features.keeping.contests import Contest, Finished, Friend, contest_of
from euchre.app.features.look_back.hand import grids
from euchre.app.features.look_back.place import Place
from euchre.app.features.sources import source_called
from euchre.app.features.together.wording import (
    help_used,
    helped_in,
    margin,
    signed,
    terms_line,
    verdict,
)
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.formats.challenges import HANDS, read_terms, write_terms
from euchre.game.errors import IllegalActionError
from euchre.game.outcome import Contract, Ending
from euchre.game.seats import NAMES, OWNER, Score
from euchre.referee.game import Game
from euchre.ui.parts import (
    Button,
    Buttons,
    Parts,
    Row,
    Screen,
    Section,
    Send,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.words.phrases import capitalised
from euchre.words.results import final_score
from euchre.words.story import ending, told
from euchre.words.voice import Voice

_ENDINGS = {Ending.EUCHRE: "Euchred", Ending.MARCH: "March", Ending.LONE_MARCH: "March"}
_WAITING = "Send the link to a friend. When their link comes back, open it here to compare."
_ON_TRUST = "Each score is worked out from the moves in its link. The rest is on trust."


class Side(NamedTuple):
    """One person's try, ready to be told."""

    source: str
    game: Game
    helped: frozenset[int]
    voice: Voice

    @property
    def label(self) -> str:
        return capitalised(self.voice.name(OWNER))

    def deals(self, hand: int) -> list[int]:
        """The places in the game of one of the eight hands. All but the last were dealt again."""
        return [at for at, each in enumerate(self.game.hands) if each.hands_played == hand]


def results(
    session: Session, contest: Contest, own: Finished, friend: str | None, sends: Parts
) -> Parts:
    """The hands are set beside those of one `friend`, by default the latest to send a link."""
    written, rival = write_terms(contest.terms), _rival(contest, friend)
    sides = _sides(session, own, rival)
    rows = [
        Row(
            [f"Hand {hand + 1}", *(_cell(side, hand) for side in sides)],
            send("challenge_hand", terms=written, friend=rival and rival.key, hand=hand),
            f"Open hand {hand + 1}",
        )
        for hand in range(HANDS)
    ]
    return_match = Button("Return match", send("deal_challenge", terms=written), "cards")
    return [
        Text(verdict(contest, own), "lead"),
        _standings(contest, own, rival) if rival else Text(_WAITING),
        *sends,
        Buttons([return_match]) if rival else None,
        Table("Hand by hand", ["Hand", *(side.label for side in sides)], rows),
        Text(f"{terms_line(contest.terms)} {_ON_TRUST}", "footnote"),
    ]


def challenge_hand(session: Session, request: Request) -> Answer:
    contest, hand = contest_of(session, read_terms(request.text("terms"))), request.number("hand")
    if contest.own is None or hand >= HANDS:
        raise IllegalActionError("a challenge’s eight hands open once you have played them")
    friend = request.text("friend") if request.value("friend") else None
    sides = _sides(session, contest.own, _rival(contest, friend))
    parts = [_parting(*sides, hand=hand), *(_account(session, side, hand) for side in sides)]

    def turn(label: str, to: int) -> Button | None:
        act = send("challenge_hand", terms=write_terms(contest.terms), friend=friend, hand=to)
        return Button(label, act) if 0 <= to < HANDS else None

    turns = Buttons([turn("Earlier hand", hand - 1), turn("Later hand", hand + 1)])
    screen = Screen("challenge_hand", f"Hand {hand + 1}", [*parts, turns], size="tall", afresh=True)
    return Answer(session, screen)


def _rival(contest: Contest, key: str | None) -> Friend | None:
    chosen = [friend for friend in contest.friends if friend.key == key] or contest.friends
    return chosen[-1] if chosen else None


def _sides(session: Session, own: Finished, rival: Friend | None) -> list[Side]:
    names = session.state.names
    sides = [Side(own.source, own.game.playthrough().game, helped_in(own), Voice(names))]
    if rival:
        theirs = rival.result.replayed()
        sides.append(Side(rival.key, theirs.game, theirs.helped, rival.voice(names)))
    return sides


def _standings(contest: Contest, own: Finished, rival: Friend) -> Table:
    is_group = len(contest.friends) > 1
    entries: list[tuple[str, Score, int, Send | None]] = [
        (NAMES[OWNER], own.game.score, len(helped_in(own)), None)
    ]
    for key, label, result in contest.friends:
        act = send("challenge", terms=write_terms(contest.terms), friend=key)
        entries.append((label, result.score, result.helped, act if is_group else None))
    margins = sorted((margin(score) for _, score, _, _ in entries), reverse=True)
    rows = [
        Row(
            [
                [
                    Span(f"{margins.index(margin(score)) + 1}. {label}", "strong"),
                    Span(final_score(score), "small"),
                    *[Span(help_used(helped), "small")] * bool(helped),
                ],
                [Span(signed(margin(score)), "big")],
            ],
            act,
            f"Compare hands with {label}" if act else None,
            marked=is_group and label == rival.label,
        )
        for label, score, helped, act in sorted(entries, key=lambda each: -margin(each[1]))
    ]
    return Table("Standings", ["Player", "Points"], rows)


def _cell(side: Side, hand: int) -> Words:
    *redealt, last = side.deals(hand)
    table = side.game.hands[last].table
    words = [Span(signed(margin(table.points)), "big"), Span(_call(table.contract, side), "small")]
    remarks = (
        _ENDINGS.get(table.ended.ending),
        "Dealt again" * bool(redealt),
        "Help used" * (not side.helped.isdisjoint((*redealt, last))),
    )
    remark = ". ".join(filter(None, remarks))
    return [*words, *[Span(remark, "small")] * bool(remark)]


def _call(made: Contract | None, side: Side) -> str:
    if made is None:
        return "Thrown in"
    who = capitalised(side.voice.name(made.maker))
    return f"{who} called {made.trump.plural}{', alone' * made.alone}"


def _parting(mine: Side, theirs: Side | None = None, *, hand: int) -> Section | None:
    if theirs is None:
        return None
    for here, there in zip(mine.deals(hand), theirs.deals(hand), strict=False):
        both = [(mine, mine.game.hands[here]), (theirs, theirs.game.hands[there])]
        pairs = zip(*(record.actions for _, record in both), strict=False)
        move = next((at for at, (one, other) in enumerate(pairs) if one != other), None)
        if move is not None:
            lines = [
                Text([Span(f"{_game_of(side)}: ", "strong"), told(record, move, side.voice)])
                for side, record in both
            ]
            return Section("The first difference", lines)
    return Section("No difference", [Text("You both played this hand in just the same way.")])


def _account(session: Session, side: Side, hand: int) -> Section:
    *_, last = deals = side.deals(hand)
    story = " ".join(ending(side.game.hands[at], side.voice) for at in deals)
    helped = " A hint or a take-back was used." * (not side.helped.isdisjoint(deals))
    place = Place.first(source_called(side.source, session))._replace(hand=last)
    look = place.about_hand("look_back")
    button = Button(f"Look back at {side.voice.whose(OWNER)} play", look, "book")
    return Section(
        _game_of(side), [Text(story + helped), *grids(place, place.record, ()), Buttons([button])]
    )


def _game_of(side: Side) -> str:
    return capitalised(f"{side.voice.whose(OWNER)} game")
