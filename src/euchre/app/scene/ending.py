"""The look back at a finished game: how the chances ran, and the decisions that mattered most."""

from euchre.app.json_data import Json
from euchre.app.playthrough import Mark, Playthrough
from euchre.app.scene.chances import chances_json
from euchre.game.actions import Call, Discard, Play
from euchre.game.hand import Hand
from euchre.words.choices import choice_name

_MOMENTS = 3


def ending_json(playthrough: Playthrough) -> Json:
    marks = [(hand, mark) for hand, note in enumerate(playthrough.notes) for mark in note.marks]
    marks.sort(key=lambda item: (-item[1].lost, -item[1].kept))
    moments = [
        _moment(playthrough.game.hands[hand], hand, mark)
        for hand, mark in marks[:_MOMENTS]
        if mark.lost or mark.kept
    ]
    return {"winner": playthrough.winner, "chances": chances_json(playthrough), "moments": moments}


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
