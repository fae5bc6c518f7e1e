"""Reads a hint as a player would, and checks each clause against the cards.

Every word must belong to a clause listed here, so a new phrase fails until it has a check.
"""

import re
from collections.abc import Callable

from euchre.game.actions import PASS, Action, Call
from euchre.game.cards import Rank, Suit, left_bower, right_bower, strength
from euchre.game.hand import Hand
from euchre.lab.coaching.truth import Truth

Clauses = dict[str, Callable[..., object]]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_SUIT = "(?:club|diamond|heart|spade)"
_CARD = f"(?:(?:right|left) bower|(?:9|10|jack|queen|king|ace)(?: of {_SUIT}s)?)"
_SLOTS = {
    "CARD": f"({_CARD})",
    "NAME": "(Rosa|Walter|June)",
    "SUIT": f"({_SUIT}s?|trumps?)",
    "NUM": f"({'|'.join(_NUMBERS)})",
    "RANKS": rf"((?:both bowers|the {_CARD})(?:(?:, | and )(?!the){_CARD})*)",
    "OPTION": rf"(the {_CARD}|passing|(?:(?:ordering|picking) it up|calling \w+|going alone"
    r"(?: in \w+)?)(?: with a partner)?)",
}
_JOINS = re.compile(r"\b(?:and|but|so|though|with|at this score|even|then)\b|[\s,.;:]")


def _count(word: str) -> int:
    return 0 if word == "none" else _NUMBERS.index(word)


def _are_trumps(t: Truth, ranks: str, trump: Suit) -> bool:
    words = re.split(", | and ", ranks.removeprefix("the "))
    if words[0] == "both bowers":
        words[:1] = ["right bower", "left bower"]
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return words == [bowers.get(card, card.rank.word) for card in t.trumps_in(trump)]


def _side_aces(t: Truth) -> int:
    return sum(c.rank is Rank.ACE and c.suit is not t.trump for c in t.holding(t.trump))


def _rival_suit(t: Truth, word: str) -> list[int]:
    suit = t.suit_named(word)
    named = isinstance(t.rival, Call) and t.rival.suit is suit
    return [strength(card, suit) for card in t.trumps_in(suit)] if named else [99] * 9


def _is_dealer(t: Truth, name: str) -> bool:
    return t.seat(name) == t.table.dealer


def _turned_down(t: Truth, name: str, suit: str) -> bool:
    return _is_dealer(t, name) and t.table.round == 2 and t.suit_named(suit) is t.table.up.suit


def _gets_up(t: Truth, name: str, card: str) -> bool:
    return _is_dealer(t, name) and t.table.round == 1 and t.is_called(t.table.up, card)


def _is_option(t: Truth, words: str, action: Action | None) -> bool:
    if not isinstance(action, Call):
        card = getattr(action, "card", None)
        return words == (f"the {card.name}" if card else "passing")
    suit_fits = action.suit.plural in words or t.table.round == 1
    return suit_fits and words != "passing" and action.alone == ("alone" in words)


def _is_call(t: Truth, *, alone: bool, passes: range, suit: str = "") -> bool:
    call = Call(t.suit_named(suit) if suit else t.table.up.suit, alone)
    return t.action == call and t.table.passes in passes


def _are_equals(t: Truth, *words: str) -> bool:
    """No card that another player holds lies between them, and the trick treats them alike."""
    suit = t.suit(t.mine(words[-1]))
    cards = [c for c in t.of_suit(t.me, suit) if any(t.is_called(c, word) for word in words)]
    others = [card for seat in t.others for card in t.holds[seat]]
    fates = {(t.takes_over(c), *(t.is_over(other, c) for other in others)) for c in cards}
    return len(cards) == len(words) and t.card in cards and len(fates) == 1


def _is_next(t: Truth, name: str) -> bool:
    return t.seat(name) in t.to_come


def _cannot_follow(t: Truth, name: str, suit: str) -> bool:
    return not t.of_suit(t.seat(name), t.suit_named(suit))


