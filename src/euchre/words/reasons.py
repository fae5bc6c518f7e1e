"""A reason, said to the reader or by the seat that had it."""

from euchre.coach.claims import Claim, Reason
from euchre.coach.claims.aims import Aim
from euchre.game.view import View
from euchre.words.claims import bids, cards, general, house_rules, leads, no_trumps, plans
from euchre.words.claims.card_voice import CardVoice
from euchre.words.ideas import maxim_of
from euchre.words.phrases import sentence
from euchre.words.voice import SeatVoice, Voice

_OF_ANY_PHASE = (
    general.of_any_decision,
    general.of_the_score,
    bids.of_the_call,
    bids.of_the_turned_down_suit,
    bids.of_the_turned_down_card,
    bids.of_the_suit_and_the_loner,
    house_rules.of_a_rule_in_force,
    house_rules.of_a_house_rule,
    no_trumps.of_calling_no_trumps,
)
_OF_CARDS = (
    plans.of_the_aim,
    plans.of_a_gain,
    cards.of_the_trick,
    cards.of_a_cards_worth,
    leads.of_trumps,
    leads.of_a_side_suit,
    no_trumps.of_playing_no_trumps,
)


def said(reason: Reason, view: View, voice: Voice | None = None) -> str:
    """What the side needs, the idea by name, and then how it applies."""
    voice = SeatVoice(view, voice)
    sentences = [worded(claim, voice) for claim in reason.claims]
    if reason.idea:
        sentences.insert(len(reason.having(Aim)), maxim_of(reason.idea))
    return " ".join(map(sentence, sentences))


def worded(claim: Claim, voice: SeatVoice) -> str:
    for wording in _OF_ANY_PHASE:
        if words := wording(claim, voice):
            return words
    for card_wording in _OF_CARDS:
        if words := card_wording(claim, voice, CardVoice(voice)):
            return words
    raise NotImplementedError(f"{claim} has no wording")
