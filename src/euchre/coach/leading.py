"""Why to lead one card and not another."""

from collections.abc import Iterator

from euchre.coach.facts import Facts
from euchre.coach.words import Reason, counted, who
from euchre.game.cards import Card, left_bower, right_bower

_SAFER = "which is less likely to be trumped"


def leading(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.prize and f.threat(card) is None and f.threat(rival) is not None:
        fact = f"your {f.name(card)} is sure to win the trick, and one more trick {f.prize}"
        yield Reason("cash the trick that counts", f"{fact}, so lead it")
    if all(f.threat(held) is None for held in f.held):
        fact = "the other side cannot beat any card that you hold"
        yield Reason("all winners", f"{fact}, so run them, starting with the {f.name(card)}")
    if f.suit(card) is f.suit(rival):
        yield from _high_or_low(f, card, rival)
    elif f.is_trump(card):
        yield from _a_trump(f, card)
    else:
        yield from _by_known_voids(f, card, rival)
        if f.is_trump(rival):
            yield from _not_a_trump(f, card, rival)
        else:
            yield from _which_winner(f, card, rival)
            yield from _which_loser(f, card, rival)


def _danger(f: Facts, card: Card) -> str:
    """What the other side may hold over a card, given that there is something."""
    above = f.against(card)
    if f.table.up in above:
        return f"{who(f.table.dealer)} picked up the {f.name(f.table.up)}"
    if len(above) > 2:
        return f"{counted(len(f.above(card)), f'higher {f.noun(card)}')} are still out"
    if above == (right_bower(f.trump), left_bower(f.trump)):
        return "both bowers are still out"
    if len(above) == 1:
        return f"the {f.name(above[0])} is still out"
    return f"the {f.rank(above[0])} and {f.name(above[1])} are still out"


def _at_risk(f: Facts, card: Card) -> str:
    return f"{_danger(f, card)}, which puts your {f.rank(card)} at risk"


def _high_or_low(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name = f.name(card)
    if f.height(card) > f.height(rival):
        if f.is_top(card):
            advice = f"lead it before the {f.name(rival)}"
            yield Reason("lead from the top", f"{f.unbeatable(card)}, so {advice}")
        fact = f"your {name} is harder to beat than your {f.rank(rival)}"
        yield Reason("lead the higher", f"{fact}, so lead it and make them spend a good card")
    elif f.is_top(rival) and f.is_trump(rival):
        yield Reason("keep control", f"{f.can_wait(rival)}, so keep it and lead the {name} first")
    elif f.against(rival):
        yield Reason("lead low", f"{_at_risk(f, rival)}, so lead low with the {name}")
    elif f.trumps_against and not f.is_trump(rival):
        fact = f"your {rival.name} could be trumped"
        yield Reason("underlead", f"{fact}, so keep it for later and lead the {name}")
    elif f.beaters(f.partner, card) and f.partner in f.to_come:
        fact = f"{who(f.partner)} may hold a higher {f.noun(card)}"
        yield Reason("lead low to partner", f"{fact}, so lead low with the {name}")


def _a_trump(f: Facts, card: Card) -> Iterator[Reason]:
    name = f.name(card)
    winners = [c for c in f.held if not f.is_trump(c) and f.is_top(c)]
    if not f.trumps_against:
        advice = f"lead the {name} and make them throw a card that they may need"
        yield Reason("squeeze", f"the other side has no trumps left, so {advice}")
    if f.maker == f.partner and not f.was_led(f.trump):
        fact = f"{who(f.partner)} made trumps and none has been led yet"
        yield Reason("lead to the maker", f"{fact}, so help to draw theirs with your {name}")
    if winners:
        fact = f"your {max(winners, key=f.height).name} could be trumped"
        fact = f"{f.unbeatable(card)} and {fact}" if f.is_top(card) else fact
        yield Reason("clear the way", f"{fact}, so draw trumps first with the {name}")
    if f.is_top(card) and len(f.held) == 2:
        advice = "lead it and make them choose what to keep for the last trick"
        yield Reason("last trump first", f"{f.unbeatable(card)}, so {advice}")
    if f.is_top(card):
        whose = "their trumps" if f.making else "a trump from the makers"
        yield Reason("draw trumps", f"{f.unbeatable(card)}, so lead it to draw {whose}")
    if len(f.trumps) > 1 and f.against(card):
        fact = f"you hold {counted(len(f.trumps), 'trump')} and {_danger(f, card)}"
        yield Reason("force out trumps", f"{fact}, so lead the {name} to flush out their trumps")
    fact = "the other side may still have trumps to use on your side suits"
    yield Reason("strip trumps", f"{fact}, so lead the {name} to draw them")


def _by_known_voids(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.is_top(card) and not f.trumps_against and (f.is_trump(rival) or not f.is_top(rival)):
        fact = f"{f.top(card)} and the other side has no trumps left"
        yield Reason("cash a winner", f"{fact}, so lead it")
    if f.may_ruff(f.partner, card.suit) and not f.may_ruff(f.partner, f.suit(rival)):
        fact = f"{who(f.partner)} has no {card.suit.plural} left and may be able to trump"
        yield Reason("give a ruff", f"{fact}, so lead the {card.name}")
    for seat in f.opponents:
        if f.may_ruff(seat, f.suit(rival)) and not f.may_ruff(seat, card.suit):
            fact = f"{who(seat)} has no {rival.suit.plural} left and could trump that suit"
            yield Reason("avoid a ruff", f"{fact}, so lead the {card.name}")
    if not f.making and f.may_ruff(f.maker, card.suit) and not f.may_ruff(f.maker, f.suit(rival)):
        fact = f"{who(f.maker)} has no {card.suit.plural} left"
        advice = f"lead the {card.name} and make {who(f.maker)} spend a trump to win it"
        if f.is_top(card) or f.table.made.alone:
            yield Reason("force the maker", f"{fact}, so {advice}")


def _not_a_trump(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    lead, trumps = f"lead the {card.name}", f.trump_noun
    if f.is_top(card):
        yield Reason("cash first", f"{f.unbeatable(card)}, so lead it and save your {trumps}")
    if f.is_top(rival):
        yield Reason("top trump can wait", f"{f.can_wait(rival)}, so keep it and {lead} first")
    if not f.making and len(f.held) > 2:
        fact = f"{who(f.maker)} made trumps, and a trump lead usually helps the maker"
        yield Reason("no trump on defence", f"{fact}, so {lead}")
    if f.against(rival):
        advice = f"{lead} and wait for a chance to trump"
        yield Reason("keep it to trump", f"{_at_risk(f, rival)}, so {advice}")
    if f.may_trump(f.partner):
        fact = f"a trump lead could pull a trump from {who(f.partner)} too"
        yield Reason("spare partner's trump", f"{fact}, so {lead}")


def _winners(f: Facts, card: Card) -> int:
    return sum(map(f.is_top, f.mine(card)))


def _which_winner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    out, rival_out = len(f.out(card.suit)), len(f.out(rival.suit))
    if f.is_top(card) and not f.is_top(rival):
        advice = f"lead it ahead of the {rival.name}"
        yield Reason("lead a winner", f"{f.unbeatable(card)}, so {advice}")
    if f.is_top(card) and f.trumps_against and out > rival_out:
        yield Reason(
            "safer winner", f"{f.more_out(card, rival)}, so lead the {card.name}, {_SAFER}"
        )
    if f.is_top(rival) and not f.is_top(card) and f.table.made.alone and not f.making:
        fact = f"your {rival.name} may be the card that stops {who(f.maker)}'s march at the end"
        if not f.tricks[0]:
            yield Reason("keep the stopper", f"{fact}, so keep it and lead the {card.name}")
    if f.is_top(card) and _winners(f, card) >= 2 > _winners(f, rival):
        advice = f"lead the {card.name} and still have a winner behind it"
        yield Reason("two winners", f"you hold the top two {card.suit.plural}, so {advice}")
    if f.is_top(rival) and f.trumps_against and not f.is_top(card):
        fact = f"your {rival.name} could be trumped"
        yield Reason("winner for later", f"{fact}, so keep it for later and lead the {card.name}")


def _which_loser(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    lead, suit, other = f"lead the {card.name}", card.suit.plural, rival.suit.plural
    out, rival_out = len(f.out(card.suit)), len(f.out(rival.suit))
    over, rival_over = len(f.above(card)), len(f.above(rival))
    if f.trumps and out and len(f.mine(card)) == 1 < len(f.mine(rival)):
        fact = f"the {card.name} is your only {f.noun(card)}"
        yield Reason("lead a singleton", f"{fact}, so lead it and be ready to trump {suit}")
    if f.was_led(rival.suit) and not f.was_led(card.suit) and f.trumps_against and out > rival_out:
        fact = f"{other} have been led already and {suit} have not"
        yield Reason("fresh suit", f"{fact}, so {lead}, {_SAFER}")
    if over < rival_over:
        fact = f"fewer cards outrank your {card.name} than your {rival.name}"
        yield Reason("lead the better", f"{fact}, so lead the {f.noun(card)}")
    if out < rival_out and over and f.may_trump(f.partner):
        advice = f"{lead} and hope that {who(f.partner)} can trump"
        yield Reason("short suit", f"{f.more_out(rival, card)}, so {advice}")
    if over > rival_over:
        fact = f"fewer cards outrank your {rival.name} than your {card.name}"
        advice = f"save the {f.noun(rival)} for later and lead the {f.noun(card)}"
        yield Reason("keep the better", f"{fact}, so {advice}")
    if out > rival_out and f.trumps_against:
        yield Reason("long suit", f"{f.more_out(card, rival)}, so {lead}, {_SAFER}")
