"""A KataGo network with no search, run on Tengen's kernels, which are faster than its own."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from bridge import GATHERED_TILES, MAX_TEACHER_CHANNELS, TILE, Bridge, barred_points
from game import BLACK, Evaluation, Game
from kernel_layers import KernelLayers
from layers import CHANNELS, TERMS
from teacher_features import global_features, spatial_features
from teacher_file import Norm, Reader
from torch import Tensor
from torch.nn import functional

POINTS_OF_LEAD = 20  # for each unit of the output
POINTS_IN_A_BATCH = 3000


@dataclass
class Query:
    game: Game
    komi: float


class Convolution:
    """A normalisation, a ReLU and a 3x3 convolution. Values are by board, point and channel."""

    def __init__(self, layers: KernelLayers, norm: Norm, taps: Tensor) -> None:
        self._layers, self._norm = layers, norm
        self._inputs, self.outputs = taps.shape[2:]
        if self._inputs % 32 or self.outputs % 32 or self._inputs > MAX_TEACHER_CHANNELS:
            raise ValueError(f"the kernels cannot run a layer of the shape {tuple(taps.shape)}")
        groups = functional.pad(taps, (0, -self.outputs % CHANNELS)).split(CHANNELS, 3)
        self._filter = torch.empty(len(groups), TERMS, self._inputs * CHANNELS)
        for group, terms in zip(groups, self._filter, strict=True):
            layers.bridge.call(
                "wide_filter", layers.workspace, self._inputs, group.contiguous(), terms
            )

    def add(self, size: int, values: Tensor, bias: Tensor | float, onto: Tensor) -> Tensor:
        """`bias` is added to the values first."""
        scale = self._norm.scale
        shifts = (self._norm.shift + bias * scale).expand(len(values), -1).contiguous()
        count = GATHERED_TILES // (-(-size // TILE)) ** 2
        for first in range(0, len(values), count):
            arrays = [array[first : first + count] for array in (shifts, values, onto)]
            shape = size, len(arrays[0]), self._inputs, self.outputs
            self._layers.bridge.call(
                "wide_convolve", self._layers.workspace, *shape, self._filter, scale, *arrays
            )
        return onto


def pooled(size: int, values: Tensor) -> Tensor:
    mean = values.mean(1)
    return torch.cat([mean, mean * (size - 14) / 10, values.amax(1)], 1)


class Block:
    """A residual block. In some, pooled channels give a bias to the others."""

    def __init__(self, layers: KernelLayers, file: Reader) -> None:
        kind, _ = file.words(2)
        norm, taps = file.norm(), file.convolution()
        self._regular = taps.shape[3]
        self._pooling = None
        if kind == "gpool_block":
            taps = torch.cat([taps, file.convolution()], 3)
            self._pooling = file.norm(), file.matrix()
        self._first = Convolution(layers, norm, taps)
        self._second = Convolution(layers, file.norm(), file.convolution())

    def add_to(self, size: int, trunk: Tensor) -> None:
        inner = self._first.add(size, trunk, 0, torch.zeros(*trunk.shape[:2], self._first.outputs))
        bias: Tensor | float = 0
        if self._pooling:
            norm, matrix = self._pooling
            bias = pooled(size, norm.activate(inner[..., self._regular :])) @ matrix
        self._second.add(size, inner[..., : self._regular].contiguous(), bias, trunk)


class PolicyHead:
    def __init__(self, file: Reader) -> None:
        file.word()
        self._points, self._pooled = file.convolution()[0, 0], file.convolution()[0, 0]
        self._pooled_norm, self._to_bias = file.norm(), file.matrix()
        self._norm, self._to_move = file.norm(), file.convolution()[0, 0]
        self._to_pass = file.matrix()

    def logits(self, size: int, trunk: Tensor) -> Tensor:
        board = pooled(size, self._pooled_norm.activate(trunk @ self._pooled))
        points = self._norm.activate(trunk @ self._points + (board @ self._to_bias)[:, None])
        return torch.cat([(points @ self._to_move)[..., 0], board @ self._to_pass], 1)


class ValueHead:
    def __init__(self, file: Reader) -> None:
        file.word()
        self._points, self._norm = file.convolution()[0, 0], file.norm()
        self._units = file.matrix(), file.bias()
        file.word()
        self._outcome = file.matrix(), file.bias()
        self._score = file.matrix(), file.bias()
        self._to_owner = file.convolution()[0, 0]

    def values(self, size: int, trunk: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The winrate, the lead and the ownership, for the side to move."""
        points = self._norm.activate(trunk @ self._points)
        mean, offset = points.mean(1), (size - 14) / 10
        board = torch.cat([mean, mean * offset, mean * (offset**2 - 0.1)], 1)
        units = (board @ self._units[0] + self._units[1]).relu()
        win, _, no_result = (units @ self._outcome[0] + self._outcome[1]).softmax(1).unbind(1)
        lead = (units @ self._score[0] + self._score[1])[:, 2] * POINTS_OF_LEAD * (1 - no_result)
        return win + no_result / 2, lead, (points @ self._to_owner)[..., 0].tanh()


class Teacher:
    def __init__(self, bridge: Bridge, network: Path) -> None:
        self._bridge = bridge
        layers, file = KernelLayers(bridge), Reader(network)
        block_count = int(file.words(9)[3])
        self._stem = file.convolution().permute(3, 2, 0, 1)
        self._from_global = file.matrix()
        self._blocks = [Block(layers, file) for _ in range(block_count)]
        self._norm = file.norm()
        self._policy, self._value = PolicyHead(file), ValueHead(file)

    def evaluate(self, queries: list[Query]) -> list[Evaluation]:
        """The boards are of one size."""
        count = POINTS_IN_A_BATCH // queries[0].game.size ** 2
        batches = (queries[first : first + count] for first in range(0, len(queries), count))
        return [found for batch in batches for found in self._evaluate_batch(batch)]

    def _evaluate_batch(self, queries: list[Query]) -> list[Evaluation]:
        size, games = queries[0].game.size, [query.game for query in queries]
        spatial = torch.from_numpy(spatial_features(self._bridge, games)).permute(0, 3, 1, 2)
        overall = torch.from_numpy(np.array([global_features(q.game, q.komi) for q in queries]))
        trunk = torch.conv2d(spatial, self._stem, padding="same").permute(0, 2, 3, 1).flatten(1, 2)
        trunk = (trunk + (overall @ self._from_global)[:, None]).contiguous()
        for block in self._blocks:
            block.add_to(size, trunk)
        trunk = self._norm.activate(trunk)
        evaluations = []
        for query, logits, winrate, lead, ownership in zip(
            queries, self._policy.logits(size, trunk), *self._value.values(size, trunk), strict=True
        ):
            bits, _ = self._bridge.planes(size, np.array(query.game.moves, np.int16))
            logits[:-1].masked_fill_(torch.from_numpy(barred_points(bits)), -torch.inf)
            sign = 1 if query.game.to_move == BLACK else -1
            evaluations.append(
                Evaluation(
                    policy=logits.softmax(0).numpy(),
                    ownership=sign * ownership.numpy(),
                    fair_komi=query.komi + sign * float(lead),
                    komi=query.komi,
                    winrate=0.5 + sign * (float(winrate) - 0.5),
                )
            )
        return evaluations
