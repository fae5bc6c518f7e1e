"""The changes that can be made to a question, each of which leaves it possible."""

from contextlib import suppress
from itertools import combinations

from euchre.bots.unseen_cards import can_be_dealt
from euchre.formats.questions import Question, after, view_of
from euchre.game.actions import (
    CARDS_UNDER,
    DEFEND,
    PASS,
    Action,
    Call,
    Discard,
    Give,
    GoUnder,
    Play,
)
from euchre.game.cards import LOW_RANKS, Card
from euchre.game.errors import EuchreError
from euchre.game.rules import Rules
from euchre.game.seats import OWNER, SEATS, Role, role_of
from euchre.game.table import Phase
from euchre.game.variant import variant_of
from euchre.game.view import View


def is_possible(question: Question) -> bool:
    with suppress(EuchreError):
        view_of(question)
        return variant_of(question.rules).deals_at(question.score, question.hands_played)
    return False


def possible_moves(view: View) -> list[Action]:
    """Whatever the seat on turn could have done, for all that the asker knows."""
    if view.on_turn:
        return list(view.legal)
    table, pack = view.table, view.table.variant.pack
    moves: list[Action]
    if table.phase in (Phase.PLAY, Phase.GIVE):
        moves = [Play(card) if table.phase is Phase.PLAY else Give(card) for card in pack]
    else:
        calls = (Call(suit, alone) for suit in table.open_suits for alone in (False, True))
        low = [card for card in pack if card.rank in LOW_RANKS and table.rules.go_under]
        unders = map(GoUnder, filter(table.variant.may_go_under, combinations(low, CARDS_UNDER)))
        moves = [PASS, *calls, DEFEND, *unders]
    return [move for move in moves if _could_follow(view, move)]


def passed_to_player(question: Question, dealer: int, in_round: int) -> Question:
    passes = len(SEATS) * (in_round - 1) + list(Role).index(role_of(OWNER, dealer))
    return question._replace(moves=(PASS,) * passes)


def with_move(question: Question, action: Action) -> Question:
    return question._replace(moves=(*(question.moves or ()), action))


def with_card_changed(question: Question, old: Card, new: Card) -> Question:
    def changed(card: Card) -> Card:
        return new if card == old else card

    def retold(action: Action) -> Action:
        match action:
            case Play(card) | Discard(Card() as card) | Give(Card() as card):
                return type(action)(changed(card))
            case GoUnder(cards):
                return GoUnder(tuple(map(changed, cards)))
        return action

    moves = question.moves and tuple(map(retold, question.moves))
    return question._replace(
        cards=tuple(map(changed, question.cards)),
        up=question.up and changed(question.up),
        moves=moves,
        drawn=tuple(map(changed, question.drawn)),
    )


def undone(question: Question) -> Question:
    """Without the last thing that was told."""
    moves = question.moves
    if moves and question.drawn and isinstance(moves[-1], GoUnder):
        return question._replace(drawn=question.drawn[:-1])
    if moves is not None:
        return question._replace(moves=moves[:-1] if moves else None)
    if question.dealer is not None:
        return question._replace(dealer=None)
    return (
        question._replace(up=None) if question.up else question._replace(cards=question.cards[:-1])
    )


def under(question: Question, rules: Rules) -> Question:
    """With as much kept as the new rules allow."""
    question = question._replace(rules=rules)
    if not rules.hands:
        question = question._replace(hands_played=0)
    if not variant_of(rules).deals_at(question.score, question.hands_played):
        question = question._replace(score=(0, 0))
    while not is_possible(question):
        question = undone(question)
    return question


def _could_follow(view: View, action: Action) -> bool:
    with suppress(EuchreError):
        return can_be_dealt(after(view, action))
    return False