def _is_against(t: Truth, *cards: str) -> bool:
    suit = t.suit(t.named(cards[-1]))
    possible = {card for seat in t.foes for card in t.may_hold(seat) if t.suit(card) is suit}
    return all(any(t.is_called(card, words) for card in possible) for words in cards)


def _only_card(t: Truth, card: str, suit: str) -> bool:
    return t.of_suit(t.me, t.suit_named(suit)) == [t.mine(card)]


def _held(t: Truth, suit: str) -> int:
    return len(t.of_suit(t.me, t.suit_named(suit)))


def _could_be_trumped(t: Truth, card: str) -> bool:
    return t.suit(t.mine(card)) is not t.trump and any(map(t.may_trump, t.foes))


_BIDDING: Clauses = {
    "in SUIT you have": lambda t, suit: t.suit_named(suit) is t.trump,
    "counting the turned-up card you have": lambda t: t.table.passes == 3,
    "you have no SUIT at all": lambda t, suit: not t.trumps_in(t.suit_named(suit)),
    "SUIT would give you RANKS": lambda t, suit, ranks: _are_trumps(t, ranks, t.suit_named(suit)),
    r"(?:only )?NUM trumps? \(RANKS\)": lambda t, n, ranks: (
        _are_trumps(t, ranks, t.trump) and len(t.trumps_in(t.trump)) == _count(n)
    ),
    "(?:only )?NUM trumps?(?=[,; ])": lambda t, n: len(t.trumps_in(t.trump)) == _count(n),
    "against (none|one|two|three|four) in SUIT": lambda t, n, suit: (
        len(_rival_suit(t, suit)) == _count(n) < len(t.trumps_in(t.trump))
    ),
    "headed higher than your SUIT": lambda t, suit: (
        [strength(card, t.trump) for card in t.trumps_in(t.trump)] > _rival_suit(t, suit)
    ),
    "the ace of SUIT to lead, which would be just a trump in SUIT": lambda t, ace, suit: (
        ace == suit and t.named(f"ace of {ace}") in t.held
    ),
    "NUM side aces?": lambda t, n: _side_aces(t) == _count(n),
    "a void in SUIT": lambda t, s: all(
        t.suit(c) is not t.suit_named(s) for c in t.holding(t.trump)
    ),
    "no bower": lambda t: all(card.rank is not Rank.JACK for card in t.trumps_in(t.trump)),
    "not the CARD": lambda t, card: t.named(card) not in t.holding(t.trump),
    "your CARD may need help": lambda t, card: (
        t.named(card) in t.holding(t.trump) and t.named(card) not in t.trumps_in(t.trump)
    ),
    "ordering it up gives NAME the CARD": _gets_up,
    "NAME picks up the CARD(?: only if you don't go alone)?": _gets_up,
    "the ace of SUIT": lambda t, suit: t.named(f"ace of {suit}") in t.held,
    "you would not have the first lead": lambda t: t.table.passes == 2,
    "NAME turned down SUIT, which hints at no (red|black) jack": lambda t, name, suit, colour: (
        _turned_down(t, name, suit)
        and (colour == "red") == (t.trump in "DH") == (t.table.up.suit in "DH")
    ),
    "NAME turned down SUIT and may like the other colour": lambda t, name, suit: (
        _turned_down(t, name, suit) and (t.trump in "DH") != (t.table.up.suit in "DH")
    ),
    "NAME is stuck if (you pass and may be euchred|everyone passes)": lambda t, name, when: (
        _is_dealer(t, name)
        and t.table.rules.stick_the_dealer
        and (t.table.passes == 6 or "everyone" in when)
    ),
    "you must name a suit": lambda t: PASS not in t.hand.view_on_turn.legal,
    "the house rule (?:would make you go alone|allows only a lone call)": lambda t: (
        Call(t.trump) not in t.hand.view_on_turn.legal
    ),
    "the house rule lets you call only a suit that you hold": lambda t: (
        t.hand.view_on_turn.legal == (PASS,)
    ),
    "which is thin, but a pass may let the other side make trumps": lambda t: (
        len(t.trumps_in(t.trump)) < 3 and t.table.passes < 7
    ),
    "which is short for a lone hand": lambda t: len(t.trumps_in(t.trump)) < 3,
    "those cards can win tricks on defence too": _side_aces,
    "all five tricks alone would score four points": lambda t: t.action.alone,
    "you need only NUM points? to win the game": lambda t, n: t.needs[0] == _count(n),
    "a lone march wins the game": lambda t: 2 < t.needs[0] <= 4,
    "one point wins them the game, and a euchre costs no more": lambda t: t.needs[1] == 1,
    "a lone march would win them the game and a euchre would not": lambda t: 2 < t.needs[1] <= 4,
    "a euchre loses the game": lambda t: t.needs[1] <= 2,
    "euchring them wins the game": lambda t: t.needs[0] <= 2,
    "(order|pick) it up( and go alone)?(?: to block one)?": lambda t, verb, alone: _is_call(
        t, alone=bool(alone), passes=range(3) if verb == "order" else range(3, 4)
    ),
    "(call|go alone in) SUIT(?: to block one)?": lambda t, verb, suit: _is_call(
        t, alone=verb != "call", passes=range(4, 8), suit=suit
    ),
    "take Walter along": lambda t: not t.action.alone,
    "pass and hope to call them first in round two": lambda t: t.table.passes == 0,
    "pass(?: and defend| and hope to call them in round two)?": lambda t: t.action == PASS,
}

