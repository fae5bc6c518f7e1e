"""How the table stands, and what the player is to do."""

from collections.abc import Sequence

from euchre.game.actions import CARDS_UNDER, PASS, REDEAL, Call, GoUnder
from euchre.game.cards import NO_TRUMP, Rank, in_suit
from euchre.game.record import HandRecord
from euchre.game.seats import Score, Seat, partner_of
from euchre.game.table import Phase, Table, Trick, winning
from euchre.game.view import View
from euchre.words.phrases import capitalised, counted, listed, made, sentence
from euchre.words.refusals import none_held, told_to_player
from euchre.words.voice import Voice, number

PLAYS_ITSELF = "You have no choice, so your card plays itself."
_LOW = {Rank.NINE: "nines", Rank.TEN: "tens"}
_DOINGS = {
    Phase.BID: "deciding",
    Phase.GO_ALONE: "deciding whether to go alone",
    Phase.DISCARD: "discarding",
    Phase.DEFEND: "deciding whether to defend alone",
}


def others_turn(table: Table, v: Voice) -> str:
    who, is_ = capitalised(v.name(table.turn)), capitalised(v.does(table.turn, "are"))
    if table.blind:
        return f"The Benny! {who} must name trumps before looking."
    if table.phase is Phase.PLAY:
        return f"{who} to {'play' if table.trick else 'lead'}."
    if table.phase is Phase.GIVE:
        return f"{is_} choosing a card for {v.whom(table.made.maker)}."
    return f"{is_} {_DOINGS[table.phase]}."


def game_length(hand: HandRecord) -> str:
    variant = hand.table.variant
    if variant.hands:
        return f"Hand {hand.hands_played + 1} of {variant.hands}"
    return f"Game to {variant.target}"


def hand_over(seat: Seat, v: Voice) -> str:
    return f"Pass the game to {v.names[seat]}."


def trick_taken(table: Table, v: Voice) -> str:
    return sentence(f"{v.does(table.turn, 'take')} the trick")


def claim_line(seat: Seat, v: Voice) -> str:
    return sentence(f"{v.does(seat, 'are')} sure to take the rest")


def prompt(view: View, v: Voice) -> str:
    table, partner = view.table, v.name(partner_of(view.seat))
    match table.phase:
        case Phase.BID:
            return _bidding_prompt(view)
        case Phase.GO_ALONE:
            return f"Your turn: pick up the Benny, alone or with {partner}."
        case Phase.DISCARD if view.given:
            return f"{partner} gave you the {view.given.name}. Choose a card to discard."
        case Phase.DISCARD:
            return "Your turn: choose a card to discard."
        case Phase.GIVE:
            return f"Your turn: {partner} is going alone, so hand over your best card."
        case Phase.DEFEND:
            points = table.variant.scoring.lone_defence
            return f"Your turn: defend alone, to score {points} for a euchre, or pass."
    if table.led is None:
        return "Your turn to lead."
    if table.led is NO_TRUMP:
        return "Your turn: the Benny was led, so play any card."
    if in_suit(view.held, table.led, table.made.trump):
        kind = "trump" if table.led is table.made.trump else table.led.singular
        return f"Your turn: follow with a {kind}."
    return f"Your turn: you have no {table.led.plural}, so play any card."


def _bidding_prompt(view: View) -> str:
    table = view.table
    if table.blind:
        return "The Benny! Name trumps before you look at your cards."
    call = "a suit or no trumps" if NO_TRUMP in table.open_suits else "a suit"
    if table.stuck:
        return f"Your turn: you must name {call}."
    if len(view.legal) == 1:
        return "Your turn: you can only pass."
    if table.round == 2:
        return f"Your turn: name {call}, or pass."
    if table.dealer == view.seat:
        return f"Your turn: pick up the {table.up.name}, or pass."
    return f"Your turn: order up {table.up.suit.plural}, or pass."


def rule_in_play(view: View, v: Voice) -> str | None:
    """What a house rule forces, bars or offers in the decision at hand."""
    table = view.table
    if table.phase is not Phase.BID or table.blind:
        return None
    offers = ["claim a new deal"] * (REDEAL in view.legal)
    if ways_under(view):
        offers.append(f"swap three {low_ranks(view)} for the kitty")
    if offers and not table.must_go_alone:
        return f"House rule: with these cards you may {listed(offers, 'or')}."
    if barred := [suit for suit in table.open_suits if view.refusal(Call(suit, alone=True))]:
        return none_held(view.held, barred)
    binding = view.refusal(PASS) or view.refusal(Call(table.open_suits[0]))
    return told_to_player(binding, v) if binding else None


def ways_under(view: View) -> Sequence[GoUnder]:
    return [action for action in view.legal if isinstance(action, GoUnder)]


def low_ranks(view: View) -> str:
    """Those that may go under."""
    ranks = {card.rank for way in ways_under(view) for card in way.cards}
    return listed(word for rank, word in _LOW.items() if rank in ranks)


def picking(view: View, picked: int) -> str:
    if picked == CARDS_UNDER:
        return "These three will go under."
    more = f"{number(CARDS_UNDER - picked)} more" if picked else "three"
    return f"Choose {more} of your {low_ranks(view)} to go under."


def contract_line(table: Table, v: Voice) -> str:
    contract = table.made
    alone = ", alone" if contract.alone else ""
    line = capitalised(f"{v.name(contract.maker)} {made(contract.trump)}{alone}")
    if (defender := contract.lone_defender) is None:
        return line
    return f"{line}. {capitalised(v.does(defender, 'are'))} defending alone"


def up_card_fate(table: Table, v: Voice) -> str:
    """What became of the turned-up card, to follow its name. Empty while it is up."""
    if table.picked_up:
        return f", picked up by {v.whom(table.dealer)}"
    if table.round == 2:
        return ", turned down"
    return ", left on the kitty" if table.contract and table.phase is not Phase.GO_ALONE else ""


def trick_line(trick: Trick, table: Table, v: Voice) -> str:
    """Who played what and, once it is complete, who took it."""
    plays = [
        f"{v.name(seat)} {'played' if place else 'led'} the {card.name}"
        for place, (seat, card) in enumerate(trick)
    ]
    if len(trick) == table.trick_size:
        plays.append(f"{v.name(winning(trick, table.made.trump).seat)} took it")
    return " ".join(map(sentence, plays))


def tricks_line(won: Score, v: Voice) -> str:
    ours, theirs = v.teams
    if v.reader is None:
        first, second = (f"{v.team(team)} have" for team in v.teams)
        return sentence(f"{first} {counted(won[ours], 'trick')}, and {second} {won[theirs]}")
    return f"Your team has {counted(won[ours], 'trick')}, and theirs has {won[theirs]}."
