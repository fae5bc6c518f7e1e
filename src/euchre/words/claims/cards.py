"""The claims about a card to play or discard."""

from euchre.coach.claims import Claim
from euchre.coach.claims import cards as c
from euchre.game.cards import Card, Cards, Rank, Suit, strength, suit_of
from euchre.game.seats import Seat, team_of
from euchre.game.table import Phase, winning
from euchre.words.voice import SeatVoice, card_name, number, rank_name, ranks, so_many


class CardVoice:
    """A SeatVoice's names for cards, once there are trumps."""

    def __init__(self, voice: SeatVoice) -> None:
        self.voice, self.table = voice, voice.table
        self.trump = voice.table.made.trump
        self.maker_seat = voice.table.made.maker
        self.maker = voice.name(self.maker_seat)

    def name(self, card: Card) -> str:
        return card_name(card, self.trump)

    def rank(self, card: Card) -> str:
        return rank_name(card, self.trump)

    def own(self, card: Card) -> str:
        return f"{self.voice.your} {self.name(card)}"

    def noun(self, card: Card) -> str:
        return "trump" if self.is_trump(card) else card.suit.singular

    def is_trump(self, card: Card) -> bool:
        return suit_of(card, self.trump) is self.trump

    def any_of(self, cards: Cards) -> str:
        """Those that could beat a card."""
        if len(cards) > 2:
            return f"a higher {self.noun(cards[0])}"
        if len(cards) == 2 and all(self.rank(card).endswith("bower") for card in cards):
            return "a bower"
        return ranks(cards, self.trump, "or")

    @property
    def winner(self) -> str:
        """The card that holds the trick: "Walter's ace"."""
        seat, card = winning(self.table.trick, self.trump)
        follows = suit_of(card, self.trump) is self.table.led
        return f"{self.voice.whose(seat)} {self.rank(card) if follows else self.name(card)}"


