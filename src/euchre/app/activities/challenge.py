"""The first try at a challenge's eight hands, whoever began it."""

from collections.abc import Mapping
from typing import Self

from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.storage.tries import OWN, try_key
from euchre.formats.challenges import HANDS, Terms, write_terms
from euchre.formats.fields import Fields
from euchre.referee.game import Game
from euchre.ui.parts import Button, send


class ChallengeTry(Activity):
    key = "challenge"
    name = "the challenge"
    banner = "Challenge"
    listed_as = "Challenge"
    remark = ""
    is_first_try = True

    @classmethod
    def of(cls, terms: Terms) -> Self:
        return cls(Playthrough(Game.start(terms.number, terms.rules), opponents=terms.opponents))

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self | None:
        is_sound = playthrough.opponents and playthrough.game.rules.hands == HANDS
        return cls(playthrough) if is_sound else None

    @classmethod
    def filed_with(cls, game: PastGame) -> Mapping[str, str]:
        """A copy, so that it stays in the standings when the past game has to make way."""
        return {try_key(Terms(game.number, game.rules, game.opponents), OWN): str(game)}

    @property
    def terms(self) -> Terms:
        played = self.playthrough
        return Terms(
            played.game.number, played.game.rules, played.opponents or played.opponents_faced
        )

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        if not self.playthrough.result:
            return usual
        onward = send("challenge", terms=write_terms(self.terms))
        back = usual[0]._replace(look=None)
        return [Button("Send and compare", onward, look="primary"), back, *usual[1:]]
