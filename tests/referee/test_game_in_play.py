import pytest

from euchre.game.actions import PASS
from euchre.game.errors import IllegalActionError
from euchre.game.rules import STANDARD, Rules
from euchre.referee.game import Game
from euchre.referee.shuffle import deal_of, first_dealer


def finish_hand(game, choice=0):
    while not game.hand.over:
        game = game.after(game.hand.view_on_turn.legal[choice])
    return game


def finish(game, choice=0):
    game = finish_hand(game, choice)
    while game.winner is None:
        game = finish_hand(game.next_hand(), choice)
    return game


@pytest.mark.parametrize("choice", [0, -1])
def test_the_number_fixes_every_dealer_and_deal_however_the_game_goes(choice):
    for index, hand in enumerate(finish(Game.start(7, STANDARD), choice).hands):
        assert hand.deal == deal_of(7, index)
        assert hand.table.dealer == (first_dealer(7) + index) % 4


@pytest.mark.parametrize("target", [5, 7, 10, 11, 15])
def test_the_first_team_to_reach_the_target_wins(target):
    game = finish(Game.start(1, Rules(target)))
    assert max(game.hand.score) < target <= game.score[game.winner]
    with pytest.raises(IllegalActionError, match="game is over"):
        game.next_hand()


def test_after_a_hand_thrown_in_nobody_scores_and_the_next_seat_deals():
    game = finish_hand(Game.start(1, Rules(stick_the_dealer=False)))
    assert game.hand.table.thrown_in
    following = game.next_hand().hand
    assert following.score == (0, 0)
    assert following.table.dealer == (game.hand.table.dealer + 1) % 4


def test_there_is_no_deal_in_mid_hand():
    with pytest.raises(IllegalActionError, match="not over"):
        Game.start(1, STANDARD).next_hand()


def test_taking_back_rewinds_the_hand_on_the_table():
    game = Game.start(1, STANDARD)
    assert game.after(PASS).taken_back(0) == game


def test_a_restart_keeps_the_cards_and_changes_the_rules():
    assert Game.start(1, STANDARD).after(PASS).restarted(Rules(5)) == Game.start(1, Rules(5))
