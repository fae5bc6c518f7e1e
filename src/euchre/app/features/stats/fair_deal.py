"""The bowers and aces that each seat has been dealt, beside the exact odds."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.game.cards import DECK
from euchre.game.seats import SEATS
from euchre.game.variant import HAND_SIZE
from euchre.ui.parts import Parts, Row, Screen, Table, Text
from euchre.words.phrases import counted

_PLAIN, _WITH_BENNY = len(DECK), len(DECK) + 1
_ACES = _JACKS = 4
_HOW = "A random number fixes all of a game’s deals before a card is played, whatever the score."


class Spread(NamedTuple):
    """How many cards of a kind one seat is dealt."""

    mean: float
    variance: float

    @property
    def usual(self) -> str:
        """Two standard deviations each way: where about 19 counts in 20 fall."""
        reach = 2 * sqrt(self.variance)
        return f"{max(ceil(self.mean - reach), 0):,} to {floor(self.mean + reach):,}"


def aces(pack: int) -> Spread:
    """In one hand from a pack of this size."""
    return _spread(pack, _ACES, _ACES * (_ACES - 1))


def bowers(pack: int) -> Spread:
    """Both are among the cards not turned up, but for one under a jack and none under the Benny."""
    both = (_PLAIN - _JACKS) / pack
    return _spread(pack - 1, 2 * both + _JACKS / pack, 2 * both)


def _spread(cards: int, wanted: float, pairs: float) -> Spread:
    """From the number of wanted cards to expect among `cards`, and of ordered pairs of them."""
    chance = HAND_SIZE / cards
    mean = wanted * chance
    return Spread(mean, mean + pairs * chance * (HAND_SIZE - 1) / (cards - 1) - mean**2)


def fair_deal(session: Session, _: Request) -> Answer:
    statistics, names = session.state.statistics, session.state.names
    hands = {_PLAIN: statistics.hands - statistics.benny_hands, _WITH_BENNY: statistics.benny_hands}
    # Deals are independent, so over any mix of packs both means and variances add.
    totals = [
        Spread(
            sum(kind(pack).mean * count for pack, count in hands.items()),
            sum(kind(pack).variance * count for pack, count in hands.items()),
        )
        for kind in (bowers, aces)
    ]
    rows = [[names[s], f"{statistics.bowers[s]:,}", f"{statistics.aces[s]:,}"] for s in SEATS]
    rows.append(["By the odds", *(f"{total.mean:,.1f}" for total in totals)])
    rows.append(["Usual range", *(total.usual for total in totals)])
    caption = f"Dealt in {counted(statistics.hands, 'hand')}"
    table = Table(caption, ["Player", "Bowers", "Aces"], [Row(row) for row in rows])
    parts: Parts = [Text(_HOW), table, Text(_note(statistics.benny_hands), "soft")]
    return Answer(session, Screen("fair_deal", "Is the deal fair?", parts))


def _note(benny_hands: int) -> str:
    benny = (
        f"In the {counted(benny_hands, 'hand')} with the Benny, which is not counted as a bower, "
        "the odds are 11 bowers in 30 hands, and 4 aces in 5. "
    )
    return (
        "The bowers counted are those of the turned-up suit, so no bid can sway the count. By the "
        "exact odds each player is dealt 55 bowers in 138 hands, and 5 aces in 6. "
        f"{benny if benny_hands else ''}Fair dealing lands in the usual range about 19 times in 20."
    )
