"""One hand played again, for practice."""

from euchre.app.model.activity import Activity


class Replay(Activity):
    key = "replay"
    name = "the practice deal"
    banner = "Practice deal"
    is_single = True
