"""The reason for one move beside another, and the cases that need none."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from euchre.coach import leading, no_trumps
from euchre.coach.aim import Goal, aim_by_the_score, aim_of, goal_of, needs_every_trick, open_goals
from euchre.coach.bidding import beside_the_score, bidding
from euchre.coach.certainty import no_choice
from euchre.coach.claims import Claim, Earns, Reason, aims, because, bids, cards, general, leads
from euchre.coach.claims.no_trumps import Lengthens, TopTricks
from euchre.coach.claims.score import AtThisScore
from euchre.coach.facts import card_in, facts_of
from euchre.coach.following import following
from euchre.coach.gains import contrast, when_it_gains
from euchre.coach.holding import is_bidding
from euchre.coach.house_rules import defending, giving, new_cards, rules_behind, takes_new_cards
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.odds import chances
from euchre.coach.passes import by_the_turned_down_card
from euchre.coach.score import by_the_score, tipped_by_the_score
from euchre.coach.stakes import Stakes
from euchre.coach.throwing import discarding
from euchre.game.actions import Action, Play
from euchre.game.cards import Card
from euchre.game.table import Phase
from euchre.game.view import View

_HOLDINGS = (bids.Holds, bids.HoldsOnly, TopTricks)
# Beside a reason from the score, the first of these that the cards give.
_SUPPORTS = (bids.LoneOdds, bids.SureTricks, bids.RiskyAlone, *_HOLDINGS)
_GOES_WITHOUT_SAYING = (
    *_HOLDINGS,
    bids.Makes,
    bids.SureTricks,
    cards.Saves,
    cards.KeepsTop,
    cards.KeepsTrumps,
    cards.NearerTheTop,
    leads.HelpsMaker,
)
_WHY_ANOTHER_WAITS = (
    cards.Guards,
    cards.LedUpTo,
    cards.WinsAnyTime,
    leads.Exits,
    leads.HelpsMaker,
    leads.KeptToTrump,
    leads.OneEach,
    leads.SparesTrumps,
)
_GIVES_UP_A_TRICK = (
    cards.SpendsATrump,
    cards.ThrowsALoser,
    leads.CostsATrump,
    leads.DrivesOut,
    leads.Exits,
    leads.Flushes,
    leads.ForcesDefender,
    leads.ForcesMaker,
    leads.Promotes,
    leads.Thins,
    Lengthens,
)
FIGURES = (general.LittleInIt, general.ByTheOdds)
# What a reason may say, beside its aim.
_MOST_CLAIMS = 2


def explained(q: Inquiry, also: Sequence[Action] = ()) -> tuple[Reason, Action]:
    """Why the choice is better, and than what. `also` are further moves that may tempt."""
    tipped = tipped_by_the_score(q)
    if q.view.table.phase is Phase.PLAY:
        if tipped and (score := aim_by_the_score(q.against(tipped))):
            claims = _by_the_cards(q.against(tipped)).claims
            return because(Idea.PLAY_TO_THE_SCORE, score, *claims), tipped
        reason = _with_rider(_by_the_cards(q), q, also)
        return because(reason.idea, aim_of(q), *reason.claims), q.rival
    if not is_bidding(q.view):
        return _by_the_cards(q), q.rival
    is_named = tipped or Stakes(q.view).point_is_no_use
    if is_named and (scored := next(by_the_score(q.against(tipped or q.rival)), None)):
        q = q.against(tipped or q.rival)
        reason = scored.adding(*_support(q))
    else:
        reason = _with_rider(_by_the_cards(q), q, also)
    if not reason.having(bids.TurnedDown) and (gain := by_the_turned_down_card(q)):
        reason = because(reason.idea, reason.claims[0], gain, *reason.claims[1:])
    return reason.adding(*rules_behind(q)), q.rival


def without_a_choice(view: View, action: Action) -> Reason | None:
    nothing = no_choice(view, action)
    if nothing is None:
        return None
    is_playing = view.table.phase is Phase.PLAY and isinstance(nothing, general.Equals)
    if is_playing and facts_of(view).against_a_loner and Goal.FIVE in open_goals(facts_of(view)):
        return because(None, aims.OneTrick(), nothing)
    return because(None, nothing)


def with_the_known_card(view: View, action: Action, reason: Reason) -> Reason:
    """Why it is this one of two equals, where everyone saw it picked up."""
    table = view.table
    if action != Play(table.up) or not table.picked_up or view.seat != table.dealer:
        return reason
    f = facts_of(view)
    equals = [own for own in f.held if own != table.up and f.are_equals(own, table.up)]
    if not equals or reason.having((general.Settled, general.GameSettled)):
        return reason
    known = cards.KnownCard(table.up, equals[0])
    if reason.having(general.Equals):
        return because(Idea.KNOWN_CARD, *reason.claims, known)
    return reason.adding(known)


def _by_the_cards(q: Inquiry) -> Reason:
    return next(reasons_for(q), None) or because(None, _by_the_figures(q))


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
    reasons = _borne_out(q, card, rival)
    if needs_every_trick(q):
        return (reason for reason in reasons if not reason.having(_GIVES_UP_A_TRICK))
    return reasons


def _borne_out(q: Inquiry, card: Card, rival: Card) -> Iterator[Reason]:
    """A maxim that fits the cards is the reason only if the trick that it promises is gained."""
    f = facts_of(q.view)
    if f.table.trick:
        maxims = following(q, f, card, rival)
    else:
        by_trumps = leading.with_trumps if f.has_trumps else no_trumps.leading
        maxims = chain(leading.leading(q, f, card, rival), by_trumps(q, f, card, rival))
    plays, doubtful = contrast(q.view, card, rival), []
    for reason in maxims:
        if plays.bears_out(reason, beyond_doubt=q.is_close):
            yield reason
        elif not q.is_close:
            doubtful.append(reason)
    # Early in a hand, the play-outs are too rough to overrule a maxim.
    gains = when_it_gains(q, card, rival)
    yield from chain(gains, doubtful) if f.is_late else chain(doubtful, gains)
    if not f.table.trick and not q.is_close:
        yield from leading.slighter_reasons(f, card, rival)


def _support(q: Inquiry) -> list[Claim]:
    """The least that the cards add to a reason from the score."""
    plain = _by_the_cards(q)
    main = next((found for kind in _SUPPORTS if (found := plain.having(kind))), plain.claims[:1])
    if plain.having(AtThisScore):
        return []
    claims = (*plain.having(bids.TurnedDown), *(beside_the_score(q) or main))
    return [claim for claim in claims if not isinstance(claim, FIGURES)]


def _with_rider(reason: Reason, q: Inquiry, also: Sequence[Action]) -> Reason:
    """One more claim, for the second question. It takes the place of the least needed."""
    if not also or reason.having(bids.RiskyAlone):
        return reason
    first, is_bid = q.rival, is_bidding(q.view)
    q = q._replace(rival=also[0], is_hint=False, first_rival=first)
    is_aimless = not q.view.table.trick and isinstance(reason.claims[0], _WHY_ANOTHER_WAITS)
    if q.is_close and not is_bid:
        return _with_little_in_it(reason, q.rival) if is_aimless else reason
    second = next(reasons_for(q), None)
    if second is None or (second.having(bids.TurnedDown) and not reason.having(bids.TurnedDown)):
        return reason
    if reason.having(FIGURES):
        instead = because(second.idea, *second.claims[:_MOST_CLAIMS])
        is_close = reason.having(general.LittleInIt)
        return _with_little_in_it(instead, first) if is_close else instead
    if second.having((cards.Enough, cards.Beatable)) and reason.idea is Idea.TAKE_THE_TRICK:
        return second
    if is_aimless and not isinstance(second.claims[0], _WHY_ANOTHER_WAITS):
        return because(second.idea, second.claims[0], reason.claims[-1])
    rider = second.claims[-1]
    if isinstance(rider, _GOES_WITHOUT_SAYING) or reason.having(type(rider)):
        return reason
    if is_bid:
        return _bid_with(reason, rider)
    needed = [claim for claim in reason.claims[1:] if not isinstance(claim, _GOES_WITHOUT_SAYING)]
    return reason if needed else because(reason.idea, reason.claims[0], rider)


def _bid_with(reason: Reason, rider: Claim) -> Reason:
    """No card is named twice."""
    if isinstance(rider, bids.Higher):
        rest = (claim for claim in reason.claims if not isinstance(claim, _HOLDINGS))
        return because(reason.idea, *islice(rest, 1), rider)
    aces = [ace for claim in reason.claims if isinstance(claim, bids.Holds) for ace in claim.aces]
    if isinstance(rider, bids.AceOnTheSide) and rider.ace in aces:
        return reason
    return because(reason.idea, reason.claims[0], *reason.having(_HOLDINGS), rider)


def _with_little_in_it(reason: Reason, rival: Action) -> Reason:
    """Unless the reason is that this very card is kept."""
    is_kept = any(
        isinstance(claim, Earns | cards.Saves) and claim.card == card_in(rival)
        for claim in reason.claims
    )
    return reason if is_kept else reason.adding(general.LittleInIt(rival))


def _by_the_figures(q: Inquiry) -> Claim:
    """The column of the odds in which the choice gains most."""
    if q.is_close:
        return general.LittleInIt(q.rival)
    rows = chances(q.view, q.opponents)
    ours, theirs = (next(r for r in rows if action in r.actions) for action in (q.choice, q.rival))
    columns = [
        general.ByTheOdds(q.rival, column, mine, other)
        for column, (mine, other) in enumerate(zip(ours[1:], theirs[1:], strict=True))
        if isinstance(mine, int | float) and isinstance(other, int | float)
    ]
    if q.view.table.phase is Phase.PLAY:
        aims_at = {Goal.THREE: 0, Goal.FIVE: 1, None: 2}[goal_of(q)]
        columns = [figure for figure in columns if figure.column == aims_at]
    return max(columns, key=lambda figure: figure.ours - figure.theirs)
