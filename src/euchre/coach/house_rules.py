"""Why to take new cards, to give one to a lone partner, or to defend alone."""

from collections.abc import Iterator

from euchre.coach.claims import Reason, because
from euchre.coach.claims import house_rules as claim
from euchre.coach.facts import Facts
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.game.actions import DEFEND, REDEAL, Action, GoUnder, Redeal, cards_of
from euchre.game.cards import Card, Cards, Rank


def takes_new_cards(action: Action) -> bool:
    return isinstance(action, Redeal | GoUnder)


def new_cards(q: Inquiry) -> Iterator[Reason]:
    """Where either move is a redeal or going under."""

    def given_up(action: Action) -> Cards:
        return q.view.held if action == REDEAL else cards_of(action)

    trumps = Holding(q.view, q.view.table.up.suit).trumps
    saved = tuple(c for c in trumps if c in given_up(q.rival) and c not in given_up(q.choice))
    keeps = claim.KeepsSmallTrumps(saved) if saved else None
    if q.choice == REDEAL:
        yield because(Idea.FRESH_CARDS, claim.OnlyLowCards())
    if isinstance(q.choice, GoUnder):
        yield because(Idea.FRESH_CARDS, claim.ShedsLow(q.choice.cards), keeps)
    if keeps:
        yield because(None, keeps)


def giving(f: Facts, card: Card) -> Iterator[Reason]:
    if f.trumps and f.are_equals(card, f.trumps[0]):
        yield because(Idea.GIVE_YOUR_BEST, claim.GivesTrump(card))
    if card.rank is Rank.ACE and not f.is_trump(card):
        yield because(Idea.GIVE_YOUR_BEST, claim.GivesAce(card, over_a_trump=bool(f.trumps)))
    if not f.trumps and all(own.rank is not Rank.ACE for own in f.held):
        yield because(None, claim.NothingToGive())


def defending(q: Inquiry) -> Iterator[Reason]:
    table = q.view.table
    hand, scoring = Holding(q.view, table.made.trump), table.variant.scoring
    if q.choice == DEFEND:
        yield because(Idea.DEFEND_ALONE, claim.DefendsAlone(hand.trumps, hand.stops_a_loner))
    else:
        four_anyway = scoring.loner_euchred == scoring.lone_defence
        yield because(None if four_anyway else Idea.DEFEND_ALONE, claim.TwoHandsDefend(four_anyway))
