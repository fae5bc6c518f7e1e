"""The claims about following to a trick, and about which card to keep."""

from euchre.coach.claims import Claim
from euchre.coach.claims import cards as c
from euchre.game.cards import Card, Cards, Rank, strength, suit_of
from euchre.game.knowledge import shown_voids
from euchre.game.seats import Seat
from euchre.game.variant import HAND_SIZE
from euchre.words.claims.card_voice import CardVoice
from euchre.words.voice import SeatVoice, number, ranks, side_cards, so_many


def of_the_trick(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.PartnerHasIt():
            return f"{w.winner} already has the trick"
        case c.PartnerShouldHold():
            return f"{w.winner} will probably hold"
        case c.PartnerIsHigh():
            return f"{w.winner} is winning, and only {w.a_trump} can beat it"
        case c.ThrowsALoser():
            return "letting this trick go gets rid of a loser, and leaves the lead with them"
        case c.NoBetterThanPartner(card):
            return f"{w.own(card)} would be no harder to beat than {w.winner}, so save it"
        case c.PartnerPlaysLast():
            return f"{v.does(v.partner_seat, 'play')} after {v.to_you} and may beat {w.winner}"
        case c.PartnerExposed(seat, True):
            return f"{v.does(seat, 'have')} shown out and could trump {w.winner}"
        case c.PartnerExposed(seat, _, only_by_trumping):
            verb = "trump" if only_by_trumping and w.has_trumps else "beat"
            return f"{v.name(seat)} could {verb} {w.winner}"
        case c.CannotWin():
            return f"{v.you} cannot beat {w.winner}"
        case c.SureTrick(card):
            return f"{_played(v, w, card)} is sure to win"
        case c.Captures(card, is_last):
            takes = f"{_played(v, w, card)} takes it from {w.winner}"
            return f"{v.you} play last, so {takes}" if is_last else f"{takes}, and is sure to hold"
        case c.ShouldHold(card):
            return f"{_played(v, w, card)} {_beat(v, w, card)}s {w.winner}, and will probably hold"
        case c.PartnerMustWinOne(loser):
            return _partner_must_win_one(v, w, loser)
        case c.TakesTheLead(card):
            takes = f"taking it from {v.whom(v.partner_seat)} leaves {v.to_you} on lead"
            return f"{takes}, so {w.own(card)} is likelier to win"
        case c.MustWin(True):
            return f"letting {w.winner} win would end the march"
        case c.MustWin():
            return f"{v.you} cannot afford to let {w.winner} win"
        case c.TrumpsNow(card):
            return f"{w.own(card)} could fall to a trump lead, so this is its best chance"
        case c.WinsApart(card):
            crash = f"on a trump lead, it would take a trick that {v.partner} might win anyway"
            return f"trumping gives {w.own_rank(card)} a trick of its own: {crash}"
        case c.Forces(seat, card, higher):
            return _forces(v, w, seat, card, higher)
        case c.Beatable(seat, card):
            verb = "overtrump" if w.is_trump(card) and v.table.led is not w.trump else "beat"
            return f"{v.does(seat, 'play')} after {v.to_you} and could {verb} {w.own_rank(card)}"
        case c.SpendsATrump(seat):
            return f"{w.winner} will probably lose, but should cost {v.whom(seat)} a trump"
        case c.Enough(card, kept, sure):
            does = "is enough to win" if sure else f"is enough to {_beat(v, w, card)} {w.winner}"
            return f"{_played(v, w, card)} {does}, and saves {_played(v, w, kept)}"
        case c.MustOvertake(kept):
            return f"{v.you} cannot help beating {w.winner}, so go low and save {w.own(kept)}"
        case c.Saves(card) if not v.table.trick and len(v.view.held) > HAND_SIZE:
            return f"{w.own(card)} is the better card to keep"
        case c.Saves(card):
            which = "the last" if len(v.view.held) == 2 else "another"
            return f"that saves {w.own(card)} for {which} trick"
        case c.WinsLater(card):
            return f"{w.own(card)} can win a later trick"
        case c.WinsAnyTime(trump):
            return f"{w.own(trump)} can wait: it wins at any time"
        case c.LedUpTo(card, top):
            both = f"{w.own_rank(top)} and {w.rank(card)}"
            return f"{both} have more chance of two tricks if others must lead"
        case c.WantsLead(winner):
            return f"with the lead, {v.you} can cash {w.own(winner)}"
        case c.KnownCard(card, hidden):
            seen = f"everyone saw {v.to_you} pick up the {w.rank(card)}"
            return f"{seen}, so playing it keeps the {w.rank(hidden)} hidden"
    return None


def _played(v: SeatVoice, w: CardVoice, card: Card) -> str:
    """Its suit goes unsaid where it is the one led."""
    return w.own_rank(card) if v.table.led in (None, suit_of(card, w.trump)) else w.own(card)


def _partner_must_win_one(v: SeatVoice, w: CardVoice, loser: Card) -> str:
    lacks_it = w.has_trumps and v.table.led in shown_voids(v.table)[v.partner_seat]
    hope = f"hope that {v.partner} can {'trump' if lacks_it else 'take'} this one"
    if v.partner_seat in dict(v.table.trick):
        hope = f"hope that {w.winner} holds"
    return f"if {v.you} win this, {w.own(loser)} is still a loser, so {hope}"


def _beat(v: SeatVoice, w: CardVoice, card: Card) -> str:
    is_plain = not any(w.is_trump(played) for _, played in v.table.trick)
    return "trump" if w.has_trumps and w.is_trump(card) and is_plain else "beat"


def _forces(v: SeatVoice, w: CardVoice, seat: Seat, card: Card, higher: Cards) -> str:
    if not higher:
        return f"only {w.a_trump} can beat {w.own_rank(card)}"
    needed = w.any_of(higher) + (" or a trump" if w.has_trumps and not w.is_trump(card) else "")
    return f"{w.own_rank(card)} wins unless {v.does(seat, 'play')} {needed}"


def of_a_cards_worth(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.KeepsTop(card) if card.rank is Rank.ACE and not w.is_trump(card):
            return f"{w.own(card)} may win a later trick"
        case c.KeepsTop(card):
            return is_top(v, w, card)
        case c.KeepsHopes((card,)):
            return f"{w.own(card)} may yet win, so a card of another suit goes"
        case c.KeepsHopes(cards):
            return f"the {side_cards(cards)} are the {'side ' * w.has_trumps}cards that may yet win"
        case c.KeepsTrumps(count):
            kept = "trump" if count == 1 else f"{number(count)} trumps"
            return f"that keeps {v.your} {kept}, which may yet take a trick"
        case c.Voids(_, suit):
            return f"with {v.your} only {suit.singular} gone, {v.you} can trump that suit"
        case c.BetterVoid(suit, _, other, _):
            more = f"more {suit.plural} than {other.plural} are out"
            return f"{more}, so a void in {suit.plural} is likelier to let {v.to_you} trump"
        case c.LeavesTwoSuits(side):
            return f"with only trumps and {side.plural}, {v.you} can trump both other suits"
        case c.LeavesOnlyTrumps():
            return "that leaves nothing but trumps"
        case c.AceOverVoid(ace):
            return f"the {ace.name} is a likely trick, which is worth more than a void"
        case c.Guards(card, guard, over):
            return f"{w.own(card)} needs the {w.name(guard)} as a guard against the {w.rank(over)}"
        case c.Covered(top):
            return f"{w.own_rank(top)} still looks after {top.suit.plural}, so this one is spare"
        case c.LongCard(card, top):
            return f"{w.own(card)} may win once {w.own_rank(top)} has cleared the others"
        case c.KeepsBothSuits(card, other):
            return f"that keeps both a {other.singular} and a {w.noun(card)}, whichever is led"
        case c.NearerTheTop(kept, higher) if len(higher) > 2:
            return f"{w.own(kept)} has fewer cards over it, so it is the better hope"
        case c.NearerTheTop(kept, higher):
            out = f"{ranks(higher, w.trump)} {'is' if len(higher) == 1 else 'are'} still out"
            return f"only {out} over {w.own(kept)}, so it may yet win"
        case c.BeatsMore(kept, count, fewer):
            less = f"only {so_many(fewer, 'card')}" if fewer else "nothing"
            beaten = f"{so_many(count, w.noun(kept))} still out"
            return f"{w.own(kept)} can beat {beaten}, but this can beat {less}"
        case c.NeitherWins(_, other):
            return f"neither this nor the {w.name(other)} is likely to win, so either can go"
        case c.NobodyHolds(suit):
            who = v.does(w.maker_seat, "have") if v.table.made.alone and not w.is_making else None
            return f"{who or 'they have'} no {suit.plural} left to lead"
        case c.LeaderLacks(seat, suit):
            lacks = f"{v.does(seat, 'have')} no {suit.plural}"
            return f"{lacks}, and will probably lead to the last trick"
        case c.BeatsNothing(card):
            return f"{w.own_rank(card)} can beat no {w.noun(card)} that is still out"
        case c.TrumpsWinTheGame():
            return f"{v.your} trumps are sure to win the game, so any side card can go"
        case c.DiscardsAgain():
            return (
                f"with partner’s best, {v.you} will discard again, so the weakest card goes first"
            )
        case c.MakerLed(kept, led):
            leader = v.name(w.maker_seat)
            return (
                f"{leader} led the {led.name}, and may have another for {w.own_rank(kept)} to beat"
            )
        case c.PartnerThrew(_, thrown):
            left = f"which leaves {thrown.suit.plural} to {v.to_you}"
            return f"{v.partner} let the {thrown.name} go, {left}"
    return None


def is_top(v: SeatVoice, w: CardVoice, card: Card) -> str:
    """And why, if it is thanks to the card that was turned down."""
    up, trump = v.table.up, w.trump
    is_over = suit_of(up, trump) is suit_of(card, trump) and strength(up, trump) > strength(
        card, trump
    )
    buried = f"with the {w.rank(up)} buried, " if v.table.round == 2 and is_over else ""
    return f"{buried}no {w.noun(card)} still out beats {w.own_rank(card)}"
