"""Going over a finished game or hand, and playing a deal again."""

from euchre.app.activities.replay import Replay
from euchre.app.features.past_games import starred
from euchre.app.features.review.screen import Place, can_replay, review_screen, shown_step
from euchre.app.features.review.study import Study
from euchre.app.features.review.summary import summary_screen
from euchre.app.features.scores import scores_screen
from euchre.app.features.sources import source_of
from euchre.app.model.playthrough import Playthrough
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.storage.shelf import STARS
from euchre.app.storage.stars import as_starred, is_starred
from euchre.app.table.switching import started
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Hand


def summary(session: Session, request: Request) -> Answer:
    return Answer(session, summary_screen(source_of(session, request)))


def review(session: Session, request: Request) -> Answer:
    return _showing(session, *_study(session, request))


def judge(session: Session, request: Request) -> Answer:
    study, place = _study(session, request)
    return _showing(session, study.judged_further(shown_step(study, place)), place)


def why(session: Session, request: Request) -> Answer:
    (study, place), step = _study(session, request), request.number("step")
    if not 0 < step < len(study.steps):
        raise IllegalActionError("that step of the hand is not anyone’s move")
    return _showing(session, study.explained(step), place)


def replay(session: Session, request: Request) -> Answer:
    source = source_of(session, request)
    record = source.hand(request.number("hand"))
    if not can_replay(record):
        raise IllegalActionError("the record does not show every card, so it cannot be dealt again")
    origin = source.activity.origin if source.activity and source.is_one_hand else None
    if not (source.is_one_hand or source.name == session.state.activity.key):
        origin = scores_screen(source)
    again = Replay(Playthrough.single(Hand.dealt_again(record)), origin=origin)
    return started(session, again, request)


def star(session: Session, request: Request) -> Answer:
    """Put a star on the hand under review, or take it off."""
    source, index = source_of(session, request), request.number("hand")
    source.hand(index)
    if source.activity is None:
        raise IllegalActionError("only a hand that was played here can be starred")
    shelf, hand = session.usable_shelf, as_starred(source.activity, index)
    key = shelf.next_key(STARS, hand.name())
    text = None if key in shelf.texts else str(hand._replace(day=hand.day or request.day("today")))
    session = session.storing({key: text})
    # Once a starred hand has lost its star, its review has nothing left to show.
    return starred(session, request) if source.name == key else review(session, request)


def _showing(session: Session, study: Study, place: Place) -> Answer:
    return Answer(session.keeping(study), review_screen(study, place))


def _study(session: Session, request: Request) -> tuple[Study, Place]:
    source, hand = source_of(session, request), request.number("hand")
    subject, study = (source.hand(hand), source.voice, source.notes(hand)), session.memo(Study)
    if not study or (study.record, study.voice, study.notes) != subject:
        study = Study.of(*subject)
    has_star = None
    if source.activity and session.shelf.usable:
        has_star = is_starred(session.shelf, source.activity, hand)
    return study, Place(source, hand, request.optional_number("step"), has_star)
