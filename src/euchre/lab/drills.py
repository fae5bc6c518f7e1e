"""`python -m euchre.lab.drills`: finds the problems that the drills keep in reserve."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from euchre.app.teaching.problems import RESERVE, Problem, played_on, reserve_line
from euchre.app.teaching.topics import TOPICS, Topic
from euchre.coach.ideas import Area

_MOST_ALIKE = 12
"""Of one topic, kind of answer and hardness."""
_FEWEST_OF_A_KIND = 8
_MOVES = 2_500
_MOVES_FOR_RARE = 12_000
_RARE = (Area.SCORE, Area.AGAINST_A_LONER, Area.LEADING, Area.HOUSE_RULES)


def problems_on(topic: Topic) -> Iterator[Problem]:
    """A kind too rare to fill a round without repeating itself is left out."""
    found: dict[tuple[str, int], list[Problem]] = defaultdict(list)
    hand = None
    for move in range(_MOVES_FOR_RARE if topic in _RARE else _MOVES):
        hand, problem = played_on(topic, hand, f"reserve/{topic}/{move}")
        if problem:
            found[problem.kind, problem.hardness].append(problem)
    kept = [problem for key in sorted(found) for problem in found[key][:_MOST_ALIKE]]
    kinds = Counter(problem.kind for problem in kept)
    print(f"{topic}: {', '.join(f'{count} {kind}' for kind, count in kinds.items())}", flush=True)
    return (problem for problem in kept if kinds[problem.kind] >= _FEWEST_OF_A_KIND)


def main() -> None:
    lines = [reserve_line(topic, problem) for topic in TOPICS for problem in problems_on(topic)]
    RESERVE.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
