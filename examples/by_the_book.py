"""A bot that plays by the usual printed tips, like a sound kitchen-table player.

It speaks the bot protocol (docs/bot-protocol.md), and needs only the standard library:

    euchre arena games "euchre bot" "python3 examples/by_the_book.py"
"""

import json
import sys
from typing import Any

SUITS, RANKS, BENNY = "CDHS", "9TJQKA", "B"
DECK = [rank + suit for suit in SUITS for rank in RANKS]
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
# What a trump is worth in tricks, by its height.
TRUMP_TRICKS = {22: 1.1, 21: 1.05, 20: 0.85, 16: 0.7, 15: 0.55, 14: 0.5, 12: 0.45, 11: 0.45}
TRICKS_TO_CALL, TRICKS_TO_GO_ALONE = 2.3, 3.5
KING = RANKS.index("K") + 1


class Position:
    """What a request says."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.seat: int = request["seat"]
        self.up: str = request["up"]
        self.dealt: list[str] = request["dealt"]
        self.legal: list[str] = request["legal"]
        self.pack = [*DECK, BENNY] if request.get("rules", {}).get("benny") else DECK
        moves = [(seat, *action.split()) for seat, action in request.get("actions", [])]
        verbs = [move[1] for move in moves]
        calls = [(move[0], move[2]) for move in moves if move[1] in ("call", "alone")]
        self.passes = verbs.count("pass")
        maker, trump = calls[0] if calls else (0, "")
        self.maker: int = maker
        self.trump: str = trump
        self.alone = "alone" in verbs
        self.players = 4 - self.alone - ("defend" in verbs)
        self.played = [(move[0], move[2]) for move in moves if move[1] == "play"]
        self.tricks = len(self.played) // self.players
        self.trick = self.played[self.tricks * self.players :]


def suit_of(card: str, trump: str) -> str:
    """The suit that a card follows: the left bower and the Benny are trumps."""
    return trump if card in (BENNY, "J" + SAME_COLOUR[trump]) else card[1]


def height(card: str, trump: str) -> int:
    """Orders the cards of a suit, and puts every trump above every other card."""
    if card == BENNY:
        return 22
    rank = RANKS.index(card[0]) + 1
    if suit_of(card, trump) != trump:
        return rank
    if card[0] == "J":
        return 21 if card[1] == trump else 20
    return 10 + rank


def likely_tricks(cards: list[str], trump: str) -> float:
    trumps = [card for card in cards if suit_of(card, trump) == trump]
    others = [card for card in cards if card not in trumps]
    voids = 3 - len({card[1] for card in others})
    return (
        sum(TRUMP_TRICKS[height(card, trump)] for card in trumps)
        + sum({"A": 0.5, "K": 0.1}.get(card[0], 0) for card in others)
        + 0.2 * min(voids, max(len(trumps) - 1, 0))
    )


def discard(cards: list[str], trump: str) -> str:
    """The card whose loss hurts least: a lone low card where there is one."""

    def merit(card: str) -> tuple[float, int]:
        return likely_tricks([kept for kept in cards if kept != card], trump), -height(card, trump)

    return max(cards, key=merit)


def bid(position: Position) -> str:
    cards, passes, up = position.dealt, position.passes, position.up
    if passes < 4:
        suit = up[1]
        if passes == 3:
            cards = [*cards, up]
            cards.remove(discard(cards, suit))
        gift = TRUMP_TRICKS[height(up, suit)]
        nudge = [-0.6 * gift, 0.4 * gift, -0.8 * gift, 0.15][passes]
    else:
        # "Next" suits the dealer's opponents, and the other colour the dealer's team.
        nudges = {suit: 0.0 for suit in SUITS if suit != up[1]}
        nudges[SAME_COLOUR[up[1]]] = -0.1 if passes % 2 else 0.2
        suit = max(nudges, key=lambda suit: likely_tricks(cards, suit) + nudges[suit])
        nudge = nudges[suit]
    worth = likely_tricks(cards, suit)
    if worth >= TRICKS_TO_GO_ALONE:
        return f"alone {suit}"
    must_call = "pass" not in position.legal
    return f"call {suit}" if worth + nudge >= TRICKS_TO_CALL or must_call else "pass"


def lead(position: Position, cards: list[str]) -> str:
    trump, tricks = position.trump, position.tricks
    seen = {*cards, *(card for _, card in position.played)}

    def is_boss(card: str) -> bool:
        rivals = (other for other in position.pack if suit_of(other, trump) == suit_of(card, trump))
        return all(other in seen or height(other, trump) < height(card, trump) for other in rivals)

    trumps = [card for card in cards if suit_of(card, trump) == trump]
    others = [card for card in cards if card not in trumps]
    if trumps and position.maker % 2 == position.seat % 2:
        if is_boss(trumps[-1]) and (tricks < 2 or len(others) < 2 or position.alone):
            return trumps[-1]
        if position.maker != position.seat and tricks == 0:
            return trumps[-1]
        if position.maker == position.seat and len(trumps) >= 3:
            return trumps[0]
    winners = [card for card in others if is_boss(card)]
    return winners[-1] if winners else others[0] if others else trumps[-1]


def follow(position: Position, cards: list[str]) -> str:
    trump, trick = position.trump, position.trick
    led = suit_of(trick[0][1], trump)

    def power(card: str) -> int:
        return height(card, trump) if suit_of(card, trump) in (trump, led) else 0

    holder, best = max(trick, key=lambda played: power(played[1]))
    last = len(trick) == position.players - 1
    beating = [card for card in cards if power(card) > power(best)]
    partner_has_it = holder % 2 == position.seat % 2 and (last or height(best, trump) >= KING)
    if partner_has_it or not beating:
        return cards[0]
    following = suit_of(beating[0], trump) == led
    return beating[-1] if following and not last else beating[0]


def choose(position: Position) -> str:
    """The book knows no house rules. Where it has no answer, it takes the first legal action."""
    first, trump = position.legal[0], position.trump
    verb = first.split()[0]
    if verb not in ("discard", "give", "play"):
        wanted = first if trump or position.up == BENNY else bid(position)
        return wanted if wanted in position.legal else first
    cards = [action.split()[1] for action in position.legal]
    if verb == "discard":
        return f"discard {discard(cards, trump)}"
    cards.sort(key=lambda card: height(card, trump))
    if verb == "give":
        return f"give {cards[-1]}"
    return f"play {follow(position, cards) if position.trick else lead(position, cards)}"


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps({"action": choose(Position(json.loads(line)))}), flush=True)
