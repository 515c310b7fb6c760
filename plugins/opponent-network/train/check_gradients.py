"""Holds the kernels' gradients against PyTorch's own."""

import numpy as np
import torch
from bridge import Bridge
from dataset import Boards
from kernel_layers import KernelLayers
from layers import Batch, Layers, PlainLayers
from model import forward, initial_weights
from openings import crowded_opening
from torch import Tensor

# The kernels round to 16 bits, which moves some values across a ReLU's bend.
MAX_GAP = 0.05


def some_boards(bridge: Bridge, size: int) -> Boards:
    games = [crowded_opening(np.random.default_rng(seed), bridge, size) for seed in range(3)]
    planes = [bridge.planes(size, np.array(game.moves, np.int16)) for game in games]
    return Boards(*map(np.array, zip(*planes, strict=True)))


def check_gradients(bridge: Bridge) -> None:
    """With random weights: the gradients of trained ones nearly cancel, which magnifies the gap."""
    weights = initial_weights(seed=0, blocks=2)
    wanted = [values.requires_grad_() for values in weights.values()]
    batch = Batch(bridge, [some_boards(bridge, size) for size in (19, 13, 9)])

    def gradients(layers: Layers) -> tuple[Tensor, ...]:
        outputs = [v for group in forward(weights, layers, batch) for v in vars(group).values()]
        return tuple(torch.autograd.grad([values.square().mean() for values in outputs], wanted))

    pairs = zip(weights, gradients(PlainLayers()), gradients(KernelLayers(bridge)), strict=True)
    for name, right, found in pairs:
        if (found - right).norm() > MAX_GAP * right.norm():
            raise RuntimeError(f"the kernels and PyTorch differ in the gradient of {name}")
