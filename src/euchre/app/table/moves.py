"""Bids, cards and the steps between them."""

from dataclasses import replace

from euchre.app.model.playthrough import Playthrough
from euchre.app.model.state import State
from euchre.app.request import Request
from euchre.app.session import Answer, Ignored, Session
from euchre.app.table import events, flow
from euchre.app.table.choices import action_with, objection, why_not_under
from euchre.app.table.elbow import stop_for
from euchre.app.table.marking import marked
from euchre.app.table.switching import responded
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.actions import PASS, Action, Call, parse_action
from euchre.game.cards import parse_card, parse_trump
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.ui.notes import Note
from euchre.ui.reply import GameEvent, prompt
from euchre.words.status import picking, ways_under


def pass_(session: Session, _: Request) -> Answer:
    return _players_move(session, PASS)


def call(session: Session, request: Request) -> Answer:
    return _players_move(session, Call(parse_trump(request.value("suit")), request.flag("alone")))


def play(session: Session, request: Request) -> Answer:
    card = parse_card(request.value("card"))
    return _players_move(session, action_with(card, session.state.playthrough.table))


def move(session: Session, request: Request) -> Answer:
    """Any action, written as in the bot protocol."""
    action = parse_action(request.value("action"))
    return _players_move(session, action, is_meant=request.is_confirmed)


def choose_under(session: Session, request: Request) -> Answer:
    """Starts the choice of three cards, or picks or unpicks `card`."""
    view, picked = session.state.playthrough.view, session.note and session.note.picked
    if len(ways_under(view)) <= 1:
        raise IllegalActionError("there is no choice of cards to go under with")
    cards = set(picked or ())
    if request.has("card"):
        card = parse_card(request.value("card"))
        if why := why_not_under(card, view, tuple(cards)):
            raise IllegalActionError(why)
        cards ^= {card}
    note = Note("Going under", (), picked=tuple(sorted(cards)))
    return Answer(session._replace(note=note), events=(prompt(picking(view, len(cards))),))


def close_note(session: Session, _: Request) -> Answer:
    return Answer(session._replace(note=None))


def play_on(session: Session, _: Request) -> Answer:
    """Ends the coach's stop."""
    return Answer(session.at(session.state.playing(replace(session.state.playthrough, stop=None))))


def advance(session: Session, _: Request) -> Answer:
    state, playthrough = session.state, session.state.playthrough
    is_waiting = flow.waits_for_player(state) or flow.waits_to_be_uncovered(state)
    if playthrough.scored or playthrough.halted or playthrough.stop or is_waiting:
        return Answer(session, Ignored())
    try:
        if playthrough.showing:
            return _onward(session, replace(playthrough, showing=False), events.gathered(state))
        if flow.claim_is_due(state):
            claimed = playthrough.note._replace(claim=len(playthrough.table.moves))
            return _onward(session, playthrough.noted(claimed), events.claimed(state))
        return _made(session, state.activity.scripted or _computers_move(state))
    except EuchreError as error:
        # Not the player's doing, so not a refusal: the page would only ask again for ever.
        raise RuntimeError(f"the computer could not move: {error}") from error


def next_hand(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough
    if playthrough.is_single:
        raise IllegalActionError("this hand stands alone: go back to your game for the next")
    if not playthrough.scored:
        raise IllegalActionError("the hand is not over yet")
    state = session.state.playing(playthrough.next_hand())
    return Answer(session.at(state), events=(events.dealt(state),))


def take_back(session: Session, _: Request) -> Answer:
    state = session.state.having(session.state.activity.taken_back())
    # It would only play itself again.
    while flow.card_plays_itself(state):
        if not state.activity.can_take_back:
            raise IllegalActionError("there is nothing to take back: you have had no choice yet")
        state = state.having(state.activity.taken_back())
    return Answer(session.at(state), events=(events.jumped(state, "Taken back."),))


def _computers_move(state: State) -> Action:
    view = state.playthrough.hand.view_on_turn
    # A claim is only as sure as the play that follows it.
    is_claimed = state.playthrough.note.claim is not None
    return choose(view, Level.EXPERT if is_claimed else state.seating.level_of(view.seat))


def _players_move(session: Session, action: Action, *, is_meant: bool = False) -> Answer:
    state = session.state
    if why := objection(state, action, waiting=flow.waits_for_player(state)):
        raise IllegalActionError(why)
    is_watched = state.preferences.elbow_coach and state.activity.uses_aids and not is_meant
    stop = stop_for(state, action) if is_watched else None
    answer = Answer(session)
    if not (stop and stop.held):
        response = state.activity.moved(action, state)
        answer = responded(session, response)
        if response.is_made:
            made = _made(answer.session, action)
            answer = made._replace(events=(*made.events, *answer.events))
    if stop is None:
        return answer
    # What the coach says is help for the move that comes next.
    helped = answer.session.state.playthrough.hinted()
    stopped = answer.session.state.playing(replace(helped, stop=stop))
    said = prompt(f"That was costly. {stop.text}")
    return Answer(answer.session.at(stopped)._replace(note=None), events=(*answer.events, said))


def _made(session: Session, action: Action) -> Answer:
    """The table once the seat on turn has moved."""
    before, seating = session.state.playthrough, session.state.seating
    playthrough = before.after(action)
    return _onward(session, playthrough, *events.moved(before.table, playthrough.view, seating))


def _onward(session: Session, playthrough: Playthrough, *happened: GameEvent) -> Answer:
    # The long look at a complete trick hides the time that marking takes.
    if playthrough.scored or session.state.playthrough.showing:
        playthrough = marked(playthrough)
    state = session.state.playing(playthrough)
    ending = events.scored(state) if playthrough.scored else []
    return Answer(session.at(state), events=(*happened, *ending))
