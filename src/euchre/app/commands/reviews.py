"""Going over a finished hand, and playing its deal again."""

from dataclasses import replace

from euchre.app.commands.games import on_the_side
from euchre.app.panels.review import Study, Subject
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.session import Answer, Command, Session
from euchre.game.cards import DECK
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.record import HandRecord
from euchre.game.rules import STANDARD, TARGETS


def review(session: Session, request: Request) -> Answer:
    return _showing(session, _study(session, request))


def judge(session: Session, request: Request) -> Answer:
    return _showing(session, _study(session, request).judged_further())


def why(session: Session, request: Request) -> Answer:
    study, step = _study(session, request), request.number("step")
    if not 0 < step < len(study.steps):
        raise IllegalActionError("that step of the hand is not anyone’s move")
    return _showing(session, study.explained(step - 1))


def replay(session: Session, request: Request) -> Answer:
    subject = _subject(session, request)
    if not subject.can_replay:
        raise IllegalActionError("the record does not show every card, so it cannot be dealt again")
    return on_the_side(session, Playthrough.single(Kind.REPLAY, _dealt_again(subject.record)))


def _showing(session: Session, study: Study) -> Answer:
    return Answer(session._replace(study=study), panel=study.to_json())


def _study(session: Session, request: Request) -> Study:
    subject, study = _subject(session, request), session.study
    return study if study and study.subject == subject else Study.of(subject)


def _subject(session: Session, request: Request) -> Subject:
    """Only a scored hand is ever laid open."""
    source, index = request.text("source"), request.number("hand")
    playthrough = {"game": session.state.main, "practice": session.state.side}.get(source)
    if playthrough and index < len(playthrough.scored_hands):
        record = playthrough.scored_hands[index]
        return Subject(source, index, record, notes=playthrough.notes[index])
    game = session.recorded if source == "file" else None
    if game and index < len(game.hands) and (written := game.hands[index]):
        return Subject(source, index, written, game.names)
    if source == "file" and not game:
        raise IllegalActionError("the recorded game is no longer open: open its file again")
    raise IllegalActionError(f"there is no finished hand {index + 1} to go over")


def _dealt_again(record: HandRecord) -> Hand:
    """At the same score, unless a file's game is one that cannot be played here."""
    known = [card for cards in (*record.dealt, record.kitty) for card in cards]
    deal = Deal((*known, *(card for card in DECK if card not in known)))
    rules, score = record.table.rules, record.score or (0, 0)
    if rules.target not in TARGETS or not all(0 <= points < rules.target for points in score):
        rules, score = replace(rules, target=STANDARD.target), (0, 0)
    return Hand.start(rules, record.table.dealer, deal, score)


COMMANDS: dict[str, Command] = {"review": review, "judge": judge, "why": why, "replay": replay}
