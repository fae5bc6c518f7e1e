import re
from datetime import date
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots.levels import Level
from euchre.formats.any_link import read_link
from euchre.formats.challenges import (
    LONGEST_NAME,
    Challenge,
    Terms,
    over_eight_hands,
    write_challenge,
)
from euchre.formats.text import plain_text
from euchre.game.actions import PASS, REDEAL, GoUnder
from euchre.game.errors import EuchreError
from euchre.game.rules import SWITCHES, Rules
from euchre.referee.game import Game
from euchre.referee.shuffle import NUMBERS
from support.challenges import random_challenge
from support.hands import FARMERS_GAME, random_house_rules

LINK = write_challenge(random_challenge(1))
EVERY_RULE = over_eight_hands(Rules(**dict.fromkeys(SWITCHES, True)))
RELEASED = (
    "#challenge=1-d20270102-0ns-n5a6fc3ab-00002slhkcswdfxqojmig-0002h6ipoqgfubcnxsmrwv-z01c6pmq"
    "wbjvlgnesofacrtkxi-1c6wxtcvfabeigjkdoumhlpn-00000001cbpdclihqwfxsmnvtgukr-0002s6ifaxpnbjoh"
    "tusewq-001d6ptwnsvjdubcefkigaormh-002d6oxuwnjrafhqdtmcl-x0f9cf201"
)


@settings(max_examples=12)
@given(st.randoms(use_true_random=True), st.text(max_size=40), st.sets(st.integers(0, 7)))
def test_a_try_reads_back_whole_under_any_rules_and_name(random, name, helped):
    rules = over_eight_hands(random_house_rules(random))
    terms = Terms(random.randrange(NUMBERS), rules, random.choice([*Level]))
    challenge = random_challenge(random.random(), name, terms, helped)
    link = write_challenge(challenge)
    assert re.fullmatch(r"#challenge=[a-z0-9]+(-[a-z0-9]+)+", link)
    assert read_link(link) == challenge._replace(name=plain_text(name, LONGEST_NAME))


def test_a_link_that_was_sent_opens_in_every_later_release():
    terms, name, game, helped = read_link(RELEASED)
    assert terms == Terms.of_the_day(date(2027, 1, 2))
    assert (name, game.score, helped) == ("Zoë", (6, 6), {2})


def longest_move(view):
    legal = view.legal
    slow = [action for action in legal if action == REDEAL or isinstance(action, GoUnder)]
    return (slow or [PASS if PASS in legal else legal[0]])[0]


def test_the_longest_link_leaves_room_for_an_address():
    game = Game.start(FARMERS_GAME, EVERY_RULE).played_out(longest_move)
    terms = Terms(FARMERS_GAME, EVERY_RULE, Level.EXPERT)
    challenge = Challenge(terms, "😀" * LONGEST_NAME, game, frozenset(range(len(game.hands))))
    link = write_challenge(challenge)
    assert len(link) < 700
    assert read_link(link) == challenge


def test_a_redeal_is_carried():
    rules = over_eight_hands(Rules(farmers_hand=True))
    game = Game.start(FARMERS_GAME, rules).played_out(longest_move)
    link = write_challenge(Challenge(Terms(FARMERS_GAME, rules, Level.EASY), "Al", game))
    assert read_link(link).game.hands[0].table.redealt


def test_a_link_cut_anywhere_says_so():
    for length in range(len("#challenge"), len(LINK)):
        with pytest.raises(EuchreError, match="cut short"):
            read_link(LINK[:length])


def test_a_link_with_any_one_letter_changed_or_lost_says_so():
    for at in range(len("#challenge="), LINK.rindex("-")):
        for other in ("", "b" if LINK[at] == "a" else "a"):
            with pytest.raises(EuchreError, match="changed on the way"):
                read_link(LINK[:at] + other + LINK[at + 1 :])


def resealed(change):
    """With a check that fits, so that only the referee can tell."""
    body = "-".join(change(LINK.removeprefix("#challenge=").split("-")[:-1]))
    return f"#challenge={body}-x{crc32(body.encode()):08x}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda parts: ["2", *parts[1:]], "newer version"),
        (lambda parts: [*parts[:2], "0nsq", *parts[3:]], "update"),
        (lambda parts: ["1", "d20261399", *parts[2:]], "changed"),
        (lambda parts: ["1", "d20261201", "0es", *parts[3:]], "was changed"),
        (lambda parts: parts[:-1], "fewer than eight"),
        (lambda parts: [*parts, parts[-1]], "breaks the rules"),
        (lambda parts: [*parts[:5], parts[6], *parts[6:]], "hand 2 breaks the rules"),
        (lambda parts: [*parts, *parts[4:] * 5], "too long"),
    ],
)
def test_the_referee_refuses_what_cannot_have_been_played(change, cause):
    with pytest.raises(EuchreError, match=cause):
        read_link(resealed(change))
