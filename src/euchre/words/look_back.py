"""A game told afterwards: its chances, the decisions that mattered, and a bid in a word."""

from collections.abc import Sequence

from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.judging import Judgement, Verdict
from euchre.game.actions import Action, Call, Defend, Discard, Give, GoUnder, Redeal
from euchre.game.seats import Role, Score, Seat
from euchre.game.table import Table
from euchre.words.choices import choice_name, deed, deed_done
from euchre.words.cost import points
from euchre.words.odds import per_cent
from euchre.words.phrases import counted, listed, sentence
from euchre.words.voice import Voice

ONE_GAME = "One game says little: a sound choice can still turn out badly."


def run_of_the_game(chances: dict[int, float], seat: Seat, voice: Voice) -> str:
    """`chances` are by the number of hands played."""
    first, last = min(chances), max(chances)
    whose = f"{voice.whose(seat)} chance"
    if chances[last] not in (0, 1):
        return sentence(f"{whose} stood at {per_cent(chances[last])} after hand {last}")
    word, pick = ("lowest", min) if chances[last] else ("best", max)
    turn = pick((hand for hand in chances if hand != last), key=chances.__getitem__)
    when = f"after hand {turn}" if turn != first else "at the start"
    return sentence(f"{whose} was at its {word} {when}: {per_cent(chances[turn])}")


def what_was_done(judgement: Judgement, voice: Voice) -> str:
    view = judgement.view
    return f"{voice.name(view.seat)} {deed_done(judgement.action, view)}"


def why_it_mattered(judgement: Judgement) -> str:
    view, action = judgement.view, judgement.action
    if judgement.verdict is Verdict.COSTLY:
        better = choice_name(judgement.best, view, beside=action)
        return sentence(f"{better} was worth about {points(judgement.cost)} more")
    usual = choose(view, Level.NORMAL)
    is_timid = isinstance(action, Call) and usual == Call(action.suit) != action
    return f"Well judged: many would {'take a partner' if is_timid else deed(usual, view)}."


def beside_the_expert(gains: Sequence[int], seat: Seat, expert: str, voice: Voice) -> str:
    """`gains` are the seat's net points less the Expert's, hand by hand."""
    ahead, behind = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    if not ahead and not behind:
        return sentence(f"with the same cards, {expert} scored the same in every hand")
    counts = {
        "scored the same in": len(gains) - ahead - behind,
        "did better in": behind,
        "did worse in": ahead,
    }
    did = [f"{words} {counted(count, 'hand')}" for words, count in counts.items() if count]
    return sentence(f"with {voice.whose(seat)} cards, {expert} {listed(did)}")


def in_a_word(action: Action, table: Table) -> str:
    """A move before the first lead, short enough for a narrow column."""
    match action:
        case Call(_, True):
            return "Alone"
        case Call(suit) if table.round == 2 or table.blind:
            return suit.plural.capitalize()
        case Call():
            return "Pick up" if table.bidder is Role.DEALER else "Order"
        case Discard():
            return "Discard"
        case Give():
            return "Give"
        case GoUnder():
            return "Under"
        case Redeal():
            return "Redeal"
        case Defend():
            return "Defend"
    return "Pass"


def net_points(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def as_it_was(scored: Score, mover: str) -> str:
    """The first score is the mover's, who has no name here if it was the reader."""
    own = f"{mover}’s side" if mover else "your side"
    whose = own if scored[0] else "the other side"
    gave = f"{counted(max(scored), 'point')} to {whose}" if any(scored) else "no points"
    return f"As it was really played, this hand gave {gave}."
