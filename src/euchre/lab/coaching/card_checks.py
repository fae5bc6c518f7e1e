"""A check for each claim about following or keeping. Each returns None for any other claim."""

from euchre.coach.claims import Claim, general
from euchre.coach.claims import cards as c
from euchre.game.cards import Card, Rank, playable
from euchre.game.outcome import Ending
from euchre.lab.coaching.truth import CardTruth


def of_no_choice(claim: Claim, t: CardTruth) -> bool | None:
    match claim:
        case general.OnlyCard(card):
            return t.view.legal == (t.action,) and card == t.card
        case general.Equals(cards):
            others = [card for seat in t.others for card in t.holds[seat]]
            others += [t.best.card] if t.table.trick else []
            high, low = cards[0], cards[-1]
            between = [
                x for x in t.of_suit(others, t.suit(low)) if t.beats(high, x) and t.beats(x, low)
            ]
            return len(t.of_suit(cards, t.suit(low))) == len(t.view.legal) and not between
        case general.Settled(ending):
            alike = (ending, Ending.LONE_MARCH) if ending is Ending.MARCH else (ending,)
            return all(outcome.ending in alike for outcome in t.outcomes())
        case general.GameSettled(won):
            team = t.team if won else 1 - t.team
            return all(t.winner_after(end.score) == team for end in t.outcomes())
    return None


