"""The look back at a finished game: how the chances ran, and the decisions that mattered most."""

from euchre.app.match import Mark, Match
from euchre.app.words import US, Json
from euchre.bots.stakes import winning_chance
from euchre.game.actions import Call, Discard, Play
from euchre.game.hand import Hand

_MOMENTS = 3


def ending_json(match: Match) -> Json:
    marks = [(hand, mark) for hand, note in enumerate(match.notes) for mark in note.marks]
    marks.sort(key=lambda item: -max(item[1].lost, item[1].kept))
    moments = [
        _moment(match.game.hands[hand], hand, mark)
        for hand, mark in marks[:_MOMENTS]
        if mark.lost or mark.kept
    ]
    return {"winner": match.winner, "chances": _chances(match), "moments": moments}


def _chances(match: Match) -> Json:
    hands = match.game.hands
    chances = [winning_chance(h.table.rules, h.score, h.table.dealer, US) for h in hands]
    # Until the game is over, nothing is certain enough to round to 0 or 100.
    before = [min(max(round(100 * chance), 1), 99) for chance in chances]
    points = [{"label": "Start", "value": before[0], "text": f"At the start: {before[0]}%"}]
    for number, value in enumerate([*before[1:], 100 * (match.winner == US)], start=1):
        ours, theirs = hands[number - 1].score_after
        text = f"After hand {number}, at {ours} to {theirs}: {value}%"
        points.append({"label": str(number), "value": value, "text": text})
    turning = min(before) if match.winner == US else max(before)
    place = before.index(turning)
    when = f"after hand {place}" if place else "at the start"
    word = "lowest" if match.winner == US else "best"
    text = f"Your chance was at its {word} {when}: {turning}%."
    return {"title": "Your chance of winning", "text": text, "max": 100, "points": points}


def _moment(hand: Hand, index: int, mark: Mark) -> Json:
    thousandths = max(mark.lost, mark.kept)
    amount = f"about {round(thousandths / 10)} in 100" if thousandths >= 10 else "a little"
    if mark.lost:
        text = f"Costly: it took {amount} off your chance of winning."
    else:
        text = f"Well chosen: it added {amount} to your chance, over the next best choice."
    return {
        "title": f"Hand {index + 1}: you {_deed(hand, mark.move)}",
        "text": text,
        "review": {"source": "game", "hand": index},
        "step": mark.move + 1,
    }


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
