"""What a seat could know, in words."""

from typing import NamedTuple

from euchre.coach import knowing as k
from euchre.coach.whereabouts import WHOLE
from euchre.game.actions import Call, Discard, Play
from euchre.game.cards import Card, Suit
from euchre.game.seats import Seat
from euchre.words.phrases import listed, sentence, the_cards
from euchre.words.voice import SeatVoice, card_name, ranks, so_many

# The chances come from samples, and are no finer than this.
_STEP = 5
_PROBABLE = WHOLE * (2 * 65 - _STEP) // 200  # What is shown as 65%.
_AHEAD = WHOLE * 15 // 100

METHOD = (
    "The unseen cards are dealt many times over, and each deal is weighed by how well it fits the "
    "bids and the play. “Out of play” is in the kitty, discarded, or with a player who sits out."
)


class Told(NamedTuple):
    """Something that is likely."""

    gist: str
    chances: str = ""
    clue: str = ""


def surely(fact: k.Certain, v: SeatVoice) -> str:
    return sentence(_surely(fact, v))


def _surely(fact: k.Certain, v: SeatVoice) -> str:
    table = v.table
    match fact:
        case k.TrumpsOut(()):
            return "nobody else has a trump"
        case k.TrumpsOut(cards) if not table.made.has_trumps:
            return f"{the_cards(cards)} is still out"
        case k.TrumpsOut(cards):
            count = f"{so_many(len(cards), 'trump')} {'are' if cards[1:] else 'is'}"
            return f"{count} still out: {ranks(cards, table.made.trump)}"
        case k.ShownOut(seat, suit, trick):
            return f"{v.does(seat, 'have')} no {_suit(suit, v)}, having shown out in trick {trick}"
        case k.OnOffer(card):
            return f"the {card.name} is turned up for {v.whom(table.dealer)}"
        case k.PickedUp(card):
            return f"{v.dealer} picked up the {_card(card, v)}, and it has not been played"
        case k.OutOfPlay(cards):
            return f"{the_cards(cards)} {'are' if cards[1:] else 'is'} out of play"
        case k.Highest(cards):
            rest = "are the highest left in their suits" if cards[1:] else "is the highest left"
            return f"{v.your} {listed(card.name for card in cards)} {rest}"


def probably(fact: k.Likely, v: SeatVoice) -> Told:
    return _lies(fact, v) if isinstance(fact, k.Lies) else _may_be_out(fact, v)


def _lies(fact: k.Lies, v: SeatVoice) -> Told:
    (place, chance), *others = fact.chances
    card, at = _card(fact.card, v), "out of play" if place is None else f"with {v.name(place)}"
    if not others:
        return Told(sentence(f"the {card} must be {at}"))
    where = "could be in several places"
    if chance - others[0][1] >= _AHEAD:
        where = f"is {'probably' if chance >= _PROBABLE else 'most likely'} {at}"
    chances = ", ".join(f"{_place(seat, v)} {_about(share)}" for seat, share in fact.chances)
    told = Told(sentence(f"the {card} {where}"), sentence(chances))
    if fact.clue is None:
        return told
    who, deed = _deed(fact.clue.move, v)
    way = "towards" if fact.clue.is_for else "away from"
    return told._replace(clue=f"One clue points {way} {who}, who {deed}.")


def _may_be_out(fact: k.MayBeOut, v: SeatVoice) -> Told:
    seat = fact.seat
    who = (
        f"{v.does(seat, 'are')} probably" if fact.chance >= _PROBABLE else f"{v.name(seat)} may be"
    )
    clue = "The clue: {} {}.".format(*_deed(fact.clue.move, v)) if fact.clue else ""
    gist = sentence(f"{who} out of {_suit(fact.suit, v)}")
    return Told(gist, f"The chance is {_about(fact.chance)}.", clue)


def _deed(move: int, v: SeatVoice) -> tuple[str, str]:
    """Who made a move, and what it was."""
    table, action = list(v.table.history())[move]
    match action:
        case Play(card):
            deed = f"{'played' if table.trick else 'led'} the {_card(card, v)}"
        case Discard():
            deed = "could choose a card to discard"
        case Call(suit, alone):
            deed = f"{'went alone in' if alone else 'called'} {suit.plural}"
        case _:
            deed = f"passed {f'on {table.up.suit.plural}' if table.round == 1 else 'in round two'}"
    return v.name(table.turn), deed


def _about(chance: int) -> str:
    per_cent = round(100 * chance / WHOLE / _STEP) * _STEP
    return {0: f"under {_STEP}%", 100: f"over {100 - _STEP}%"}.get(per_cent, f"{per_cent}%")


def _place(seat: Seat | None, v: SeatVoice) -> str:
    return "out of play" if seat is None else v.name(seat)


def _card(card: Card, v: SeatVoice) -> str:
    return card_name(card, v.table.made.trump) if v.table.contract else card.name


def _suit(suit: Suit, v: SeatVoice) -> str:
    return "trumps" if suit is v.table.made.trump else suit.plural
