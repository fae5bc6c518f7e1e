"""The lessons on what happens before the first card, and on the score."""

from euchre.app.teaching.script import LEARNER, LEFT, PARTNER, RIGHT, Exercise, Lesson, Step


def passing(suit: str, replies: str) -> Step:
    """A first-round pass, on the way to what the hand is about."""
    question = f"Do you want {suit} as trumps?"
    why = f"You have too few {suit} to make them trumps, so pass."
    return Step("Your bid", question, "pass", why, replies, meanwhile="")


# fmt: off
WHEN_TO_CALL = Lesson(
    "when_to_call",
    "When to call",
    "Call with two likely tricks of your own, and count on {partner} for a third. You need less "
    "when your side gets the turned-up card, and more when theirs does.",
    (
        Exercise(RIGHT, "AS QS 9H TC QD | KH", "", (
            Step(
                "Count your tricks",
                "To call is to choose trumps, and your side then needs three tricks. Call with "
                "two of your own: count bowers, aces and a third trump. Order up hearts, or pass?",
                "pass",
                "You have one small heart and one ace. That is one trick at most, so pass.",
            ),
        )),
        Exercise(LEFT, "AD QD 9D TS 9C | JD", "pass, pass", (
            Step(
                "Who gets the card",
                "The dealer takes the turned-up card, and {left} is dealing. You have three "
                "diamonds. Order it up, or pass?",
                "pass",
                "Ordering would hand {left} the right bower, the best card of all. Pass.",
            ),
        )),
        Exercise(PARTNER, "AD QD 9D TS 9C | JD", "pass", (
            Step(
                "The same cards",
                "This time {partner} is dealing. Order it up, or pass?",
                "call D",
                "Now the right bower goes to your partner, and you have three trumps beside it.",
            ),
        )),
        Exercise(PARTNER, "JS KS TS QD 9H | 9S | AD KH 9C | QS AH | AC TD", "pass", (
            Step(
                "Count again",
                "Spades are on offer. How many tricks would you take?",
                "call S",
                "The right bower is one trick, and your other two spades should make another. "
                "That is enough to order it up.",
            ),
        ), "A call is a bet. A good one wins about two times in three."),
    ),
)

ROUND_TWO = Lesson(
    "round_two",
    "Round two and next",
    "If everyone passes, any other suit may be named. When their dealer turns a suit down, try "
    "next: the other suit of that colour. A dealer who is stuck names the longest suit.",
    (
        Exercise(PARTNER, "JS TS KS 9H QC | KD", "pass", (
            passing("diamonds", "pass, pass, pass"),
            Step(
                "Round two",
                "All four passed, so the card is turned down. Now you may name any other suit, or "
                "pass again.",
                "call S",
                "Spades give you the right bower and two more trumps: two likely tricks.",
            ),
        )),
        Exercise(LEFT, "KC TC 9H QS 9D | 9C", "pass, pass", (
            passing("clubs", "pass, pass, pass"),
            Step(
                "Round two again",
                "Clubs were turned down. Is any other suit worth a call?",
                "pass",
                "You have just one card in each. Pass, and {left}, the dealer, must name a suit.",
            ),
        )),
        Exercise(LEARNER, "JH QH TH TD 9C | 9S", "pass, pass, pass", (
            passing("spades", "pass, pass, pass"),
            Step(
                "Stuck",
                "Everyone has passed again. As dealer you are stuck: you must name a suit. Which?",
                "call H",
                "Hearts are your longest suit, and you hold their right bower.",
            ),
        )),
        Exercise(RIGHT, "KD QD 9D AC TS | AH | KS QC 9H | JD TC 9S | AS TH KC", "", (
            passing("hearts", "pass, pass, pass"),
            Step(
                "Calling next",
                "{right} turned down hearts, and so is unlikely to hold a red jack. The other suit "
                "of that colour is called next. What do you say?",
                "call D",
                "Diamonds are next. You have three and an ace, and the red jacks are probably not "
                "against you.",
            ),
        ), "Next can be called with no bower at all, since {partner} may well have one."),
    ),
)

THE_DISCARD = Lesson(
    "discard",
    "The discard",
    "Keep your trumps and your aces. Discard the only card of a suit if you can, so that you can "
    "trump that suit.",
    (
        Exercise(LEARNER, "JH 9D AS TC 9C | QD", "pass, pass, pass", (
            Step(
                "Your deal",
                "If diamonds become trumps, you get the queen, and your jack of hearts is "
                "the left bower. Pick it up, or pass?",
                "call D",
                "With the queen you have three trumps and an ace. Pick it up.",
            ),
            Step(
                "One too many",
                "Now you have six cards. Tap the one to throw away.",
                "discard 9C, discard TC",
                "Trumps and aces take tricks, so keep those and discard a small club.",
            ),
        )),
        Exercise(LEARNER, "AC 9D 9H AH 9S | QS", "pass, call S", (
            Step(
                "Two nines",
                "{partner} ordered it up, so spades are trumps and you take the queen. Which red 9 "
                "should go?",
                "discard 9D",
                "With no diamonds left, you can trump the first diamond that is led. So the 9 of "
                "diamonds goes.",
            ),
        )),
        Exercise(LEARNER, "AH 9H TS 9S QC | QH | AC KC 9D | AS JH | 9C AD", "pass, pass, pass", (
            Step(
                "Your deal",
                "Pick up the queen of hearts, or pass?",
                "call H",
                "With the queen you have three trumps, and two are high. Pick it up.",
            ),
            Step(
                "Not always the lowest",
                "Which discard leaves you with only two suits?",
                "discard QC",
                "A lone queen seldom wins, but with no clubs you can trump even the ace. So "
                "the queen of clubs goes.",
            ),
        ), "The fewer suits you hold, the more tricks your small trumps take."),
    ),
)

THE_SCORE = Lesson(
    "score",
    "Playing to the score",
    "Near the end, ask what each side still needs. Take no risk for points that you do not need, "
    "and give 2 to stop a lone 4.",
    (
        Exercise(PARTNER, "JS JC KS QS 9D | 9S", "pass", (
            Step(
                "8 each",
                "The game is to 10. You have a fine hand in spades. Alone, or with {partner}?",
                "call S",
                "All five tricks with {partner} score the 2 that you need. Order it up together.",
            ),
        ), score=(8, 8)),
        Exercise(RIGHT, "TC JH AC JD QC | 9H", "", (
            Step(
                "Behind, 2 to 9",
                "One point will hardly help, and they need just one more. What do you say?",
                "alone H",
                "Far behind, try for 4. With both bowers and the ace of clubs, order it up alone.",
            ),
        ), score=(2, 9)),
        Exercise(RIGHT, "9C TC QC 9S TS | JH", "", (
            Step(
                "Ahead, 9 to 7",
                "If {right} takes that bower and goes alone, 4 points win them the game. A euchre "
                "gives them only 2. What do you say?",
                "call H",
                "Order it up, so that {right} cannot go alone. Expect to lose 2, and then deal at "
                "9 each. This is called donating.",
            ),
        ), score=(9, 7)),
        Exercise(RIGHT, "JH TC QS 9S TD | QH", "", (
            Step(
                "Ahead, 9 to 6",
                "{right} might go alone in hearts again. Do you need to donate this time?",
                "pass",
                "Your right bower is sure of a trick, so nobody can take all five. Pass.",
            ),
        ), score=(9, 6)),
    ),
)
# fmt: on
