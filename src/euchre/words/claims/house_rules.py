"""The claims about a house rule, and about the decisions that only one brings."""

from euchre.coach.claims import Claim
from euchre.coach.claims import house_rules as c
from euchre.game.cards import BENNY
from euchre.words.claims.general import times
from euchre.words.voice import SeatVoice, rank_name, ranks, side_cards

_AGAINST_A_LONER = {
    "loner_takes_five": "by the house rule, a loner who misses one trick is euchred",
    "euchred_loner_scores_four": "by the house rule, a euchred loner gives them four",
    "left_of_loner_leads": "by the house rule, going alone gives them the first lead",
    "defend_alone": "by the house rule, a lone defender could euchre a loner for four",
}
_RISKIER = {
    "partners_best": "with partner’s best, a pass invites their loner",
    "no_trump": "a pass would also let them call no trumps",
}


def of_a_rule_in_force(claim: Claim, v: SeatVoice) -> str | None:
    match claim:
        case c.MustGoAlone():
            return f"under the Canadian rule, {v.you} can order it up only by going alone"
        case c.ForALoner():
            return (
                f"with partner’s best, {v.partner} will hand {v.to_you} a card for {v.your} worst"
            )
        case c.AgainstALoner(rule):
            return _AGAINST_A_LONER[rule]
        case c.PassIsRiskier(rule):
            return _RISKIER[rule]
        case c.PassIsSafer():
            return "a loner must take five here, so theirs is less to be feared"
    return None


def of_a_house_rule(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    trump = v.table.contract.trump if v.table.contract else v.table.up.suit
    match claim:
        case c.Blind():
            return f"{v.you} must name trumps before looking, so any suit is as good as another"
        case c.OnlyLowCards(None):
            return "nines and tens seldom take a trick, and a new deal costs nothing"
        case c.OnlyLowCards():
            return (
                "one ace with nines and tens is about one trick, and ace no face gives a new deal"
            )
        case c.KeepsAce(ace):
            return f"the {ace.name} is a likely trick, which a new deal would throw away"
        case c.ShedsLow(cards) if len({card.rank for card in cards}) > 1:
            return "any three nines and tens may go under here, and the buried cards may be better"
        case c.ShedsLow(cards):
            low = f"three {cards[0].rank.word}s seldom take a trick"
            return f"{low}, and the buried cards may hold a bower or an ace"
        case c.KeepsSmallTrumps(cards):
            become = "a trump" if len(cards) == 1 else "trumps"
            picked = f"if this card is picked up, the {side_cards(cards)} will be {become}"
            return f"{picked}, and too good to swap"
        case c.GivesTrump(card):
            best = f"{v.you} have no better trump than the {rank_name(card, trump)}"
            best = "the Benny is a sure trick" if card == BENNY else best
            return f"{best}, and {v.partner} can throw a loser for it"
        case c.GivesAce(_, True):
            return f"an ace is a likely trick, where {v.your} trump might be beaten"
        case c.GivesAce():
            return f"an ace is the likeliest trick that {v.you} can give"
        case c.NothingToGive():
            return f"{v.you} have no likely trick to give, and no card higher than this"
        case c.DefendsAlone(trumps, tenths):
            held = f"with {ranks(trumps, trump)}, " if trumps else ""
            return f"{held}{v.you} euchre them alone {times(tenths)}, and that scores four"
        case c.PartnerAddsToEuchre(together, alone):
            helped = f"with {v.whom(v.partner_seat)} in, {v.you} euchre them {times(together)}"
            return f"{helped}; alone, {times(alone)}"
        case c.TwoHandsEuchre():
            return "the euchre is what counts, and two hands have more chance of it than one"
        case c.NotThreeAlone():
            return f"{v.you} can stop the march, but a euchre is likely to need help"
        case c.TwoHandsDefend(four_anyway):
            better = f"with {v.whom(v.partner_seat)} in, two hands can stop the march"
            return f"a euchre scores four anyway, and {better}" if four_anyway else better
    return None
