"""Past games, and starred hands."""

from collections.abc import Callable

from euchre.app.activities.played_again import PlayedAgain
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.storage.shelf import GAMES, STARS, Shelf
from euchre.app.storage.stars import number_in, starred_numbers
from euchre.app.table.switching import started
from euchre.game.errors import EuchreError
from euchre.ui.parts import Button, Buttons, Item, Items, Parts, Screen, Section, Span, Text, send
from euchre.words.dates import long_date
from euchre.words.phrases import capitalised, counted
from euchre.words.results import final_score
from euchre.words.rules import set_name
from euchre.words.voice import Voice

_PAGE = 20
_DAMAGED = Item([Span("This one was damaged, and cannot be shown", "remark")])


def past_games(session: Session, request: Request) -> Answer:
    shelf = session.usable_shelf
    keys, with_stars = shelf.newest_first(GAMES), starred_numbers(shelf)

    def item(key: str, game: PastGame) -> Item:
        level = f"{game.opponents.title()} opponents" * game.has_computer_opponents
        facts = (session.kinds(game.kind).listed_as, level)
        rules = f"{set_name(game.rules) or 'House'} rules"
        words = [
            Span(
                Voice(game.names, None).score(game.score)
                if game.names
                else final_score(game.score),
                "strong",
            ),
            Span(long_date(game.day), "small"),
            Span(" · ".join(filter(None, (*facts, rules))), "small"),
        ]
        star = Span("Starred", "gold", icon="star") if number_in(key) in with_stars else None
        return Item(words, send("look_back", source=key), star)

    empty = "Each game is kept here when it is over, with its score sheet and every card."
    parts = [
        _waiting(session.state),
        Buttons([Button("Starred hands", send("starred"), "star")]),
        *_listing("Past games", "past_games", shelf, keys, request, item),
        None if keys else Text(empty, "empty"),
    ]
    return Answer(session, _page("past_games", "Past games", parts, request))


def play_again(session: Session, request: Request) -> Answer:
    past = session.past_game(request.text("source"))
    game = past.playthrough().game.restarted(past.rules)
    return started(session, PlayedAgain(Playthrough(game, opponents=past.opponents)), request)


def starred(session: Session, request: Request) -> Answer:
    shelf = session.usable_shelf
    keys = shelf.newest_first(STARS)

    def item(key: str, game: PastGame) -> Item:
        playthrough = game.playthrough()
        table, v = playthrough.table, session.state.seating_at(playthrough).voice
        title = Span("Nobody made trumps", "strong")
        if made := table.contract:
            deed = f"{v.does(made.maker, 'call')} {made.trump.plural}{', alone' * made.alone}"
            title = Span(capitalised(deed), "strong", suit=made.trump)
        ours, theirs = table.points
        scorers = v.team(0 if ours else 1) if game.names else "you" if ours else "them"
        points = f"{counted(ours or theirs, 'point')} to {scorers}"
        when = f"{long_date(game.day)}, hand {game.hand_number(0)}"
        words = [title, Span(f"{when}: {points}" if ours or theirs else when, "small")]
        return Item(words, send("look_back", source=key))

    empty = "To keep a hand here, look back at it and tap “Star”."
    parts = [
        *_listing("Starred hands", "starred", shelf, keys, request, item),
        None if keys else Text(empty, "empty"),
    ]
    return Answer(session, _page("starred", "Starred hands", parts, request))


def _waiting(state: State) -> Section | None:
    items = [
        Item(
            [
                Span(f"Carry on with {each.title}", "strong"),
                Span(
                    state.seating_at(each.playthrough).voice.score(each.playthrough.score), "small"
                ),
            ],
            send("resume", kind_key=each.key),
        )
        for each in reversed((*state.left, *state.side[:-1]))
        if each.is_under_way
    ]
    return Section("Not finished", [Items("Not finished", items)]) if items else None


def _page(command: str, title: str, parts: Parts, request: Request) -> Screen:
    refresh = send(command, first=request.optional_number("first"))
    return Screen(command, title, parts, refresh=refresh, afresh=request.flag("turned"))


def _listing(
    name: str,
    command: str,
    shelf: Shelf,
    keys: list[str],
    request: Request,
    item: Callable[[str, PastGame], Item],
) -> Parts:
    """One page, so that a thousand open as quickly as a few."""
    first = request.optional_number("first") or 0
    first = first if first < len(keys) else 0
    last = min(first + _PAGE, len(keys))

    def shown(key: str) -> Item:
        try:
            return item(key, PastGame.read(shelf.texts[key]))
        except EuchreError:
            return _DAMAGED

    def turn(label: str, to: int) -> Button:
        return Button(label, send(command, first=to, turned=True))

    items = Items(name, [shown(key) for key in keys[first:last]])
    if len(keys) <= _PAGE:
        return [items]
    final = (len(keys) - 1) // _PAGE * _PAGE
    turns = [
        turn("Newer", max(first - _PAGE, 0)) if first else None,
        turn("Older", last) if last < len(keys) else None,
        turn("Oldest", final) if last < final else None,
    ]
    return [items, Text(f"{first + 1:,} to {last:,} of {len(keys):,}", "soft"), Buttons(turns)]
