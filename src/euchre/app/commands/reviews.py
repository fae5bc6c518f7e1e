"""Going over a finished game or hand, and playing a deal again."""

from euchre.app.commands.games import on_the_side
from euchre.app.history.kept import shelf_of
from euchre.app.history.shelf import UNUSABLE
from euchre.app.history.stars import is_starred
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.screens.review import Place, can_replay, review_screen, shown_step
from euchre.app.screens.scores import scores_screen
from euchre.app.screens.summary import summary_screen
from euchre.app.session import Answer, Command, Session
from euchre.app.sources import source_of
from euchre.app.study import Study
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Hand


def summary(session: Session, request: Request) -> Answer:
    return Answer(session, screen=summary_screen(source_of(session, request)))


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
    answer = on_the_side(session, Playthrough.single(Kind.REPLAY, Hand.dealt_again(record)))
    if source.name == "game":
        return answer
    came_from = (
        session.came_from
        if source.name == "practice" or source.is_one_hand
        else scores_screen(source)
    )
    return answer._replace(session=answer.session._replace(came_from=came_from))


def _showing(session: Session, study: Study, place: Place) -> Answer:
    return Answer(session._replace(study=study), screen=review_screen(study, place))


def _study(session: Session, request: Request) -> tuple[Study, Place]:
    source, hand = source_of(session, request), request.number("hand")
    step = None if request.value("step") is None else request.number("step")
    subject, study = (source.hand(hand), source.record.names, source.notes(hand)), session.study
    if not study or (study.record, study.names, study.notes) != subject:
        study = Study.of(*subject)
    shelf = shelf_of(session) if source.playthrough else UNUSABLE
    starred = (
        is_starred(shelf, source.playthrough, hand) if source.playthrough and shelf.usable else None
    )
    return study, Place(source, hand, step, starred)


COMMANDS: dict[str, Command] = {
    "summary": summary,
    "review": review,
    "judge": judge,
    "why": why,
    "replay": replay,
}
