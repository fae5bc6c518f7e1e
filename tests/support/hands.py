"""Hands for the tests of the rules and the bots: written out, or drawn at random."""

from itertools import combinations, product

from hypothesis import strategies as st

from euchre.game.actions import PASS, Discard, Give, GoUnder, parse_action
from euchre.game.cards import BENNY, LOW_RANKS, Rank, parse_cards
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import BASIC_SWITCHES, HAND_LIMITS, STANDARD, SWITCHES, TARGETS, Rules
from euchre.game.seats import SEATS
from euchre.game.variant import variant_of

FARMERS_GAME = 594
"""Its first bidder is dealt only nines and tens."""
ALL_RULES = [
    Rules(target, *switches)
    for target in TARGETS
    for switches in product((False, True), repeat=len(BASIC_SWITCHES))
]


def written(seats, up, actions="", *, dealer=3, rules=STANDARD, score=(0, 0)):
    """`seats` is "JS 9S / AH / / TD": cards not named are filled in. Actions have commas."""
    named = [parse_cards(cards) for cards in [*seats.split("/"), "", "", ""][:4]]
    spare = [card for card in variant_of(rules).pack if card not in sum(named, parse_cards(up))]
    cards = [card for own in named for card in (*own, *(spare.pop() for _ in range(5 - len(own))))]
    hand = Hand.start(rules, dealer, Deal((*cards, *parse_cards(up), *spare)), score)
    return hand.after_all(parse_action(text.strip()) for text in actions.split(",") if text)


def random_course(random, rules=None):
    """Each state of one hand of random moves, with enough passes to reach round two."""
    rules = rules or random.choice(ALL_RULES)
    played = random.randrange(rules.hands) if rules.hands else 0
    most = 2 * played + 1 if rules.hands else rules.target
    score = random.randrange(most), random.randrange(most)
    course = [Hand.start(rules, random.choice(SEATS), random_deal(random, rules), score, played)]
    while not (hand := course[-1]).over:
        course.append(hand.after(random_move(random, hand.view_on_turn)))
    return course


def random_move(random, view):
    legal = view.legal
    if isinstance(legal[-1], GoUnder) and random.random() < 0.7:
        return random.choice([action for action in legal if isinstance(action, GoUnder)])
    return PASS if PASS in legal and random.random() < 0.7 else random.choice(legal)


def random_deal(random, rules):
    """Under the rules that need them, rare deals come often: low cards, and the Benny turned up."""
    pack = variant_of(rules).pack
    cards = random.sample(pack, len(pack))
    if (rules.farmers_hand or rules.ace_no_face or rules.go_under) and random.random() < 0.6:
        low = [card for card in cards if card.rank in LOW_RANKS][:5]
        if rules.ace_no_face and random.random() < 0.5:
            low[0] = next(card for card in cards if card.rank is Rank.ACE)
        cards, at = [card for card in cards if card not in low], 5 * random.choice(SEATS)
        cards[at:at] = low
    if rules.benny and random.random() < 0.2:
        cards[cards.index(BENNY)], cards[20] = cards[20], BENNY
    return Deal(tuple(cards))


def random_house_rules(random):
    switches = (random.random() < 0.5 for _ in SWITCHES)
    return Rules(random.choice(TARGETS), *switches, random.choice(HAND_LIMITS))


def sweep_of_rules(random, extra=300):
    """Each pair of switches in all four settings, every switch at once, and then random sets."""
    switched_on = [names for count in (0, 1, 2) for names in combinations(SWITCHES, count)]
    for names in (*switched_on, SWITCHES):
        switches = (key in names for key in SWITCHES)
        yield Rules(random.choice(TARGETS), *switches, random.choice(HAND_LIMITS))
    yield from (random_house_rules(random) for _ in range(extra))


def random_house_course(random):
    return random_course(random, random_house_rules(random))


courses = st.builds(random_course, st.randoms(use_true_random=True), st.sampled_from(ALL_RULES))
house_courses = st.builds(random_house_course, st.randoms(use_true_random=True))


def seen_by(seat, hand):
    view, table = hand.view(seat), hand.table
    shown = (table.up, *table.put_under, *(card for _, card in table.played))
    return {*view.dealt, *view.drawn, view.given, *shown} - {None}


def with_swapped(hand, swap):
    """The same moves with some cards changed for others, or None if the rules forbid them."""
    deal = Deal(tuple(swap.get(card, card) for card in hand.deal.cards))
    actions = [
        type(action)(swap.get(action.card, action.card))
        if isinstance(action, Discard | Give)
        else action
        for action in hand.actions
    ]
    start = Hand.start(hand.table.rules, hand.table.dealer, deal, hand.score, hand.hands_played)
    try:
        return start.after_all(actions)
    except IllegalActionError:
        return None


def look_alike(hand, random, seat=None):
    """The hand with cards moved about that a seat, by default the one on turn, has not seen."""
    seen = seen_by(hand.table.turn if seat is None else seat, hand)
    hidden = [card for card in hand.table.variant.pack if card not in seen]
    for _ in range(8 if len(hidden) > 1 else 0):
        a, b = random.sample(hidden, 2)
        hand = with_swapped(hand, {a: b, b: a}) or hand
    return hand
