"""What is being played. Each kind answers for itself, so that nobody asks which kind it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from euchre.app.model.learning import Learning
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import AnyProfile, Profile
from euchre.formats.fields import Fields
from euchre.game.actions import Action
from euchre.game.rules import Rules
from euchre.game.view import View
from euchre.ui.dialogs import Question
from euchre.ui.notes import Note
from euchre.ui.parts import Button, Parts, Screen
from euchre.ui.reply import GameEvent


@dataclass(frozen=True)
class Activity:
    """The defaults are those of a whole game that is played for practice."""

    playthrough: Playthrough
    origin: Screen | None = field(default=None, compare=False, kw_only=True)
    """The screen to go back to when it is left. It is not saved."""

    key: ClassVar[str]
    """What the registry, the save and history know it by."""
    name: ClassVar[str]
    """For the middle of a sentence: "Back to today’s deal"."""
    listed_as: ClassVar[str] = "Practice"
    """In Past games."""
    remark: ClassVar[str] = "It is practice, and is not counted in Stats."
    is_single: ClassVar[bool] = False
    is_first_try: ClassVar[bool] = False
    """Its cards cannot have been seen before, so it tells of the player's skill."""
    is_guided: ClassVar[bool] = False
    """It has its own say about each move, and may halt the hand."""
    uses_aids: ClassVar[bool] = True
    """Whether cards may play themselves, and the coach may stop play, as Settings says."""
    is_compared: ClassVar[bool] = True
    """Whether the Expert plays its deals again from the player's seat."""
    follows_settings: ClassVar[bool] = False
    """A change of rules starts it again, until it has got going."""

    def at(self, playthrough: Playthrough) -> Self:
        return replace(self, playthrough=playthrough)

    # In the save and in history

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self | None:
        """From what `saved` gave. None if it cannot go on from there."""
        return cls(playthrough)

    def saved(self) -> Mapping[str, object]:
        return {}

    def counted(self, profile: AnyProfile) -> tuple[Self, AnyProfile]:
        """With whatever it has just finished put down to the player."""
        return self, profile

    @classmethod
    def filed_with(cls, game: PastGame) -> Mapping[str, str]:
        """Further keys for history to keep, beside a finished game of this kind."""
        return {}

    # Starting and leaving

    @property
    def title(self) -> str:
        """Tells it from a new one of its kind, in the middle of a sentence."""
        return self.name

    @property
    def can_restart(self) -> bool:
        """Whether nothing would be lost: no move of the player's, and no point."""
        return not (self.playthrough.begun or any(self.playthrough.game.score))

    def restarted(self, rules: Rules) -> Self:
        return self.at(Playthrough(self.playthrough.game.restarted(rules)))

    @property
    def is_under_way(self) -> bool:
        """Whether it waits when it is left."""
        return not (self.is_single or self.playthrough.result or self.can_restart)

    @property
    def before_leaving(self) -> Question | None:
        return None

    # At the table

    @property
    def banner(self) -> str | None:
        """Says what this is."""
        return None

    @property
    def can_take_back(self) -> bool:
        return self.playthrough.last_decision is not None

    def taken_back(self) -> Self:
        return self.at(self.playthrough.taken_back())

    def moved(self, action: Action, profile: Profile) -> "Response":
        """What it makes of a move that the rules allow."""
        return Response(self)

    def hint(self, profile: Profile) -> "Response | None":
        """None leaves it to the coach."""
        return None

    @property
    def answered(self) -> tuple[View, Action] | None:
        """A decision that has been made, where the odds are of that one."""
        return None

    def note(self, profile: Profile) -> Note | None:
        """What it has to say about the position."""
        return None

    def cue(self, profile: Profile) -> str | None:
        """What to read out when the table has changed, in place of the usual prompt."""
        return None

    @property
    def scripted(self) -> Action | None:
        """The next move of a computer player, where that is laid down."""
        return None

    @property
    def is_narrating(self) -> bool:
        """Whether there is a sentence to read while the others move."""
        return False

    def result_parts(self, profile: Profile) -> Parts:
        """What it adds to a result."""
        return ()

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        return usual

    # While the page is idle

    @property
    def has_work(self) -> bool:
        return False

    def worked(self) -> Self:
        """After one short step."""
        return self


class Response(NamedTuple):
    activity: Activity
    is_made: bool = True
    """Whether the move that it answers is to be made."""
    note: Note | None = None
    events: tuple[GameEvent, ...] = ()
    learning: Learning | None = None


Kinds = Callable[[str], type[Activity]]
"""The registry: the activity that has a key. Raises MalformedError if none has."""
