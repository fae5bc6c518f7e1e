"""The player's own game: the only one that is counted as won or lost."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from euchre.app.model.activity import Activity
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import AnyProfile, Profile
from euchre.formats.fields import Fields
from euchre.game.seats import team_of
from euchre.ui.parts import Parts, Text


@dataclass(frozen=True)
class OwnGame(Activity):
    hands_counted: int = 0
    result_counted: bool = False
    """With `hands_counted`, how far the statistics have got. A rewind never lowers either."""

    key = "counted"
    name = "your game"
    listed_as = remark = ""
    is_first_try = follows_settings = True

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self:
        """Where the save no longer says how far it was counted, it was: nothing counts twice."""
        hands = max(fields.count("hands_counted"), len(playthrough.scored_hands))
        return cls(playthrough, hands, fields.flag("result_counted") or bool(playthrough.result))

    def saved(self) -> Mapping[str, object]:
        return {"hands_counted": self.hands_counted, "result_counted": self.result_counted}

    def counted(self, profile: AnyProfile) -> tuple[Self, AnyProfile]:
        if self.result_counted:
            return self, profile
        playthrough, statistics = self.playthrough, profile.statistics
        due = playthrough.scored_hands[self.hands_counted :]
        for hand in due:
            statistics = statistics.with_hand(hand, playthrough.eyes)
        if is_over := bool(playthrough.result):
            statistics = statistics.with_result(playthrough)
        game = replace(self, hands_counted=self.hands_counted + len(due), result_counted=is_over)
        return game, replace(profile, statistics=statistics)

    @property
    def can_restart(self) -> bool:
        return super().can_restart and not self.result_counted

    def result_parts(self, profile: Profile) -> Parts:
        streak, longest = profile.statistics.streak, profile.statistics.longest_streak
        if not streak or self.playthrough.winner != team_of(self.playthrough.eyes):
            return []
        run = f"{streak:,} wins in a row{', your best' if streak == longest else ''}."
        return [Text(run if streak > 1 else "That starts a streak.", "lead")]
