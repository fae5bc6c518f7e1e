"""The format's house rules, set beside ours."""

from dataclasses import dataclass

from euchre.formats.egn.fields import Fields, folded, whole_number, yes_or_no
from euchre.game.errors import MalformedError, quoted
from euchre.game.outcome import Ending
from euchre.game.rules import HAND_LIMITS, STANDARD, Rules
from euchre.game.seats import team_of
from euchre.game.table import Table, winning
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE, Scoring, variant_of

# The format has no key for these, so they travel in the description.
_SENTENCES = {
    "keep_up_card": "House rule: the dealer may not discard the card just picked up.",
    "must_hold_trump": "House rule: a caller must already hold a card printed in that suit.",
    "loner_takes_five": "House rule: a lone maker who takes three or four tricks is euchred.",
    "ace_no_face": "House rule: one ace with only nines and tens may claim a new deal.",
    "mixed_under": "House rule: any three nines and tens may go under.",
}
_LEADS = {"leftofdealer": False, "leftofloner": True}
# The format's names for the rules that it writes only when they are on.
_SWITCHES = {
    "defend_alone": "defend_alone",
    "farmers_hand": "farmers",
    "go_under": "go_under",
    "partners_best": "partners_best",
    "benny": "joker",
    "no_trump": "allow_no_trump",
}
_DEARER_EUCHRE = variant_of(Rules(euchred_loner_scores_four=True)).scoring.loner_euchred


def spell_ruleset(rules: Rules) -> dict[str, object]:
    length = {"num_deals": rules.hands} if rules.hands else {"winning_score": rules.target}
    dearer = {"loner_euchred_score": _DEARER_EUCHRE} if rules.euchred_loner_scores_four else {}
    return {
        "std": rules.stick_the_dealer,
        **length,
        "canadian": rules.canadian_loner,
        "loner_lead": "LEFT_OF_LONER" if rules.left_of_loner_leads else "LEFT_OF_DEALER",
        **dearer,
        **{key: True for rule, key in _SWITCHES.items() if getattr(rules, rule)},
    }


def described_rules(rules: Rules) -> list[str]:
    """A sentence for each rule in force that the format lacks."""
    return [sentence for rule, sentence in _SENTENCES.items() if getattr(rules, rule)]


@dataclass(frozen=True, slots=True)
class Ruleset:
    """A file's rules: ours, and those that we lack. One of those matters only where it bites."""

    rules: Rules
    hand_limit: int
    other_game: str | None
    """What makes every hand another game than ours."""
    lone_march: int
    lone_euchre: int
    fast_break: bool
    tokens: bool

    @classmethod
    def read(cls, fields: Fields, description: str) -> "Ruleset":
        hand_limit = _number(fields, "num_deals", 0)
        target = _number(fields, "winning_score", 0 if hand_limit else STANDARD.target)
        hands = hand_limit if hand_limit in HAND_LIMITS and not target else 0
        lone_euchre = _number(fields, "loner_euchred_score", Scoring().loner_euchred)
        rules = Rules(
            target=STANDARD.target if hands else target,
            stick_the_dealer=_switch(fields, "std", default=True),
            canadian_loner=_switch(fields, "canadian"),
            left_of_loner_leads=_left_of_loner_leads(fields),
            euchred_loner_scores_four=lone_euchre == _DEARER_EUCHRE,
            **{rule: _switch(fields, key) for rule, key in _SWITCHES.items()},
            **{rule: said.lower() in description.lower() for rule, said in _SENTENCES.items()},
            hands=hands,
        )
        return cls(
            rules,
            hand_limit,
            _other_game(fields),
            lone_march=_number(fields, "loner_march_score", Scoring().lone_march),
            lone_euchre=lone_euchre,
            fast_break=_switch(fields, "fast_break"),
            tokens=_switch(fields, "four_trick_tokens"),
        )

    def other_scoring(self, table: Table) -> str | None:
        """The rule, if any, by which this hand scores otherwise than it would here."""
        if table.outcome is None or table.contract is None:
            return None
        ending, _, points, tricks = table.outcome
        makers, alone = table.contract.makers, table.contract.alone
        won = [team_of(winning(trick, table.made.trump).seat) == makers for trick in table.tricks]
        if ending is Ending.LONE_MARCH and self.lone_march != points:
            return f"{self.lone_march} points for a lone march (loner_march_score)"
        against_two = alone and table.contract.lone_defender is None
        if against_two and tricks < TRICKS_TO_MAKE and self.lone_euchre != points:
            return f"{self.lone_euchre} points for euchring a loner (loner_euchred_score)"
        if self.fast_break and won == [False, False, True, True, True]:
            return "no points after losing the first two tricks (fast_break)"
        if self.tokens and not alone and tricks == HAND_SIZE - 1:
            return "a token for four tricks (four_trick_tokens)"
        return None


def _other_game(fields: Fields) -> str | None:
    if (players := _number(fields, "num_players", 4)) != 4:
        return f"a table of {players} (num_players)"
    if (lowest := _number(fields, "min_rank", 9)) != 9:
        return f"a pack that starts at {lowest} (min_rank)"
    return None


def _left_of_loner_leads(fields: Fields) -> bool:
    value = fields.get("lonerlead", "LEFT_OF_DEALER")
    if folded(value) not in _LEADS:
        raise MalformedError(
            f"the rule loner_lead must be LEFT_OF_DEALER or LEFT_OF_LONER, not {quoted(value)}"
        )
    return _LEADS[folded(value)]


def _number(fields: Fields, key: str, default: int) -> int:
    value = fields.get(folded(key), default)
    number = whole_number(value)
    if number is None or number < 0:
        raise MalformedError(f"the rule {key} must be a whole number, not {quoted(value)}")
    return number


def _switch(fields: Fields, key: str, *, default: bool = False) -> bool:
    value = fields.get(folded(key), default)
    answer = yes_or_no(value)
    if answer is None:
        raise MalformedError(f"the rule {key} must be true or false, not {quoted(value)}")
    return answer
