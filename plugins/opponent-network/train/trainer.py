"""Steps of training, with checkpoints."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from bridge import Bridge
from dataset import Boards
from kernel_layers import KernelLayers
from layers import Batch, Layers, Samples
from model import Weights
from optimiser import Optimiser
from torch import Tensor

# The weights that play are an average over about this many steps.
AVERAGED_STEPS = 600
STEPS_TO_A_SAMPLE = 10

# With more, each would have too few boards to pay for its turns at Python's lock.
MAX_THREADS = 6

# One for each board of the batch.
Losses = Callable[[Weights, Layers, Batch], Tensor]


def use_one_core() -> None:
    """For the calling thread. Denormal numbers would be very slow."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


class Trainer:
    def __init__(self, bridge: Bridge, checkpoint: Path, start: Weights, threads: int) -> None:
        """Goes on from the checkpoint, if there is one."""
        self.step = 0
        self.bridge = bridge
        self._layers = [KernelLayers(bridge) for _ in range(min(threads, MAX_THREADS))]
        self.layers = self._layers[0]
        self._pool = ThreadPoolExecutor(len(self._layers), initializer=use_one_core)
        self._weights = start
        self.average = {name: values.clone() for name, values in self._weights.items()}
        self._optimiser = Optimiser(self._weights, self._pool)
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

    def descend(self, losses: Losses, groups: Sequence[Boards], rate_share: float) -> None:
        """The threads share out the boards. The first group has some for each."""
        samples = Samples() if self.step % STEPS_TO_A_SAMPLE == 0 else None
        count = sum(map(len, groups))

        def gradients_of_part(thread: int) -> tuple[Tensor, ...]:
            part = [group.take(slice(thread, None, len(self._layers))) for group in groups]
            batch = Batch(self.bridge, list(filter(len, part)), None if thread else samples)
            loss = losses(self._weights, self._layers[thread], batch).sum() / count
            return tuple(torch.autograd.grad(loss, list(self._weights.values())))

        parts = zip(*self._pool.map(gradients_of_part, range(len(self._layers))), strict=True)
        gradients = [sum(others, first) for first, *others in parts]
        if samples:
            self._optimiser.observe(samples)
        self._optimiser.step(
            dict(zip(self._weights, gradients, strict=True)), self.step, rate_share
        )
        self.step += 1
        for name, values in self._weights.items():
            self.average[name].lerp_(values.detach(), 1 / min(1 + self.step / 10, AVERAGED_STEPS))