_TRICK: Clauses = {
    "NAME's CARD is winning and only a trump can beat it": lambda t, name, card: (
        t.is_winning(name, card) and t.is_top(t.best)
    ),
    "NAME's CARD is winning with only NAME to come": lambda t, name, card, last: (
        t.is_winning(name, card) and t.to_come == [t.seat(last)]
    ),
    "NAME's CARD is winning": Truth.is_winning,
    "NAME's CARD is sure to win the trick": lambda t, name, card: (
        t.is_winning(name, card) and t.stands(t.best)
    ),
    "your CARD is sure to win the trick": lambda t, card: (
        t.is_called(t.card, card) and t.takes_over(t.card) and t.stands(t.card)
    ),
    "you can't beat NAME's CARD": lambda t, name, card: (
        t.is_winning(name, card)
        and not any(t.takes_over(action.card) for action in t.hand.view_on_turn.legal)
    ),
    "your CARD (?:is enough to beat|beats) NAME's CARD": lambda t, mine, name, card: (
        t.is_called(t.card, mine) and t.is_winning(name, card) and t.takes_over(t.card)
    ),
    "NAME (?:plays after you and could|may yet) (?:beat|trump) NAME's CARD": lambda t, by, *best: (
        _is_next(t, by) and t.is_winning(*best) and t.may_beat(t.seat(by), t.best)
    ),
    "NAME plays after you and could (?:beat|overtrump) your CARD": lambda t, by, card: (
        _is_next(t, by) and t.may_beat(t.seat(by), t.mine(card))
    ),
    "NAME has no SUIT left and could trump NAME's CARD": lambda t, by, suit, *best: (
        _cannot_follow(t, by, suit) and t.may_trump(t.seat(by)) and t.is_winning(*best)
    ),
    "you play last": lambda t: not t.to_come,
    "your CARD would be no harder to beat": lambda t, card: (
        t.stands(t.mine(card)) == t.stands(t.best)
    ),
    "Walter would have to lead next if NAME's CARD won": lambda t, name, card: (
        name == "Walter" and t.is_winning(name, card) and len(t.held) > 1
    ),
    "if they take this trick (you are euchred|they have their point)": lambda t, loss: (
        t.won[1] == 2 and t.making == ("euchred" in loss)
    ),
    "one more trick makes your point": lambda t: t.won[0] == 2 and t.making,
    "one more trick euchres NAME": lambda t, name: (
        t.won[0] == 2 and t.table.made.maker == t.seat(name) != t.partner
    ),
    "one more trick stops the march": lambda t: t.won[0] == 0 and not t.making,
    "winning here would cost your CARD and leave you to lead": lambda t, card: t.takes_over(
        t.mine(card)
    ),
    "you can let this trick go": lambda t: not t.takes_over(t.card),
    "you must follow suit": lambda t: t.suit(t.card) is t.table.led,
}

