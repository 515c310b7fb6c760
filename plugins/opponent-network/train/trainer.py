"""Steps of training, with checkpoints."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from bridge import Bridge
from dataset import Positions
from layers import Batch, KernelLayers, Layers, PlainLayers, Samples
from learning import losses
from model import Weights, forward
from optimiser import Optimiser
from plan import BATCH, BOARDS_OF_ANOTHER_SIZE
from torch import Tensor

# The weights that play are an average over about this many steps.
AVERAGED_STEPS = 400
STEPS_TO_A_SAMPLE = 10


class Trainer:
    def __init__(self, bridge: Bridge, checkpoint: Path, start: Weights) -> None:
        """Goes on from the checkpoint, if there is one."""
        self.step = 0
        self.samples: Samples | None = None  # for the batch of a step to fill in
        self.bridge = bridge
        self.layers = KernelLayers(bridge)
        self._weights = start
        self.average = {name: values.clone() for name, values in self._weights.items()}
        self._optimiser = Optimiser(self._weights)
        self._checkpoint = checkpoint
        if checkpoint.exists():
            self._restore()
        for values in self._weights.values():
            values.requires_grad_()

    def save(self) -> None:
        state = {
            "step": self.step,
            "weights": self._weights,
            "average": self.average,
            **self._optimiser.state(),
        }
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(self._checkpoint)

    def _restore(self) -> None:
        state = torch.load(self._checkpoint)
        self.step, self.average = state["step"], state["average"]
        for name, values in self._weights.items():
            values.copy_(state["weights"][name].detach())
        self._optimiser.restore(state)

    def take_step(self, data: dict[int, Positions], rate_share: float) -> None:
        self.descend(partial(self._loss, self.layers, self._draw(data)), rate_share)

    def descend(self, loss: Callable[[Weights], Tensor], rate_share: float) -> None:
        self.samples = Samples() if self.step % STEPS_TO_A_SAMPLE == 0 else None
        gradients = dict(zip(self._weights, self._gradients(loss), strict=True))
        if self.samples:
            self._optimiser.observe(self.samples)
        self.samples = None
        self._optimiser.step(gradients, rate_share)
        self.step += 1
        for name, values in self._weights.items():
            self.average[name].lerp_(values.detach(), 1 / min(1 + self.step / 10, AVERAGED_STEPS))

    def check_kernels(self, data: dict[int, Positions]) -> None:
        groups = [group.take(slice(3)) for group in self._draw(data)]
        plain = self._gradients(partial(self._loss, PlainLayers(), groups))
        fast = self._gradients(partial(self._loss, self.layers, groups))
        for name, right, found in zip(self._weights, plain, fast, strict=True):
            if (found - right).norm() > 0.02 * right.norm():
                raise RuntimeError(f"the kernels and PyTorch differ in the gradient of {name}")

    def _draw(self, data: dict[int, Positions]) -> list[Positions]:
        rng = np.random.default_rng(self.step)
        counts = {size: count for size, count in BATCH.items() if size in data}
        if others := [size for size in data if size not in BATCH]:
            counts[int(rng.choice(others))] = BOARDS_OF_ANOTHER_SIZE
        return [
            data[size].take(rng.integers(len(data[size]), size=count)).varied(rng)
            for size, count in counts.items()
        ]

    def _loss(self, layers: Layers, groups: list[Positions], weights: Weights) -> Tensor:
        outputs = forward(weights, layers, Batch(self.bridge, groups, self.samples))
        return torch.cat(list(map(losses, outputs, groups))).mean()

    def _gradients(self, loss: Callable[[Weights], Tensor]) -> tuple[Tensor, ...]:
        return tuple(torch.autograd.grad(loss(self._weights), list(self._weights.values())))
