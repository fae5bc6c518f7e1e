"""A recorded move, judged on what its seat could know at the time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from euchre.bots.expert import Option, appraise
from euchre.coach.advice import CLOSE, NOISE, case_for, reason_against, runner_up_to
from euchre.coach.explain import equals_of, no_choice, reason_for
from euchre.coach.score import by_the_score, richer_option
from euchre.coach.words import Voice, choice_name, deed, partner_note
from euchre.game.actions import Action
from euchre.game.cards import DECK, strength
from euchre.game.record import HandRecord
from euchre.game.rules import STANDARD, TARGETS
from euchre.game.seats import NAMES, Seat
from euchre.game.table import Phase
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View
from euchre.words.phrases import listed

_THOUSAND = 1000


class Verdict(StrEnum):
    GOOD = "good"
    CLOSE = "close"
    COSTLY = "costly"


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    text: str
    better: Action | None = None
    cost: int = 0
    """Thousandths of a point given up."""
    swing: int = 0
    """Thousandths of the chance to win the game given up."""
    stake: int = 0
    """Thousandths of that chance between the best option and the runner-up."""

    @property
    def label(self) -> str:
        if self.verdict is not Verdict.COSTLY:
            return self.verdict.title()
        points = f"{self.cost / _THOUSAND:.1f}"
        return f"Costly: about {'1 point' if points == '1.0' else f'{points} points'}"


def decisions(record: HandRecord, seat: Seat | None = None) -> tuple[int, ...]:
    """The moves of one seat, or of all, that were a choice and can be judged."""
    moves = (move for move, made in enumerate(record.moves) if seat in (None, made.seat))
    return tuple(move for move in moves if (view := _view(record, move)) and len(view.legal) > 1)


def can_explain(record: HandRecord, move: int) -> bool:
    return _view(record, move) is not None


def judge(record: HandRecord, move: int, names: Sequence[str] = NAMES) -> Judgement:
    """Judge one of `decisions`."""
    view = _view(record, move)
    if view is None:
        raise ValueError(f"move {move} cannot be judged: the seat's cards are not known")
    action, voice = record.moves[move].action, Voice.of(view.seat, names)
    if reason := no_choice(view, action):
        return Judgement(Verdict.GOOD, _quoted(voice, reason.draft))
    options = _options(view, record)
    best, equals = options[0], equals_of(view, action)
    if best.action in equals:
        text = _quoted(voice, *_for_the_best(view, action, options))
        return Judgement(Verdict.GOOD, text, stake=_swing(best, runner_up_to(view, options)))
    chosen = next(option for option in options if option.action == action)
    cost = max(best.worth - chosen.worth, 0)
    better = choice_name(best.action, view) + partner_note(action, best.action)
    if cost < CLOSE[view.table.phase]:
        verdict, text = Verdict.GOOD, voice.say(f"this is about as good as {better}")
    elif cost <= NOISE[view.table.phase]:
        opinion = f"{better} may be a shade better, but it is too close to call this a mistake"
        verdict, text = Verdict.CLOSE, voice.say(opinion)
    else:
        verdict, text = Verdict.COSTLY, voice.say(f"{better} was better")
    if verdict is not Verdict.GOOD:
        text += f" {_lesson(view, action, options, voice)}"
    shown = None if verdict is Verdict.GOOD else best.action
    return Judgement(verdict, text, shown, cost, _swing(best, chosen))


def why(record: HandRecord, move: int, names: Sequence[str] = NAMES) -> str:
    """A seat's reason for a move, in its own words, owning up where another was better."""
    seat, action = record.moves[move]
    view, voice = _view(record, move), Voice.of(seat, names)
    if view is None:
        return "The record does not show enough of this player’s cards to tell."
    if reason := no_choice(view, action):
        return _quoted(voice, reason.draft)
    options = _options(view, record)
    best = options[0]
    if best.action in equals_of(view, action):
        return _quoted(voice, *_for_the_best(view, action, options))
    cost = best.worth - next(option.worth for option in options if option.action == action)
    better = choice_name(best.action, view) + partner_note(action, best.action)
    if cost > NOISE[view.table.phase]:
        confession = voice.say(f"that was not the best choice: {better} was better")
        return f"{confession} {_lesson(view, action, options, voice)}"
    reason = reason_for(view, action, best.action)
    draft = reason.draft if reason else f"there is little to choose here, so {deed(action, view)}"
    close = cost < CLOSE[view.table.phase]
    remark = f"{better} is about as good" if close else f"{better} may be a shade better"
    return _quoted(voice, draft, remark)


