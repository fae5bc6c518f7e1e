"""The player's own link, and the name that it needs."""

from dataclasses import replace

from euchre.app.features.keeping.contests import Contest, Finished, sending
from euchre.app.features.together.wording import helped_in
from euchre.app.model.names import distinct_names
from euchre.app.request import Page
from euchre.app.session import Session
from euchre.formats.challenges import Challenge, write_challenge
from euchre.game.errors import MalformedError
from euchre.game.seats import NAMES, OWNER
from euchre.ui.parts import Button, Buttons, Copy, Field, Parts, Send, Share, Text
from euchre.words.dates import long_date

_WHY_A_NAME = "To send your result, first give the name that your friends will see."


def signed_with(session: Session, name: str) -> Session:
    names = distinct_names((name, *session.state.names[1:]))
    if names[OWNER] == NAMES[OWNER]:
        raise MalformedError("your friends would not know you by that: give your name")
    return session.at(replace(session.state, names=names))


def ways_to_send(
    session: Session, contest: Contest, own: Finished, page: Page, again: Send
) -> tuple[Session, Parts]:
    """`again` shows the screen once more, and takes the `name` that was typed."""
    name = session.state.names[OWNER]
    if name == NAMES[OWNER]:
        return session, [Text(_WHY_A_NAME), Field("Your name", "name", "Use this name", again)]
    challenge = Challenge(contest.terms, name, own.game.playthrough().game, helped_in(own))
    url, day = page.address + write_challenge(challenge), contest.terms.day
    # No score, as someone in the same chat may not have played yet.
    cards = f"the euchre deal of {long_date(day)}" if day else "eight hands of euchre"
    message = f"{name} has played {cards}. Play the same cards, and compare."
    what = "my result" if contest.friends or day else "the challenge"
    copy = Button("Copy link", Copy(url, "The link is copied. Paste it into a message."), "copy")
    share = Button(f"Send {what}", Share(message, url), "link") if page.can_share else None
    first, *rest = filter(None, (share, copy))
    return sending(session, challenge), [None, Buttons([first._replace(look="primary"), *rest])]
