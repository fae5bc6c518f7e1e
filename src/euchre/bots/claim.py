"""When the seat on lead can lay its cards down, because nobody could take a trick from it."""

from euchre.game.cards import beats, suit_of
from euchre.game.knowledge import Knowledge
from euchre.game.table import Phase
from euchre.game.view import View


def is_settled(view: View) -> bool:
    """Whether this seat is on lead and, from what it knows, wins every trick by leading trumps
    from the top and then the rest."""
    table = view.table
    if table.phase is not Phase.PLAY or table.trick or not view.on_turn:
        return False
    trump, known = table.made.trump, Knowledge.of(view)
    trumps = [card for card in view.held if suit_of(card, trump) is trump]
    for seat in table.playing:
        if seat == view.seat:
            continue
        theirs = known.possible[seat]
        their_trumps = sum(suit_of(card, trump) is trump for card in theirs)
        if min(their_trumps, known.counts[seat]) > len(trumps):
            return False
        for mine in view.held:
            rivals = (card for card in theirs if suit_of(card, trump) is suit_of(mine, trump))
            if any(beats(card, mine, trump) for card in rivals):
                return False
    return True
