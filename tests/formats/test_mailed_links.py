"""Links as mail and chat leave them."""

import textwrap
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre.formats.any_link import Bookmark, Lesson, read_link
from euchre.formats.challenges import Challenge, write_challenge
from euchre.formats.links import GameLink
from euchre.formats.questions import Question
from euchre.game.errors import EuchreError
from euchre.game.rules import STANDARD
from support.challenges import random_challenge

PAGE = "https://example.org/euchre/"
GAME = "#game=31415-92653-58979"
LINKS = {
    "game": (GAME, GameLink),
    "rules": (f"{GAME}&to=7&rules=canadian_loner,keep_up_card", GameLink),
    "league": (f"{GAME}&to=10&rules=stick_the_dealer&hands=8", GameLink),
    "hand": (f"{GAME}&hand=12&score=7-4", GameLink),
    "ask": ("#ask=JS,KS,TS,QD,9H&up=9S&dealer=partner&moves=pass,call-S,play-AD", Question),
    "lesson": ("#lesson", Lesson),
    "challenge": (write_challenge(random_challenge(1)), Challenge),
}
AROUND = [
    *(f"{{}}{mark}" for mark in [*".,;:!?)]>\"'/*_…”’»。", "...", "?!", ").", "😀", "%20", "%0A"]),
    *(f"{left}{{}}{right}" for left, right in ["()", "[]", "<>", '""', "''", "“”", "**", "``"]),
    "{}?fbclid=IwAR2x_9-Ab",
    "{}&utm_source=news.letter&utm_medium=email",
    "{}#.XyZ12",
    "{} try this one",
    "{}, pass it on",
    "{} 2 of us have played it",
    "{}—good luck",
    "{} & good luck",
    "{}.Have fun",
    "{} #euchre",
    "#euchre night: {}",
    "Hi Mum,\r\n\r\n{}\r\n\r\nLove, Al\r\n--\r\nSent from my phone",
    "{0}{0}",
    "{0} <{0}>",
    "[Play this]({})",
    '<a href="{0}">{0}</a>',
    "&lt;{}&gt;",
    "\u200e{}\u200b",
]
CHANGES = {
    "capitals": str.upper,
    "&amp;": lambda url: url.replace("&", "&amp;"),
    "&amp;amp;": lambda url: url.replace("&", "&amp;amp;"),
    "&#38;": lambda url: url.replace("&", "&#38;"),
    "encoded": lambda url: quote(url, safe=":/"),
    "encoded twice": lambda url: quote(quote(url, safe=":/"), safe=":/"),
    "redirected": lambda url: f"https://safe.example/?url={quote(url, safe='')}&data=05%7C02&r=0",
    "a query": lambda url: url.replace("#", "?fbclid=123456789012345&game=on#"),
    "dashes": lambda url: url.replace("-", "\u2013"),
    "escaped": lambda url: url.replace("_", r"\_"),
    "soft breaks": lambda url: "\u200b".join(textwrap.wrap(url, 10)),
    "quoted-printable": lambda url: "=\r\n".join(
        textwrap.wrap(url.replace("=", "=3D"), 75, break_on_hyphens=False)
    ),
}


@pytest.mark.parametrize(("link", "kind"), LINKS.values(), ids=LINKS)
def test_a_link_as_mail_or_chat_leaves_it_opens_as_the_clean_one_does(link, kind):
    clean = read_link(link)
    assert type(clean) is kind
    messages = [around.format(PAGE + link) for around in AROUND]
    messages += [change(PAGE + link) for change in CHANGES.values()]
    for message in messages:
        assert read_link(message) == clean, message
    for around in (each for each in AROUND if each.startswith("{}")):
        tapped = "#" + quote(around.format(link[1:]), safe="=&,?#%!'()*/:;[]")
        assert read_link(tapped) == clean, tapped


@pytest.mark.parametrize("name", [name for name in LINKS if name != "lesson"])
@pytest.mark.parametrize("line_break", ["\r\n", "\n> ", " "])
def test_a_link_wrapped_at_any_width_opens_whole(name, line_break):
    url, clean = PAGE + LINKS[name][0], read_link(LINKS[name][0])
    for width in range(28, 80, 13 if name == "challenge" else 1):
        lines = [url[at : at + width] for at in range(0, len(url), width)]
        ending = "" if line_break == " " else "\n\nSee you on Sunday"
        assert read_link(line_break.join(lines) + ending) == clean, lines


@pytest.mark.parametrize(
    "typed", ["314159265358979", "314 159 265 358 979", "Game 31415–92653–58979, from Al."]
)
def test_a_number_needs_no_link(typed):
    assert read_link(typed) == GameLink(314159265358979, STANDARD)


@pytest.mark.parametrize("place", ["#", "#hand", "#lessons", "#_=_"])
def test_a_place_on_the_page_is_no_link(place):
    assert read_link(place) == Bookmark()


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (f"{GAME}&to=7&rul…", "cut short"),
        (f"{PAGE}#challenge", "cut short"),
        (f"{GAME}&to=7\n&rules=wild", "'wild'"),
        (f"{GAME}&rules=benny;go_under", "a rule not played here"),
        (f"{PAGE}?fbclid=123456789012345", "holds no game number"),
        (f"{GAME}&rules={'benny,' * 5000}", "too long"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_link_that_lost_its_meaning_names_the_cause(message, cause):
    with pytest.raises(EuchreError, match=cause):
        read_link(message)


@given(st.sampled_from([*LINKS.values()]), st.integers(0, 90), st.text("#&=?%2, \n>\ud800é-xd1"))
def test_any_text_opens_or_is_refused(link, place, junk):
    with suppress(EuchreError):
        assert read_link(link[0][:place] + junk + link[0][place:]) is not None
