"""The networks in PyTorch. Each is a list of matrices, [input, unit], with no biases."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor

from euchre.bots.inputs.stages import INPUTS, ROW_LENGTHS, ROWS
from euchre.bots.network import STORED_ZERO, Layer, Network
from euchre.lab.compiled import DEVICE

Weights = Sequence[Tensor]

# For each stage. Card play gets most of the room, since that is where the errors lie.
_HIDDEN = ((192, 160, 96), (128, 128, 64), (384, 384, 384, 256))
_HAS_HALVES = DEVICE == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
PRECISION = torch.bfloat16 if _HAS_HALVES else torch.float32
_FIRST_LAYER_SPREAD = 0.1
# Steps in a layer's typical weight. Each doubling adds a bit a weight to the download.
_FINENESS = 13
_DAMPING = 0.01


def untrained(stage: int) -> Weights:
    return random_weights((INPUTS[stage], *_HIDDEN[stage], ROWS[stage] * ROW_LENGTHS[stage]))


def random_weights(sizes: Sequence[int]) -> Weights:
    weights = [torch.randn(shape, device=DEVICE) / shape[0] ** 0.5 for shape in pairwise(sizes)]
    weights[0].normal_(std=_FIRST_LAYER_SPREAD)
    return weights


def forward(weights: Weights, inputs: Tensor) -> Tensor:
    units = inputs.to(PRECISION)
    for matrix in weights[:-1]:
        units = (units @ matrix.to(PRECISION)).relu_()
    return (units @ weights[-1].to(PRECISION)).float()


def loaded(network: Network) -> Weights:
    return [_matrix(layer) for layer in network]


def _matrix(layer: Layer) -> Tensor:
    stored = torch.frombuffer(bytearray(layer.stored), dtype=torch.uint8).view(-1, layer.units)
    return (stored.to(DEVICE).float() - STORED_ZERO) / layer.divisor


@torch.no_grad()
def with_first_layer(network: Network, matrix: Tensor) -> Network:
    """Rounded on the old scale, so that a weight that has not changed keeps its byte."""
    old = network[0]
    stored = (matrix * old.divisor).round().clamp(-STORED_ZERO, STORED_ZERO - 1) + STORED_ZERO
    return [Layer(stored.byte().cpu().numpy().tobytes(), old.units, old.divisor), *network[1:]]


@torch.no_grad()
def rounded(weights: Weights, inputs: Tensor, fineness: int = _FINENESS) -> Network:
    """A byte for each weight, chosen so that the outputs for these inputs change little."""
    layers, units = [], inputs.float()
    for matrix in weights:
        divisor = max(round(fineness / float(matrix.square().mean().sqrt())), 1)
        stored = _round_rows(matrix * divisor, units) + STORED_ZERO
        layers.append(Layer(stored.byte().cpu().numpy().tobytes(), matrix.shape[1], divisor))
        units = (units @ _matrix(layers[-1])).relu_()
    return layers


def _round_rows(matrix: Tensor, inputs: Tensor) -> Tensor:
    """Rounds a row at a time, and has the rows that remain make up for its error (GPTQ)."""
    products = (inputs.T @ inputs).double()
    products.diagonal().add_(_DAMPING * products.diagonal().mean() + 1e-6)
    shares = torch.linalg.cholesky(torch.linalg.inv(products), upper=True).float()
    for row in range(len(matrix)):
        whole = matrix[row].round().clamp(-STORED_ZERO, STORED_ZERO - 1)
        error = (matrix[row] - whole) / shares[row, row]
        matrix[row + 1 :] -= torch.outer(shares[row, row + 1 :], error)
        matrix[row] = whole
    return matrix
