"""Look back's commands. Each names its place in full, so a screen keeps no state."""

from dataclasses import replace

from euchre.app.activities.from_here import FromHere
from euchre.app.activities.replay import Replay
from euchre.app.features.look_back.decision import checked, decision_screen, seen_at
from euchre.app.features.look_back.game import game_screen
from euchre.app.features.look_back.hand import hand_screen
from euchre.app.features.look_back.how import how_screen
from euchre.app.features.look_back.place import Place
from euchre.app.features.look_back.study import HandStudy
from euchre.app.features.past_games import starred
from euchre.app.model.activity import Activity
from euchre.app.model.playthrough import Playthrough
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.storage.shelf import STARS
from euchre.app.storage.stars import as_starred, is_starred
from euchre.app.table import events
from euchre.app.teaching.choices import knowing_screen, why_not_screen
from euchre.coach.again import completed, turned_to
from euchre.game.actions import Action, parse_action
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Hand
from euchre.game.seats import OWNER, Seat
from euchre.game.view import View
from euchre.ui.parts import Button, Screen


def look_back(session: Session, request: Request) -> Answer:
    """At a move, at a hand, or else at the game. With `further`, it judges a little more."""
    place, move = Place.of(session, request), request.optional_number("move")
    if move is not None:
        return Answer(session, decision_screen(place, move))
    if request.value("hand") is None and not place.source.is_one_hand:
        studies = _further(place.hand_studies(), request)
        return _answer(session, place, studies, game_screen(place, studies))
    if place.is_experts:
        return Answer(session, hand_screen(place, None, None))
    studies = _further({place.hand: place.hand_study(place.hand)}, request)
    screen = hand_screen(place, studies[place.hand], _has_star(session, place))
    return _answer(session, place, studies, screen._replace(afresh=request.flag("turned")))


def how_did_i_play(session: Session, request: Request) -> Answer:
    place = Place.of(session, request)
    before = place.hand_studies()
    studies = _further(before, request)
    due = next((index for index, each in before.items() if not each.is_compared), None)
    if request.flag("further") and studies is before and due is not None:
        studies = {**before, due: before[due].compared_further()}
    return _answer(session, place, studies, how_screen(place, studies))


def _further(studies: dict[int, HandStudy], request: Request) -> dict[int, HandStudy]:
    due = next((index for index, each in studies.items() if each.waiting), None)
    if due is None or not request.flag("further"):
        return studies
    return {**studies, due: studies[due].judged_further()}


def _answer(session: Session, place: Place, studies: dict[int, HandStudy], shown: Screen) -> Answer:
    return Answer(session.keeping(place.study.having(studies.items())), shown)


def why_not_then(session: Session, request: Request) -> Answer:
    place, move = Place.of(session, request), request.number("move")
    view = seen_at(place.record, move)
    action = _choice(view, request)
    play = Button("Try it", place.about_hand("play_from_here", move=move, action=str(action)))
    screen = why_not_screen(view, action, place.level_against(view.seat), place.voice, play)
    return Answer(session, screen)


def known_then(session: Session, request: Request) -> Answer:
    place = Place.of(session, request)
    view = seen_at(place.record, request.number("move"))
    return Answer(session, knowing_screen(view, place.voice))


def _choice(view: View, request: Request) -> Action:
    action = parse_action(request.value("action"))
    if action not in view.legal:
        raise IllegalActionError("that was not one of the choices then")
    return action


def play_from_here(session: Session, request: Request) -> Answer:
    """The player takes the mover's cards. With an `action`, that move is made at once."""
    place = Place.of(session, request)
    record, tried = place.record, place.source.activity
    move = checked(record, request.number("move"))
    seat = record.moves[move].seat
    played = _playable(place, seat)
    playthrough = _practice(place, played.rewound(move))
    if request.has("action"):
        playthrough = playthrough.after(_choice(playthrough.hand.view_on_turn, request))
    if isinstance(tried, FromHere) and seat == OWNER:
        again = replace(tried.at(playthrough), move=min(move, tried.move))
    else:
        origin = tried.origin if isinstance(tried, FromHere) else decision_screen(place, move)
        mover = place.voice.names[seat] * (seat != place.voice.reader)
        again = FromHere(playthrough, move, played.points, mover, origin=origin)
    return _trying(session, again, f"You play on with {place.voice.whose(seat)} cards.")


def replay(session: Session, request: Request) -> Answer:
    place = Place.of(session, request)
    earlier, hand = place.source.activity, _playable(place, place.seat).rewound()
    # A replay takes the place of an earlier one, whose hand can then no longer be shown.
    shown = earlier.origin if isinstance(earlier, Replay) else look_back(session, request).outcome
    again = Replay(_practice(place, hand), origin=shown if isinstance(shown, Screen) else None)
    return _trying(session, again, "The same cards are dealt again.")


def _playable(place: Place, seat: Seat) -> Hand:
    if (hand := completed(place.record)) is None:
        raise IllegalActionError("the record shows too little to play that hand again")
    return turned_to(hand, seat)


def _practice(place: Place, hand: Hand) -> Playthrough:
    """Against the level that played it, where that was here."""
    opponents = place.source.notes(place.hand).opponents if place.source.activity else None
    return replace(Playthrough.single(hand), opponents=opponents)


def _trying(session: Session, activity: Activity, news: str) -> Answer:
    state = session.state.starting(activity)
    return Answer(session.at(state), events=(events.jumped(state, news),))


def star(session: Session, request: Request) -> Answer:
    """Put a star on a hand, or take it off."""
    place = Place.of(session, request)
    source = place.source
    source.hand(place.hand)
    if source.activity is None:
        raise IllegalActionError("only a hand that was played here can be starred")
    shelf, hand = session.usable_shelf, as_starred(source.activity, place.hand)
    key = shelf.next_key(STARS, hand.name())
    text = None if key in shelf.texts else str(hand._replace(day=hand.day or request.day("today")))
    session = session.storing({key: text})
    # Once a starred hand has lost its star, there is nothing left to show.
    answer = (starred if source.name == key else look_back)(session, request)
    news = "Starred. It is kept in Past games." if text else "The star is off."
    shown = answer.outcome
    return (
        answer._replace(outcome=shown._replace(news=news)) if isinstance(shown, Screen) else answer
    )


def _has_star(session: Session, place: Place) -> bool | None:
    activity = place.source.activity
    if activity is None or not session.shelf.usable:
        return None
    return is_starred(session.shelf, activity, place.hand)
