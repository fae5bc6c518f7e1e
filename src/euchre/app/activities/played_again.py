"""A past game's cards, rules and opponents once more."""

from euchre.app.model.activity import Activity


class PlayedAgain(Activity):
    key = "again"
    name = "the past game"
    banner = "Practice: a past game"

    @property
    def title(self) -> str:
        return "the past game that you were playing again"
