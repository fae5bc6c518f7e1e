"""What has just happened, in order: to be animated, sounded and announced."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Playthrough
from euchre.app.scene import result
from euchre.app.scene.cards import has_laid_down, sorted_hand
from euchre.app.scene.choices import reason
from euchre.app.scene.status import claim_line, position, prompt, tricks_line
from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Pass, Play
from euchre.game.cards import Card, Cards, Suit, left_bower, right_bower
from euchre.game.outcome import Ending
from euchre.game.seats import SEATS, Seat
from euchre.game.table import Phase, Table, winning
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.words.names import PLAYER, US, does, score_line, whom
from euchre.words.phrases import the_cards

_CHEERED = (Ending.MARCH, Ending.LONE_MARCH, Ending.EUCHRE)


def event(kind: str, say: str = "", sound: str | None = None, **details: object) -> Json:
    return {"type": kind, "say": say, "sound": sound, **details}


def dealt(playthrough: Playthrough) -> Json:
    table, held = playthrough.table, sorted_hand(playthrough.hand.view(PLAYER))
    say = f"{does(table.dealer, 'deal')}. The {table.up.name} is turned up."
    holding = f" You hold {the_cards(held)}." if held else ""
    return event("deal", say + holding, "deal", seat=table.dealer, beats=4)


def jumped(playthrough: Playthrough, say: str) -> Json:
    """The table has changed at a stroke, so it is told afresh."""
    return event("jump", f"{say} {position(playthrough)}".strip())


def prompts(playthrough: Playthrough, *, waiting: bool) -> list[Json]:
    """What follows the other events: the player's cue."""
    if not waiting:
        return []
    view = playthrough.hand.view(PLAYER)
    return [event("prompt", f"{prompt(view)} {reason(view) or ''}".strip())]


def claimed(playthrough: Playthrough) -> Json:
    return event("claim", claim_line(playthrough), seat=playthrough.table.turn)


def moved(before: Table, view: View) -> list[Json]:
    """The last move and what came of it, as the player saw them."""
    table = view.table
    events = [_move(before, view.moves[-1].action, view) | {"seat": before.turn}]
    if before.round != table.round:
        say = f"The {before.up.name} is turned down."
        events.append(event("turn_down", say, "card", beats=1))
    if before.blind and table.dealer == PLAYER:
        say = f"You look at your cards: {the_cards(sorted_hand(view))}."
        events.append(_carried("look", say, view.held, _at(PLAYER), _at(PLAYER)))
    for seat in SEATS:
        if has_laid_down(table, seat) and not has_laid_down(before, seat):
            say, backs = f"{does(seat, 'sit')} out.", (None,) * HAND_SIZE
            events.append(_carried("sit_out", say, backs, _at(seat), f"pile-{seat}"))
    if table.picked_up and not before.picked_up:
        say = f"{does(table.dealer, 'take')} the {table.up.name}."
        path = ("middle", str(table.up), _at(table.dealer))
        events.append(_carried("pick_up", say, (table.up,), *path, beats=2.5))
    if len(table.tricks) > len(before.tricks):
        say = f"{does(table.turn, 'take')} the trick. {tricks_line(table.tricks_won)}"
        events.append(event("trick", say, seat=table.turn, beats=1))
    return events


def gathered(playthrough: Playthrough) -> Json:
    """The cards slide under the winning one, and go to its player together."""
    best = winning(playthrough.trick, playthrough.table.made.trump)
    path = ["middle", str(best.card), f"pile-{best.seat}"]
    flights = [
        _flight(card, path, 1.8) for _, card in sorted(playthrough.trick, key=lambda p: p == best)
    ]
    return event("gather", sound="trick", seat=best.seat, flights=flights, beats=1)


def scored(playthrough: Playthrough) -> list[Json]:
    table, winner = playthrough.table, playthrough.winner
    ending, team = table.ended.ending, table.ended.scorer
    say = f"{result.hand_title(table)} {result.hand_text(table)}"
    if playthrough.result:
        # One fanfare is enough.
        sound = None if winner is None else ("win", "lose")[winner]
        over = event("game_over", result.game_line(playthrough), sound, cheer=3 * (winner == US))
        return [event("hand_over", say), over]
    sound = None if team is None else ("good", "bad")[team]
    cheer = 1.5 * (team == US and ending in _CHEERED)
    return [event("hand_over", f"{say} {score_line(playthrough.score)}.", sound, cheer=cheer)]


def _move(before: Table, action: Action, view: View) -> Json:
    seat = before.turn
    match action:
        case Play(card):
            verb = does(seat, "play" if before.trick else "lead")
            say = f"{verb} {_named(card, before.made.trump)}."
            return event("play", say, "card", flights=[_flight(card, [_at(seat)], 1)])
        case Discard(card):
            say = f"You discard the {card.name}." if card else f"{does(seat, 'discard')}."
            return _carried("discard", say, (card,), _at(seat), "middle")
        case Give(card):
            maker, gift = before.made.maker, f"the {card.name}" if card else "a card"
            say = f"{does(seat, 'give')} {whom(maker)} {gift}."
            return _carried("give", say, (card,), _at(seat), _at(maker), beats=2.5)
        case GoUnder(cards):
            return _gone_under(seat, cards, view)
    return event("bid", _bid(before, action), "bid")


def _bid(before: Table, action: Action) -> str:
    seat = before.turn
    match action:
        case Call() if before.phase is Phase.GO_ALONE:
            return f"{does(seat, 'go')} alone."
        case Call(suit, alone):
            deed = f"{does(seat, 'name')} {suit.plural}"
            if before.round == 1 and not before.blind:
                deed = f"{does(seat, 'pick' if seat == before.dealer else 'order')} it up"
            return f"{deed}{', alone' if alone else ''}. {suit.plural.title()} are trumps."
        case Defend():
            return f"{does(seat, 'defend')} alone."
        case Pass() if before.phase is Phase.GO_ALONE:
            return f"{does(seat, 'play')} with a partner."
        case Pass():
            return f"{does(seat, 'pass')}."
    return f"{does(seat, 'claim')} a new deal."


def _gone_under(seat: Seat, cards: Cards, view: View) -> Json:
    drawn = view.drawn if seat == PLAYER else (None,) * len(cards)
    say = f"{does(seat, 'go')} under with {the_cards(cards)}."
    if seat == PLAYER:
        say += f" You draw {the_cards(view.drawn)}."
    flights = [
        *(_flight(card, [_at(seat), "middle"], 2, at / 4) for at, card in enumerate(cards)),
        *(_flight(card, ["middle", _at(seat)], 1.5, 2 + at / 4) for at, card in enumerate(drawn)),
    ]
    return event("under", say, "deal", flights=flights, beats=4)


def _carried(
    kind: str, say: str, cards: tuple[Card | None, ...], *path: str, beats: float = 1.5
) -> Json:
    flights = [_flight(card, list(path), beats, at / 4) for at, card in enumerate(cards)]
    return event(kind, say, "card", flights=flights, beats=1 + len(cards) // 4)


def _flight(card: Card | None, path: list[str], beats: float, delay: float = 0) -> Json:
    return {"id": card and str(card), "path": path, "beats": beats, "delay": delay}


def _at(seat: Seat) -> str:
    return f"seat-{seat}"


def _named(card: Card, trump: Suit) -> str:
    bower = {right_bower(trump): ", the right bower", left_bower(trump): ", the left bower"}
    return f"the {card.name}{bower.get(card, '')}"
