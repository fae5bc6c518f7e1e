"""The pupils of `lab.skill check`, in a few games."""

from euchre.app.teaching.habits import Leaning, Topic, habits_in
from euchre.app.teaching.skill import yardstick
from euchre.bots.levels import Level
from euchre.game.seats import Role
from euchre.lab import pupils


def test_each_pupil_is_told_its_own_leaning_and_no_other():
    game, judged = pupils.sitting("test", Level.EXPERT)

    def told(pupil, games, role=None):
        played = [pupils.costly_bids(str(number), game, pupil, role) for number in range(games)]
        return [habit.topic for habit in habits_in(played, yardstick().shares)]

    assert {each.cost for each in judged} == {0}
    assert told(pupils.over_caller, 8) == [Topic(Leaning.BOLD)]
    assert told(pupils.timid, 40, Role.SECOND_SEAT) == [Topic(Leaning.TIMID, Role.SECOND_SEAT)]
