"""Choosing a drill, dealing its problems one by one, and its result."""

from collections.abc import Sequence
from dataclasses import replace

from euchre.app.activities.drill import ROUND, Drill, Round, hardness_for
from euchre.app.activities.lesson import Lesson
from euchre.app.features.learn import round_screens
from euchre.app.features.learn.mistakes import mistakes_in, position_of, reference
from euchre.app.model.learning import LEARNED, Learning, Recall
from euchre.app.model.playthrough import Playthrough
from euchre.app.request import Request
from euchre.app.session import Answer, Ignored, Session
from euchre.app.table import events
from euchre.app.table.result import ways_back
from euchre.app.teaching.habits import Survey
from euchre.app.teaching.problems import Search, from_reserve, kinds_in
from euchre.app.teaching.topics import TOPICS, Topic, name_of
from euchre.coach.ideas import Area, Idea
from euchre.game.chance import Chance
from euchre.game.errors import IllegalActionError, MalformedError, quoted
from euchre.game.hand import Hand

_HABIT = "habit:"
_TOPIC_CALLED = {str(topic): topic for topic in TOPICS}


def drills(session: Session, request: Request) -> Answer:
    learning = session.state.learning
    recalls = [_recall(learning, each) for each in mistakes_in(session, learning.recalls)]
    screen = round_screens.drills_screen(learning, recalls, request.day("today").toordinal())
    return Answer(session, screen)


def drill(session: Session, request: Request) -> Answer:
    """Starts a round: on a topic, on the player's mistakes, or on a habit."""
    learning, subject = session.state.learning, request.text("on")
    today, seed = request.day("today").toordinal(), request.text("entropy")
    if subject == round_screens.MISTAKES:
        learning, topic, own = _mistakes_due(session, learning, today)
    elif subject.startswith(_HABIT):
        topic, own = _habit(session, subject.removeprefix(_HABIT))
    elif subject in _TOPIC_CALLED:
        topic, own = _TOPIC_CALLED[subject], []
    else:
        raise MalformedError(f"there is no drill called {quoted(subject)}")
    places = Chance(seed).shuffled([*own, *[""] * ROUND][:ROUND])
    state = replace(session.state, learning=learning)
    # A lesson's hand that is done is nothing to come back to.
    is_done = isinstance(state.activity, Lesson) and not state.activity.before_leaving
    session = session.at(state.leaving() if is_done else state)
    return _dealt(session, Round(subject, topic, today, tuple(places)), None, seed)


def next_problem(session: Session, request: Request) -> Answer:
    state, drill = session.state, session.state.activity
    if not (isinstance(drill, Drill) and drill.playthrough.halted):
        return Answer(session, Ignored())
    if len(drill.round.answers) < ROUND:
        return _dealt(session, drill.round, drill.search, request.text("entropy"))
    topic, back = _topic(drill.round), ways_back(state)[0]
    return Answer(session, round_screens.result_screen(drill.round, state.learning, topic, back))


def so_far(session: Session, _: Request) -> Answer:
    state = session.state
    return Answer(session, round_screens.so_far_screen(state.playthrough.view, state.voice))


def _dealt(session: Session, current: Round, search: Search | None, seed: str) -> Answer:
    learning, number = session.state.learning, len(current.answers)
    topic, mistake = _topic(current), current.own_at(number)
    hardness = hardness_for(learning, topic)
    if mistake and (own := position_of(session, mistake, Chance(seed))):
        hand, about = own, "From your games"
    else:
        hand, current = _fresh(search, _search(topic, hardness, seed), current)
        search, about = None, name_of(topic)
        if mistake:
            learning, current = _without(learning, current, mistake)
    if current.own[number + 1 : ROUND].count(""):
        search = search or _search(topic, hardness, f"{seed}/next")
    drill = Drill(Playthrough.single(hand), current, search)
    state = replace(session.state, learning=learning).starting(drill)
    said = events.jumped(state, f"Problem {number + 1} of {ROUND}. {about}.")
    return Answer(session.at(state), events=(said,))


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


def _without(learning: Learning, current: Round, mistake: str) -> tuple[Learning, Round]:
    """A mistake that can no longer be asked is not due again."""
    own = tuple("" if each == mistake else each for each in current.own)
    recalls = {**learning.recalls, mistake: LEARNED}
    return learning._replace(recalls=recalls), current._replace(own=own)


def _mistakes_due(
    session: Session, learning: Learning, today: int
) -> tuple[Learning, Topic, Sequence[str]]:
    """Those already begun come first. Problems like the first make the round up to ten."""
    mistakes = mistakes_in(session, learning.recalls)
    due = [each for each in mistakes if _recall(learning, each).is_due(today)]
    if not due:
        raise IllegalActionError("none of your mistakes is due today, so try a drill by topic")
    due.sort(key=lambda each: each not in learning.recalls)
    idea = mistakes[due[0]].mark.idea
    kept = {each: recall for each, recall in learning.recalls.items() if each in mistakes}
    return learning._replace(recalls=kept), Idea(idea).area if idea else Area.CALLING, due


def _habit(session: Session, key: str) -> tuple[Topic, Sequence[str]]:
    """A habit's own hands all have one kind of answer, so they make only half of the round."""
    for habit in Survey.of(session.first_tries()).habits:
        if str(habit.topic) == key:
            own = [reference(*each) for each in habit.instances[: ROUND // 2]]
            return habit.topic.role or habit.topic.area, own
    raise IllegalActionError("your recent games no longer show that habit")


def _topic(current: Round) -> Topic:
    return _TOPIC_CALLED.get(current.topic, Area.CALLING)


def _recall(learning: Learning, mistake: str) -> Recall:
    return learning.recalls.get(mistake, Recall())
