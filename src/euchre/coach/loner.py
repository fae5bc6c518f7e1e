"""Defending against a loner, where every card is judged by what it does to stop the march."""

from collections.abc import Iterator

from euchre.coach.claims import Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.ideas import Idea
from euchre.coach.throwing import guard
from euchre.game.cards import Card, Rank, beats
from euchre.game.table import Phase
from euchre.game.variant import TRICKS_TO_MAKE

_RESTATED = (
    claim.Saves,
    claim.KeepsTop,
    claim.KeepsTrumps,
    claim.WinsAnyTime,
    claim.NeitherWins,
    claim.Covered,
)


def leading_to_a_loner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    aces = [own for own in f.side if own.rank is Rank.ACE]
    if card in aces and len(aces) > 1:
        yield because(Idea.TWO_ACES, claim.TwoAces(next(ace for ace in aces if ace != card)))
    if len(aces) == 1 and card.suit is not aces[0].suit and not f.is_trump(card):
        if rival == aces[0]:
            yield because(Idea.ONE_ACE, claim.OnlyAce(rival))
    elif card in aces:
        for king in f.side:
            if guards := guard(f, king, card):
                yield because(
                    Idea.ONE_TRICK_IS_ENOUGH, claim.MayStopMarch(f.view.seat, card), guards
                )


def with_the_march(f: Facts, card: Card, reason: Reason) -> Reason:
    """The reason, ending on how the march stands once the card has gone."""
    if reason.having(claim.March):
        return reason
    march = _march(f, card)
    idea = reason.idea
    claims = tuple(said for said in reason.claims if not isinstance(said, claim.CannotWin))
    if isinstance(march, claim.KeptForMarch):
        claims = tuple(said for said in claims if not isinstance(said, _RESTATED))
        if idea is Idea.KEEP_WINNERS:
            idea = Idea.ONE_TRICK_IS_ENOUGH
    if isinstance(march, claim.CannotStopMarch) and idea is Idea.KEEP_WINNERS:
        return because(None, march)
    return because(idea, *claims, march)


def _march(f: Facts, card: Card) -> claim.March:
    if f.our_tricks:
        return claim.MarchStopped(euchre_is_on=f.sure_tricks(card)[1] < TRICKS_TO_MAKE)
    is_playing = f.table.phase is Phase.PLAY
    if is_playing and f.is_sure_after(card):
        return claim.StopsMarch()
    kept = [own for own in f.held if own != card]
    if stopper := f.stopper(card):
        return claim.KeptForMarch(stopper, sure=True)
    hopes = [own for own in kept if any(beats(own, c, f.trump) for c in f.possible(f.maker))]
    if is_playing and f.suit(card) is f.table.led:  # The other suits are not in question.
        hopes = [own for own in hopes if own in f.mine(card)] or hopes
    hope = min(hopes, key=lambda own: (len(f.above(own)), -len(f.below(own))), default=None)
    if is_playing and f.wins(card) and (f.table.trick or f.is_top(card) or not hope):
        return claim.MayStopMarch(f.view.seat, card)
    if is_playing and f.table.trick and f.is_ours(f.best.seat):
        return claim.MayStopMarch(*f.best)
    return claim.KeptForMarch(hope, sure=False) if hope else claim.CannotStopMarch()
