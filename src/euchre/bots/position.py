"""A hand as a flat list of integers, for search and self-play, where `game` would be too slow.

This is the one deliberate second copy of the rules, and the tests hold it to `game`, move by move.
A hand that is not known is an empty mask. A move is a card's number (to discard, give or play it),
or one of the numbers from PASS on.
"""

from euchre.bots.bits import (
    ACE,
    BENNY,
    CARD_BITS,
    LANE,
    LOW_CARDS,
    NINES,
    NO_TRUMP,
    NO_TRUMP_PACK,
    PACK,
    PRINTED_RANKS,
    above,
    beating,
    highest,
    in_lane,
    lane_of,
    lowest_of_runs,
    with_trumps,
)

Position = list[int]

# One slot for each seat.
HELD = 0
PLAYED = 4
VOIDS = 8  # A bit for each lane that the seat failed to follow.
LEADS = 12  # A bit for each lane that it led.
THROWS = 16  # A bit for each lane that it played when it could not follow.
DENIED = 20  # Cards that would have beaten an opponent, in tricks that it let go.
DISCARDED = 24  # Known to that seat alone.
STORY = 28  # STORY_BITS for each trick: the seat's card plus one, and above that its deed.
# One slot for each team.
NEED = 32  # Points short of the target, or of NO_TARGET in a game of so many hands.
TRICKS = 34
# Single slots. A seat, lane or card that is not yet known is -1.
RULES, HANDS_LEFT, DEALER, TURN, PHASE, PASSES, UP, UP_SUIT, UP_RANK = range(36, 45)
KITTY, WENT_UNDER, SHOWN = range(45, 48)  # The three cards to draw, who drew, and for which three.
MAKER, TRUMP, PICKED_UP, GIFT = range(48, 52)
SITTING_OUT = 52  # A bit for each seat.
GONE, ON_TABLE, LED, BEST, BEST_SEAT = range(53, 58)
SLOTS = 58

NO_TARGET = 100

# NAMING and LOOKING are the dealer's two choices when the Benny is turned up.
BIDDING, NAMING, LOOKING, DISCARDING, GIVING, DEFENDING, PLAYING, OVER = range(8)
# Turns to bid, by the number of passes before them.
FIRST_SEAT, DEALERS_PARTNER, THIRD_SEAT, DEALERS_TURN, ROUND_TWO = range(5)
LAST_TURN = 7

RULE_NAMES = (
    "stick_the_dealer",
    "canadian_loner",
    "left_of_loner_leads",
    "keep_up_card",
    "must_hold_trump",
    "defend_alone",
    "euchred_loner_scores_four",
    "farmers_hand",
    "go_under",
    "partners_best",
    "benny",
    "no_trump",
    "loner_takes_five",
    "ace_no_face",
    "mixed_under",
)
"""The bits of RULES, lowest first."""
STICK, CANADIAN, LEFT_OF_LONER, KEEP_UP, MUST_HOLD = 1, 2, 4, 8, 16
LONE_DEFENCE, FOUR_FOR_EUCHRE, FARMERS, GO_UNDER, PARTNERS_BEST = 32, 64, 128, 256, 512
WITH_BENNY, WITH_NO_TRUMP, TAKES_FIVE, ACE_NO_FACE, MIXED_UNDER = 1024, 2048, 4096, 8192, 16384

# What a seat did with its card.
LEAD, BEAT, OVERTOOK, RUFFED, DUCKED, FOLLOWED_PARTNER, THREW, THREW_TO_PARTNER = range(8)
CARD_FIELD_BITS = 6
STORY_BITS = CARD_FIELD_BITS + 3

UNSEEN_CARD = 2 * LANE - 1
"""No card has this number. It stands for one that another seat discarded or gave."""
PASS, DEFEND, REDEAL, FIRST_UNDER = range(CARD_BITS, CARD_BITS + 4)
# A way to go under picks three of the mover's nines and tens, which are counted from the lowest.
_WAYS_UNDER = tuple(way for way in range(1 << 5) if way.bit_count() == 3)
FIRST_CALL = FIRST_UNDER + len(_WAYS_UNDER)


def call(suit: int, alone: int) -> int:
    return FIRST_CALL + 2 * suit + alone


