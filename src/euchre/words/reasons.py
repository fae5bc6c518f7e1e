"""A reason, said to the reader or by the seat that had it."""

from euchre.coach.claims import Claim, Reason
from euchre.game.view import View
from euchre.words.claims import bids, cards, general, house_rules
from euchre.words.ideas import maxim_of
from euchre.words.phrases import sentence
from euchre.words.voice import SeatVoice, Voice

_OF_ANY_PHASE = (
    general.of_any_decision,
    general.of_the_score,
    bids.of_the_call,
    bids.of_the_turned_down_suit,
    bids.of_the_suit_and_the_loner,
    house_rules.of_a_house_rule,
)
_OF_CARDS = (cards.of_the_trick, cards.of_a_cards_worth, cards.of_a_lead, cards.of_the_march)


def said(reason: Reason, view: View, voice: Voice | None = None) -> str:
    """The idea by name, and then how it applies."""
    voice = SeatVoice(view, voice)
    maxim = [maxim_of(reason.idea)] if reason.idea else []
    return " ".join(map(sentence, [*maxim, *(worded(claim, voice) for claim in reason.claims)]))


def worded(claim: Claim, voice: SeatVoice) -> str:
    for wording in _OF_ANY_PHASE:
        if words := wording(claim, voice):
            return words
    for card_wording in _OF_CARDS:
        if words := card_wording(claim, voice, cards.CardVoice(voice)):
            return words
    raise NotImplementedError(f"{claim} has no wording")
