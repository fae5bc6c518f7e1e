"""Giving the computer players their chance to speak, once the table has changed."""

from dataclasses import replace

from euchre.app.session import Answer
from euchre.app.table.talk import has_talk, quoted_talk
from euchre.game.seats import SEATS
from euchre.ui.reply import GameEvent
from euchre.words.talk.chooser import chatted
from euchre.words.talk.moment import Moment


def with_talk(answer: Answer) -> Answer:
    before, playthrough = answer.session.state, answer.session.state.playthrough
    # Nobody speaks of a result until it is shown.
    if not has_talk(before) or (playthrough.hand.over and not playthrough.scored):
        return answer
    # A take-back or a return brings nothing new to speak of.
    is_news = all(event["type"] != "jump" for event in answer.events)
    computers = [seat for seat in SEATS if is_news and seat not in playthrough.people]
    state = replace(before, talk=chatted(before.talk, Moment.of(playthrough.game.hands), computers))
    said = quoted_talk(state) if state.talk != before.talk else None
    heard = (GameEvent(type="talk", say=said, aloud=bool(playthrough.result)),) if said else ()
    return answer._replace(session=answer.session.at(state), events=(*answer.events, *heard))
