"""A check for each claim about a house rule's decision. Returns None for any other claim."""

from euchre.coach.claims import Claim
from euchre.coach.claims import house_rules as c
from euchre.game.actions import DEFEND, PASS, REDEAL, Give, GoUnder, cards_of
from euchre.game.cards import BENNY, Rank, strength
from euchre.lab.coaching.bid_checks import takes_a_trick
from euchre.lab.coaching.truth import Truth


def of_a_house_rule(claim: Claim, t: Truth) -> bool | None:
    table, action = t.table, t.action
    trump = table.contract.trump if table.contract else table.up.suit
    trumps = t.with_trumps(trump)[0]
    match claim:
        case c.Blind():
            return table.up == BENNY and not t.view.dealt
        case c.OnlyLowCards():
            return action == REDEAL and all(card.rank in (Rank.NINE, Rank.TEN) for card in t.held)
        case c.ShedsLow(cards):
            return action == GoUnder(cards) and len({card.rank for card in cards}) == 1
        case c.KeepsSmallTrumps(cards):
            return action != REDEAL and set(cards) <= set(trumps) & set(t.held) - {
                *cards_of(action)
            }
        case c.GivesTrump(card):
            between = range(strength(card, trump), strength(trumps[0], trump))
            others = (other for seat in t.others for other in t.holds[seat])
            return action == Give(card) and all(strength(x, trump) not in between for x in others)
        case c.GivesAce(card, over_a_trump):
            return action == Give(card) and card in t.aces(trump) and over_a_trump == bool(trumps)
        case c.NothingToGive():
            return not trumps and not t.aces(trump)
        case c.DefendsAlone(held, stopper):
            is_held = action == DEFEND and list(held) == trumps
            return is_held and (not stopper or takes_a_trick(t, trump, held))
        case c.TwoHandsDefend(four_anyway):
            return action == PASS and four_anyway == table.rules.euchred_loner_scores_four
    return None
