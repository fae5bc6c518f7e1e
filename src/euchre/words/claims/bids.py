"""The claims about a bid."""

from euchre.coach.claims import Claim
from euchre.coach.claims import bids as c
from euchre.game.actions import Call
from euchre.game.cards import Cards, Rank, Suit
from euchre.game.seats import Role, team_of
from euchre.game.variant import HAND_SIZE
from euchre.words.claims.general import times
from euchre.words.phrases import listed
from euchre.words.voice import (
    SeatVoice,
    card_name,
    colour,
    number,
    other_colour,
    rank_name,
    ranks,
    side_cards,
    so_many,
)

_DEFENCE = {True: "and a euchre pays two points", False: "and a euchre would win the game"}
_EVEN, _SOUND, _ALWAYS = 5, 7, 10


def of_the_call(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    down = v.table.up.suit
    match claim:
        case c.Holds(suit, trumps, aces):
            beside = f", plus {_aces(aces)}" if aces else ""
            return _holding(v, suit, trumps, "") + beside
        case c.HoldsOnly(suit, trumps, aces) if trumps and aces:
            helps = f"{_aces(aces)} {'helps' if len(aces) == 1 else 'help'}"
            return f"{helps}, but {_holding(v, suit, trumps, 'only ')}"
        case c.HoldsOnly(suit, trumps):
            return _holding(v, suit, trumps, "only ") + ", with no ace on the side" * bool(trumps)
        case c.NoSuit(most):
            return f"no suit gives {v.to_you} more than {so_many(most, 'trump')}"
        case c.SureTricks(_, tricks):
            return f"{v.you_are} sure of {'all five' if tricks == HAND_SIZE else 'three'} tricks"
        case c.Makes(_, 0):
            return f"{v.you} will hardly ever make it"
        case c.Makes(_, tenths):
            return f"{v.you} make it {'only ' * (tenths <= _EVEN)}{times(tenths)}"
        case c.Fails(call, tenths, despite):
            return _fails(v, call, tenths, despite)
        case c.PassLoses():
            return "but after a pass they would most likely call and score"
        case c.Defends(cards, pays_two):
            high = listed(f"the {card.name}" for card in cards)
            return f"{high} will defend if they call, {_DEFENCE[pays_two]}"
        case c.PartnerToSpeak():
            return f"{v.does(v.partner_seat, 'have')} yet to speak, and may have a better call"
        case c.MustCall():
            return f"{v.you_are} stuck and must name a suit"
        case c.CannotCall():
            return f"the house rule lets {v.to_you} call only a suit that {v.you} hold"
        case c.DealerGets(card) if team_of(v.table.dealer) == team_of(v.view.seat):
            return f"ordering up gives {v.dealer} the {rank_name(card, down)}"
        case c.DealerGets(card) if card.rank not in (Rank.JACK, Rank.ACE):
            return f"ordering up gives {v.dealer} an extra trump, and a discard"
        case c.DealerGets(card):
            return f"ordering up arms {v.dealer} with the {rank_name(card, down)}"
        case c.PartnerDeals(True, may_go_alone):
            likely = f"a call would usually make, but {v.partner} will probably pick it up anyway"
            return likely + ", and may want to go alone" * may_go_alone
        case c.PartnerDeals(_, may_go_alone):
            alone = ", and perhaps go alone" * may_go_alone
            return f"{v.partner} can still pick it up with a good hand{alone}"
        case c.NoLead():
            return f"{v.does(v.partner_seat, 'have')} passed, and {v.you} would not have the lead"
        case c.TwoSuited(voids):
            return f"after the discard {v.you} can trump {listed(suit.plural for suit in voids)}"
        case c.BetterLater(suit, trumps):
            held = f", with {ranks(trumps, suit)}" if trumps else ""
            if v.table.bidder is not Role.FIRST_SEAT:
                return f"{v.you} may get to call {suit.plural} in round two{held}"
            return f"{v.you} speak first in round two, and can call {suit.plural} then{held}"
        case c.DefendsWell(suit, trumps, pays_two):
            picks = f"if {v.does(v.table.dealer, 'pick')} up"
            return f"{ranks(trumps, suit)} will defend {picks}, {_DEFENCE[pays_two]}"
        case c.Stopper(suit, trumps):
            stops = f"{'stop' if len(trumps) > 1 else 'stops'} a loner in {suit.plural}"
            return f"{ranks(trumps, suit)} {stops}, so there is no need to donate"
        case c.NoStopper(suit):
            return f"{v.you} have no sure trick against a loner in {suit.plural}"
        case c.EverySuitStopped():
            return (
                f"with a jack of each colour, {v.you} hold a bower against anything that they call"
            )
        case c.NoDefence(suit):
            return f"{v.you} have no defence if they call {other_colour(suit)}"
        case c.DealerIsStuck():
            who = v.you if v.table.bidder is Role.THIRD_SEAT else "all"
            return f"if {who} pass, {v.dealer} must name a suit and may be euchred"
    return None


def of_the_turned_down_suit(claim: Claim, v: SeatVoice) -> str | None:
    down = v.table.up.suit
    turned = f"{v.dealer} turned down {down.plural}"
    if v.table.dealer == v.view.seat:
        turned = f"{v.partner} passed the {down.singular} that {v.you} turned down"
    match claim:
        case c.JacksNotAgainst(()):
            return f"{turned}, so their side is probably weak in {colour(down)}"
        case c.JacksNotAgainst((jack,)):
            bower = card_name(jack, down.same_colour)
            return f"{turned}, so the {bower} is less likely to be against {v.to_you}"
        case c.JacksNotAgainst():
            return f"{turned}, so the {colour(down)} jacks are less likely to be against {v.to_you}"
        case c.HelpInOtherColour():
            return f"{turned}, so help is more likely in {other_colour(down)}"
        case c.TheirColour(suit):
            return f"{turned}, so their strength is more likely in {colour(suit)}"
        case c.NoHelpInNext():
            return f"{turned}, so help in {down.same_colour.plural} is less likely"
        case c.PartnerMayHelp(suit):
            partner_is = v.does(v.partner_seat, "are")
            return f"{turned}, so {partner_is} likelier to have help in {suit.plural}"
        case c.PartnerDeclined():
            suits = other_colour(down) if v.table.dealer == v.view.seat else down.same_colour.plural
            declined = f"{v.partner} did not call {suits}"
            return f"with {down.plural} turned down, {declined}, so help there is unlikely"
    return None


def of_the_turned_down_card(claim: Claim, v: SeatVoice) -> str | None:
    match claim:
        case c.LeftBowerIsGone():
            return "the left bower was turned down, so it is out of play"
        case c.Promoted(card):
            return f"with the {v.table.up.name} turned down, {v.your} {card.rank.word} is high"
    return None


def of_the_suit_and_the_loner(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    match claim:
        case c.RiskyAlone():
            return "the hand is worth a call, but not a loner"
        case c.Longer(suit, count, other, fewer):
            against = f"{number(fewer) if fewer else 'none'} in {other.plural}"
            return f"{v.you} have {so_many(count, 'trump')} in {suit.plural} against {against}"
        case c.Higher(suit, trumps, other, others):
            lower = f"{other.plural} only {ranks(others, other)}"
            return f"{suit.plural} give {v.to_you} {ranks(trumps, suit)}, and {lower}"
        case c.OverLonger(other, count):
            return f"that outweighs {v.your} {so_many(count, other.singular)}"
        case c.AceOnTheSide(suit, ace):
            return (
                f"with {suit.plural} as trumps, {v.your} {ace.name} is a likely trick on the side"
            )
        case c.LoneOdds(_, five, three, is_safe):
            all_five = f"alone, {v.you} take all five {times(five) if five else 'now and then'}"
            if three is None:
                return f"{all_five}, for four points"
            often = "for certain" if is_safe else times(three)
            return f"{all_five}, for four points, and three {often}"
        case c.PartnerAdds(_, together, march, alone, five) if together <= alone and march > five:
            return f"together {v.you} take all five {times(march)}; alone, {times(five)}"
        case c.PartnerAdds(_, together, _, alone, five):
            if v.table.rules.loner_takes_five or together <= alone:
                only = "only " * (0 < five < _EVEN)
                return f"alone, {v.you} would take all five {only}{times(five)}"
            return f"together {v.you} make it {times(together)}; alone, {times(alone)}"
        case c.NeedsHelp(_, losers):
            return f"alone, {v.you} would have no help with the {side_cards(losers)}"
        case c.TooFewToDraw(_, count):
            return f"alone, {so_many(count, 'trump')} would seldom draw theirs"
        case c.Outranked(suit, missing):
            return f"alone, the missing {rank_name(missing, suit)} could spoil the march"
        case c.PartnerLosesTheCard(card):
            bower = rank_name(card, card.suit)
            return f"{v.does(v.partner_seat, 'get')} the {bower} only if {v.you} do not go alone"
    return None


def _takes_up(v: SeatVoice) -> bool:
    return v.table.round == 1 and v.table.dealer == v.view.seat


def _holding(v: SeatVoice, suit: Suit, trumps: Cards, only: str) -> str:
    if not trumps:
        return f"{v.you} have no {suit.plural} at all"
    if _takes_up(v):
        return f"picking up gives {v.to_you} {only}{ranks(trumps, suit)} in trumps"
    return f"in {suit.plural} {v.you} hold {only}{ranks(trumps, suit)}"


def _aces(aces: Cards) -> str:
    is_one_suit = len({card.suit for card in aces}) == 1
    return f"the {side_cards(aces)}" if is_one_suit else so_many(len(aces), "side ace")


def _fails(v: SeatVoice, call: Call, tenths: int, despite: Cards) -> str:
    what = "going alone" if call.alone else "a call"
    if v.table.round == 2:
        what = f"{'going alone in' if call.alone else 'calling'} {call.suit.plural}"
    if despite:
        held = {1: "with only", 2: "with"}.get(len(despite), "even with") if tenths else "with"
        what = f"{held} {ranks(despite, call.suit)}, {what}"
    if tenths < _ALWAYS - _SOUND:
        return f"{what} is still euchred {times(tenths)}" if tenths else f"{what} would make"
    return f"{what} would be euchred {times(tenths)}"
