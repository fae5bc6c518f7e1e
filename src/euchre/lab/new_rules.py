"""Teaching a model new rules without its forgetting the old.

Where a new rule bears on a choice, the options are played out as usual. Elsewhere the pupil is
held to the answers of the model that it started from, which cost no play-outs and have no luck.
The network that plays the cards learns only the weights of its new inputs, which start at zero.
"""

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import NO_TRUMP
from euchre.lab.compiled import DEVICE
from euchre.lab.dealing import RULE_RATES
from euchre.lab.draws import chances

OLD_ANSWERS_WEIGHT = 4
STANDARD_RATE = 0.1
HANDS_WORTH_ONE = 4
"""About so many hands give as many examples as one does in ordinary training."""
# Most hands are bid and then dropped, since few of them end in a contract that a new rule changes.
_FOLLOWED = 0.05
# The share of choices kept: old bids, new ones in each round, and new choices after the call.
_KEPT = (0.5, 0.03, 0.2, 1)
_BOOST = {"no_trump": 0.75, "loner_takes_five": 0.3, "mixed_under": 0.6}


def rule_rates(new: int) -> dict[str, float]:
    boosted = (key for bit, key in enumerate(p.RULE_NAMES) if new >> bit & 1 and key in _BOOST)
    return RULE_RATES | {key: _BOOST[key] for key in boosted}


def is_new(tables: Tensor, new: int) -> Tensor:
    """Whether one of the `new` rules changes what the choice at each table is worth."""
    on = tables[:, p.RULES] & new
    is_bid = tables[:, p.MAKER] < 0
    may_go_under = (tables[:, p.RULES] & p.GO_UNDER > 0) & is_bid
    return (
        (on & p.WITH_NO_TRUMP > 0) & (is_bid | (tables[:, p.TRUMP] == NO_TRUMP))
        | (on & p.TAKES_FIVE > 0) & (is_bid | (tables[:, p.SITTING_OUT] > 0))
        | (on & p.MIXED_UNDER > 0) & may_go_under
    )


def is_followed(tables: Tensor, new: int) -> Tensor:
    """Of tables at which trumps have just been made, those to play on."""
    return is_new(tables, new) | (chances(len(tables)) < _FOLLOWED)


def kept_rates(tables: Tensor, new: int, usual: Tensor) -> Tensor:
    is_bid, fresh = tables[:, p.MAKER] < 0, is_new(tables, new)
    kind = torch.where(is_bid, 1 + (tables[:, p.PASSES] >= p.ROUND_TWO), 3) * fresh
    return torch.where(is_bid | fresh, torch.tensor(_KEPT, device=DEVICE)[kind], usual)
