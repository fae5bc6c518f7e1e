"""Why a move cannot be: as a clause for a file or a program, and as the player is told it."""

from collections.abc import Sequence

from euchre.game.actions import Call, Play, cards_of
from euchre.game.cards import BENNY, Card, Cards, Suit, in_suit, left_bower, suit_of
from euchre.game.refusals import KITTY, OUT_OF_THE_PACK, TURNED_UP, Cause, Misplaced, Place, Refusal
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.words.phrases import listed, sentence
from euchre.words.voice import Voice

SEAT_NUMBERS = tuple(f"seat {seat}" for seat in SEATS)

_CLAUSES = {
    Cause.OUT_OF_TURN: "it is {mover}’s turn",
    Cause.STUCK: "the dealer is stuck and must name a suit",
    Cause.NOT_THE_UP_SUIT: "only {up} can be trumps in round one",
    Cause.TURNED_DOWN: "{up} were turned down",
    Cause.NO_TRUMP_TOO_EARLY: "no trumps can be called only in round two",
    Cause.MUST_GO_ALONE: "the dealer’s partner who orders it up must go alone",
    Cause.MUST_KEEP_UP_CARD: "the dealer must keep the card just picked up",
    Cause.RULE_IS_OFF: "the house rules do not allow that",
    Cause.NOT_FIRST_TURN: "that can be done only at a seat’s first turn, before anything else",
    Cause.ALREADY_UNDER: "only one seat a hand can go under",
    Cause.NOT_THREE_ALIKE: "going under takes three nines or three tens",
    Cause.NOT_THREE_LOW: "going under takes three cards that are nines or tens",
    Cause.BLIND_CALL: "the Benny is turned up, so the dealer first names a suit, without looking",
    Cause.TRUMPS_ARE_NAMED: "trumps are named, and the dealer may only go alone in them or pass",
    Cause.TOO_GOOD_TO_REDEAL: "a new deal takes {poor_hands}",
    Cause.PUT_UNDER: "the {card} was put under the turned-up card",
    Cause.NOT_IN_THE_PACK: "the {card} is not in the pack under these rules",
    Cause.MUST_HOLD_TRUMP: "a caller must hold a card printed in {suit}",
    Cause.NOT_HELD: "{mover} holds {held}",
    Cause.PLAYED_TWICE: "the {card} is played twice",
    Cause.DISCARDED: "the {card} had already been discarded",
    Cause.NOT_PICKED_UP: "the {card} was turned up, and nobody took it",
    Cause.DEALERS_CARD: "the {card} is the turned-up card, which only the dealer can hold",
    Cause.SHOWED_OUT: "{mover} failed to follow that suit, so cannot hold the {card}",
    Cause.LIES_ELSEWHERE: "{mover} cannot hold the {card}, which lies elsewhere",
    Cause.FACE_DOWN: "a face-down card is named to those who saw it, and is ? to the others",
}
_POOR_HANDS = ("a hand of only nines and tens", "one ace with only nines and tens")
"""By the number of aces."""
_DUE = {
    Phase.BID: "the bidding is not over",
    Phase.GO_ALONE: "the dealer must go alone or pass",
    Phase.DISCARD: "{discarder} must discard",
    Phase.GIVE: "the maker’s partner must hand over a card",
    Phase.DEFEND: "a defender must defend alone or pass",
    Phase.PLAY: "a card must be played",
    Phase.OVER: "the hand is over",
}
_TO_THE_PLAYER = {
    Cause.OUT_OF_TURN: "It is not your turn.",
    Cause.STUCK: "The dealer is stuck, and may not pass a second time.",
    Cause.NOT_THE_UP_SUIT: "Only {up} can be trumps in this round.",
    Cause.TURNED_DOWN: "{up} were turned down, so they cannot be trumps.",
    Cause.MUST_GO_ALONE: "House rule: if you order up your partner, you must go alone.",
    Cause.MUST_KEEP_UP_CARD: "House rule: the dealer must keep the card just picked up.",
    Cause.NOT_HELD: "You do not hold the {card}.",
}
_DUE_FROM_THE_PLAYER = {
    Phase.BID: "The bidding comes first: choose one of the buttons on the table.",
    Phase.GO_ALONE: "First choose whether to go alone: use the buttons on the table.",
    Phase.DISCARD: "The bidding is over.",
    Phase.GIVE: "First choose a card to hand to your partner.",
    Phase.DEFEND: "First choose whether to defend alone: use the buttons on the table.",
    Phase.PLAY: "The bidding is over.",
    Phase.OVER: "This hand is over.",
}


