"""Claims about the decisions that only a house rule brings."""

from euchre.coach.claims import Claim
from euchre.game.cards import Card, Cards


class Blind(Claim):
    """The Benny is turned up, and the dealer has not seen a card."""


class OnlyLowCards(Claim):
    ace: Card | None
    """The one ace beside them, under ace no face."""


class KeepsAce(Claim):
    """A new deal would cost it."""

    ace: Card


class ShedsLow(Claim):
    cards: Cards


class KeepsSmallTrumps(Claim):
    """New cards would cost these, of the turned-up suit."""

    cards: Cards


class GivesTrump(Claim):
    """No trump that the seat keeps is worth more."""

    card: Card


class GivesAce(Claim):
    card: Card
    over_a_trump: bool


class NothingToGive(Claim):
    """No trump, and no card of higher rank than this."""

    card: Card


class DefendsAlone(Claim):
    trumps: Cards
    tenths: int
    """How often it euchres the loner."""


class TwoHandsDefend(Claim):
    four_anyway: bool
    """Whether any euchre of a loner scores four."""


class TwoHandsEuchre(Claim):
    pass


class NotThreeAlone(Claim):
    """The seat can stop the march, but is unlikely to euchre the loner unaided."""


class PartnerAddsToEuchre(Claim):
    """How often, in tenths, the loner is euchred with partner in, and without."""

    together: int
    alone: int


class ByARule(Claim):
    """Any claim that this rule, which is on, bears on a bid."""

    rule: str


class MustGoAlone(ByARule):
    pass


class ForALoner(ByARule):
    """The rule makes the seat's own loner easier."""


class AgainstALoner(ByARule):
    """The rule makes the seat's own loner harder or dearer."""


class PassIsRiskier(ByARule):
    """The rule gives the other side more to do after a pass."""


class PassIsSafer(ByARule):
    """The rule gives the other side less to do after a pass."""
