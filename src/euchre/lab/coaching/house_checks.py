"""A check for each claim about a house rule's decision. Returns None for any other claim."""

from euchre.coach.claims import Claim, no_trumps
from euchre.coach.claims import house_rules as c
from euchre.game.actions import DEFEND, PASS, REDEAL, Call, Give, GoUnder, cards_of
from euchre.game.cards import BENNY, LOW_RANKS, NO_TRUMP, SUITS, Rank, Suit, strength
from euchre.game.knowledge import Knowledge
from euchre.game.variant import TRICKS_TO_MAKE
from euchre.lab.coaching.bid_checks import is_about, takes_a_trick
from euchre.lab.coaching.truth import Truth


def of_a_house_rule(claim: Claim, t: Truth) -> bool | None:  # noqa: C901
    table, action = t.table, t.action
    trump = table.contract.trump if table.contract else table.up.suit
    trumps = t.with_trumps(trump)[0]
    match claim:
        case c.Blind():
            return table.up == BENNY and not t.view.dealt
        case c.OnlyLowCards(ace):
            high = [card for card in t.held if card.rank not in LOW_RANKS]
            return action == REDEAL and high == ([ace] if ace and table.rules.ace_no_face else [])
        case c.KeepsAce(ace):
            return action != REDEAL and ace in t.held and ace.rank is Rank.ACE
        case c.ShedsLow(cards):
            is_allowed = table.rules.mixed_under or len({card.rank for card in cards}) == 1
            return action == GoUnder(cards) and is_allowed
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
        case c.NothingToGive(card):
            highest = max(strength(own, trump) for own in t.held)
            return not trumps and not t.aces(trump) and strength(card, trump) == highest
        case c.DefendsAlone(held, tenths):
            return (
                action == DEFEND and list(held) == trumps and is_about(t.tenths(DEFEND)[0], tenths)
            )
        case c.PartnerAddsToEuchre(together, alone):
            figures = t.tenths(PASS)[0], t.tenths(DEFEND)[0]
            return together > alone and all(map(is_about, figures, (together, alone)))
        case c.TwoHandsEuchre():
            return action == PASS and table.made.alone
        case c.NotThreeAlone():
            gone = (*table.put_under, *[table.up] * (table.round == 2))
            return takes_a_trick(t, trump, tuple(trumps), gone) and t.tenths(DEFEND)[0] < 5
        case c.MustGoAlone():
            return all(bid.alone for bid in t.view.legal if isinstance(bid, Call))
        case c.ByARule(rule):
            return bool(getattr(table.rules, rule))
        case c.TwoHandsDefend(four_anyway):
            return action == PASS and four_anyway == table.rules.euchred_loner_scores_four
    return None


def of_calling_no_trumps(claim: Claim, t: Truth) -> bool | None:
    match claim:
        case no_trumps.TopTricks(cards, only):
            tops = t.tops(NO_TRUMP) | ({BENNY} & set(t.held))
            return set(cards) == tops and (not only or len(tops) < TRICKS_TO_MAKE)
        case no_trumps.Unstopped(suits):
            return set(suits) == {suit for suit in SUITS if not _stops(t, suit)}
        case no_trumps.LeadsFirst():
            return t.table.after(t.action).first_leader == t.me
        case no_trumps.SuitIsSafer(suit, trumps):
            is_called = isinstance(t.action, Call) and t.action.suit is suit
            return is_called and list(trumps) == t.with_trumps(suit)[0]
    return None


def _stops(t: Truth, suit: Suit) -> bool:
    """Whether a card of it outlasts all the others, led from the top."""
    own = sorted(strength(card, NO_TRUMP) for card in t.held if card.suit is suit)
    others = (card for card in Knowledge.of(t.view).unseen if card.suit is suit)
    for lead in sorted((strength(card, NO_TRUMP) for card in others), reverse=True):
        if own and own[-1] < lead:
            own.pop(0)
    return bool(own)