_CARDS: Clauses = {
    r"your CARD is the highest SUIT left(?: \(the CARD was turned down\))?": lambda t, c, s, up: (
        t.is_top(t.mine(c))
        and t.suit(t.mine(c)) is t.suit_named(s)
        and not any(t.is_over(other, t.mine(c)) for other in t.held)
        and (not up or (t.is_called(t.table.up, up) and t.table.round == 2))
    ),
    "nobody else has a SUIT above your CARD": lambda t, _, card: t.is_top(t.mine(card)),
    "only a trump can beat your CARD": lambda t, card: t.is_top(t.mine(card)),
    "nothing can beat your right bower": lambda t: right_bower(t.trump) in t.held,
    "your CARD will win a trick whenever you play it": lambda t, card: (
        t.suit(t.mine(card)) is t.trump and t.is_top(t.mine(card)) and t.takes_over(t.mine(card))
    ),
    "the other side cannot beat any card that you hold": lambda t: all(map(t.stands, t.held)),
    "the other side has no trumps left": lambda t: not any(t.of_suit(s, t.trump) for s in t.foes),
    "the other side may still have trumps to use on your side suits": lambda t: any(
        map(t.may_trump, t.foes)
    ),
    "your CARD could be trumped": _could_be_trumped,
    "NAME has no SUIT left and (?:may be able to trump|could trump that suit)": (
        lambda t, by, suit: _cannot_follow(t, by, suit) and t.may_trump(t.seat(by))
    ),
    "NAME has no SUIT left": _cannot_follow,
    "NAME picked up the CARD": lambda t, name, card: _gets_up(t, name, card) and t.table.picked_up,
    "the CARD and CARD are still out": _is_against,
    "the CARD is still out": _is_against,
    "both bowers are still out": lambda t: _is_against(t, "right bower", "left bower"),
    "NUM higher SUIT are still out": lambda t, n, suit: any(
        t.suit(card) is t.suit_named(suit) and t.outranking(card) == _count(n)
        for card in (t.card, t.rival_card)
    ),
    "you hold the top two SUIT": lambda t, suit: (
        sum(map(t.is_top, t.of_suit(t.me, t.suit_named(suit)))) >= 2
    ),
    "which puts your CARD at risk": lambda t, card: any(
        t.is_over(other, t.mine(card)) for seat in t.foes for other in t.may_hold(seat)
    ),
    "Walter may hold a higher SUIT": lambda t, _: t.may_beat(t.partner, t.card),
    "a trump lead could pull a trump from Walter too": lambda t: t.may_trump(t.partner),
    "Walter made trumps and none has been led yet": lambda t: (
        t.table.made.maker == t.partner
        and all(t.suit(trick[0].card) is not t.trump for trick in t.table.tricks)
    ),
    "NAME made trumps, and leading them usually helps the maker": lambda t, name: (
        t.table.made.maker == t.seat(name) != t.partner
    ),
    "your CARD may be the card that stops NAME's march at the end": lambda t, card, name: (
        t.is_top(t.mine(card)) and t.table.made.maker == t.seat(name) and not t.won[0]
    ),
    "SUIT have been led already and SUIT have not": lambda t, old, new: (
        {t.suit_named(old), t.suit_named(new)} & {t.suit(each[0].card) for each in t.table.tricks}
        == {t.suit_named(old)}
    ),
    "more SUIT than SUIT are still out": lambda t, more, fewer: (
        len(t.out(t.suit_named(more))) > len(t.out(t.suit_named(fewer)))
    ),
    "fewer cards outrank your CARD than your CARD": lambda t, better, worse: (
        t.outranking(t.mine(better)) < t.outranking(t.mine(worse))
    ),
    "your CARD is harder to beat than your CARD": lambda t, better, worse: (
        t.outranking(t.mine(better)) < t.outranking(t.mine(worse))
    ),
    "your CARD is lower than your CARD": lambda t, low, high: (
        strength(t.mine(low), t.trump) < strength(t.mine(high), t.trump)
    ),
    "your CARD is a trump": lambda t, card: t.suit(t.mine(card)) is t.trump,
    "your CARD guards your CARD": lambda t, low, high: any(
        t.is_called(card, high) and t.is_over(card, t.mine(low)) for card in t.held
    ),
    "your CARD will still look after SUIT": lambda t, top, suit: any(
        t.is_called(card, top) and t.is_top(card) and card != t.card
        for card in t.of_suit(t.me, t.suit_named(suit))
    ),
    "the CARD is your only SUIT": _only_card,
    "the CARD is your last card": lambda t, card: t.held == (t.mine(card),),
    "you have fewer SUIT than SUIT": lambda t, fewer, more: _held(t, fewer) < _held(t, more),
    "you have NUM SUIT but one SUIT": lambda t, n, suit, other: (
        (_held(t, suit), _held(t, other)) == (_count(n), 1)
    ),
    "you (?:have|hold) NUM SUIT": lambda t, n, suit: _held(t, suit) == _count(n),
    rf"your ((?:{_CARD}(?:, | and ))+{_CARD}) are equals here": lambda t, cards: _are_equals(
        t, *re.split(", | and ", cards)
    ),
    "it makes no difference which (?:card )?goes": lambda t: len(t.hand.view_on_turn.legal) > 1,
    "the euchre is certain": lambda t: t.results() == {-2 if t.making else 2},
    "(your|the other) side gets one point whatever happens": lambda t, side: (
        t.results() == {1 if side == "your" else -1}
    ),
    "the game is sure to be (won|lost)": lambda t, fate: (
        min(t.results()) >= t.needs[0] if fate == "won" else -max(t.results()) >= t.needs[1]
    ),
}