def of_the_trick(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    is_making = v.table.made.makers == team_of(v.view.seat)
    match claim:
        case c.PartnerHasIt():
            return f"{w.winner} already has the trick"
        case c.PartnerIsWinning(top):
            return f"only a trump can beat {w.winner}" if top else f"{w.winner} is winning"
        case c.NoBetterThanPartner(card):
            return f"{w.own(card)} would be no harder to beat than {w.winner}"
        case c.PartnerPlaysLast():
            return f"{v.does(v.partner_seat, 'play')} after {v.to_you} and may beat {w.winner}"
        case c.PartnerExposed(seat, True):
            return f"{v.does(seat, 'have')} shown out and could trump {w.winner}"
        case c.PartnerExposed(seat, _, only_by_ruff):
            return f"{v.name(seat)} could {'trump' if only_by_ruff else 'beat'} {w.winner}"
        case c.CannotWin():
            return f"{v.you} cannot beat {w.winner}"
        case c.SureTrick(card):
            return f"{v.your} {w.rank(card)} is sure to win this trick"
        case c.Captures(card, is_last):
            takes = f"{v.your} {w.rank(card)} takes it from {w.winner}"
            return f"{v.you} play last, so {takes}" if is_last else f"{takes}, and is sure to hold"
        case c.Decisive(card):
            prize = "makes the point" if is_making else f"euchres {w.maker}"
            return f"{v.your} {w.rank(card)} is sure to win, and that {prize}"
        case c.MustWin():
            loss = f"{v.you_are} euchred" if is_making else "they make their point"
            return f"if {w.winner} takes this trick, {loss}"
        case c.RuffsNow(card):
            falls = f"{v.your} {w.rank(card)} could fall to a trump lead"
            return f"{falls}, so beating {w.winner} is its best chance"
        case c.Forces(seat, card, higher):
            return _forces(v, w, seat, card, higher)
        case c.Beatable(seat, card):
            verb = "overtrump" if w.is_trump(card) and v.table.led is not w.trump else "beat"
            return (
                f"{v.does(seat, 'play')} after {v.to_you} and could {verb} {v.your} {w.rank(card)}"
            )
        case c.Enough(card, kept, sure):
            does = "is enough to win" if sure else f"already beats {w.winner}"
            played = w.rank(card) if suit_of(card, w.trump) is v.table.led else w.name(card)
            return f"the {played} {does}, and saves {v.your} {w.rank(kept)} for another trick"
        case c.Saves(card) if w.is_trump(card) and v.table.trick and v.table.led is not w.trump:
            return f"{v.your} trump is better kept for another trick"
        case c.Saves(card):
            return f"{w.own(card)} has the better chance of a later trick"
        case c.WinsAnyTime(trump):
            return f"{w.own(trump)} can wait: it wins whenever {v.you} play it"
        case c.StaysOffLead(card):
            later = "it does more when they must lead"
            return f"winning now would spend {w.own(card)} and leave {v.to_you} to lead: {later}"
        case c.WantsLead(winner):
            return f"winning it gives {v.to_you} the lead, to cash {w.own(winner)}"
        case c.SparesPartnerTheLead():
            return f"taking it over spares {v.partner} the next lead"
    return None


def _forces(v: SeatVoice, w: CardVoice, seat: Seat, card: Card, higher: Cards) -> str:
    own = f"{v.your} {w.rank(card)}"
    if not higher:
        return f"only a trump can beat {own}"
    needed = w.any_of(higher) + ("" if w.is_trump(card) else ", or a trump,")
    return f"{own} makes {v.name(seat)} spend {needed} to win"


def of_a_cards_worth(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.Top(card):
            return f"{_is_top(v, w, card)}, and may get no other turn"
        case c.KeepsTop(card) if card.rank is Rank.ACE and not w.is_trump(card):
            return f"{w.own(card)} may win a later trick"
        case c.KeepsTop(card):
            return _is_top(v, w, card)
        case c.KeepsTrumps(count):
            kept = "trump" if count == 1 else f"{number(count)} trumps"
            return f"that keeps {v.your} {kept}, and any trump may take a trick"
        case c.Voids(suit):
            return f"with no {suit.plural} left, {v.you} can trump them"
        case c.LeavesTwoSuits(side):
            return (
                f"that leaves only trumps and {side.plural}, so {v.you} can trump both other suits"
            )
        case c.LeavesOnlyTrumps():
            return "that leaves nothing but trumps"
        case c.AceOverVoid(ace):
            return f"the {ace.name} is a trick in itself, which is worth more than a void"
        case c.Guards(guard, honour, over):
            return (
                f"{w.own(honour)} needs the {w.rank(guard)} as a guard against the {w.rank(over)}"
            )
        case c.Covered(top):
            return (
                f"{v.your} {w.rank(top)} still looks after {top.suit.plural}, so this one is spare"
            )
        case c.LongCard(card, top):
            return f"{w.own(card)} may win behind the {w.rank(top)} once trumps are gone"
        case c.KeepsBothSuits(suit, other):
            return f"that keeps both a {suit.singular} and a {other.singular}, whichever is led"
        case c.NearerTheTop(kept, higher) if len(higher) > 2:
            return f"{w.own(kept)} has fewer cards over it, so it is the better hope"
        case c.NearerTheTop(kept, higher):
            verb = "outranks" if len(higher) == 1 else "outrank"
            return f"only {ranks(higher, w.trump)} {verb} {w.own(kept)}, so it may yet win"
        case c.BeatsMore(kept, count, card, fewer):
            less = f"only {so_many(fewer, w.noun(card))}" if fewer else f"no {w.noun(card)}"
            beaten = f"{so_many(count, w.noun(kept))} still out"
            return f"{w.own(kept)} can beat {beaten}, while this can beat {less}"
        case c.NeitherWins(_, other):
            return f"neither this nor the {w.name(other)} is likely to take a trick"
        case c.ShownOut(suit):
            return f"{v.does(w.maker_seat, 'have')} shown out of {suit.plural}, so cannot lead one"
        case c.MakerLed(card):
            return f"{w.maker} led the {card.name}, and may have another {w.noun(card)} behind it"
        case c.PartnerThrew(card):
            return (
                f"{v.partner} let the {card.name} go, which leaves {card.suit.plural} to {v.to_you}"
            )
    return None


def _is_top(v: SeatVoice, w: CardVoice, card: Card) -> str:
    """And why, if it is thanks to the card that was turned down."""
    up = v.table.up
    is_over = suit_of(up, w.trump) is suit_of(card, w.trump) and strength(up, w.trump) > strength(
        card, w.trump
    )
    buried = f"with the {w.rank(up)} buried, " if v.table.round == 2 and is_over else ""
    return f"{buried}{v.your} {w.rank(card)} is as high as any {w.noun(card)} left"


def of_a_lead(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    match claim:
        case c.AllWinners():
            return f"they cannot beat any card that {v.you} hold"
        case c.NoTrumpsAgainst():
            return "they have no trumps left"
        case c.PartnerCalled():
            return f"{v.does(v.partner_seat, 'need')} the defenders’ trumps drawn"
        case c.ShowsPartner(bower):
            return f"the {w.rank(bower)} also shows {v.partner} which trumps are high"
        case c.Protects(winner):
            return f"that makes {w.own(winner)} safer from a ruff"
        case c.Pulls(card, out):
            pulled = {1: "the last one", 2: "the two"}.get(out, f"some of the {number(out)}")
            return f"{v.your} {w.rank(card)} is sure to win, and may pull {pulled} still out"
        case c.Flushes(over, honour):
            high = f"leave {v.your} {w.rank(honour)} high"
            return f"a lower trump may force out the {w.rank(over)}, and {high}"
        case c.Thins(1):
            return "one trump is still out, and this may force it now"
        case c.Thins(out):
            return f"{number(out)} trumps are still out, and even a lead that loses thins them"
        case c.Squeezes(loser):
            return f"each winner makes them throw a card, so {w.own(loser)} may win at the end"
        case c.RareTrumpLead(None):
            return "this is the rare time for a defender to lead trumps"
        case c.RareTrumpLead(Card() as winner):
            return f"defenders seldom lead trumps, but each one drawn makes {w.own(winner)} safer"
        case c.HelpsMaker():
            return f"a trump lead would do {v.whose(v.table.made.maker)} work"
        case c.KeptToRuff(trump):
            return f"{w.own(trump)} could lose if led, but can win by ruffing"
        case c.FreshAce(card, True):
            return f"as {v.your} only {w.noun(card)}, the ace has a good chance to escape a ruff"
        case c.FreshAce(card):
            return f"nobody has led {card.suit.plural} yet, so the ace may well go through"
        case c.SaferSuit(suit, out, other, fewer):
            counts = (
                f"{so_many(out, suit.singular)} still out against {so_many(fewer, other.singular)}"
            )
            return f"with {counts}, it is less likely to be trumped"
        case c.WinnerBehind(card):
            return f"{w.own(card)} will still be high afterwards"
        case c.MayRuff(seat, suit) if seat == v.partner_seat:
            return f"{v.does(seat, 'have')} shown out of {suit.plural}, and may be able to trump"
        case c.MayRuff(seat, suit):
            return f"{v.does(seat, 'have')} shown out of {suit.plural}, and could trump that suit"
        case c.ForcesMaker(suit):
            return f"{v.does(w.maker_seat, 'have')} no {suit.plural}, and can win only by trumping"
        case c.ShortSuit(suit, out):
            return f"with only {_others(out, suit)} out, {v.partner} may be able to trump"
        case c.Exposed(card, higher):
            return f"{w.own(card)} could run into {w.any_of(higher)}, so it is better kept back"
        case c.HarderToBeat(_, other):
            return f"it is harder to beat than the {w.name(other)}, so it may cost them a high card"
        case c.WinnerCanWait(card):
            return f"{w.own(card)} could be trumped now, and is safer when more trumps have gone"
    return None


def _others(count: int, suit: Suit) -> str:
    return so_many(count, suit.singular) + " still"


def of_the_march(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:
    match claim:
        case c.MarchStopped(euchre_is_on):
            return "the march is already stopped" + ", so the aim is a euchre" * euchre_is_on
        case c.StopsMarch():
            return "that stops the march"
        case c.MayStopMarch(seat, card):
            return f"if {v.whose(seat)} {w.rank(card)} holds, it stops the march"
        case c.KeptForMarch(card, True) if v.table.phase is Phase.PLAY and not v.table.trick:
            return f"{w.own(card)} will stop the march later, so this lead can try for a euchre"
        case c.KeptForMarch(card, True):
            return f"that keeps {w.own(card)} safe to stop the march"
        case c.KeptForMarch(card):
            return f"{w.own(card)} is the card to keep, as it may yet stop the march"
        case c.CannotStopMarch():
            return f"nothing in {v.your} hand can stop the march"
        case c.OnlyAce(card):
            now = (
                ""
                if v.table.sits_out(v.partner_seat)
                else f", and another suit gives {v.partner} a chance now"
            )
            return f"{w.own(card)} can stop the march on the last trick{now}"
        case c.TwoAces(kept):
            second = f"if this one fails, the {kept.name} may still stop the march"
            return f"only one can be kept to the last trick, and {second}"
    return None
