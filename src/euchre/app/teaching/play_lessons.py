"""The lessons on playing the cards."""

from euchre.app.teaching.bidding_lessons import passing
from euchre.app.teaching.script import LEFT, PARTNER, RIGHT, Exercise, Lesson, Step

# fmt: off
LEADING = Lesson(
    "leading",
    "Leading as a maker",
    "When your side has called, lead high trumps first. That draws theirs out, and then your aces "
    "cannot be trumped.",
    (
        Exercise(RIGHT, "JD JH 9C TS AS | QH | QD KC 9H | AC KD | TD 9D KH TH TC", "", (
            Step(
                "No hurry",
                "Hearts are tempting, but {right} would get the queen. If all pass, you speak "
                "first, and diamonds give you the same two bowers. Order it up, or pass?",
                "pass",
                "Pass. If they take hearts, your bowers may euchre them. If not, you call next.",
                "pass, pass, pass",
                meanwhile="",
            ),
            Step(
                "Round two",
                "Hearts were turned down, as you hoped. What do you say now?",
                "call D",
                "Diamonds are next, and your red jacks would be the two best trumps.",
            ),
            Step(
                "Your lead",
                "You chose trumps, so your side are the makers. You want your ace of spades to "
                "win without being trumped. What do you lead first?",
                "play JD, play JH",
                "Lead a bower. The others must follow with their trumps, and then have fewer left "
                "to spoil your ace.",
            ),
        ), "Trumps first, and then your aces.", score=(8, 8)),
        Exercise(RIGHT, "JD AC AD KD AS | KH | QH 9D | JH AH 9H KS TC | QD KC QS 9S TD", "", (
            passing("hearts", "pass, call H, discard 9S"),
            Step(
                "{partner} has called",
                "Hearts are trumps, and {partner} should hold several. It is your lead. How can "
                "you help?",
                "play JD",
                "Lead a trump to your partner’s call. Your jack of diamonds is one, the left "
                "bower, and drawing theirs protects your aces.",
            ),
        ), "Whichever of you calls, the makers lead trumps."),
    ),
)

DEFENDING = Lesson(
    "defending",
    "Defending",
    "When they call, three tricks earn you 2 points. Lead aces and keep your trumps. Take a trick "
    "when you can, but never from {partner}.",
    (
        Exercise(PARTNER, "9S TD QD 9C TC | KS | 9H | TH | AH JS JC AS",
                 "call S, discard TH, play AH", (
            Step(
                "They called",
                "{right} made spades trumps, so you are defending: three tricks would euchre them. "
                "An ace is led. What do you play?",
                "play 9S",
                "You have no hearts, so you may trump. Your 9 of spades may never get a better "
                "chance.",
            ),
        )),
        Exercise(LEFT, "AH JH AS AD TD | 9C | TH | 9H | KH JC AC QC",
                 "pass, call C, discard TH, play 9H, play KH", (
            Step(
                "Third to play",
                "Clubs are trumps. {partner} led a heart, and {right}’s king is winning. Which "
                "heart?",
                "play AH",
                "Third to play, play high. Your ace beats the king, and saved for later it might "
                "be trumped.",
            ),
        )),
        Exercise(LEFT, "JC QC 9D QD TD | 9C | JS AC TS | AH | 9H", "pass, pass", (
            passing("clubs", "call C, discard TS, play AH, play 9H"),
            Step(
                "Whose trick?",
                "{left} made clubs trumps. {partner} led the ace of hearts, and you have no "
                "hearts. What do you play?",
                "play 9D, play TD, play QD",
                "{partner} is winning already, so save your trumps and throw a diamond.",
            ),
        )),
        Exercise(RIGHT, "AH KH 9H QS 9S | KS | AD | AC JC TH | JS AS QH 9D KD", "", (
            passing("spades", "pass, pass, call S, discard 9D"),
            Step(
                "Your lead",
                "{right} made spades trumps. Leading them would only help the makers. What do you "
                "lead?",
                "play AH, play KH",
                "Lead a top heart while the others still have hearts, and keep your trumps to "
                "trump with.",
            ),
        ), "Even one trick is worth having: it stops them scoring 2 for all five.", score=(8, 8)),
    ),
)

GOING_ALONE = Lesson(
    "going_alone",
    "Going alone",
    "All five tricks alone score 4. Go alone when three are likely without help, and lead your "
    "trumps first.",
    (
        Exercise(RIGHT, "JH JD AH AS KS | 9H | TH | | QH 9C", "", (
            Step(
                "Four points",
                "Tick Go alone before you call, and {partner} sits out. All five tricks then score "
                "4, and three or four still score 1. What do you say?",
                "alone H",
                "With the three best trumps and the two best spades, you need no help. This is a "
                "hand for Go alone.",
                "discard 9C",
            ),
            Step(
                "Your lead",
                "You want all five tricks. Spades first, or trumps?",
                "play JH, play JD, play AH",
                "Trumps first. Once theirs are gone, nobody can trump your spades.",
            ),
        ), "Alone, lead trumps from the top, and keep your weakest card for last."),
        Exercise(PARTNER, "JH KH TH 9S TC | 9H", "pass", (
            Step(
                "Alone again?",
                "You have three hearts this time too. Alone, or with {partner}?",
                "call H",
                "Your two small black cards will lose, so you need {partner}. Order it up "
                "together.",
            ),
        )),
        Exercise(PARTNER, "JH JD AH QH AD | 9H", "pass", (
            Step(
                "And this one?",
                "Count the tricks that you could lose with hearts as trumps.",
                "alone H",
                "Four high trumps and an ace should take all five, so it is a hand for Go alone.",
            ),
        )),
    ),
)

STOPPING_A_LONER = Lesson(
    "stopping_a_loner",
    "Stopping a loner",
    "Against a loner, one trick turns 4 points into 1. Find the card that might take it, and keep "
    "that card to the end.",
    (
        Exercise(PARTNER, "JC TS 9D QH TC | 9S | | 9H | JS AS KS AH AD",
                 "alone S, discard 9H, play JS", (
            Step(
                "One trick is enough",
                "{right} is alone in spades. All five tricks would score 4 points, but four score "
                "only 1. The right bower is led. Which trump do you play?",
                "play TS",
                "The 10 goes. Your jack of clubs, the left bower, is then the best card left, and "
                "is sure of a trick.",
            ),
        )),
        Exercise(PARTNER, "AH 9D 9C TD TC | 9S | | 9H TS QC KC | JS JC AS KS KH",
                 "alone S, discard 9H, play JS", (
            Step(
                "Your one hope",
                "{right} is alone again, and you have no trumps. A loner’s last card is often the "
                "weakest. What do you throw away?",
                "play 9C, play TC, play 9D, play TD",
                "Throw small cards, and keep your ace to the very end. It may beat that last card.",
            ),
        ), "Stopping a loner saves 3 points, which is more than a euchre earns."),
    ),
)
# fmt: on