def suit_called(move: int) -> int:
    return (move - FIRST_CALL) // 2


def is_alone(move: int) -> int:
    return (move - FIRST_CALL) % 2


def is_under(move: int) -> bool:
    return FIRST_UNDER <= move < FIRST_CALL


def cards_shown(held: int, move: int) -> int:
    """The three nines or tens of a move that goes under, or none if too few are held."""
    way, low, shown = _WAYS_UNDER[move - FIRST_UNDER], held & LOW_CARDS, 0
    while way and low:
        shown |= (low & -low) * (way & 1)
        way, low = way >> 1, low & low - 1
    return 0 if way else shown


def begin(position: Position, rules: int, dealer: int, up: int) -> None:
    """Set up a new hand. The caller then fills in HELD, KITTY, NEED and HANDS_LEFT."""
    for slot in range(SLOTS):
        position[slot] = 0
    position[RULES] = rules
    position[DEALER] = dealer
    position[TURN] = (dealer + 1) % 4
    position[UP] = up
    position[UP_SUIT] = up // LANE
    position[UP_RANK] = up % LANE
    position[MAKER] = position[WENT_UNDER] = position[GIFT] = position[LED] = position[BEST] = -1
    if up == BENNY:
        position[PHASE] = NAMING
        position[TURN] = dealer
        position[PASSES] = DEALERS_TURN


def has_rule(position: Position, rule: int) -> bool:
    return position[RULES] & rule > 0


def sits_out(position: Position, seat: int) -> bool:
    return position[SITTING_OUT] >> seat & 1 > 0


def maker_is_alone(position: Position) -> bool:
    return sits_out(position, (position[MAKER] + 2) % 4)


def defender_is_alone(position: Position) -> bool:
    return position[SITTING_OUT].bit_count() > 1


def must_take_five(position: Position) -> bool:
    return has_rule(position, TAKES_FIVE) and maker_is_alone(position)


def has_trumps(position: Position) -> bool:
    return position[TRUMP] != NO_TRUMP


def pack(position: Position) -> int:
    """The cards in use. Needs trumps to be made."""
    cards = NO_TRUMP_PACK if position[TRUMP] == NO_TRUMP else PACK
    return cards if position[RULES] & WITH_BENNY else cards ^ 1 << BENNY


def is_making(position: Position) -> bool:
    """Whether the seat on turn is of the team that made trumps."""
    return position[MAKER] % 2 == position[TURN] % 2


def own_cards(position: Position) -> int:
    """None while the dealer is naming trumps without looking."""
    return 0 if position[PHASE] == NAMING else position[HELD + position[TURN]]


def cards_if_called(position: Position, suit: int) -> int:
    """The bidder's cards with this suit as trumps, counting one that the dealer would pick up."""
    picks_up = position[PASSES] == DEALERS_TURN and suit == position[UP_SUIT]
    return with_trumps(own_cards(position) | (1 << position[UP] if picks_up else 0), suit)


def unseen(position: Position) -> int:
    """The cards that the seat on turn cannot place. Needs trumps to be made."""
    seen = own_cards(position) | position[GONE] | position[DISCARDED + position[TURN]]
    if not position[PICKED_UP]:
        seen |= 1 << position[UP]
    return pack(position) & ~seen & ~position[SHOWN]


def legal_moves(position: Position) -> int:
    """A bit for each legal move."""
    phase, held = position[PHASE], own_cards(position)
    if phase == PLAYING:
        following = in_lane(held, position[LED]) if position[ON_TABLE] else 0
        return following or held
    if phase == BIDDING:
        return _bids(position, held) | _ways_out(position, held)
    if phase == NAMING:
        return 0b01010101 << FIRST_CALL
    if phase == LOOKING:
        return 1 << PASS | 1 << call(position[UP_SUIT], 1)
    if phase == DEFENDING:
        return 1 << PASS | 1 << DEFEND
    keeps = phase == DISCARDING and position[GIFT] < 0 and has_rule(position, KEEP_UP)
    return held & ~(1 << position[UP]) if keeps else held


