"""The ideas that good players name to each other. A value is a key that saves may keep."""

from enum import StrEnum, auto


class Area(StrEnum):
    CALLING = auto()
    ALONE = auto()
    SCORE = auto()
    LEADING = auto()
    FOLLOWING = auto()
    AGAINST_A_LONER = auto()
    READING = auto()
    HOUSE_RULES = auto()


class Idea(StrEnum):
    COUNT_YOUR_TRICKS = auto()
    WHO_GETS_THE_CARD = auto()
    THIRD_SEAT = auto()
    LEAVE_IT_TO_PARTNER = auto()
    SHORT_SUITS = auto()
    NEXT = auto()
    REVERSE_NEXT = auto()
    WAIT_FOR_NEXT = auto()
    PASS_TO_EUCHRE = auto()
    CALL_IN_DEFENCE = auto()
    STICK_THE_DEALER = auto()
    BEST_SUIT = auto()

    LITTLE_TO_LOSE = auto()
    TAKE_PARTNER = auto()
    LONERS_DISCARD = auto()
    LOSER_LAST = auto()

    DONATE = auto()
    STOPPER = auto()
    THEY_NEED_TWO = auto()
    ENOUGH_IS_ENOUGH = auto()
    FAR_BEHIND = auto()
    FAR_AHEAD = auto()
    PLAY_TO_THE_SCORE = auto()

    DRAW_TRUMPS = auto()
    TRUMP_TO_PARTNER = auto()
    SAVE_TRUMPS = auto()
    CASH_A_WINNER = auto()
    LEAD_ON_DEFENCE = auto()
    LEAD_TO_A_VOID = auto()
    THROUGH_THE_MAKER = auto()
    LEAD_A_SINGLETON = auto()
    SAFE_EXIT = auto()

    SECOND_HAND_LOW = auto()
    THIRD_HAND_HIGH = auto()
    LEAVE_PARTNERS_WINNER = auto()
    TAKE_THE_TRICK = auto()
    TRUMP_HIGH = "ruff_high"
    HOLD_UP = auto()
    KNOWN_CARD = auto()
    MAKE_A_VOID = auto()
    KEEP_A_GUARD = auto()
    KEEP_WINNERS = auto()
    THIRD_TRICK = auto()

    ONE_TRICK_IS_ENOUGH = auto()
    ONE_ACE = auto()
    TWO_ACES = auto()
    WHICH_TO_KEEP = auto()

    READ_THE_PASSES = auto()
    COUNT_THE_CARDS = auto()

    DEFEND_ALONE = auto()
    FRESH_CARDS = auto()
    GIVE_YOUR_BEST = auto()
    MUST_TAKE_FIVE = auto()
    NO_TRUMPS = auto()
    STOPPERS = auto()
    LONG_SUIT = auto()
    WHO_HAS_THE_LEAD = auto()

    @property
    def area(self) -> Area:
        return _AREA_OF[self]


_FIRST_IDEAS = {
    Idea.COUNT_YOUR_TRICKS: Area.CALLING,
    Idea.LITTLE_TO_LOSE: Area.ALONE,
    Idea.DONATE: Area.SCORE,
    Idea.DRAW_TRUMPS: Area.LEADING,
    Idea.SECOND_HAND_LOW: Area.FOLLOWING,
    Idea.ONE_TRICK_IS_ENOUGH: Area.AGAINST_A_LONER,
    Idea.READ_THE_PASSES: Area.READING,
    Idea.DEFEND_ALONE: Area.HOUSE_RULES,
}


def _areas() -> dict[Idea, Area]:
    """Each area runs from its first idea to the next area's."""
    area = Area.CALLING
    return {idea: (area := _FIRST_IDEAS.get(idea, area)) for idea in Idea}


_AREA_OF = _areas()
