"""Taking a lesson or a drill without a browser."""

from euchre.app.table.choices import command_for
from euchre.app.teaching.basics import BASICS
from euchre.app.teaching.course import place_of
from euchre.coach.inquiry import advised, appraised
from support.saves import words_of


def note_of(player):
    return " ".join(words_of(player.scene["note"]))


def view_of(player):
    return player.state.playthrough.view


def move(player, action):
    reply = player.send(**command_for(action))
    assert not reply["error"]
    return reply


def best(view):
    return advised(view)


def worst(view):
    return appraised(view)[-1].action


def take_basics(player, shown):
    """Each step as it is asked, missed and then answered, until the hand begins."""
    while shown.screen:
        winner = str(BASICS[player.state.activity.basic].winner)
        faces = {face["id"] == winner: face for face in shown.all("Face")}
        missed = shown.press(faces[False])
        answered = missed.press(faces[True])
        yield shown, missed, answered
        shown = answered.press(answered["foot"]["buttons"][0])


def take_lesson(player, pick=lambda allowed: allowed[0]):
    """To the lesson's last screen, which it gives, with each move picked among the right ones."""
    while True:
        playthrough = player.state.playthrough
        if playthrough.players_turn:
            allowed = place_of(playthrough.hand).allowed
            reply = move(player, pick(allowed) if allowed else best(view_of(player)))
        else:
            reply = player.step()
        if reply["screen"]:
            return reply


def take_round(player, pick=best):
    """The View of each of its problems, and the reply that has its result."""
    views = []
    while True:
        views.append(view_of(player))
        move(player, pick(views[-1]))
        if (reply := player.step())["screen"]:
            return views, reply
