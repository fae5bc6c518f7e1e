"""Choosing a drill, dealing its problems one by one, and its result."""

from collections.abc import Sequence

from euchre.app.history.habits import Habit, Leaning, Survey
from euchre.app.history.kept import first_tries
from euchre.app.learn import round_screens
from euchre.app.learn.drills import hardness_for
from euchre.app.learn.mistakes import mistakes_in, position_of, reference
from euchre.app.learn.problems import Search, from_reserve, kinds_in
from euchre.app.learn.progress import LEARNED, ROUND, Progress, Recall, Round
from euchre.app.learn.topics import TOPICS, Topic, name_of
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.session import Answer, Command, Session
from euchre.coach.ideas import Area, Idea
from euchre.game.chance import Chance
from euchre.game.errors import IllegalActionError, MalformedError, quoted
from euchre.game.hand import Hand
from euchre.words.names import PLAYER

_HABIT = "habit:"
_TOPIC_CALLED = {str(topic): topic for topic in TOPICS}


def drills(session: Session, request: Request) -> Answer:
    progress = Progress.of(session.state)
    recalls = [_recall(progress, each) for each in mistakes_in(session, progress.recalls)]
    screen = round_screens.drills_screen(progress, recalls, request.day("today").toordinal())
    return Answer(session, screen=screen)


def drill(session: Session, request: Request) -> Answer:
    """Starts a round: on a topic, on the player's mistakes, or on a habit."""
    progress, subject = Progress.of(session.state), request.text("on")
    today, seed = request.day("today").toordinal(), request.text("entropy")
    if subject == round_screens.MISTAKES:
        progress, topic, own = _mistakes_due(session, progress, today)
    elif subject.startswith(_HABIT):
        topic, own = _habit(session, subject.removeprefix(_HABIT))
    elif subject in _TOPIC_CALLED:
        topic, own = _TOPIC_CALLED[subject], []
    else:
        raise MalformedError(f"there is no drill called {quoted(subject)}")
    places = Chance(seed).shuffled([*own, *[""] * ROUND][:ROUND])
    fresh = progress._replace(round=Round(subject, topic, today, tuple(places)))
    return _dealt(session._replace(search=None, came_from=None), fresh, seed)


def next_problem(session: Session, request: Request) -> Answer:
    playthrough, progress = session.state.playthrough, Progress.of(session.state)
    if playthrough.kind is not Kind.DRILL or not playthrough.halted:
        return Answer(session, ignored=True)
    if len(progress.round.answers) == ROUND:
        return Answer(session, screen=round_screens.result_screen(progress, _topic(progress.round)))
    return _dealt(session, progress, request.text("entropy"))


def so_far(session: Session, _: Request) -> Answer:
    view = session.state.playthrough.hand.view(PLAYER)
    return Answer(session, screen=round_screens.so_far_screen(view))


def _dealt(session: Session, progress: Progress, seed: str) -> Answer:
    current, number = progress.round, len(progress.round.answers)
    topic, mistake = _topic(current), current.own_at(number)
    hardness = hardness_for(progress, topic)
    if mistake and (own := position_of(session, mistake, Chance(seed))):
        hand, search, about = own, session.search, "From your games"
    else:
        hand, current = _fresh(session.search, _search(topic, hardness, seed), current)
        search, about = None, name_of(topic)
        if mistake:
            progress, current = _without(progress, current, mistake)
    if current.own[number + 1 : ROUND].count(""):
        search = search or _search(topic, hardness, f"{seed}/next")
    playthrough = Playthrough.single(Kind.DRILL, hand)
    session = session.at(session.state.beside(playthrough))._replace(search=search)
    said = events.jumped(playthrough, f"Problem {number + 1} of {ROUND}. {about}.")
    return Answer(progress._replace(round=current).kept_in(session), (said,))


def _fresh(search: Search | None, wanted: Search, current: Round) -> tuple[Hand, Round]:
    """The kind that was searched for is asked even if not found, or the rare would grow rarer."""
    if search and search.topic is wanted.topic:
        if search.found and search.hardness == wanted.hardness:
            return search.found, current
        wanted = wanted._replace(kind=search.kind)
    line, hand = from_reserve(wanted, current.used)
    return hand, current._replace(used=(*current.used, line))


def _search(topic: Topic, hardness: int, seed: str) -> Search:
    kinds = kinds_in(topic)
    return Search(topic, kinds[Chance(f"{seed}/kind").below(len(kinds))], hardness, seed)


def _without(progress: Progress, current: Round, mistake: str) -> tuple[Progress, Round]:
    """A mistake that can no longer be asked is not due again."""
    own = tuple("" if each == mistake else each for each in current.own)
    recalls = {**progress.recalls, mistake: LEARNED}
    return progress._replace(recalls=recalls), current._replace(own=own)


def _mistakes_due(
    session: Session, progress: Progress, today: int
) -> tuple[Progress, Topic, Sequence[str]]:
    """Those already begun come first. Problems like the first make the round up to ten."""
    mistakes = mistakes_in(session, progress.recalls)
    due = [each for each in mistakes if _recall(progress, each).is_due(today)]
    if not due:
        raise IllegalActionError("none of your mistakes is due today, so try a drill by topic")
    due.sort(key=lambda each: each not in progress.recalls)
    idea = mistakes[due[0]].mark.idea
    kept = {each: recall for each, recall in progress.recalls.items() if each in mistakes}
    return progress._replace(recalls=kept), Idea(idea).area if idea else Area.CALLING, due


def _habit(session: Session, key: str) -> tuple[Topic, Sequence[str]]:
    """A habit's own hands all have one kind of answer, so they make only half of the round."""
    for habit in Survey.of(first_tries(session)).habits:
        if str(habit.topic) == key:
            return _topic_for(habit), [reference(*each) for each in habit.instances[: ROUND // 2]]
    raise IllegalActionError("your recent games no longer show that habit")


def _topic_for(habit: Habit) -> Topic:
    subject, role = habit.topic
    return role or (Area.ALONE if isinstance(subject, Leaning) else subject.area)


def _topic(current: Round) -> Topic:
    return _TOPIC_CALLED.get(current.topic, Area.CALLING)


def _recall(progress: Progress, mistake: str) -> Recall:
    return progress.recalls.get(mistake, Recall())


COMMANDS: dict[str, Command] = {
    "drills": drills,
    "drill": drill,
    "next_problem": next_problem,
    "so_far": so_far,
}