def summary(judgements: Iterable[Judgement]) -> str:
    """How a hand's decisions went, in a sentence."""
    judged = list(judgements)
    if not judged:
        return "This hand has no decision to judge."
    counts = Counter(judgement.verdict for judgement in judged)
    if counts[Verdict.GOOD] == len(judged):
        return "Well played: every decision was good."
    tally = listed(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
    if not counts[Verdict.COSTLY]:
        return f"No mistakes: {tally}."
    cost = sum(judgement.cost for judgement in judged if judgement.verdict is Verdict.COSTLY)
    return f"Decisions: {tally}, giving up about {cost / _THOUSAND:.1f} points."


def _quoted(voice: Voice, *drafts: str) -> str:
    text = voice.say(*drafts)
    return f"“{text}”" if voice.first_person else text


def _for_the_best(view: View, action: Action, options: Sequence[Option]) -> tuple[str, str]:
    """The hint's own words, for the best action or an equal of it."""
    case = case_for(view, sorted(options, key=lambda option: option.action != action))
    return case.reason.draft, case.remark


def _lesson(view: View, action: Action, options: Sequence[Option], voice: Voice) -> str:
    """Why the best option beats the action that was taken."""
    best = options[0]
    reason = reason_against(view, best.action, action)
    if richer_option(view, [best, *(option for option in options if option.action == action)]):
        reason = next(by_the_score(view, best.action, action), reason)
    speaker = f"The coach, in {voice.names[view.seat]}’s seat: " * voice.first_person
    return speaker + _quoted(voice, reason.draft)


def _swing(better: Option, worse: Option) -> int:
    return max(round((better.winning - worse.winning) * _THOUSAND), 0)


def _view(record: HandRecord, move: int) -> View | None:
    """What the mover saw, if the record shows all the cards that it then held."""
    seat, action = record.moves[move]
    view = record.view_at(move, seat)
    table = view.table
    due = HAND_SIZE + (table.phase is Phase.DISCARD) - len(table.tricks)
    # With a card unknown, only five cards played show that it was the discard.
    played = sum(player == seat for player, _ in record.table.played)
    if len(view.held) != due or HAND_SIZE not in (len(view.dealt), played):
        return None
    if action not in view.legal:
        return None
    return _at_a_known_score(view, known=record.score is not None)


def _at_a_known_score(view: View, *, known: bool) -> View:
    """A file's game may be to any target, or none. Only the points still needed matter."""
    rules = view.table.rules
    needs = [rules.target - points for points in view.score]
    if not known or min(needs) <= 0:
        target, score = STANDARD.target, (0, 0)
    elif rules.target in TARGETS and min(view.score) >= 0:
        return view
    else:
        target = max(TARGETS)
        spare = max(max(needs) - target, 0)
        first, second = (target - max(need - spare, min(need, STANDARD.target)) for need in needs)
        score = first, second
    table = replace(view.table, rules=replace(rules, target=target))
    return replace(view, table=table, score=score)


def _options(view: View, record: HandRecord) -> tuple[Option, ...]:
    """Files often leave out the discard. The dealer's play is then judged with a likely one."""
    if len(view.dealt) == HAND_SIZE:
        return appraise(view)
    known = {*record.kitty}.union(*record.dealt)
    unknown = (card for card in DECK if card not in known)
    discard = min(unknown, key=lambda card: strength(card, view.table.made.trump))
    return appraise(replace(view, dealt=(*view.dealt, discard), discard=discard))
