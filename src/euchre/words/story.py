"""A recorded hand, told in words."""

from collections.abc import Sequence

from euchre.game.actions import Call, Discard, Play
from euchre.game.cards import Card, Cards, strength, suit_of
from euchre.game.outcome import Ending
from euchre.game.record import HandRecord
from euchre.game.seats import NAMES, SEATS, Role, Seat, Team
from euchre.game.table import Phase, winning
from euchre.game.variant import HAND_SIZE
from euchre.words.phrases import listed
from euchre.words.voice import READER, so_many


def team_name(team: Team, names: Sequence[str]) -> str:
    return listed(names[team::2])


def told(record: HandRecord, move: int, names: Sequence[str] = NAMES) -> str:
    """One move: "Rosa leads the ace of clubs."."""
    seat, action = record.moves[move]
    table = record.table_at(move)
    match action:
        case Call(suit, alone) if table.round == 2:
            verb, rest = "call", f" {suit.plural}{', alone' * alone}"
        case Call(_, alone):
            verb, rest = "pick" if seat == table.dealer else "order", f" it up{', alone' * alone}"
        case Discard(card):
            verb, rest = "discard", f" the {card.name}" if card else ""
        case Play(card):
            verb, rest = "play" if table.trick else "lead", f" the {card.name}"
        case _:
            verb, rest = (
                ("turn", " it down") if table.bids(Role.DEALER, in_round=1) else ("pass", "")
            )
    text = f"{_does(seat, verb, names)}{rest}."
    after = table.after(action)
    if len(after.tricks) > len(table.tricks):
        text += f" {_does(after.turn, 'take', names)} the trick."
    return text


def ending(record: HandRecord, names: Sequence[str] = NAMES) -> str:
    table = record.table
    if table.thrown_in:
        return "Everyone passed twice, and the hand was thrown in."
    if table.phase is not Phase.OVER:
        return "The record stops before the end of the hand."
    contract = table.made
    how, scorer, points, tricks = table.ended
    call = f"{names[contract.maker]} made {contract.trump.plural} trumps"
    call += ", alone," * contract.alone
    taken = "all five tricks" if tricks == HAND_SIZE else so_many(tricks, "trick")
    text = f"{call} and {'' if contract.alone else 'the makers '}took {taken}"
    if how is Ending.EUCHRE:
        text += ": euchred"
    if record.points is None or scorer is None:
        return f"{text}."
    return f"{text}. {team_name(scorer, names)} score {points}."


def transcript(record: HandRecord, names: Sequence[str] = NAMES) -> str:
    """The whole hand as plain text, to paste into a message."""
    table = record.table
    lines = []
    if record.score:
        lines.append(", ".join(f"{team_name(t, names)} {n}" for t, n in enumerate(record.score)))
    lines += [f"{_does(table.dealer, 'deal', names)}. The {table.up.name} is turned up.", ""]
    lines += [f"{names[seat]}: {_cards(record, record.dealt[seat])}" for seat in SEATS]
    bids = range(len(table.moves) - len(table.played))
    lines += ["", " ".join(told(record, move, names) for move in bids), ""]
    for count, trick in enumerate(filter(None, (*table.tricks, table.trick)), start=1):
        line = f"Trick {count}: " + ", ".join(f"{names[s]} {_short(card)}" for s, card in trick)
        if len(trick) == table.trick_size:
            line += f". {_does(winning(trick, table.made.trump).seat, 'take', names)} it"
        lines.append(line + ".")
    return "\n".join([*lines, *[""] * bool(table.played), ending(record, names)])


def _does(seat: Seat, verb: str, names: Sequence[str]) -> str:
    ending = "" if names[seat] == READER else "es" if verb.endswith("s") else "s"
    return f"{names[seat]} {verb}{ending}"


def _short(card: Card) -> str:
    return str(card)[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card.suit)]


def _cards(record: HandRecord, cards: Cards) -> str:
    table = record.table
    trump = table.contract.trump if table.contract else table.up.suit

    def place(card: Card) -> tuple[bool, str, int]:
        return suit_of(card, trump) is not trump, suit_of(card, trump), -strength(card, trump)

    return " ".join([*map(_short, sorted(cards, key=place)), *"?" * (HAND_SIZE - len(cards))])