# What to do must be the move itself, and what is to be kept must be another card in the hand.
_ADVICE: Clauses = {
    "(?:overtrump|trump|trump high) with the CARD": lambda t, card: (
        t.is_called(t.card, card) and t.takes_over(t.card) and t.suit(t.card) is t.trump
    ),
    "(?:go up|take it|overtake|take over from Walter) with the CARD(?: to get the lead)?": (
        lambda t, card: t.is_called(t.card, card) and t.takes_over(t.card)
    ),
    "(?:draw trumps first with the|help to draw theirs with your) CARD": lambda t, card: (
        t.is_called(t.card, card) and t.suit(t.card) is t.trump
    ),
    "throw the CARD": lambda t, card: (
        t.is_called(t.card, card) and t.suit(t.card) is not t.table.led
    ),
    "(?:play|lead|lead low with|discard|run them, starting with) the CARD(?: first)?": (
        lambda t, card: t.is_called(t.card, card)
    ),
    "(?:throw|lead|discard) the SUIT": lambda t, suit: t.suit(t.card) is t.suit_named(suit),
    "(?:before|ahead of) the CARD": lambda t, card: t.is_called(t.rival_card, card),
    "keep your CARD(?: in case one is led|, which has fewer rivals)?": lambda t, card: t.is_called(
        t.rival_card, card
    ),
    "(?:keep|save) (?:your|the) SUIT(?: for later)?": lambda t, suit: (
        t.suit(t.rival_card) is t.suit_named(suit) is not t.suit(t.card)
    ),
    "keep a card in each suit": lambda t: len(t.of_suit(t.me, t.suit(t.card))) > 1,
    "be ready to trump SUIT": lambda t, suit: (
        t.of_suit(t.me, t.suit_named(suit)) == [t.card] and _held(t, "trumps")
    ),
    "work towards trumping them|wait for a chance to trump": lambda t: _held(t, "trumps"),
    "hope that Walter can trump": lambda t: t.may_trump(t.partner),
    "which is less likely to be trumped": lambda t: (
        len(t.out(t.suit(t.card))) > len(t.out(t.suit(t.rival_card)))
    ),
    "to (?:draw|flush out) (?:them|their trumps|a trump from the makers)": lambda t: (
        t.suit(t.card) is t.trump and any(map(t.may_trump, t.foes))
    ),
    "make NAME find a better card": _is_next,
    "make NAME spend a trump to win it": lambda t, name: (
        not t.of_suit(t.seat(name), t.suit(t.card))
    ),
    "still have a winner behind it": lambda t: len(t.of_suit(t.me, t.suit(t.card))) > 1,
    "make them (?:spend a good card|throw a card that they may need"
    "|choose what to keep for the last trick)": lambda t: not t.table.trick,
}

