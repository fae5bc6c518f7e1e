"""The choices that one player meets among the training company, in the real engine."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import each
from euchre.bots.expert import appraise
from euchre.bots.inputs.stages import STAGES
from euchre.bots.results import is_decided
from euchre.bots.stakes import POINT
from euchre.bots.translate import action_of, mask_of, move_of, open_opening, opening, position_of
from euchre.game.actions import Action
from euchre.game.cards import DECK, suit_of
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand, Player
from euchre.game.knowledge import shown_voids
from euchre.game.rules import STANDARD
from euchre.game.seats import SEATS
from euchre.game.view import View
from euchre.lab.company import mixed_styles
from euchre.lab.compiled import DEVICE
from euchre.lab.dealing import PUPIL, STYLE, TABLE_SLOTS
from euchre.lab.examples import Examples, ladders
from euchre.lab.fitting import LONGEST_HISTORY, Questions
from euchre.lab.simulator import MOST_OPTIONS, Simulator, all_rows, make_moves, survey


class Choice(NamedTuple):
    view: View
    action: Action

    def column(self, action: Action) -> int:
        """An action's place among the distinct moves."""
        position = position_of(self.view)
        move = p.stand_in(position, move_of(action, self.view.table, self.view.dealt))
        return each(p.distinct_moves(position)).index(move)


def choices_met(simulator: Simulator, player: Player, hands: int, seed: str) -> list[Choice]:
    """Where the player had moves that differ, under the standard rules at 0 to 0."""
    deals = (Deal(tuple(Chance(f"choices/{seed}/{n}").shuffled(DECK))) for n in range(hands))
    played = [Hand.start(STANDARD, n % len(SEATS), deal) for n, deal in enumerate(deals)]
    tables = _padded([open_opening(hand) for hand in played], TABLE_SLOTS, 0)
    tables[:, STYLE : STYLE + len(SEATS)] = mixed_styles(tables[:, PUPIL])
    rows, met = all_rows(tables), []
    while len(rows):
        moves = simulator.choose(tables, rows).tolist()
        for place, row in enumerate(rows.tolist()):
            view = played[row].view_on_turn
            action = action_of(moves[place], view)
            if view.seat == 0 and is_real_choice(view):
                action = player(view)
                met.append(Choice(view, action))
                moves[place] = move_of(action, view.table)
            played[row] = played[row].after(action)
        rows = rows[make_moves(tables, rows, torch.tensor(moves, device=DEVICE))]
    return met


def is_real_choice(view: View) -> bool:
    position = position_of(view)
    return p.distinct_moves(position).bit_count() > 1 and not is_decided(position)


def questions_about(views: Sequence[View]) -> Questions:
    """What the judge needs to know of each."""
    starts = _padded([_start(view) for view in views], TABLE_SLOTS, 0)
    starts[:, PUPIL] = torch.tensor([view.seat for view in views], device=DEVICE)
    histories = [[move_of(action, view.table) for _, action in view.moves] for view in views]
    options = [each(p.distinct_moves(position_of(view))) for view in views]
    return Questions(
        starts,
        _padded([_lacking(view) for view in views], len(SEATS), 0),
        _padded(histories, LONGEST_HISTORY, -1),
        _padded(options, MOST_OPTIONS, -1),
    )


def _lacking(view: View) -> list[int]:
    table = view.table
    return [
        mask_of((card for card in DECK if voids and suit_of(card, table.made.trump) in voids), None)
        for voids in shown_voids(table)
    ]


def _start(view: View) -> p.Position:
    position = opening(view)
    for seat, card in view.table.played:
        position[p.HELD + seat] |= mask_of({card} - {view.table.up}, None)
    return position


@torch.no_grad()
def seen_values(simulator: Simulator, views: Sequence[View]) -> Tensor:
    """What the networks alone take each distinct move to be worth, in points."""
    tables = _padded([position_of(view) for view in views], TABLE_SLOTS, 0)
    options, stages = survey(tables, all_rows(tables))
    values = torch.zeros(options.shape, device=DEVICE)
    for stage in STAGES:
        if (rows := stages == stage).any():
            nothing = torch.zeros_like(options[rows])
            unplayed = Examples(tables[rows], options[rows], nothing, nothing[:, 0])
            forecast = ladders(unplayed, stage, simulator.networks[stage], simulator.worths)
            values[rows] = forecast.values()
    return values.masked_fill(options < 0, -torch.inf)


def experts_values(views: Sequence[View]) -> Tensor:
    """The same, by the shipped Expert with its search."""
    values = torch.full((len(views), MOST_OPTIONS), -torch.inf)
    for row, view in enumerate(views):
        for option in appraise(view):
            values[row, Choice(view, option.action).column(option.action)] = option.worth / POINT
    return values.to(DEVICE)


def _padded(rows: list[list[int]], length: int, filler: int) -> Tensor:
    return torch.tensor([row + [filler] * (length - len(row)) for row in rows], device=DEVICE)