def of_the_trick(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    match claim:
        case c.PartnerHasIt():
            return t.best.seat == t.partner and t.stands(t.best.card)
        case c.PartnerShouldHold():
            return t.holder.seat == t.partner
        case c.PartnerIsHigh():
            return t.holder.seat == t.partner and t.is_top(t.best.card)
        case c.ThrowsALoser():
            return t.holder.seat != t.me and bool(t.over(t.card))
        case c.NoBetterThanPartner(card):
            cards = [x for seat in t.foes if seat in t.to_come for x in t.holds[seat]]
            is_same = all(t.beats(x, card) == t.beats(x, t.best.card) for x in cards)
            return t.best.seat == t.partner and card in t.kept and is_same
        case c.PartnerPlaysLast():
            return t.partner in t.to_come and t.may_beat(t.partner, t.best.card)
        case c.PartnerExposed(seat, shown_out, only_by_trumping):
            lacks = t.has_shown_out(seat, t.suit(t.best.card)) and t.may_trump(seat)
            is_threat = seat in t.to_come and t.may_beat(seat, t.best.card)
            is_threat &= only_by_trumping == t.is_top(t.best.card)
            return t.best.seat == t.partner and is_threat and (lacks or not shown_out)
        case c.CannotWin():
            legal = playable(t.held, t.table.led, t.trump)
            return not any(t.beats(card, t.best.card) for card in legal)
        case c.SureTrick(card):
            return card == t.card and t.wins_for_sure
        case c.Captures(card, is_last):
            is_theirs = t.best.seat in t.foes and not (is_last and t.to_come)
            return card == t.card and t.wins_for_sure and is_theirs
        case c.ShouldHold(card):
            return t.holder == (t.me, card)
        case c.MustWin():
            is_last_chance = t.theirs == 2 or (t.theirs == 0 if t.is_making else t.ours == 0)
            return is_last_chance and t.best.seat in t.foes
        case c.PartnerMustWinOne(loser):
            may_win = t.holder.seat == t.partner or t.partner in t.to_come
            return t.can_lose_none and may_win and loser == t.card and bool(t.over(loser))
        case c.TakesTheLead(card):
            return t.best.seat == t.partner and t.holder.seat == t.me and card in t.kept
        case c.TrumpsNow(card):
            may_be_drawn = any(t.may_beat(seat, card) for seat in t.foes)
            return t.holder == (t.me, card) and t.table.led is not t.suit(card) and may_be_drawn
        case c.WinsApart(card):
            is_only = t.table.led is not t.trump and not t.kept_trumps and t.maker == t.partner
            return card == t.card and t.is_top(card) and is_only and t.may_trump(t.partner)
        case c.SpendsATrump(seat):
            return seat in t.foes and seat in t.to_come and t.may_trump(seat)
        case c.Forces(seat, card, higher):
            needed = {x for x in t.of_suit(t.possible[seat], t.suit(card)) if t.beats(x, card)}
            can = bool(higher) or (t.suit(card) is not t.trump and t.may_trump(seat))
            return t.holder == (t.me, card) and seat in t.to_come and set(higher) == needed and can
        case c.Beatable(seat, card):
            return (
                seat in t.foes and seat in t.to_come and card in t.kept and t.may_beat(seat, card)
            )
        case c.Enough(card, kept, sure):
            is_kept = kept in t.kept and t.beats(kept, card)
            return t.holder == (t.me, card) and is_kept and (t.wins_for_sure or not sure)
        case c.MustOvertake(kept):
            legal = playable(t.held, t.table.led, t.trump)
            is_forced = all(t.beats(card, t.best.card) for card in legal)
            return (
                t.best.seat == t.partner and is_forced and kept in t.kept and t.beats(kept, t.card)
            )
        case c.Saves(card) | c.WinsLater(card):
            return card in t.kept
        case c.WinsAnyTime(trump):
            return trump in t.kept_trumps and t.is_top(trump)
        case c.WantsLead(winner):
            return t.holder.seat == t.me and winner in t.kept and t.is_top(winner)
        case c.LedUpTo(card, top):
            return {card, top} <= set(t.kept_trumps) and t.is_top(top) and bool(t.over(card))
        case c.KnownCard(card, hidden):
            is_known = card == t.card == t.table.up and t.table.picked_up and t.me == t.table.dealer
            return (
                is_known and hidden in t.of_suit(t.kept, t.trump) and t.over(card) == t.over(hidden)
            )
    return None


def of_a_cards_worth(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    suit, side = t.suit(t.card), [card for card in t.kept if card not in t.kept_trumps]
    match claim:
        case c.KeepsTop(card) | c.BeatsMore(card) | c.NearerTheTop(card) if _is_stranded(card, t):
            return False
        case c.KeepsTop(card):
            return card in t.kept and t.is_top(card)
        case c.KeepsHopes(cards):
            return all(card in side and len(t.over(card)) < 2 for card in cards)
        case c.KeepsTrumps(count):
            return suit is not t.trump and len(t.kept_trumps) == count > 0
        case c.Voids(trump, void):
            return (
                void is suit is not t.trump and trump in t.kept_trumps and not t.of_suit(side, void)
            )
        case c.BetterVoid(void, out, other, fewer):
            are_single = not t.of_suit(side, void) and len(t.of_suit(side, other)) == 1
            is_counted = out == len(t.out(void)) > len(t.out(other)) == fewer
            return void is suit and bool(t.kept_trumps) and are_single and is_counted
        case c.LeavesTwoSuits(long):
            return bool(t.kept_trumps) and {card.suit for card in side} == {long}
        case c.LeavesOnlyTrumps():
            return not side
        case c.AceOverVoid(ace):
            return ace.rank is Rank.ACE and t.of_suit(side, ace.suit) == [ace] != t.kept
        case c.Guards(honour, guard, over):
            is_pair = set(t.of_suit(t.kept, t.suit(honour))) == {guard, honour}
            return is_pair and t.over(honour) == {over} < t.over(guard)
        case c.Covered(top):
            return top in t.of_suit(side, suit) and t.is_top(top)
        case c.LongCard(card, top):
            return {card, top} <= set(t.of_suit(side, top.suit)) and t.is_top(top)
        case c.KeepsBothSuits(card, other):
            return card in side and other in {each.suit for each in side} - {card.suit}
        case c.NearerTheTop(kept, higher):
            is_nearer = 0 < len(higher) < len(t.over(t.card))
            return kept in t.kept and set(higher) == t.over(kept) and is_nearer
        case c.BeatsMore(kept, count, fewer):
            return kept in t.kept and count == len(t.under(kept)) > len(t.under(t.card)) == fewer
        case c.NeitherWins(card, other):
            is_low = min(len(t.over(card)), len(t.over(other))) > 1
            return card == t.card and other in side and is_low
        case c.NobodyHolds(void):
            return void is suit and not any(t.of_suit(t.holds[seat], void) for seat in t.foes)
        case c.LeaderLacks(seat, void):
            is_winning = seat == t.holder.seat and seat in t.foes and len(t.kept) == 1
            is_winning &= not t.can_lose_none
            return is_winning and void is suit and not t.of_suit(t.holds[seat], void)
        case c.BeatsNothing(card):
            return card == t.card and not t.under(card)
        case c.TrumpsWinTheGame():
            theirs = t.of_suit((card for seat in t.foes for card in t.holds[seat]), t.trump)
            tricks = max(
                sum(not t.beats(own, mine) for mine in t.kept_trumps)
                - sum(t.beats(other, own) for other in theirs)
                for own in t.kept_trumps
            )
            return t.winner_after(t.table.variant.outcome(t.table.made, tricks).score) == t.team
        case c.DiscardsAgain():
            is_due = t.table.rules.partners_best and not t.table.partner_gave
            return is_due and t.table.made.alone and t.maker == t.me
        case c.MakerLed(kept, led):
            leads = [trick[0] for trick in (*t.table.tricks, t.table.trick) if trick]
            may_have_more = bool(t.under(kept) & set(t.possible[t.maker]))
            return (t.maker, led) in leads and kept in t.of_suit(side, led.suit) and may_have_more
        case c.PartnerThrew(kept, thrown):
            return (t.partner, thrown) in t.table.played and kept in t.of_suit(side, thrown.suit)
    return None


def _is_stranded(card: Card, t: CardTruth) -> bool:
    """Whether it is kept for a last trick that an opponent who lacks its suit is set to lead."""
    if len(t.kept) > 1 or not t.table.trick or t.holder.seat not in t.foes:
        return False
    is_settled = not t.to_come or (t.suit(t.best.card) is t.trump and t.is_top(t.best.card))
    is_plain = t.suit(card) is not t.trump
    return is_settled and is_plain and t.has_shown_out(t.best.seat, t.suit(card))