_REMARKS: Clauses = {
    r"the score tips it: you need (\d+) more to win the game, and they need (\d+)": (
        lambda t, *needs: t.needs == list(map(int, needs))
    ),
    "it is close between OPTION and OPTION": lambda t, first, second: (
        _is_option(t, first, t.action) and _is_option(t, second, t.rival)
    ),
    "no simple rule settles this one, but the odds favour OPTION over OPTION": (
        lambda t, first, second: _is_option(t, first, t.action) and _is_option(t, second, t.rival)
    ),
    "OPTION is about as good": lambda t, words: any(
        _is_option(t, words, other) for other in t.hand.view_on_turn.legal if other != t.action
    ),
    "it is close(?:, though, and may well not matter)?": lambda t: t.rival,
    "the CARD would do just as well": lambda t, card: _are_equals(t, card, t.card.name),
}


def _compiled(*groups: Clauses) -> list[tuple[re.Pattern[str], Callable[..., object]]]:
    def pattern(clause: str) -> re.Pattern[str]:
        filled = re.sub("|".join(_SLOTS), lambda slot: _SLOTS[slot[0]], clause)
        return re.compile(rf"\b(?:{filled})(?!\w| of )")

    return [(pattern(clause), test) for group in groups for clause, test in group.items()]


_OF_BIDS = _compiled(_REMARKS, _BIDDING)
_OF_CARDS = _compiled(_REMARKS, _TRICK, _CARDS, _ADVICE)
_IT = re.compile(r"\b(keep|play|lead|throw|discard|trump with) it(?: for later)?\b")
_OWN_CARD = re.compile(rf"(?:your|the(?= {_CARD} is your)) ({_CARD})")


def falsehoods(text: str, hand: Hand, action: Action, rival: Action | None) -> list[str]:
    """The clauses of a hint that are untrue or unknown. The seat on turn is "you"."""
    truth, faults = Truth(hand, action, rival), []
    text = text.replace("’", "'")
    text = rest = re.sub(r"(^|\. )(?!Rosa|Walter|June)\w", lambda start: start[0].lower(), text)
    for pattern, test in _OF_CARDS if hand.table.contract else _OF_BIDS:
        while found := pattern.search(rest):
            if not _holds(test, truth, found):
                faults.append(found[0])
            rest = f"{rest[: found.start()]},{rest[found.end() :]}"
    for order in _IT.finditer(rest):
        it = _OWN_CARD.search(text)
        if not (
            it and truth.is_called(truth.rival_card if order[1] == "keep" else truth.card, it[1])
        ):
            faults.append(order[0])
    if unread := _JOINS.sub(" ", _IT.sub("", rest)).split():
        faults.append(f"unchecked words: {' '.join(unread)}")
    return faults


def _holds(test: Callable[..., object], truth: Truth, found: re.Match[str]) -> bool:
    try:
        return bool(test(truth, *found.groups()))
    except StopIteration:
        # It speaks of a card that is not there.
        return False