def cause_of(why: Refusal | Misplaced, names: Sequence[str] = SEAT_NUMBERS) -> str:
    """A clause that speaks of the mover by name."""
    if isinstance(why, Misplaced):
        return _misplaced(why, names)
    table, mover = why.table, names[why.table.turn]
    match why.cause, why.action:
        case Cause.WRONG_PHASE, _:
            return _DUE[table.phase].format(**_particulars(why))
        case Cause.MUST_FOLLOW, Play(card):
            led = suit_of(table.trick[0].card, table.made.trump)
            return (
                f"{mover} played the {card.name} when {led.plural} were led, "
                f"while holding the {in_suit(why.held, led, table.made.trump)[0].name}"
            )
    return _CLAUSES[why.cause].format(mover=mover, **_particulars(why))


def told_to_player(refusal: Refusal, voice: Voice) -> str:
    """A sentence or two for the player whose move it was."""
    match refusal.cause, refusal.action:
        case Cause.WRONG_PHASE, _:
            return _DUE_FROM_THE_PLAYER[refusal.table.phase]
        case Cause.MUST_HOLD_TRUMP, Call(suit):
            return none_held(refusal.held, [suit])
        case Cause.MUST_FOLLOW, Play(card):
            return _must_follow(refusal, card, voice)
    text = _TO_THE_PLAYER.get(refusal.cause)
    return sentence(
        text.format(**_particulars(refusal)) if text else cause_of(refusal, voice.names)
    )


def none_held(held: Cards, suits: Sequence[Suit]) -> str:
    """Why the player may call none of these suits."""
    lacking = listed((suit.plural for suit in suits), "or")
    text = f"House rule: you must hold a card of the suit you call, and you have no {lacking}."
    has_bower = any(left_bower(suit) in held for suit in suits)
    return f"{text} The left bower does not count." if has_bower else text


def _particulars(refusal: Refusal) -> dict[str, str]:
    table, action = refusal.table, refusal.action
    card = refusal.card or next((c for c in cards_of(action) if c not in refusal.held), None)
    return {
        "up": table.up.suit.plural,
        "suit": action.suit.plural if isinstance(action, Call) else "",
        "card": card.name if card else "card",
        "held": " ".join(map(str, refusal.held)),
        "poor_hands": ", or ".join(_POOR_HANDS[aces] for aces in table.variant.redeal_aces),
        "discarder": "the maker" if table.partner_gave else "the dealer",
    }


def _must_follow(refusal: Refusal, card: Card, voice: Voice) -> str:
    trump = refusal.table.made.trump
    leader, lead = refusal.table.trick[0]
    led, bower = suit_of(lead, trump), left_bower(trump)
    if card == bower and card.suit is led:
        return (
            f"The {card.name} is the left bower, so it counts as a {trump.singular}, "
            f"not a {led.singular}. You must follow with a {led.singular}."
        )
    if lead == BENNY:
        return f"The Benny was led. It is a trump, so you must follow with a {trump.singular}."
    if in_suit(refusal.held, led, trump) == (BENNY,):
        return f"{led.plural.title()} were led. Your Benny is a trump, so you must play it."
    if card == BENNY:
        kind = "a trump" if refusal.table.made.has_trumps else "in a suit of its own"
        return f"The Benny is {kind}, not a {led.singular}. You must follow with a {led.singular}."
    if lead == bower:
        return (
            f"{voice.whom(leader)} led the {lead.name}. It is the left bower and counts as a "
            f"{trump.singular}, so you must follow with a {trump.singular}."
        )
    if in_suit(refusal.held, led, trump) == (bower,):
        return (
            f"{led.plural.title()} were led. Your {bower.name} is the left bower and counts as a "
            f"{trump.singular}, so you must play it."
        )
    return f"{led.plural.title()} were led, and you must follow suit: play a {led.singular}."


def _misplaced(why: Misplaced, names: Sequence[str]) -> str:
    def where(place: Place) -> str:
        if place in (KITTY, TURNED_UP):
            return "in the kitty" if place == KITTY else "turned up"
        return f"in {Voice.for_file(names).whose(place)} hand"

    if why.already == OUT_OF_THE_PACK:
        return _CLAUSES[Cause.NOT_IN_THE_PACK].format(card=why.card.name)
    if why.already is None:
        return f"the {why.card.name} is one card too many {where(why.place)}"
    return f"the {why.card.name} is both {where(why.already)} and {where(why.place)}"
