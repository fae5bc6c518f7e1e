"""What the side still needs, and when a card gains."""

from euchre.coach.claims import Claim, aims
from euchre.coach.claims.gains import Fate, Gain, GainsIf, Layout, Lie
from euchre.game.cards import Card, Suit
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.words.claims.card_voice import CardVoice
from euchre.words.voice import SeatVoice, number


def of_the_aim(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:  # noqa: C901
    table = v.table
    made, takes_five = table.tricks_won[table.made.makers], table.tricks_to_make == HAND_SIZE
    match claim:
        case aims.ThreeTricks() if takes_five:
            if w.is_making:
                return "the loner has failed, but three tricks keep the loss to two points"
            return f"the march is stopped, but three tricks make {v.your} euchre worth four"
        case aims.ThreeTricks(or_the_game=True):
            return "only a euchre saves the game"
        case aims.ThreeTricks(more):
            return _three_tricks(v, w, more)
        case aims.AllFive() if takes_five:
            return f"by the house rule, {v.you} need all five"
        case aims.AllFive() if made >= TRICKS_TO_MAKE:
            return "the point is made, so play for the march"
        case aims.AllFive(aims.Point.AT_RISK):
            return "play for the march"
        case aims.AllFive(point):
            seems = "is" if point is aims.Point.SURE else "looks"
            return f"the point {seems} safe, so play for the march"
        case aims.OneTrick() if takes_five:
            return f"by the house rule, stopping the march euchres {w.maker}"
        case aims.OneTrick():
            return f"{v.you} need one trick to stop the march"
        case aims.EuchreInstead(by_this_trick=True):
            return "this trick stops the march, so play for the euchre"
        case aims.EuchreInstead(None):
            return "the march is unlikely, so play for the euchre"
        case aims.EuchreInstead(Card() as stopper):
            return f"{w.own(stopper)} will stop the march, so play for the euchre"
    return None


def _three_tricks(v: SeatVoice, w: CardVoice, more: int) -> str:
    left = HAND_SIZE - len(v.table.tricks)
    if more == 1:
        return "one more trick " + ("makes the point" if w.is_making else f"euchres {w.maker}")
    if more == left:
        needed = "both tricks" if left == 2 else "every trick now"
    elif more == TRICKS_TO_MAKE:
        return "play for the point" if w.is_making else "play for the euchre"
    else:
        needed = f"{number(more)} more tricks"
    return f"{v.you} need {needed}" if w.is_making else f"a euchre needs {needed}"


def of_a_gain(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:
    if not isinstance(claim, GainsIf):
        return None
    rival, lost = claim.rival, None
    if claim.fate:
        over = "over" * w.is_trump(rival)
        lost = f"would be {f'{over}trumped' if claim.fate is Fate.TRUMPED else 'beaten'}"
    gain = None
    match claim.gain, claim.earner:
        case Gain.LATER, Card() as earner if earner == rival and lost:
            gain, lost = f"{w.own(rival)} {lost} now, but can win later", None
        case Gain.LATER, Card() as earner:
            gain = f"{w.own(earner)} can then win later"
        case Gain.NOW, _:
            gain = "it can then win this trick"
        case Gain.PARTNER_NOW, _:
            gain = f"{v.partner} can then win this trick"
        case Gain.PARTNER_LATER, _:
            gain = f"{v.partner} can then win a later trick"
    then = ", while ".join(filter(None, (gain, lost and f"{w.own(rival)} {lost}")))
    return f"this gains if {_layout(claim.layout, v, w)}" + f": {then}" * bool(then)


def _layout(layout: Layout, v: SeatVoice, w: CardVoice) -> str:
    lie, (seat, *others), what = layout
    if not isinstance(what, Suit):
        if others:
            return f"{'an' if lie is Lie.HAS else 'neither'} opponent has the {w.name(what)}"
        has = v.does(seat, "have") if lie is Lie.HAS else f"{v.does(seat, 'do')} not have"
        return f"{has} the {w.name(what)}"
    one = w.singular(what)
    if others:
        who = "an opponent" if lie is Lie.CAN_TRUMP else "neither opponent"
        return f"{who} has a {one}" if lie is Lie.LACKS else f"{who} can trump a {one}"
    return {
        Lie.HAS: f"{v.does(seat, 'have')} a {one}",
        Lie.LACKS: f"{v.does(seat, 'are')} out of {one}s",
        Lie.HAS_ONE: f"{v.does(seat, 'have')} just one {one}",
        Lie.HAS_SEVERAL: f"{v.does(seat, 'have')} more than one {one}",
        Lie.CAN_TRUMP: f"{v.name(seat)} can trump a {one}",
        Lie.CANNOT_TRUMP: f"{v.name(seat)} cannot trump a {one}",
    }[lie]
