"""The layers that look at more than one point, in plain PyTorch and by the project's C kernels.

Values have a row for each point of a batch, board after board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
import torch
from bridge import PLANE_COUNT, Bridge
from dataset import Boards
from torch import Tensor

CHANNELS, SHARED_CHANNELS, TAPS, TERMS = 48, 16, 9, 49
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
        self, batch: Batch, values: Tensor, taps: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        """Rectifies the values first. Taps are by place, input and output; biases by board."""

    def share(self, batch: Batch, values: Tensor) -> Tensor:
        """See share_along_chains in net/layers.h. It may change `values`."""


class PlainLayers:
    def convolve(
        self, batch: Batch, values: Tensor, taps: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        weight = taps.permute(2, 1, 0).unflatten(2, (3, 3))
        outputs = []
        for group, part, bias in zip(
            batch.groups, batch.by_group(values), torch.split(biases, batch.counts), strict=True
        ):
            image = part.relu().transpose(1, 2).unflatten(2, (group.size, group.size))
            output = torch.conv2d(image, weight, padding=1).flatten(2).transpose(1, 2)
            outputs.append((output + bias[:, None]).flatten(0, 1))
        return torch.cat(outputs) + (0 if onto is None else onto)

    def share(self, batch: Batch, values: Tensor) -> Tensor:
        areas = batch.sizes.astype(np.int64) ** 2
        chain = torch.from_numpy(batch.chain + np.repeat(np.cumsum(areas) - areas, areas))
        shared = values[:, :SHARED_CHANNELS]
        sums = torch.zeros_like(shared).index_add(0, chain, shared)[chain]
        scale = torch.bincount(chain)[chain, None] ** -0.75
        return torch.cat([sums * scale, values[:, SHARED_CHANNELS:]], dim=1)


class KernelLayers:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.workspace = bridge.call("workspace_create")
        if not self.workspace:
            raise MemoryError
        terms = torch.empty(TERMS, CHANNELS)
        bridge.call("terms", torch.eye(TAPS, CHANNELS), CHANNELS, terms)
        self.terms_of_taps = terms[:, :TAPS].T.contiguous()

    def __del__(self) -> None:
        self.bridge.call("workspace_destroy", self.workspace)

    def run(self, name: str, batch: Batch, *arguments: Any) -> None:
        self.bridge.call(name, self.workspace, batch.sizes, len(batch.sizes), *arguments)

    def convolve(
        self, batch: Batch, values: Tensor, taps: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        output: Tensor = Convolve.apply(self, batch, values, taps, biases.contiguous(), onto)
        return output

    def share(self, batch: Batch, values: Tensor) -> Tensor:
        output: Tensor = Share.apply(self.bridge, batch, values)
        return output


class Convolve(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        layers: KernelLayers,
        batch: Batch,
        values: Tensor,
        taps: Tensor,
        biases: Tensor,
        onto: Tensor | None,
    ) -> Tensor:
        ctx.layers, ctx.batch, ctx.adds = layers, batch, onto is not None
        ctx.save_for_backward(values, taps)
        output = torch.empty(len(values), CHANNELS) if onto is None else onto.clone()
        layers.run("convolve", batch, taps.shape[1], taps, biases, values, ctx.adds, output)
        return output

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        layers, batch, gradient = ctx.layers, ctx.batch, gradients[0].contiguous()
        values, taps = ctx.saved_tensors
        of_terms = torch.empty(TERMS, taps[0].numel())
        of_biases = torch.empty(len(batch.sizes), CHANNELS)
        layers.run("filter_gradient", batch, taps.shape[1], values, gradient, of_terms, of_biases)
        of_taps = (layers.terms_of_taps @ of_terms).view_as(taps)
        of_values = None
        if values.requires_grad:
            of_values = torch.empty_like(values)
            mirrored = taps.flip(0).transpose(1, 2).contiguous()
            layers.run("input_gradient", batch, mirrored, values, gradient, of_values)
        return None, None, of_values, of_taps, of_biases, gradient if ctx.adds else None


class Share(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, bridge: Bridge, batch: Batch, values: Tensor) -> Tensor:
        ctx.bridge, ctx.batch = bridge, batch
        ctx.mark_dirty(values)
        bridge.call("share", batch.sizes, len(batch.sizes), batch.chain, values)
        return values

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        # Only the convolution after it reads the values, so the gradient is this layer's alone.
        batch, gradient = ctx.batch, gradients[0]
        ctx.bridge.call("share", batch.sizes, len(batch.sizes), batch.chain, gradient)
        return None, None, gradient
