"""Trained networks, rounded into the file that the bots read."""

import json
from collections.abc import Mapping

import numpy as np

from euchre.bots.network import ONE, STORED_ZERO
from euchre.bots.stakes import WinTable
from euchre.lab.simulator import Players


def weights_file(players: Players, wins: WinTable, made_by: Mapping[str, int]) -> bytes:
    header: dict[str, object] = {"made_by": made_by, "wins": wins}
    planes = b""
    for name, net in (("bidding", players.bidding), ("play", players.play)):
        layers = (net.first, net.second, net.third, net.last.T)
        header[name] = [layer.shape for layer in layers]
        for layer in layers:
            high, low = np.divmod(np.rint(layer * ONE).astype(int) + STORED_ZERO, 256)
            planes += np.stack([low, high]).astype(np.uint8).tobytes()
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + planes
