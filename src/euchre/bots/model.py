"""All that training produced, in one file that says what it was made for.

The file is a line of JSON and then the bytes of each layer in turn, all under zlib. So it stays
packed in the installed wheel until a computer player first moves.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from euchre.bots.inputs.fingerprint import fingerprint
from euchre.bots.inputs.stages import STAGE_NAMES
from euchre.bots.network import Layer, Network
from euchre.bots.position import RULE_NAMES
from euchre.bots.stakes import WinningChances

MODEL_FILE = Path(__file__).with_name("model.bin")
_NETWORK_NAMES = (*STAGE_NAMES, *(f"{name} reader" for name in STAGE_NAMES))
_USUAL_SIZE = 1_250_000


class ModelMismatchError(RuntimeError):
    """A model that was trained for other inputs or rules than the code's."""


class Correction(NamedTuple):
    """Turns the network's log-odds into those that hold against one level of opponents."""

    slope: float
    shift: float


@dataclass(frozen=True, slots=True)
class Model:
    networks: tuple[Network, ...]
    """One for each stage."""
    readers: tuple[Network, ...]
    """For each stage, whether a seat would make a move, given its cards."""
    wins: WinningChances
    calibration: dict[str, dict[str, list[Correction]]]
    """By the opponents' level, then the part played and trick: for making it, and for all five."""
    noise: tuple[int, ...]
    """For each stage, in thousandths of a point: an option that trails by more is truly worse."""
    made_by: dict[str, int]

    def to_bytes(self) -> bytes:
        networks = (*self.networks, *self.readers)
        header = {
            "made_by": self.made_by,
            "rules": RULE_NAMES,
            "fingerprint": fingerprint(),
            "layers": {
                name: [(len(x.stored) // x.units, x.units, x.divisor) for x in network]
                for name, network in zip(_NETWORK_NAMES, networks, strict=True)
            },
            "noise": dict(zip(STAGE_NAMES, self.noise, strict=True)),
            "calibration": self.calibration,
            "wins": self.wins._asdict(),
        }
        layers = (layer.stored for network in networks for layer in network)
        data = json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(layers)
        # Weights seldom repeat, and short chance repeats only spoil their codes.
        packer = zlib.compressobj(strategy=zlib.Z_FILTERED)
        return packer.compress(data) + packer.flush()

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Model":
        try:
            data = zlib.decompress(packed, bufsize=_USUAL_SIZE)
        except zlib.error as error:
            raise ModelMismatchError(f"the model file is damaged: {error}") from None
        at = data.index(b"\n") + 1
        header = json.loads(data[:at])
        if tuple(header["rules"]) != RULE_NAMES:
            raise ModelMismatchError(
                f"the model knows these rules and no others: {header['rules']}"
            )
        if header["fingerprint"] != fingerprint():
            raise ModelMismatchError("the model was trained on other inputs; train a new one")
        networks: list[list[Layer]] = []
        for name in _NETWORK_NAMES:
            networks.append([])
            for inputs, units, divisor in header["layers"][name]:
                networks[-1].append(
                    Layer(memoryview(data)[at : at + inputs * units], units, divisor)
                )
                at += inputs * units
        calibration = {
            level: {part: list(map(Correction._make, pair)) for part, pair in parts.items()}
            for level, parts in header["calibration"].items()
        }
        noise = tuple(header["noise"][name] for name in STAGE_NAMES)
        wins = WinningChances(**header["wins"])
        players, readers = networks[: len(STAGE_NAMES)], networks[len(STAGE_NAMES) :]
        return cls(tuple(players), tuple(readers), wins, calibration, noise, header["made_by"])


@cache
def shipped_model() -> Model:
    return Model.from_bytes(MODEL_FILE.read_bytes())