def _bids(position: Position, held: int) -> int:
    passes = position[PASSES]
    stuck = passes == LAST_TURN and has_rule(position, STICK)
    must_hold = has_rule(position, MUST_HOLD) and not stuck
    must_go_alone = passes == DEALERS_PARTNER and has_rule(position, CANADIAN)
    moves = 0 if stuck else 1 << PASS
    for suit in range(4):
        barred = must_hold and not lane_of(held, suit) & PRINTED_RANKS
        if (suit == position[UP_SUIT]) == (passes < ROUND_TWO) and not barred:
            moves |= 1 << call(suit, 1)
            if not must_go_alone:
                moves |= 1 << call(suit, 0)
    if passes >= ROUND_TWO and has_rule(position, WITH_NO_TRUMP):
        moves |= 1 << call(NO_TRUMP, 0) | 1 << call(NO_TRUMP, 1)
    return moves


def _ways_out(position: Position, held: int) -> int:
    """What a poor hand may do instead of bidding."""
    if position[PASSES] >= ROUND_TWO or position[WENT_UNDER] == position[TURN]:
        return 0
    moves, high = 0, held & ~LOW_CARDS
    is_one_ace = high.bit_count() == 1 and high & NINES << ACE > 0
    if (has_rule(position, FARMERS) and not high) or (
        has_rule(position, ACE_NO_FACE) and is_one_ace
    ):
        moves |= 1 << REDEAL
    if has_rule(position, GO_UNDER) and position[WENT_UNDER] < 0:
        for move in range(FIRST_UNDER, FIRST_CALL):
            shown = cards_shown(held, move)
            is_alike = shown & NINES == shown or not shown & NINES
            if shown and (is_alike or has_rule(position, MIXED_UNDER)):
                moves |= 1 << move
    return moves


def takes_a_card(position: Position) -> bool:
    """Whether the moves open now are cards."""
    return position[PHASE] > LOOKING and position[PHASE] != DEFENDING


def distinct_moves(position: Position) -> int:
    """The legal moves, keeping only the lowest of those that are equals."""
    if position[PHASE] == NAMING:
        return 1 << call(0, 0)
    moves = legal_moves(position)
    if not takes_a_card(position):
        return moves
    dividers = unseen(position) | (1 << position[BEST] if position[ON_TABLE] else 0)
    return lowest_of_runs(moves, dividers)


