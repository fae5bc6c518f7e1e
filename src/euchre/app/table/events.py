"""What has just happened, in order: to be animated, sounded and announced."""

from collections.abc import Sequence

from euchre.app.model.seating import Seating
from euchre.app.model.state import State
from euchre.app.table import flow
from euchre.game.actions import Action, Discard, Give, GoUnder, Play
from euchre.game.cards import Card
from euchre.game.outcome import Ending
from euchre.game.seats import SEATS, Seat, team_of
from euchre.game.table import Table, winning
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.ui.cards import has_laid_down, sorted_hand
from euchre.ui.reply import Flight, GameEvent, Sound, prompt
from euchre.words import narration, results, status
from euchre.words.phrases import sentence, the_cards

_CHEERED = (Ending.MARCH, Ending.LONE_MARCH, Ending.EUCHRE)
# For a person's team, and for the computer's.
_HAND_SOUNDS: tuple[Sound, Sound] = ("good", "bad")
_GAME_SOUNDS: tuple[Sound, Sound] = ("win", "lose")


def dealt(state: State) -> GameEvent:
    view, seating = state.playthrough.view, state.seating
    say = narration.dealt(view.table, sorted_hand(view), seating.voice)
    dealer = seating.place_of(view.table.dealer)
    return GameEvent(type="deal", say=say, sound="deal", seat=dealer, beats=4)


def jumped(state: State, say: str = "") -> GameEvent:
    """The table has changed at a stroke, so it is told afresh."""
    return GameEvent(type="jump", say=f"{say} {position(state)}".strip())


def position(state: State) -> str:
    """All that a glance at the table would tell."""
    playthrough, v = state.playthrough, state.voice
    table, view = playthrough.table, playthrough.view
    lines = [
        v.score(playthrough.score),
        status.game_length(playthrough.hand),
        f"{v.name(table.dealer)} dealt",
        f"Turned up: the {table.up.name}{status.up_card_fate(table, v)}",
    ]
    if table.went_under is not None:
        lines.append(f"{v.name(table.went_under)} went under with {the_cards(table.put_under)}")
    if table.contract:
        lines += (status.contract_line(table, v), status.tricks_line(playthrough.tricks_won, v))
    if playthrough.trick:
        lines.append(status.trick_line(playthrough.trick, table, v))
    if view.held and not (playthrough.is_covered or has_laid_down(table, view.seat)):
        lines.append(f"You hold {the_cards(sorted_hand(view))}")
    return " ".join(map(sentence, lines))


def cues(state: State) -> list[GameEvent]:
    """What follows the other events: the player's cue."""
    if cue := state.activity.cue(state):
        return [prompt(cue)]
    if flow.waits_to_be_uncovered(state):
        return [prompt(status.hand_over(state.playthrough.table.turn, state.voice))]
    if not flow.waits_for_player(state):
        return []
    view, v = state.playthrough.view, state.voice
    say = f"{status.prompt(view, v)} {status.rule_in_play(view, v) or ''}".strip()
    return [prompt(say) | {"aloud": False}]


def claimed(state: State) -> GameEvent:
    seat = state.playthrough.table.turn
    say = status.claim_line(seat, state.voice)
    return GameEvent(type="claim", say=say, seat=state.seating.place_of(seat))


