"""Why to lead one card and not another."""

from collections.abc import Iterator

from euchre.coach.facts import Facts
from euchre.coach.words import Reason, counted, listed, who
from euchre.game.cards import Card


def leading(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.prize and f.threat(card) is None and f.threat(rival) is not None:
        fact = f"your {f.name(card)} is sure to win the trick, and one more trick {f.prize}"
        yield Reason("cash the trick that counts", f"{fact}, so lead it")
    if f.suit(card) is f.suit(rival):
        yield from _high_or_low(f, card, rival)
    elif f.is_trump(card):
        yield from _a_trump(f, card)
    else:
        yield from _a_safe_or_useful_suit(f, card, rival)
        if f.is_trump(rival):
            yield from _not_a_trump(f, card, rival)
        else:
            yield from _which_winner(f, card, rival)
            yield from _which_loser(f, card, rival)


def _top(f: Facts, card: Card) -> str:
    return f"your {f.name(card)} is the best {f.noun(card)} to come"


def _still_out(f: Facts, card: Card) -> str:
    """ "the ace and king are still out": the cards above this one, of which there are some."""
    above = f.above(card)
    if len(above) > 2:
        return f"{counted(len(above), f'higher {f.noun(card)}')} are still out"
    if len(above) == 1:
        return f"the {f.name(above[0])} is still out"
    return f"the {listed([f.rank(above[0]), f.name(above[1])])} are still out"


def _high_or_low(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name = f.name(card)
    if f.height(card) > f.height(rival):
        if f.is_top(card):
            fact = f"{_top(f, card)} and your {f.rank(rival)} is not"
            yield Reason("lead from the top", f"{fact}, so lead from the top")
        fact = f"your {name} is harder to beat than your {f.rank(rival)}"
        yield Reason("lead the higher", f"{fact}, so lead it and make them pay for the trick")
    elif f.is_top(rival) and f.is_trump(rival):
        fact = f"your {f.name(rival)} will win a trick whenever you play it"
        yield Reason("keep control", f"{fact}, so keep it and draw trumps with the {name}")
    elif not f.is_top(rival):
        fact = f"{_still_out(f, rival)} and could take your {f.rank(rival)}"
        yield Reason("lead low", f"{fact}, so lead low with the {name}")
    elif f.trumps_against:
        fact = f"your {f.name(rival)} could be trumped"
        yield Reason("underlead", f"{fact}, so keep it for later and lead the {name}")


def _a_trump(f: Facts, card: Card) -> Iterator[Reason]:
    name = f.name(card)
    winners = [c for c in f.held if not f.is_trump(c) and f.is_top(c)]
    if not f.trumps_against:
        fact = f"the other side has no trumps left"
        advice = f"lead the {name} and make them throw a card that they may need"
        yield Reason("squeeze", f"{fact}, so {advice}")
    if winners:
        ace = f.name(max(winners, key=f.height))
        fact = f"your {ace} could be trumped"
        if f.is_top(card):
            fact = f"{_top(f, card)} and {fact}"
        yield Reason("clear the way", f"{fact}, so draw trumps first with the {name}")
    if f.maker == f.partner:
        fact = f"{who(f.partner)} made trumps"
        yield Reason("lead to the maker", f"{fact}, so help to draw them by leading your {name}")
    if f.is_top(card):
        whose = "their trumps" if f.making else f"a trump from {who(f.maker)} if you can"
        yield Reason("draw trumps", f"{_top(f, card)}, so lead it and draw {whose}")
    if len(f.trumps) > 1:
        fact = f"you hold {counted(len(f.trumps), 'trump')} and {_still_out(f, card)}"
        yield Reason("force out trumps", f"{fact}, so lead the {name} to flush out a high one")
    fact = "a trump lead makes everyone who has a trump play one"
    yield Reason("strip trumps", f"{fact}, so lead your last, the {name}")


def _a_safe_or_useful_suit(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name = f.name(card)
    if f.threat(card) is None and (f.threat(rival) is not None or f.is_trump(rival)):
        fact = f"{_top(f, card)} and the other side has no trumps left"
        if not f.trumps_against and f.is_top(card):
            yield Reason("cash a winner", f"{fact}, so lead it")
    if f.may_ruff(f.partner, card.suit) and not f.may_ruff(f.partner, f.suit(rival)):
        fact = f"{who(f.partner)} has no {card.suit.plural} left and may be able to trump"
        yield Reason("give a ruff", f"{fact}, so lead the {name}")
    for seat in f.opponents:
        if f.may_ruff(seat, f.suit(rival)) and not f.may_ruff(seat, card.suit):
            fact = f"{who(seat)} has no {rival.suit.plural} left and could trump your {f.name(rival)}"
            yield Reason("avoid a ruff", f"{fact}, so lead the {name}")


def _not_a_trump(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name, trumps = f.name(card), "trump" if len(f.trumps) == 1 else "trumps"
    if f.is_top(card):
        yield Reason("cash and keep trumps", f"{_top(f, card)}, so lead it and save your {trumps}")
    if f.is_top(rival):
        fact = f"your {f.name(rival)} will win a trick whenever you play it"
        yield Reason("top trump can wait", f"{fact}, so keep it and lead the {name} first")
    if not f.making:
        fact = f"{who(f.maker)} made trumps, and leading them usually helps the maker"
        yield Reason("no trump on defence", f"{fact}, so lead the {name}")
    fact = f"{_still_out(f, rival)} and could take your {f.rank(rival)}"
    yield Reason("keep it to trump", f"{fact}, so lead the {name} and keep your {trumps} for trumping")


def _which_winner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name, out, rival_out = f.name(card), len(f.out(card.suit)), len(f.out(rival.suit))
    if f.is_top(card) and not f.is_top(rival):
        fact = f"{_top(f, card)}, while {_still_out(f, rival)}"
        yield Reason("lead a winner", f"{fact}, so lead the {name}")
    if f.is_top(card) and f.trumps_against and out > rival_out:
        fact = f"more {card.suit.plural} than {rival.suit.plural} are still out"
        yield Reason("safer winner", f"{fact}, so lead the {name}, which is less likely to be trumped")
    if f.is_top(rival) and f.trumps_against and (out < rival_out or not f.is_top(card)):
        fact = f"your {f.name(rival)} could be trumped now"
        yield Reason("winner for later", f"{fact}, so keep it for later and lead the {name}")


def _which_loser(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    name, suit, other = f.name(card), card.suit.plural, rival.suit.plural
    out, rival_out = len(f.out(card.suit)), len(f.out(rival.suit))
    over, rival_over = len(f.above(card)), len(f.above(rival))
    if f.trumps and len(f.mine(card)) == 1 < len(f.mine(rival)):
        fact = f"the {name} is your only {f.noun(card)}"
        yield Reason("lead a singleton", f"{fact}, so lead it and be ready to trump {suit}")
    if f.was_led(rival.suit) and not f.was_led(card.suit) and f.trumps_against:
        fact = f"{other} have been led already and {suit} have not"
        yield Reason("fresh suit", f"{fact}, so lead the {name}, which is less likely to be trumped")
    if out < rival_out and f.may_trump(f.partner):
        fact = f"fewer {suit} than {other} are still out"
        yield Reason("short suit", f"{fact}, so lead the {name} and hope {who(f.partner)} can trump")
    if over < rival_over:
        fact = f"fewer unseen cards outrank your {name} than your {f.name(rival)}"
        yield Reason("lead the better", f"{fact}, so lead the {name}")
    if over > rival_over:
        fact = f"fewer unseen cards outrank your {f.name(rival)} than your {name}"
        yield Reason("keep the better", f"{fact}, so save the better card and lead the {name}")
    if out > rival_out and f.trumps_against:
        fact = f"more {suit} than {other} are still out"
        yield Reason("long suit", f"{fact}, so lead the {name}, which is less likely to be trumped")