def stand_in(position: Position, move: int) -> int:
    """The distinct move that stands for this one: the lowest of its equals."""
    if not takes_a_card(position):
        return call(0, 0) if position[PHASE] == NAMING else move
    return highest(in_lane(distinct_moves(position), move // LANE) & ~above(move))


def next_seat(position: Position, seat: int) -> int:
    seat = (seat + 1) % 4
    while sits_out(position, seat):
        seat = (seat + 1) % 4
    return seat


def still_to_play(position: Position) -> int:
    """How many seats play to this trick after the one on turn."""
    return 3 - position[SITTING_OUT].bit_count() - position[ON_TABLE]


def is_last_defender_asked(position: Position) -> bool:
    return (position[TURN] - position[DEALER] - 1) % 4 >= 2


def make_move(position: Position, move: int) -> None:
    phase, seat = position[PHASE], position[TURN]
    if phase == PLAYING:
        _play(position, move)
    elif phase == BIDDING:
        _bid(position, move)
    elif phase == NAMING:
        position[UP_SUIT] = suit_called(move)
        position[PHASE] = LOOKING
    elif phase == LOOKING:
        _make_trumps(position, position[UP_SUIT], int(move != PASS))
    elif phase == DEFENDING:
        _answer_loner(position, move)
    elif phase == GIVING:
        position[HELD + seat] &= ~(1 << move)
        position[HELD + position[MAKER]] |= 1 << move
        position[GIFT] = move
        position[TURN] = position[MAKER]
        position[PHASE] = DISCARDING
    else:
        position[HELD + seat] &= ~(1 << move)
        position[DISCARDED + seat] |= 1 << move
        _after_discard(position)


def _bid(position: Position, move: int) -> None:
    seat = position[TURN]
    if move == PASS:
        position[PASSES] += 1
        position[TURN] = (seat + 1) % 4
        if position[PASSES] > LAST_TURN:
            position[PHASE] = OVER
    elif move == REDEAL:
        position[PHASE] = OVER
    elif is_under(move):
        position[SHOWN] = cards_shown(position[HELD + seat], move)
        position[HELD + seat] = position[HELD + seat] & ~position[SHOWN] | position[KITTY]
        position[WENT_UNDER] = seat
    else:
        _make_trumps(position, suit_called(move), is_alone(move))


def _make_trumps(position: Position, suit: int, alone: int) -> None:
    position[MAKER] = position[TURN]
    position[TRUMP] = suit
    position[SITTING_OUT] = alone << (position[TURN] + 2) % 4
    for seat in range(4):
        position[HELD + seat] = with_trumps(position[HELD + seat], suit)
    position[SHOWN] = with_trumps(position[SHOWN], suit)
    position[UP] = highest(with_trumps(1 << position[UP], suit))
    dealer = position[DEALER]
    if position[PASSES] < ROUND_TWO and not sits_out(position, dealer):
        position[HELD + dealer] |= 1 << position[UP]
        position[PICKED_UP] = 1
        position[TURN] = dealer
        position[PHASE] = DISCARDING
    else:
        _after_discard(position)


def _after_discard(position: Position) -> None:
    maker, alone = position[MAKER], maker_is_alone(position)
    if alone and has_rule(position, PARTNERS_BEST) and position[GIFT] < 0:
        position[TURN] = (maker + 2) % 4
        position[PHASE] = GIVING
    elif alone and has_rule(position, LONE_DEFENCE):
        position[TURN] = (position[DEALER] + 1 + (position[DEALER] + maker) % 2) % 4
        position[PHASE] = DEFENDING
    else:
        _open_play(position)


def _answer_loner(position: Position, move: int) -> None:
    partner = (position[TURN] + 2) % 4
    if move == DEFEND:
        position[SITTING_OUT] |= 1 << partner
    if move == DEFEND or is_last_defender_asked(position):
        _open_play(position)
    else:
        position[TURN] = partner


def _open_play(position: Position) -> None:
    by_loner = maker_is_alone(position) and has_rule(position, LEFT_OF_LONER)
    position[TURN] = next_seat(position, position[MAKER] if by_loner else position[DEALER])
    position[PHASE] = PLAYING


def _play(position: Position, card: int) -> None:
    seat = position[TURN]
    _remember(position, card)
    position[HELD + seat] &= ~(1 << card)
    if not position[ON_TABLE]:
        position[LED] = card // LANE
    if not position[ON_TABLE] or beating(position[BEST]) >> card & 1:
        position[BEST] = card
        position[BEST_SEAT] = seat
    if still_to_play(position):
        position[ON_TABLE] += 1
        position[TURN] = next_seat(position, seat)
        return
    position[TURN] = position[BEST_SEAT]
    position[TRICKS + position[TURN] % 2] += 1
    position[ON_TABLE] = 0
    position[LED] = position[BEST] = -1
    if tricks_done(position) == 5:
        position[PHASE] = OVER


def tricks_done(position: Position) -> int:
    return position[TRICKS] + position[TRICKS + 1]


def _remember(position: Position, card: int) -> None:
    """Note what this card tells the table about the seat that plays it."""
    seat, lane, deed = position[TURN], card // LANE, LEAD
    position[PLAYED + seat] |= 1 << card
    position[GONE] |= 1 << card
    if position[ON_TABLE]:
        follows, winners = lane == position[LED], beating(position[BEST])
        is_ours = position[BEST_SEAT] % 2 == seat % 2
        if not follows:
            position[VOIDS + seat] |= 1 << position[LED]
            position[THROWS + seat] |= 1 << lane
        if winners >> card & 1:
            deed = OVERTOOK if is_ours else BEAT if follows else RUFFED
        elif is_ours:
            deed = FOLLOWED_PARTNER if follows else THREW_TO_PARTNER
        else:
            deed = DUCKED if follows else THREW
            position[DENIED + seat] |= in_lane(winners, lane if follows else 0)
    else:
        position[LEADS + seat] |= 1 << lane
    entry = deed << CARD_FIELD_BITS | card + 1
    position[STORY + seat] |= entry << (tricks_done(position) * STORY_BITS)
