"""A recorded hand, told in words."""

from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Play, Redeal
from euchre.game.cards import BENNY, Card, Cards, strength, suit_of
from euchre.game.outcome import Ending
from euchre.game.record import HandRecord
from euchre.game.seats import SEATS, Role
from euchre.game.table import Phase, Table, winning
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.words.phrases import capitalised, made, the_cards
from euchre.words.rules import redeal_name
from euchre.words.voice import Voice, so_many


def told(record: HandRecord, move: int, voice: Voice) -> str:
    """One move: "Rosa leads the ace of clubs."."""
    action = record.moves[move].action
    table = record.table_at(move)
    text = deed(table, action, voice)
    after = table.after(action)
    if len(after.tricks) > len(table.tricks):
        text += f" {capitalised(voice.does(after.turn, 'take'))} the trick."
    return text


def deed(table: Table, action: Action, voice: Voice) -> str:
    """The move of the seat on turn."""
    verb, rest = _bid(table, action) if table.contract is None else _deed(table, action)
    return f"{capitalised(voice.does(table.turn, verb))}{rest}."


def _bid(table: Table, action: Action) -> tuple[str, str]:
    """A verb, and the rest of its sentence."""
    match action:
        case Call(suit) if table.blind:
            return "name", f" {suit.plural} without looking"
        case Call(suit, alone) if table.round == 2:
            return "call", f" {suit.plural}{', alone' * alone}"
        case Call(_, alone):
            return "pick" if table.bidder is Role.DEALER else "order", f" it up{', alone' * alone}"
        case GoUnder(cards):
            return "go", f" under with {the_cards(cards)}"
        case Redeal():
            return "claim", " a new deal"
    return ("turn", " it down") if table.bids(Role.DEALER, in_round=1) else ("pass", "")


def _deed(table: Table, action: Action) -> tuple[str, str]:
    """The same, once trumps are made."""
    match action:
        case Play(card):
            return "play" if table.trick else "lead", f" the {card.name}"
        case Discard(card):
            return "discard", f" the {card.name}" if card else ""
        case Give(card):
            return "hand", f" over the {card.name}" if card else " over a card"
        case Call():
            return "go", " alone"
        case Defend():
            return "defend", " alone"
    return "do", f" not {'defend' if table.phase is Phase.DEFEND else 'go'} alone"


def ending(record: HandRecord, voice: Voice) -> str:
    table = record.table
    if table.thrown_in:
        return "Everyone passed twice, and the hand was thrown in."
    if table.redealt:
        rule = redeal_name(record.view(table.turn).held)
        return f"{rule}: {voice.name(table.turn)} claimed a new deal."
    if table.phase is not Phase.OVER:
        return "The record stops before the end of the hand."
    contract = table.made
    how, scorer, points, tricks = table.ended
    call = f"{capitalised(voice.name(contract.maker))} {made(contract.trump)}"
    if contract.lone_defender is not None:
        call += f", alone against {voice.whom(contract.lone_defender)} alone,"
    elif contract.alone:
        call += ", alone,"
    taken = "all five tricks" if tricks == HAND_SIZE else so_many(tricks, "trick")
    text = f"{call} and {'' if contract.alone else 'the makers '}took {taken}"
    if how is Ending.EUCHRE:
        text += ", but needed five" * (tricks >= TRICKS_TO_MAKE) + ": euchred"
    if record.points is None or scorer is None:
        return f"{text}."
    return f"{text}. {capitalised(voice.team(scorer))} score {points}."


def transcript(record: HandRecord, voice: Voice) -> str:
    """The whole hand as plain text, to paste into a message."""
    table, names = record.table, voice.names
    lines = []
    if record.score:
        lines.append(voice.score(record.score))
    lines += [
        f"{capitalised(voice.does(table.dealer, 'deal'))}. The {table.up.name} is turned up.",
        "",
    ]
    lines += [f"{names[seat]}: {_cards(record, record.dealt[seat])}" for seat in SEATS]
    if table.went_under is not None and record.drawn:
        drawn = " ".join(map(_short, record.drawn))
        lines.append(f"Drawn by {voice.whom(table.went_under)}: {drawn}")
    bids = range(len(table.moves) - len(table.played))
    lines += ["", " ".join(told(record, move, voice) for move in bids), ""]
    for count, trick in enumerate(filter(None, (*table.tricks, table.trick)), start=1):
        line = f"Trick {count}: " + ", ".join(f"{names[s]} {_short(card)}" for s, card in trick)
        if len(trick) == table.trick_size:
            winner = winning(trick, table.made.trump).seat
            line += f". {capitalised(voice.does(winner, 'take'))} it"
        lines.append(line + ".")
    return "\n".join([*lines, *[""] * bool(table.played), ending(record, voice)])


def _short(card: Card) -> str:
    if card == BENNY:
        return card.name
    return str(card)[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card.suit)]


def _cards(record: HandRecord, cards: Cards) -> str:
    table = record.table
    trump = table.contract.trump if table.contract else table.up.suit

    def place(card: Card) -> tuple[bool, str, int]:
        return suit_of(card, trump) is not trump, suit_of(card, trump), -strength(card, trump)

    return " ".join([*map(_short, sorted(cards, key=place)), *"?" * (HAND_SIZE - len(cards))])