def moved(before: Table, view: View, seating: Seating) -> list[GameEvent]:
    """The last move and what came of it, as the View's seat saw them."""
    table, v, own = view.table, seating.voice, _at(view.seat, seating)
    events = [_move(before, view.moves[-1].action, view, seating)]
    events[0]["seat"] = seating.place_of(before.turn)
    if before.round != table.round:
        say = f"The {before.up.name} is turned down."
        events.append(GameEvent(type="turn_down", say=say, sound="card", beats=1))
    if before.blind and table.dealer == view.seat and view.dealt:
        say = f"You look at your cards: {the_cards(sorted_hand(view))}."
        events.append(_carried("look", say, view.held, own, own))
    for seat in SEATS:
        if has_laid_down(table, seat) and not has_laid_down(before, seat):
            say, pile = sentence(f"{v.does(seat, 'sit')} out"), f"pile-{seating.place_of(seat)}"
            events.append(_carried("sit_out", say, (None,) * HAND_SIZE, _at(seat, seating), pile))
    if table.picked_up and not before.picked_up:
        say = sentence(f"{v.does(table.dealer, 'take')} the {table.up.name}")
        path = ("middle", str(table.up), _at(table.dealer, seating))
        events.append(_carried("pick_up", say, (table.up,), *path, beats=2.5))
    if len(table.tricks) > len(before.tricks):
        say = f"{status.trick_taken(table, v)} {status.tricks_line(table.tricks_won, v)}"
        events.append(GameEvent(type="trick", say=say, seat=seating.place_of(table.turn), beats=1))
    return events


def gathered(state: State) -> GameEvent:
    """The cards slide under the winning one, and go to its player together."""
    trick = state.playthrough.trick
    best = winning(trick, state.playthrough.table.made.trump)
    place = state.seating.place_of(best.seat)
    path = ["middle", str(best.card), f"pile-{place}"]
    flights = [_flight(card, path, 1.8) for _, card in sorted(trick, key=lambda p: p == best)]
    return GameEvent(type="gather", say="", sound="trick", seat=place, flights=flights, beats=1)


def scored(state: State) -> list[GameEvent]:
    playthrough, v = state.playthrough, state.voice
    table, people = playthrough.table, set(map(team_of, playthrough.people))
    ending, team = table.ended.ending, table.ended.scorer
    say = f"{results.hand_title(playthrough.hand, v)} {results.hand_text(playthrough.hand, v)}"
    if result := playthrough.result:
        # One fanfare is enough.
        sound = None if result.winner is None else _GAME_SOUNDS[result.winner not in people]
        line, is_won = results.game_line(result, playthrough.score, v), result.winner in people
        over = GameEvent(type="game_over", say=line, sound=sound, cheer=3 * is_won)
        return [GameEvent(type="hand_over", say=say), over]
    sound = None if team is None else _HAND_SOUNDS[team not in people]
    say, cheer = (
        f"{say} {v.score(playthrough.score)}.",
        1.5 * (team in people and ending in _CHEERED),
    )
    return [GameEvent(type="hand_over", say=say, sound=sound, cheer=cheer)]


def _move(before: Table, action: Action, view: View, seating: Seating) -> GameEvent:
    say, at = narration.narrated(before, action, seating.voice), _at(before.turn, seating)
    match action:
        case Play(card):
            return GameEvent(type="play", say=say, sound="card", flights=[_flight(card, [at], 1)])
        case Discard(card):
            return _carried("discard", say, (card,), at, "middle")
        case Give(card):
            return _carried("give", say, (card,), at, _at(before.made.maker, seating), beats=2.5)
        case GoUnder(cards):
            drawn = view.drawn or (None,) * len(cards)
            say += f" You draw {the_cards(view.drawn)}." if view.drawn else ""
            flights = [
                *(_flight(card, [at, "middle"], 2, n / 4) for n, card in enumerate(cards)),
                *(_flight(card, ["middle", at], 1.5, 2 + n / 4) for n, card in enumerate(drawn)),
            ]
            return GameEvent(type="under", say=say, sound="deal", flights=flights, beats=4)
    return GameEvent(type="bid", say=say, sound="bid")


def _carried(
    kind: str, say: str, cards: Sequence[Card | None], *path: str, beats: float = 1.5
) -> GameEvent:
    flights = [_flight(card, path, beats, at / 4) for at, card in enumerate(cards)]
    return GameEvent(type=kind, say=say, sound="card", flights=flights, beats=1 + len(cards) // 4)


def _flight(card: Card | None, path: Sequence[str], beats: float, delay: float = 0) -> Flight:
    return Flight(id=card and str(card), path=path, beats=beats, delay=delay)


def _at(seat: Seat, seating: Seating) -> str:
    return f"seat-{seating.place_of(seat)}"
