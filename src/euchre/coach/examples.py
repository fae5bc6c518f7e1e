"""For each idea, a position that shows it, as seat 0 sees it."""

from typing import NamedTuple

from euchre.coach.advice import case_for
from euchre.coach.claims import Reason
from euchre.coach.explain import reasons_for
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.game.actions import Action, parse_action
from euchre.game.cards import parse_card, parse_cards
from euchre.game.rules import parse_rules
from euchre.game.seats import Score, Seat
from euchre.game.table import Table
from euchre.game.view import View


class Example(NamedTuple):
    dealt: str
    dealer: Seat
    up: str
    moves: str
    """In the words of the bot protocol, but a card alone is played. The last is the answer."""
    score: Score = (0, 0)
    rule: str = ""
    """A house rule that is on."""
    instead: str = ""
    """The move to compare with, if it is not the one that a hint would take."""

    @property
    def _actions(self) -> list[Action]:
        moves = self.moves.split(", ")
        return [parse_action(f"play {move}" if len(move) == 2 else move) for move in moves]

    @property
    def answer(self) -> Action:
        return self._actions[-1]

    def reason(self, idea: Idea) -> Reason:
        """The coach's own, by this idea where it has several."""
        view, answer = self.view, self.answer
        advice = case_for(view, answer)
        rival = parse_action(self.instead) if self.instead else advice.rival
        if advice.reason.idea is idea or rival is None:
            return advice.reason
        reasons = reasons_for(Inquiry(view, answer, rival))
        return next((reason for reason in reasons if reason.idea is idea), advice.reason)

    @property
    def view(self) -> View:
        table = Table.start(parse_rules({self.rule: True}), self.dealer, parse_card(self.up))
        view = View(table, 0, parse_cards(self.dealt), self.score)
        for action in self._actions[:-1]:
            view = view.after(action)
        return view


