"""How a hand, or the game, came out."""

from euchre.game.cards import Rank
from euchre.game.hand import Hand
from euchre.game.outcome import Ending, Result
from euchre.game.seats import Score
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.words.phrases import capitalised, counted, sentence
from euchre.words.rules import redeal_name
from euchre.words.voice import Voice

# For the reader's team, for the other, and where there is no reader.
_TITLES = {
    Ending.MADE: ("You made it!", "They made it.", "Made it!"),
    Ending.MARCH: ("A march!", "A march for them.", "A march!"),
    Ending.LONE_MARCH: ("A lone sweep!", "A lone sweep for them.", "A lone sweep!"),
    Ending.EUCHRE: ("You euchred them!", "Euchred!", "Euchred!"),
}
_LONE_EUCHRE = ("A lone euchre!", "A lone euchre for them.", "A lone euchre!")


def hand_title(hand: Hand, v: Voice) -> str:
    table = hand.table
    ending, team = table.ended.ending, table.ended.scorer
    if team is None:
        return (
            f"{redeal_name(hand.view_on_turn.held)}." if ending is Ending.REDEAL else "Thrown in."
        )
    is_lone_euchre = ending is Ending.EUCHRE and table.made.lone_defender is not None
    return (_LONE_EUCHRE if is_lone_euchre else _TITLES[ending])[
        -1 if v.reader is None else v.teams.index(team)
    ]


def hand_text(hand: Hand, v: Voice) -> str:
    table = hand.table
    ending, team, scored, tricks = table.ended
    if ending is Ending.REDEAL:
        shows, deals = v.does(table.turn, "show"), v.does(table.dealer, "deal")
        has_ace = any(card.rank is Rank.ACE for card in hand.view_on_turn.held)
        cards = "one ace and no face card" if has_ace else "only nines and tens"
        return sentence(f"{shows} {cards}, so {deals} again")
    if team is None:
        return "Everyone passed twice, so nobody scores."
    contract = table.made
    who = f"{v.name(contract.maker)} went alone and" if contract.alone else v.team(contract.makers)
    if contract.lone_defender is not None:
        who = f"Alone against {v.whom(contract.lone_defender)}, {v.name(contract.maker)}"
    points = counted(scored, "point")
    if ending is not Ending.EUCHRE:
        took = "every trick" if tricks == HAND_SIZE else counted(tricks, "trick")
        return sentence(f"{who} took {took}, for {points}")
    took = counted(tricks, "trick") if tricks else "no tricks"
    if tricks >= TRICKS_TO_MAKE:
        took += " but needed all five"
    gainers = "your team gets" if v.is_readers(team) else f"{v.team(team)} get"
    return sentence(f"{who} took {took}, so {gainers} {points}")


def game_title(result: Result, v: Voice) -> str:
    if result.winner is None:
        return "A draw"
    return (
        "You win!" if v.is_readers(result.winner) else capitalised(f"{v.team(result.winner)} win")
    )


def game_line(result: Result, score: Score, v: Voice) -> str:
    if result.winner is None:
        return f"The game is a draw, at {max(score)} each."
    return sentence(f"{v.team(result.winner)} win the game, {max(score)} to {min(score)}")


def final_score(score: Score) -> str:
    """From the side of the team that it gives first."""
    ours, theirs = score
    return f"{'Won' if ours > theirs else 'Lost' if ours < theirs else 'Drew'} {ours} to {theirs}"
