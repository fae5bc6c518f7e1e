"""When a house rule bears on a bid, and why to take new cards, give one or defend alone."""

from collections.abc import Iterator
from itertools import islice

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import house_rules as claim
from euchre.coach.claims.score import EuchreWins
from euchre.coach.facts import Facts
from euchre.coach.holding import STRONG, Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import MUCH, SLIGHT, Inquiry, worths
from euchre.coach.odds import tenths
from euchre.coach.stakes import Stakes
from euchre.game.actions import DEFEND, PASS, REDEAL, Action, Call, GoUnder, Redeal, cards_of
from euchre.game.cards import Card, Cards, Rank
from euchre.game.seats import Role
from euchre.game.variant import HAND_SIZE

# In tenths.
_EVEN = 5
_AGAINST_A_LONER = (
    "loner_takes_five",
    "euchred_loner_scores_four",
    "left_of_loner_leads",
    "defend_alone",
)


def takes_new_cards(action: Action) -> bool:
    return isinstance(action, Redeal | GoUnder)


def rules_behind(q: Inquiry) -> Iterator[claim.ByARule]:
    """Those that any loner must reckon with, and for another bid, one that decides it."""
    table, choice = q.view.table, q.choice
    is_alone = isinstance(choice, Call) and choice.alone
    holds_trumps = bool(Holding(q.view, table.up.suit).trumps)
    if table.must_go_alone and (is_alone or (choice == PASS and holds_trumps)):
        yield claim.MustGoAlone("canadian_loner")
    if is_alone:
        yield from [claim.ForALoner("partners_best")] * table.rules.partners_best
        dear = (rule for rule in _AGAINST_A_LONER[:2] if _bears_on_a_loner(q, rule))
        yield from map(claim.AgainstALoner, islice(dear, 1))
    else:
        yield from islice(_deciding_rules(q), 1)


def _bears_on_a_loner(q: Inquiry, rule: str) -> bool:
    table, stakes = q.view.table, Stakes(q.view)
    if not getattr(table.rules, rule):
        return False
    if rule == "left_of_loner_leads":
        return table.bidder is Role.FIRST_SEAT
    is_dearer = stakes.tells_apart(-stakes.scoring.euchre, -stakes.scoring.lone_defence)
    return rule == "loner_takes_five" or is_dearer


def _deciding_rules(q: Inquiry) -> Iterator[claim.ByARule]:
    is_strong = isinstance(q.choice, Call) and Holding(q.view, q.choice.suit).looks > STRONG + 1
    if is_strong and q.view.table.rules.loner_takes_five and Stakes(q.view).our_loner_counts:
        yield claim.AgainstALoner("loner_takes_five")
    for rule in _AGAINST_A_LONER:
        rival = _without(q, rule) if _bears_on_a_loner(q, rule) else None
        if isinstance(rival, Call) and rival.alone:
            tempts = rule == "loner_takes_five" or Holding(q.view, rival.suit).looks > STRONG
            yield from [claim.AgainstALoner(rule)] * tempts
    is_feared = Stakes(q.view).their_loner_counts
    if isinstance(q.choice, Call):
        rules = ["partners_best"] * is_feared + ["no_trump"]
        riskier = (rule for rule in rules if _without(q, rule) == PASS)
        yield from map(claim.PassIsRiskier, riskier)
    elif q.choice == PASS and isinstance(_without(q, "loner_takes_five"), Call):
        yield claim.PassIsSafer("loner_takes_five")


def _without(q: Inquiry, rule: str) -> Action | None:
    """What would be advised instead without this rule, where it would gain much."""
    if not getattr(q.view.table.rules, rule):
        return None
    now, then = worths(q.view), worths(changes.without_rule(q.view, rule))
    best = max(then, key=then.__getitem__)
    if q.choice not in then or best not in now:
        return None
    lead = then[best] - then[q.choice]
    return best if lead >= SLIGHT and lead + now[q.choice] - now[best] >= MUCH else None


def new_cards(q: Inquiry) -> Iterator[Reason]:
    """Where either move is a redeal or going under."""

    def given_up(action: Action) -> Cards:
        return q.view.held if action == REDEAL else cards_of(action)

    hand = Holding(q.view, q.view.table.up.suit)
    saved = tuple(c for c in hand.trumps if c in given_up(q.rival) and c not in given_up(q.choice))
    keeps = claim.KeepsSmallTrumps(saved) if saved else None
    ace = next((card for card in q.view.held if card.rank is Rank.ACE), None)
    if q.choice == REDEAL:
        yield because(Idea.FRESH_CARDS, claim.OnlyLowCards(ace))
    if isinstance(q.choice, GoUnder):
        yield because(Idea.FRESH_CARDS, claim.ShedsLow(q.choice.cards), keeps)
    if keeps:
        yield because(None, keeps)
    if ace and q.rival == REDEAL:
        yield because(None, claim.KeepsAce(ace))


def giving(f: Facts, card: Card) -> Iterator[Reason]:
    idea = Idea.GIVE_YOUR_BEST
    if f.trumps and f.are_equals(card, f.trumps[0]):
        yield because(idea, claim.GivesTrump(card))
    if card.rank is Rank.ACE and not f.is_trump(card):
        yield because(idea, claim.GivesAce(card, over_a_trump=bool(f.trumps)))
    is_highest = all(f.height(own) <= f.height(card) for own in f.held)
    if not f.trumps and is_highest:
        yield because(idea, claim.NothingToGive(card))


def defending(q: Inquiry) -> Iterator[Reason]:
    table = q.view.table
    hand, scoring = Holding(q.view, table.made.trump), table.variant.scoring
    together, alone = (10 - tenths(q, action)[0] for action in (PASS, DEFEND))
    stakes = Stakes(q.view)
    four_anyway = scoring.loner_euchred == scoring.lone_defence
    if q.choice == DEFEND:
        yield because(Idea.DEFEND_ALONE, claim.DefendsAlone(hand.trumps, alone))
    elif stakes.wins(scoring.loner_euchred):
        yield because(Idea.ENOUGH_IS_ENOUGH, EuchreWins(), claim.TwoHandsEuchre())
    elif stakes.loses(scoring.made) and table.tricks_to_make < HAND_SIZE:
        yield because(None, claim.TwoHandsEuchre())
    elif together > alone + 1 and not four_anyway:
        yield because(Idea.DEFEND_ALONE, claim.PartnerAddsToEuchre(together, alone))
    elif hand.stops_a_loner and alone < _EVEN and not four_anyway:
        yield because(Idea.DEFEND_ALONE, claim.NotThreeAlone())
    else:
        yield because(None if four_anyway else Idea.DEFEND_ALONE, claim.TwoHandsDefend(four_anyway))
