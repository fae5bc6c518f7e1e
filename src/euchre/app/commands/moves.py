"""Bids, cards and the steps between them."""

from dataclasses import replace

from euchre.app import flow
from euchre.app.guides import guide_of
from euchre.app.json_data import Json
from euchre.app.playthrough import SINGLE_HANDS, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.scene.cards import card_json
from euchre.app.scene.choices import action_with, command_for, objection, ways_under
from euchre.app.scene.note import Note, cross, headed
from euchre.app.session import Answer, Command, Session
from euchre.game.actions import PASS, Action, Call, parse_action
from euchre.game.cards import parse_card, parse_trump
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.words.names import PLAYER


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
    return _players_move(session, action, is_meant=request.flag("confirmed"))


def choose_under(session: Session, _: Request) -> Answer:
    """With four nines or four tens, one of them stays."""
    from euchre.app.screens.parts import Cards, Face

    ways = ways_under(session.state.playthrough.hand.view(PLAYER))
    if len(ways) <= 1:
        raise IllegalActionError("there is no choice of cards to go under with")
    faces = [
        Face(**card_json(card, None), act=command_for(way))
        for card in sorted({card for way in ways for card in way.cards})
        for way in ways
        if card not in way.cards
    ]
    title, text = "Three go under.", "Tap the one to keep."
    parts = (headed(title, text), Cards("The card to keep", faces))
    note = Note("Question", parts, cross("question"), waits=True)
    return Answer(session._replace(note=note), (events.event("prompt", f"{title} {text}"),))


def close_note(session: Session, _: Request) -> Answer:
    return Answer(session._replace(note=None))


def sound(session: Session, request: Request) -> Answer:
    preferences = replace(session.state.preferences, sound=request.flag("on"))
    return Answer(session.at(replace(session.state, preferences=preferences)))


def advance(session: Session, _: Request) -> Answer:
    playthrough, preferences = session.state.playthrough, session.state.preferences
    if playthrough.scored or playthrough.halted or flow.waits_for_player(playthrough, preferences):
        return Answer(session, ignored=True)
    try:
        if playthrough.showing:
            return _onward(session, flow.gathered(playthrough), events.gathered(playthrough))
        if flow.claim_is_due(playthrough, preferences):
            playthrough = flow.claimed(playthrough)
            return _onward(session, playthrough, events.claimed(playthrough))
        return made(session, flow.automatic_action(playthrough, session.state.opponents))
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
    return Answer(session.at(session.state.playing(playthrough)), (events.dealt(playthrough),))


def take_back(session: Session, _: Request) -> Answer:
    playthrough = session.state.playthrough.taken_back()
    return Answer(
        session.at(session.state.playing(playthrough)), (events.jumped(playthrough, "Taken back."),)
    )


def _players_move(session: Session, action: Action, *, is_meant: bool = False) -> Answer:
    playthrough = session.state.playthrough
    waiting = flow.waits_for_player(playthrough, session.state.preferences)
    if why := objection(playthrough.hand.view(PLAYER), action, waiting=waiting):
        raise IllegalActionError(why)
    if guide := guide_of(playthrough):
        return guide.moved(session, action)
    if session.state.preferences.elbow_coach and not is_meant:
        from euchre.app.learn.elbow import watched

        return watched(session, action)
    return made(session, action)


def made(session: Session, action: Action) -> Answer:
    """The table once the seat on turn has moved."""
    before = session.state.playthrough
    playthrough = before.after(action)
    return _onward(session, playthrough, *events.moved(before.table, playthrough.hand.view(PLAYER)))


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
    "move": move,
    "choose_under": choose_under,
    "advance": advance,
    "next_hand": next_hand,
}
"""Commands that answer one Scene, and mean nothing once it has passed."""

COMMANDS = AT_THE_TABLE | {"take_back": take_back, "close_note": close_note, "sound": sound}
