"""Why to play one card, and not another, to a trick that someone else has led."""

from collections.abc import Iterator

from euchre.coach.facts import Facts
from euchre.coach.throwing import partings
from euchre.coach.words import Reason, who
from euchre.game.cards import Card
from euchre.game.variant import TRICKS_TO_MAKE


def following(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    ours = f.is_ours(f.best.seat)
    if f.wins(card) and f.wins(rival):
        yield from _how_high(f, card, rival)
    elif f.wins(card):
        yield from _overtaking(f, card) if ours else _taking(f, card)
    elif f.wins(rival):
        yield from _trusting(f, card, rival) if ours else _ducking(f, card, rival)
    else:
        yield from _losing(f, card, rival)


def _ruffs(f: Facts, card: Card) -> bool:
    return f.is_trump(card) and f.table.led is not f.trump


def _verb(f: Facts, card: Card) -> str:
    return "play" if f.suit(card) is f.table.led or f.wins(card) else "throw"


def _with(f: Facts, card: Card, plain: str = "play") -> str:
    """How to put on a card that beats the trick so far."""
    if not _ruffs(f, card):
        return f"{plain} the {f.name(card)}"
    return f"{'overtrump' if f.is_trump(f.best.card) else 'trump'} with the {f.name(card)}"


def _saving(f: Facts, card: Card, kept: Card) -> str:
    saved = f.trump_noun if _ruffs(f, kept) and not f.is_trump(card) else f.rank(kept)
    return f"keep your {saved} and {_verb(f, card)} the {f.name(card)}"


def _trusting(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    advice, best = _saving(f, card, rival), f.best.card
    threat = f.threat(best)
    if not f.to_come:
        yield Reason("partner has it", f"{f.winner} is winning and you play last, so {advice}")
    if threat is None:
        yield Reason("partner is safe", f"{f.winner} is sure to win the trick, so {advice}")
        return
    if f.is_top(best) and _ruffs(f, rival):
        fact = f"{f.winner} is winning and only a trump can beat it"
        yield Reason("partner is high", f"{fact}, so {advice}")
    if f.beaters(threat, best) == f.beaters(threat, rival):
        fact = f"{f.winner} is winning and your {f.rank(rival)} would be no harder to beat"
        yield Reason("no better than partner", f"{fact}, so {advice}")
    fact = f"{f.winner} is winning with only {who(threat)} to come"
    yield Reason("partner may hold", f"{fact}, so {advice}")


def _overtaking(f: Facts, card: Card) -> Iterator[Reason]:
    best, advice = f.best.card, _with(f, card, "go up with")
    threat = f.threat(best)
    if threat is not None and f.beaters(threat, card) != f.beaters(threat, best):
        if f.table.led and f.may_ruff(threat, f.table.led) and not f.is_trump(best):
            fact = f"{who(threat)} has no {best.suit.plural} left and could trump {f.winner}"
            yield Reason("partner may be trumped", f"{fact}, so {advice}")
        danger = "trump" if f.is_top(best) else "beat"
        fact = f"{who(threat)} plays after you and could {danger} {f.winner}"
        yield Reason("partner may be beaten", f"{fact}, so {advice}")
    winners = [c for c in f.held if c != card and f.is_top(c)]
    if winners:
        top = max(winners, key=f.height)
        advice = f"take over from {who(f.partner)} with the {f.name(card)} to get the lead"
        yield Reason("overtake to cash", f"{f.top(top)}, so {advice}")
    if threat is None:
        fact = f"{who(f.partner)} would have to lead next if {f.winner} won"
        yield Reason("overtake for position", f"{fact}, so {_with(f, card, 'overtake with')}")


def _taking(f: Facts, card: Card) -> Iterator[Reason]:
    sure, advice = f.threat(card) is None, _with(f, card, "take it with")
    if sure and f.prize:
        fact = f"your {f.name(card)} is sure to win the trick, and one more trick {f.prize}"
        yield Reason("take the trick that counts", f"{fact}, so play it")
    if f.tricks[1] == TRICKS_TO_MAKE - 1:
        loss = "you are euchred" if f.making else "they have their point"
        fact = f"{f.winner} is winning, and if they take this trick {loss}"
        yield Reason("must not lose it", f"{fact}, so {_with(f, card)}")
    if _ruffs(f, card) and f.table.led:
        fact = f"{f.winner} is winning and you have no {f.table.led.plural}"
        yield Reason("trump in", f"{fact}, so {advice}")
    if not f.to_come:
        yield Reason("take it last", f"{f.winner} is winning and you play last, so {advice}")
    if f.is_top(card):
        fact = f"{f.winner} is winning and {f.unbeatable(card)}"
        yield Reason("take it high", f"{fact}, so play it")
    threat = f.threat(card)
    if threat is not None:
        fact = f"your {f.name(card)} beats {f.winner}"
        yield Reason("force them", f"{fact}, so play it and make {who(threat)} find a better card")
    yield Reason("take it", f"your {f.name(card)} is sure to win the trick, so play it")


def _ducking(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    advice, threat = _saving(f, card, rival), f.threat(rival)
    helps = f.partner in f.to_come and f.beaters(f.partner, f.best.card)
    instead = f"keep it and {_verb(f, card)} the {f.name(card)}"
    hope = f"{who(f.partner)} plays after you and could beat {f.winner}"
    if f.is_trump(rival) and f.is_top(rival):
        fact = f"{hope}, and {f.can_wait(rival)}" if helps else f.can_wait(rival)
        yield Reason("winner can wait", f"{fact}, so {instead}")
    if helps:
        yield Reason("leave it to partner", f"{hope}, so {advice}")
    if threat is not None:
        fact = f"{who(threat)} plays after you and could beat your {f.name(rival)}"
        yield Reason("could be overplayed", f"{fact}, so {instead}")
    fact = f"winning here would cost your {f.name(rival)} and leave you to lead"
    yield Reason("stay off lead", f"{fact}, so {instead}")


def _how_high(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.height(card) < f.height(rival):
        advice = f"{'trump with' if _ruffs(f, card) else 'play'} it and keep your {f.rank(rival)}"
        if f.is_ours(f.best.seat) and all(map(f.wins, f.playable)):
            fact = f"{f.winner} is winning but you have to go over it"
            yield Reason("must overtake", f"{fact}, so {_saving(f, card, rival)}")
        if not f.to_come:
            fact = f"you play last and your {f.name(card)} is enough to beat {f.winner}"
            yield Reason("win cheaply", f"{fact}, so {advice}")
        if f.threat(card) is None:
            fact = f"even your {f.name(card)} is sure to win the trick"
            yield Reason("low is safe", f"{fact}, so {advice}")
        fact = f"your {f.name(card)} is enough to beat {f.winner}"
        yield Reason("low is enough", f"{fact}, so {advice}")
        return
    threat = f.threat(rival)
    if threat is not None and f.beaters(threat, card) != f.beaters(threat, rival):
        danger = "overtrump" if _ruffs(f, rival) else "beat"
        fact = f"{who(threat)} plays after you and could {danger} your {f.rank(rival)}"
        verb = "trump high with" if _ruffs(f, card) else "go up with"
        yield Reason("go high", f"{fact}, so {verb} the {f.name(card)}")


def _losing(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    could_win = any(map(f.wins, f.playable))
    if f.is_ours(f.best.seat):
        scene = f"{f.winner} is winning"
    elif not could_win:
        scene = f"you can't beat {f.winner}"
    elif f.partner in f.to_come and f.beaters(f.partner, f.best.card):
        scene = f"{who(f.partner)} may yet beat {f.winner}"
    else:
        scene = "you can let this trick go"
    for kind, fact, advice, obvious in partings(f, card, rival):
        facts = scene if obvious else f"{scene}, and {fact}"
        yield Reason(kind, f"{facts}, so {advice.format(_verb(f, card))}")
