"""The reason for one move beside another, and the cases that need none."""

from collections.abc import Iterator, Sequence

from euchre.coach.bidding import bidding
from euchre.coach.claims import Claim, Reason, because, bids, cards, general, house_rules
from euchre.coach.facts import Facts, card_in, equals_of, facts_of
from euchre.coach.following import following
from euchre.coach.house_rules import defending, giving, new_cards, takes_new_cards
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.leading import leading
from euchre.coach.loner import with_the_march
from euchre.coach.score import Stakes, by_the_score, tipped_by_the_score
from euchre.coach.throwing import discarding
from euchre.game.actions import Action, Call
from euchre.game.cards import Card
from euchre.game.outcome import Ending
from euchre.game.seats import team_of
from euchre.game.table import Phase
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.game.view import View

_HOLDINGS = (bids.Holds, bids.HoldsOnly)
_SAYS_ENOUGH = (bids.RiskyAlone, cards.March, cards.Protects, cards.Guards)
_GOES_WITHOUT_SAYING = (
    *_HOLDINGS,
    cards.Saves,
    cards.KeepsTop,
    cards.KeepsTrumps,
    cards.NearerTheTop,
    cards.HelpsMaker,
    cards.Top,
    cards.FreshAce,
)
# A smaller difference in the odds would not show in the table.
_VISIBLE = 0.02


def explained(q: Inquiry, also: Sequence[Action] = ()) -> tuple[Reason, Action]:
    """Why the choice is better, and than what. `also` are further moves that may tempt."""
    if rival := tipped_by_the_score(q):
        q = q.against(rival)
        reason = by_the_score(q).adding(*_support(q))
    else:
        reason = _by_the_cards(q)
        for other in also[:1]:
            reason = _with_rider(reason, q._replace(rival=other, is_hint=False))
    return finished(q.view, q.choice, reason), q.rival


def finished(view: View, action: Action, reason: Reason) -> Reason:
    """Against a loner, whatever else is said, it says how the march stands."""
    card = card_in(action)
    if card and facts_of(view).against_a_loner:
        return with_the_march(facts_of(view), card, reason)
    return reason


def _by_the_cards(q: Inquiry) -> Reason:
    return next(reasons_for(q), None) or because(None, _catch_all(q))


def reasons_for(q: Inquiry) -> Iterator[Reason]:
    """All that the cards give, the most telling first."""
    table, card, rival = q.view.table, card_in(q.choice), card_in(q.rival)
    if table.phase is Phase.DEFEND:
        return defending(q)
    if takes_new_cards(q.choice) or takes_new_cards(q.rival):
        return new_cards(q)
    if card is None or rival is None:
        return bidding(q)
    if table.phase is Phase.GIVE:
        return giving(facts_of(q.view), card)
    if table.phase is Phase.DISCARD:
        return discarding(q, facts_of(q.view), card, rival)
    return (following if table.trick else leading)(q, facts_of(q.view), card, rival)


def _support(q: Inquiry) -> list[Claim]:
    """The least that the cards add to a reason from the score."""
    plain = _by_the_cards(q)
    is_alone = isinstance(q.choice, Call) and q.choice.alone
    main = plain.claims[-1:] if is_alone else plain.having(_HOLDINGS) or plain.claims[:1]
    claims = (*plain.having((bids.TurnedDown, bids.RiskyAlone)), *main)
    return [claim for claim in claims if not isinstance(claim, general.CatchAll)]


def _with_rider(reason: Reason, q: Inquiry) -> Reason:
    """One more claim, for the second question. It takes the place of the least needed."""
    second = next(reasons_for(q), None)
    if second is None or reason.having(_SAYS_ENOUGH):
        return reason
    if second.having(bids.TurnedDown) and not reason.having(bids.TurnedDown):
        return reason
    if second.having(cards.Enough) and reason.idea is Idea.TAKE_THE_TRICK:
        return second
    rider = second.claims[-1]
    if isinstance(rider, _GOES_WITHOUT_SAYING) or rider in reason.claims:
        return reason
    return because(reason.idea, reason.claims[0]).adding(*reason.having(_HOLDINGS), rider)


def _catch_all(q: Inquiry) -> Claim:
    ours, theirs = q.odds(q.choice), q.odds(q.rival)
    if q.is_close:
        return general.LittleInIt(q.rival)
    if ours and theirs:
        contract = q.view.table.contract
        sign = 1 if contract is None or contract.makers == team_of(q.view.seat) else -1
        if sign * (ours.made - theirs.made) > _VISIBLE:
            return general.BetterForThree(q.rival)
        if sign * (ours.march - theirs.march) > _VISIBLE:
            return general.BetterForMarch(q.rival)
    return general.BetterOverall(q.rival)


def no_choice(view: View, action: Action) -> Claim | None:
    """Why there is nothing to decide, where that is so."""
    card, legal = card_in(action), view.legal
    if view.table.blind:
        return house_rules.Blind()
    if card is None:
        return bids.CannotCall() if len(legal) == 1 else None
    if len(legal) == 1:
        return general.OnlyCard(card)
    facts = facts_of(view)
    options = tuple(own for own in facts.held if own in map(card_in, legal))
    endings = {_settled(facts, own) for own in options}
    if len(endings) == 1 and (settled := endings.pop()):
        return settled
    return general.Equals(options) if len(equals_of(view, action)) == len(legal) else None


def _settled(f: Facts, card: Card) -> Claim | None:
    """Whether the points, or the game, are certain once this card has gone."""
    if f.table.phase is not Phase.PLAY:
        return None
    ours, theirs = f.sure_tricks(card)
    made, stopped = (ours, theirs) if f.making else (theirs, ours)
    if stopped >= TRICKS_TO_MAKE:
        return general.Settled(Ending.EUCHRE)
    if made < TRICKS_TO_MAKE:
        return None
    if stopped or made == HAND_SIZE:
        return general.Settled(Ending.MADE if stopped else Ending.MARCH)
    stakes = Stakes(f.view)
    is_over = (stakes.wins if f.making else stakes.loses)(stakes.scoring.made)
    return general.GameSettled(won=f.making) if is_over else None
