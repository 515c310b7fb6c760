"""The layers by the project's C kernels, with their gradients."""

from typing import Any

import torch
from bridge import Bridge
from dataset import Array
from layers import CHANNELS, TAPS, TERMS, Batch
from torch import Tensor

Gradients = tuple[Tensor | None, ...]


class KernelLayers:
    """Each thread needs its own."""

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
        self.bridge.call(name, batch.sizes, len(batch.sizes), *arguments)

    def convolve(
        self, batch: Batch, values: Tensor, weights: Tensor, biases: Tensor, onto: Tensor | None
    ) -> Tensor:
        apply = Convolve.apply if weights.dim() == 3 else Pointwise.apply
        output: Tensor = apply(self, batch, values, weights, biases.contiguous(), onto)
        return output

    def share(self, batch: Batch, sets: Array, values: Tensor) -> Tensor:
        output: Tensor = Share.apply(self, batch, sets, values)
        return output

    def pool(self, batch: Batch, values: Tensor) -> Tensor:
        output: Tensor = Pool.apply(self, batch, values)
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
        output = torch.empty(len(values), CHANNELS)
        arrays = taps, biases, values, onto, output
        layers.run("convolve", batch, layers.workspace, taps.shape[1], *arrays)
        return output

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Gradients:
        layers, batch, gradient = ctx.layers, ctx.batch, gradients[0].contiguous()
        values, taps = ctx.saved_tensors
        of_terms = torch.empty(TERMS, taps[0].numel())
        of_biases = torch.empty(len(batch.sizes), CHANNELS)
        arrays = values, gradient, of_terms, of_biases
        layers.run("filter_gradient", batch, layers.workspace, taps.shape[1], *arrays)
        of_taps = (layers.terms_of_taps @ of_terms).view_as(taps)
        of_values = None
        if values.requires_grad:
            of_values = torch.empty_like(values)
            mirrored = taps.flip(0).transpose(1, 2).contiguous()
            arrays = mirrored, values, gradient, of_values
            layers.run("input_gradient", batch, layers.workspace, *arrays)
        return None, None, of_values, of_taps, of_biases, gradient if ctx.adds else None


class Pointwise(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        layers: KernelLayers,
        batch: Batch,
        values: Tensor,
        matrix: Tensor,
        biases: Tensor,
        onto: Tensor | None,
    ) -> Tensor:
        ctx.layers, ctx.batch, ctx.adds = layers, batch, onto is not None
        ctx.save_for_backward(values, matrix)
        output = torch.empty(len(values), matrix.shape[1])
        arrays = matrix, biases, values, onto, output
        layers.run("pointwise", batch, layers.workspace, *matrix.shape, *arrays)
        return output

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Gradients:
        batch, gradient = ctx.batch, gradients[0].contiguous()
        values, matrix = ctx.saved_tensors
        of_biases = torch.empty(len(batch.sizes), matrix.shape[1])
        found = torch.empty_like(values), torch.empty_like(matrix), of_biases
        given = matrix.T.contiguous(), values, gradient
        ctx.layers.run("pointwise_gradients", batch, *matrix.shape, *given, *found)
        return None, None, *found, gradient if ctx.adds else None


class Share(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, layers: KernelLayers, batch: Batch, sets: Array, values: Tensor
    ) -> Tensor:
        ctx.layers, ctx.batch, ctx.sets = layers, batch, sets
        ctx.mark_dirty(values)
        layers.run("share", batch, sets, values)
        return values

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Gradients:
        # Only the convolution after it reads the values, so the gradient is this layer's alone.
        ctx.layers.run("share", ctx.batch, ctx.sets, gradients[0])
        return None, None, None, gradients[0]


class Pool(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, layers: KernelLayers, batch: Batch, values: Tensor) -> Tensor:
        ctx.layers, ctx.batch = layers, batch
        pooled = torch.empty(len(batch.sizes), 2 * values.shape[1])
        layers.run("pool", batch, values.shape[1], values, pooled)
        ctx.save_for_backward(values, pooled)
        return pooled

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Gradients:
        values, pooled = ctx.saved_tensors
        of_values = torch.empty_like(values)
        arrays = values, pooled, gradients[0].contiguous(), of_values
        ctx.layers.run("pool_gradient", ctx.batch, values.shape[1], *arrays)
        return None, None, of_values
