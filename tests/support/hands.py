"""Hands for the tests of the rules and the bots: written out, or drawn at random."""

from itertools import product

from hypothesis import strategies as st

from euchre.game.actions import PASS, Discard, parse_action
from euchre.game.cards import DECK, parse_cards
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD, SWITCHES, TARGETS, Rules
from euchre.game.seats import SEATS

ALL_RULES = [
    Rules(target, *switches)
    for target in TARGETS
    for switches in product((False, True), repeat=len(SWITCHES))
]


def written(seats, up, actions="", *, dealer=3, rules=STANDARD, score=(0, 0)):
    """`seats` is "JS 9S / AH / / TD": cards not named are filled in. Actions have commas."""
    named = [parse_cards(cards) for cards in [*seats.split("/"), "", "", ""][:4]]
    spare = [card for card in DECK if card not in sum(named, parse_cards(up))]
    cards = [card for own in named for card in (*own, *(spare.pop() for _ in range(5 - len(own))))]
    hand = Hand.start(rules, dealer, Deal((*cards, *parse_cards(up), *spare)), score)
    return hand.after_all(parse_action(text.strip()) for text in actions.split(",") if text)


def random_course(random, rules=None):
    """Each state of one hand of random moves, with enough passes to reach round two."""
    rules = rules or random.choice(ALL_RULES)
    score = random.randrange(rules.target), random.randrange(rules.target)
    deal = Deal(tuple(random.sample(DECK, len(DECK))))
    course = [Hand.start(rules, random.choice(SEATS), deal, score)]
    while not (hand := course[-1]).over:
        legal = hand.view_on_turn.legal
        passes = PASS in legal and random.random() < 0.7
        course.append(hand.after(PASS if passes else random.choice(legal)))
    return course


courses = st.builds(random_course, st.randoms(use_true_random=True), st.sampled_from(ALL_RULES))


def look_alike(hand, random):
    """The hand with cards moved about that the seat on turn has not seen."""
    seat = hand.table.turn
    seen = {*hand.deal.dealt(seat), hand.deal.up, *(card for _, card in hand.table.played)}
    hidden = [card for card in DECK if card not in seen]
    for _ in range(8 if len(hidden) > 1 else 0):
        a, b = random.sample(hidden, 2)
        swap = {a: b, b: a}
        deal = Deal(tuple(swap.get(card, card) for card in hand.deal.cards))
        actions = [
            Discard(swap.get(action.card, action.card)) if isinstance(action, Discard) else action
            for action in hand.actions
        ]
        start = Hand.start(hand.table.rules, hand.table.dealer, deal, hand.score)
        try:
            hand = start.after_all(actions)
        except IllegalActionError:
            continue
    return hand
