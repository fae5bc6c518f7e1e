"""The table in words: one line for everyone, and the whole of it for a screen reader."""

from euchre.app.playthrough import Playthrough
from euchre.app.scene.cards import has_laid_down, sorted_hand
from euchre.app.scene.result import headline
from euchre.game.cards import in_suit
from euchre.game.seats import NAMES, Score
from euchre.game.table import Phase, Table, Trick, winning
from euchre.game.view import View
from euchre.words.names import PLAYER, THEM, US, does, is_, score_line, whom
from euchre.words.phrases import counted, the_cards

_DOINGS = {
    Phase.BID: "deciding",
    Phase.GO_ALONE: "deciding whether to go alone",
    Phase.DISCARD: "discarding",
    Phase.DEFEND: "deciding whether to defend alone",
}


def status(playthrough: Playthrough, *, waiting: bool) -> str:
    table = playthrough.table
    if playthrough.scored:
        return headline(playthrough)
    if playthrough.showing:
        return f"{does(table.turn, 'take')} the trick."
    if playthrough.note.claim is not None:
        return claim_line(playthrough)
    if waiting:
        return prompt(playthrough.hand.view(PLAYER))
    doing = _others_turn(table)
    return f"You sit this one out. {doing}" if has_laid_down(table, PLAYER) else doing


def _others_turn(table: Table) -> str:
    if table.blind:
        return f"The Benny! {NAMES[table.turn]} must name trumps before looking."
    if table.phase is Phase.PLAY:
        return f"{NAMES[table.turn]} to {'play' if table.trick else 'lead'}."
    if table.phase is Phase.GIVE:
        return f"{is_(table.turn)} choosing a card for {whom(table.made.maker)}."
    return f"{is_(table.turn)} {_DOINGS[table.phase]}."


def game_length(playthrough: Playthrough) -> str:
    variant = playthrough.table.variant
    if variant.hands:
        return f"Hand {playthrough.hand.hands_played + 1} of {variant.hands}"
    return f"Game to {variant.target}"


def claim_line(playthrough: Playthrough) -> str:
    moves, claim = playthrough.table.moves, playthrough.note.claim
    seat = moves[claim].seat if claim is not None and claim < len(moves) else playthrough.table.turn
    return f"{is_(seat)} sure to take the rest."


def prompt(view: View) -> str:
    """What the player is to do."""
    table = view.table
    match table.phase:
        case Phase.BID:
            return _bidding_prompt(view)
        case Phase.GO_ALONE:
            return "Your turn: pick up the Benny, alone or with Walter."
        case Phase.DISCARD if view.given:
            return f"Walter gave you the {view.given.name}. Choose a card to discard."
        case Phase.DISCARD:
            return "Your turn: choose a card to discard."
        case Phase.GIVE:
            return "Your turn: Walter is going alone, so give him your best card."
        case Phase.DEFEND:
            points = table.variant.scoring.lone_defence
            return f"Your turn: defend alone, to score {points} for a euchre, or pass."
    if table.led is None:
        return "Your turn to lead."
    if in_suit(view.held, table.led, table.made.trump):
        kind = "trump" if table.led is table.made.trump else table.led.singular
        return f"Your turn: follow with a {kind}."
    return f"Your turn: you have no {table.led.plural}, so play any card."


def _bidding_prompt(view: View) -> str:
    table = view.table
    if table.blind:
        return "The Benny! Name trumps before you look at your cards."
    if table.stuck:
        return "Your turn: you must name a suit."
    if len(view.legal) == 1:
        return "Your turn: you can only pass."
    if table.round == 2:
        return "Your turn: name a suit, or pass."
    if table.dealer == PLAYER:
        return f"Your turn: pick up the {table.up.name}, or pass."
    return f"Your turn: order up {table.up.suit.plural}, or pass."


def contract_line(table: Table) -> str:
    contract = table.made
    alone = ", alone" if contract.alone else ""
    line = f"{NAMES[contract.maker]} made {contract.trump.plural} trumps{alone}"
    defender = contract.lone_defender
    return line if defender is None else f"{line}. {is_(defender)} defending alone"


def up_card_fate(table: Table) -> str:
    """What became of the turned-up card, to follow its name. Empty while it is up."""
    if table.picked_up:
        return f", picked up by {whom(table.dealer)}"
    if table.round == 2:
        return ", turned down"
    return ", left on the kitty" if table.contract and table.phase is not Phase.GO_ALONE else ""


def trick_line(trick: Trick, table: Table) -> str:
    """Who played what and, once it is complete, who took it."""
    plays = [
        f"{NAMES[seat]} {'played' if place else 'led'} the {card.name}."
        for place, (seat, card) in enumerate(trick)
    ]
    if len(trick) == table.trick_size:
        plays.append(f"{NAMES[winning(trick, table.made.trump).seat]} took it.")
    return " ".join(plays)


def tricks_line(won: Score) -> str:
    return f"Your team has {counted(won[US], 'trick')}, and theirs has {won[THEM]}."


def position(playthrough: Playthrough) -> str:
    """All that a glance at the table would tell."""
    table, view = playthrough.table, playthrough.hand.view(PLAYER)
    lines = [
        f"{score_line(playthrough.score)}. {game_length(playthrough)}.",
        f"{NAMES[table.dealer]} dealt.",
        f"Turned up: the {table.up.name}{up_card_fate(table)}.",
    ]
    if table.went_under is not None:
        lines.append(f"{NAMES[table.went_under]} went under with {the_cards(table.put_under)}.")
    if table.contract:
        lines += (f"{contract_line(table)}.", tricks_line(playthrough.tricks_won))
    if playthrough.trick:
        lines.append(trick_line(playthrough.trick, table))
    if view.held and not has_laid_down(table, PLAYER):
        lines.append(f"You hold {the_cards(sorted_hand(view))}.")
    return " ".join(lines)
