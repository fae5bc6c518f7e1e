"""Today's deal: the way in, the result beside Walter's, and the calendar."""

from dataclasses import replace
from datetime import date, timedelta

from euchre.app.activities.daily import OPPONENTS, Daily, DayResult, first_try, result_on
from euchre.app.activities.played_again import PlayedAgain
from euchre.app.features.keeping import filing
from euchre.app.model.state import State
from euchre.app.request import Page, Request
from euchre.app.session import Answer, Notice, Session
from euchre.app.storage.shelf import DAYS, GAMES, Shelf
from euchre.app.table.switching import resumed, started
from euchre.ui.parts import (
    Button,
    Buttons,
    Copy,
    Figure,
    Figures,
    Parts,
    Row,
    Screen,
    Section,
    Share,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.words import luck
from euchre.words.dates import long_date
from euchre.words.phrases import counted
from euchre.words.results import final_score

_ABOUT = (
    f"Everyone gets the same eight hands today, against {OPPONENTS.title()} opponents. Your first "
    "try counts, and Walter then plays the same cards. Your own game waits for you."
)
_WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def daily(session: Session, request: Request) -> Answer:
    """While the Expert is still playing the cards, the screen asks for one step after another."""
    today = request.day("today")
    month = today if request.value("month") is None else request.day("month")
    answer = filing.further(session, request) if session.has_filing else Answer(session)
    session, news = answer.session, answer.outcome
    screen = _screen(session.state, session.shelf, today, month, request.page)
    more = screen.refresh if session.has_filing else None
    told = news.text if isinstance(news, Notice) else None
    return Answer(session, screen._replace(more=more, news=told))


def play_daily(session: Session, request: Request) -> Answer:
    today, begun = request.day("today"), session.state.find(Daily)
    deal = Daily.of(today)
    if first_try(session.state, session.shelf, today):
        return started(session, PlayedAgain(replace(deal.playthrough, day=None)), request)
    if begun and begun.playthrough.day == today:
        return resumed(session, begun)
    return started(session, deal, request)


def _screen(state: State, shelf: Shelf, today: date, month: date, page: Page) -> Screen:
    result = first_try(state, shelf, today)
    parts: Parts = [
        Text(long_date(today), "lead"),
        Section("Your first try", _result(result, shelf, today, page))
        if result
        else Section("Eight hands", _invitation(state, today)),
        Section("Days played", _calendar(shelf, today, month)),
    ]
    refresh = send("daily", month=month.isoformat())
    return Screen("daily", "Today’s deal", parts, size="tall", refresh=refresh)


def _invitation(state: State, today: date) -> Parts:
    begun = state.find(Daily)
    day = begun.playthrough.day if begun and begun.is_under_way else None
    label = "Carry on" if day == today else "Play today’s deal"
    earlier = Button(f"Finish {long_date(day)} first", send("resume", kind_key=Daily.key))
    buttons = [
        Button(label, send("play_daily"), "cards", "primary", focus=True),
        earlier if day not in (None, today) else None,
    ]
    return [Text(_ABOUT), Buttons(buttons)]


def _result(result: DayResult, shelf: Shelf, today: date, page: Page) -> Parts:
    walters = "{} to {}".format(*result.walters) if result.walters else "…"
    figures = [Figure("You", "{} to {}".format(*result.score)), Figure("Walter", walters)]
    said = luck.in_your_seat(result.score, result.walters) if result.walters else luck.PLAYING
    pasted = _to_paste(result, today, page.address)
    key = shelf.next_key(GAMES, str(Daily.of(today).playthrough.game.number))
    buttons = [
        Button("Copy result", Copy(pasted, "Your result is copied."), "copy", "primary"),
        Button("Send result", Share(text=pasted), "link") if page.can_share else None,
        Button("Look back", send("look_back", source=key)) if key in shelf.texts else None,
        Button("Try again for practice", send("play_daily"), "undo"),
    ]
    return [Figures(figures), Text(f"{said} There is a new deal tomorrow."), Buttons(buttons)]


def _to_paste(result: DayResult, day: date, address: str) -> str:
    """It gives away no card, as the friend may not have played yet."""
    aid = f", with help in {counted(result.aided, 'hand')}" if result.aided else ""
    lines = (
        f"Euchre, the deal of {long_date(day)}",
        f"I {final_score(result.score).lower()}{aid}.",
        f"Walter {final_score(result.walters).lower()}." if result.walters else "",
        address,
    )
    return "\n".join(filter(None, lines))


def _calendar(shelf: Shelf, today: date, month: date) -> Parts:
    first = month.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    mondays = range(-first.weekday(), (following - first).days, len(_WEEK))
    weeks = [[first + timedelta(monday + day) for day in range(len(_WEEK))] for monday in mondays]
    rows = [
        Row([_day(shelf, day, today) if first <= day < following else "" for day in week])
        for week in weeks
    ]
    days = shelf.newest_first(DAYS)
    has_earlier = bool(days) and days[-1] < f"{DAYS}{first.isoformat()}"
    turns = [
        _turn("Earlier", first - timedelta(1) if has_earlier else None, first),
        _turn("Later", following if following <= today else None, first),
    ]
    return [
        Text(_days_played(shelf, today, len(days)), "soft"),
        Buttons(turns) if any(not turn.disabled for turn in turns) else None,
        Table(f"{first:%B %Y}", _WEEK, rows, "calendar"),
    ]


def _turn(label: str, to: date | None, month: date) -> Button:
    """It keeps its place when there is no month to turn to."""
    return Button(label, send("daily", month=str(to or month)), disabled=to is None)


def _day(shelf: Shelf, day: date, today: date) -> Words:
    if result := result_on(day, shelf):
        lead = result.score[0] - result.score[1]
        number = Span(str(day.day), "good" if lead > 0 else "quiet")
        margin = Span(f"{lead:+}".replace("-", "−") if lead else "0", "small")
        return [number, Span(f": {final_score(result.score)},", "unseen"), margin]
    if day == today:
        return [Span(str(day.day), "strong"), Span(", today", "unseen")]
    return str(day.day)


def _days_played(shelf: Shelf, today: date, played: int) -> str:
    """A run is not broken until today is over."""
    last, run = today if result_on(today, shelf) else today - timedelta(1), 0
    while result_on(last - timedelta(run), shelf):
        run += 1
    if not played:
        return "Each day that you play is marked here."
    total = f"{counted(played, 'day')} in all" + f", and {run} in a row" * (run > 1)
    return f"{total}. Each shows the points that you won or lost by."
