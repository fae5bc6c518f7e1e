"""Each idea's name and its page."""

from typing import NamedTuple

from euchre.coach.ideas import Area, Idea


class Page(NamedTuple):
    name: str
    gist: str
    """The idea in a line."""
    text: str
    """Why it is so."""
    maxim: str = ""
    """How a hint opens, where the name alone would not say enough."""


AREA_NAMES = {
    Area.CALLING: "Calling",
    Area.ALONE: "Going alone",
    Area.SCORE: "The score",
    Area.LEADING: "Leading",
    Area.FOLLOWING: "Following",
    Area.AGAINST_A_LONER: "Against a loner",
    Area.READING: "Reading the table",
    Area.HOUSE_RULES: "House rules",
}

PAGES = {
    Idea.COUNT_YOUR_TRICKS: Page(
        "Count your tricks",
        "Call with two tricks of your own, and count on partner for one.",
        "The right bower is a trick. So, most of the time, are the left bower, a side ace and a "
        "third trump. A call earns one point and a euchre costs two, so it should make about two "
        "times in three.",
    ),
    Idea.WHO_GETS_THE_CARD: Page(
        "Who gets the card",
        "Ordering up arms the dealer, for you or against you.",
        "The dealer gains a trump and throws away a poor card. When that is your partner, you can "
        "order with less. When it is an opponent you need more, above all if a bower is turned up.",
        "Mind who gets the card",
    ),
    Idea.THIRD_SEAT: Page(
        "Third seat",
        "The seat before the dealer needs the most to order up.",
        "Your partner has passed, the dealer gets a trump, and you do not have the lead. If the "
        "card is turned down, your partner speaks first and may have a good suit waiting.",
        "Third seat needs the most",
    ),
    Idea.LEAVE_IT_TO_PARTNER: Page(
        "Leave it to partner",
        "When partner deals, pass a hand that is only a help.",
        "Your partner speaks last, and will pick the card up with a fair hand. Ordering it up "
        "adds only the hands too weak for that, and takes away your partner’s loners.",
    ),
    Idea.SHORT_SUITS: Page(
        "Short suits",
        "The fewer suits you hold, the more tricks your small trumps take.",
        "You may trump only a suit that you do not have. So as dealer, discard the only card of a "
        "suit unless it is an ace. A hand that is left with two suits is worth a thinner call.",
    ),
    Idea.NEXT: Page(
        "Next",
        "When their dealer turns a suit down, call the other suit of that colour.",
        "The two suits of a colour share their bowers. Opponents who held one of those jacks "
        "would often have taken the card, so the jacks are more likely with your partner or "
        "buried. In first seat, next can be called on very little.",
        "Call next",
    ),
    Idea.REVERSE_NEXT: Page(
        "Reverse next",
        "When your side turns a suit down, call the other colour.",
        "Your partner passed that colour, so any strength there is in the other one. First seat "
        "has also just declined to call it. Players also call this crossing the river.",
    ),
    Idea.WAIT_FOR_NEXT: Page(
        "Wait for next",
        "In first seat, pass a fair hand if round two offers you a better one.",
        "You speak first in round two, so nobody can take your suit away. If the dealer picks the "
        "card up instead, your cards may well euchre them.",
    ),
    Idea.PASS_TO_EUCHRE: Page(
        "Pass to euchre them",
        "With tricks against anything that they call, let them call.",
        "Making your own call usually earns one point, and a euchre earns two. The pass is safe "
        "only when you can stop a loner in every suit, as with a jack of each colour.",
    ),
    Idea.CALL_IN_DEFENCE: Page(
        "Call in defence",
        "With no defence against the other suits, a thin call loses less than a pass.",
        "Passing is not free: they may call, march or go alone. If your cards take tricks only in "
        "one suit, name it. Even a euchre costs just two points.",
    ),
    Idea.STICK_THE_DEALER: Page(
        "Stick the dealer",
        "A dealer who must call is often euchred, so pass a borderline hand.",
        "The dealer has passed once, and three players have passed twice. Whatever the dealer "
        "holds, a suit must be named, and your fair hand then defends for two points.",
    ),
    Idea.BEST_SUIT: Page(
        "Choose your best suit",
        "Count the trumps first, then the bowers, then the aces left beside them.",
        "Remember that each jack belongs to both suits of its colour. With two suits alike, name "
        "the one without the ace: that ace still takes a trick on the side.",
    ),
    Idea.LITTLE_TO_LOSE: Page(
        "When to go alone",
        "Go alone when three tricks are likely anyway, and partner would seldom add the march.",
        "Three or four tricks score one point with or without a partner, and all five alone score "
        "four. So you do not need five sure tricks, only little to lose by trying.",
        "Little to lose",
    ),
    Idea.TAKE_PARTNER: Page(
        "Take partner along",
        "With losers that partner can cover, stay together.",
        "A hand with two or three losers seldom takes all five alone. A partner turns some of "
        "those hands into a march, and saves others from a euchre.",
    ),
    Idea.LONERS_DISCARD: Page(
        "A loner’s discard",
        "Keep your trumps and your long suit.",
        "Once trumps are drawn, a second card behind an ace or king often wins, because the "
        "defenders have none of the suit left or have thrown it away. A stray card of another "
        "suit seldom does.",
    ),
    Idea.LOSER_LAST: Page(
        "Loser last",
        "Alone, draw trumps, cash your winners and play the doubtful card last.",
        "Each winner makes the defenders throw a card. By the fifth trick they have had to guess "
        "which suit to keep, and your loser often wins.",
    ),
    Idea.DONATE: Page(
        "Donate",
        "Well ahead with no stopper, call and expect to be euchred.",
        "A euchre gives them two points, and a loner four. When four would win them the game and "
        "two would not, pay the two. The deal then passes to your side.",
    ),
    Idea.STOPPER: Page(
        "A stopper",
        "With a sure trick against a loner, there is no need to donate.",
        "The right bower stops a loner. So does the left bower with another trump, or the ace "
        "with two. They cannot score four, so do not hand them two.",
    ),
    Idea.THEY_NEED_TWO: Page(
        "They need two",
        "When a euchre would lose the game, call only on a sound hand.",
        "If they call and make one point, the game goes on. If you call and are euchred, it is "
        "over. Thin calls and donations are for other scores.",
    ),
    Idea.ENOUGH_IS_ENOUGH: Page(
        "Enough is enough",
        "When one or two points win the game, take partner along.",
        "Four points win the game no better than two. Going alone adds only the risk of a euchre.",
    ),
    Idea.FAR_BEHIND: Page(
        "Far behind",
        "When single points will not catch them, take the thin loner.",
        "A euchre hardly hurts a game that is nearly lost, and four points put you back in it.",
    ),
    Idea.FAR_AHEAD: Page(
        "Far ahead",
        "With a long lead a euchre is cheap, so call on less.",
        "Two points leave them well behind, but a loner’s four let them back into the game. Every "
        "hand that you call is one that they cannot play alone.",
    ),
    Idea.PLAY_TO_THE_SCORE: Page(
        "Play to the score",
        "Ask what each result would do to the game, and not what it scores.",
        "When they need one point, a euchre costs no more than a pass. When you need one, a march "
        "is worth no more than three tricks. When you need three or four, a loner wins outright.",
    ),
    Idea.DRAW_TRUMPS: Page(
        "Draw trumps",
        "Makers lead trumps, so that their aces win.",
        "One trump lead can take two of theirs. When they have none left, your side aces and "
        "kings cannot be trumped.",
    ),
    Idea.TRUMP_TO_PARTNER: Page(
        "Trump to partner’s call",
        "When partner has called, lead a trump.",
        "Your partner has the long trumps and wants theirs drawn. A bower is best of all: it "
        "shows your partner which trumps are now high.",
    ),
    Idea.SAVE_TRUMPS: Page(
        "Save your trumps",
        "With few trumps, take tricks with them one at a time.",
        "A trump lead spends one of yours and one of partner’s on the same trick. When you cannot "
        "draw theirs, lead a side suit and keep yours for trumping.",
    ),
    Idea.CASH_A_WINNER: Page(
        "Cash a winner",
        "Lead a side winner while they still have to follow.",
        "Each suit has only five or six cards, so an ace that waits is often trumped, or its suit "
        "is never led. The more of the suit that is still out, the safer it is.",
    ),
    Idea.LEAD_ON_DEFENCE: Page(
        "Leading on defence",
        "Lead a single ace, and seldom a trump.",
        "A trump lead does the maker’s work. Take your side tricks before trumps are drawn, and "
        "keep your own trumps for trumping. An ace with no other card of its suit is the least "
        "likely to be trumped.",
        "On defence, lead a side suit",
    ),
    Idea.LEAD_TO_A_VOID: Page(
        "Lead to a void",
        "Let partner trump, or make the maker trump.",
        "A suit that partner lacks turns a small trump into a trick. A suit that the maker lacks "
        "costs the maker a trump, and your partner may overtrump.",
    ),
    Idea.THROUGH_THE_MAKER: Page(
        "Lead through the maker",
        "When the maker is on your left, partner plays after the strong hand.",
        "The maker must choose a card before seeing your partner’s. A low one lets your partner "
        "win cheaply, and a high one is spent on your small card.",
    ),
    Idea.LEAD_A_SINGLETON: Page(
        "Lead a singleton",
        "With a small trump, lead your only card of a side suit.",
        "It may lose, but you are then out of that suit. When it is led again, your small trump "
        "takes the trick.",
    ),
    Idea.SAFE_EXIT: Page(
        "A safe exit",
        "With nothing good to lead, give up the lead with a card that costs nothing.",
        "A king, or a trump that is not the highest, does better when someone else leads. Let a "
        "card go that would never have won, and the others must lead to you.",
        "Give up the lead cheaply",
    ),
    Idea.SECOND_HAND_LOW: Page(
        "Second hand low",
        "Partner plays last, so do not spend a good card on a small lead.",
        "Your partner sees every other card before choosing, and can often win cheaply. Your good "
        "card is then left for another trick.",
    ),
    Idea.THIRD_HAND_HIGH: Page(
        "Third hand high",
        "Make the last player pay for the trick.",
        "Your partner has played, so yours is your side’s last card. Play low, and the last "
        "player wins cheaply and keeps a high card for later.",
    ),
    Idea.LEAVE_PARTNERS_WINNER: Page(
        "Leave partner’s winner",
        "When partner is winning the trick, throw a loser.",
        "Your side can win a trick only once. Keep the trump or high card for another, and use "
        "the chance to get rid of a suit.",
    ),
    Idea.TAKE_THE_TRICK: Page(
        "Take the trick",
        "There are only five tricks, so win one when you can, as cheaply as is safe.",
        "A small trump that waits is usually drawn, and a side winner that waits is often "
        "trumped. Use the lowest card that does the job.",
    ),
    Idea.TRUMP_HIGH: Page(
        "Trump high",
        "Trump with a card that costs them a bower to beat.",
        "When the player after you may be out of the suit too, a small trump is just overtrumped. "
        "A high one wins or forces out a higher, which can promote partner’s trump. It can be "
        "right even over partner’s ace.",
    ),
    Idea.HOLD_UP: Page(
        "Hold up",
        "Keep high trumps for the late tricks.",
        "A top trump wins whenever you play it. Throw a loser now and they must lead to you, so "
        "that you play after them and your lesser trump may win as well.",
    ),
    Idea.KNOWN_CARD: Page(
        "Play the known card",
        "Between equals, play the one that everyone saw you pick up.",
        "Either does the same on this trick. Show the hidden one, and they know two of your "
        "cards. Play the known one, and they must still guess who has the other.",
    ),
    Idea.MAKE_A_VOID: Page(
        "Make a void",
        "With a trump in hand, throw the last card of a suit.",
        "Once you have none of a suit, you can trump it. That turns their ace into your trick.",
    ),
    Idea.KEEP_A_GUARD: Page(
        "Keep a guard",
        "A left bower or a king needs its small card.",
        "When the top card is led, you play the small one, and yours is then the highest left. "
        "Without its guard it falls under the top card.",
    ),
    Idea.KEEP_WINNERS: Page(
        "Keep your winners",
        "When you cannot win a trick, throw the card least likely to win another.",
        "Keep trumps, then aces, then any card that has become the highest of its suit. Two cards "
        "of one suit seldom both win, so the lower can go.",
    ),
    Idea.THIRD_TRICK: Page(
        "The third trick",
        "Make three tricks safe before you think of five.",
        "The third trick decides the hand: one point to the makers, or two to the defenders. A "
        "fourth is worth nothing unless the fifth comes too. Once three are safe, risk anything "
        "for the march.",
        "Make sure of three",
    ),
    Idea.ONE_TRICK_IS_ENOUGH: Page(
        "One trick is enough",
        "Against a loner, one trick saves three points.",
        "A lone march scores four, and three or four tricks score one. A loner is seldom euchred, "
        "so play for the one trick first.",
        "Take it while you can",
    ),
    Idea.ONE_ACE: Page(
        "One ace: keep it",
        "Against a loner, your only ace is for the last trick.",
        "If the loner has a loser in that suit, your ace takes it at the end anyway. Lead another "
        "suit, and your partner gets a chance to win or trump as well.",
    ),
    Idea.TWO_ACES: Page(
        "Two aces: lead one",
        "Against a loner you cannot keep two aces to the last trick.",
        "On the fourth trick you would have to throw one, and guess which. Lead one now and keep "
        "the other, and both get their chance.",
    ),
    Idea.WHICH_TO_KEEP: Page(
        "Which card to keep",
        "Keep the suit that the loner may still hold.",
        "A suit that the loner has trumped cannot be the last card. One whose ace the loner has "
        "cashed often is. If partner throws a high card of a suit, that suit is left to you.",
    ),
    Idea.READ_THE_PASSES: Page(
        "Read the passes",
        "A pass denies a strong holding in that colour.",
        "A dealer who turns down a red card probably holds black ones. If that is an opponent, "
        "beware of calling black. If it is your partner, expect no help in red. And a partner who "
        "has not called next seldom holds much of it.",
    ),
    Idea.COUNT_THE_CARDS: Page(
        "Count the cards",
        "Keep track of the trumps, the turned-up card and who has shown out.",
        "There are only seven trumps, or eight with the Benny. Count them as they fall, and note "
        "who fails to follow suit. Late in a hand, a 10 can be as good as an ace.",
    ),
    Idea.DEFEND_ALONE: Page(
        "When to defend alone",
        "Defend alone only with about three tricks in your own hand.",
        "A euchre then scores four instead of two. But the maker is strong, and without your "
        "partner there is one hand fewer to stop the march.",
        "A lone defender needs three tricks",
    ),
    Idea.FRESH_CARDS: Page(
        "Fresh cards",
        "Give up nines and tens, unless they are likely to be trumps.",
        "Nines and tens on the side almost never take a trick, so any other cards are likely to "
        "be better. Small trumps are different: they can trump a trick.",
    ),
    Idea.GIVE_YOUR_BEST: Page(
        "Give your best",
        "Hand a lone partner your highest trump, or else an ace.",
        "You sit the hand out, so there is nothing to keep a good card for. Your partner throws "
        "away a loser in its place.",
    ),
    Idea.MUST_TAKE_FIVE: Page(
        "A loner must take five",
        "Where four tricks are a euchre, go alone only if all five are likely.",
        "All five score four, and anything less gives them two. With a partner the same hand is "
        "nearly sure of a point or two, so the loner must come off about two times in three.",
        "All five or nothing",
    ),
    Idea.NO_TRUMPS: Page(
        "No trumps",
        "With no trumps, count your aces and the cards that run down from them.",
        "A jack is only a jack, and a void is of no use. But nothing can beat the top card of the "
        "suit that is led, unless the Benny is in play. Three such cards make the point.",
        "Count your top cards",
    ),
    Idea.STOPPERS: Page(
        "Stoppers",
        "With no trumps, you need a card that wins in each suit that they lead.",
        "An ace stops a suit, and so does a king with a guard. In a suit that nobody stops they "
        "can take trick after trick, while you throw your winners away.",
        "Mind your stoppers",
    ),
    Idea.LONG_SUIT: Page(
        "Run a long suit",
        "With no trumps, even a 9 wins once the others are out of its suit.",
        "Lead your longest suit from the top, or drive out the card above yours. Keep a winner in "
        "another suit, to get the lead back and run the rest.",
        "Play on the long suit",
    ),
    Idea.WHO_HAS_THE_LEAD: Page(
        "Who has the lead",
        "With no trumps, the side on lead takes its tricks first.",
        "A winner is worth nothing until its suit is led, and the other side will not lead it for "
        "you. So first seat can call on less, and it pays to win the lead and cash what you have.",
        "Use the lead",
    ),
}


def name_of(idea: Idea) -> str:
    return PAGES[idea].name


def maxim_of(idea: Idea) -> str:
    return PAGES[idea].maxim or PAGES[idea].name
