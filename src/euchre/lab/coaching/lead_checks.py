"""A check for each claim about a plan or a lead. Each returns None for any other claim.

What a claim calls likely is checked in `whole`.
"""

from euchre.coach.claims import Claim, aims, no_trumps
from euchre.coach.claims import leads as c
from euchre.coach.claims.aims import Point
from euchre.coach.claims.gains import Gain, GainsIf
from euchre.game.actions import PASS
from euchre.game.cards import Rank, Suit
from euchre.game.variant import TRICKS_TO_MAKE
from euchre.lab.coaching.bid_checks import takes_a_trick
from euchre.lab.coaching.truth import CardTruth


def of_the_plan(claim: Claim, t: CardTruth) -> bool | None:
    match claim:
        case aims.ThreeTricks(more, or_the_game):
            loses = not t.is_making and t.wins_game(1 - t.team, t.table.variant.scoring.made)
            return t.ours + more == TRICKS_TO_MAKE and (loses or not or_the_game)
        case aims.AllFive(point):
            least = {Point.AT_RISK: 0, Point.LIKELY: 8, Point.SURE: 10}[point]
            return t.is_making and t.tenths(t.action)[0] >= least
        case aims.OneTrick():
            return not t.is_making
        case aims.EuchreInstead(by_this_trick=True):
            return t.holder.seat not in t.foes and t.stands(t.holder.card)
        case aims.EuchreInstead(None):
            return not t.is_making and t.tenths(t.action)[1] >= 7
        case aims.EuchreInstead(stopper):
            elsewhere = tuple(card for card in t.table.variant.pack if card not in t.holds[t.maker])
            outlasts = takes_a_trick(t, t.trump, tuple(t.kept_trumps), gone=elsewhere)
            return not t.is_making and t.table.made.alone and stopper in t.kept and outlasts
        case GainsIf(layout, gain, earner, rival, _):
            about = layout.what if isinstance(layout.what, Suit) else t.suit(layout.what)
            bears = about in (t.trump, t.table.led or t.suit(t.card))
            is_real = set(layout.seats) <= set(t.others) and earner in (None, *t.held)
            return (
                is_real and rival in t.kept and (bears or gain not in (Gain.NOW, Gain.PARTNER_NOW))
            )
    return None


