"""Today's deal: the way in, the result beside Walter's, and the calendar."""

from dataclasses import replace
from datetime import date, timedelta

from euchre.app.activities.daily import Daily, DayResult, first_try, result_on
from euchre.app.activities.played_again import PlayedAgain
from euchre.app.features.keeping import filing
from euchre.app.features.keeping.contests import Contest, contest_of
from euchre.app.features.together.challenges import challenge_screen, playing
from euchre.app.features.together.sending import signed_with, ways_to_send
from euchre.app.model.state import State
from euchre.app.request import Page, Request
from euchre.app.session import Answer, Notice, Session
from euchre.app.storage.shelf import DAYS, Shelf
from euchre.app.table.switching import started
from euchre.formats.challenges import Terms, write_terms
from euchre.game.seats import OWNER, partner_of
from euchre.ui.parts import (
    Button,
    Buttons,
    Figure,
    Figures,
    Parts,
    Row,
    Screen,
    Section,
    Span,
    Table,
    Text,
    Words,
    send,
)
from euchre.words.dates import long_date
from euchre.words.phrases import counted
from euchre.words.results import final_score

_ABOUT = (
    "Everyone gets the same eight hands today, against Normal opponents. Your first "
    "try counts, and {partner} then plays the same cards. Your own game waits for you."
)
_WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def daily(session: Session, request: Request) -> Answer:
    """While the Expert is still playing the cards, the screen asks for one step after another."""
    today = request.day("today")
    month = today if request.value("month") is None else request.day("month")
    answer = filing.further(session, request) if session.has_filing else Answer(session)
    session, news = answer.session, answer.outcome
    if request.has("played"):
        # Someone who came by a friend's link goes back to that.
        played = contest_of(session, Terms.of_the_day(request.day("played")))
        if played.friends or played.terms.day != today:
            return challenge_screen(session, played.terms, request)
    if request.has("name"):
        session = signed_with(session, request.text("name"))
    session, screen = _screen(session, today, month, request.page)
    more = screen.refresh if session.has_filing else None
    told = news.text if isinstance(news, Notice) else None
    return Answer(session, screen._replace(more=more, news=told))


def play_daily(session: Session, request: Request) -> Answer:
    today, begun = request.day("today"), session.state.find(Daily)
    deal = Daily.of(today)
    if first_try(session.state, session.shelf, today):
        return started(session, PlayedAgain(replace(deal.playthrough, day=None)), request)
    # A try that friends are waiting for is put by, and not given up.
    is_awaited = begun and (begun.terms == deal.terms or contest_of(session, begun.terms).friends)
    if is_awaited or contest_of(session, deal.terms).is_begun:
        return playing(session, deal.terms)
    return started(session, deal, request)


def _screen(session: Session, today: date, month: date, page: Page) -> tuple[Session, Screen]:
    state, shelf, refresh = session.state, session.shelf, send("daily", month=month.isoformat())
    result, contest = first_try(state, shelf, today), contest_of(session, Terms.of_the_day(today))
    sends: Parts = []
    if contest.own:
        session, sends = ways_to_send(session, contest, contest.own, page, refresh)
    parts: Parts = [
        Text(long_date(today), "lead"),
        Section("Your first try", _result(result, contest, state.names[partner_of(OWNER)], sends))
        if result
        else Section("Eight hands", _invitation(state, today)),
        Section("Days played", _calendar(shelf, today, month)),
    ]
    return session, Screen("daily", "Today’s deal", parts, size="tall", refresh=refresh)


def _invitation(state: State, today: date) -> Parts:
    begun = state.find(Daily)
    day = begun.playthrough.day if begun and begun.is_under_way else None
    label = "Carry on" if day == today else "Play today’s deal"
    earlier = Button(f"Finish {long_date(day)} first", send("resume", kind_key=Daily.key))
    buttons = [
        Button(label, send("play_daily"), "cards", "primary", focus=True),
        earlier if day not in (None, today) else None,
    ]
    return [Text(_ABOUT.format(partner=state.names[partner_of(OWNER)])), Buttons(buttons)]


def _result(result: DayResult, contest: Contest, partner: str, sends: Parts) -> Parts:
    experts = "{} to {}".format(*result.walters) if result.walters else "…"
    figures = [
        Figure("You", "{} to {}".format(*result.score)),
        Figure(partner, experts, "in your seat"),
    ]
    standings = Button("Standings", send("challenge", terms=write_terms(contest.terms)), "bars")
    buttons = [
        standings if contest.friends else None,
        contest.own and Button("Look back", send("look_back", source=contest.own.source)),
        Button("Try again for practice", send("play_daily"), "undo"),
    ]
    tomorrow = Text("There is a new deal tomorrow.")
    return [Figures(figures), tomorrow, *sends, Buttons(buttons)]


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
