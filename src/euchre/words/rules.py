"""The name of each house rule and set of rules, with a line that says what it does."""

from typing import NamedTuple

from euchre.game.cards import LOW_RANKS, Cards, Rank
from euchre.game.rules import NEEDS, RULE_SETS, SWITCHES, Rules
from euchre.words.phrases import listed


class Wording(NamedTuple):
    name: str
    line: str


RULES = {
    "target": Wording("Points to win", "The first team to reach this score wins the game."),
    "stick_the_dealer": Wording(
        "Stick the dealer",
        "The dealer may not pass in round two. With this off, eight passes throw the hand in.",
    ),
    "canadian_loner": Wording(
        "Canadian loner", "The dealer’s partner who orders it up must go alone."
    ),
    "left_of_loner_leads": Wording(
        "Left of the loner leads",
        "Against a lone hand, the player on the maker’s left leads the first trick.",
    ),
    "keep_up_card": Wording(
        "Dealer keeps the card", "The dealer may not discard the card just picked up."
    ),
    "must_hold_trump": Wording(
        "Must hold a trump",
        "To call a suit you must already hold a card printed in it, unless you are stuck.",
    ),
    "defend_alone": Wording(
        "Defend alone",
        "Against a lone hand, a defender may play alone too. A euchre then scores 4.",
    ),
    "euchred_loner_scores_four": Wording(
        "Four for euchring a loner", "Any euchre of a lone hand scores 4 instead of 2."
    ),
    "farmers_hand": Wording(
        "Farmer’s hand", "Dealt only nines and tens, you may show them and claim a new deal."
    ),
    "go_under": Wording(
        "Going under",
        "Dealt three nines or three tens, you may swap them for the three cards under the "
        "turned-up one.",
    ),
    "partners_best": Wording(
        "Partner’s best", "When you go alone, your partner hands you one card, and you discard one."
    ),
    "benny": Wording(
        "The Benny",
        "A joker is the highest trump. If it is turned up, the dealer names trumps before looking.",
    ),
    "no_trump": Wording(
        "No trumps",
        "In round two you may call no trumps: no bowers, and the top card of the suit led wins.",
    ),
    "loner_takes_five": Wording(
        "Loner must take five", "Going alone, three or four tricks is a euchre, for 2 points."
    ),
    "ace_no_face": Wording(
        "Ace no face",
        "Dealt one ace and only nines and tens, you may show them and claim a new deal.",
    ),
    "mixed_under": Wording(
        "Mixed nines and tens", "Any three of your nines and tens may go under. You choose which."
    ),
    "hands": Wording(
        "Eight hands",
        "The game is twice round the table, with no target. More points win, and level is a draw.",
    ),
}
GROUPS = {
    "The deal": ("benny", "farmers_hand", "ace_no_face", "go_under", "mixed_under"),
    "Calling": ("stick_the_dealer", "no_trump", "must_hold_trump", "keep_up_card"),
    "Going alone": (
        "canadian_loner",
        "left_of_loner_leads",
        "partners_best",
        "loner_takes_five",
        "defend_alone",
        "euchred_loner_scores_four",
    ),
    "The end of the game": ("target", "hands"),
}
SETS = {
    "standard": Wording("Standard", "To 10 points, with stick the dealer."),
    "canadian": Wording("Canadian", "If you order up your partner, you must go alone."),
    "british": Wording("British", "To 11, with the Benny and defending alone. Nobody is stuck."),
    "league_night": Wording("League night", "Eight hands, and more points win."),
}


def set_name(rules: Rules) -> str | None:
    """The name of the set that these rules are, if they are one."""
    return next((SETS[key].name for key, known in RULE_SETS.items() if known == rules), None)


def redeal_name(shown: Cards) -> str:
    """The rule by which these cards claimed a new deal."""
    has_ace = [card.rank for card in shown if card.rank not in LOW_RANKS] == [Rank.ACE]
    return RULES["ace_no_face" if has_ace else "farmers_hand"].name


def rules_line(rules: Rules) -> str:
    """How long the game is, and every rule that is on."""
    in_force = (k for k in SWITCHES if getattr(rules, k) and getattr(rules, NEEDS.get(k, k)))
    switched_on = [f"“{RULES[key].name}”" for key in in_force]
    length = f"{rules.hands} hands long" if rules.hands else f"to {rules.target} points"
    if not (rules.hands or rules.target):
        length = "of no set length"
    return f"The game is {length}{f', with {listed(switched_on)}' if switched_on else ''}."