def of_trumps(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    leads_trump = t.suit(t.card) is t.trump and not t.table.trick
    theirs = [card for seat in t.foes for card in t.holds[seat]]
    match claim:
        case c.Flushes() | c.Promotes() | c.Thins() if not t.over(t.card) & t.their_trumps:
            return False  # Each says that the lead may lose.
        case c.AllWinners():
            return not any(t.beats(other, own) for other in theirs for own in t.held)
        case c.NoTrumpsAgainst():
            return not t.of_suit(theirs, t.trump)
        case c.PartnerCalled():
            return leads_trump and t.maker == t.partner
        case c.ShowsPartner(bower):
            return leads_trump and bower == t.card and bower.rank is Rank.JACK
        case c.Protects(winner):
            return leads_trump and bool(t.their_trumps) and winner in t.kept and t.is_top(winner)
        case c.Pulls(card, out, sure):
            is_led = leads_trump and card == t.card and len(t.their_trumps) == out > 0
            return is_led and (t.wins_for_sure or not sure)
        case c.Flushes(honour, over):
            is_spared = t.table.up in (t.over(t.card) & t.their_trumps) - {over}
            is_last = t.over(honour) & t.their_trumps == {over}
            return leads_trump and honour in t.kept_trumps and is_last and not is_spared
        case c.Promotes(honour):
            return leads_trump and honour in t.kept_trumps and bool(t.over(honour) & t.their_trumps)
        case c.ClearsTheWay():
            return leads_trump and bool(t.their_trumps)
        case c.Thins():
            return leads_trump and bool(t.their_trumps) and t.theirs < TRICKS_TO_MAKE - 1
        case c.RareTrumpLead(_, winners):
            are_kept = all(card in t.kept and t.is_top(card) for card in winners)
            return leads_trump and not t.is_making and are_kept
        case c.DrawsPickup():
            return leads_trump and t.table.up in t.their_trumps & t.under(t.card)
        case c.MakerWasStuck():
            bids = [action for _, action in t.table.moves if action == PASS]
            return t.table.rules.stick_the_dealer and len(bids) >= 7 and t.maker == t.table.dealer
        case c.Squeezes(loser):
            return t.wins_for_sure and loser in t.kept and not t.is_top(loser)
        case c.LoserWaits(loser):
            return leads_trump and loser in t.kept and not t.is_top(loser)
        case c.OneEach():
            return not leads_trump and t.can_lose_none and t.may_trump(t.partner)
        case c.HelpsMaker():
            return not t.is_making and not leads_trump and bool(t.kept_trumps)
        case c.KeptToTrump(trump) | c.WouldFall(trump):
            return trump in t.kept_trumps and any(t.may_beat(seat, trump) for seat in t.foes)
        case c.OnlyPartnerTrumps():
            return not leads_trump and not t.of_suit(theirs, t.trump) and t.may_trump(t.partner)
        case c.Crashes(card):
            return leads_trump and not t.kept_trumps and len(t.over(card) & t.their_trumps) > 1
        case c.SparesTrumps():
            return not leads_trump and t.may_trump(t.partner)
    return None


def of_a_side_suit(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    suit = t.suit(t.card)
    aces = {card for card in t.held if card.rank is Rank.ACE and t.suit(card) is not t.trump}
    match claim:
        case c.ShouldWin(card, trumps):
            return card == t.card and t.is_top(card) and set(trumps) == t.their_trumps
        case c.BestChance(_, equal) if equal and t.over(equal):
            return False
        case c.BestChance(card) | c.CostsATrump(card):
            return card == t.card and t.is_top(card) and bool(t.their_trumps)
        case c.PartnerCovers(card):
            may_trump = t.has_shown_out(t.partner, suit) and t.may_trump(t.partner)
            second = t.table.next_to_play(t.me)
            is_over = second in t.foes and t.may_trump(second)
            return card == t.card and t.is_top(card) and may_trump and is_over
        case c.SaferSuit(led, out, other, fewer):
            is_counted = out == len(t.out(led)) > len(t.out(other)) == fewer
            is_shown = any(t.has_shown_out(seat, led) and t.may_trump(seat) for seat in t.foes)
            return led is suit and bool(t.their_trumps) and is_counted and not is_shown
        case c.SetsUp(card):
            return t.is_top(t.card) and card in t.of_suit(t.kept, suit) and bool(t.over(card))
        case c.WinnerCanWait(card):
            is_side = card in t.kept and card not in t.kept_trumps
            return is_side and t.is_top(card) and bool(t.their_trumps)
        case c.MayTrump(seat, void) | c.ForcesDefender(seat, void):
            return seat in t.foes and t.has_shown_out(seat, void) and t.may_trump(seat)
        case c.MayBeHigh(_, _, True) if not t.their_trumps:
            return False
        case c.MayBeHigh(card, over):
            theirs = {other for seat in t.foes for other in t.possible[seat]}
            is_open = not (over == t.table.up and t.is_their_deal)
            return card == t.card and is_open and t.over(card) & theirs <= {over} <= t.over(card)
        case c.BetterHope(card, other):
            return card == t.card and other in t.kept and len(t.over(card)) < len(t.over(other))
        case c.DrivesOut(card, over):
            return (
                card in t.of_suit(t.kept, suit)
                and t.over(t.card) == {over}
                and len(t.over(card)) <= 2
            )
        case c.PartnerMayTrump(void, out):
            is_short = t.has_shown_out(t.partner, void) if out is None else len(t.out(void)) == out
            return void is suit and is_short and t.may_trump(t.partner) and not t.is_top(t.card)
        case c.PartnerMayWin(higher):
            may_hold = t.partner in t.others and bool(set(higher) & set(t.possible[t.partner]))
            return may_hold and set(higher) == t.over(t.card)
        case c.ThroughMaker():
            is_next = t.table.next_to_play(t.me) == t.maker and t.maker in t.foes
            return is_next and t.may_beat(t.partner, t.card)
        case c.ForcesMaker(void):
            return void is suit and t.maker in t.foes and t.may_trump(t.maker)
        case c.Exits(card):
            return card == t.card and len(t.over(card)) > 1
        case c.BetterLedTo(card, over):
            return card in t.kept and over in t.over(card)
        case c.KeepsAHope(card):
            return card in t.kept and t.suit(card) is not suit and 0 < len(t.over(card)) <= 2
        case c.OnlyAce(card):
            return aces == {card} and card in t.kept
        case c.TwoAces(kept):
            return {t.card, kept} <= aces and kept in t.kept
    return None


def of_playing_no_trumps(claim: Claim, t: CardTruth) -> bool | None:
    leads = {(seat, t.suit(card)) for (seat, card), *_ in t.table.tricks}
    same_suit = t.of_suit(t.kept, t.suit(t.card))
    match claim:
        case no_trumps.Runs(card, behind):
            return card == t.card and t.is_top(card) and set(behind) <= set(same_suit)
        case no_trumps.KeepsStopper(card):
            return card in t.kept and t.is_top(card)
        case no_trumps.PartnersSuit(suit):
            return (t.partner, suit) in leads and suit is t.card.suit
        case no_trumps.TheirSuit(seat, suit):
            return (
                (seat, suit) in leads and seat in t.foes and bool(t.of_suit(t.possible[seat], suit))
            )
        case no_trumps.Lengthens(card):
            return card in same_suit
    return None
