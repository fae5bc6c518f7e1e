"""A game opened by its number."""

from euchre.app.model.activity import Activity


class SharedGame(Activity):
    key = "numbered"
    name = "the shared game"
    banner = "Practice: a shared game"
    follows_settings = True
