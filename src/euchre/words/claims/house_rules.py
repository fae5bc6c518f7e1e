"""The claims about the decisions that only a house rule brings."""

from euchre.coach.claims import Claim
from euchre.coach.claims import house_rules as c
from euchre.words.voice import SeatVoice, rank_name, ranks, side_cards


def of_a_house_rule(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    trump = v.table.contract.trump if v.table.contract else v.table.up.suit
    match claim:
        case c.Blind():
            return f"{v.you} must name trumps before looking, so any suit is as good as another"
        case c.OnlyLowCards():
            return "nines and tens seldom take a trick, and a new deal costs nothing"
        case c.ShedsLow(cards):
            low = f"three {cards[0].rank.word}s seldom take a trick"
            return f"{low}, and the buried cards may hold a bower or an ace"
        case c.KeepsSmallTrumps(cards):
            become = "a trump" if len(cards) == 1 else "trumps"
            return f"that keeps the {side_cards(cards)}, {become} if this card is picked up"
        case c.GivesTrump(card):
            best = f"{v.you} have no better trump than the {rank_name(card, trump)}"
            return f"{best}, and {v.partner} can throw a loser for it"
        case c.GivesAce(_, True):
            return f"an ace is a trick for {v.partner}, where {v.your} trump might be beaten"
        case c.GivesAce():
            return f"with no trump to give, an ace is the likeliest trick for {v.partner}"
        case c.NothingToGive():
            return f"{v.you} have no trump or ace, so this is the best of a poor choice"
        case c.DefendsAlone((), _):
            return "it risks the march, but a euchre alone scores four"
        case c.DefendsAlone(trumps, stopper):
            stops = f"{ranks(trumps, trump)} {'will' if stopper else 'may'} stop the march"
            return f"{stops}, and a euchre alone scores four"
        case c.TwoHandsDefend(four_anyway):
            better = f"with {v.partner} in, two hands can stop the march"
            return f"a euchre scores four anyway, and {better}" if four_anyway else better
    return None
