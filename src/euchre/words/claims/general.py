"""The claims about the score, and those that fit any decision."""

from euchre.coach.claims import Claim, score
from euchre.coach.claims import general as c
from euchre.coach.holding import is_bidding
from euchre.game.cards import suit_of
from euchre.game.outcome import Ending
from euchre.game.seats import team_of
from euchre.words.choices import choice_name
from euchre.words.odds import per_cent
from euchre.words.phrases import listed
from euchre.words.voice import SeatVoice, rank_name, so_many


def of_the_score(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    at, is_playing = _at(v), not is_bidding(v.view)
    match claim:
        case score.PointWins() if is_playing:
            return f"{at}, three tricks win the game, so the march does not matter"
        case score.PointWins():
            return f"{at}, any call that makes wins the game"
        case score.PartnerIsEnough(points):
            enough = "one point" if points == 1 else f"a march with {v.whom(v.partner_seat)}"
            return f"{at}, {enough} wins the game, so going alone only adds risk"
        case score.MarchWins(alone):
            return f"{at}, {'a lone' if alone else 'a'} march wins the game outright"
        case score.EuchreWins():
            return f"{at}, euchring them wins the game"
        case score.PointLoses() if is_playing:
            return f"{at}, their point would end the game, so only a euchre will do"
        case score.PointLoses():
            return f"{at}, any point wins them the game, so a euchre costs no more than their call"
        case score.MarchLoses():
            return f"{at}, their march would end the game, so one trick comes first"
        case score.EuchreLoses():
            return f"{at}, a euchre would give them the game"
        case score.LonerLoses():
            return f"{at}, a lone march would win them the game, and a euchre would not"
        case score.Behind() if is_playing:
            return f"{at}, the chance of a march is worth more than a safe point"
        case score.Behind():
            return f"{at}, the chance of four points is worth more than a likely one"
        case score.Ahead(True):
            return f"{at}, a euchre is cheap, and a call keeps them from a loner"
        case score.Ahead():
            return f"{at}, {v.you} have no need to take a risk"
        case score.PointIsNoUse():
            return f"{at}, one point would still lose the game"
        case score.EuchreWouldHurt():
            return f"{at}, a euchre would put them one point from the game"
        case score.PointIsNearly():
            return f"{at}, a safe point or two leaves the game nearly won"
    return None


def _at(v: SeatVoice) -> str:
    view, team = v.view, team_of(v.view.seat)
    at, hands = f"at {view.score[team]} to {view.score[1 - team]}", view.table.variant.hands
    if not hands:
        return at
    number = view.hands_played + 1
    return f"{at} in {'the last hand' if number == hands else f'hand {number} of {hands}'}"


def of_any_decision(claim: Claim, v: SeatVoice) -> str | None:  # noqa: C901
    table = v.table
    is_making = table.contract is None or table.made.makers == team_of(v.view.seat)
    match claim:
        case c.OnlyCard() if len(v.view.held) == 1:
            return f"it is {v.your} last card"
        case c.OnlyCard(card):
            is_trump = suit_of(card, table.made.trump) is table.made.trump
            noun = "trump" if is_trump else card.suit.singular
            return f"{v.you} must follow suit, and it is {v.your} only {noun}"
        case c.Equals(cards):
            names = listed(rank_name(card, table.made.trump) for card in cards)
            return f"{v.your} {names} are equals here: no card that matters lies between them"
        case c.Settled(Ending.EUCHRE):
            return "the euchre is certain, whichever card goes"
        case c.Settled(Ending.MADE):
            scorer = f"{v.your} side gets" if is_making else "they get"
            return f"{scorer} one point, whichever card goes"
        case c.Settled():
            return "the march is certain, whichever card goes"
        case c.GameSettled(won):
            whatever = "whatever this hand brings" if is_bidding(v.view) else "whichever card goes"
            return f"the game is {'won' if won else 'lost'}, {whatever}"
        case c.AsGood(advised):
            return f"it is just as good as {choice_name(advised, v.view)}"
        case c.LittleInIt(rival):
            return f"there is little between this and {choice_name(rival, v.view)}"
        case c.ByTheOdds(rival, column, ours, theirs):
            aims = (
                ("makes it", "takes all five") if is_making else ("euchres them", "stops the march")
            )
            other = f"{_in_words(theirs)} for {choice_name(rival, v.view)}"
            figures = f"{_in_words(ours)} of the time, against {other}"
            return f"by the odds, this {(*aims, 'wins the game')[column]} {figures}"
    return None


def _in_words(chance: float) -> str:
    return per_cent(chance).replace(">", "over ").replace("<", "under ")


def times(tenths: int) -> str:
    """How often, as a player would say it."""
    named = {0: "hardly ever", 5: "about half the time", 10: "almost always"}
    return named.get(tenths) or f"about {so_many(tenths, 'time')} in ten"
