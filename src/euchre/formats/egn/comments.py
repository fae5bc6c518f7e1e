"""The remarks that a file makes on the moves of a deal."""

from collections.abc import Iterator

from euchre.formats.egn.fields import Fields, whole_number
from euchre.formats.egn.written_deal import WrittenDeal
from euchre.formats.text import plain_text
from euchre.game.actions import GoUnder
from euchre.game.record import Comment
from euchre.game.table import Table

_MAX_COMMENTS = 100
_MAX_COMMENT_LENGTH = 1024
_LABELS = {
    "[??]": "Blunder",
    "[?]": "Mistake",
    "[?!]": "Dubious",
    "[!?]": "Interesting",
    "[!]": "Great play",
    "[!!]": "Brilliant",
}


def comments(deal: WrittenDeal, table: Table) -> tuple[Comment, ...]:
    """The file's remarks, each on its move, or on the nearest one that is on record."""
    first_card = len(table.moves) - len(table.played)
    on_calls = _remarks(deal.bidding, "callannotations", "callsannotations")
    on_cards = _remarks(deal.play, "playannotations", "tricksannotations")
    # Going under is a move, but it is not one of the file's calls.
    bids = [move for move in range(first_card) if not isinstance(table.moves[move].action, GoUnder)]
    bids = bids[:1] * deal.blind_passes + bids
    placed = [(bids[min(n, len(bids) - 1)], text) for n, text in on_calls if bids and n >= 0]
    placed += [(min(first_card + index, len(table.moves) - 1), text) for index, text in on_cards]
    placed.sort(key=lambda remark: remark[0])
    return tuple(Comment(move, text) for move, text in placed[:_MAX_COMMENTS] if move >= 0)


def _remarks(phase: Fields, key: str, older_key: str) -> Iterator[tuple[int, str]]:
    annotations = phase.get(key, phase.get(older_key))
    if not isinstance(annotations, dict):
        return
    for place, remarks in annotations.items():
        index = whole_number(place)
        for remark in remarks[:_MAX_COMMENTS] if isinstance(remarks, list) else [remarks]:
            text = plain_text(remark, _MAX_COMMENT_LENGTH)
            if text and index is not None:
                yield index, _with_label_in_words(text)


def _with_label_in_words(text: str) -> str:
    label, bracket, rest = text.partition("]")
    word = _LABELS.get(label + bracket)
    return f"{word}. {rest.strip()}".strip() if word else text
