"""Two to four people at one device, who each see their own cards in turn."""

from euchre.app.model.activity import Activity, Response
from euchre.app.model.profile import Profile
from euchre.game.actions import Action
from euchre.ui.cards import has_laid_down
from euchre.ui.parts import Button, send


class SharedDevice(Activity):
    key = "together"
    name = "the game together"
    banner = listed_as = "Playing together"
    remark = "It was played together on this device, and is not counted in Stats."
    # A card that played itself would tell the others that there was no choice.
    uses_aids = is_compared = False

    def moved(self, action: Action, profile: Profile) -> Response:
        """The hand is covered unless no other person can be next, which all can see."""
        playthrough = self.playthrough
        table, seat = playthrough.after(action).table, playthrough.eyes
        others = (each for each in playthrough.people if each != seat)
        stays = table.turn == seat or all(has_laid_down(table, each) for each in others)
        return Response(self if stays else self.at(playthrough.covered()))

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        if not self.playthrough.result:
            return usual
        again = Button("Play again", send("deal_together"), look="primary")
        return [again, usual[0]._replace(look=None), *usual[1:]]
