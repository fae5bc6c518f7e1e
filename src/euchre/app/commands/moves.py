"""Bids, cards and the steps between them."""

from euchre.app import flow, lesson
from euchre.app.match import SINGLE_HANDS, Kind, Match
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.scene.choices import action_with, objection
from euchre.app.sitting import Answer, Command, Sitting
from euchre.app.words import PLAYER, Json
from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import parse_card, parse_suit
from euchre.game.errors import EuchreError, IllegalActionError


def pass_(sitting: Sitting, _: Request) -> Answer:
    return _players_move(sitting, PASS)


def call(sitting: Sitting, request: Request) -> Answer:
    return _players_move(sitting, Call(parse_suit(request.value("suit")), request.flag("alone")))


def play(sitting: Sitting, request: Request) -> Answer:
    view = sitting.state.match.hand.view(PLAYER)
    return _players_move(sitting, action_with(parse_card(request.value("card")), view))


def advance(sitting: Sitting, _: Request) -> Answer:
    match, preferences = sitting.state.match, sitting.state.preferences
    if match.scored or flow.waits_for_player(match, preferences):
        return Answer(sitting, ignored=True)
    try:
        if match.showing:
            return _onward(sitting, flow.gathered(match), events.gathered(match))
        if flow.claim_is_due(match, preferences):
            match = flow.claimed(match)
            return _onward(sitting, match, events.claimed(match))
        return _move(sitting, flow.automatic_action(match, preferences))
    except EuchreError as error:
        # Not the player's doing, so not a refusal: the page would only ask again for ever.
        raise RuntimeError(f"the computer could not move: {error}") from error


def next_hand(sitting: Sitting, _: Request) -> Answer:
    match = sitting.state.match
    if match.kind in SINGLE_HANDS:
        raise IllegalActionError("this hand stands alone: go back to your game for the next")
    if not match.scored:
        raise IllegalActionError("the hand is not over yet")
    match = match.next_hand()
    return Answer(sitting.at(sitting.state.welcomed().playing(match)), (events.dealt(match),))


def take_back(sitting: Sitting, _: Request) -> Answer:
    match = sitting.state.match.taken_back()
    return Answer(sitting.at(sitting.state.playing(match)), (events.jumped(match, "Taken back."),))


def _players_move(sitting: Sitting, action: Action) -> Answer:
    match = sitting.state.match
    waiting = flow.waits_for_player(match, sitting.state.preferences)
    why = objection(match.hand.view(PLAYER), action, waiting=waiting)
    if why is None and match.kind is Kind.LESSON:
        why = lesson.objection(match, action)
    if why:
        raise IllegalActionError(why)
    return _move(sitting, action)


def _move(sitting: Sitting, action: Action) -> Answer:
    before = sitting.state.match
    match = before.after(action)
    return _onward(sitting, match, *events.moved(before.table, action, match))


def _onward(sitting: Sitting, match: Match, *happened: Json) -> Answer:
    # The long look at a complete trick hides the time that marking takes.
    if match.scored or sitting.state.match.showing:
        from euchre.app.marking import marked

        match = marked(match)
    ending = events.scored(match) if match.scored else []
    return Answer(sitting.at(sitting.state.playing(match)), (*happened, *ending))


AT_THE_TABLE: dict[str, Command] = {
    "pass": pass_,
    "call": call,
    "play": play,
    "advance": advance,
    "next_hand": next_hand,
}
"""Commands that answer one Scene, and mean nothing once it has passed."""

COMMANDS = AT_THE_TABLE | {"take_back": take_back}
