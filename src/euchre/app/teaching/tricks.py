"""The tricks so far, small enough to stay on the table while a drill is answered."""

from euchre.app.model.seating import Seating
from euchre.game import table as game
from euchre.game.cards import SUITS
from euchre.ui.parts import Row, Span, Table

_WON = (Span("", icon="tick"), Span("won", "unseen"))


def tricks_table(table: game.Table, seating: Seating) -> Table:
    """A column for each seat that is playing. The first has the suit that was led."""
    seats = [seat for seat in seating.clockwise if seat in table.playing]

    def row(trick: game.Trick) -> Row:
        led, best = table.ranking.suit_of(trick[0].card), table.winning(trick)
        cells = {
            it.seat: [Span(it.card.title, "unseen", card=str(it.card)), *_WON * (it == best)]
            for it in trick
        }
        pip = Span("", suit=led if led in SUITS else None)
        return Row([[pip, Span(led.plural, "unseen")], *(cells[seat] for seat in seats)])

    columns = ["Led", *(seating.names[seat] for seat in seats)]
    return Table("The tricks so far", columns, list(map(row, table.tricks)), "tricks")
