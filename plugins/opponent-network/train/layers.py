"""Batches, and the layers over their points in plain PyTorch.

Values have a row for each point of a batch, board after board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
import torch
from bridge import PLANE_COUNT, Bridge
from dataset import Array, Boards
from torch import Tensor

CHANNELS, TRUNK_CHANNELS, SHARED_CHANNELS, TAPS, TERMS = 48, 96, 16, 9, 49
SAMPLED_POINTS = 400


@dataclass
class Samples:
    """By layer, some rows of what it multiplies, and of what it gives to a ReLU of its own."""

    inputs: dict[str, Tensor] = field(default_factory=dict)
    outputs: dict[str, Tensor] = field(default_factory=dict)


class Batch:
    def __init__(
        self, bridge: Bridge, groups: Sequence[Boards], samples: Samples | None = None
    ) -> None:
        """Running it fills in the samples."""
        self.samples = samples
        self.groups = groups
        self.counts = [len(group) for group in groups]
        self.sizes = np.repeat([group.size for group in groups], self.counts).astype(np.int32)
        self.chain = np.concatenate([group.chain.ravel() for group in groups])
        bits = np.concatenate([group.bits.ravel() for group in groups])
        self.planes = torch.empty(len(bits), PLANE_COUNT)
        bridge.call("expand", bits, len(bits), self.planes)
        self.dragon = np.empty_like(self.chain)
        bridge.call("dragons", self.sizes, len(self.sizes), bits, self.dragon)

    def sampled(self, values: Tensor) -> Tensor:
        return values.detach()[:: len(values) // SAMPLED_POINTS | 1]

    def by_group(self, values: Tensor) -> list[Tensor]:
        """Each by board, point and channel."""
        if len(self.groups) == 1:  # the gradient of a split would be copied
            return [values.view(self.counts[0], -1, values.shape[1])]
        parts = torch.split(values, [group.bits.size for group in self.groups])
        return [part.view(n, -1, part.shape[1]) for part, n in zip(parts, self.counts, strict=True)]


class Layers(Protocol):
    def convolve(
        self, batch: Batch, values: Tensor, weights: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        """Rectifies the values first. The weights are by tap, input and output, or for a 1x1
        convolution by the last two. The biases are by board."""

    def share(self, batch: Batch, sets: Array, values: Tensor) -> Tensor:
        """See share_within in net/layers.h. It may change `values`."""

    def pool(self, batch: Batch, values: Tensor) -> Tensor:
        """By board: each channel's sum, and then each one's largest value."""


class PlainLayers:
    def convolve(
        self, batch: Batch, values: Tensor, weights: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        side = 3 if weights.dim() == 3 else 1
        weight = weights.view(side, side, *weights.shape[-2:]).permute(3, 2, 0, 1)
        outputs = []
        for group, part, bias in zip(
            batch.groups, batch.by_group(values), torch.split(biases, batch.counts), strict=True
        ):
            image = part.relu().transpose(1, 2).unflatten(2, (group.size, group.size))
            output = torch.conv2d(image, weight, padding="same").flatten(2).transpose(1, 2)
            outputs.append((output + bias[:, None]).flatten(0, 1))
        return torch.cat(outputs) + (0 if onto is None else onto)

    def share(self, batch: Batch, sets: Array, values: Tensor) -> Tensor:
        areas = batch.sizes.astype(np.int64) ** 2
        rows = torch.from_numpy(sets + np.repeat(np.cumsum(areas) - areas, areas))
        shared = values[:, :SHARED_CHANNELS]
        sums = torch.zeros_like(shared).index_add(0, rows, shared)[rows]
        scale = torch.bincount(rows)[rows, None] ** -0.75
        return torch.cat([sums * scale, values[:, SHARED_CHANNELS:]], dim=1)

    def pool(self, batch: Batch, values: Tensor) -> Tensor:
        return torch.cat([torch.cat([p.sum(1), p.amax(1)], 1) for p in batch.by_group(values)])
