"""A challenge, from its beginning or its link to the standings."""

from euchre.app.activities.daily import result_on
from euchre.app.features.keeping.contests import Contest, contest_of, receiving, taken_up
from euchre.app.features.together.comparison import results
from euchre.app.features.together.sending import signed_with, ways_to_send
from euchre.app.features.together.wording import terms_line, who
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.storage.tries import link_key
from euchre.app.table import events
from euchre.app.table.switching import resumed
from euchre.formats.any_link import further_challenges
from euchre.formats.challenges import Challenge, Terms, over_eight_hands, read_terms, write_terms
from euchre.game.errors import IllegalActionError
from euchre.referee.shuffle import draw_number
from euchre.ui.parts import Button, Buttons, Parts, Screen, Text, send
from euchre.words.dates import long_date
from euchre.words.phrases import counted

_HOW = (
    "You play eight hands, and send a link. Your friend plays the same cards from the same seat, "
    "and then you compare."
)
_DAMAGED = "A friend’s result was damaged in storage. Open its link again to mend it."
_FIRST_TRY = (
    "Only your first try counts. If you use a hint or take a move back, your result says so."
)


def new_challenge(session: Session, _: Request) -> Answer:
    buttons = [
        Button("Deal the cards", send("deal_challenge"), "cards", "primary", focus=True),
        Button("Change the rules", send("settings"), "sliders"),
    ]
    about = Text(f"{terms_line(_as_set(session))} {_FIRST_TRY}", "soft")
    parts: Parts = [Text(_HOW), Buttons(buttons), about]
    return Answer(
        session, Screen("new_challenge", "Challenge a friend", parts, refresh=send("new_challenge"))
    )


def deal_challenge(session: Session, request: Request) -> Answer:
    """New cards, under the settings or, for a return match, under the `terms` of the last."""
    like = read_terms(request.text("terms")) if request.has("terms") else _as_set(session)
    return playing(session, like._replace(number=draw_number(request.text("entropy")), day=None))


def play_challenge(session: Session, request: Request) -> Answer:
    terms = read_terms(request.text("terms"))
    if contest_of(session, terms).own or (terms.day and result_on(terms.day, session.shelf)):
        raise IllegalActionError("you have played these cards already, and only a first try counts")
    return playing(session, terms)


def challenge(session: Session, request: Request) -> Answer:
    """`friend` is the one to compare with, and `name` is the player's own, once it is asked for."""
    if request.has("name"):
        session = signed_with(session, request.text("name"))
    friend = request.text("friend") if request.value("friend") else None
    return challenge_screen(session, read_terms(request.text("terms")), request, friend)


def opened(session: Session, first: Challenge, request: Request) -> Answer:
    """A stretch of a group chat may be pasted whole."""
    added, found = 0, [first, *further_challenges(request.text("link"))]
    for each in filter(None, found):
        before, session = session, receiving(session, each, request.day("today"))
        added += session is not before
    news = {0: "You have opened this link before.", 1: None}.get(added, f"{added} links are added.")
    if broken := found.count(None):
        news = f"Left out: {counted(broken, 'link')} cut short or altered. Ask for another copy."
    return challenge_screen(session, first.terms, request, link_key(first), news)


def challenge_screen(
    session: Session,
    terms: Terms,
    request: Request,
    friend: str | None = None,
    news: str | None = None,
) -> Answer:
    contest, written = contest_of(session, terms), write_terms(terms)
    again = send("challenge", terms=written, friend=friend)
    if contest.own:
        session, sends = ways_to_send(session, contest, contest.own, request.page, again)
        parts = results(session, contest, contest.own, friend, sends)
    else:
        parts = _invitation(contest)
    parts = [*parts, Text(_DAMAGED, "callout") if contest.damaged else None]
    title = f"The deal of {long_date(terms.day)}" if terms.day else "Challenge"
    return Answer(
        session,
        Screen("challenge", title, parts, refresh=again, news=news, afresh=request.has("link")),
    )


def _invitation(contest: Contest) -> Parts:
    """It gives away no result and no card."""
    lead, about = "Your challenge is not finished.", "You can send it once you have played it."
    if contest.friends:
        lead = f"{who(contest)} {'challenges' if len(contest.friends) == 1 else 'challenge'} you."
        about = "Play the same eight hands, from the same seat. Then see who did better."
    label = "Carry on" if contest.is_begun else "Play the challenge"
    play = send("play_challenge", terms=write_terms(contest.terms))
    return [
        Text(lead, "lead"),
        Text(about),
        Buttons([Button(label, play, "cards", "primary", focus=True)]),
        Text(f"{terms_line(contest.terms)} {_FIRST_TRY}", "soft"),
    ]


def _as_set(session: Session) -> Terms:
    state = session.state
    return Terms(0, over_eight_hands(state.next_rules), state.preferences.opponents)


def playing(session: Session, terms: Terms) -> Answer:
    session, activity = taken_up(session, terms)
    if activity in session.state.activities:
        return resumed(session, activity)
    state = session.state.starting(activity)
    is_begun = activity.is_under_way
    event = events.jumped(state, f"Back to {activity.title}.") if is_begun else events.dealt(state)
    return Answer(session.at(state), events=(event,))
