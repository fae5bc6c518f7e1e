"""Bids, cards and the steps between them."""

from euchre.app import flow, lesson
from euchre.app.json_data import Json
from euchre.app.playthrough import SINGLE_HANDS, Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.scene.choices import action_with, objection
from euchre.app.session import Answer, Command, Session
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import parse_card, parse_suit
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.words.names import PLAYER


def pass_(session: Session, _: Request) -> Answer:
    return _players_move(session, PASS)


def call(session: Session, request: Request) -> Answer:
    return _players_move(session, Call(parse_suit(request.value("suit")), request.flag("alone")))


def play(session: Session, request: Request) -> Answer:
    view = session.state.playthrough.hand.view(PLAYER)
    return _players_move(session, action_with(parse_card(request.value("card")), view))


def advance(session: Session, _: Request) -> Answer:
    playthrough, preferences = session.state.playthrough, session.state.preferences
    if playthrough.scored or flow.waits_for_player(playthrough, preferences):
        return Answer(session, ignored=True)
    try:
        if playthrough.showing:
            return _onward(session, flow.gathered(playthrough), events.gathered(playthrough))
        if flow.claim_is_due(playthrough, preferences):
            playthrough = flow.claimed(playthrough)
            return _onward(session, playthrough, events.claimed(playthrough))
        return _move(session, flow.automatic_action(playthrough, preferences))
    except EuchreError as error:
        # Not the player's doing, so not a refusal: the page would only ask again for ever.
        raise RuntimeError(f"the computer could not move: {error}") from error


def next_hand(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough
    if playthrough.kind in SINGLE_HANDS:
        raise IllegalActionError("this hand stands alone: go back to your game for the next")
    if not playthrough.scored:
        raise IllegalActionError("the hand is not over yet")
    playthrough = playthrough.next_hand()
    return Answer(
        session.at(session.state.welcomed().playing(playthrough)), (events.dealt(playthrough),)
    )


def take_back(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough.taken_back()
    return Answer(
        session.at(session.state.playing(playthrough)), (events.jumped(playthrough, "Taken back."),)
    )


def _players_move(session: Session, action: Action) -> Answer:
    playthrough = session.state.playthrough
    waiting = flow.waits_for_player(playthrough, session.state.preferences)
    why = objection(playthrough.hand.view(PLAYER), action, waiting=waiting)
    if why is None and playthrough.kind is Kind.LESSON:
        why = lesson.objection(playthrough, action)
    if why:
        raise IllegalActionError(why)
    return _move(session, action)


def _move(session: Session, action: Action) -> Answer:
    before = session.state.playthrough
    playthrough = before.after(action)
    return _onward(session, playthrough, *events.moved(before.table, action, playthrough))


def _onward(session: Session, playthrough: Playthrough, *happened: Json) -> Answer:
    # The long look at a complete trick hides the time that marking takes.
    if playthrough.scored or session.state.playthrough.showing:
        from euchre.app.marking import marked

        playthrough = marked(playthrough)
    ending = events.scored(playthrough) if playthrough.scored else []
    return Answer(session.at(session.state.playing(playthrough)), (*happened, *ending))


AT_THE_TABLE: dict[str, Command] = {
    "pass": pass_,
    "call": call,
    "play": play,
    "advance": advance,
    "next_hand": next_hand,
}
"""Commands that answer one Scene, and mean nothing once it has passed."""

COMMANDS = AT_THE_TABLE | {"take_back": take_back}
