"""Past games, and starred hands."""

from collections.abc import Callable

from euchre.app.history.past import PastGame
from euchre.app.history.shelf import GAMES, STARS, Shelf
from euchre.app.history.stars import number_in, starred_numbers
from euchre.app.playthrough import Kind
from euchre.app.screens.parts import Button, Buttons, Item, Items, Parts, Screen, Span, Text, send
from euchre.game.errors import EuchreError
from euchre.game.seats import Score
from euchre.words.dates import long_date
from euchre.words.names import THEM, US, does
from euchre.words.phrases import counted
from euchre.words.rules import set_name

_PAGE = 20
_DAMAGED = Item([Span("This one was damaged, and cannot be shown", "remark")])
_KINDS = {Kind.COUNTED: "", Kind.DAILY: "Day’s deal"}


def final_score(score: Score) -> str:
    ours, theirs = score[US], score[THEM]
    return f"{'Won' if ours > theirs else 'Lost' if ours < theirs else 'Drew'} {ours} to {theirs}"


def past_games_screen(shelf: Shelf, first: int) -> Screen:
    keys, starred = shelf.newest_first(GAMES), starred_numbers(shelf)

    def item(key: str, game: PastGame) -> Item:
        facts = (_KINDS.get(game.kind, "Practice"), f"{game.opponents.title()} opponents")
        rules = f"{set_name(game.rules) or 'House'} rules" * (game.kind is not Kind.DAILY)
        words = [
            Span(final_score(game.score), "strong"),
            Span(long_date(game.day), "small"),
            Span(" · ".join(filter(None, (*facts, rules))), "small"),
        ]
        star = Span("Starred", "gold", icon="star") if number_in(key) in starred else None
        return Item(words, send("scores", source=key), star)

    empty = "Each game is kept here when it is over, with its score sheet and every card."
    parts = [
        Buttons([Button("Starred hands", send("starred"), "star")]),
        *_listing("Past games", "past_games", shelf, keys, first, item),
        None if keys else Text(empty, "empty"),
    ]
    return Screen("past_games", "Past games", parts, refresh=send("past_games", first=first))


def starred_screen(shelf: Shelf, first: int) -> Screen:
    keys = shelf.newest_first(STARS)

    def item(key: str, game: PastGame) -> Item:
        table = game.playthrough().table
        title = Span("Nobody made trumps", "strong")
        if made := table.contract:
            deed = f"{does(made.maker, 'call')} {made.trump.plural}{', alone' * made.alone}"
            title = Span(deed, "strong", suit=made.trump)
        ours, theirs = table.points
        points = f"{counted(ours or theirs, 'point')} to {'you' if ours else 'them'}"
        when = f"{long_date(game.day)}, hand {game.hand_number(0)}"
        words = [title, Span(f"{when}: {points}" if ours or theirs else when, "small")]
        return Item(words, send("review", source=key, hand=0))

    empty = "To keep a hand here, open its Review and tap “Star”."
    parts = [
        *_listing("Starred hands", "starred", shelf, keys, first, item),
        None if keys else Text(empty, "empty"),
    ]
    return Screen("starred", "Starred hands", parts, refresh=send("starred", first=first))


def _listing(
    name: str,
    command: str,
    shelf: Shelf,
    keys: list[str],
    first: int,
    item: Callable[[str, PastGame], Item],
) -> Parts:
    """One page, so that a thousand open as quickly as a few."""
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
