"""Play together: the ways to begin, a place to paste a link, and the challenges so far."""

from euchre.app.features.keeping.contests import Contest, contests
from euchre.app.features.together.wording import against, verdict
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.formats.challenges import write_terms
from euchre.ui.parts import Button, Buttons, Field, Item, Items, Screen, Section, Span, Text, send
from euchre.words.dates import long_date

_PAGE = 10
_WAYS = [
    Button("Challenge a friend", send("new_challenge"), "link"),
    Button("Share this device", send("share_device"), "cards"),
]
_ABOUT = "Play with family and friends. Your own game waits for you."


def play_together(session: Session, request: Request) -> Answer:
    shown, known = request.optional_number("shown") or _PAGE, contests(session)
    items = Items("Challenges", [_item(contest) for contest in known[:shown]])
    older = Button("Show older", send("play_together", shown=shown + _PAGE))
    parts = [
        Text(_ABOUT, "soft"),
        Buttons(_WAYS, "lines"),
        Field("Paste a friend’s link", "link", "Open", send("open_link")),
        Section("Challenges", [items, Buttons([older]) if known[shown:] else None])
        if known
        else None,
    ]
    refresh = send("play_together", shown=shown)
    return Answer(session, Screen("together", "Play together", parts, refresh=refresh))


def _item(contest: Contest) -> Item:
    words, day = [Span(against(contest), "strong")], contest.terms.day
    if contest.own:
        words.append(Span(verdict(contest, contest.own), "small"))
    days = [each.result.day for each in contest.friends] + [contest.own and contest.own.game.day]
    if when := day or next(filter(None, days), None):
        words.append(Span(f"{'The deal of ' * bool(day)}{long_date(when)}", "small"))
    to_do = Span("Not finished" if contest.is_begun else "Your turn", "gold")
    act = send("challenge", terms=write_terms(contest.terms))
    return Item(words, act, None if contest.own else to_do)
