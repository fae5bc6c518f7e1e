"""A check for each claim about a card. Each returns None for any other claim."""

from euchre.coach.claims import Claim, general
from euchre.coach.claims import cards as c
from euchre.game.cards import Card, Rank, playable
from euchre.game.outcome import Ending
from euchre.game.seats import team_of
from euchre.lab.coaching.bid_checks import takes_a_trick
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
            return all(end.scorer == team and t.wins_game(team, end.points) for end in t.outcomes())
    return None


def of_the_trick(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    match claim:
        case c.PartnerHasIt():
            return t.best.seat == t.partner and t.stands(t.best.card)
        case c.PartnerIsWinning(top):
            return t.best.seat == t.partner and (not top or t.is_top(t.best.card))
        case c.NoBetterThanPartner(card):
            cards = [x for seat in t.foes if seat in t.to_come for x in t.holds[seat]]
            is_same = all(t.beats(x, card) == t.beats(x, t.best.card) for x in cards)
            return t.best.seat == t.partner and card in t.kept and is_same
        case c.PartnerPlaysLast():
            return t.partner in t.to_come and t.may_beat(t.partner, t.best.card)
        case c.PartnerExposed(seat, shown_out, only_by_ruff):
            lacks = t.has_shown_out(seat, t.suit(t.best.card)) and t.may_trump(seat)
            is_threat = seat in t.to_come and t.may_beat(seat, t.best.card)
            is_threat &= only_by_ruff == t.is_top(t.best.card)
            return t.best.seat == t.partner and is_threat and (lacks or not shown_out)
        case c.CannotWin():
            legal = playable(t.held, t.table.led, t.trump)
            return not any(t.beats(card, t.best.card) for card in legal)
        case c.SureTrick(card):
            return card == t.card and t.wins_for_sure
        case c.Captures(card, is_last):
            is_theirs = t.best.seat in t.foes and is_last == (not t.to_come)
            return card == t.card and t.wins_for_sure and is_theirs
        case c.Decisive(card):
            return card == t.card and t.wins_for_sure and t.ours == 2
        case c.MustWin():
            return t.theirs == 2 and t.best.seat in t.foes
        case c.RuffsNow(card):
            may_be_drawn = any(t.may_beat(seat, card) for seat in t.foes)
            return t.holder == (t.me, card) and t.table.led is not t.suit(card) and may_be_drawn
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
        case c.Saves(card) | c.StaysOffLead(card):
            return card in t.kept
        case c.WinsAnyTime(trump):
            return trump in t.kept_trumps and t.is_top(trump)
        case c.WantsLead(winner):
            return t.holder.seat == t.me and winner in t.kept and t.is_top(winner)
        case c.SparesPartnerTheLead():
            return t.best.seat == t.partner and t.wins_for_sure
    return None


def of_a_cards_worth(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    suit, side = t.suit(t.card), [card for card in t.kept if card not in t.kept_trumps]
    match claim:
        case c.Top(card):
            return card == t.card and t.is_top(card)
        case c.KeepsTop(card) | c.WinnerBehind(card):
            return card in t.kept and t.is_top(card)
        case c.KeepsTrumps(count):
            return suit is not t.trump and len(t.kept_trumps) == count > 0
        case c.Voids(void):
            return void is suit is not t.trump and bool(t.kept_trumps) and not t.of_suit(side, void)
        case c.LeavesTwoSuits(long):
            return bool(t.kept_trumps) and {card.suit for card in side} == {long}
        case c.LeavesOnlyTrumps():
            return not side
        case c.AceOverVoid(ace):
            return ace.rank is Rank.ACE and t.of_suit(side, ace.suit) == [ace] != t.kept
        case c.Guards(guard, honour, over):
            is_pair = set(t.of_suit(t.kept, t.suit(honour))) == {guard, honour}
            return is_pair and t.beats(honour, guard) and t.over(honour) == {over}
        case c.Covered(top):
            return top in t.of_suit(side, suit) and t.is_top(top)
        case c.LongCard(card, top):
            return {card, top} <= set(t.of_suit(side, top.suit)) and t.is_top(top)
        case c.KeepsBothSuits(first, second):
            return {first, second} <= {card.suit for card in side}
        case c.NearerTheTop(kept, higher):
            return (
                kept in t.kept
                and set(higher) == t.over(kept)
                and 0 < len(higher) < len(t.over(t.card))
            )
        case c.BeatsMore(kept, count, card, fewer):
            return kept in t.kept and count == len(t.under(kept)) > len(t.under(card)) == fewer
        case c.NeitherWins(card, other):
            return (
                card == t.card and other in side and min(len(t.over(card)), len(t.over(other))) > 1
            )
        case c.ShownOut(void):
            return void is suit and t.has_shown_out(t.maker, void)
        case c.MakerLed(card):
            leads = [trick[0] for trick in (*t.table.tricks, t.table.trick) if trick]
            return (t.maker, card) in leads and bool(t.of_suit(t.possible[t.maker], card.suit))
        case c.PartnerThrew(card):
            return (t.partner, card) in t.table.played and bool(t.of_suit(side, card.suit))
    return None


def of_a_lead(claim: Claim, t: CardTruth) -> bool | None:  # noqa: C901
    leads_trump = t.suit(t.card) is t.trump and not t.table.trick
    theirs = [card for seat in t.foes for card in t.holds[seat]]
    may_be_trumped = any(map(t.may_trump, t.foes))
    match claim:
        case c.AllWinners():
            return not any(t.beats(other, own) for other in theirs for own in t.held)
        case c.NoTrumpsAgainst():
            return not t.of_suit(theirs, t.trump)
        case c.PartnerCalled():
            return leads_trump and t.maker == t.partner
        case c.ShowsPartner(bower):
            return leads_trump and bower == t.card and bower.rank is Rank.JACK
        case c.Protects(winner):
            return leads_trump and may_be_trumped and winner in t.kept and t.is_top(winner)
        case c.Pulls(card, out):
            return leads_trump and t.is_top(card) and len(t.out(t.trump)) == out > 0
        case c.Flushes(over, honour):
            return leads_trump and honour in t.kept_trumps and t.over(honour) == {over}
        case c.Thins(out):
            return leads_trump and len(t.out(t.trump)) == out > 0
        case c.Squeezes(loser):
            return t.wins_for_sure and loser in t.kept and not t.is_top(loser)
        case c.RareTrumpLead(ace):
            return (
                leads_trump and not t.is_making and (not ace or (ace in t.kept and t.is_top(ace)))
            )
        case c.HelpsMaker():
            return not t.is_making and not leads_trump and bool(t.kept_trumps)
        case c.KeptToRuff(trump):
            return trump in t.kept_trumps and any(t.may_beat(seat, trump) for seat in t.foes)
        case c.FreshAce(card, is_single):
            is_fresh = all(t.suit(trick[0].card) is not card.suit for trick in t.table.tricks)
            is_ace = card == t.card and card.rank is Rank.ACE
            return is_ace and is_fresh and is_single != bool(t.of_suit(t.kept, card.suit))
        case c.SaferSuit(suit, out, other, fewer):
            return (
                suit is t.card.suit
                and may_be_trumped
                and out == len(t.out(suit)) > len(t.out(other)) == fewer
            )
        case c.MayRuff(seat, suit):
            return t.has_shown_out(seat, suit) and t.may_trump(seat)
        case c.ForcesMaker(suit):
            return suit is t.suit(t.card) and t.has_shown_out(t.maker, suit)
        case c.ShortSuit(suit, out):
            return suit is t.suit(t.card) and len(t.out(suit)) == out and t.may_trump(t.partner)
        case c.Exposed(card, higher):
            return card in t.kept and bool(higher) and set(higher) <= t.over(card)
        case c.HarderToBeat(card, other):
            return card == t.card and len(t.over(card)) < len(t.over(other))
        case c.WinnerCanWait(card):
            return (
                card in t.kept and t.is_top(card) and may_be_trumped and t.suit(card) is not t.trump
            )
    return None


def of_the_march(claim: Claim, t: CardTruth) -> bool | None:
    aces = {card for card in t.held if card.rank is Rank.ACE and t.suit(card) is not t.trump}
    match claim:
        case c.MarchStopped(euchre_is_on):
            return t.ours > 0 and (t.theirs < 3 or not euchre_is_on)
        case c.March() if t.ours or t.is_making or not t.table.made.alone:
            return False
        case c.StopsMarch():
            return team_of(t.holder.seat) == t.team and t.stands(t.holder.card)
        case c.MayStopMarch(seat, card):
            return t.holder == (seat, card) and team_of(seat) == t.team
        case c.KeptForMarch(card, sure):
            return card in t.kept and (_outlasts_the_maker(t) if sure else _may_win(t, card))
        case c.CannotStopMarch():
            return not any(_may_win(t, card) for card in t.kept)
        case c.OnlyAce(card):
            return aces == {card} and card in t.kept
        case c.TwoAces(kept):
            return {t.card, kept} <= aces and kept in t.kept
    return None


def _may_win(t: CardTruth, card: Card) -> bool:
    return any(t.beats(card, other) for other in t.possible[t.maker])


def _outlasts_the_maker(t: CardTruth) -> bool:
    elsewhere = tuple(card for card in t.table.variant.pack if card not in t.holds[t.maker])
    return takes_a_trick(t, t.trump, tuple(t.kept_trumps), gone=elsewhere)