# fmt: off
EXAMPLES = {
    Idea.COUNT_YOUR_TRICKS: Example("JH 9H AC KS TD", 2, "QH", "pass, call H"),
    Idea.WHO_GETS_THE_CARD: Example("TH 9H TD 9D KD", 2, "AD", "pass, call D"),
    Idea.THIRD_SEAT: Example("JD JS TH KC 9H", 1, "QH", "pass, pass, pass"),
    Idea.LEAVE_IT_TO_PARTNER: Example("JD KH QS TD 9D", 2, "AH", "pass, pass"),
    Idea.SHORT_SUITS: Example("9S KS 9C QD AD", 0, "TS", "pass, pass, pass, call S, discard 9C"),
    Idea.NEXT: Example("QD TD 9D AC 9S", 3, "KH", "pass, pass, pass, pass, call D"),
    Idea.REVERSE_NEXT: Example("9H JC JD AD TC", 2, "KH", "pass, pass, pass, pass, pass, call C"),
    Idea.WAIT_FOR_NEXT: Example("KS 9D AC JH TC", 3, "AH", "pass"),
    Idea.PASS_TO_EUCHRE: Example("JS QH TD JC TS", 1, "AC", "pass, pass, pass"),
    Idea.CALL_IN_DEFENCE: Example("KH QH QC QD JC", 3, "TH", "pass, pass, pass, pass, call C"),
    Idea.STICK_THE_DEALER: Example(
        "AS AD AH TH 9C", 1, "TS", "pass, pass, pass, pass, pass, pass, pass"
    ),
    Idea.BEST_SUIT: Example(
        "JS KS TS KC 9H", 0, "AD", "pass, pass, pass, pass, pass, pass, pass, call S"
    ),
    Idea.LITTLE_TO_LOSE: Example("QD JH KC 9C JD", 3, "KD", "alone D"),
    Idea.TAKE_PARTNER: Example(
        "QH TH KC KS 9D", 0, "AH", "pass, pass, pass, call H", instead="alone H"
    ),
    Idea.LONERS_DISCARD: Example(
        "JH JD AC TC KS", 0, "AH", "pass, pass, pass, alone H, discard KS"
    ),
    Idea.LOSER_LAST: Example(
        "9C JH AD AS QD", 3, "QC", "pass, pass, pass, pass, alone D, AD, JD, 9D, 9H, KH, QD, JH"
    ),
    Idea.DONATE: Example("TD 9D TS QS KC", 3, "JH", "call H", (9, 6)),
    Idea.STOPPER: Example("JS TC QD 9H TH", 3, "KS", "pass", (9, 6)),
    Idea.THEY_NEED_TWO: Example("AD JC JS KC TC", 2, "AS", "pass, pass", (6, 8)),
    Idea.ENOUGH_IS_ENOUGH: Example("KD JH 9H KH TH", 1, "AH", "pass, pass, call H", (8, 8)),
    Idea.FAR_BEHIND: Example("JC 9S AC KD KH", 0, "QS", "pass, pass, pass, alone S", (1, 8)),
    Idea.FAR_AHEAD: Example("TC QC QS 9D 9S", 0, "KC", "pass, pass, pass, call C", (8, 0)),
    Idea.PLAY_TO_THE_SCORE: Example("KH KC 9C JS JC", 2, "AS", "pass, call S", (9, 2)),
    Idea.DRAW_TRUMPS: Example("AS TC AD KS AC", 3, "9C", "pass, pass, pass, pass, alone S, KS"),
    Idea.TRUMP_TO_PARTNER: Example("QH QD QS TS JC", 3, "TD", "pass, pass, call D, discard ?, QD"),
    Idea.SAVE_TRUMPS: Example(
        "JS JD 9C QS 9H", 0, "AH", "pass, pass, pass, call H, discard 9C, AC, TC, TD, 9H, JS"
    ),
    Idea.CASH_A_WINNER: Example("9D JH 9H QS AD", 3, "AC", "pass, pass, call C, discard ?, AD"),
    Idea.LEAD_ON_DEFENCE: Example(
        "AC JH 9D KC KH", 3, "JD", "pass, pass, pass, call D, discard ?, AC"
    ),
    Idea.LEAD_TO_A_VOID: Example(
        "TH AH KD JC KS", 3, "JS", "pass, pass, pass, call S, discard ?, AH, KH, TC, 9H, TH"
    ),
    Idea.THROUGH_THE_MAKER: Example(
        "QD AH TC TH 9C", 0, "AD", "call D, discard 9C, AS, TS, JS, QD, AH, KH, QH, 9H, TH"
    ),
    Idea.LEAD_A_SINGLETON: Example("TH 9H QH KC TD", 3, "9C", "pass, call C, discard ?, TD"),
    Idea.SAFE_EXIT: Example("JC KH 9H TS 9S", 3, "QC", "pass, pass, pass, call C, discard ?, 9S"),
    Idea.SECOND_HAND_LOW: Example("JH KS TS QD 9D", 2, "TH", "call H, discard ?, 9C, 9D"),
    Idea.THIRD_HAND_HIGH: Example(
        "JD TD AS TS AC", 1, "TC", "pass, pass, pass, call C, discard ?, 9S, QS, AS"
    ),
    Idea.LEAVE_PARTNERS_WINNER: Example(
        "9H KH AC AH TC", 1, "JH", "pass, pass, pass, call H, discard ?, AD, 9D, TC"
    ),
    Idea.TAKE_THE_TRICK: Example("9C 9H TC AC QS", 1, "JH", "pass, call H, discard ?, 9D, TD, 9H"),
    Idea.TRUMP_HIGH: Example(
        "AD 9D KS QS TC", 1, "QD", "pass, pass, pass, call D, discard ?, 9H, AH, AD",
        instead="play 9D",
    ),
    Idea.HOLD_UP: Example("KH AC TS 9H JH", 1, "QH", "pass, pass, call H, discard ?, AD, AH, TS"),
    Idea.KNOWN_CARD: Example("QH QS JS QC 9D", 0, "KH", "pass, call H, discard 9D, JH, AH, 9H, KH"),
    Idea.MAKE_A_VOID: Example(
        "QH QS QD AD TC", 0, "TS", "pass, call S, discard TC, AC, KS, 9C, QH"
    ),
    Idea.KEEP_A_GUARD: Example(
        "QD KH TS KS KC", 0, "TH", "pass, call H, discard QD, TD, AD, JH, KC"
    ),
    Idea.KEEP_WINNERS: Example("QD TC JD KD AC", 0, "TD", "pass, pass, pass, alone D, discard TC"),
    Idea.THIRD_TRICK: Example(
        "JH QC JD 9D AS", 2, "TH", "pass, call H, discard ?, 9H, JD, KH, TH, JH, 9S, QS, JC, AS"
    ),
    Idea.ONE_TRICK_IS_ENOUGH: Example(
        "JD JS TC QS KH", 0, "QD", "pass, pass, pass, pass, alone H, JH, 9C, KH"
    ),
    Idea.ONE_ACE: Example("JD QD 9H AC TH", 3, "KD", "pass, pass, pass, alone D, discard ?, 9H"),
    Idea.TWO_ACES: Example("AC QD AH 9D JC", 3, "JD", "pass, pass, pass, alone D, discard ?, AC"),
    Idea.WHICH_TO_KEEP: Example(
        "TC JC 9C AC AD", 3, "TH", "pass, pass, pass, alone H, discard ?, AC, QC, TH, JH, 9C"
    ),
    Idea.READ_THE_PASSES: Example("KD QC KS JH 9C", 3, "AS", "pass, pass, pass, pass, pass"),
    Idea.COUNT_THE_CARDS: Example(
        "KH QH KC 9H TS", 2, "AS", "pass, pass, pass, call S, discard ?, JD, TS, 9D, TH, KC"
    ),
    Idea.DEFEND_ALONE: Example(
        "KH 9H AC TS 9D", 3, "QH", "pass, pass, pass, alone H, discard ?, pass", rule="defend_alone"
    ),
    Idea.FRESH_CARDS: Example("9C 9D 9S KH AH", 3, "QH", "under 9C 9D 9S", rule="go_under"),
    Idea.GIVE_YOUR_BEST: Example(
        "JD 9H KC TS 9D", 2, "AH", "pass, pass, pass, alone H, discard ?, give JD",
        rule="partners_best",
    ),
    Idea.MUST_TAKE_FIVE: Example(
        "JH JD AH 9S TC", 0, "KH", "pass, pass, pass, call H", rule="loner_takes_five",
        instead="alone H",
    ),
    Idea.NO_TRUMPS: Example(
        "AC QD TH JS 9S", 2, "KS", "pass, pass, pass, pass, pass, pass", rule="no_trump",
        instead="call N",
    ),
    Idea.STOPPERS: Example(
        "KS 9S 9C TC JD", 2, "QD", "pass, pass, pass, pass, call N, AH, 9C", rule="no_trump",
        instead="play 9S",
    ),
    Idea.LONG_SUIT: Example(
        "AS KS TS AH 9D", 3, "QS", "pass, pass, pass, pass, call N, AS", rule="no_trump"
    ),
    Idea.WHO_HAS_THE_LEAD: Example(
        "AS KS AH 9H 9D", 2, "QS", "pass, pass, pass, pass, call N, KH, AH", rule="no_trump"
    ),
}
# fmt: on
