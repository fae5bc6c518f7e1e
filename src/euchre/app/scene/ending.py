"""The look back at a finished game: how the chances ran, and the decisions that mattered most."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Mark, Playthrough
from euchre.bots.stakes import winning_chance
from euchre.game.actions import Call, Discard, Play
from euchre.game.hand import Hand
from euchre.words.choices import choice_name
from euchre.words.names import US

_MOMENTS = 3


def ending_json(playthrough: Playthrough) -> Json:
    marks = [(hand, mark) for hand, note in enumerate(playthrough.notes) for mark in note.marks]
    marks.sort(key=lambda item: (-item[1].lost, -item[1].kept))
    moments = [
        _moment(playthrough.game.hands[hand], hand, mark)
        for hand, mark in marks[:_MOMENTS]
        if mark.lost or mark.kept
    ]
    return {"winner": playthrough.winner, "chances": _chances(playthrough), "moments": moments}


def _chances(playthrough: Playthrough) -> Json:
    hands = playthrough.game.hands
    chances = [winning_chance(h.table.rules, h.score, h.table.dealer, US) for h in hands]
    # Until the game is over, nothing is certain enough to round to 0 or 100.
    before = [min(max(round(100 * chance), 1), 99) for chance in chances]
    points = [{"label": "Start", "value": before[0], "text": f"At the start: {before[0]}%"}]
    for number, value in enumerate([*before[1:], 100 * (playthrough.winner == US)], start=1):
        ours, theirs = hands[number - 1].score_after
        text = f"After hand {number}, at {ours} to {theirs}: {value}%"
        points.append({"label": str(number), "value": value, "text": text})
    turning = min(before) if playthrough.winner == US else max(before)
    place = before.index(turning)
    when = f"after hand {place}" if place else "at the start"
    word = "lowest" if playthrough.winner == US else "best"
    text = f"Your chance was at its {word} {when}: {turning}%."
    return {"title": "Your chance of winning", "text": text, "max": 100, "points": points}


def _moment(hand: Hand, index: int, mark: Mark) -> Json:
    per_cent = round(max(mark.lost, mark.kept) / 10)
    gain = f"added {f'about {per_cent}%' if per_cent else 'a little'} to your chance of winning"
    if mark.lost:
        text = f"Costly: {_better(hand, mark)} would have {gain}."
    else:
        text = f"Well chosen: it {gain}."
    return {
        "title": f"Hand {index + 1}: you {_deed(hand, mark.move)}",
        "text": text,
        "review": {"source": "game", "hand": index},
        "step": mark.move + 1,
    }


def _better(hand: Hand, mark: Mark) -> str:
    if mark.best is None:
        # An earlier release marked it, and did not keep the better move.
        return "another choice"
    return choice_name(mark.best, hand.rewound(mark.move).view_on_turn, hand.actions[mark.move])


def _deed(hand: Hand, move: int) -> str:
    before = hand.rewound(move).table
    match hand.actions[move]:
        case Call(suit, alone):
            return f"went alone in {suit.plural}" if alone else f"made {suit.plural} trumps"
        case Discard(card) if card:
            return f"discarded the {card.name}"
        case Play(card):
            return f"{'played' if before.trick else 'led'} the {card.name}"
    return f"passed on {before.up.suit.plural}" if before.round == 1 else "passed in round two"
