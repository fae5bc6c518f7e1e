"""The claims about a lead."""

from euchre.coach.claims import Claim
from euchre.coach.claims import leads as c
from euchre.game.cards import Card, Cards, Rank, in_suit, suit_of
from euchre.game.knowledge import shown_voids
from euchre.words.claims.card_voice import CardVoice
from euchre.words.claims.cards import is_top
from euchre.words.voice import SeatVoice, side_cards, so_many


def of_trumps(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.AllWinners():
            return f"they cannot beat any card that {v.you} hold"
        case c.NoTrumpsAgainst():
            return "they have no trumps left"
        case c.PartnerCalled():
            return f"{v.does(v.partner_seat, 'need')} the defenders’ trumps drawn"
        case c.ShowsPartner(bower):
            return f"the {w.rank(bower)} also shows {v.whom(v.partner_seat)} which trumps are high"
        case c.Protects(winner):
            return f"then {w.own(winner)} is less likely to be trumped"
        case c.Pulls(card, out, sure):
            pulled = "the last trump" if out == 1 else "their trumps"
            wins = "is sure to win" if sure else "will probably win"
            return f"{w.own_rank(card)} {wins}, and may draw {pulled}"
        case c.Flushes(card, over):
            return f"this may force out the {w.rank(over)}, and leave {w.own_rank(card)} high"
        case c.Promotes(card):
            return f"this may lose, but can draw their higher trumps and set up {w.own_rank(card)}"
        case c.ClearsTheWay():
            return "their trumps must be drawn before the side cards can win"
        case c.Thins():
            return "this trump may lose, but it draws theirs"
        case c.RareTrumpLead(_, winners):
            safer = f"each one drawn makes {v.your} {side_cards(winners)} safer"
            return f"defenders seldom lead trumps, but this one may well lose anyway, and {safer}"
        case c.DrawsPickup():
            return f"it may also draw the {w.rank(v.table.up)} that {v.dealer} picked up"
        case c.MakerWasStuck():
            return f"{v.name(w.maker_seat)} had to call, and may have few"
        case c.Squeezes(loser):
            return f"each winner makes them throw a card, so {w.own(loser)} may win at the end"
        case c.LoserWaits(loser):
            return f"{w.own(loser)} has its best chance last, when they have had to throw cards"
        case c.OneEach():
            return f"a trump lead could spend {v.whose(v.partner_seat)} trump on the same trick"
        case c.HelpsMaker():
            return f"a trump lead would do {v.whose(w.maker_seat)} work"
        case c.KeptToTrump(trump):
            return f"{w.own(trump)} could lose if led, but can win by trumping"
        case c.WouldFall(trump):
            return f"if led, {w.own(trump)} would probably lose to a higher trump"
        case c.OnlyPartnerTrumps():
            return f"they have no trumps, so only {v.partner} could follow a trump lead"
        case c.Crashes(card):
            falls = f"{w.own_rank(card)} is likely to fall to a higher trump anyway"
            return f"{falls}, and leading it may draw two of theirs at once"
        case c.SparesTrumps():
            return f"a trump lead would probably draw one of {v.whose(v.partner_seat)} trumps too"
    return None


def of_a_side_suit(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.ShouldWin(card, trumps):
            return _should_win(v, w, card, trumps)
        case c.BestChance(card, Card() as equal):
            return (
                f"{w.own_rank(card)} and {w.rank(equal)} are {v.your} best chance of a side trick"
            )
        case c.BestChance(card):
            return (
                f"{w.own_rank(card)} may be trumped, but it is {v.your} best chance of a side trick"
            )
        case c.CostsATrump(card):
            return f"{w.own_rank(card)} is high, so it either wins or costs them a trump"
        case c.PartnerCovers(card):
            covers = f"{v.does(v.partner_seat, 'are')} out of {card.suit.plural}, and may overtrump"
            second = v.does(v.table.next_to_play(v.view.seat), "trump")
            return f"{w.own_rank(card)} is high, and if {second} it, {covers}"
        case c.SaferSuit(suit, out, other, fewer):
            counts = f"{so_many(out, suit.singular)} still out and {so_many(fewer, other.singular)}"
            return f"with {counts}, this is the less likely to be trumped"
        case c.SetsUp(card):
            return f"leading it first may set up {w.own_rank(card)}"
        case c.WinnerCanWait(card):
            return f"{w.own(card)} could well be trumped now, and is safer when trumps have gone"
        case c.MayTrump(seat, suit):
            return f"{v.does(seat, 'have')} shown out of {suit.plural}, and could trump that suit"
        case c.MayBeHigh(card, over, True):
            return f"only the {w.rank(over)} or a trump can take {w.own_rank(card)}"
        case c.MayBeHigh(card, over):
            return f"to top {w.own_rank(card)} they need the {w.rank(over)}, and may not have it"
        case c.BetterHope(_, other):
            return f"it is likelier to win than {w.own(other)}, as fewer cards beat it"
        case c.DrivesOut(card, over):
            return f"this may drive out the {w.rank(over)}, and set up {w.own_rank(card)}"
        case c.PartnerMayTrump(suit, None):
            return f"{v.does(v.partner_seat, 'are')} out of {suit.plural}, and may be able to trump"
        case c.PartnerMayTrump(suit, int() as out):
            few = (
                f"{'only ' * (out < 4)}{so_many(out, suit.singular)}"
                if out
                else f"no {suit.plural}"
            )
            return f"with {few} still out, {v.partner} may be able to trump"
        case c.PartnerMayWin(higher):
            return f"{v.partner} may have {w.any_of(higher)}, and win this trick with it"
        case c.ThroughMaker(True):
            first = f"{v.name(w.maker_seat)} will probably trump"
            return f"{first}, but {v.does(v.partner_seat, 'play')} after and may overtrump"
        case c.ThroughMaker():
            first = f"{v.name(w.maker_seat)} must play before {v.whom(v.partner_seat)}"
            return f"{first}, who may then win the trick"
        case c.ForcesMaker(suit):
            probably = "probably " * (suit not in shown_voids(v.table)[w.maker_seat])
            lacks = f"{v.does(w.maker_seat, 'are')} {probably}out of {suit.plural}"
            return f"{lacks}, and must spend a trump to win"
        case c.ForcesDefender(seat, suit):
            return f"{v.does(seat, 'are')} out of {suit.plural}, and must spend a trump to win"
        case c.Exits():
            return "this card is unlikely to win anyway"
        case c.BetterLedTo(card, over):
            return f"if led, {w.own(card)} could run into the {w.rank(over)}, but it may win later"
        case c.KeepsAHope(card):
            return f"{w.own(card)} may yet win if {card.suit.plural} are left for others to lead"
        case c.OnlyAce(card):
            is_in = not v.table.sits_out(v.partner_seat)
            now = f", and this gives {v.whom(v.partner_seat)} a chance now" * is_in
            return f"{w.own(card)} is just as good on the last trick{now}"
        case c.TwoAces(kept):
            return f"only one can be kept to the last trick, and that can be the {kept.name}"
    return None


def _should_win(v: SeatVoice, w: CardVoice, card: Card, trumps: Cards) -> str:
    is_fresh = all(suit_of(trick[0].card, w.trump) is not card.suit for trick in v.table.tricks)
    if not trumps:
        return f"they have no trumps left, so {w.own_rank(card)} is sure to win"
    if len(trumps) < 3:
        most = so_many(len(trumps), "trump")
        return f"{w.own_rank(card)} is high, and they can have {most} at most"
    seen = in_suit((*v.view.held, *(each for _, each in v.table.played)), card.suit, w.trump)
    if is_fresh and card.rank is Rank.ACE and len(seen) < 3:
        return f"{card.suit.plural} have not been led, so {v.your} ace will probably win"
    return f"{is_top(v, w, card)}, and it is unlikely to be trumped"
